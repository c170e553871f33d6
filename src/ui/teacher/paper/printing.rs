//! Chooses what to print, beside a picture of it.

use std::path::Path;
use std::sync::Arc;

use eframe::egui::{ColorImage, Ui};
use strum::IntoEnumIterator;

use super::kit::KitForm;
use super::preview::Preview;
use super::{Classes, answer_cards, assignment};
use crate::locale::{Language, Worded, dates, tr};
use crate::office::{PrintOrder, Product, Stock};
use crate::print::{MOST_CARDS, MOST_QUESTIONS, MOST_VERSIONS, Paper, PrintFault};
use crate::records::Records;
use crate::ui::answer_cards::CameraTrial;
use crate::ui::script::ScriptDialog;
use crate::ui::teacher::place::{PlaceDialog, Placed};
use crate::ui::theme::{Tone, icon, space};
use crate::ui::waiting::Reading;
use crate::ui::widgets::{self, Button, Dialog, text};
use crate::ui::{Shared, topics};

const ROOM_FOR_PREVIEW: f32 = 720.0;

pub(super) struct Printing {
    order: PrintOrder,
    stock: Arc<Stock>,
    kit: KitForm,
    /// A page of the order, or why it cannot be printed.
    sample: Reading<Result<Arc<ColorImage>, PrintFault>, PrintOrder>,
    preview: Option<Preview>,
    dialog: Option<Open>,
}

enum Open {
    Camera(Box<CameraTrial>),
    Topics,
    Questions(ScriptDialog),
    Place(PlaceDialog),
}

impl Printing {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let mut order = PrintOrder::new(shared.topics().clone(), shared.language, shared.seed());
        let stock =
            Stock { library: shared.library.clone(), collection: shared.collection.clone() };
        Self {
            kit: KitForm::new(&mut order, None, shared),
            order,
            stock: Arc::new(stock),
            sample: Reading::default(),
            preview: None,
            dialog: None,
        }
    }

    pub(super) fn paper(&self) -> Paper {
        self.order.paper
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, classes: &mut Classes, shared: &mut Shared) {
        let language = shared.language;
        let products = Product::iter().map(|product| (product, product.words(language)));
        if widgets::segmented(ui, &mut self.order.product, products) {
            // Or the exit ticket would repeat the worksheet's numbers.
            self.order.seed = shared.seed();
        }
        if std::mem::replace(&mut self.order.class, classes.chosen) != classes.chosen {
            self.kit = KitForm::new(&mut self.order, classes.chosen, shared);
        }
        self.refresh_preview(ui, shared);
        let room = ui.available_size();
        let preview_width = (0.78 * room.y).min(0.4 * room.x);
        ui.horizontal_top(|ui| {
            ui.set_height(room.y);
            ui.vertical(|ui| {
                if room.x >= ROOM_FOR_PREVIEW {
                    ui.set_width(room.x - preview_width - space::M);
                }
                widgets::scroll(ui, "order", |ui| self.form(ui, classes, shared));
            });
            if let Some(preview) = self.preview.as_ref().filter(|_| room.x >= ROOM_FOR_PREVIEW) {
                preview.ui(ui, &tr!(language, "paper-preview"));
            }
        });
        let stays_open = match &mut self.dialog {
            Some(Open::Camera(trial)) => !trial.ui(ui, shared),
            Some(Open::Topics) => !topics_dialog(ui, &mut self.order, shared),
            Some(Open::Questions(dialog)) => {
                let mut plan = shared.plan().clone();
                plan.topics.clone_from(&self.order.topics);
                plan.script = std::mem::take(&mut self.order.assignment.picked);
                let is_closed = dialog.ui(ui, &mut plan, &shared.library, language);
                self.order.assignment.picked = plan.script;
                !is_closed
            }
            Some(Open::Place(dialog)) => {
                let placed = dialog.ui(ui, language);
                if let Some(Placed::At(file)) = &placed {
                    self.write(file, shared);
                }
                placed.is_none()
            }
            None => true,
        };
        self.dialog.take_if(|_| !stays_open);
    }

    fn refresh_preview(&mut self, ui: &Ui, shared: &Shared) {
        let stock = Arc::clone(&self.stock);
        let draw = move |records: &Records, order: PrintOrder| {
            Ok::<_, PrintFault>(order.sample(&stock, records).map(|page| Preview::picture(&page)))
        };
        if self.dialog.is_none() && self.sample.follow(shared, self.order.clone(), draw) {
            let page = self.sample.value().and_then(|page| page.clone().ok());
            self.preview = page.map(|page| Preview::new(ui.ctx(), page));
        }
    }

    fn write(&self, file: &Path, shared: &mut Shared) {
        let (order, stock) = (self.order.clone(), Arc::clone(&self.stock));
        self::write(file, shared, move |records, file| order.write(file, &stock, records));
    }

    fn form(&mut self, ui: &mut Ui, classes: &mut Classes, shared: &mut Shared) {
        let language = shared.language;
        let product = self.order.product;
        widgets::section(ui, &format!("{} {}", sign(product), product.words(language)), |ui| {
            text::muted(ui, product.advice(language));
            ui.columns_const(|[left, right]| {
                self.contents(left, classes, shared);
                if matches!(product, Product::Homework | Product::Recovery) {
                    self.topics(right, shared);
                }
                self.looks(right, language);
            });
            let fault = self.sample.value().and_then(|page| page.as_ref().err());
            if let Some(fault) = fault {
                widgets::banner(ui, Tone::Warning, &fault.words(language));
            }
            ui.add_space(space::S);
            let save = Button::primary(tr!(language, "paper-save")).icon(icon::PRINT);
            if ui.add(save.large().enabled(fault.is_none())).clicked() {
                let name = format!("{} {}", product.words(language), dates::today());
                self.dialog = Some(Open::Place(place_dialog(&name, shared)));
            }
        });
    }

    fn contents(&mut self, ui: &mut Ui, classes: &mut Classes, shared: &mut Shared) {
        let (language, order) = (shared.language, &mut self.order);
        match order.product {
            Product::Kit => return self.kit.ui(ui, order, classes, shared),
            Product::AnswerCards => {
                answer_cards::form(ui, &mut order.answer_cards, classes, shared);
                if ui
                    .add(Button::secondary(tr!(language, "reading-try")).icon(icon::CAMERA))
                    .clicked()
                {
                    self.dialog = Some(Open::Camera(Box::new(CameraTrial::new(ui, shared))));
                }
                return;
            }
            Product::QuestionCards => {
                count(ui, tr!(language, "paper-cards"), &mut order.cards, 8, MOST_CARDS)
            }
            Product::Worksheet => {
                count(
                    ui,
                    tr!(language, "paper-questions"),
                    &mut order.questions,
                    1,
                    MOST_QUESTIONS,
                );
                count(ui, tr!(language, "paper-versions"), &mut order.versions, 1, MOST_VERSIONS);
            }
            Product::CodeSlips => {
                classes.picker(ui, shared);
                return;
            }
            Product::ExitTicket | Product::ScoreSheet => {
                classes.picker(ui, shared);
            }
            Product::Homework | Product::Recovery => {
                classes.picker(ui, shared);
                if assignment::form(ui, &mut order.assignment, order.product, language) {
                    let advice = tr!(language, "paper-pick-advice");
                    self.dialog = Some(Open::Questions(ScriptDialog::saying(advice)));
                }
                return;
            }
        }
        self.topics(ui, shared);
    }

    fn topics(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let (language, order) = (shared.language, &mut self.order);
        text::label(ui, tr!(language, "paper-topics"));
        if order.product == Product::Recovery {
            let label = tr!(language, "paper-keep-to-topics");
            ui.vertical(|ui| widgets::toggle(ui, &mut order.keeps_to_topics, &label));
            if !order.keeps_to_topics {
                return;
            }
        }
        ui.label(topics::summary(&shared.library, &order.topics, language));
        if ui
            .add(Button::secondary(tr!(language, "paper-choose-topics")).icon(icon::BANK))
            .clicked()
        {
            self.dialog = Some(Open::Topics);
        }
        let others = Button::secondary(tr!(language, "paper-other-questions")).icon(icon::SHUFFLE);
        if order.product != Product::ScoreSheet && ui.add(others).clicked() {
            order.seed = shared.seed();
        }
    }

    fn looks(&mut self, ui: &mut Ui, language: Language) {
        text::label(ui, tr!(language, "paper-size"));
        let papers = [(Paper::A4, "A4".to_owned()), (Paper::Letter, tr!(language, "paper-letter"))];
        widgets::segmented(ui, &mut self.order.paper, papers);
        if self.order.product == Product::AnswerCards {
            answer_cards::size(ui, &mut self.order.answer_cards.size, language);
        }
        let name = tr!(language, "paper-language");
        text::label(ui, &name);
        let languages = Language::ALL.map(|language| (language, language.own_name().to_owned()));
        widgets::dropdown(ui, &name, &mut self.order.language, languages);
    }
}

