//! The side bar and the title around a page of the teacher panel.

use eframe::egui::{Frame, Panel, Ui, vec2};
use strum::IntoEnumIterator;

use super::{Page, Tab};
use crate::locale::tr;
use crate::ui::lock::{Lock, Passage, Purpose};
use crate::ui::theme::{icon, palette, space};
use crate::ui::widgets::{self, Button, ListRow, text};
use crate::ui::{Route, Shared};

/// In a window narrower than this, the side bar shows icons only.
const ROOM_FOR_TITLES: f32 = 1000.0;

/// Locked each time it is entered, so that leaving it, as for a duel, locks it.
pub(crate) struct TeacherPanel(State);

enum State {
    Locked(Lock, Tab),
    Open(OpenPanel),
}

struct OpenPanel {
    tab: Tab,
    page: Box<dyn Page>,
}

impl TeacherPanel {
    pub(crate) fn new(tab: Tab, shared: &Shared) -> Self {
        Self(State::Locked(Lock::new(shared, Purpose::Reveal), tab))
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        match &mut self.0 {
            State::Open(panel) => panel.ui(ui, shared),
            State::Locked(lock, tab) => match lock.ui(ui, shared)? {
                Passage::Refused => Some(Route::Title),
                Passage::Granted => {
                    self.0 = State::Open(OpenPanel::new(*tab, shared));
                    self.ui(ui, shared)
                }
            },
        }
    }
}

impl OpenPanel {
    fn new(tab: Tab, shared: &mut Shared) -> Self {
        Self { tab, page: tab.open(shared) }
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let width = if ui.available_width() < ROOM_FOR_TITLES { 72.0 } else { 216.0 };
        let frame = Frame::new().fill(palette(ui).surface).inner_margin(vec2(space::S, space::M));
        let bar = Panel::left("tabs").resizable(false).exact_size(width).frame(frame);
        let chosen = bar.show(ui, |ui| self.side_bar(ui, shared)).inner;
        let page = Frame::new().inner_margin(vec2(space::L, space::M)).show(ui, |ui| {
            text::title(ui, self.tab.icon_and_title(shared.language).1);
            ui.push_id(self.tab, |ui| self.page.ui(ui, shared)).inner
        });
        match chosen.or(page.inner.map(Route::Teacher)).or(self.page.exit())? {
            Route::Teacher(tab) => {
                *self = Self::new(tab, shared);
                ui.ctx().request_repaint();
                None
            }
            elsewhere => Some(elsewhere),
        }
    }

    fn side_bar(&self, ui: &mut Ui, shared: &Shared) -> Option<Route> {
        let language = shared.language;
        let leave = tr!(language, "teacher-leave");
        let shown = if ui.available_width() > 100.0 { leave.as_str() } else { "" };
        let back = Button::secondary(shown).named(&leave).icon(icon::BACK).wide();
        let mut route = ui.add(back).clicked().then_some(Route::Title);
        ui.add_space(space::S);
        let problems = shared.problems().len();
        widgets::scroll(ui, "tabs", |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            for tab in Tab::iter() {
                if tab == Tab::Problems && problems == 0 && tab != self.tab {
                    continue;
                }
                let (icon, title) = tab.icon_and_title(language);
                let row = ListRow::new(title).icon(icon).selected(tab == self.tab);
                if ui.add(row).clicked() && tab != self.tab {
                    route = Some(Route::Teacher(tab));
                }
            }
        });
        route
    }
}
