//! The questions that students wrote for their opponents, under their authors.

use eframe::egui::Ui;

use super::adopt::{self, AdoptDialog};
use super::lazy::LazyRows;
use super::review::Review;
use super::toolbar::menu;
use super::{Action, Task, entry, summary};
use crate::locale::{Language, Worded, dates, tr};
use crate::records::{
    AnswerId, ClassId, Ending, LoggedAnswer, Student, StudentId, WrittenQuestion,
};
use crate::report::wording;
use crate::school::KeyStanding;
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::{Attempt, Reading};
use crate::ui::widgets::{self, Button, ListRow, text};

const AUTHORS_WIDTH: f32 = 260.0;
const PROMPT_HEIGHT: f32 = 200.0;
const USUAL_CARD_HEIGHT: f32 = 170.0;

#[derive(Default)]
pub(super) struct Written {
    authors: Reading<Vec<(Student, u32)>, ClassId>,
    /// A place among the authors.
    chosen: usize,
    questions: Reading<Vec<WrittenQuestion>, StudentId>,
    cards: LazyRows,
    dispute: Attempt<LoggedAnswer>,
}

enum Chosen {
    Adopt(Box<AdoptDialog>),
    Settle(AnswerId),
}

impl Written {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        class: ClassId,
        shared: &mut Shared,
    ) -> Option<Action> {
        let language = shared.language;
        let dispute = self.dispute.success(shared);
        self.authors.follow(shared, class, |records, class| records.authors(class));
        let authors = self.authors.ui(ui, language)?;
        let Some(author) = authors.get(self.chosen).map(|(author, _)| author.id) else {
            let (title, advice) =
                (tr!(language, "results-no-written"), tr!(language, "results-no-written-advice"));
            widgets::empty_state(ui, icon::EDIT, &title, &advice, |_| ());
            return None;
        };
        self.questions.follow(shared, author, |records, author| records.written_by(author));
        let mut action = None;
        let mut cards = |ui: &mut Ui| {
            let Some(questions) = self.questions.ui(ui, language) else { return };
            self.cards.ui(ui, questions.len(), USUAL_CARD_HEIGHT, |ui, place| {
                action =
                    widgets::panel(ui, |ui| card(ui, &questions[place], shared)).or(action.take());
            });
        };
        let before = self.chosen;
        if ui.available_width() < summary::ROOM_FOR_TWO {
            let names = authors.iter().map(|(author, count)| format!("{} · {count}", author.label));
            let name = tr!(language, "results-author");
            ui.horizontal(|ui| menu(ui, &name, &mut self.chosen, names.enumerate()));
            cards(ui);
        } else {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| author_list(ui, authors, &mut self.chosen));
                ui.vertical(cards);
            });
        }
        if before != self.chosen {
            ui.ctx().request_repaint();
        }
        match action {
            Some(Chosen::Adopt(dialog)) => return Some(Action::Open(Task::Adopt(dialog))),
            Some(Chosen::Settle(id)) => {
                self.dispute = shared.fetch(move |records| records.logged_answer(id));
            }
            None => {}
        }
        dispute.map(|logged| Action::Open(Task::Review(Review::new(logged).into())))
    }
}

/// It scrolls by itself, so that the last author's questions are in sight too.
fn author_list(ui: &mut Ui, authors: &[(Student, u32)], chosen: &mut usize) {
    let height = ui.clip_rect().height() - 44.0;
    ui.set_width(AUTHORS_WIDTH);
    widgets::panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = eframe::egui::ScrollArea::vertical().id_salt("authors");
        let list = list.max_height(height).min_scrolled_height(height);
        list.show_rows(ui, ListRow::HEIGHT, authors.len(), |ui, places| {
            for place in places {
                let (author, count) = &authors[place];
                let row = ListRow::new(&author.label).trailing(count.to_string());
                if ui.add(row.selected(place == *chosen)).clicked() {
                    *chosen = place;
                }
            }
        });
    });
}

fn card(ui: &mut Ui, question: &WrittenQuestion, shared: &Shared) -> Option<Chosen> {
    let (asked, language) = (&question.asked, shared.language);
    let topic = wording::topic(&shared.library, &asked.origin.topic, language);
    let counts = tr!(language, "report-counts", right = question.right, asked = question.answers);
    text::small(
        ui,
        format!("{} · {topic} · {counts}", dates::moment(question.last_asked, language)),
    );
    entry::whole_question(ui, asked, PROMPT_HEIGHT, language);
    entry::key(ui, asked, &question.key, language);
    ui.horizontal_wrapped(|ui| adoption(ui, question, shared, language)).inner
}

fn adoption(
    ui: &mut Ui,
    question: &WrittenQuestion,
    shared: &Shared,
    language: Language,
) -> Option<Chosen> {
    if question.vetoed {
        widgets::badge(ui, Tone::Warning, &Ending::Vetoed.words(language));
    }
    // In a bank, that key would mark right answers wrong.
    if question.wrong_key {
        widgets::badge(ui, Tone::Bad, &Ending::WrongKey.words(language));
        return None;
    }
    let as_asked = question.asked.posed.as_ref()?;
    // A bank is the teacher's own, so it is not changed behind their back.
    if let Some(bank) =
        adopt::home_of(&shared.library, as_asked).filter(|_| question.key.is_struck())
    {
        let bank = bank.title.get(language);
        widgets::banner(ui, Tone::Bad, &tr!(language, "results-adopted-struck", bank = bank));
        ui.end_row();
    }
    if let (KeyStanding::Withdrawn, Some(answer)) = (&question.key, question.open_dispute) {
        let settle = Button::primary(tr!(language, "results-settle")).icon(icon::SCALES).small();
        return ui.add(settle).clicked().then_some(Chosen::Settle(answer));
    }
    let posed = &question.key.posed(as_asked)?;
    if let Some(bank) = adopt::home_of(&shared.library, posed) {
        let adopted = tr!(language, "results-adopted-in", bank = bank.title.get(language));
        widgets::badge(ui, Tone::Good, &format!("{} {adopted}", icon::CHECK));
        return None;
    }
    let button = Button::secondary(tr!(language, "results-adopt")).icon(icon::BANK).small();
    let dialog = || AdoptDialog::new(posed.clone(), shared);
    ui.add(button).clicked().then(|| Chosen::Adopt(dialog().into()))
}
