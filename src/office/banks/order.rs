//! What the teacher can do to banks, and the files that each order changes.

use super::Version;
use crate::bank::{Bank, Question};
use crate::locale::Language;

/// Places are those of questions in the open bank.
pub(crate) enum Order {
    Duplicate(usize),
    /// The first takes the place of the second.
    Reorder(usize, usize),
    /// Rising.
    Delete(Vec<usize>),
    Send {
        places: Vec<usize>,
        to: Box<Bank>,
        keeps: bool,
    },
    Rename(String),
    OpenToPractice(bool),
    /// A copy of a built-in bank gives way to the original.
    DeleteBank,
}

impl Order {
    /// The changes, and the question to select afterwards.
    pub(crate) fn carry_out(
        self,
        mut bank: Bank,
        language: Language,
    ) -> (Vec<Version>, Option<usize>) {
        let mut changes = Vec::new();
        let mut selected = None;
        match self {
            Self::Duplicate(place) => {
                let original = &bank.questions[place];
                let copy =
                    Question { id: bank.fresh_question_id(&original.id), ..original.clone() };
                bank.questions.insert(place + 1, copy);
                selected = Some(place + 1);
            }
            Self::Reorder(from, to) => {
                let question = bank.questions.remove(from);
                bank.questions.insert(to, question);
                selected = Some(to);
            }
            Self::Delete(places) => remove(&mut bank, &places),
            Self::Send { places, mut to, keeps } => {
                copy(&bank, &places, &mut to, language);
                // Written first, so that a crash in between doubles the questions and loses none.
                changes.push((to.id.clone(), Some(*to)));
                if keeps {
                    return (changes, None);
                }
                remove(&mut bank, &places);
            }
            Self::Rename(title) => bank.title = title.into(),
            Self::OpenToPractice(is_open) => bank.practice = is_open,
            Self::DeleteBank => return (vec![(bank.id, None)], None),
        }
        changes.push((bank.id.clone(), Some(bank)));
        (changes, selected)
    }
}

fn remove(bank: &mut Bank, places: &[usize]) {
    let mut stays = (0..).map(|place| places.binary_search(&place).is_err());
    bank.questions.retain(|_| stays.next().unwrap_or(true));
}

fn copy(from: &Bank, places: &[usize], to: &mut Bank, language: Language) {
    let mut taken: std::collections::HashSet<_> =
        to.questions.iter().map(|it| it.id.clone()).collect();
    for question in places.iter().map(|place| &from.questions[*place]) {
        let own = from.skill(&question.skill);
        let name = own.map_or("", |skill| skill.name.get(language));
        // A skill that the other bank has already stays filed as it is.
        let under = to.skill_called(name, language).or(own).and_then(|it| it.under.clone());
        let skill = to.file_skill(name, under.as_ref(), language);
        let id = crate::bank::fresh_id(&question.id, |id| taken.contains(id));
        taken.insert(id.clone());
        to.questions.push(Question { id, skill, ..question.clone() });
    }
}
