//! `--help` in the user's language: clap lays it out in English, and its phrases are exchanged.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;

use crate::locale::{Language, Translated};

fn phrases() -> BTreeMap<String, Translated> {
    ron::from_str(include_str!("../../assets/help.ron")).unwrap_or_default()
}

pub(super) fn is_asked_for(error: &clap::Error) -> bool {
    use ErrorKind::{DisplayHelp, DisplayHelpOnMissingArgumentOrSubcommand};
    matches!(error.kind(), DisplayHelp | DisplayHelpOnMissingArgumentOrSubcommand)
}

pub(super) fn show(help: &clap::Error, language: Language) -> ExitCode {
    let text = translated(&help.to_string(), language);
    if help.use_stderr() {
        let _ = write!(io::stderr(), "{text}");
        return ExitCode::from(2);
    }
    let _ = write!(io::stdout(), "{text}");
    ExitCode::SUCCESS
}

/// The longest phrase first, since a short one may be a part of it.
fn translated(help: &str, language: Language) -> String {
    let mut phrases = Vec::from_iter(phrases());
    phrases.sort_by_key(|(english, _)| Reverse(english.len()));
    phrases.iter().fold(help.to_owned(), |help, (english, others)| {
        help.replace(english, others.exactly(language).unwrap_or(english))
    })
}

#[cfg(test)]
mod tests {
    use clap::{Command, CommandFactory};

    use super::*;
    use crate::cli::Arguments;

    fn all_commands(command: &Command) -> Vec<Command> {
        command.get_subcommands().flat_map(all_commands).chain([command.clone()]).collect()
    }

    fn texts_of(command: &Command) -> Vec<String> {
        let values = command.get_arguments().flat_map(clap::Arg::get_possible_values);
        let values = values.filter_map(|value| value.get_help().cloned());
        let arguments = command.get_arguments().filter_map(|it| it.get_help().cloned());
        let texts = command.get_about().cloned().into_iter().chain(arguments).chain(values);
        texts.map(|text| text.to_string()).collect()
    }

    #[test]
    fn all_help_is_translated_and_no_phrase_is_left_over() {
        let (mut program, phrases) = (Arguments::command(), phrases());
        let texts: Vec<_> = all_commands(&program).iter().flat_map(texts_of).collect();
        let is_translated = |text: &&String| {
            let others = Language::ALL.into_iter().filter(|it| *it != Language::English);
            phrases.get(*text).is_some_and(|own| { others }.all(|it| own.exactly(it).is_some()))
        };
        assert_eq!(texts.iter().filter(|text| !is_translated(text)).collect::<Vec<_>>(), [""; 0]);
        program.build();
        let both = |mut it: Command| format!("{}{}", it.render_help(), it.render_long_help());
        let shown: String = all_commands(&program).into_iter().map(both).collect();
        let unused = phrases.keys().filter(|it| !shown.contains(*it) && !texts.contains(it));
        assert_eq!(unused.collect::<Vec<_>>(), [""; 0]);
        let german = translated(&program.render_help().to_string(), Language::German);
        assert!(german.contains("Aufruf: mathduel") && !german.contains(" the "), "{german}");
    }
}
