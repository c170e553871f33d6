//! The loop: performs steps until somebody must decide, and goes on with their choice.

use serde::{Deserialize, Serialize};

use super::piece::Ix;
use super::selection::Selection;
use super::summon::Arrival;
use super::why_not::{Allowed, require};
use super::{
    Ask, Attempt, Challenge, Choice, Duel, Phase, Prompt, Seat, Spot, SummonKind, WhyNot, Window,
};
use crate::cards::{Action, CardNo};

/// Work that waits. The last one pushed is done first.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Step {
    BeginTurn(Seat),
    BeginPhase(Phase),
    /// The turn player's free move.
    Move,
    /// Leaves for this phase, unless the opponent has activated something since.
    Leave {
        to: Phase,
        activations: u32,
    },
    HandLimit,
    EndTurn,
    Window(Window),
    /// Puts the waiting Trigger effects on the chain.
    Triggers,
    Priority(Priority),
    ResolveLink,
    Perform(Box<Action>),
    FinishLink,
    Arrive(Arrival),
    /// The summon that could be negated stands.
    Succeed(SummonKind),
    AfterDeclaration,
    CalculateDamage,
    EndAttack,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Priority {
    pub(super) seat: Seat,
    pub(super) other_has_passed: bool,
}

/// What the answer to the prompt is needed for.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Waiting {
    WhoStarts,
    Move,
    Response(Priority),
    Trigger,
    Selection(Box<Selection>),
    Arrival(Arrival),
    AttackTarget(Ix),
    Challenge(Challenge),
    /// A card's own question, with what follows from each answer.
    Question {
        card: CardNo,
        right: Vec<Action>,
        wrong: Vec<Action>,
    },
}

impl Duel {
    pub(super) fn run(&mut self) {
        loop {
            if self.table.is_stale {
                self.derive();
            }
            let goes_on = self.prompt.is_none() && self.outcome.is_none();
            let Some(step) = self.steps.pop_if(|_| goes_on) else { return };
            self.perform(step);
        }
    }

    /// Schedules steps in the order in which they are to happen.
    pub(super) fn then<const N: usize>(&mut self, steps: [Step; N]) {
        self.steps.extend(steps.into_iter().rev());
    }

    fn perform(&mut self, step: Step) {
        match step {
            Step::BeginTurn(seat) => self.begin_turn(seat),
            Step::BeginPhase(phase) => self.begin_phase(phase),
            Step::Move => self.offer_move(),
            Step::Leave { to, activations } => self.leave_phase(to, activations),
            Step::HandLimit => self.enforce_hand_limit(),
            Step::EndTurn => self.end_turn(),
            Step::Window(window) => self.open_window(window),
            Step::Triggers => self.offer_triggers(),
            Step::Priority(priority) => self.offer_response(priority),
            Step::ResolveLink => self.resolve_link(),
            Step::Perform(action) => self.perform_action(*action),
            Step::FinishLink => self.finish_link(),
            Step::Arrive(arrival) => self.arrive(arrival),
            Step::Succeed(kind) => self.let_summons_succeed(kind),
            Step::AfterDeclaration => self.after_declaration(),
            Step::CalculateDamage => self.calculate_damage(),
            Step::EndAttack => self.attack = None,
        }
    }

    pub(super) fn ask(&mut self, seat: Seat, ask: Ask, choices: Vec<Choice>, waiting: Waiting) {
        self.prompt = Some(Prompt { seat, ask, choices, can_cancel: self.origin.is_some() });
        self.waiting = Some(waiting);
    }

    /// From here on the move cannot be cancelled. Says which decision it came from.
    pub(super) fn commit(&mut self) -> Option<Waiting> {
        let (_, waiting) = self.origin.take()?;
        if matches!(waiting, Waiting::Move) {
            self.steps.push(Step::Move);
        }
        Some(waiting)
    }

    /// The one check of a choice: its answer to the prompt, and if it is none, the reason.
    pub(crate) fn allows(&self, choice: Choice) -> Allowed {
        let prompt = self.prompt.as_ref().ok_or(WhyNot::DuelIsOver)?;
        if prompt.choices.contains(&choice) {
            return Ok(());
        }
        let reason = match (choice, &prompt.ask) {
            (Choice::Cancel, _) => return require(prompt.can_cancel, WhyNot::Committed),
            (Choice::Act(spot, act), _) => self.why_not_act(prompt.seat, spot, act),
            (Choice::GoTo(phase), Ask::Move) => self.may_go_to(phase),
            (Choice::BuyCard, Ask::Move) => self.may_buy_card(),
            (Choice::Direct, Ask::AttackTarget(_) | Ask::Replay(_)) => {
                Err(WhyNot::MonstersInTheWay)
            }
            (Choice::Pick(_), Ask::Pick { .. } | Ask::AttackTarget(_) | Ask::Replay(_)) => {
                Err(WhyNot::NotPickable)
            }
            (Choice::Pick(_), Ask::Zone(_)) => Err(WhyNot::NoMonsterZone),
            _ => Ok(()),
        };
        reason.and(Err(WhyNot::NotNow))
    }

    pub(super) fn resume(&mut self, choice: Choice) {
        let (Some(prompt), Some(waiting)) = (self.prompt.take(), self.waiting.take()) else {
            return;
        };
        let seat = prompt.seat;
        match (choice, waiting) {
            (Choice::Cancel, _) => (self.prompt, self.waiting) = self.origin.take().unzip(),
            (Choice::Act(spot, act), waiting) => {
                self.origin = Some((prompt, waiting));
                if let Some(card) = self.table.at(spot) {
                    self.begin_act(seat, card, act);
                }
            }
            (Choice::GoFirst, _) => self.open(seat),
            (Choice::GoSecond, _) => self.open(seat.opponent()),
            (Choice::GoTo(phase), _) => self.go_to(phase),
            (Choice::BuyCard, _) => self.buy_card(seat),
            (Choice::Answer(attempt), Waiting::Challenge(challenge)) => {
                self.settle_challenge(challenge, attempt);
            }
            (Choice::Answer(attempt), Waiting::Question { card, right, wrong }) => {
                self.settle_question(seat, card, attempt);
                self.schedule(if attempt == Attempt::Passed { &right } else { &wrong });
            }
            (_, Waiting::Response(priority)) => self.pass(priority),
            (_, Waiting::Trigger) => self.decline_triggers(seat),
            (_, Waiting::Selection(selection)) => self.continue_selection(selection, choice),
            (_, Waiting::AttackTarget(attacker)) => self.aim(attacker, choice),
            (Choice::Position(position), Waiting::Arrival(arrival)) => {
                self.arrive(Arrival { position: Some(position), ..arrival });
            }
            (Choice::Pick(Spot::Zone(zone)), Waiting::Arrival(arrival)) => {
                self.arrive(Arrival { zone: Some(zone), ..arrival });
            }
            (_, waiting) => (self.prompt, self.waiting) = (Some(prompt), Some(waiting)),
        }
    }
}
