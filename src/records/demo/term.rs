//! Plays the lessons of a made-up term into the log, in the order of time.

use std::time::Duration;

use jiff::civil::Weekday;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;

use super::Demo;
use super::people::Learner;
use super::pool::{Form, Pool, Variant};
use super::rounds::Round;
use crate::bank::{Level, Library};
use crate::locale::dates;
use crate::records::{
    Answer, AnswerId, Asked, Calling, ClassId, Ending, LessonId, Occasion, Setting, Source,
    StudentId, Verdict, append, attendance,
};
use crate::school::RollCall;

const ANSWERS_A_TOPIC: usize = 400;
const ANSWERS_A_LESSON: usize = 120;
/// A school year of two lessons a week.
const MOST_LESSONS: usize = 80;
const LESSON_LENGTH: SignedDuration = SignedDuration::from_mins(45);
const TIME_LIMIT: Duration = Duration::from_secs(120);

pub(super) struct Term<'a> {
    answers: usize,
    pub(super) class: ClassId,
    pub(super) pool: Pool<'a>,
    pub(super) learners: Vec<Learner>,
    pub(super) chance: ChaCha8Rng,
}

/// Where in the term an answer falls.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) lesson: LessonId,
    pub(super) at: Timestamp,
    /// From 0 to 1.
    pub(super) progress: f64,
}

impl<'a> Term<'a> {
    pub(super) fn new(
        demo: Demo,
        library: &'a Library,
        class: ClassId,
        students: &[StudentId],
        mut chance: ChaCha8Rng,
    ) -> Self {
        let answers = demo.answers as usize;
        let topics = (answers / ANSWERS_A_TOPIC).max(3);
        let pool = Pool::new(library, topics, demo.language, &mut chance);
        let ease: Vec<_> = (0..pool.topics()).map(|_| chance.random_range(-0.2..1.7)).collect();
        let learners = students.iter().map(|id| Learner::new(*id, &ease, &mut chance)).collect();
        Self { answers, class, pool, learners, chance }
    }

    pub(super) fn play(mut self, db: &Connection) -> rusqlite::Result<()> {
        let lessons = self.answers.div_ceil(ANSWERS_A_LESSON).min(MOST_LESSONS);
        for (number, start) in lesson_starts(lessons).into_iter().enumerate() {
            let count = self.answers * (number + 1) / lessons - self.answers * number / lessons;
            let (lesson, progress) = (LessonId::new(), number as f64 / lessons as f64);
            let moment =
                |share: f64| Moment { lesson, at: start + LESSON_LENGTH.mul_f64(share), progress };
            attendance::call(db, &self.roll(start, progress), Calling::Opens)?;
            let mut left = count;
            for (place, round) in (0..).zip(Round::of_lesson(lessons - 1 - number)) {
                left -= self.round(db, *round, moment(0.05 * f64::from(place)), left)?;
            }
            for place in 0..left {
                self.answer(db, moment(0.2 + 0.8 * place as f64 / left as f64))?;
            }
        }
        Ok(())
    }

    fn roll(&self, start: Timestamp, progress: f64) -> RollCall {
        let who = |is_here| {
            let those = self.learners.iter().filter(|it| it.is_here(progress) == is_here);
            those.map(|learner| learner.id).collect()
        };
        RollCall { day: dates::local(start).date(), here: who(true), away: who(false) }
    }

    fn answer(&mut self, db: &Connection, moment: Moment) -> rusqlite::Result<()> {
        let (setting, occasion, source) = self.circumstances();
        let topic = self.topic(moment.progress).filter(|_| !self.learners.is_empty());
        let Some(topic) = topic else { return Ok(()) };
        let mut drawn = (0..20).map(|_| self.chance.random_range(0..self.learners.len()));
        let place = drawn.find(|place| self.learners[*place].is_here(moment.progress));
        let form = if matches!(source, Source::Written(_)) { Form::Written } else { Form::Bank };
        let Some(variant) = self.pool.draw(db, topic, form, &mut self.chance)? else {
            return Ok(());
        };
        let answer = self.attempt(place.unwrap_or_default(), topic, &variant, setting, moment);
        append::insert(db, &Answer { occasion, source, ..answer }, variant.keys)
    }

