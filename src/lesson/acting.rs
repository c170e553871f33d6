//! A card that acts on a question, in words for the screen and the students' page (Q3).

use serde::Serialize;

use crate::cards::text::rules_text;
use crate::cards::{Card, CardNo};
use crate::duel::SharedCards;
use crate::gate::{Influence, Raise, TIME_FOR_A_HINT};
use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct ActingCard {
    pub(super) cards: SharedCards,
    pub(super) no: CardNo,
    pub(crate) influence: Influence,
}

/// All that a student's device is told of it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct CardNotice {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl ActingCard {
    pub(crate) fn card(&self) -> &Card {
        &self.cards[self.no]
    }

    pub(crate) fn name(&self, language: Language) -> &str {
        self.cards.name(&self.card().id, language)
    }

    pub(super) fn notice(&self, language: Language) -> CardNotice {
        CardNotice { name: self.name(language).to_owned(), text: self.words(language) }
    }
}

impl Worded for ActingCard {
    fn words(&self, language: Language) -> String {
        match self.influence {
            Influence::Asks => rules_text(self.card(), &self.cards, language).replace('\n', " "),
            Influence::Hint => tr!(language, "acting-hint"),
            Influence::HintAloud => tr!(language, "acting-hint-aloud"),
            Influence::TimeForHint => {
                tr!(language, "acting-time-for-hint", seconds = TIME_FOR_A_HINT.as_secs())
            }
            Influence::NoHint => tr!(language, "acting-no-hint"),
            Influence::MaySwap => tr!(language, "acting-may-swap"),
            Influence::Swapped => tr!(language, "acting-swapped"),
            Influence::Harder(Raise::ByAsker) => tr!(language, "acting-harder-aloud"),
            Influence::Harder(Raise::Above(_)) => tr!(language, "acting-harder"),
            Influence::Harder(Raise::FirstOfTwo) => tr!(language, "acting-first-of-two"),
            Influence::Harder(Raise::SecondOfTwo) => tr!(language, "acting-second-of-two"),
        }
    }
}
