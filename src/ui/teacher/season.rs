//! Which opponents a class's campaign has, and the codes that open the students' pages.

use eframe::egui::Ui;

use super::{Page, SlipsDialog, Tab};
use crate::bank::{Bank, Country};
use crate::locale::tr;
use crate::records::ClassId;
use crate::season::OpenTopics;
use crate::ui::Shared;
use crate::ui::lock::PinOffer;
use crate::ui::roll::{self, Roll};
use crate::ui::theme::icon;
use crate::ui::waiting::Reading;
use crate::ui::widgets::{self, Button, text};

const TOPIC_WIDTH: f32 = 320.0;

pub(super) struct SeasonPage {
    roll: Roll,
    open: Reading<OpenTopics, ClassId>,
    pin: PinOffer,
    slips: Option<SlipsDialog>,
}

impl SeasonPage {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let roll = Roll::new(None, shared);
        Self { roll, open: Reading::default(), pin: PinOffer::default(), slips: None }
    }

    fn built_in_topics(&mut self, ui: &mut Ui, class: ClassId, shared: &mut Shared) -> Option<()> {
        let (language, library) = (shared.language, shared.library.clone());
        let open = self.open.ui(ui, language)?;
        let banks: Vec<&Bank> = library.banks().filter(|it| library.has_original(&it.id)).collect();
        let ids = || Vec::from_iter(banks.iter().map(|bank| bank.id.clone()));
        let all = |is_open| Vec::from_iter(ids().into_iter().map(|id| (id, is_open)));
        let mut choice = Vec::new();
        ui.horizontal_wrapped(|ui| {
            let mut offer = |name: String| ui.add(Button::secondary(name).small()).clicked();
            if offer(tr!(language, "season-open-all")) {
                choice = all(true);
            }
            if offer(tr!(language, "season-open-met")) {
                let topics = ids();
                shared.change(move |records| OpenTopics::follow_lessons(records, class, topics));
            }
            if offer(tr!(language, "season-close-all")) {
                choice = all(false);
            }
        });
        let is_open = |bank: &Bank| open.has(&bank.id, &library, Country::of(language));
        let clicked = tick_list(ui, &banks, is_open, shared);
        choice.extend(clicked.map(|bank| (bank.id.clone(), !is_open(bank))));
        if !choice.is_empty() {
            shared.change(move |records| OpenTopics::choose(records, class, choice));
        }
        Some(())
    }
}

impl Page for SeasonPage {
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab> {
        let language = shared.language;
        let Some(class) = self.roll.class else {
            return roll::no_class(ui, language).then_some(Tab::Classes);
        };
        self.open.follow(shared, class, OpenTopics::read);
        widgets::scroll(ui, "season", |ui| {
            text::muted(ui, tr!(language, "season-teacher-advice"));
            ui.horizontal_wrapped(|ui| {
                self.roll.class_ui(ui, shared);
                let print = Button::secondary(tr!(language, "devices-print-slips"));
                if ui.add(print.icon(icon::PRINT)).clicked() {
                    self.slips = Some(SlipsDialog::new(class, None, shared));
                }
            });
            self.pin.ui(ui, shared);
            let heading = tr!(language, "season-open-topics");
            widgets::section(ui, &heading, |ui| self.built_in_topics(ui, class, shared));
            own_banks(ui, shared);
        });
        self.slips.take_if(|dialog| dialog.ui(ui, shared));
        None
    }
}

/// Bank by bank, since one topic may hold both exercises and a test.
fn own_banks(ui: &mut Ui, shared: &mut Shared) -> Option<()> {
    let (language, library) = (shared.language, shared.library.clone());
    let banks: Vec<&Bank> = library.banks().filter(|it| !library.has_original(&it.id)).collect();
    banks.first()?;
    let clicked = widgets::section(ui, &tr!(language, "season-own-banks"), |ui| {
        text::muted(ui, tr!(language, "season-own-banks-advice"));
        tick_list(ui, &banks, |bank| bank.practice, shared)
    })?;
    let bank = Bank { practice: !clicked.practice, ..clicked.clone() };
    drop(shared.edit_banks(move |library, folder| library.save(folder, bank)));
    Some(())
}

/// Down the columns. Gives the bank that was clicked.
fn tick_list<'a>(
    ui: &mut Ui,
    banks: &[&'a Bank],
    is_ticked: impl Fn(&Bank) -> bool,
    shared: &Shared,
) -> Option<&'a Bank> {
    let columns = ((ui.available_width() / TOPIC_WIDTH) as usize).max(1);
    let mut clicked = None;
    ui.columns(columns, |places| {
        for (ui, banks) in places.iter_mut().zip(banks.chunks(banks.len().div_ceil(columns).max(1)))
        {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for &bank in banks {
                    let title = bank.title.get(shared.language);
                    if widgets::checkbox(ui, &mut is_ticked(bank), title).changed() {
                        clicked = Some(bank);
                    }
                }
            });
        }
    });
    clicked
}
