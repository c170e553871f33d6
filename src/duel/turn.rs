//! The phases of a turn (T1 to T7).

use serde::{Deserialize, Serialize};

use super::flow::{Priority, Step, Waiting};
use super::piece::Marks;
use super::selection::{Goal, Selection, Sequel};
use super::why_not::{Allowed, require};
use super::{Ask, Cause, Choice, Duel, Event, Phase, Pile, Purpose, Seat, WhyNot, Window};
use crate::cards::CardNo;

const HAND_LIMIT: usize = 6;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct ThisTurn {
    pub(super) normal_summons: u8,
    pub(super) has_pendulum_summoned: bool,
    #[serde(default)]
    pub(super) has_told_of_win: bool,
    /// An effect has ended the Battle Phase.
    pub(super) battle_is_cut_short: bool,
    #[serde(default)]
    pub(super) has_swapped_question: bool,
    /// A chain has resolved since the last attack was declared.
    #[serde(default)]
    pub(super) battle_step_has_chained: bool,
    /// Every activation, by player, card and effect.
    pub(super) activations: Vec<(Seat, CardNo, u8)>,
}

impl Duel {
    pub(super) fn begin_turn(&mut self, seat: Seat) {
        self.turn = self.turn.saturating_add(1);
        self.turn_player = seat;
        self.this_turn = ThisTurn::default();
        for card in self.table.all() {
            self.table[card].marks = Marks::default();
        }
        self.emit(Event::TurnBegan { seat, turn: self.turn });
        self.begin_phase(Phase::Draw);
    }

    pub(super) fn begin_phase(&mut self, phase: Phase) {
        self.phase = phase;
        self.emit(Event::PhaseBegan(phase));
        self.phase_occurs();
        let window = Step::Window(Window::Phase);
        match phase {
            Phase::Draw => {
                if self.turn > 1 || self.rules.first_player_draws {
                    self.draw(self.turn_player, 1);
                }
                self.then([window, Step::BeginPhase(Phase::Standby)]);
            }
            Phase::Standby => self.then([window, Step::BeginPhase(Phase::Main1)]),
            Phase::Main1 | Phase::Main2 => self.then([Step::Move]),
            Phase::Battle => self.then([Step::Window(Window::StartStep), Step::Move]),
            Phase::End => self.then([window, Step::HandLimit, Step::EndTurn]),
        }
    }

    pub(super) fn offer_move(&mut self) {
        self.check_victory();
        if self.outcome.is_some() {
            return;
        }
        if self.phase == Phase::Battle && self.this_turn.battle_is_cut_short {
            return self.then([Step::BeginPhase(Phase::Main2)]);
        }
        self.ask(self.turn_player, Ask::Move, self.free_moves(), Waiting::Move);
    }

    pub(super) fn free_moves(&self) -> Vec<Choice> {
        let mut choices = self.moves();
        let onward = [Phase::Battle, Phase::Main2, Phase::End].into_iter();
        choices.extend(onward.filter(|&phase| self.may_go_to(phase).is_ok()).map(Choice::GoTo));
        choices.extend(self.may_buy_card().is_ok().then_some(Choice::BuyCard));
        choices
    }

    pub(super) fn may_go_to(&self, phase: Phase) -> Allowed {
        match phase {
            Phase::Battle => {
                require(self.turn > 1, WhyNot::FirstTurn)?;
                require(self.phase != Phase::Main2, WhyNot::BattleIsOver)?;
                require(self.phase == Phase::Main1, WhyNot::NotNow)
            }
            Phase::Main2 => require(self.phase == Phase::Battle, WhyNot::NoBattleYet),
            Phase::End => Ok(()),
            Phase::Draw | Phase::Standby | Phase::Main1 => Err(WhyNot::NotNow),
        }
    }

    /// The opponent may act first (H13).
    pub(super) fn go_to(&mut self, phase: Phase) {
        self.window = Window::Leaving;
        let priority = Priority { seat: self.turn_player.opponent(), other_has_passed: true };
        let activations = self.this_turn.activations.len() as u32;
        self.then([Step::Priority(priority), Step::Leave { to: phase, activations }]);
    }

    pub(super) fn leave_phase(&mut self, to: Phase, activations: u32) {
        if self.this_turn.activations.len() as u32 != activations {
            self.then([Step::Move]);
        } else if self.phase == Phase::Battle {
            self.then([Step::Window(Window::EndStep), Step::BeginPhase(to)]);
        } else {
            self.then([Step::BeginPhase(to)]);
        }
    }

    pub(super) fn enforce_hand_limit(&mut self) {
        if self.wake_late_spirits() {
            return self.then([Step::Window(Window::AfterChain), Step::HandLimit]);
        }
        let hand = self.table.pile(self.turn_player, Pile::Hand).to_vec();
        if hand.len() > HAND_LIMIT {
            let goal = Goal::count(hand.len() - HAND_LIMIT);
            self.then([Step::Window(Window::AfterChain), Step::HandLimit]);
            let seat = self.turn_player;
            self.select(Selection::new(seat, Purpose::HandLimit, hand, goal, Sequel::Discard));
        }
    }

    pub(super) fn end_turn(&mut self) {
        let turn = self.turn;
        self.applied.retain(|applied| applied.last_turn > turn);
        self.imposed.retain(|imposed| imposed.last_turn > turn);
        let is_due = |&card: &_| self.table[card].borrowed.is_some_and(|(_, last)| last <= turn);
        let due: Vec<_> = self.table.field().filter(is_due).collect();
        for card in due {
            if let Some((lender, _)) = self.table[card].borrowed.take()
                && self.table[card].controller != lender
                && !self.hand_over(card, lender)
            {
                self.send(&[card], Pile::Graveyard, Cause::Effect);
            }
        }
        self.then([Step::BeginTurn(self.turn_player.opponent())]);
    }
}
