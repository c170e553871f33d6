//! A position in the middle of a duel, for scenarios, puzzles and the guided first duel.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::flow::Step;
use super::piece::{Bond, BondKind, Ix, Marks, Place};
use super::{Cause, Duel, Pauses, PerSeat, Phase, Pile, Seat, Zone};
use crate::cards::{CardId, CardNo, Catalogue, Face, Format, FormatName, Position, RuleSet};
use crate::locale::{Language, Worded, tr};

const MAX_CARDS: usize = 200;

/// It is `A`'s turn, and nothing has happened in it yet.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Layout {
    pub(crate) rules: RuleSet,
    pub(crate) turn: u16,
    /// The phase that begins.
    pub(crate) phase: Phase,
    pub(crate) a: SideLayout,
    pub(crate) b: SideLayout,
    /// As in `Format`.
    pub(crate) earned_wins: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SideLayout {
    pub(crate) life: Option<u32>,
    pub(crate) hand: Vec<CardId>,
    pub(crate) field: Vec<Laid>,
    /// Top card first. If it is not given, ten nameless monsters.
    pub(crate) deck: Option<Vec<CardId>>,
    pub(crate) extra: Vec<CardId>,
    pub(crate) graveyard: Vec<CardId>,
    pub(crate) banished: Vec<CardId>,
    /// Right answers in a row.
    pub(crate) run: u8,
    /// The duel has Insight if either side gives it.
    pub(crate) insight: Option<u32>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Laid {
    Attack(CardId),
    Defence(CardId),
    /// A face-down monster, Spell or Trap.
    Set(CardId),
    /// A face-up Spell or Trap, or a scale.
    Up(CardId),
    /// Equipped to the monster listed last before it.
    Equipped(CardId),
    /// Under the card listed last before it.
    Material(CardId),
    /// On the card listed last before it.
    Counters(u8),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum LayoutFault {
    UnknownCard(CardId),
    NoPlace(CardId),
    TooManyCards,
}

impl Default for Layout {
    fn default() -> Self {
        let (a, b) = Default::default();
        Self { rules: RuleSet::School, turn: 3, phase: Phase::Main1, a, b, earned_wins: false }
    }
}

impl Laid {
    fn card(&self) -> Option<&CardId> {
        match self {
            Self::Attack(id)
            | Self::Defence(id)
            | Self::Set(id)
            | Self::Up(id)
            | Self::Equipped(id)
            | Self::Material(id) => Some(id),
            Self::Counters(_) => None,
        }
    }
}

impl SideLayout {
    fn piles(&self) -> [(Pile, &[CardId]); 5] {
        [
            (Pile::Hand, &self.hand),
            (Pile::Deck, self.deck.as_deref().unwrap_or_default()),
            (Pile::ExtraDeck, &self.extra),
            (Pile::Graveyard, &self.graveyard),
            (Pile::Banished, &self.banished),
        ]
    }

    fn cards(&self) -> impl Iterator<Item = &CardId> {
        let piled = self.piles().into_iter().flat_map(|(_, cards)| cards);
        piled.chain(self.field.iter().filter_map(Laid::card))
    }
}

impl Duel {
    pub(crate) fn arranged(
        layout: &Layout,
        catalogue: &Catalogue,
        pauses: PerSeat<Pauses>,
        seed: u64,
    ) -> Result<Self, LayoutFault> {
        let ids = || layout.a.cards().chain(layout.b.cards());
        if ids().count() > MAX_CARDS {
            return Err(LayoutFault::TooManyCards);
        }
        let (cards, format) = (Arc::new(catalogue.subset(ids())), FormatName::Standard.format());
        let format = Format { earned_wins: layout.earned_wins, ..format };
        let mut duel = Self::empty(cards, layout.rules.rules(), format, seed);
        (duel.pauses, duel.turn) = (pauses, layout.turn);
        duel.arrange(Seat::A, &layout.a)?;
        duel.arrange(Seat::B, &layout.b)?;
        for card in duel.table.all() {
            duel.table[card].marks = Marks::default();
        }
        duel.take_events();
        duel.then([Step::BeginPhase(layout.phase)]);
        duel.run();
        Ok(duel)
    }

    fn create_named(&mut self, id: &CardId, seat: Seat) -> Result<Ix, LayoutFault> {
        let no = self.cards.number(id).ok_or_else(|| LayoutFault::UnknownCard(id.clone()))?;
        Ok(self.create(no, seat))
    }

    fn arrange(&mut self, seat: Seat, side: &SideLayout) -> Result<(), LayoutFault> {
        self.life[seat] = side.life.unwrap_or(self.format.life);
        self.runs[seat] = side.run;
        if let Some(held) = side.insight {
            self.insight.get_or_insert_default()[seat] = held;
        }
        for (pile, ids) in side.piles() {
            let face = if matches!(pile, Pile::Graveyard | Pile::Banished) {
                Face::Up
            } else {
                Face::Down
            };
            for id in ids {
                let card = self.create_named(id, seat)?;
                // A Pendulum Monster of the Deck lies in the Extra Deck only face-up.
                let is_guest = pile == Pile::ExtraDeck && !self.card(card).is_extra_deck_monster();
                self.table.put(
                    card,
                    Place::Pile(pile),
                    seat,
                    if is_guest { Face::Up } else { face },
                );
            }
        }
        self.table.pile_mut(seat, Pile::Deck).reverse();
        for _ in 0..if side.deck.is_none() { 10 } else { 0 } {
            let card = self.create(CardNo::UNKNOWN, seat);
            self.table.put(card, Place::Pile(Pile::Deck), seat, Face::Down);
        }
        let mut last = None;
        for laid in &side.field {
            match (laid, laid.card()) {
                (Laid::Counters(count), _) => {
                    last.into_iter().for_each(|card| self.change_counters(card, (*count).into()));
                }
                (_, Some(id)) => {
                    let card = self.create_named(id, seat)?;
                    self.lay_out(card, laid, last)
                        .ok_or_else(|| LayoutFault::NoPlace(id.clone()))?;
                    if !matches!(laid, Laid::Equipped(_) | Laid::Material(_)) {
                        last = Some(card);
                    }
                }
                (_, None) => {}
            }
        }
        Ok(())
    }

    fn lay_out(&mut self, card: Ix, laid: &Laid, last: Option<Ix>) -> Option<()> {
        let (seat, printed) = (self.table[card].owner, self.card(card));
        let is_monster = printed.monster().is_some();
        let is_link = printed.monster().is_some_and(|monster| monster.is_link());
        let host = last.filter(|&host| self.table[host].is_face_up_monster());
        let extra_zone = self.free_extra_zones(seat, &[]).next().filter(|_| is_link);
        let place = match laid {
            Laid::Material(_) => Place::Under(host?),
            Laid::Equipped(_) => Place::Zone(host.and(self.free_spell_zone(seat))?),
            Laid::Defence(_) | Laid::Set(_) if is_link => return None,
            Laid::Attack(_) | Laid::Defence(_) | Laid::Set(_) if is_monster => {
                Place::Zone(extra_zone.or(self.best_main_zone(seat))?)
            }
            Laid::Up(_) if printed.monster().is_some_and(|monster| monster.scale.is_none()) => {
                return None;
            }
            Laid::Set(_) | Laid::Up(_) => {
                let is_free = |&zone: &Zone| self.table.in_zone(zone).is_none();
                Place::Zone(self.zone_as_spell(card, seat).filter(is_free)?)
            }
            _ => return None,
        };
        let face = if matches!(laid, Laid::Set(_)) { Face::Down } else { Face::Up };
        self.relocate(card, place, seat, face, Cause::Effect);
        let piece = &mut self.table[card];
        piece.properly_summoned = piece.is_in_monster_zone();
        match laid {
            Laid::Defence(_) | Laid::Set(_) => piece.position = Position::Defence,
            Laid::Equipped(_) => piece.bond = Some(Bond { host: host?, kind: BondKind::Equip }),
            _ => {}
        }
        Some(())
    }
}

impl Worded for LayoutFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::UnknownCard(id) => tr!(language, "card-unknown", id = id.as_str()),
            Self::NoPlace(id) => tr!(language, "layout-no-place", id = id.as_str()),
            Self::TooManyCards => tr!(language, "layout-too-many", limit = MAX_CARDS),
        }
    }
}
