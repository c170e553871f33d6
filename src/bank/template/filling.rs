//! Works out one draw of a question in one language: its key, its choices and its figure.

use rand::seq::SliceRandom;

use super::Chance;
use super::formulas::{ANSWER, Formulas};
use super::shown::{currency, padded};
use crate::bank::{
    Answer, Cause, Choice, Fault, Field, Key, Mistake, Order, Origin, Posed, PosedChoice,
    PosedMistake, Question, TypedKey, Wording,
};
use crate::locale::Language;
use crate::math::{self, Bindings, Expr, Kind, Notation, Verdict};

/// The unit that stands for the reader's currency.
const MONEY: &str = "money";
/// As many as there are letters to name them by.
const MOST_CHOICES: usize = 26;

pub(super) struct Filling<'a> {
    pub(super) question: &'a Question,
    pub(super) formulas: &'a Formulas<'a>,
    pub(super) numbers: Bindings,
    pub(super) language: Language,
    /// The typed key without its unit, once that is worked out.
    pub(super) key: Option<math::Key>,
}

impl<'a> Filling<'a> {
    pub(super) fn new(
        question: &'a Question,
        formulas: &'a Formulas<'a>,
        numbers: Bindings,
        language: Language,
    ) -> Self {
        Self { question, formulas, numbers, language, key: None }
    }

    pub(super) fn pose(mut self, origin: Origin, chance: &mut Chance) -> Result<Posed, Fault> {
        let question = self.question;
        let prompt = self.text(&question.prompt).map_err(|cause| Field::Prompt.has(cause))?;
        let figure = question.figure.as_ref().map(|figure| self.figure(figure)).transpose();
        let figure = figure.map_err(|cause| Field::Figure.has(cause))?;
        if prompt.trim().is_empty() && figure.is_none() {
            return Err(Field::Prompt.has(Cause::Empty));
        }
        let key = match question.answer.key(self.language) {
            Some((kind, written)) => Key::Typed(self.typed_key(kind, &written, &prompt)?),
            None => self.picked_key(chance).map_err(|cause| Field::Answer.has(cause))?,
        };
        let solution = self.text(&question.solution).map_err(|cause| Field::Solution.has(cause))?;
        let mut mistakes = Vec::new();
        for mistake in question.mistakes.iter().filter(|mistake| !mistake.hint.is_empty()) {
            match self.mistake(mistake, &key) {
                Ok(mistake) => mistakes.extend(mistake),
                Err(Cause::NoValue(..)) => {}
                Err(cause) => return Err(Field::Mistakes.has(cause)),
            }
        }
        let language = self.language;
        let mut posed = Posed { origin, language, prompt, figure, key, solution, mistakes };
        posed.shuffle_panels(chance).map_err(|cause| Field::Answer.has(cause))?;
        Ok(posed)
    }

    /// Worked out, unless it starts with `show:`.
    pub(super) fn result(&self, source: &str) -> Result<Expr, Cause> {
        match source.trim_start().strip_prefix("show:") {
            Some(source) => self.formulas.read(source)?.unworked(&self.numbers),
            None => self.formulas.read(source)?.result(&self.numbers),
        }
    }

    fn typed_key(&mut self, kind: Kind, written: &str, prompt: &str) -> Result<TypedKey, Fault> {
        let question = self.question;
        let in_answer = |cause| Field::Answer.has(cause);
        if written.trim().is_empty() {
            return Err(in_answer(Cause::Empty));
        }
        let mut expected = self.key_text(kind, written).map_err(in_answer)?;
        let unit = question.unit.as_deref().map(str::trim).filter(|unit| !unit.is_empty());
        let unit = match unit {
            Some(MONEY) => Some(currency(self.language).to_owned()),
            unit => unit.map(|unit| self.text(&unit.into())).transpose().map_err(in_answer)?,
        };
        let is_money = Language::ALL.iter().any(|it| unit.as_deref() == Some(currency(*it)));
        if is_money && expected.contains('.') && expected.parse::<f64>().is_ok() {
            expected = padded(&expected, 2);
        }
        self.numbers.extend(Expr::parse(&expected).ok().map(|tree| (ANSWER.to_owned(), tree)));
        self.key = Some(math::Key::new(kind, expected.as_str()));

        let tolerance = question.tolerance.as_deref().filter(|it| !it.trim().is_empty());
        let tolerance = tolerance.map(|it| self.number(it)).transpose();
        let tolerance = tolerance.map_err(|cause| Field::Tolerance.has(cause))?;
        let accepted = question.accepted.iter().filter(|key| !key.is_empty());
        let accepted = accepted.map(|key| self.key_text(kind, key.get(self.language)));
        let mut accepted: Vec<_> =
            accepted.collect::<Result<_, _>>().map_err(|cause| Field::Accepted.has(cause))?;
        let ruled =
            question.exceptions.iter().filter(|it| it.prompt == prompt && it.key == expected);
        accepted.extend(ruled.map(|exception| exception.accept.clone()));

        let key = math::Key { kind, expected, form: question.form, tolerance, unit };
        key.validate().map_err(|error| in_answer(Cause::BadKey(error)))?;
        Ok(TypedKey { accepted, ..key.into() })
    }

