//! A question while it is being typed: in the teacher's notation, and perhaps unfinished.

use serde::{Deserialize, Serialize};

use super::notation::{Rewriter, Side, placeholder_names};
use super::variable::Variable;
use crate::bank::{
    Answer, Bank, Cause, Choice, Fault, Field, Mistake, Origin, Parameters, Question, Template,
    Wording,
};
use crate::locale::{Language, Worded, tr};
use crate::math::{Key, Kind};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Draft {
    /// Whose notation it is in.
    pub(super) language: Language,
    /// Its id is empty if it is new. The fields below stand for its skill, parameters and answer.
    pub(super) question: Question,
    pub(super) skill_name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) under: Option<crate::bank::SkillId>,
    pub(super) variables: Vec<Variable>,
    pub(super) mode: Mode,
    /// With none, it is inferred from the key.
    pub(super) kind: Option<Kind>,
    pub(super) key: Wording,
    pub(super) choices: Vec<Statement>,
    pub(super) truth: Statement,
}

/// How the student answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
pub(super) enum Mode {
    Typed,
    Choice,
    Choices,
    Truth,
}

/// A choice, or the prompt of a true-or-false question.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Statement {
    pub(super) text: Wording,
    pub(super) is_right: bool,
    /// If it is not empty, it decides.
    pub(super) condition: String,
}

impl Draft {
    pub(super) fn new(prompt: &str, key: &str, language: Language) -> Self {
        let first = Statement { is_right: true, ..Statement::default() };
        Self {
            language,
            question: Question::new("", prompt, Answer::True),
            skill_name: String::new(),
            under: None,
            variables: Vec::new(),
            mode: Mode::Typed,
            kind: None,
            key: key.into(),
            choices: [vec![first.clone()], vec![Statement::default(); 3]].concat(),
            truth: first,
        }
    }

    pub(super) fn of(bank: &Bank, question: &Question, language: Language) -> Self {
        let shown = Rewriter { language, to: Side::Teacher, is_template: question.is_template() };
        let key = question.answer.key(language);
        let kind = key.as_ref().map(|(kind, _)| *kind);
        let skill = bank.skill(&question.skill).map(|skill| skill.name.get(language));
        let variables =
            question.parameters.0.iter().map(|(name, it)| Variable::of(name, it, shown));
        let mut draft = Self {
            question: rewritten(question, kind, shown),
            skill_name: skill.unwrap_or(&question.skill).to_owned(),
            under: bank.skill(&question.skill).and_then(|skill| skill.under.clone()),
            variables: variables.collect(),
            kind,
            ..Self::new(
                "",
                &key.map(|(_, key)| shown.key(kind, &key)).unwrap_or_default(),
                language,
            )
        };
        let statement = |choice: &Choice| Statement {
            text: shown.wording(choice.text()),
            is_right: matches!(choice, Choice::Right(_)),
            condition: if let Choice::RightIf(it, _) = choice {
                shown.formula(it)
            } else {
                String::new()
            },
        };
        match &question.answer {
            Answer::Text(text) => draft.key = shown.wording(text),
            Answer::Choice(choices) | Answer::Choices(choices) => {
                let is_single = matches!(question.answer, Answer::Choice(_));
                draft.mode = if is_single { Mode::Choice } else { Mode::Choices };
                draft.choices = choices.iter().map(statement).collect();
            }
            Answer::True | Answer::False => {
                (draft.mode, draft.truth.is_right) = (Mode::Truth, question.answer == Answer::True);
            }
            Answer::TrueIf(condition) => {
                (draft.mode, draft.truth.condition) = (Mode::Truth, shown.formula(condition));
            }
            _ => {}
        }
        // Where it can, the kind follows the answer as that is changed.
        let inferring = Self { kind: None, ..draft.clone() };
        if inferring.question() == draft.question() { inferring } else { draft }
    }

    pub(super) fn is_template(&self) -> bool {
        !self.variables.is_empty()
    }

    /// The names that the prompt has placeholders for, and that are no variables yet.
    pub(super) fn undefined_names(&self) -> Vec<String> {
        let mut names: Vec<_> =
            placeholder_names(self.question.prompt.get(self.language)).collect();
        names.retain(|name| self.variables.iter().all(|variable| variable.name.trim() != *name));
        names.sort_unstable();
        names.dedup();
        names.into_iter().map(str::to_owned).collect()
    }

    pub(super) fn define_names(&mut self) {
        let names = self.undefined_names();
        self.variables.extend(names.iter().map(|name| Variable::new(name)));
    }

    /// As a bank stores it, but for its id and its skill.
    pub(super) fn question(&self) -> Result<Question, Fault> {
        let stored =
            Rewriter { language: self.language, to: Side::Bank, is_template: self.is_template() };
        let parameters = self.variables.iter().map(|variable| variable.parameter(stored));
        let parameters = Parameters(parameters.collect::<Result<_, _>>()?);
        let condition = |statement: &Statement| {
            let decides = self.is_template() && !statement.condition.trim().is_empty();
            decides.then(|| stored.formula(&statement.condition))
        };
        let choices = self.choices.iter().filter(|choice| !choice.text.is_empty()).map(|choice| {
            let text = stored.wording(&choice.text);
            match condition(choice) {
                Some(condition) => Choice::RightIf(condition, text),
                None if choice.is_right => Choice::Right(text),
                None => Choice::Wrong(text),
            }
        });
        let truth = if self.truth.is_right { Answer::True } else { Answer::False };
        let (answer, unit) = match self.mode {
            Mode::Typed => self.typed_answer(&parameters, stored)?,
            Mode::Choice => (Answer::Choice(choices.collect()), None),
            Mode::Choices => (Answer::Choices(choices.collect()), None),
            Mode::Truth => (condition(&self.truth).map_or(truth, Answer::TrueIf), None),
        };
        let kind = answer.key(self.language).map(|(kind, _)| kind);
        let mut question = rewritten(&self.question, kind, stored);
        question.unit = unit.or(question.unit);
        if !self.is_template() {
            question.constraints.clear();
        }
        Ok(Question { parameters, answer, skill: String::new(), ..question })
    }

