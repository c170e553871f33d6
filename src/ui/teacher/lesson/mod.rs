//! What the next lesson plays with. Every change is kept at once.

mod presets;
mod settings;

use eframe::egui::Ui;

use super::{Page, Tab};
use crate::locale::tr;
use crate::ui::play::Entry;
use crate::ui::roll::Roll;
use crate::ui::script::{self, ScriptDialog};
use crate::ui::theme::{Type, icon};
use crate::ui::widgets::{self, Button};
use crate::ui::{Route, Shared, topics};
use presets::Presets;

/// Below this width the two columns become one, which scrolls as a whole.
const ROOM_FOR_COLUMNS: f32 = 740.0;

pub(super) struct LessonPage {
    roll: Roll,
    presets: Presets,
    script: Option<ScriptDialog>,
    is_started: bool,
}

#[derive(Clone, Copy, PartialEq, Debug, Hash)]
enum Part {
    Topics,
    Settings,
}

impl LessonPage {
    pub(super) fn new(shared: &mut Shared) -> Self {
        Self {
            roll: Roll::new(None, shared),
            presets: Presets::new(shared),
            script: None,
            is_started: false,
        }
    }

    fn part(&mut self, ui: &mut Ui, part: Part, shared: &mut Shared) {
        let (language, mut plan) = (shared.language, shared.plan().clone());
        match part {
            Part::Topics => widgets::section(ui, &tr!(language, "setup-topics"), |ui| {
                topics::picker(ui, &shared.library, &mut plan.topics, language);
            }),
            Part::Settings => {
                widgets::section(ui, &tr!(language, "plan-who-plays"), |ui| {
                    if self.roll.class_ui(ui, shared) {
                        plan.class = self.roll.class;
                    }
                    settings::players(ui, &mut plan, &shared.library, language);
                });
                settings::ui(ui, &mut plan, language);
            }
        }
        shared.change_plan(|own| *own = plan);
    }
}

impl Page for LessonPage {
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab> {
        let language = shared.language;
        if self.presets.ui(ui, self.roll.class, shared) {
            self.roll = Roll::new(None, shared);
        }
        widgets::footer(ui, |ui| {
            let start = Button::primary(tr!(language, "plan-start")).icon(icon::PLAY).large();
            self.is_started = ui.add(start).clicked();
            if script::button(ui, shared.plan(), language) {
                self.script = Some(ScriptDialog::default());
            }
            let topics = topics::summary(&shared.library, shared.topics(), language);
            widgets::rest_of_row(ui, Type::Lead.text(topics));
        });
        let parts = [Part::Topics, Part::Settings];
        if ui.available_width() < ROOM_FOR_COLUMNS {
            widgets::scroll(ui, "lesson", |ui| parts.map(|part| self.part(ui, part, shared)));
        } else {
            widgets::two_columns(ui, 0.44, parts, |ui, part| {
                widgets::scroll(ui, "lesson", |ui| self.part(ui, part, shared));
            });
        }
        let mut plan = shared.plan().clone();
        self.script.take_if(|dialog| dialog.ui(ui, &mut plan, &shared.library, language));
        shared.change_plan(|own| *own = plan);
        None
    }

    fn exit(&self) -> Option<Route> {
        self.is_started.then_some(Route::Play(Entry::Duel))
    }
}
