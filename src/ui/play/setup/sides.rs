//! The two sides of a duel that is being set up: students, teams or the computer.

use eframe::egui::{Frame, Id, Stroke, Ui};

use super::{Occasion, SetupScreen};
use crate::bot::Strength;
use crate::duel::Seat;
use crate::host::Candidate;
use crate::lesson::Players;
use crate::locale::{Language, tr};
use crate::ui::teacher::Tab;
use crate::ui::theme::{Type, icon, palette, radius, space};
use crate::ui::widgets::{self, Button, Field, text};
use crate::ui::{Route, Shared};

impl SetupScreen {
    pub(super) fn sides(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let (language, is_teams) = (shared.language, self.plan.players == Players::Teams);
        if is_teams && self.roll.students.len() < 2 {
            return crate::ui::roll::no_class(ui, language).then_some(Route::Teacher(Tab::Classes));
        }
        let candidates = self.candidates.clone();
        widgets::two_columns(ui, 0.5, Seat::BOTH, |ui, seat| self.side(ui, seat, shared));
        if self.candidates != candidates {
            self.problem = None;
            self.offer_decks(shared);
        }
        if is_teams {
            self.teams.tools_ui(ui, &self.roll, &self.record, &mut self.plan.team_making, shared);
        }
        if self.occasion == Occasion::Practice {
            text::muted(ui, tr!(language, "setup-practice-advice"));
        }
        None
    }

    fn side(&mut self, ui: &mut Ui, seat: Seat, shared: &Shared) {
        let (language, colour) = (shared.language, palette(ui).seats[seat as usize]);
        let frame = Frame::new().fill(palette(ui).surface).stroke(Stroke::new(2.0, colour));
        frame.corner_radius(radius::PANEL).inner_margin(space::M).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let heading = |ui: &mut Ui, name| ui.label(Type::Heading.text(name).color(colour));
            if self.plan.players == Players::Teams {
                self.teams.team_ui(ui, seat, &mut self.roll, language);
                return self.decks[seat].compact_ui(ui, seat, language);
            }
            if self.seats().contains(&seat) {
                heading(ui, tr!(language, "setup-player", number = seat as usize + 1));
                if self.student(ui, seat, language) {
                    self.after_name(ui, seat, shared);
                }
            } else {
                heading(ui, tr!(language, "lineup-computer"));
                let named = |strength| (strength, strength_name(strength, language));
                widgets::segmented(ui, &mut self.strength, Strength::ALL.map(named));
            }
            ui.add_space(space::S);
            self.decks[seat].ui(ui, seat, shared);
        });
    }

    /// Enter leads from one name to the other, and then into the duel.
    fn after_name(&mut self, ui: &Ui, seat: Seat, shared: &Shared) {
        let other = seat.opponent();
        if self.seats().contains(&other)
            && self.candidates[other] == Candidate::Typed(String::new())
        {
            ui.memory_mut(|memory| memory.request_focus(name_field(other)));
        } else {
            self.start(shared);
        }
    }

    /// Says whether a typed name was entered.
    fn student(&mut self, ui: &mut Ui, seat: Seat, language: Language) -> bool {
        let (candidate, students) = (&mut self.candidates[seat], &self.roll.students);
        let label = tr!(language, "setup-name", number = seat as usize + 1);
        if let Occasion::Bout(_) = self.occasion {
            text::title(ui, candidate.among(students).map_or("", |student| &student.label));
            return false;
        }
        let mut is_entered = false;
        ui.horizontal(|ui| match candidate {
            Candidate::Known(id) => {
                let names = students.iter().map(|student| (student.id, student.label.clone()));
                widgets::dropdown(ui, &label, id, names);
                if ui
                    .add(Button::quiet(tr!(language, "setup-new-student")).icon(icon::ADD))
                    .clicked()
                {
                    *candidate = Candidate::Typed(String::new());
                }
            }
            Candidate::Typed(name) => {
                let field = Field::new(&label, name)
                    .of_name(language)
                    .hint(tr!(language, "setup-name-hint"));
                let field = ui.add(field.unlabelled().width(300.0).id(name_field(seat)));
                is_entered |= widgets::submitted(&field);
                widgets::focus_if_free(&field);
                let list = Button::symbol(icon::LIST, tr!(language, "setup-from-list"));
                if let Some(first) = students.first()
                    && ui.add(list).clicked()
                {
                    *candidate = Candidate::Known(first.id);
                }
            }
        });
        is_entered
    }
}

fn name_field(seat: Seat) -> Id {
    Id::unique(("name of", seat))
}

pub(in crate::ui) fn strength_name(strength: Strength, language: Language) -> String {
    match strength {
        Strength::Gentle => tr!(language, "setup-gentle"),
        Strength::Fair => tr!(language, "setup-fair"),
        Strength::Strong => tr!(language, "setup-strong"),
    }
}
