//! For the projector: how to join, and who has. It never shows a code.

use eframe::egui::{Frame, Key, Panel, Ui, vec2};

use super::doorway::Trouble;
use super::student::StudentDialog;
use super::{Use, check, names, qr, typed};
use crate::lesson::ScreenView;
use crate::locale::{Language, Worded, tr};
use crate::records::StudentId;
use crate::room::{KnockId, Status};
use crate::ui::Shared;
use crate::ui::lock::{Lock, Passage, Purpose};
use crate::ui::play::{is_key_held, pressed};
use crate::ui::teacher::SlipsDialog;
use crate::ui::theme::{Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Button, text};

/// Of the address under the QR code.
const ADDRESS_HEIGHT: f32 = 72.0;

pub(super) struct Joining {
    access: Access,
    open: Option<Open>,
}

/// The PIN is asked once for each time that the screen is shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Anyone,
    Teacher,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exit {
    GoOn,
    WithoutDevices,
}

pub(super) enum Action {
    Leave(Exit),
    Check,
    TryAgain,
    LetIn(Vec<KnockId>),
    Refuse(KnockId),
    Manage(StudentId),
    OfferNames(bool),
    /// Of one student, or of all.
    PrintSlips(Option<StudentId>),
}

enum Open {
    Lock(Lock, Action),
    Check,
    Student(StudentDialog),
    Slips(SlipsDialog),
}

impl Joining {
    pub(super) fn new(access: Access) -> Self {
        Self { access, open: None }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        view: &ScreenView,
        shared: &mut Shared,
    ) -> Option<Exit> {
        let status = shared.doorway.room().map(|room| room.status());
        let page = Frame::new().inner_margin(vec2(space::L, space::M)).show(ui, |ui| {
            if let Some(trouble) = shared.doorway.trouble() {
                return troubled(ui, &trouble, view, shared.language);
            }
            let action = footer(ui, shared.language);
            let height = ui.available_height();
            let chosen = widgets::scroll(ui, "joining", |ui| match &status {
                Some(status) => body(ui, height, status, view, shared),
                None => {
                    text::muted(ui, tr!(shared.language, "devices-opening"));
                    None
                }
            });
            action.or(chosen)
        });
        let escape = pressed(ui, Key::Escape).then_some(Action::Leave(Exit::GoOn));
        let action = self.dialog(ui, status.as_ref(), view, shared).or(page.inner).or(escape)?;
        ui.ctx().request_repaint();
        self.act(ui, action, view, shared)
    }

    fn dialog(
        &mut self,
        ui: &Ui,
        status: Option<&Status>,
        view: &ScreenView,
        shared: &mut Shared,
    ) -> Option<Action> {
        let action = match self.open.as_mut()? {
            Open::Lock(lock, _) => {
                let passage = lock.ui(ui, shared)?;
                match (passage, self.open.take()?) {
                    (Passage::Granted, Open::Lock(_, action)) => {
                        self.access = Access::Teacher;
                        Some(action)
                    }
                    _ => None,
                }
            }
            Open::Check => check::ui(ui, without_devices(view, shared.language), shared)?,
            Open::Student(dialog) => dialog.ui(ui, status?, shared)?,
            Open::Slips(dialog) => dialog.ui(ui, shared).then_some(None)?,
        };
        self.open = None;
        ui.ctx().request_repaint();
        action
    }

    fn act(
        &mut self,
        ui: &Ui,
        action: Action,
        view: &ScreenView,
        shared: &mut Shared,
    ) -> Option<Exit> {
        let is_for_anyone = match action {
            Action::Leave(Exit::GoOn) | Action::Check | Action::TryAgain => true,
            Action::Leave(Exit::WithoutDevices) => shared.doorway.trouble().is_some(),
            _ => false,
        };
        if !is_for_anyone && self.access != Access::Teacher {
            self.open = Some(Open::Lock(Lock::new(shared, Purpose::Act), action));
            return None;
        }
        match action {
            Action::Leave(exit) => return Some(exit),
            Action::Check => self.open = Some(Open::Check),
            Action::TryAgain => shared.open_room(ui.ctx(), view.class?, Use::Answers),
            Action::LetIn(knocks) => {
                let room = shared.doorway.room()?;
                knocks.into_iter().for_each(|knock| room.let_in(knock));
            }
            Action::Refuse(knock) => shared.doorway.room()?.refuse(knock),
            Action::Manage(student) => self.open = Some(Open::Student(StudentDialog::new(student))),
            Action::OfferNames(is_offered) => shared.doorway.offer_names(is_offered),
            Action::PrintSlips(only) => {
                self.open = Some(Open::Slips(SlipsDialog::new(view.class?, only, shared)));
            }
        }
        None
    }
}

