//! What lies over the setup screen: the teacher's lock, the topics, and questions for later.

use eframe::egui::Ui;

use super::{Occasion, SetupScreen};
use crate::gate::Draft;
use crate::locale::{Worded, tr};
use crate::office::prepared;
use crate::ui::lock::{Identity, Lock, Passage, Proof, Purpose};
use crate::ui::play::writing::{Posing, WritingForm};
use crate::ui::script::ScriptDialog;
use crate::ui::theme::Tone;
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, Dialog, text};
use crate::ui::{Shared, topics};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Errand {
    Topics,
    Script,
    Prepare,
}

pub(super) struct Overlay {
    errand: Errand,
    lock: Option<Lock>,
    form: Option<WritingForm>,
    script: ScriptDialog,
    /// A question that waits for its author to prove who they are.
    signing: Option<(Proof, Draft)>,
    keeping: Attempt<()>,
}

impl Overlay {
    pub(super) fn new(errand: Errand, needs_teacher: bool, shared: &Shared) -> Self {
        Self {
            errand,
            lock: needs_teacher.then(|| Lock::new(shared, Purpose::Act)),
            form: None,
            script: ScriptDialog::default(),
            signing: None,
            keeping: Attempt::default(),
        }
    }
}

impl SetupScreen {
    pub(super) fn overlay_ui(&mut self, ui: &Ui, shared: &mut Shared) -> Option<()> {
        let overlay = self.overlay.as_mut()?;
        let errand = overlay.errand;
        if let Some(lock) = &mut overlay.lock
            && lock.ui(ui, shared)? == Passage::Refused
        {
            self.overlay = None;
            return None;
        }
        if overlay.lock.take().is_some() {
            self.identity = Identity::Teacher;
        }
        let is_done = match errand {
            Errand::Topics => self.topics_dialog(ui, shared),
            Errand::Script => {
                let is_done =
                    overlay.script.ui(ui, &mut self.plan, &shared.library, shared.language);
                if is_done {
                    shared.change_plan(|plan| plan.script.clone_from(&self.plan.script));
                }
                is_done
            }
            Errand::Prepare => self.prepare_dialog(ui, shared)?,
        };
        self.overlay.take_if(|_| is_done).map(drop)
    }

    fn topics_dialog(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        let (language, height) = (shared.language, ui.ctx().content_rect().height() - 250.0);
        let shown = Dialog::new(tr!(language, "setup-topics")).width(620.0).show(ui, |ui| {
            ui.allocate_ui([ui.available_width(), height.max(120.0)].into(), |ui| {
                let topics = &mut self.plan.topics;
                widgets::scroll(ui, "topics", |ui| {
                    topics::picker(ui, &self.library, topics, language)
                });
            });
            widgets::actions(ui, |ui| ui.add(Button::primary(tr!(language, "ui-done"))).clicked())
        });
        let is_done = shown.inner || shown.dismissed;
        if is_done && self.occasion != Occasion::Practice {
            shared.choose_topics(self.plan.topics.clone());
        }
        self.problem = None;
        is_done
    }

    fn prepare_dialog(&mut self, ui: &Ui, shared: &mut Shared) -> Option<bool> {
        let (language, is_teachers) = (shared.language, self.is_teachers());
        let Overlay { form, signing, keeping, .. } = self.overlay.as_mut()?;
        if keeping.success(shared).is_some() {
            shared.toast(Tone::Good, tr!(language, "setup-prepared"));
            *form = None;
        }
        let form = form.get_or_insert_with(|| {
            WritingForm::new(
                &self.roll.present(),
                &self.plan.topic_ids(&shared.library),
                Posing::Later,
                shared,
            )
        });
        let shown = Dialog::new(tr!(language, "setup-prepare")).width(760.0).show(ui, |ui| {
            text::muted(ui, tr!(language, "setup-prepare-advice"));
            let written = form.ui(ui, shared);
            let close = Button::secondary(tr!(language, "ui-done"));
            (written, widgets::actions(ui, |ui| ui.add(close).clicked()))
        });
        let (written, is_closed) = shown.inner;
        if let Some(draft) = written.filter(|_| !keeping.is_running()) {
            match draft.compose() {
                Ok(_) if is_teachers => *signing = Some((Proof::given(), draft)),
                Ok(_) => *signing = Some((Proof::of(shared, vec![draft.author]), draft)),
                Err(fault) => form.hand_back(fault.words(language)),
            }
        }
        if let Some(identity) = signing.as_mut().and_then(|(proof, _)| proof.ui(ui, shared))
            && let Some((_, draft)) = signing.take().filter(|_| identity != Identity::Unproven)
        {
            *keeping = shared.attempt(move |records| prepared::keep(records, &draft));
        }
        Some(is_closed || shown.dismissed)
    }
}
