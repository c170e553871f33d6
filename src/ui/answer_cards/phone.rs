//! The teacher's phone as the camera, by way of the room's page.

use eframe::egui::Ui;

use super::Photos;
use crate::lesson::ScreenView;
use crate::locale::{Worded, tr};
use crate::ui::Shared;
use crate::ui::devices::{Use, qr};
use crate::ui::lock::{Lock, Passage, Purpose};
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, Button, Dialog, text};

/// Once it is connected, it serves every round of the lesson.
#[derive(Default)]
pub(super) struct Phone {
    step: Step,
    has_room: bool,
}

#[derive(Default)]
enum Step {
    #[default]
    Idle,
    Locked(Lock),
    /// With the link, once the room is open.
    Offering(Option<String>),
}

impl Phone {
    pub(super) fn ui(
        &mut self,
        ui: &Ui,
        is_wanted: bool,
        view: &ScreenView,
        photos: &Photos,
        shared: &mut Shared,
    ) {
        let language = shared.language;
        match &mut self.step {
            Step::Idle if is_wanted => self.step = Step::Locked(Lock::new(shared, Purpose::Act)),
            Step::Idle => {}
            Step::Locked(lock) => match (lock.ui(ui, shared), view.class) {
                (None, _) => {}
                (Some(Passage::Granted), Some(class)) => {
                    shared.open_room(ui.ctx(), class, Use::Photos);
                    (self.step, self.has_room) = (Step::Offering(None), true);
                    ui.ctx().request_repaint();
                }
                (Some(_), _) => self.step = Step::Idle,
            },
            Step::Offering(link) => {
                let doorway = &shared.doorway;
                if let (None, Some(room)) = (&link, doorway.room()) {
                    *link =
                        Some(room.take_photos(doorway.address(), photos.receiver(ui, language)));
                }
                let shown =
                    Dialog::new(tr!(language, "reading-phone")).width(520.0).show(ui, |ui| {
                        match (doorway.trouble(), &link) {
                            (Some(trouble), _) => {
                                _ = widgets::banner(ui, Tone::Warning, &trouble.words(language))
                            }
                            (None, Some(link)) => {
                                ui.label(tr!(language, "reading-phone-advice"));
                                ui.vertical_centered(|ui| qr(ui, link, 240.0, link));
                            }
                            (None, None) => _ = text::muted(ui, tr!(language, "devices-opening")),
                        }
                        widgets::actions(ui, |ui| {
                            ui.add(Button::primary(tr!(language, "ui-done"))).clicked()
                        })
                    });
                if shown.inner || shown.dismissed {
                    self.step = Step::Idle;
                }
            }
        }
    }

    pub(super) fn hang_up(&mut self, shared: &mut Shared) {
        if std::mem::take(self).has_room {
            shared.doorway.room().inspect(|room| room.stop_photos());
            shared.doorway.release(Use::Photos);
        }
    }
}