    /// What the learner in this place answers at the computer, to attack a monster.
    pub(super) fn attempt(
        &mut self,
        place: usize,
        topic: usize,
        variant: &Variant,
        setting: Setting,
        moment: Moment,
    ) -> Answer {
        let (learner, chance) = (&self.learners[place], &mut self.chance);
        let (ease, seconds) = match variant.level {
            Level::Easy => (0.6, 24.0),
            Level::Medium => (0.0, 40.0),
            Level::Hard => (-0.8, 58.0),
        };
        let help = if setting == Setting::Team { 0.5 } else { 0.0 };
        let odds = (learner.strength(topic, moment.progress) + ease + help).exp();
        let time = Duration::from_secs_f64(seconds * learner.pace * chance.random_range(0.6..1.4));
        let slip = (chance.random::<f64>().powi(2) * variant.wrong.len() as f64) as usize;
        let (verdict, ending, given, time) = match variant.wrong.get(slip) {
            _ if chance.random_bool(odds / (1.0 + odds)) => {
                (Verdict::Right, Ending::Answered, variant.right.as_str(), time)
            }
            _ if chance.random_ratio(1, 15) => (Verdict::Wrong, Ending::TimedOut, "", TIME_LIMIT),
            Some(wrong) => (Verdict::Wrong, Ending::Answered, wrong.as_str(), time),
            None => (Verdict::Wrong, Ending::GaveUp, "", time),
        };
        Answer {
            id: AnswerId::new(),
            student: learner.id,
            at: moment.at,
            // The pool has stored it, under the variant's keys.
            asked: Asked::default(),
            given: given.to_owned(),
            ending,
            verdict,
            time: Some(time),
            setting,
            occasion: Occasion::MonsterAttack,
            source: Source::Bank,
            lesson: Some(moment.lesson).filter(|_| setting != Setting::Practice),
            challenge: None,
            delivery: Default::default(),
        }
    }

    fn circumstances(&mut self) -> (Setting, Occasion, Source) {
        let direct = self.chance.random_ratio(1, 3);
        let attack = if direct { Occasion::DirectAttack } else { Occasion::MonsterAttack };
        match self.chance.random_range(0..100) {
            0 => {
                let author = self.learners.choose(&mut self.chance).map(|learner| learner.id);
                (Setting::Individual, attack, Source::Written(author))
            }
            1..8 => (Setting::Individual, attack, Source::Picked),
            8..66 => (Setting::Individual, attack, Source::Bank),
            66..85 => (Setting::Team, attack, Source::Bank),
            85..89 => (Setting::Team, Occasion::Rebound, Source::Bank),
            _ => (Setting::Practice, attack, Source::Bank),
        }
    }

    /// The one being taught, or now and then an earlier one.
    pub(super) fn topic(&mut self, progress: f64) -> Option<usize> {
        let last = self.pool.topics().checked_sub(1)?;
        let taught = ((progress * self.pool.topics() as f64) as usize).min(last);
        let revising = self.chance.random_ratio(1, 4);
        Some(if revising { self.chance.random_range(0..=taught) } else { taught })
    }
}

/// The Tuesdays and Thursdays before today, at ten, the earliest first.
fn lesson_starts(lessons: usize) -> Vec<Timestamp> {
    let days = dates::today().series(-1.day()).skip(1);
    let days = days.filter(|day| matches!(day.weekday(), Weekday::Tuesday | Weekday::Thursday));
    let starts = days.filter_map(|day| TimeZone::system().to_timestamp(day.at(10, 0, 0, 0)).ok());
    let mut starts: Vec<_> = starts.take(lessons).collect();
    starts.reverse();
    starts
}
