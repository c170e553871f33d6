//! The questions of a made-up term, each posed and stored when it is first drawn.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;

use crate::bank::{Bank, Key, Level, Library, Origin, Posed, Question, Response};
use crate::locale::Language;
use crate::math;
use crate::records::{Asked, asked};

/// How many sets of numbers a template is asked with.
const VARIANTS: u64 = 12;

pub(super) struct Pool<'a> {
    topics: Vec<Vec<(&'a Bank, &'a Question)>>,
    language: Language,
    /// Holds nothing for a question that cannot be posed.
    drawn: HashMap<Draw, Option<Rc<Variant>>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Draw {
    topic: usize,
    question: usize,
    seed: u64,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Bank,
    /// As answer cards ask it.
    Choices,
    /// As if a student had written it.
    Written,
    /// The same, with its likeliest wrong answer for a key.
    WrongKey,
}

pub(super) struct Variant {
    /// Of its origin and its wording.
    pub(super) keys: (i64, i64),
    pub(super) level: Level,
    pub(super) is_typed: bool,
    pub(super) right: String,
    /// The likeliest first.
    pub(super) wrong: Vec<String>,
}

impl<'a> Pool<'a> {
    /// Of at most this many of the library's topics.
    pub(super) fn new(
        library: &'a Library,
        topics: usize,
        language: Language,
        chance: &mut ChaCha8Rng,
    ) -> Self {
        let mut by_topic = BTreeMap::<_, Vec<_>>::new();
        for bank in library.banks() {
            for question in &bank.questions {
                by_topic.entry(bank.topic()).or_default().push((bank, question));
            }
        }
        let mut all: Vec<_> = by_topic.into_values().collect();
        all.shuffle(chance);
        all.truncate(topics);
        Self { topics: all, language, drawn: HashMap::new() }
    }

    pub(super) fn topics(&self) -> usize {
        self.topics.len()
    }

    pub(super) fn draw(
        &mut self,
        db: &Connection,
        topic: usize,
        form: Form,
        chance: &mut ChaCha8Rng,
    ) -> rusqlite::Result<Option<Rc<Variant>>> {
        let place = chance.random_range(0..self.topics[topic].len());
        let (bank, question) = self.topics[topic][place];
        let seed = if question.is_template() { chance.random_range(0..VARIANTS) } else { 0 };
        let variant = match self.drawn.entry(Draw { topic, question: place, seed, form }) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let posed = bank.pose(question, seed, self.language).ok();
                let posed = match form {
                    Form::Choices => posed.and_then(|posed| posed.as_choices(seed).ok()),
                    _ => posed,
                };
                let variant = posed.map(|posed| Variant::store(db, posed, form)).transpose()?;
                new.insert(variant.flatten().map(Rc::new))
            }
        };
        Ok(variant.clone())
    }
}

impl Variant {
    /// Nothing, if the question does not suit the form.
    fn store(db: &Connection, mut posed: Posed, form: Form) -> rusqlite::Result<Option<Self>> {
        let (level, right) = (posed.origin.level, posed.right_response());
        let is_wrong =
            |slip: &Response| matches!(posed.judge(slip).verdict, math::Verdict::Wrong(_));
        let wrong = slips(&posed, &right).into_iter().filter(is_wrong);
        let mut wrong: Vec<_> = wrong.map(|slip| posed.plain_response(&slip)).collect();
        let (right, is_typed) = (posed.plain_response(&right), posed.typed_key().is_some());
        if form == Form::WrongKey {
            wrong.truncate(1);
            let Some(key) = wrong.first().filter(|_| is_typed) else { return Ok(None) };
            posed.key = Key::Typed(math::Key::infer(key, posed.language).into());
        }
        if matches!(form, Form::Written | Form::WrongKey) {
            posed.origin = Origin { topic: posed.origin.topic, ..Origin::default() };
            posed.solution.clear();
            posed.mistakes.clear();
        }
        let keys = asked::store(db, &Asked::from(&posed))?;
        Ok(Some(Self { keys, level, is_typed, right, wrong }))
    }
}

/// What a student might hand in instead of the right response.
fn slips(posed: &Posed, right: &Response) -> Vec<Response> {
    match (&posed.key, right) {
        (Key::Truth(truth), _) => vec![Response::Truth(!truth)],
        (_, Response::Typed(right)) => {
            let named = posed.mistakes.iter().map(|mistake| mistake.answer.clone());
            // A named mistake may be a formula, which no student would type.
            let is_foreign = |sign| "/*^(.".contains(sign) && !right.contains(sign);
            let short = named.filter(|answer| !answer.contains(is_foreign));
            let sign_lost = right.replacen(['-', '−'], "", 1);
            short.chain([sign_lost, one_off(right)]).map(Response::Typed).collect()
        }
        _ => (0..posed.choices().len()).map(|place| Response::Picked(vec![place])).collect(),
    }
}

/// With its last digit changed.
fn one_off(answer: &str) -> String {
    let mut changed = answer.to_owned();
    if let Some((at, digit)) = answer.rmatch_indices(|sign: char| sign.is_ascii_digit()).next() {
        changed.replace_range(at..=at, if digit == "4" { "6" } else { "4" });
    }
    changed
}
