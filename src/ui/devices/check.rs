//! The connection check: what the computer sees, what to try, and which address to show.

use eframe::egui::{Label, Ui};

use super::joining::{Action, Exit};
use crate::locale::{Language, Worded, tr};
use crate::room::{Finding, Link};
use crate::ui::Shared;
use crate::ui::devices::Doorway;
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button, Dialog, ListRow, text};

/// Gives something when it closes: what is to follow, if anything.
pub(super) fn ui(ui: &Ui, without_devices: String, shared: &mut Shared) -> Option<Option<Action>> {
    let (doorway, language) = (&mut shared.doorway, shared.language);
    let Some(finding) = doorway.finding() else { return Some(None) };
    let shown = Dialog::new(tr!(language, "devices-check")).width(1040.0).show(ui, |ui| {
        widgets::side_by_side(
            ui,
            0.6,
            |ui| advice(ui, finding, language),
            |ui| addresses(ui, doorway, language),
        );
        widgets::actions(ui, |ui| {
            let done = ui.add(Button::primary(tr!(language, "ui-done")));
            widgets::focus_if_free(&done);
            let gives_up = ui.add(Button::secondary(without_devices)).clicked();
            let action = gives_up.then_some(Action::Leave(Exit::WithoutDevices));
            (done.clicked() || gives_up).then_some(action)
        })
    });
    shown.inner.or(shown.dismissed.then_some(None))
}

fn advice(ui: &mut Ui, finding: Finding, language: Language) {
    let tone = match finding {
        Finding::Working(_) | Finding::MaybeFull(_) => Tone::Good,
        Finding::NobodyArrived | Finding::OtherAddress(_) => Tone::Warning,
        Finding::NoNetwork => Tone::Bad,
    };
    widgets::banner(ui, tone, &finding.headline(language));
    text::label(ui, tr!(language, "devices-what-to-try"));
    for (number, step) in (1..).zip(finding.advice(language)) {
        ui.horizontal_top(|ui| {
            text::strong(ui, format!("{number}."));
            ui.add(Label::new(step).wrap());
        });
    }
}

fn addresses(ui: &mut Ui, doorway: &mut Doorway, language: Language) {
    let reached_on = doorway.room().map(|room| room.status().reached_on).unwrap_or_default();
    let chosen = widgets::section(ui, &tr!(language, "devices-addresses"), |ui| {
        doorway.addresses().iter().fold(None, |chosen, address| {
            let is_shown = address.ip == doorway.address();
            let detail = match &address.adapter[..] {
                "" => tr!(language, "devices-link-named"),
                adapter => format!("{} · {adapter}", address.link.words(language)),
            };
            let reached =
                reached_on.contains(&address.ip).then(|| tr!(language, "devices-reached"));
            let row = ListRow::new(address.ip.to_string()).detail(detail).selected(is_shown);
            let row = row.icon(if is_shown { icon::QR_CODE } else { icon::WIFI });
            let row = ui.add(row.trailing(reached.unwrap_or_default()));
            row.clicked().then_some(address.ip).or(chosen)
        })
    });
    if let Some(address) = chosen {
        doorway.choose(address);
        ui.ctx().request_repaint();
    }
}

impl Worded for Link {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Hotspot => tr!(language, "devices-link-hotspot"),
            Self::Wireless => tr!(language, "devices-link-wireless"),
            Self::Wired => tr!(language, "devices-link-wired"),
            Self::Unconfigured => tr!(language, "devices-link-unconfigured"),
            Self::Virtual => tr!(language, "devices-link-virtual"),
            Self::ThisComputer => tr!(language, "devices-link-own"),
        }
    }
}