pub(super) fn place_dialog(name: &str, shared: &Shared) -> PlaceDialog {
    let language = shared.language;
    let (title, advice) = (tr!(language, "paper-save"), tr!(language, "paper-save-advice"));
    PlaceDialog::new_file(shared, title, advice, name, "pdf")
}

/// `save` gives the number of pages.
pub(super) fn write(
    file: &Path,
    shared: &mut Shared,
    save: impl FnOnce(&Records, &Path) -> Result<usize, PrintFault> + Send + 'static,
) {
    let (language, file) = (shared.language, file.to_owned());
    shared.work_and_tell(tr!(language, "paper-save"), move |records| {
        let name = file.display().to_string();
        save(records, &file).map(|pages| tr!(language, "print-written", file = name, pages = pages))
    });
}

pub(super) fn count(ui: &mut Ui, name: String, value: &mut u32, step: u32, most: u32) {
    text::label(ui, &name);
    widgets::stepper(ui, &name, value, step..=most, step, |count| count.to_string());
}

/// Whether it was closed.
fn topics_dialog(ui: &Ui, order: &mut PrintOrder, shared: &Shared) -> bool {
    let language = shared.language;
    let shown = Dialog::new(tr!(language, "paper-topics")).width(720.0).show(ui, |ui| {
        let height = (ui.ctx().content_rect().height() - 260.0).max(120.0);
        ui.allocate_ui([ui.available_width(), height].into(), |ui| {
            widgets::scroll(ui, "topics", |ui| {
                topics::picker(ui, &shared.library, &mut order.topics, language)
            })
        });
        widgets::actions(ui, |ui| ui.add(Button::primary(tr!(language, "paper-done"))).clicked())
    });
    shown.inner || shown.dismissed
}

fn sign(product: Product) -> &'static str {
    match product {
        Product::ExitTicket => icon::FLAG,
        Product::Homework => icon::BOOK,
        Product::Recovery => icon::TARGET,
        Product::Worksheet => icon::FILE,
        Product::Kit => icon::CARDS,
        Product::CodeSlips => icon::PHONE,
        Product::QuestionCards => icon::QUESTION,
        Product::ScoreSheet => icon::TABLE,
        Product::AnswerCards => icon::HAND,
    }
}
