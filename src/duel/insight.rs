//! Insight: right answers earn it, and it buys cards, hints and effects (Q1, Q2).

use serde::{Deserialize, Serialize};

use super::flow::Step;
use super::why_not::{Allowed, require};
use super::{Ask, Duel, Event, Events, LifeCause, Pile, Seat, WhyNot, Window};
use crate::cards::Cost;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Earning {
    /// A team's share of right answers in a round.
    Round {
        right: u32,
        of: u32,
    },
    Rebound,
    /// A single player's right answer, or the drawn student's where nobody else hands in.
    Answer,
    /// A right answer to a question that the computer has missed.
    Correction,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum InsightCause {
    Earned(Earning),
    Card,
    Hint,
    /// Of a card's effect.
    Cost,
}

impl Duel {
    pub(crate) fn insight(&self, seat: Seat) -> u32 {
        self.insight.map_or(0, |held| held[seat])
    }

    /// Nothing in a duel without Insight.
    pub(crate) fn insight_for(&self, earning: Earning) -> u32 {
        let amounts = self.format.insight;
        match earning {
            _ if self.insight.is_none() => 0,
            Earning::Round { of: 0, .. } => 0,
            Earning::Round { right, of } => {
                // Squared, to part the teams with few cards: many would favour some decks.
                let share = f64::from(right.min(of)) / f64::from(of);
                (f64::from(amounts.round) * share * share).round() as u32
            }
            Earning::Rebound | Earning::Correction => amounts.rebound,
            Earning::Answer => amounts.answer,
        }
    }

    /// At any prompt. It does nothing without Insight, or once the duel is over.
    pub(crate) fn earn(&mut self, seat: Seat, earning: Earning) -> Events {
        let amount = self.insight_for(earning);
        if amount == 0 || self.outcome.is_some() {
            return Events::default();
        }
        self.change_insight(seat, amount, InsightCause::Earned(earning));
        // Undo must not take back what a question gave (M6).
        self.reveals += 1;
        // A free move that already waits may now afford a card, or a card's cost.
        let mut waiting = self.prompt.iter().chain(self.origin.iter().map(|(it, _)| it));
        let moves = if waiting.any(|it| it.ask == Ask::Move) { self.free_moves() } else { vec![] };
        let prompts = self.prompt.iter_mut().chain(self.origin.iter_mut().map(|(it, _)| it));
        for prompt in prompts.filter(|prompt| prompt.ask == Ask::Move) {
            prompt.choices.clone_from(&moves);
        }
        self.take_events()
    }

    pub(crate) fn hint_price(&self) -> Option<u32> {
        self.insight.map(|_| self.format.insight.hint)
    }

    /// During a challenge: for the attacker, or for the defender who has its rebound.
    pub(crate) fn buy_hint(&mut self, seat: Seat) -> Result<Events, WhyNot> {
        let prompt = self.prompt.as_ref().ok_or(WhyNot::DuelIsOver)?;
        let price = self.hint_price().ok_or(WhyNot::NoInsight)?;
        require(matches!(prompt.ask, Ask::Challenge(_)), WhyNot::NotNow)?;
        require(self.insight(seat) >= price, WhyNot::NotEnoughInsight)?;
        self.change_insight(seat, price, InsightCause::Hint);
        self.reveals += 1;
        Ok(self.take_events())
    }

    /// Of the turn player, at a free move.
    pub(super) fn may_buy_card(&self) -> Allowed {
        let seat = self.turn_player;
        require(self.insight.is_some(), WhyNot::NoInsight)?;
        require(self.insight(seat) >= self.format.insight.card, WhyNot::NotEnoughInsight)?;
        require(self.phase.is_main(), WhyNot::NotMainPhase)?;
        require(!self.table.pile(seat, Pile::Deck).is_empty(), WhyNot::DeckIsEmpty)
    }

    pub(super) fn buy_card(&mut self, seat: Seat) {
        self.change_insight(seat, self.format.insight.card, InsightCause::Card);
        self.draw(seat, 1);
        self.then([Step::Window(Window::AfterMove), Step::Move]);
    }

    pub(super) fn can_pay_insight(&self, seat: Seat, amount: u16) -> bool {
        match self.insight {
            Some(held) => held[seat] >= amount.into(),
            None => self.life[seat] > Cost::life_for_insight(amount),
        }
    }

    pub(super) fn pay_insight(&mut self, seat: Seat, amount: u16) {
        match self.insight {
            Some(_) => self.change_insight(seat, amount.into(), InsightCause::Cost),
            None => self.change_life(seat, Cost::life_for_insight(amount), LifeCause::Paid),
        }
    }

    fn change_insight(&mut self, seat: Seat, amount: u32, cause: InsightCause) {
        let Some(held) = &mut self.insight else { return };
        let now = match cause {
            InsightCause::Earned(_) => held[seat].saturating_add(amount),
            _ => held[seat].saturating_sub(amount),
        };
        held[seat] = now;
        self.emit(Event::Insight { seat, amount, now, cause });
    }
}