    /// A whole key with the numbers put in. That of a fixed question stays as it was written.
    fn key_text(&self, kind: Kind, written: &str) -> Result<String, Cause> {
        if kind == Kind::Text || !self.question.is_template() {
            return self.text(&Wording::from(written));
        }
        let written = match written.contains("show:") {
            true => format!("show:{}", written.replace("show:", "")),
            false => written.to_owned(),
        };
        let mut tree = self.result(&written)?;
        if let Expr::Set(items) = &mut tree {
            put_in_order(items);
        }
        Ok(tree.plain(Notation::Key))
    }

    fn picked_key(&self, chance: &mut Chance) -> Result<Key, Cause> {
        let holds = |condition| self.formulas.read(condition)?.holds(&self.numbers);
        let written = match &self.question.answer {
            Answer::Choice(choices) | Answer::Choices(choices) => choices,
            Answer::TrueIf(condition) => return Ok(Key::Truth(holds(condition)?)),
            answer => return Ok(Key::Truth(*answer == Answer::True)),
        };
        let mut choices = Vec::new();
        for choice in written.iter().filter(|choice| !choice.text().is_empty()) {
            let right = match choice {
                Choice::RightIf(condition, _) => holds(condition)?,
                choice => matches!(choice, Choice::Right(_)),
            };
            choices.push(PosedChoice { text: self.text(choice.text())?, right });
        }
        if self.question.order == Order::Shuffled {
            choices.shuffle(chance);
        }
        match self.question.answer {
            _ if choices.len() < 2 => Err(Cause::FewChoices),
            _ if choices.len() > MOST_CHOICES => Err(Cause::TooMany { limit: MOST_CHOICES }),
            _ if !choices.iter().any(|choice| choice.right) => Err(Cause::NoRightChoice),
            Answer::Choice(_) => Ok(Key::Choice(choices)),
            _ => Ok(Key::Choices(choices)),
        }
    }

    /// None if, with these numbers, it is no mistake.
    fn mistake(&self, mistake: &Mistake, key: &Key) -> Result<Option<PosedMistake>, Cause> {
        let (answer, is_wrong) = match key {
            Key::Typed(_) if mistake.answer.is_empty() => return Ok(None),
            Key::Typed(key) => {
                let answer = self.key_text(key.kind, mistake.answer.get(self.language))?;
                let right = key.in_any_form(&key.expected).plain(Language::English);
                let verdict = key.in_any_form(&answer).mark(&right, Language::English);
                (answer, matches!(verdict, Ok(verdict) if verdict != Verdict::Right))
            }
            Key::Choice(choices) | Key::Choices(choices) => {
                let answer = self.text(&mistake.answer)?;
                let is_wrong = choices.iter().any(|choice| choice.text == answer && !choice.right);
                (answer, is_wrong)
            }
            Key::Truth(_) => (String::new(), true),
        };
        is_wrong.then(|| Ok(PosedMistake { answer, hint: self.text(&mistake.hint)? })).transpose()
    }

    pub(super) fn number(&self, source: &str) -> Result<f64, Cause> {
        self.formulas.read(source)?.number(&self.numbers)
    }
}

/// Rising if they are real numbers, and a double root once.
fn put_in_order(items: &mut Vec<Expr>) {
    let size = |item: &Expr| item.evaluate(&Bindings::new()).ok()?.to_f64();
    if let Some(sizes) = items.iter().map(size).collect::<Option<Vec<_>>>() {
        let mut sized: Vec<_> = sizes.into_iter().zip(items.drain(..)).collect();
        sized.sort_by(|a, b| a.0.total_cmp(&b.0));
        items.extend(sized.into_iter().map(|(_, item)| item));
    }
    items.dedup();
}
