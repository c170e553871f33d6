//! ATK, DEF and restrictions, derived from the printed cards and the effects in force, by layer
//! and then by age. Nothing is added and later subtracted.

use std::mem;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::matching::Reader;
use super::piece::{BondKind, Ix, Place};
use super::{Duel, PerSeat, Pile, Seat};
use crate::cards::{
    Ability, Card, CardNo, Continuous, Duration, Face, Kind, Lasting, Modifier, Player, Rule,
    Scope, Site,
};

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Stats {
    pub(super) atk: u32,
    pub(super) def: u32,
    pub(super) level: Option<u8>,
    qualities: u16,
}

/// A modifier that an effect has left on a monster.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Applied {
    pub(super) card: Ix,
    pub(super) modifier: Modifier,
    /// The card whose effect it is, if it came by a chain.
    #[serde(default)]
    by: Option<CardNo>,
    since: u32,
    pub(super) last_turn: u16,
}

/// A rule that an effect has left on a player.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Imposed {
    pub(super) seat: Seat,
    pub(super) rule: Rule,
    pub(super) last_turn: u16,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct RulesInForce(u16);

/// Monsters silence Traps before Traps silence Spells, whichever came first (H8).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Negation,
    RulesOfMonsters,
    RulesOfTraps,
    RulesOfSpells,
    Level,
    Replace,
    Add,
    Multiply,
    Qualities,
}

