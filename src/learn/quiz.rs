//! Where a learner's questions come from.

use super::Shelf;
use super::question::easy_question;
use crate::bank::{Dealer, Level, Library, Posed, QuestionRef, Selection, Wish};
use crate::duel::Terms;
use crate::locale::Language;

/// One serves all puzzles, so that starting again brings no numbers back.
pub(crate) struct Quiz {
    library: Library,
    topics: Selection,
    dealer: Dealer,
    equations_asked: u32,
}

impl Quiz {
    /// It never asks from a bank that is closed to students.
    pub(crate) fn new(library: &Library, topics: Selection, seed: u64) -> Self {
        let (library, dealer) = (library.for_students(), Dealer::new(seed));
        Self { library, topics, dealer, equations_asked: 0 }
    }

    /// An easy equation where the game is what is learnt, or the topics have no open question.
    pub(crate) fn ask(&mut self, shelf: Shelf, terms: Terms, language: Language) -> Posed {
        let level = match (shelf, terms.harder) {
            (Shelf::Summons, _) => return self.equation(language),
            (Shelf::Easy, None) => Level::Easy,
            (Shelf::Easy, Some(_)) | (_, None) => Level::Medium,
            (_, Some(_)) => Level::Hard,
        };
        self.deal(level, language)
    }

    /// A missed question with other numbers, or another of its level if it has none.
    pub(crate) fn again(&mut self, missed: &Posed, language: Language) -> Posed {
        match QuestionRef::from(&missed.origin).find(&self.library) {
            None => self.equation(language),
            Some(found @ (_, question)) if question.is_template() => {
                let wish = Wish::default();
                let varied = self.dealer.deal_among(&self.library, vec![found], &wish, language);
                varied.unwrap_or_else(|| self.deal(missed.origin.level, language))
            }
            Some(_) => self.deal(missed.origin.level, language),
        }
    }

    fn deal(&mut self, level: Level, language: Language) -> Posed {
        let wish = Wish::default().at_level(Some(level));
        let dealt = self.dealer.deal(&self.library, &self.topics, &wish, language);
        dealt.unwrap_or_else(|| self.equation(language))
    }

    fn equation(&mut self, language: Language) -> Posed {
        self.equations_asked += 1;
        easy_question(self.equations_asked - 1, language)
    }
}
