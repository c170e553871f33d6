//! The rules: state, prompts, choices and events. No maths, no I/O, no clock.
//!
//! ```text
//! let mut duel = Duel::new(&setup, seed);
//! while let Some(prompt) = duel.prompt() {
//!     let events = duel.choose(one_of(&prompt.choices))?;
//! }
//! ```
//!
//! The state is plain data. Work that waits is a stack of `Step`s in it, so a duel can stop at
//! any prompt, and undo, look-ahead and saving are a clone. Rule ids are those of `docs/rules.md`.

mod activation;
mod acts;
#[cfg(test)]
mod audit;
mod battle;
mod best_of_three;
mod board;
mod chain;
mod challenge;
mod costs;
mod derived;
mod event;
mod flow;
mod insight;
mod layout;
mod life;
mod matching;
mod materials;
mod movement;
mod narration;
mod piece;
mod position;
mod prompt;
mod prospects;
mod resolution;
mod seat;
mod selection;
mod setup;
mod sight;
mod spot;
mod summon;
mod summon_rules;
mod survey;
mod table;
mod terms;
mod trigger;
mod turn;
mod view;
mod why_not;
mod working;
mod zones;

use std::mem;
use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

pub(crate) use best_of_three::{Match, Siding, SwapFault};
pub(crate) use board::{Board, Decision, Matter, SharedCards};
pub(crate) use challenge::{AttackTarget, Attempt, Challenge, ChallengeKind, Terms};
pub(crate) use event::{Cause, Ending, Event, Events, LifeCause, Outcome, SummonKind};
pub(crate) use insight::{Earning, InsightCause};
pub(crate) use layout::{Layout, LayoutFault};
pub(crate) use narration::{Narrator, battle_sum};
pub(crate) use prompt::{Act, Ask, Attention, Choice, Pauses, Phase, Prompt, Purpose, Window};
pub(crate) use seat::{PerSeat, Seat};
pub(crate) use setup::{Setup, Start};
pub(crate) use sight::Sight;
pub(crate) use spot::{COLUMNS, Pile, Spot, Zone};
pub(crate) use survey::OnField;
pub(crate) use view::{Figures, LinkView, Placed, View, Viewer};
pub(crate) use why_not::WhyNot;

use crate::cards::{Card, CardNo, Catalogue, Format, Rules};
use battle::Attack;
use chain::ChainLink;
use derived::{Applied, Imposed, RulesInForce};
use flow::{Step, Waiting};
use piece::{Ix, Stamp};
use table::Table;
use trigger::{Occurrence, Triggered};
use turn::ThisTurn;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Duel {
    cards: Arc<Catalogue>,
    rules: Rules,
    format: Format,
    pauses: PerSeat<Pauses>,
    /// Whether the deck list has a card that responds from the hand.
    responds_from_hand: PerSeat<bool>,
    seed: u64,
    chances_taken: u64,
    reveals: u32,

    table: Table,
    life: PerSeat<u32>,
    /// Nothing in a duel without Insight.
    #[serde(default)]
    insight: Option<PerSeat<u32>>,
    /// Right answers in a row.
    #[serde(default)]
    runs: PerSeat<u8>,
    /// The attacks whose question each seat has answered right.
    #[serde(default)]
    attacks_earned: PerSeat<u16>,
    failed_to_draw: PerSeat<bool>,
    outcome: Option<Outcome>,
    turn: u16,
    turn_player: Seat,
    phase: Phase,
    this_turn: ThisTurn,
    attack: Option<Attack>,

    applied: Vec<Applied>,
    imposed: Vec<Imposed>,
    in_force: PerSeat<RulesInForce>,
    /// The cards that have a Trigger effect, and those with a way to win, wherever they are.
    listeners: Vec<Ix>,
    contenders: Vec<Ix>,
    /// The cards with a fast effect that each seat may come to control.
    responders: PerSeat<Vec<Ix>>,

    window: Window,
    chain: Vec<ChainLink>,
    /// Spells and Traps that leave when the chain has resolved (H5).
    spent: Vec<Stamp>,
    /// What happened since the last window, and what the open window can answer (H9).
    fresh: Vec<Occurrence>,
    occasions: Vec<Occurrence>,
    triggered: Vec<Triggered>,

    steps: Vec<Step>,
    prompt: Option<Prompt>,
    waiting: Option<Waiting>,
    /// The decision that `Choice::Cancel` goes back to.
    origin: Option<(Prompt, Waiting)>,
    events: Events,
}

impl Duel {
    fn empty(cards: Arc<Catalogue>, rules: Rules, format: Format, seed: u64) -> Self {
        Self {
            cards,
            rules,
            format,
            pauses: PerSeat::default(),
            responds_from_hand: PerSeat::default(),
            seed,
            chances_taken: 0,
            reveals: 0,
            table: Table::default(),
            life: PerSeat([format.life; 2]),
            insight: None,
            runs: PerSeat::default(),
            attacks_earned: PerSeat::default(),
            failed_to_draw: PerSeat::default(),
            outcome: None,
            turn: 0,
            turn_player: Seat::A,
            phase: Phase::Draw,
            this_turn: ThisTurn::default(),
            attack: None,
            applied: Vec::new(),
            imposed: Vec::new(),
            in_force: PerSeat::default(),
            listeners: Vec::new(),
            contenders: Vec::new(),
            responders: PerSeat::default(),
            window: Window::Phase,
            chain: Vec::new(),
            spent: Vec::new(),
            fresh: Vec::new(),
            occasions: Vec::new(),
            triggered: Vec::new(),
            steps: Vec::new(),
            prompt: None,
            waiting: None,
            origin: None,
            events: Events::default(),
        }
    }

    /// What every `CardNo` of this duel refers to.
    pub(crate) fn cards(&self) -> &Arc<Catalogue> {
        &self.cards
    }

    /// There is one until the duel is over.
    pub(crate) fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref()
    }

    pub(crate) fn turn(&self) -> u16 {
        self.turn
    }

    pub(crate) fn life(&self, seat: Seat) -> u32 {
        self.life[seat]
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Grows with every draw, reveal, shuffle, die and question. Undo must not lower it (M6).
    pub(crate) fn reveals(&self) -> u32 {
        self.reveals
    }

    /// An illegal choice changes nothing, and says why.
    pub(crate) fn choose(&mut self, choice: Choice) -> Result<Events, WhyNot> {
        self.allows(choice)?;
        self.resume(choice);
        self.run();
        Ok(self.take_events())
    }

    /// The events that nobody has taken yet: after `new`, those of the opening.
    pub(crate) fn take_events(&mut self) -> Events {
        mem::take(&mut self.events)
    }

    fn card(&self, card: Ix) -> &Card {
        &self.cards[self.table[card].no]
    }

    /// A card that lies nowhere yet.
    fn create(&mut self, no: CardNo, owner: Seat) -> Ix {
        let printed = &self.cards[no];
        let card = self.table.create(no, printed, owner);
        if printed.effects().iter().any(|effect| effect.trigger().is_some()) {
            self.listeners.push(card);
        }
        if printed.wins.is_some() {
            self.contenders.push(card);
        }
        self.enlist_responder(card);
        card
    }

    fn emit(&mut self, event: Event) {
        self.events.push(event, None);
    }

    /// Each use of chance has a stream of its own, so that the state holds two numbers only.
    fn rng(&mut self) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(self.chances_taken);
        self.chances_taken += 1;
        self.reveals += 1;
        rng
    }
}