enum Influence<'a> {
    Applied(&'a Applied),
    Modifier(Ix, &'a Continuous, &'a Scope, &'a Modifier),
    Rule(Ix, &'a Continuous, Player, Rule),
}

impl Stats {
    pub(super) fn printed(card: &Card) -> Self {
        card.monster().map_or_else(Self::default, |monster| Self {
            atk: monster.atk,
            def: monster.def.unwrap_or_default(),
            level: monster.class.level(),
            qualities: 0,
        })
    }

    /// For the modifiers that carry no number.
    pub(super) fn has(&self, quality: &Modifier) -> bool {
        self.qualities & bit_of(quality) != 0
    }
}

fn bit_of(quality: &Modifier) -> u16 {
    match quality {
        Modifier::Negated => 1,
        Modifier::CannotAttack => 1 << 1,
        Modifier::CannotChangePosition => 1 << 2,
        Modifier::AttacksTwice => 1 << 3,
        Modifier::AttacksDirectly => 1 << 4,
        Modifier::Pierces => 1 << 5,
        Modifier::SurvivesBattle => 1 << 6,
        Modifier::SurvivesEffects => 1 << 7,
        Modifier::CannotBeTargeted => 1 << 8,
        Modifier::Hinted => 1 << 9,
        Modifier::MaySwapQuestion => 1 << 10,
        Modifier::HarderQuestion => 1 << 11,
        _ => 0,
    }
}

fn layer_of(modifier: &Modifier) -> Layer {
    match modifier {
        Modifier::Negated => Layer::Negation,
        Modifier::Level(_) => Layer::Level,
        Modifier::SetAtk(_) | Modifier::AtkIs(_) | Modifier::SwapAtkAndDef => Layer::Replace,
        Modifier::Atk(_) | Modifier::Def(_) | Modifier::GainAtk(_) => Layer::Add,
        Modifier::HalveAtk | Modifier::DoubleAtk => Layer::Multiply,
        _ => Layer::Qualities,
    }
}

impl Duel {
    pub(super) fn is_under(&self, seat: Seat, rule: Rule) -> bool {
        self.in_force[seat].0 & (1 << rule as u16) != 0
    }

    pub(super) fn last_turn_of(&self, duration: Duration) -> u16 {
        match duration {
            Duration::ThisTurn => self.turn,
            Duration::UntilEndOfNextTurn => self.turn.saturating_add(1),
            Duration::Lasting => u16::MAX,
        }
    }

    pub(super) fn apply(&mut self, card: Ix, modifier: Modifier, duration: Duration) {
        let (since, last_turn) = (self.table.tick(), self.last_turn_of(duration));
        let by = self.chain.last().map(|link| link.no);
        self.applied.push(Applied { card, modifier, by, since, last_turn });
    }

    /// The card from which a monster has this quality, if it has it.
    pub(super) fn giver_of(&self, card: Ix, quality: &Modifier) -> Option<CardNo> {
        if !self.table[card].stats.has(quality) {
            return None;
        }
        let gives = |source: Ix, effect: &Continuous| {
            matches!(&effect.does, Lasting::Modify(scope, modifiers)
                if modifiers.contains(quality) && self.covers(scope, card, self.reader(source)))
                && self.is_in_force(source, effect)
        };
        let source = (self.table.field())
            .find(|&source| self.card(source).continuous.iter().any(|own| gives(source, own)));
        let applied = self.applied.iter().find(|own| own.card == card && own.modifier == *quality);
        applied.and_then(|own| own.by).or(Some(self.table[source.unwrap_or(card)].no))
    }

    /// Which of a card's effects could work where it lies now.
    pub(super) fn site_of(&self, card: Ix) -> Option<Site> {
        let piece = &self.table[card];
        match piece.place {
            Place::Pile(Pile::Hand) => Some(Site::Hand),
            Place::Pile(Pile::Graveyard) => Some(Site::Graveyard),
            Place::Zone(_) if piece.face == Face::Down => None,
            Place::Zone(zone) if zone.holds_monsters() || self.card(card).monster().is_none() => {
                Some(Site::Field)
            }
            Place::Zone(_) => match piece.bond.map(|bond| bond.kind) {
                None => Some(Site::PendulumZone),
                Some(BondKind::Absorbed) => None,
                Some(BondKind::Equip | BondKind::Revival) => Some(Site::Equipped),
            },
            _ => None,
        }
    }

    /// A Gemini that still counts as a Normal Monster (C9).
    pub(super) fn is_locked(&self, card: Ix) -> bool {
        !self.table[card].unlocked
            && self.card(card).monster().is_some_and(|monster| monster.has(&Ability::Gemini))
    }

    /// Whether the effects of a card on the field do nothing.
    pub(super) fn is_negated(&self, card: Ix) -> bool {
        let piece = &self.table[card];
        match self.card(card).kind {
            _ if piece.zone().is_none() => false,
            _ if piece.is_in_monster_zone() => piece.stats.has(&Modifier::Negated),
            Kind::Trap(_) => self.is_under(piece.controller, Rule::TrapsSilenced),
            Kind::Spell(_) | Kind::Monster(_) => {
                self.is_under(piece.controller, Rule::SpellsNegated)
            }
        }
    }

    pub(super) fn is_in_force(&self, source: Ix, effect: &Continuous) -> bool {
        // A Union's bonus for its host needs no `from`.
        let is_at_site =
            |site| site == effect.from || (site == Site::Equipped && effect.is_for_host());
        !self.table[source].pending
            && self.site_of(source).is_some_and(is_at_site)
            && !self.is_locked(source)
            && !self.is_negated(source)
            && self.all_hold(&effect.conditions, self.reader(source))
    }

    pub(super) fn derive(&mut self) {
        let (cards, applied) = (Arc::clone(&self.cards), mem::take(&mut self.applied));
        let mut influences: Vec<_> = (applied.iter())
            .map(|applied| {
                (layer_of(&applied.modifier), applied.since, Influence::Applied(applied))
            })
            .collect();
        self.table.for_each_on_field(|source, piece| {
            let card = &cards[piece.no];
            piece.stats = Stats::printed(card);
            if piece.face == Face::Up {
                list_influences(source, piece.since, card, &mut influences);
            }
        });
        self.in_force = PerSeat::default();
        for imposed in &self.imposed {
            self.in_force[imposed.seat].0 |= 1 << imposed.rule as u16;
        }
        influences.sort_by_key(|&(layer, since, _)| (layer, since));
        for (_, _, influence) in influences {
            self.exert(&influence);
        }
        self.applied = applied;
        self.table.is_stale = false;
    }

    fn exert(&mut self, influence: &Influence) {
        match *influence {
            Influence::Applied(applied) => {
                self.modify(applied.card, &applied.modifier, self.reader(applied.card));
            }
            Influence::Modifier(source, effect, scope, modifier) => {
                if !self.is_in_force(source, effect) {
                    return;
                }
                let reader = self.reader(source);
                let mut next = 0;
                while let Some(card) = self.table.nth_on_field(next) {
                    if self.table[card].is_face_up_monster() && self.covers(scope, card, reader) {
                        self.modify(card, modifier, reader);
                    }
                    next += 1;
                }
            }
            Influence::Rule(source, effect, player, rule) => {
                if self.is_in_force(source, effect) {
                    for seat in self.table[source].controller.meaning(player) {
                        self.in_force[seat].0 |= 1 << rule as u16;
                    }
                }
            }
        }
    }

    fn modify(&mut self, card: Ix, modifier: &Modifier, reader: Reader) {
        let points = match modifier {
            Modifier::GainAtk(amount) => self.count(amount, reader),
            Modifier::AtkIs(formula) => self.evaluate(formula, reader),
            _ => 0,
        };
        let stats = &mut self.table[card].stats;
        match *modifier {
            Modifier::Level(change) => {
                stats.level = stats.level.map(|level| level.saturating_add_signed(change).max(1));
            }
            Modifier::SetAtk(atk) => stats.atk = atk,
            Modifier::SwapAtkAndDef => mem::swap(&mut stats.atk, &mut stats.def),
            Modifier::Atk(change) => stats.atk = stats.atk.saturating_add_signed(change),
            Modifier::Def(change) => stats.def = stats.def.saturating_add_signed(change),
            Modifier::GainAtk(_) => stats.atk = stats.atk.saturating_add(points),
            Modifier::AtkIs(_) => stats.atk = points,
            Modifier::HalveAtk => stats.atk = stats.atk.div_ceil(2),
            Modifier::DoubleAtk => stats.atk = stats.atk.saturating_mul(2),
            _ => stats.qualities |= bit_of(modifier),
        }
    }
}

fn list_influences<'a>(
    source: Ix,
    since: u32,
    card: &'a Card,
    influences: &mut Vec<(Layer, u32, Influence<'a>)>,
) {
    for effect in &card.continuous {
        match &effect.does {
            Lasting::Modify(scope, modifiers) => {
                influences.extend(modifiers.iter().map(|modifier| {
                    (
                        layer_of(modifier),
                        since,
                        Influence::Modifier(source, effect, scope, modifier),
                    )
                }))
            }
            Lasting::Impose(player, rule) => {
                let layer = match card.kind {
                    Kind::Monster(_) if effect.from == Site::Field => Layer::RulesOfMonsters,
                    Kind::Trap(_) => Layer::RulesOfTraps,
                    _ => Layer::RulesOfSpells,
                };
                influences.push((layer, since, Influence::Rule(source, effect, *player, *rule)));
            }
            _ => {}
        }
    }
}