    /// With the unit that was typed after it, if any.
    fn typed_answer(
        &self,
        parameters: &Parameters,
        stored: Rewriter,
    ) -> Result<(Answer, Option<String>), Fault> {
        let fault = |cause| Fault { field: Field::Answer, cause };
        let typed = self.key.get(self.language).trim();
        let kind = match self.kind {
            _ if typed.is_empty() => return Err(fault(Cause::Empty)),
            Some(kind) => kind,
            None if self.is_template() => kind_of_formula(typed, parameters, stored),
            None => Key::infer(typed, self.language).kind,
        };
        Ok(match kind {
            Kind::Text => (Answer::Text(stored.wording(&self.key)), None),
            _ if self.is_template() => (Answer::typed(kind, &stored.key(Some(kind), typed)), None),
            _ => {
                let key = Key::from_typed(kind, typed, self.language);
                let key = key.map_err(|error| fault(Cause::BadKey(error)))?;
                (Answer::typed(kind, &key.expected), key.unit)
            }
        })
    }

    /// Puts it in the place of the question that it was made from, or at the end, and says where.
    pub(super) fn put_into(&self, bank: &mut Bank, place: Option<usize>) -> Result<usize, Fault> {
        let mut question = self.question()?;
        let name = self.skill_name.trim();
        // A question that joins a skill does not undo the filing of those that it has.
        let known = bank.skill_called(name, self.language).filter(|skill| {
            bank.question(&question.id).is_none_or(|before| before.skill != skill.id)
        });
        let under = self.under.clone().or_else(|| known?.under.clone());
        question.skill = bank.file_skill(name, under.as_ref(), self.language);
        let is_same = |own: &Question| own.id == question.id;
        let place = place.filter(|place| bank.questions.get(*place).is_some_and(is_same));
        match place.or_else(|| bank.questions.iter().position(is_same)) {
            Some(place) => {
                bank.questions[place] = question;
                Ok(place)
            }
            None => {
                question.id = bank.fresh_question_id(question.prompt.get(self.language));
                bank.questions.push(question);
                Ok(bank.questions.len() - 1)
            }
        }
    }
}

/// Everything but the parameters and the answer, and without the rows that were left empty.
fn rewritten(question: &Question, kind: Option<Kind>, rewriter: Rewriter) -> Question {
    let filled = |text: &&String| !text.trim().is_empty();
    let key = |key: &Wording| key.map(|key| rewriter.key(kind, key));
    let mistakes =
        question.mistakes.iter().filter(|it| !it.answer.is_empty() || !it.hint.is_empty());
    let mistakes =
        mistakes.map(|it| Mistake { answer: key(&it.answer), hint: rewriter.wording(&it.hint) });
    Question {
        constraints: question
            .constraints
            .iter()
            .filter(filled)
            .map(|it| rewriter.formula(it))
            .collect(),
        prompt: rewriter.wording(&question.prompt),
        figure: question.figure.as_ref().map(|figure| rewriter.figure(figure)),
        tolerance: question.tolerance.as_ref().filter(filled).map(|it| rewriter.formula(it)),
        unit: question.unit.as_ref().filter(filled).cloned(),
        accepted: question.accepted.iter().filter(|it| !it.is_empty()).map(key).collect(),
        solution: rewriter.wording(&question.solution),
        mistakes: mistakes.collect(),
        ..question.clone()
    }
}

/// From what the formula gives in one draw. If it gives nothing, it is a faulty number.
fn kind_of_formula(typed: &str, parameters: &Parameters, stored: Rewriter) -> Kind {
    let is_matrix = typed.starts_with("[[") && (typed.contains("],") || typed.contains("];"));
    let formula = stored.key(Some(if is_matrix { Kind::Matrix } else { Kind::Number }), typed);
    let trial = Question { parameters: parameters.clone(), ..Question::new("", "", Answer::True) };
    let is_word =
        |name: &str| parameters.0.iter().any(|(own, it)| own == name && it.words().is_some());
    if placeholder_names(typed).any(is_word) {
        return Kind::Text;
    }
    let template = Template::new(&trial, Origin::default()).ok();
    match template.and_then(|template| template.example(&formula)) {
        Some(example) => Key::infer(&example, Language::English).kind,
        None if typed.chars().all(|sign| sign.is_alphabetic() || sign == ' ') => Kind::Text,
        None => Kind::Number,
    }
}

impl Worded for Mode {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Typed => tr!(language, "editor-mode-typed"),
            Self::Choice => tr!(language, "editor-mode-choice"),
            Self::Choices => tr!(language, "editor-mode-choices"),
            Self::Truth => tr!(language, "editor-mode-truth"),
        }
    }
}

#[cfg(test)]
mod tests;
