//! A prompt's choices as things on the screen: what is lit, and what a click on it means.

use eframe::egui::Id;

use super::layout::host_of;
use crate::cards::CardNo;
use crate::duel::{Act, Ask, COLUMNS, Choice, Pile, Prompt, Seat, Spot, View, Zone};

/// Something that can be clicked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Spot(Spot),
    Pile(Seat, Pile),
}

impl Target {
    pub(super) fn id(self) -> Id {
        Id::unique(("duel", self))
    }
}

/// Cards that are not spread out on the mat, and so are shown in the tray.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shelf {
    Pile(Seat, Pile),
    Materials(Zone),
    /// All that the prompt offers, or has picked, from such places.
    Offered,
}

/// Empty while nobody at the screen has anything to decide.
#[derive(Default)]
pub(super) struct Offers<'a> {
    pub(super) prompt: Option<&'a Prompt>,
    choices: Vec<Choice>,
}

impl<'a> Offers<'a> {
    pub(super) fn new(prompt: &'a Prompt, only: Option<&[Choice]>) -> Self {
        let mut choices = prompt.choices.clone();
        if let Some(only) = only.filter(|only| choices.iter().any(|choice| only.contains(choice))) {
            choices.retain(|choice| only.contains(choice));
        }
        choices.extend(prompt.can_cancel.then_some(Choice::Cancel));
        Self { prompt: Some(prompt), choices }
    }

    pub(super) fn has(&self, choice: Choice) -> bool {
        self.choices.contains(&choice)
    }

    pub(super) fn ask(&self) -> Option<&'a Ask> {
        self.prompt.map(|prompt| &prompt.ask)
    }

    /// Whether cards are being picked, so that all others step back.
    pub(super) fn is_picking(&self) -> bool {
        self.choices.iter().any(|choice| matches!(choice, Choice::Pick(_)))
    }

    pub(super) fn picked(&self) -> &'a [Spot] {
        match self.ask() {
            Some(Ask::Pick { picked, .. }) => picked,
            _ => &[],
        }
    }

    pub(super) fn acts(&self, spot: Spot) -> impl Iterator<Item = Act> {
        self.choices.iter().filter_map(move |choice| match *choice {
            Choice::Act(at, act) if at == spot => Some(act),
            _ => None,
        })
    }

    /// Nearly every monster can change its position, so that alone is shown quietly.
    pub(super) fn only_turns(&self, target: Target) -> bool {
        matches!(target, Target::Spot(spot) if self.acts(spot).eq([Act::ChangePosition]))
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> {
        self.choices.iter().filter_map(|choice| match *choice {
            Choice::Act(spot, _) | Choice::Pick(spot) => Some(spot),
            _ => None,
        })
    }

    pub(super) fn is_lit(&self, view: &View, target: Target) -> bool {
        self.spots().any(|spot| target == Target::Spot(spot) || target == on_mat(view, spot))
    }

    /// What is lit on the mat: the hand, the near field, the far one and the piles, from the left.
    pub(super) fn lit(&self, view: &View, near: Seat) -> Vec<Target> {
        let mut lit: Vec<_> = self.spots().map(|spot| on_mat(view, spot)).collect();
        lit.sort_by_key(|&target| match target {
            Target::Spot(spot @ Spot::Pile(..)) => (0, spot),
            Target::Spot(Spot::Zone(Zone::Monster(seat, column))) if seat != near => {
                (2, Spot::Zone(Zone::Monster(seat, COLUMNS - column)))
            }
            Target::Spot(Spot::Zone(Zone::Spell(seat, column))) if seat != near => {
                (2, Spot::Zone(Zone::Spell(seat, COLUMNS - column)))
            }
            Target::Spot(spot) => (1, spot),
            Target::Pile(seat, pile) => (3, Spot::Pile(seat, pile, 0)),
        });
        lit.dedup();
        lit
    }

    /// Whether there is something to choose, and none of it can be seen on the mat.
    pub(super) fn needs_tray(&self) -> bool {
        self.ask() != Some(&Ask::Move)
            && self.spots().next().is_some()
            && self.spots().all(is_shelved)
    }

    pub(super) fn shelf(&self, view: &View, shelf: Shelf) -> Vec<(Spot, Option<CardNo>)> {
        let mut spots: Vec<Spot> = match shelf {
            Shelf::Offered | Shelf::Pile(_, Pile::Deck) => {
                let all = self.spots().chain(self.picked().iter().copied());
                all.filter(|&spot| is_shelved(spot)).collect()
            }
            Shelf::Pile(seat, pile) => {
                let places = (0..=u8::MAX).take(view.players[seat].pile(pile).len());
                places.map(|at| Spot::Pile(seat, pile, at)).collect()
            }
            Shelf::Materials(zone) => {
                let materials = view.at(zone).into_iter().flat_map(|placed| &placed.materials);
                materials.map(|&(spot, _)| spot).collect()
            }
        };
        // Newest first, but a Deck by card, since its order is secret (Z4).
        spots.sort_by_key(|&spot| {
            let in_deck = matches!(spot, Spot::Pile(_, Pile::Deck, _));
            (view.card_at(spot).filter(|_| in_deck), std::cmp::Reverse(spot))
        });
        spots.dedup();
        spots.into_iter().map(|spot| (spot, view.card_at(spot))).collect()
    }
}

pub(super) fn is_shelved(spot: Spot) -> bool {
    !matches!(spot, Spot::Zone(_) | Spot::Pile(_, Pile::Hand, _))
}

/// What stands on the mat for a spot.
fn on_mat(view: &View, spot: Spot) -> Target {
    match spot {
        Spot::Pile(seat, pile, _) if pile != Pile::Hand => Target::Pile(seat, pile),
        Spot::Material(_) => Target::Spot(host_of(view, spot).map_or(spot, Spot::Zone)),
        _ => Target::Spot(spot),
    }
}
