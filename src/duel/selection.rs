//! Picks several cards one at a time, offering only picks that can be completed.

use serde::{Deserialize, Serialize};

use super::activation::Draft;
use super::flow::Waiting;
use super::piece::Ix;
use super::{Act, Ask, Cause, Choice, Duel, Pile, Purpose, Seat};
use crate::cards::{Action, CardNo, LevelSum};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Selection {
    seat: Seat,
    purpose: Purpose,
    source: Option<CardNo>,
    candidates: Vec<Ix>,
    picked: Vec<Ix>,
    goal: Goal,
    sequel: Sequel,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Goal {
    Count {
        count: usize,
        /// A Monster Zone must be free afterwards.
        makes_room: bool,
        /// So many of these cards must be left, to be the effect's targets.
        spares: Option<(usize, Vec<Ix>)>,
    },
    /// Those of this Fusion, Synchro, Xyz or Link Monster.
    Materials(Ix),
    RitualTributes(Ix, LevelSum),
    Pendulum,
}

/// What happens with the picked cards.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Sequel {
    Discard,
    /// They pay for a summon that uses no effect.
    Summon(Ix, Act),
    Cost(Draft),
    Targets(Draft),
    Perform(Action),
    /// The monster to Ritual Summon, or with no sum to Fusion Summon.
    Crafted(Option<LevelSum>),
    MaterialsOf(Ix),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    /// No further pick can complete it.
    Hopeless,
    Partial,
    Complete,
}

impl Goal {
    pub(super) fn count(count: usize) -> Self {
        Self::Count { count, makes_room: false, spares: None }
    }
}

impl Selection {
    pub(super) fn new(
        seat: Seat,
        purpose: Purpose,
        candidates: Vec<Ix>,
        goal: Goal,
        sequel: Sequel,
    ) -> Self {
        Self { seat, purpose, source: None, candidates, picked: Vec::new(), goal, sequel }
    }

    pub(super) fn for_card(self, source: CardNo) -> Self {
        Self { source: Some(source), ..self }
    }
}

impl Duel {
    pub(super) fn can_meet(&self, seat: Seat, goal: &Goal, candidates: &[Ix]) -> bool {
        self.can_complete(seat, goal, &mut Vec::new(), candidates)
    }

    fn can_complete(&self, seat: Seat, goal: &Goal, picked: &mut Vec<Ix>, rest: &[Ix]) -> bool {
        // What no picks can mend is seen at once, and not by trying them all.
        if let &Goal::Count { count, makes_room, .. } = goal {
            let can_make_room = || {
                [&picked[..], rest]
                    .iter()
                    .any(|cards| self.free_main_zones(seat, cards).next().is_some())
            };
            if picked.len() + rest.len() < count || (makes_room && !can_make_room()) {
                return false;
            }
        }
        match self.progress(seat, goal, picked) {
            Progress::Hopeless => false,
            Progress::Complete => true,
            Progress::Partial => rest.iter().enumerate().any(|(at, &card)| {
                picked.push(card);
                let completes = self.can_complete(seat, goal, picked, &rest[at + 1..]);
                picked.pop();
                completes
            }),
        }
    }

    fn progress(&self, seat: Seat, goal: &Goal, picked: &[Ix]) -> Progress {
        match goal {
            Goal::Count { count, makes_room, spares } => {
                let spares_enough = spares.as_ref().is_none_or(|(needed, targets)| {
                    targets.iter().filter(|card| !picked.contains(card)).count() >= *needed
                });
                let has_room =
                    || !makes_room || self.free_main_zones(seat, picked).next().is_some();
                match picked.len() {
                    so_far if so_far < *count && spares_enough => Progress::Partial,
                    so_far if so_far == *count && spares_enough && has_room() => Progress::Complete,
                    _ => Progress::Hopeless,
                }
            }
            Goal::Materials(card) => self.material_progress(seat, *card, picked),
            Goal::RitualTributes(card, sum) => self.ritual_progress(seat, *card, *sum, picked),
            Goal::Pendulum => self.pendulum_progress(seat, picked),
        }
    }

    pub(super) fn select(&mut self, selection: Selection) {
        self.offer_picks(Box::new(selection));
    }

    fn offer_picks(&mut self, mut selection: Box<Selection>) {
        let Selection { seat, purpose, source, ref candidates, ref mut picked, ref goal, .. } =
            *selection;
        let mut rest: Vec<_> =
            candidates.iter().copied().filter(|card| !picked.contains(card)).collect();
        let mut choices = Vec::new();
        for _ in 0..rest.len() {
            picked.push(rest[0]);
            if self.can_complete(seat, goal, picked, &rest[1..]) {
                choices.extend(self.table.spot(rest[0]).map(Choice::Pick));
            }
            picked.pop();
            rest.rotate_left(1);
        }
        if choices.is_empty() {
            return self.finish_selection(*selection);
        }
        if self.progress(seat, goal, picked) == Progress::Complete {
            choices.push(Choice::Done);
        }
        let picked = picked.iter().filter_map(|&card| self.table.spot(card)).collect();
        self.ask(
            seat,
            Ask::Pick { purpose, source, picked },
            choices,
            Waiting::Selection(selection),
        );
    }

    pub(super) fn continue_selection(&mut self, mut selection: Box<Selection>, choice: Choice) {
        if let Choice::Pick(spot) = choice {
            selection.picked.extend(self.table.at(spot));
            self.offer_picks(selection);
        } else {
            self.finish_selection(*selection);
        }
    }

    fn finish_selection(&mut self, Selection { seat, picked, sequel, .. }: Selection) {
        match sequel {
            Sequel::Discard => self.send(&picked, Pile::Graveyard, Cause::Discarded),
            Sequel::Summon(card, act) => self.summon(seat, card, act, &picked),
            Sequel::Cost(draft) => self.pick_targets(Draft { paid_with: picked, ..draft }),
            Sequel::Targets(draft) => self.activate(&draft, &picked),
            Sequel::Perform(action) => self.perform_on_chosen(&action, &picked),
            Sequel::Crafted(sum) => {
                if let Some(&card) = picked.first() {
                    self.pick_materials(seat, card, sum);
                }
            }
            Sequel::MaterialsOf(card) => self.summon_from_materials(seat, card, &picked),
        }
    }
}
