//! All that a screen is given of a duel: plain data, with nothing that its viewer may not see (Z4).

use std::ops::Deref;
use std::sync::Arc;

use serde::Serialize;

use super::why_not::Allowed;
use super::{
    Act, Ask, Attention, Choice, Duel, Phase, Pile, Prompt, Seat, Spot, View, Viewer, WhyNot,
    Window,
};
use crate::cards::Catalogue;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Board {
    viewer: Viewer,
    cards: SharedCards,
    public: View,
    /// The viewer's own first, then what is left of it when nobody has the mouse.
    private: Vec<(Viewer, View)>,
    decision: Option<Decision>,
    prompt: Option<Prompt>,
    options: Vec<(Spot, Vec<(Act, Allowed)>)>,
    /// Of a free move: why these of its choices, which belong to no card, are not offered.
    refusals: Vec<(Choice, WhyNot)>,
}

/// What everybody knows of a prompt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Decision {
    pub(crate) seat: Seat,
    pub(crate) matter: Matter,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) enum Matter {
    Move,
    Response(Window, Attention),
    Challenge,
    /// Any other that shows no hidden card, so that it can be decided while everybody looks.
    Open,
    Private,
}

/// A duel's catalogue. It never changes, so its ids tell it from another.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct SharedCards(pub(crate) Arc<Catalogue>);

impl PartialEq for SharedCards {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| it.cards().iter().map(|card| &card.id));
        Arc::ptr_eq(&self.0, &other.0) || own.eq(others)
    }
}

impl Deref for SharedCards {
    type Target = Catalogue;

    fn deref(&self) -> &Catalogue {
        &self.0
    }
}

impl Board {
    pub(crate) fn viewer(&self) -> Viewer {
        self.viewer
    }

    pub(crate) fn cards(&self) -> &Catalogue {
        &self.cards
    }

    /// As much as both `viewer` and the board's own viewer may see.
    pub(crate) fn view(&self, viewer: Viewer) -> &View {
        let common = self.viewer.in_common_with(viewer);
        let private = self.private.iter().find(|(whose, _)| *whose == common);
        private.map_or(&self.public, |(_, view)| view)
    }

    /// There is one until the duel is over.
    pub(crate) fn decision(&self) -> Option<Decision> {
        self.decision
    }

    /// Only if it is the viewer's own, or holds no secret.
    pub(crate) fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref()
    }

    /// What the deciding player might want to do with a card that the viewer sees.
    pub(crate) fn options(&self, spot: Spot) -> &[(Act, Result<(), WhyNot>)] {
        self.options.iter().find(|(at, _)| *at == spot).map_or(&[], |(_, options)| options)
    }

    /// Why the free move offers no Battle Phase, or no card for Insight.
    pub(crate) fn why_not(&self, choice: Choice) -> Option<WhyNot> {
        self.refusals.iter().find(|(refused, _)| *refused == choice).map(|&(_, why)| why)
    }
}

impl Duel {
    pub(crate) fn board(&self, viewer: Viewer) -> Board {
        let public = self.view(Viewer::Public);
        let private = match viewer {
            Viewer::Public => vec![],
            Viewer::OpenHands(Some(_)) => vec![viewer, Viewer::OpenHands(None)],
            _ => vec![viewer],
        };
        let decision = (self.prompt.as_ref())
            .map(|prompt| Decision { seat: prompt.seat, matter: self.matter(prompt, &public) });
        let is_told = |Decision { seat, matter }| {
            viewer.sits_at(seat) || matches!(matter, Matter::Open | Matter::Challenge)
        };
        let prompt = self.prompt.as_ref().filter(|_| decision.is_some_and(is_told));
        let is_move = prompt.is_some_and(|prompt| prompt.ask == Ask::Move);
        let refusal = |choice| Some((choice, self.allows(choice).err().filter(|_| is_move)?));
        let refusals = [Choice::GoTo(Phase::Battle), Choice::BuyCard].into_iter();
        Board {
            viewer,
            cards: SharedCards(Arc::clone(&self.cards)),
            public,
            private: private.into_iter().map(|whose| (whose, self.view(whose))).collect(),
            decision,
            prompt: prompt.cloned(),
            options: prompt
                .map(|prompt| self.seen_options(prompt.seat, viewer))
                .unwrap_or_default(),
            refusals: refusals.filter_map(refusal).collect(),
        }
    }

    /// For a puzzle: the seat also knows the cards that the other has Set.
    pub(crate) fn open_board(&self, seat: Seat) -> Board {
        let (mut board, others) = (self.board(seat.into()), self.view(seat.opponent()));
        for (_, view) in &mut board.private {
            let both = view.field.iter_mut().zip(&others.field);
            for (placed, known) in both.filter(|(placed, _)| placed.controller != seat) {
                placed.clone_from(known);
            }
        }
        board
    }

    fn matter(&self, prompt: &Prompt, public: &View) -> Matter {
        // A move that can still be cancelled has shown nobody its card.
        let began_openly = self.origin.as_ref().is_none_or(|(origin, _)| is_open(origin, public));
        match prompt.ask {
            Ask::Move => Matter::Move,
            Ask::Respond { window, attention } => Matter::Response(window, attention),
            Ask::Challenge(_) => Matter::Challenge,
            _ if began_openly && is_open(prompt, public) => Matter::Open,
            _ => Matter::Private,
        }
    }

    /// Even the reasons would tell what a hidden card is.
    fn seen_options(&self, seat: Seat, viewer: Viewer) -> Vec<(Spot, Vec<(Act, Allowed)>)> {
        let in_piles = Pile::ALL.into_iter().flat_map(|pile| self.table.pile(seat, pile)).copied();
        let cards = self.table.field_of(seat).chain(in_piles);
        let seen = cards.filter(|&card| self.seen(card, viewer).is_some());
        let spots = seen.filter_map(|card| self.table.spot(card));
        spots.map(|spot| (spot, self.options(seat, spot))).collect()
    }
}

fn is_open(prompt: &Prompt, public: &View) -> bool {
    let is_public = |choice: &Choice| match *choice {
        Choice::Act(spot, _) | Choice::Pick(spot) => public.card_at(spot).is_some(),
        _ => true,
    };
    match prompt.ask {
        Ask::Move | Ask::Respond { .. } => false,
        Ask::Zone(_) => true,
        _ => prompt.choices.iter().all(is_public),
    }
}
