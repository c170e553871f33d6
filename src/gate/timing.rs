//! How long a gate waits, and what it does then.

use std::time::Duration;

use super::{Answering, Classroom, Gate, Member, Stage};
use crate::bank::{Level, Posed, plain_text};
use crate::school::StudentId;

/// The time that a student who was drawn gets to reach the keyboard.
const WALK: Duration = Duration::from_secs(30);
const DISCUSSION: Duration = Duration::from_secs(60);
/// The last card may still be turned for so long.
const LAST_TURN_OF_A_CARD: Duration = Duration::from_secs(4);
/// A level's time has room for reading so many characters.
const SHORT_TEXT: usize = 80;
const CHARACTERS_A_SECOND: usize = 8;
const FIGURE_SECONDS: usize = 15;

/// By its level and length, to a quarter of a minute.
pub(crate) fn usual_time(posed: &Posed) -> Duration {
    let working = match posed.origin.level {
        Level::Easy => 60,
        Level::Medium => 90,
        Level::Hard => 135,
    };
    let texts = posed.choices().iter().map(|choice| &choice.text).chain([&posed.prompt]);
    let length: usize = texts.map(|text| plain_text(text).chars().count()).sum();
    let reading = length.saturating_sub(SHORT_TEXT) / CHARACTERS_A_SECOND;
    let seconds = working + reading + posed.figure.as_ref().map_or(0, |_| FIGURE_SECONDS);
    Duration::from_secs(seconds.next_multiple_of(15) as u64)
}

impl Gate {
    /// Whether the time that passes is used on it.
    pub(crate) fn is_running(&self) -> bool {
        self.open_question().is_some() || matches!(self.stage, Stage::Discussing(_))
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.limit().is_some()
    }

    /// As the projector shows it. A teacher who asks aloud keeps the time too.
    pub(crate) fn limit(&self) -> Option<Duration> {
        let usual = self.round.time;
        let limit = match &self.stage {
            Stage::Discussing(_) => DISCUSSION,
            Stage::Working(_) => usual?,
            Stage::Answering(_, student) if self.is_for_teams() => {
                student.time.limit(usual?)?.max(usual?) + WALK
            }
            Stage::Answering(_, student) => student.time.limit(usual?)?,
            Stage::Rebound(.., student) => student.time.limit(WALK + usual? / 2)?,
            _ => return None,
        };
        Some(limit + self.allowances.extra_time)
    }

    pub(crate) fn extra_time(&self) -> Duration {
        self.allowances.extra_time
    }

    /// As this student's device shows it.
    pub(crate) fn limit_of(&self, student: StudentId) -> Option<Duration> {
        match self.stage {
            Stage::Working(_) => self.own_limit(self.member(student)?),
            _ => self.limit(),
        }
    }

    fn own_limit(&self, student: &Member) -> Option<Duration> {
        let usual = self.round.time?;
        Some(student.time.limit(usual)?.max(usual) + self.allowances.extra_time)
    }

    /// Until it goes on by itself. A round waits for a student who has extra time.
    pub(crate) fn wait(&self) -> Option<Duration> {
        let round = &self.round;
        let until = match self.stage {
            Stage::Working(_) if self.are_all_in() && round.answering == Answering::Cards => {
                round.last_card_at + LAST_TURN_OF_A_CARD
            }
            Stage::Working(_) if self.are_all_in() => Duration::ZERO,
            // Cards are read when the time is up, and the teacher says when that is done.
            Stage::Working(_) if round.answering == Answering::Cards => return None,
            Stage::Working(_) if round.answering == Answering::Devices => {
                let awaited = |it: &&Member| round.equipped.contains(&it.id) && !round.is_in(it.id);
                let longer = |limit: Duration, student| Some(limit.max(self.own_limit(student)?));
                self.invited().filter(awaited).try_fold(self.limit()?, longer)?
            }
            _ => self.limit()?,
        };
        Some(until.saturating_sub(self.time_used))
    }

    /// Says whether its time had come.
    pub(crate) fn go_on_if_due(&mut self, class: &mut impl Classroom) -> bool {
        let is_due = self.wait().is_some_and(|wait| wait.is_zero());
        match self.stage.clone() {
            _ if !is_due => {}
            Stage::Discussing(question) => self.ask_again(&question, class),
            Stage::Working(question) => self.end_round(question, class),
            _ => self.time_out(class),
        }
        is_due
    }

    /// However late the draw was made.
    pub(super) fn leave_time_to_walk(&mut self) {
        if let Some(limit) = self.limit() {
            self.allowances.extra_time += (self.time_used + WALK).saturating_sub(limit);
        }
    }
}
