//! What cards do to a question: a hint, another question, a harder one (Q3).

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Asker, Classroom, Gate, Note, Objection, Purpose, Question, Ruling, Stage};
use crate::bank::{Level, Posed};
use crate::bot::Odds;
use crate::cards::CardNo;
use crate::duel::Terms;
use crate::school::{Ending, Role, Verdict};

/// What a card gives where the question has no hint.
pub(crate) const TIME_FOR_A_HINT: Duration = Duration::from_secs(30);

/// Each with the card that does it.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct CardTerms {
    hint: Option<CardNo>,
    swap: Option<CardNo>,
    swapped: Option<CardNo>,
    harder: Option<(CardNo, Raise)>,
}

/// How a question is made harder.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Raise {
    /// It is left to whoever asks, until the bank does.
    ByAsker,
    /// The level that would have been asked.
    Above(Level),
    /// There is no harder one, so two must be right.
    FirstOfTwo,
    SecondOfTwo,
}

/// What the room is told of a card that acts on the question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) enum Influence {
    Asks,
    Hint,
    HintAloud,
    TimeForHint,
    NoHint,
    MaySwap,
    Swapped,
    Harder(Raise),
}

impl CardTerms {
    pub(crate) fn of(Terms { hint, swap, harder }: Terms, is_second: bool) -> Self {
        let raise = if is_second { Raise::SecondOfTwo } else { Raise::ByAsker };
        Self { hint, swap, swapped: None, harder: harder.map(|card| (card, raise)) }
    }

    pub(crate) fn raise(self) -> Option<Raise> {
        self.harder.map(|(_, raise)| raise)
    }

    pub(crate) fn needs_second(self) -> bool {
        self.raise() == Some(Raise::FirstOfTwo)
    }

    /// Of this question alone, where there are two.
    pub(super) fn odds(self) -> Odds {
        let is_harder = matches!(self.raise(), Some(Raise::Above(_)));
        Odds { is_harder, is_hinted: self.hint.is_some(), may_swap: self.swap.is_some() }
    }
}

impl Gate {
    /// Before the bank deals, it says how it can ask more.
    pub(super) fn weigh_raise(&mut self, class: &mut impl Classroom) {
        if let Some((card, Raise::ByAsker)) = self.terms.harder {
            self.terms.harder = Some((card, class.raise(self)));
        }
    }

    pub(super) fn deal(&self, class: &mut impl Classroom) -> Result<Posed, Objection> {
        match self.terms.raise() {
            Some(Raise::Above(level)) => class.deal_above(self, level),
            _ => class.deal(self),
        }
    }

    pub(super) fn grant_cards_hint(&mut self, question: &Question) {
        if self.terms.hint.is_some() {
            self.allowances.has_hint = question.can_be_hinted();
            if !self.allowances.has_hint && self.round.time.is_some() {
                self.allowances.extra_time = TIME_FOR_A_HINT;
            }
        }
    }

    /// A team decides before the draw, or the card would change who answers too (E2).
    fn swappable(&self) -> Option<&Question> {
        let question = match &self.stage {
            Stage::Working(question) => question,
            Stage::Answering(question, _) if !self.is_for_teams() => question,
            _ => return None,
        };
        self.terms.swap.map(|_| question)
    }

    /// What was handed in keeps its verdict, and the log shows the change (M6).
    pub(super) fn swap(&mut self, class: &mut impl Classroom) -> Result<(), Objection> {
        let old = self.swappable().ok_or(Objection::NotNow)?.clone();
        self.spend_swap(class)?;
        self.collect_cards(class);
        match self.nominal_student(&old) {
            Some(student) => {
                let ruling = Ruling::bare(self.id, &student, Ending::Swapped, Verdict::Void);
                self.log(&old, &ruling, Role::Asked, class);
            }
            None => class.note(self, Note::Swapped(Box::new(old.asked()))),
        }
        self.id = class.next_id();
        let Some(old) = old.posed() else {
            self.show(old, class);
            return Ok(());
        };
        self.find_question(Asker::Bank, class)?;
        let is_same = |new: &Posed| {
            (&new.prompt, &new.figure, new.right_answer())
                == (&old.prompt, &old.figure, old.right_answer())
        };
        match self.open_question().and_then(Question::posed).is_some_and(is_same) {
            true => Err(Objection::NoOtherQuestion),
            false => Ok(()),
        }
    }

    pub(super) fn spend_swap(&mut self, class: &mut impl Classroom) -> Result<(), Objection> {
        class.spend_swap()?;
        self.terms.swapped = self.terms.swap.take();
        Ok(())
    }

    pub(crate) fn influences(&self) -> Vec<(CardNo, Influence)> {
        let terms = self.terms;
        let hint = match self.open_question().filter(|_| !self.is_computers()) {
            Some(Question::Spoken(_)) => Influence::HintAloud,
            Some(_) if !self.allowances.has_hint && self.round.time.is_some() => {
                Influence::TimeForHint
            }
            Some(_) if !self.allowances.has_hint => Influence::NoHint,
            _ => Influence::Hint,
        };
        let asking = if let Purpose::Card(card) = self.purpose { Some(card) } else { None };
        let all = [
            asking.map(|card| (card, Influence::Asks)),
            terms.harder.map(|(card, raise)| (card, Influence::Harder(raise))),
            terms.hint.map(|card| (card, hint)),
            self.swappable().and(terms.swap).map(|card| (card, Influence::MaySwap)),
            terms.swapped.map(|card| (card, Influence::Swapped)),
        ];
        all.into_iter().flatten().collect()
    }
}
