//! One step of a script: a move, with all that the duel asks until the next free move.

use serde::Deserialize;

use crate::cards::{CardId, Catalogue, Position};
use crate::duel::{Act, Ask, Attempt, Choice, Duel, Phase, Prompt, Seat, Spot, SummonKind, View};
use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    #[serde(default = "learner")]
    by: Seat,
    /// An attribute of the message `first-duel`. Without one, the move is described.
    #[serde(default)]
    says: Option<String>,
    does: Move,
    /// Targets, Tributes and materials, in any order.
    #[serde(default)]
    picks: Vec<CardId>,
    /// How the opponent does at the question.
    #[serde(default = "passed")]
    answer: Attempt,
}

#[derive(Debug, Clone, Deserialize)]
enum Move {
    Use(CardId, Act),
    GoTo(Phase),
}

fn learner() -> Seat {
    Seat::A
}

fn passed() -> Attempt {
    Attempt::Passed
}

impl Step {
    /// The choices that begin this step now.
    pub(super) fn openings(&self, duel: &Duel) -> Vec<Choice> {
        let Some(prompt) = duel.prompt().filter(|prompt| prompt.seat == self.by) else {
            return Vec::new();
        };
        let view = duel.view(self.by);
        offered(prompt, |choice| match (&self.does, choice) {
            (Move::Use(id, wanted), Choice::Act(spot, act)) => {
                act == *wanted && id_at(duel, &view, spot) == Some(id)
            }
            (Move::GoTo(wanted), Choice::GoTo(phase)) => phase == *wanted,
            _ => false,
        })
    }

    /// The choices that carry this step on, once it is begun.
    pub(super) fn sequels(&self, duel: &Duel) -> Vec<Choice> {
        let Some(prompt) = duel.prompt().filter(|prompt| prompt.seat == self.by) else {
            return Vec::new();
        };
        match prompt.ask {
            Ask::Pick { .. } | Ask::AttackTarget(_) | Ask::Replay(_) => self.picks(duel, prompt),
            Ask::Position(_) => vec![Choice::Position(Position::Attack)],
            Ask::Challenge(_) => vec![Choice::Answer(self.answer)],
            Ask::Zone(_) | Ask::Trigger => offered(prompt, |choice| choice != Choice::Pass),
            _ => Vec::new(),
        }
    }

    fn picks(&self, duel: &Duel, prompt: &Prompt) -> Vec<Choice> {
        // A card that the other side has Set can be named too.
        let views = Seat::BOTH.map(|seat| duel.view(seat));
        let is_named = |spot| {
            views
                .iter()
                .filter_map(|view| id_at(duel, view, spot))
                .any(|id| self.picks.contains(id))
        };
        let named = offered(prompt, |choice| matches!(choice, Choice::Pick(at) if is_named(at)));
        if named.is_empty() {
            return offered(prompt, |choice| matches!(choice, Choice::Done | Choice::Direct));
        }
        named
    }

    pub(super) fn advice(&self, cards: &Catalogue, language: Language) -> String {
        let picks: Vec<_> = self.picks.iter().map(|id| cards.name(id, language)).collect();
        let picks = picks.join(" + ");
        let card = match &self.does {
            Move::Use(id, _) => cards.name(id, language),
            Move::GoTo(_) => "",
        };
        if let Some(says) = &self.says {
            return tr!(language, &format!("first-duel.{says}"), card = card, target = picks);
        }
        let act = match self.does {
            Move::GoTo(phase) => return tr!(language, "step-go-to", phase = phase.words(language)),
            Move::Use(_, act) => act_name(act, language),
        };
        match self.picks.len() {
            0 => tr!(language, "step-use", act = act, card = card),
            _ => tr!(language, "step-use-and-pick", act = act, card = card, picks = picks),
        }
    }
}

fn act_name(act: Act, language: Language) -> String {
    match act {
        Act::Attack => tr!(language, "step-attack"),
        Act::Activate(_) => tr!(language, "step-activate"),
        Act::ChangePosition => tr!(language, "step-turn"),
        Act::Set => tr!(language, "act-set"),
        Act::SummonWithoutTribute => tr!(language, "act-summon-without-tribute"),
        Act::GeminiSummon => SummonKind::Gemini.words(language),
        Act::FlipSummon => SummonKind::Flip.words(language),
        Act::PendulumSummon => SummonKind::Pendulum.words(language),
        Act::NormalSummon | Act::SpecialSummon => tr!(language, "step-summon"),
    }
}

fn offered(prompt: &Prompt, fits: impl Fn(Choice) -> bool) -> Vec<Choice> {
    prompt.choices.iter().copied().filter(|&choice| fits(choice)).collect()
}

fn id_at<'a>(duel: &'a Duel, view: &View, spot: Spot) -> Option<&'a CardId> {
    view.card_at(spot).map(|card| &duel.cards()[card].id)
}
