//! Tries questions out, and names what is wrong with them.

use std::collections::HashSet;
use std::path::Path;

use super::blemish::has_blemish;
use super::text::{Span, split_delimited};
use super::{
    Answer, Bank, BankFault, Cause, Drawn, Fault, Field, Figure, Key, Posed, PosedFigure, Question,
    Template, Wording,
};
use crate::files::FileProblem;
use crate::locale::Language;
use crate::math::Verdict;

const FEWEST_MISTAKES: usize = 3;
const FEWEST_HINT_WORDS: usize = 2;
const FEWEST_DRAWS: usize = 40;
/// Enough to meet each of forty draws, even if some are five times rarer than the others.
const MOST_COUNTING_SEEDS: u64 = 1500;
/// Drawing a figure costs far more than posing it.
const MOST_DRAWN_SEEDS: u64 = 12;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Lint<'a> {
    pub(crate) seeds: u64,
    pub(crate) languages: &'a [Language],
    /// Demands all that a built-in question has.
    pub(crate) strict: bool,
}

impl Lint<'_> {
    /// `file` only names the place of a problem.
    pub(crate) fn file(self, file: &Path, source: &str) -> Vec<FileProblem<BankFault>> {
        let bank = match Bank::parse(file, source) {
            Ok(bank) => bank,
            Err(problem) => return vec![problem.map(BankFault::File)],
        };
        let names = bank.skills.iter().map(|skill| &skill.name).chain([&bank.title]);
        let missing = names.filter(|_| self.strict).find_map(missing_language);
        let mut problems = Vec::from_iter(
            missing.map(|language| FileProblem::new(file, BankFault::Untranslated(language))),
        );
        let mut ids = HashSet::new();
        for (question, line) in bank.questions.iter().zip(bank.lines_in(source)) {
            let taken = (!ids.insert(&question.id)).then(|| Field::Id.has(Cause::NameTaken));
            for fault in taken.into_iter().chain(self.question(&bank, question)) {
                let fault = BankFault::Question(question.id.clone(), Box::new(fault));
                problems.push(FileProblem::new(file, fault).at_line(line));
            }
        }
        problems
    }

    /// The labels that find no free place. `crowded` draws a figure, which this module cannot.
    pub(crate) fn figures(
        self,
        file: &Path,
        source: &str,
        crowded: impl Fn(&PosedFigure, Language) -> Option<String>,
    ) -> Vec<FileProblem<BankFault>> {
        let Ok(bank) = Bank::parse(file, source) else { return Vec::new() };
        let problem = |(question, line): (&Question, Option<usize>)| {
            question.figure.as_ref()?;
            let template = Template::new(question, bank.origin(question)).ok()?;
            let mut draws =
                (0..self.seeds.min(MOST_DRAWN_SEEDS)).zip(self.languages.iter().cycle());
            let label = draws.find_map(|(seed, language)| {
                crowded(&template.draw(seed, *language).ok()?.posed.figure?, *language)
            })?;
            let fault = Box::new(Field::Figure.has(Cause::Crowded(label)));
            let fault = BankFault::Question(question.id.clone(), fault);
            Some(FileProblem::new(file, fault).at_line(line))
        };
        bank.questions.iter().zip(bank.lines_in(source)).filter_map(problem).collect()
    }

    /// Whether the problem fails the bank, or is only advice.
    pub(crate) fn fails(self, problem: &BankFault) -> bool {
        self.strict || !matches!(problem, BankFault::Question(_, fault) if fault.cause.is_advice())
    }

    /// At most one fault of each sort in each field.
    pub(crate) fn question(self, bank: &Bank, question: &Question) -> Vec<Fault> {
        let mut faults = Vec::new();
        if !question.skill.is_empty() && bank.skill(&question.skill).is_none() {
            faults.push(Field::Skill.has(Cause::UnknownName(question.skill.clone())));
        }
        if self.strict {
            faults.extend(omissions(question));
        }
        if let Err(fault) = self.try_out(bank, question, &mut faults) {
            faults.insert(0, fault);
        }
        faults
    }

    fn try_out(
        self,
        bank: &Bank,
        question: &Question,
        faults: &mut Vec<Fault>,
    ) -> Result<(), Fault> {
        let template = Template::new(question, bank.origin(question))?;
        let seeds = if question.is_template() { self.seeds.max(1) } else { 1 };
        let mut seen = HashSet::new();
        // In each language: the draws, and those whose first step states the key.
        let mut hints = vec![(0_u64, Vec::new()); self.languages.len()];
        for seed in 0..seeds {
            for (position, language) in self.languages.iter().enumerate() {
                let drawn = template.draw(seed, *language)?;
                let is_new = position > 0 || seen.insert(drawn.posed.fingerprint());
                let mut found = faults_of(&drawn, question.is_template());
                if self.strict {
                    let (posed, (draws, telling)) = (&drawn.posed, &mut hints[position]);
                    found.extend(teaching_faults(question, posed));
                    *draws += 1;
                    let first =
                        posed.steps().first().copied().filter(|it| posed.is_key_stated_in(it));
                    telling.extend(first.map(str::to_owned));
                }
                for fault in found {
                    let sort = |it: &Fault| (it.field.clone(), std::mem::discriminant(&it.cause));
                    if !faults.iter().any(|known| sort(known) == sort(&fault)) {
                        faults.push(fault);
                    }
                }
                if !is_new {
                    break;
                }
            }
        }
        // Now and then a number of the hint is the key by chance. That draw is asked without it.
        let telling = hints.into_iter().find(|(draws, telling)| 2 * telling.len() as u64 > *draws);
        let step = telling.and_then(|(_, mut steps)| steps.pop());
        faults.extend(step.map(|step| Field::Solution.has(Cause::HintStatesKey(step))));
        if let (true, "", Some(language)) = (self.strict, &*question.few, self.languages.first()) {
            let mut more = seeds..if question.is_template() { MOST_COUNTING_SEEDS } else { 0 };
            while seen.len() < FEWEST_DRAWS {
                let too_few = Cause::FewDraws { found: seen.len(), wanted: FEWEST_DRAWS };
                let Some(seed) = more.next() else {
                    faults.push(Field::Conditions.has(too_few));
                    break;
                };
                seen.insert(template.draw(seed, *language)?.posed.fingerprint());
            }
        }
        Ok(())
    }
}

