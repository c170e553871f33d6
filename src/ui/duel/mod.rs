//! The duel on one screen. It shows boards and events, and returns what the players chose.

mod card;
mod card_menu;
mod coach;
mod commands;
mod curtain;
mod dialogs;
mod ending;
mod field;
mod floating;
mod flourish;
mod following;
mod insight;
mod inspector;
mod journal;
mod keys;
mod layout;
mod marks;
mod mat;
mod motion;
mod offers;
mod open;
mod own_win;
mod plate;
mod playback;
pub(super) mod reading;
mod screen;
mod seating;
mod side_bar;
mod side_deck;
mod skins;
mod sounds;
mod stage;
mod tray;
mod wording;
mod working;

use crate::cards::Catalogue;
use crate::draw::Skin;
use crate::duel::{Board, Choice, Outcome, PerSeat, Seat, View, Viewer};
pub(crate) use screen::DuelScreen;
pub(crate) use side_deck::{SideAction, SideDecking};

/// What the screen is to show in this frame.
pub(crate) struct Table<'a> {
    pub(crate) game: Game<'a>,
    pub(crate) names: PerSeat<&'a str>,
    pub(crate) skins: PerSeat<Option<Skin>>,
    pub(crate) seating: Seating,
    pub(crate) can_undo: bool,
    /// Who wants to be asked in routine windows too.
    pub(crate) stops_everywhere: PerSeat<bool>,
    pub(crate) clocks: &'a [String],
    /// The name of a button for the teacher, if there is to be one.
    pub(crate) teacher: Option<&'a str>,
    /// What the tutorial says.
    pub(crate) coach: Option<&'a str>,
    /// The tutorial offers these choices and no others.
    pub(crate) only: Option<&'a [Choice]>,
}

#[derive(Clone, Copy)]
pub(crate) enum Game<'a> {
    Live(&'a Board),
    Replay { view: &'a View, cards: &'a Catalogue },
}

/// Who is at the screen, and so what must be hidden from whom.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Seating {
    /// Two players who take turns to look away.
    Curtain,
    /// Projector mode.
    OpenHands,
    /// The computer plays this seat.
    Computer(Seat),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DuelAction {
    Choose(Choice),
    /// Made for the player, so undo must not stop at it.
    Automatic(Choice),
    Undo,
    Concede(Seat),
    StopEverywhere(Seat, bool),
    Leave,
    Teacher,
    /// The players have seen how the duel ended.
    Finish,
}

impl Seating {
    /// Whether somebody at the screen has won.
    fn celebrates(self, outcome: Outcome) -> bool {
        outcome.winner.is_some_and(|seat| self != Self::Computer(seat))
    }
}

impl DuelAction {
    /// Whether it changes the duel, so that it holds only for the board on which it was chosen.
    fn is_move(self) -> bool {
        !matches!(self, Self::StopEverywhere(..) | Self::Leave | Self::Teacher)
    }
}

impl<'a> Table<'a> {
    pub(crate) fn new(game: Game<'a>, names: PerSeat<&'a str>, seating: Seating) -> Self {
        Self {
            game,
            names,
            skins: PerSeat::default(),
            seating,
            can_undo: false,
            stops_everywhere: PerSeat::default(),
            clocks: &[],
            teacher: None,
            coach: None,
            only: None,
        }
    }
}

impl<'a> Game<'a> {
    fn live(self) -> Option<&'a Board> {
        match self {
            Self::Live(board) => Some(board),
            Self::Replay { .. } => None,
        }
    }

    fn cards(self) -> &'a Catalogue {
        match self {
            Self::Live(board) => board.cards(),
            Self::Replay { cards, .. } => cards,
        }
    }

    fn view(self, viewer: Viewer) -> &'a View {
        match self {
            Self::Live(board) => board.view(viewer),
            Self::Replay { view, .. } => view,
        }
    }
}
