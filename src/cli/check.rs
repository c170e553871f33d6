//! `mathduel check`

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::cli::context::print_json;
use crate::cli::{Context, Outcome, Status};
use crate::files::{FileProblem, read_text};
use crate::locale::{Language, Worded, tr};
use crate::math::{Form, Key, KeyError, Kind, Verdict};

const LARGEST_BATCH: u64 = 64 << 20;

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// The key, with a decimal point and commas between items
    #[arg(required_unless_present = "batch", allow_hyphen_values = true)]
    expected: Option<String>,
    /// The answer, as a student typed it
    #[arg(required_unless_present = "batch", allow_hyphen_values = true)]
    given: Option<String>,
    /// The kind of answer; inferred from the key if left out
    #[arg(long, value_parser = one_of(Kind::ALL.map(Kind::name), Kind::from_name))]
    kind: Option<Kind>,
    /// Hand back an answer that is not in this form
    #[arg(long, value_parser = one_of(Form::ALL.map(Form::name), Form::from_name))]
    form: Option<Form>,
    /// Accept numbers up to this far from the key
    #[arg(long, value_parser = decimal, allow_negative_numbers = true)]
    tolerance: Option<f64>,
    /// The unit that the key is in
    #[arg(long)]
    unit: Option<String>,
    /// The question's words, which name what is counted and the parts of a pair
    #[arg(long, allow_hyphen_values = true)]
    prompt: Option<String>,
    /// Mark every line of a JSON Lines file, and print a JSON line for each
    #[arg(long, value_name = "FILE.jsonl")]
    #[arg(conflicts_with_all = ["expected", "given", "kind", "form", "tolerance", "unit", "prompt"])]
    batch: Option<PathBuf>,
}

/// One answer to mark, from the arguments or from a line of a batch.
#[derive(Deserialize)]
struct Case {
    #[serde(deserialize_with = "text")]
    expected: String,
    #[serde(deserialize_with = "text")]
    given: String,
    kind: Option<Kind>,
    form: Option<Form>,
    #[serde(default, deserialize_with = "number")]
    tolerance: Option<f64>,
    unit: Option<String>,
    prompt: Option<String>,
    lang: Option<Language>,
}

#[derive(Serialize)]
struct Marked {
    verdict: &'static str,
    why: String,
    /// Set if the fault lies with the line of a batch, and not with the answer.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    error: bool,
}

enum LineFault {
    NotACase(serde_json::Error),
    Key(KeyError),
}

fn one_of<T: Clone + Send + Sync + 'static, const N: usize>(
    names: [&'static str; N],
    from_name: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(move |name| from_name(&name).ok_or(name))
}

fn decimal(text: &str) -> Result<f64, std::num::ParseFloatError> {
    text.replace(',', ".").parse()
}

/// A text, or a number that was written without its quotation marks.
fn text<'de, D: Deserializer<'de>>(field: D) -> Result<String, D::Error> {
    match Value::deserialize(field)? {
        Value::Number(number) => Ok(number.to_string()),
        other => String::deserialize(other).map_err(D::Error::custom),
    }
}

/// A number, in quotation marks or not.
fn number<'de, D: Deserializer<'de>>(field: D) -> Result<Option<f64>, D::Error> {
    match Value::deserialize(field)? {
        Value::String(digits) => decimal(&digits).map(Some).map_err(D::Error::custom),
        other => Option::deserialize(other).map_err(D::Error::custom),
    }
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Outcome {
    let Arguments { expected, given, kind, form, tolerance, unit, prompt, batch } = arguments;
    if let Some(file) = batch {
        return run_batch(&file, context);
    }
    let (expected, given) = (expected.unwrap_or_default(), given.unwrap_or_default());
    let case = Case { expected, given, kind, form, tolerance, unit, prompt, lang: None };
    let verdict = case.mark(context.language)?;
    context.report(&Marked::of(&verdict, context.language), |marked| marked.why.clone());
    Ok(if verdict == Verdict::Right { Status::Success } else { Status::Failed })
}

/// A faulty line is handed back like an unreadable answer, so that lines in and out still pair.
fn run_batch(file: &Path, context: &Context) -> Outcome {
    for (line, number) in read_text(file, LARGEST_BATCH)?.lines().zip(1..) {
        let marked = mark_line(line, context.language).unwrap_or_else(|fault| {
            let problem = FileProblem::new(file, fault).at_line(number);
            context.warn(&problem);
            Marked { verdict: "retype", why: problem.words(context.language), error: true }
        });
        print_json(&marked);
    }
    Ok(Status::Success)
}

fn mark_line(line: &str, usual: Language) -> Result<Marked, LineFault> {
    let case: Case = serde_json::from_str(line).map_err(LineFault::NotACase)?;
    let language = case.lang.unwrap_or(usual);
    Ok(Marked::of(&case.mark(language).map_err(LineFault::Key)?, language))
}

impl Case {
    fn mark(self, language: Language) -> Result<Verdict, KeyError> {
        let Self { expected, given, kind, form, tolerance, unit, prompt, .. } = self;
        let kind = kind.unwrap_or_else(|| Key::infer(&expected, Language::English).kind);
        let key = Key { kind, expected, form, tolerance, unit };
        let verdict = key.mark_for(&prompt.unwrap_or_default(), &given, language)?;
        // A key without a value shows only here, and must not pass for the student's fault.
        if matches!(verdict, Verdict::Retype(_)) {
            key.validate()?;
        }
        Ok(verdict)
    }
}

impl Marked {
    fn of(verdict: &Verdict, language: Language) -> Self {
        Self { verdict: verdict.name(), why: verdict.words(language), error: false }
    }
}

impl Worded for LineFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NotACase(error) => tr!(language, "math-batch-line", column = error.column()),
            Self::Key(error) => error.words(language),
        }
    }
}
