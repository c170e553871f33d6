//! The duel as one seat, or the room, may see it (Z4).

use serde::{Deserialize, Serialize};

use super::piece::{Ix, Place};
use super::{Choice, Duel, Outcome, PerSeat, Phase, Pile, Seat, Spot, Zone};
use crate::cards::{CardNo, Face, InsightAmounts, Position, Rules, Working};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Viewer {
    Seat(Seat),
    /// Sees no hand and no face-down card.
    Public,
    /// Projector mode: sees both hands, and the face-down cards of at most one seat.
    OpenHands(Option<Seat>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct View {
    pub(crate) rules: Rules,
    pub(crate) starting_life: u32,
    /// Nothing in a duel without Insight.
    #[serde(default)]
    pub(crate) insight: Option<InsightAmounts>,
    /// 0 before the first turn.
    pub(crate) turn: u16,
    pub(crate) turn_player: Seat,
    pub(crate) phase: Phase,
    pub(crate) players: PerSeat<PlayerView>,
    pub(crate) field: Vec<Placed>,
    /// First link first.
    pub(crate) chain: Vec<LinkView>,
    /// The attacker, and its target unless the attack is direct.
    pub(crate) attack: Option<(Zone, Option<Zone>)>,
    /// The cards that an effect lets the viewer pick from their Deck.
    pub(crate) deck_offer: Vec<(Spot, CardNo)>,
    pub(crate) outcome: Option<Outcome>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayerView {
    pub(crate) life: u32,
    #[serde(default)]
    pub(crate) insight: u32,
    piles: [Vec<Option<CardNo>>; 5],
    /// Right answers in a row.
    #[serde(default)]
    pub(crate) run: u8,
}

/// A card on the field.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Placed {
    pub(crate) zone: Zone,
    pub(crate) controller: Seat,
    pub(crate) card: Option<CardNo>,
    pub(crate) face: Face,
    /// Only a monster has one.
    pub(crate) position: Option<Position>,
    /// Of a monster whose card is seen.
    pub(crate) figures: Option<Figures>,
    pub(crate) counters: u8,
    pub(crate) materials: Vec<(Spot, CardNo)>,
    /// The monster that it is equipped or tied to.
    pub(crate) host: Option<Zone>,
    pub(crate) negated: bool,
    pub(crate) has_attacked: bool,
    /// In this turn, whatever its position; none while a card forbids it to attack.
    pub(crate) attacks_left: u8,
    /// An effect on it ends with this turn.
    pub(crate) has_passing_effect: bool,
    /// It goes back to the other player at the end of this turn.
    pub(crate) is_borrowed: bool,
    /// The maths of its continuous effects, as it stands.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) workings: Vec<Working>,
}

/// As they are now, with all effects.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Figures {
    pub(crate) atk: u32,
    pub(crate) def: Option<u32>,
    pub(crate) level: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct LinkView {
    pub(crate) seat: Seat,
    pub(crate) card: CardNo,
    pub(crate) effect: u8,
    pub(crate) targets: Vec<Spot>,
    pub(crate) negated: bool,
}

impl From<Seat> for Viewer {
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}

impl Viewer {
    /// One who sees nothing that either of the two may not.
    pub(super) fn in_common_with(self, other: Self) -> Self {
        match (self, other) {
            _ if self == other => self,
            (Self::OpenHands(_), Self::OpenHands(_)) => Self::OpenHands(None),
            _ => Self::Public,
        }
    }

    pub(super) fn sits_at(self, seat: Seat) -> bool {
        self == Self::Seat(seat) || self == Self::OpenHands(Some(seat))
    }

    pub(super) fn sees_hand(self, seat: Seat) -> bool {
        self.sits_at(seat) || matches!(self, Self::OpenHands(_))
    }
}

impl PlayerView {
    /// In the order of `Spot::Pile`; a hidden card is `None`.
    pub(crate) fn pile(&self, pile: Pile) -> &[Option<CardNo>] {
        &self.piles[pile as usize]
    }

    /// For the screen, which plays events on a view.
    pub(crate) fn pile_mut(&mut self, pile: Pile) -> &mut Vec<Option<CardNo>> {
        &mut self.piles[pile as usize]
    }
}

impl View {
    pub(crate) fn at(&self, zone: Zone) -> Option<&Placed> {
        self.field.iter().find(|placed| placed.zone == zone)
    }

    /// The card at a spot, if there is one and it is seen.
    pub(crate) fn card_at(&self, spot: Spot) -> Option<CardNo> {
        let listed = |&(at, card): &(Spot, CardNo)| (at == spot).then_some(card);
        match spot {
            Spot::Zone(zone) => self.at(zone)?.card,
            Spot::Pile(_, Pile::Deck, _) => self.deck_offer.iter().find_map(listed),
            Spot::Pile(seat, pile, at) => *self.players[seat].pile(pile).get(usize::from(at))?,
            Spot::Material(_) => {
                self.field.iter().flat_map(|placed| &placed.materials).find_map(listed)
            }
        }
    }
}

impl Duel {
    pub(crate) fn view(&self, viewer: impl Into<Viewer>) -> View {
        let viewer = viewer.into();
        let player = |seat| PlayerView {
            life: self.life[seat],
            insight: self.insight(seat),
            run: self.run_of(seat),
            piles: Pile::ALL.map(|pile| {
                self.table.pile(seat, pile).iter().map(|&card| self.seen(card, viewer)).collect()
            }),
        };
        let chain = self.chain.iter().map(|link| LinkView {
            seat: link.seat,
            card: link.no,
            effect: link.effect,
            targets: (link.targets.iter())
                .filter_map(|&target| self.table.spot(self.table.find(target)?))
                .collect(),
            negated: link.negated,
        });
        View {
            rules: self.rules,
            starting_life: self.format.life,
            insight: self.insight.map(|_| self.format.insight),
            turn: self.turn,
            turn_player: self.turn_player,
            phase: self.phase,
            players: PerSeat::from_fn(player),
            field: self.table.field().filter_map(|card| self.placed(card, viewer)).collect(),
            chain: chain.collect(),
            attack: self.attack_zones(),
            deck_offer: self.deck_offer(viewer),
            outcome: self.outcome,
        }
    }

    pub(super) fn seen(&self, card: Ix, viewer: Viewer) -> Option<CardNo> {
        let piece = &self.table[card];
        let is_seen = match piece.place {
            Place::Pile(Pile::Deck) => false,
            Place::Pile(Pile::Hand) => viewer.sees_hand(piece.owner),
            _ => piece.face == Face::Up || viewer.sits_at(piece.controller),
        };
        is_seen.then_some(piece.no)
    }

    fn placed(&self, card: Ix, viewer: Viewer) -> Option<Placed> {
        let piece = &self.table[card];
        let seen = self.seen(card, viewer);
        let monster = self.card(card).monster().filter(|_| piece.is_in_monster_zone());
        let figures = monster.filter(|_| seen.is_some()).map(|monster| Figures {
            atk: piece.stats.atk,
            def: monster.def.map(|_| piece.stats.def),
            level: piece.stats.level,
        });
        let material = |material| Some((self.table.spot(material)?, self.table[material].no));
        Some(Placed {
            zone: piece.zone()?,
            controller: piece.controller,
            card: seen,
            face: piece.face,
            position: piece.is_in_monster_zone().then_some(piece.position),
            figures,
            counters: piece.counters,
            materials: self.table.materials_of(card).filter_map(material).collect(),
            host: piece.bond.and_then(|bond| self.table[bond.host].zone()),
            negated: piece.face == Face::Up && self.is_negated(card),
            has_attacked: piece.marks.attacks > 0,
            attacks_left: if self.is_barred(card) { 0 } else { self.attacks_left(card) },
            has_passing_effect: (self.applied.iter())
                .any(|own| own.card == card && own.last_turn == self.turn),
            is_borrowed: piece.borrowed.is_some_and(|(_, last_turn)| last_turn == self.turn),
            workings: self.standing_workings(card),
        })
    }

    fn deck_offer(&self, viewer: Viewer) -> Vec<(Spot, CardNo)> {
        let prompt = self.prompt.iter().filter(|prompt| viewer.sees_hand(prompt.seat));
        let offered = |choice: &Choice| match *choice {
            Choice::Pick(spot @ Spot::Pile(_, Pile::Deck, _)) => {
                Some((spot, self.table[self.table.at(spot)?].no))
            }
            _ => None,
        };
        prompt.flat_map(|prompt| &prompt.choices).filter_map(offered).collect()
    }
}