fn faults_of(Drawn { posed, flaw, .. }: &Drawn, is_template: bool) -> Vec<Fault> {
    let mut faults = Vec::from_iter(flaw.clone());
    let response = posed.right_response();
    let verdict = posed.judge(&response).verdict;
    if verdict != Verdict::Right {
        faults.push(Field::Answer.has(Cause::OwnAnswer(posed.plain_response(&response), verdict)));
    }
    let right_answer = posed.right_answer();
    let labels = posed.figure.as_ref().map(Figure::texts).unwrap_or_default();
    let labels = labels.iter().map(|label| (Field::Figure, label));
    for (field, text) in texts_of(posed).chain(labels).chain([(Field::Answer, &right_answer)]) {
        for span in split_delimited(text) {
            let Span::Latex(latex) = span else { continue };
            if ratex_parser::parse(latex).is_err() {
                faults.push(field.has(Cause::Latex(latex.to_owned())));
            } else if is_template && has_blemish(latex) {
                faults.push(field.has(Cause::Blemish(latex.to_owned())));
            }
        }
    }
    faults
}

/// A built-in question teaches: in steps, with a hint in words, and by naming mistakes.
fn teaching_faults(question: &Question, posed: &Posed) -> Vec<Fault> {
    let solution = match posed.steps()[..] {
        [] => None,
        [_] => Some(Cause::OneStep),
        [first, ..] => (count_words(first) < FEWEST_HINT_WORDS)
            .then(|| Cause::HintWithoutWords(first.to_owned())),
    };
    let wanted = FEWEST_MISTAKES.min(match &posed.key {
        Key::Typed(_) => FEWEST_MISTAKES,
        Key::Choice(choices) | Key::Choices(choices) => {
            choices.iter().filter(|it| !it.right).count()
        }
        Key::Truth(_) => 1,
    });
    let found = question.mistakes.len();
    let mistakes =
        (found < wanted).then(|| Field::Mistakes.has(Cause::FewMistakes { found, wanted }));
    solution.map(|cause| Field::Solution.has(cause)).into_iter().chain(mistakes).collect()
}

fn count_words(text: &str) -> usize {
    let words = split_delimited(text).into_iter().filter(|span| matches!(span, Span::Words(_)));
    let words = words.flat_map(|span| span.source().split(|sign: char| !sign.is_alphabetic()));
    words.filter(|word| word.chars().count() > 1).count()
}

fn texts_of(posed: &Posed) -> impl Iterator<Item = (Field, &String)> {
    [(Field::Prompt, &posed.prompt), (Field::Solution, &posed.solution)]
        .into_iter()
        .chain(posed.choices().iter().map(|choice| (Field::Answer, &choice.text)))
        .chain(posed.mistakes.iter().map(|mistake| (Field::Mistakes, &mistake.hint)))
}

/// What a built-in question must have, and this one lacks.
fn omissions(question: &Question) -> Vec<Fault> {
    let mut wordings =
        vec![(Field::Prompt, &question.prompt), (Field::Solution, &question.solution)];
    let labels = question.figure.as_ref().map(Figure::texts).unwrap_or_default();
    wordings.extend(labels.iter().map(|label| (Field::Figure, label)));
    wordings.extend(question.answer.choices().iter().map(|it| (Field::Answer, it.text())));
    wordings.extend(question.mistakes.iter().map(|mistake| (Field::Mistakes, &mistake.hint)));
    if let Answer::Text(text) = &question.answer {
        wordings.push((Field::Answer, text));
    }
    for (name, parameter) in &question.parameters.0 {
        if let Some(words) = parameter.words() {
            wordings.extend(words.iter().map(|word| (Field::Parameter(name.clone()), word)));
        }
    }
    let untranslated = wordings.into_iter().filter_map(|(field, wording)| {
        Some(field.has(Cause::Untranslated(missing_language(wording)?)))
    });
    let skill = question.skill.is_empty().then(|| Field::Skill.has(Cause::Empty));
    let solution = question.solution.is_empty().then(|| Field::Solution.has(Cause::Empty));
    untranslated.chain(skill).chain(solution).collect()
}

fn missing_language(wording: &Wording) -> Option<Language> {
    let Wording::Each(texts) = wording else { return None };
    Language::ALL.into_iter().find(|language| texts.exactly(*language).is_none())
}
