//! How long simulated duels would take in a lesson. Every time here is an estimate.

use serde::Serialize;

use super::Tally;
use crate::bank::{Dealer, Level};

const LESSON_SECONDS: f64 = 40.0 * 60.0;
const STUDENTS: f64 = 35.0;
const CARD_DECISION_SECONDS: f64 = 4.0;
const VERDICT_AND_SOLUTION_SECONDS: f64 = 12.0;
/// Reading a question, and deciding to swap it.
const SWAP_SECONDS: f64 = 20.0;
const LEVELS: [(Level, f64); 3] =
    [(Level::Easy, 45.0), (Level::Medium, 75.0), (Level::Hard, 110.0)];

/// How many easy, medium and hard questions there are, in proportion.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(crate) struct LevelMix([f64; 3]);

impl LevelMix {
    /// Nothing unless some weight is positive, and none negative.
    pub(crate) fn new(weights: [f64; 3]) -> Option<Self> {
        let total: f64 = weights.iter().sum();
        let is_sound = total.is_normal() && weights.iter().all(|&weight| weight >= 0.0);
        is_sound.then(|| Self(weights.map(|weight| weight / total)))
    }

    /// What the dealer gives with mixed levels.
    pub(crate) fn usual() -> Option<Self> {
        let count = |level| Dealer::MIXED_LEVELS.iter().filter(|own| **own == level).count();
        Self::new(LEVELS.map(|(level, _)| count(level) as f64))
    }

    /// With every question a level harder, if it has one above it.
    fn harder(self) -> Self {
        let [easy, medium, hard] = self.0;
        Self([0.0, easy, medium + hard])
    }

    fn seconds(self) -> f64 {
        self.0.iter().zip(LEVELS).map(|(share, (_, seconds))| share * seconds).sum()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Answering {
    Drawn,
    Devices,
    Cards,
}

impl Answering {
    /// The draw takes 5 seconds. Then come the walk to the computer and the typing, or the wait
    /// for the last device, or the camera's sweep.
    fn added_seconds(self) -> f64 {
        5.0 + match self {
            Self::Drawn => 15.0,
            Self::Devices => 10.0,
            Self::Cards => 20.0,
        }
    }

    /// The defenders have worked the question already. If they handed it in, there is no rebound.
    fn rebound_seconds(self) -> f64 {
        match self {
            Self::Drawn => self.added_seconds(),
            Self::Devices | Self::Cards => 0.0,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(crate) struct LessonTime {
    level_mix: LevelMix,
    /// From 0 to 1. This and the next are for a drawn student.
    pub(crate) maths_share: f64,
    pub(crate) questions_in_40_minutes: f64,
    pub(crate) answers_per_student: AnswersPerStudent,
}

/// In 40 minutes, in a class of 35 in which everybody who may answer does.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(crate) struct AnswersPerStudent {
    pub(crate) drawn: f64,
    pub(crate) devices: f64,
    pub(crate) cards: f64,
}

impl LessonTime {
    pub(crate) fn of(tally: &Tally, level_mix: LevelMix) -> Self {
        let (questions, misses) = (tally.questions as f64, tally.misses as f64);
        let by_cards = tally.swaps as f64 * SWAP_SECONDS
            + tally.harder_questions as f64 * (level_mix.harder().seconds() - level_mix.seconds());
        let on_maths = |way: Answering| {
            let each = level_mix.seconds() + VERDICT_AND_SOLUTION_SECONDS + way.added_seconds();
            questions * each + misses * way.rebound_seconds() + by_cards
        };
        let on_cards = tally.card_decisions as f64 * CARD_DECISION_SECONDS;
        let in_all = |way| (on_maths(way) + on_cards).max(1.0);
        let in_a_lesson = |count: f64, way| count * LESSON_SECONDS / in_all(way);
        Self {
            level_mix,
            maths_share: on_maths(Answering::Drawn) / in_all(Answering::Drawn),
            questions_in_40_minutes: in_a_lesson(questions, Answering::Drawn),
            answers_per_student: AnswersPerStudent {
                drawn: in_a_lesson(questions + misses, Answering::Drawn) / STUDENTS,
                devices: in_a_lesson(questions, Answering::Devices),
                cards: in_a_lesson(questions, Answering::Cards),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bank::{Library, Selection, Wish};
    use crate::locale::Language;

    #[test]
    fn a_question_takes_the_time_of_its_level_its_verdict_and_its_way_of_answering() {
        let tally = Tally { questions: 4, misses: 1, card_decisions: 3, ..Tally::default() };
        let time = LessonTime::of(&tally, LevelMix::new([2.0, 1.0, 1.0]).unwrap());
        let work = 2.0 * 45.0 + 75.0 + 110.0 + 4.0 * 12.0;
        let drawn = work + 5.0 * 20.0;
        assert_eq!(time.maths_share, drawn / (drawn + 12.0));
        assert_eq!(time.questions_in_40_minutes, 4.0 * 2400.0 / (drawn + 12.0));
        let answers = AnswersPerStudent {
            drawn: 5.0 * 2400.0 / (drawn + 12.0) / 35.0,
            devices: 4.0 * 2400.0 / (work + 4.0 * 15.0 + 12.0),
            cards: 4.0 * 2400.0 / (work + 4.0 * 25.0 + 12.0),
        };
        assert_eq!(time.answers_per_student, answers);
    }

    #[test]
    fn a_harder_question_and_a_swapped_one_take_their_time() {
        let tally = Tally { questions: 2, harder_questions: 1, swaps: 1, ..Tally::default() };
        let time = LessonTime::of(&tally, LevelMix::new([1.0, 0.0, 0.0]).unwrap());
        let seconds = 45.0 + 75.0 + 20.0 + 2.0 * (12.0 + 15.0);
        assert_eq!(time.answers_per_student.devices, 2.0 * 2400.0 / seconds);
    }

    #[test]
    fn the_mix_of_levels_is_the_one_that_the_dealer_gives() {
        let library = Library::built_in();
        let topics: Vec<_> = library.banks().map(|bank| bank.topic().to_owned()).collect();
        let (all, mut dealer) = (Selection::of_topics(&library, &topics), Dealer::new(1));
        let mut dealt = [0.0; 3];
        for _ in 0..300 {
            let wish = Wish { level: Some(dealer.level_in_turn()), ..Wish::default() };
            let posed = dealer.deal(&library, &all, &wish, Language::English).unwrap();
            dealt[posed.origin.level as usize] += 1.0;
        }
        let [dealt, model] = [LevelMix::new(dealt), LevelMix::usual()];
        let gap = dealt.unwrap().seconds() - model.unwrap().seconds();
        assert!(gap.abs() < 2.0, "{dealt:?} against {model:?}");
    }
}
