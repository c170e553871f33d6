//! Compares a duel with what a scenario expects.

use super::Mismatch;
use super::format::{Check, Standing, Term};
use super::player::{Player, notation};
use crate::cards::{CardId, CardNo};
use crate::duel::{Ask, ChallengeKind, Figures, Pile, Placed, Seat, Terms, WhyNot};

impl Player {
    pub(super) fn check(&self, expected: &Check) -> Result<(), Mismatch> {
        let found = self.observe(expected)?;
        if found == *expected { Ok(()) } else { Err(Mismatch::Found(notation(&found))) }
    }

    /// The same check, with the values that the duel has.
    fn observe(&self, check: &Check) -> Result<Check, Mismatch> {
        let public = self.duel.view(Seat::A);
        let pile = |seat: Seat, pile, like| {
            self.ids(self.duel.view(seat).players[seat].pile(pile).iter().copied(), like)
        };
        let field = |seat: Seat, monsters: bool, like| {
            let field = self.duel.view(seat).field.into_iter();
            let own =
                field.filter(|own| own.controller == seat && own.zone.holds_monsters() == monsters);
            self.ids(own.map(|placed| placed.card), like)
        };
        Ok(match *check {
            Check::Life(seat, _) => Check::Life(seat, public.players[seat].life),
            Check::Monsters(seat, ref like) => Check::Monsters(seat, field(seat, true, like)),
            Check::Spells(seat, ref like) => Check::Spells(seat, field(seat, false, like)),
            Check::Hand(seat, ref like) => Check::Hand(seat, pile(seat, Pile::Hand, like)),
            Check::Graveyard(seat, ref like) => {
                Check::Graveyard(seat, pile(seat, Pile::Graveyard, like))
            }
            Check::Banished(seat, ref like) => {
                Check::Banished(seat, pile(seat, Pile::Banished, like))
            }
            Check::Extra(seat, ref like) => Check::Extra(seat, pile(seat, Pile::ExtraDeck, like)),
            Check::HandSize(seat, _) => {
                Check::HandSize(seat, public.players[seat].pile(Pile::Hand).len())
            }
            Check::DeckSize(seat, _) => {
                Check::DeckSize(seat, public.players[seat].pile(Pile::Deck).len())
            }
            Check::Atk(seat, ref id, _) => {
                Check::Atk(seat, id.clone(), self.figures(seat, id)?.atk)
            }
            Check::Def(seat, ref id, _) => {
                Check::Def(seat, id.clone(), self.figures(seat, id)?.def)
            }
            Check::Level(seat, ref id, _) => {
                Check::Level(seat, id.clone(), self.figures(seat, id)?.level)
            }
            Check::Lies(seat, ref id, ..) => {
                let placed = self.placed(seat, id)?;
                Check::Lies(
                    seat,
                    id.clone(),
                    placed.face,
                    placed.position.ok_or_else(|| missing(id))?,
                )
            }
            Check::In(seat, ref id, _) => Check::In(seat, id.clone(), self.placed(seat, id)?.zone),
            Check::Counters(seat, ref id, _) => {
                Check::Counters(seat, id.clone(), self.placed(seat, id)?.counters)
            }
            Check::Materials(seat, ref id, _) => {
                Check::Materials(seat, id.clone(), self.placed(seat, id)?.materials.len())
            }
            Check::Chain(_) => {
                Check::Chain(self.ids(public.chain.iter().map(|link| Some(link.card)), &[]))
            }
            Check::Turn(..) => Check::Turn(public.turn_player, public.phase),
            Check::Sees(seat, ref like) => {
                let (view, other) = (self.duel.view(seat), seat.opponent());
                let field =
                    view.field.iter().filter(|own| own.controller == other).map(|own| own.card);
                let hand = view.players[other].pile(Pile::Hand).iter().copied();
                Check::Sees(seat, self.ids(field.chain(hand), like))
            }
            Check::Run(seat, _) => Check::Run(seat, public.players[seat].run),
            Check::Insight(seat, _) => Check::Insight(seat, public.players[seat].insight),
            Check::Asked(..) => self.asked()?,
            Check::Result(_) => Check::Result(match public.outcome {
                Some(outcome) => outcome.winner.map_or(Standing::Draw, Standing::Wins),
                None => Standing::GoesOn,
            }),
        })
    }

    fn asked(&self) -> Result<Check, Mismatch> {
        let prompt = self.duel.prompt().ok_or(WhyNot::DuelIsOver)?;
        let Ask::Challenge(challenge) = prompt.ask else {
            return Err(Mismatch::Found(notation(&(prompt.seat, &prompt.ask))));
        };
        let Terms { hint, swap, harder } = challenge.terms;
        let terms = [
            hint.map(|_| Term::Hint),
            swap.map(|_| Term::Swap),
            harder.map(|_| Term::Harder),
            (challenge.kind == ChallengeKind::Card).then_some(Term::OfACard),
        ];
        Ok(Check::Asked(prompt.seat, terms.into_iter().flatten().collect()))
    }

    /// In the order of `like`, if they are the same cards.
    fn ids(&self, cards: impl Iterator<Item = Option<CardNo>>, like: &[CardId]) -> Vec<CardId> {
        let found: Vec<_> =
            cards.flatten().map(|card| self.duel.cards()[card].id.clone()).collect();
        let sorted = |ids: &[CardId]| {
            let mut ids = ids.to_vec();
            ids.sort();
            ids
        };
        if sorted(&found) == sorted(like) { like.to_vec() } else { found }
    }

    fn placed(&self, seat: Seat, id: &CardId) -> Result<Placed, Mismatch> {
        let is_it =
            |own: &Placed| own.controller == seat && own.card == self.duel.cards().number(id);
        self.duel.view(seat).field.into_iter().find(is_it).ok_or_else(|| missing(id))
    }

    fn figures(&self, seat: Seat, id: &CardId) -> Result<Figures, Mismatch> {
        self.placed(seat, id)?.figures.ok_or_else(|| missing(id))
    }
}

fn missing(id: &CardId) -> Mismatch {
    Mismatch::NoSuchCard(id.to_string())
}
