//! `mathduel bank sample`

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use super::Unknown;
use crate::bank::{
    BankFault, Drawn, Key, Level, NoChoices, PosedFigure, PosedMistake, Question, Template,
    plain_text,
};
use crate::cli::{Context, Outcome, Status};
use crate::files::FileProblem;
use crate::locale::{Language, Worded};
use crate::math::Form;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {
    /// A bank's id, or its file
    bank: String,
    /// How many questions to draw; the bank's take turns
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    count: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Draw only the question with this id
    #[arg(long, value_name = "ID")]
    question: Option<String>,
    /// Ask each as four choices, as on answer cards
    #[arg(long)]
    as_choices: bool,
}

#[derive(Serialize)]
struct Sample {
    id: String,
    skill: String,
    level: Level,
    lang: Language,
    prompt: String,
    kind: &'static str,
    expected: String,
    solution: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<String>,
    /// The right ones among the choices.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    right: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    form: Option<Form>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tolerance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    figure: Option<PosedFigure>,
    mistakes: Vec<PosedMistake>,
    parameters: BTreeMap<String, String>,
    /// Why it stays as it is, where choices were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    no_choices: Option<String>,
    #[serde(skip)]
    shown_answer: String,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Outcome {
    let bank = super::named(&arguments.bank, context)?;
    let wanted = |it: &&Question| arguments.question.as_ref().is_none_or(|id| *id == it.id);
    let questions: Vec<_> = bank.questions.iter().filter(wanted).collect();
    if let (Some(id), []) = (&arguments.question, &questions[..]) {
        return Err(Unknown::Question(id.clone()).into());
    }
    let faulty = |question: &Question, fault| {
        FileProblem::new(&arguments.bank, BankFault::Question(question.id.clone(), Box::new(fault)))
    };
    let mut templates = Vec::new();
    for question in questions.into_iter().take(arguments.count as usize) {
        let template = Template::new(question, bank.origin(question));
        templates.push((question, template.map_err(|fault| faulty(question, fault))?));
    }
    let mut chance = ChaCha8Rng::seed_from_u64(arguments.seed);
    let mut samples = Vec::new();
    for (question, template) in templates.iter().cycle().take(arguments.count as usize) {
        let seed = chance.random();
        let mut drawn = template.draw(seed, context.language).map_err(|it| faulty(question, it))?;
        let mut refusal = None;
        if arguments.as_choices {
            match drawn.posed.as_choices(seed) {
                Ok(posed) => drawn.posed = posed,
                Err(why) => refusal = Some(why),
            }
        }
        samples.push(Sample::of(drawn, refusal));
    }
    context.report(&samples, |all| all.iter().map(Sample::plain).collect::<Vec<_>>().join("\n"));
    Ok(Status::Success)
}

impl Sample {
    fn of(drawn: Drawn, refusal: Option<NoChoices>) -> Self {
        let parameters = drawn.parameters().map(|(name, value)| (name.to_owned(), value)).collect();
        let posed = drawn.posed;
        let marker = posed.typed_key().map(|key| key.marker());
        let (kind, expected) = match &posed.key {
            Key::Typed(key) => (key.kind.name(), key.expected.clone()),
            Key::Choice(_) => ("choice", posed.right_answer()),
            Key::Choices(_) => ("choices", posed.right_answer()),
            Key::Truth(truth) => ("true-false", truth.to_string()),
        };
        let choices = || posed.choices().iter();
        Self {
            kind,
            expected,
            parameters,
            choices: choices().map(|choice| choice.text.clone()).collect(),
            right: choices().filter(|it| it.right).map(|choice| choice.text.clone()).collect(),
            form: marker.as_ref().and_then(|key| key.form),
            tolerance: marker.as_ref().and_then(|key| key.tolerance),
            unit: marker.and_then(|key| key.unit),
            no_choices: refusal.map(|why| why.words(posed.language)),
            shown_answer: posed.plain_answer(),
            id: posed.origin.question,
            skill: posed.origin.skill,
            level: posed.origin.level,
            lang: posed.language,
            prompt: posed.prompt,
            solution: posed.solution,
            figure: posed.figure,
            mistakes: posed.mistakes,
        }
    }

    fn plain(&self) -> String {
        let mut lines = vec![format!("[{}] {}", self.id, plain_text(&self.prompt))];
        lines.extend(self.choices.iter().map(|choice| format!("  - {}", plain_text(choice))));
        lines.extend(self.no_choices.iter().map(|why| format!("  ! {why}")));
        lines.push(format!("  → {}", self.shown_answer));
        lines.extend(
            (!self.solution.is_empty()).then(|| format!("  {}", plain_text(&self.solution))),
        );
        lines.join("\n")
    }
}
