//! Brings questions in from files and takes banks out.

mod card;
mod destination;
mod exporting;
mod preview;
mod reading;
mod source;

use std::path::PathBuf;

use eframe::egui::Ui;

use super::{Page, Tab};
use crate::locale::tr;
use crate::ui::Shared;
use crate::ui::lock::{Lock, Passage};
use crate::ui::theme::{icon, space};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button};
use destination::Receipt;
use exporting::Exporting;
use preview::{Decision, Preview};
use reading::{Progress, Reading};
use source::{Source, SourceForm};

pub(super) struct ImportPage {
    direction: Direction,
    form: SourceForm,
    step: Step,
    saving: Attempt<Receipt>,
    exporting: Exporting,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    In,
    Out,
}

enum Step {
    Choosing,
    Unlocking(Lock, PathBuf),
    Reading(Reading),
    Previewing(Box<Preview>),
    Done(Receipt),
}

impl ImportPage {
    pub(super) fn new(shared: &mut Shared) -> Self {
        Self {
            direction: Direction::In,
            form: SourceForm::default(),
            step: Step::Choosing,
            saving: Attempt::default(),
            exporting: Exporting::new(shared),
        }
    }

    fn read(&mut self, source: Source, ui: &Ui, shared: &Shared) {
        self.direction = Direction::In;
        let step = match source {
            Source::File(file) => Step::Unlocking(Lock::of_file(shared, file.clone()), file),
            text => Step::Reading(Reading::start(text, shared.language, ui.ctx())),
        };
        self.go(step, ui);
    }

    fn go(&mut self, step: Step, ui: &Ui) {
        self.step = step;
        ui.ctx().request_repaint();
    }

    fn choose(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let language = shared.language;
        let directions = [
            (Direction::In, tr!(language, "import-tab-in")),
            (Direction::Out, tr!(language, "import-tab-out")),
        ];
        widgets::tabs(ui, &mut self.direction, directions);
        ui.add_space(space::S);
        if self.direction == Direction::Out {
            self.exporting.ui(ui, shared);
        } else if let Some(source) = self.form.ui(ui, shared) {
            self.read(source, ui, shared);
        }
    }
}

impl Page for ImportPage {
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab> {
        let language = shared.language;
        if let Some(source) = self.form.dropped(ui, shared) {
            self.read(source, ui, shared);
        }
        if let Some(receipt) = self.saving.success(shared) {
            self.form = SourceForm::default();
            self.exporting = Exporting::new(shared);
            self.step = Step::Done(receipt);
        }
        match &mut self.step {
            Step::Choosing => self.choose(ui, shared),
            Step::Unlocking(lock, file) => {
                let step = match lock.ui(ui, shared)? {
                    Passage::Granted => Step::Reading(Reading::start(
                        Source::File(file.clone()),
                        language,
                        ui.ctx(),
                    )),
                    Passage::Refused => Step::Choosing,
                };
                self.go(step, ui);
            }
            Step::Reading(reading) => match reading.ui(ui, language)? {
                Progress::Read(import) => {
                    let preview = Preview::new(*import, reading.name.clone(), shared);
                    self.go(Step::Previewing(Box::new(preview)), ui);
                }
                Progress::Stopped(problem) => {
                    self.form.problem = problem;
                    self.go(Step::Choosing, ui);
                }
            },
            Step::Previewing(preview) => match preview.ui(ui, shared)? {
                Decision::Back => self.go(Step::Choosing, ui),
                Decision::Import if self.saving.is_running() => {}
                Decision::Import => self.saving = preview.keep(shared),
            },
            Step::Done(receipt) => {
                return widgets::scroll(ui, "done", |ui| done(ui, receipt, shared));
            }
        }
        None
    }
}

fn done(ui: &mut Ui, receipt: &Receipt, shared: &Shared) -> Option<Tab> {
    let language = shared.language;
    let heading = tr!(language, "import-done", bank = &receipt.title);
    widgets::empty_state(ui, icon::RIGHT, &heading, &receipt.details(language), |ui| {
        let ways = [
            (Button::primary(tr!(language, "import-to-lesson")).icon(icon::TEACHER), Tab::Lesson),
            (
                Button::secondary(tr!(language, "import-to-questions")).icon(icon::BANK),
                Tab::Questions,
            ),
            (Button::secondary(tr!(language, "import-another")).icon(icon::IMPORT), Tab::Import),
        ];
        let mut chosen = None;
        for (button, tab) in ways {
            let response = ui.add(button.min_width(280.0));
            widgets::focus_if_free(&response);
            chosen = chosen.or(response.clicked().then_some(tab));
        }
        chosen
    })
}
