//! Takes the keyboard out of a prompt whose answer is now picked. What it asks stays.

use crate::bank::text::{Span, split_delimited};

/// How a sentence may open, and how it opens instead.
const VERBS: [(&str, &str); 6] = [
    ("Type in ", "Choose "),
    ("Type ", "Choose "),
    ("Enter ", "Choose "),
    ("Digite ", "Escolha "),
    ("Insira ", "Escolha "),
    ("Tippe ", "Wähle "),
];
/// One of these follows a verb that asks for the answer, and none follows the "Type" of "Type A".
const OBJECTS: &str = "the your a an all both only just it them o os as um uma sua seu apenas \
    somente todos todas die den das deine dein eine einen alle beide nur";
/// What is typed into these is part of the task.
const MACHINES: [&str; 5] = ["calcul", "rechner", "spreadsheet", "planilha", "password"];
const SEPARATING: [&str; 3] = ["separat", "separ", "trenn"];
const SEPARATORS: [&str; 9] =
    ["comma", "semicolon", "vírgula", "komma", "semikolon", "strichpunkt", " ;", "\";", "“;"];
const KEYS: [&str; 6] = [" ^ ", " * ", " / ", " sqrt ", " pi ", " inf "];
const KEY_ADVICE: [&str; 8] =
    ["Use ", "Type ", "Write ", "Digite ", "Escreva ", "Tippe ", "Schreibe ", "Verwende "];

pub(super) fn without_typing(prompt: &str) -> String {
    let sentences = sentences(prompt);
    let kept = sentences.iter().filter(|it| !is_only_about_typing(it.trim()));
    let changed: String = kept.map(|it| as_picking(&without_separators(it))).collect();
    if changed == prompt || changed.trim().is_empty() {
        prompt.to_owned()
    } else {
        changed.trim_end().to_owned()
    }
}

/// Each with the space after it. None ends inside maths.
fn sentences(prompt: &str) -> Vec<&str> {
    let mut starts = vec![0];
    for span in split_delimited(prompt) {
        let Span::Words(words) = span else { continue };
        let offset = words.as_ptr() as usize - prompt.as_ptr() as usize;
        let gaps = words.match_indices([' ', '\n']).filter(|(at, gap)| {
            let opens = words[at + 1..].trim_start_matches('(').starts_with(char::is_uppercase);
            opens && (*gap == "\n" || words[..*at].ends_with(['.', '?', '!']))
        });
        starts.extend(gaps.map(|(at, _)| offset + at + 1));
    }
    starts.push(prompt.len());
    starts.windows(2).map(|ends| &prompt[ends[0]..ends[1]]).collect()
}

fn mentions(text: &str, words: &[&str]) -> bool {
    let text = text.to_lowercase();
    words.iter().any(|word| text.contains(word))
}

/// "Separate them with commas." or "Use ^ for powers."
fn is_only_about_typing(sentence: &str) -> bool {
    let sentence = sentence.trim_start_matches('(');
    let opening = sentence.split(' ').next().unwrap_or_default();
    let names_a_key = KEY_ADVICE.iter().any(|verb| {
        sentence.starts_with(verb)
            && KEYS.iter().any(|it| sentence[verb.len() - 1..].starts_with(it))
    });
    let separates = mentions(opening, &SEPARATING) && mentions(sentence, &SEPARATORS);
    (names_a_key || separates) && !sentence.contains(|it: char| it.is_ascii_digit() || it == '=')
}

/// Without ", separated by commas" or "(durch Semikolon getrennt)" at its end.
fn without_separators(sentence: &str) -> String {
    let body = sentence.trim_end().trim_end_matches(['.', '?', '!', ':']);
    let openings = [", ", " (", " separated ", " separad"];
    let start = openings.iter().filter_map(|opening| body.rfind(opening));
    let is_advice = |start: &usize| {
        let clause = &body[*start..];
        mentions(clause, &SEPARATING)
            && mentions(clause, &SEPARATORS)
            && !clause.contains(|it: char| it.is_ascii_digit() || it == '$')
            && clause.split_whitespace().count() <= 8
    };
    match start.filter(is_advice).max() {
        Some(start) => [body[..start].trim_end_matches(','), &sentence[body.len()..]].concat(),
        None => sentence.to_owned(),
    }
}

fn as_picking(sentence: &str) -> String {
    let is_object = |rest: &str| OBJECTS.split(' ').any(|it| rest.split(' ').next() == Some(it));
    let picked = VERBS.iter().find_map(|(typing, picking)| {
        let rest = sentence.strip_prefix(typing).filter(|rest| is_object(rest))?;
        Some([picking, rest].concat())
    });
    match picked {
        _ if mentions(sentence, &MACHINES) => sentence.to_owned(),
        Some(picked) => picked.replace(" ein.", " aus."),
        None if sentence.starts_with("Gib ") => sentence.replace(" ein.", " an."),
        None => sentence.to_owned(),
    }
}