fn without_devices(view: &ScreenView, language: Language) -> String {
    match view.teams {
        Some(_) => tr!(language, "devices-go-on-drawn"),
        None => tr!(language, "devices-go-on-without"),
    }
}

/// It has the keyboard, so Enter presses it.
fn main_button(ui: &mut Ui, name: String) -> bool {
    let button = ui.add(Button::primary(name).icon(icon::PLAY).large().min_width(220.0));
    widgets::focus_if_free(&button);
    button.clicked() && !is_key_held(ui)
}

fn footer(ui: &mut Ui, language: Language) -> Option<Action> {
    let buttons = |ui: &mut Ui| {
        let go_on = main_button(ui, tr!(language, "desk-go-on"));
        let mut action = go_on.then_some(Action::Leave(Exit::GoOn));
        for (name, sign, own) in [
            (tr!(language, "devices-check"), icon::WIFI, Action::Check),
            (tr!(language, "devices-print-slips"), icon::PRINT, Action::PrintSlips(None)),
            (tr!(language, "devices-turn-off"), icon::CLOSE, Action::Leave(Exit::WithoutDevices)),
        ] {
            if ui.add(Button::secondary(name).icon(sign)).clicked() {
                action = Some(own);
            }
        }
        action
    };
    let bar = Panel::bottom("footer").resizable(false).show_separator_line(false);
    bar.frame(Frame::new()).show(ui, |ui| widgets::actions(ui, buttons)).inner
}

fn body(
    ui: &mut Ui,
    height: f32,
    status: &Status,
    view: &ScreenView,
    shared: &Shared,
) -> Option<Action> {
    let (doorway, language, mut action) = (&shared.doorway, shared.language, None);
    let url = doorway.url()?;
    let way_in = |ui: &mut Ui| {
        let width = ui.available_width();
        ui.vertical_centered(|ui| {
            qr(ui, &url, width.min(height - ADDRESS_HEIGHT), &tr!(language, "devices-qr"));
            let size = Type::Display.size().min(width / 12.0).round();
            ui.label(Type::Display.text(typed(&url)).size(size).color(palette(ui).accent_ink));
        });
    };
    widgets::side_by_side(ui, 0.44, way_in, |ui| {
        text::title(ui, tr!(language, "devices-title"));
        let code = match doorway.offers_names() {
            true => tr!(language, "devices-step-code-or-name"),
            false => tr!(language, "devices-step-code"),
        };
        let steps = [tr!(language, "devices-step-wifi"), tr!(language, "devices-step-scan"), code];
        let steps: Vec<_> = (1..).zip(steps).map(|(at, step)| format!("{at}.  {step}")).collect();
        ui.label(Type::Lead.text(steps.join("\n")));
        if let Some(fault) = &status.fault {
            widgets::banner(ui, Tone::Bad, &fault.words(language));
        }
        let chosen = widgets::panel(ui, |ui| names::ui(ui, status, view, language));
        let mut is_offered = doorway.offers_names();
        let toggle = widgets::toggle(ui, &mut is_offered, &tr!(language, "devices-offer-names"));
        action = chosen.or(toggle.changed().then_some(Action::OfferNames(is_offered)));
    });
    action
}

fn troubled(
    ui: &mut Ui,
    trouble: &Trouble,
    view: &ScreenView,
    language: Language,
) -> Option<Action> {
    let (advice, remedy, own) = match trouble {
        Trouble::Fault(_) => (
            tr!(language, "devices-fault-advice"),
            tr!(language, "devices-again"),
            Action::TryAgain,
        ),
        Trouble::NoNetwork => (
            tr!(language, "devices-no-network-advice"),
            tr!(language, "devices-check"),
            Action::Check,
        ),
    };
    let height = ui.available_height();
    let content = |ui: &mut Ui| {
        ui.add_space((height - 400.0).max(0.0) / 2.0);
        widgets::panel(ui, |ui| {
            text::title(ui, format!("{} {}", icon::NO_WIFI, tr!(language, "devices-trouble")));
            widgets::banner(ui, Tone::Warning, &trouble.words(language));
            ui.label(Type::Lead.text(advice));
            widgets::actions(ui, |ui| {
                let go_on = main_button(ui, without_devices(view, language));
                let is_remedied = ui.add(Button::secondary(remedy).large()).clicked();
                go_on.then_some(Action::Leave(Exit::WithoutDevices)).or(is_remedied.then_some(own))
            })
        })
    };
    widgets::scroll(ui, "trouble", |ui| widgets::column(ui, 760.0, content))
}
