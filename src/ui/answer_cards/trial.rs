//! Chooses the camera, and shows what it reads, before a lesson depends on it.

use eframe::egui::Ui;

use super::Viewfinder;
use crate::locale::tr;
use crate::scan::{Marker, Sweep};
use crate::ui::Shared;
use crate::ui::theme::Tone;
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, Dialog, text};

pub(crate) struct CameraTrial {
    listing: Attempt<Vec<String>>,
    names: Vec<String>,
    viewfinder: Viewfinder,
    sweep: Sweep,
}

impl CameraTrial {
    pub(crate) fn new(ui: &Ui, shared: &mut Shared) -> Self {
        let cameras = shared.cameras.clone();
        // The viewfinder tells why there is no camera.
        let listing = shared
            .fetch(move |_| Ok::<_, crate::scan::CameraFault>(cameras.names().unwrap_or_default()));
        Self {
            listing,
            names: Vec::new(),
            viewfinder: Viewfinder::start(ui, shared),
            sweep: Sweep::new(Marker::all()),
        }
    }

    /// Says whether it is closed.
    pub(crate) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        let language = shared.language;
        self.names.extend(self.listing.success(shared).into_iter().flatten());
        self.viewfinder.frames(ui).iter().for_each(|frame| drop(self.sweep.add_frame(frame)));
        let wanted = shared.settings.camera.clone().filter(|name| self.names.contains(name));
        let mut chosen = wanted.or(self.names.first().cloned()).unwrap_or_default();
        let shown = Dialog::new(tr!(language, "reading-try")).width(600.0).show(ui, |ui| {
            let names = self.names.iter().map(|name| (name.clone(), name.clone()));
            let is_changed = !self.names.is_empty()
                && widgets::dropdown(ui, &tr!(language, "reading-camera"), &mut chosen, names);
            self.viewfinder.ui(ui, language);
            if let Some((width, height)) = self.viewfinder.size() {
                text::muted(
                    ui,
                    tr!(
                        language,
                        "reading-try-advice",
                        width = width.to_string(),
                        height = height.to_string()
                    ),
                );
            }
            ui.horizontal_wrapped(|ui| {
                for card in self.sweep.readings() {
                    let (number, letter) = (card.marker.number(), card.letter().to_string());
                    widgets::badge(
                        ui,
                        Tone::Good,
                        &tr!(language, "reading-card", number = number, letter = letter),
                    );
                }
            });
            (
                is_changed,
                widgets::actions(ui, |ui| {
                    ui.add(Button::primary(tr!(language, "ui-done"))).clicked()
                }),
            )
        });
        let (is_changed, is_done) = shown.inner;
        if is_changed {
            shared.settings.camera = Some(chosen);
            crate::ui::settings::save(ui, shared);
            *self = Self::new(ui, shared);
        }
        is_done || shown.dismissed
    }
}
