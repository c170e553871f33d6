//! The rounds of a made-up term, in which the whole class answers.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rusqlite::{Connection, params};

use super::pool::{Form, Variant};
use super::term::{Moment, Term};
use crate::records::columns::Millis;
use crate::records::{
    Answer, AnswerId, Asked, ChallengeId, Delivery, Ending, Occasion, Setting, Source, Verdict,
    append, rounds,
};
use crate::school::{Channel, OverruleId, Role, RoundNote, Share};

const LARGEST_ROUND: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Round {
    Devices,
    Cards,
    Hands,
    Replaced,
    /// On devices, with a student's question whose key is wrong.
    Disputed {
        is_settled: bool,
    },
}

impl Round {
    /// Those that open the lesson so many before the last.
    pub(super) fn of_lesson(before_last: usize) -> &'static [Self] {
        match before_last % 12 {
            0 => &[Self::Devices, Self::Disputed { is_settled: true }],
            4 => &[Self::Devices, Self::Disputed { is_settled: false }],
            8 => &[Self::Devices, Self::Devices],
            2 | 6 | 10 => &[Self::Cards, Self::Cards],
            1 | 7 => &[Self::Hands, Self::Replaced, Self::Hands, Self::Hands],
            _ => &[Self::Hands],
        }
    }
}

impl Term<'_> {
    /// Gives the number of answers that it has logged, which is at most `room`.
    pub(super) fn round(
        &mut self,
        db: &Connection,
        round: Round,
        moment: Moment,
        room: usize,
    ) -> rusqlite::Result<usize> {
        let is_here = |place: &usize| self.learners[*place].is_here(moment.progress);
        let mut present: Vec<_> =
            (0..self.learners.len()).filter(is_here).take(LARGEST_ROUND).collect();
        present.shuffle(&mut self.chance);
        let (form, author) = match round {
            Round::Cards => (Form::Choices, None),
            Round::Disputed { .. } => (Form::WrongKey, present.pop()),
            Round::Devices | Round::Hands | Round::Replaced => (Form::Bank, None),
        };
        let Some(topic) = self.topic(moment.progress) else { return Ok(0) };
        // Not every question can be asked in every form.
        let mut draws = (0..20).map(|_| self.pool.draw(db, topic, form, &mut self.chance));
        let Some(variant) = draws.find_map(Result::transpose).transpose()? else { return Ok(0) };
        let attempt = |place| self.attempt(place, topic, &variant, Setting::Team, moment);
        let answers: Vec<_> = present.into_iter().map(attempt).collect();
        if matches!(round, Round::Hands | Round::Replaced) {
            let counted = (round == Round::Hands).then_some(&answers[..]);
            return self.note(db, counted, &variant, moment).map(|()| 0);
        }
        if answers.len() > room {
            return Ok(0);
        }
        let (challenge, count) = (Some(ChallengeId::new()), answers.len());
        let author = author.map(|place| self.learners[place].id);
        let after_hint = author.is_none() && self.chance.random_ratio(1, 4);
        for (place, answer) in answers.into_iter().enumerate() {
            let role = if place == 0 { Role::Asked } else { Role::Alongside };
            let delivery = Delivery { role, after_hint, ..self.delivery(round, &answer, &variant) };
            let answer = Answer { challenge, delivery, ..answer };
            match round {
                Round::Disputed { is_settled } => {
                    let answer = Answer { source: Source::Written(author), ..answer };
                    dispute(db, answer, &variant, is_settled)?;
                }
                _ => append::insert(db, &answer, variant.keys)?,
            }
        }
        Ok(count)
    }

    fn delivery(&mut self, round: Round, answer: &Answer, variant: &Variant) -> Delivery {
        let is_odd = self.chance.random_ratio(1, 10);
        let channel = match (round, is_odd) {
            (Round::Cards, true) => Channel::Keyed,
            (Round::Cards, false) => Channel::Card,
            _ => Channel::Device,
        };
        let slip =
            ["+", "^"].choose(&mut self.chance).map(|sign| format!("{}{sign}", answer.given));
        let is_retyped = is_odd && variant.is_typed && !answer.given.is_empty();
        let handed_back = Vec::from_iter(slip.filter(|_| is_retyped));
        Delivery { channel, handed_back, ..Delivery::default() }
    }

    fn note(
        &self,
        db: &Connection,
        counted: Option<&[Answer]>,
        variant: &Variant,
        Moment { lesson, at, .. }: Moment,
    ) -> rusqlite::Result<()> {
        let share = |team: &[Answer]| {
            let one = |it: &Answer| Share { right: (it.verdict == Verdict::Right).into(), of: 1 };
            Share::of_all(team.iter().map(one))
        };
        let counts = counted.map(|all| <[_; 2]>::from(all.split_at(all.len() / 2)).map(share));
        let (challenge, asked) = (ChallengeId::new(), Asked::default());
        let note = RoundNote {
            challenge,
            class: self.class,
            lesson,
            at,
            asked,
            counts,
            is_swapped: false,
        };
        rounds::insert_stored(db, &note, variant.keys)
    }
}

/// Logs an answer as a wrong key would have it marked, and then as the teacher puts it right.
fn dispute(
    db: &Connection,
    answer: Answer,
    variant: &Variant,
    is_settled: bool,
) -> rusqlite::Result<()> {
    let (ending, verdict) = match (answer.ending, answer.verdict) {
        (Ending::Answered, Verdict::Right) => (Ending::Disputed, Verdict::Void),
        (Ending::Answered, _) => (Ending::Answered, Verdict::Right),
        unanswered => unanswered,
    };
    let (id, at, deserved): (AnswerId, _, _) = (answer.id, answer.at, answer.verdict);
    let occasion = Occasion::DirectAttack;
    append::insert(db, &Answer { ending, verdict, occasion, ..answer }, variant.keys)?;
    if is_settled && verdict != deserved {
        db.execute(append::INSERT_OVERRULE, params![OverruleId::new(), id, Millis(at), deserved])?;
    }
    Ok(())
}
