//! Makes a tournament: its name, its system and who takes part.

use eframe::egui::Ui;

use crate::lesson::tournament::{System, Tournament};
use crate::locale::tr;
use crate::ui::roll::{self, Roll};
use crate::ui::teacher::Tab;
use crate::ui::theme::{Type, icon};
use crate::ui::widgets::{self, Button, Field};
use crate::ui::{Route, Shared};

pub(super) struct NewTournament {
    roll: Roll,
    name: String,
    system: System,
}

pub(super) enum Outcome {
    Made(Tournament),
    Leave(Route),
}

impl NewTournament {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let name = tr!(shared.language, "cup-usual-name");
        Self { roll: Roll::new(None, shared), name, system: System::KnockOut }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Outcome> {
        let language = shared.language;
        let (outcome, back) = widgets::page(ui, language, &tr!(language, "cup-new"), |ui| {
            let Some(class) = self.roll.class else {
                let route = Route::Teacher(Tab::Classes);
                return roll::no_class(ui, language).then_some(Outcome::Leave(route));
            };
            let players: Vec<_> = self.roll.present().iter().map(|member| member.id).collect();
            let is_ready = players.len() >= 2 && !self.name.trim().is_empty();
            let is_made = widgets::footer(ui, |ui| {
                let make = Button::primary(tr!(language, "cup-draw")).icon(icon::SHUFFLE).large();
                let is_made = ui.add(make.enabled(is_ready)).clicked();
                let bouts = match self.system {
                    System::KnockOut => players.len().saturating_sub(1),
                    System::RoundRobin => players.len() * players.len().saturating_sub(1) / 2,
                };
                widgets::rest_of_row(ui, Type::Lead.text(tr!(language, "cup-size", count = bouts)));
                is_made
            });
            widgets::scroll(ui, "new tournament", |ui| self.form(ui, shared));
            let made =
                || Tournament::new(&self.name, class, self.system, players, &mut shared.chance);
            is_made.then(made).map(Outcome::Made)
        });
        outcome.or(back.then_some(Outcome::Leave(Route::Tournament)))
    }

    fn form(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let language = shared.language;
        ui.add(Field::new(tr!(language, "cup-name"), &mut self.name).width(420.0));
        ui.horizontal_wrapped(|ui| {
            self.roll.class_ui(ui, shared);
            let systems = [
                (System::KnockOut, tr!(language, "cup-knock-out")),
                (System::RoundRobin, tr!(language, "cup-round-robin")),
            ];
            widgets::segmented(ui, &mut self.system, systems);
        });
        widgets::panel(ui, |ui| self.roll.attendance_ui(ui, language));
    }
}
