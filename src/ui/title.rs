//! The first screen: the name, a hand of cards, and the ways in.

use eframe::egui::{Align2, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::drawn::{Look, paint_card};
use super::play::Entry;
use super::teacher::{Tab, first_steps};
use super::theme::{Tone, Type, icon, paint, palette, space};
use super::unread::{Saved, Unread};
use super::waiting::Reading;
use super::widgets::{self, Button, text};
use super::{Route, Shared, emblem, settings};
use crate::draw::Face;
use crate::lesson::Preset;
use crate::locale::{Language, Worded, tr};
use crate::office::{FirstStep, Welcome, team_lesson};
use crate::records::RecordsError;

const MENU_WIDTH: f32 = 470.0;
const ROOM_FOR_CARDS: f32 = 960.0;
/// So many saved lessons stand in a row.
const PRESET_BUTTONS: usize = 2;

#[derive(Default)]
pub(super) struct TitleScreen {
    welcome: Reading<Welcome>,
    unread: Unread,
}

impl TitleScreen {
    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        self.welcome
            .follow(shared, (), |records, ()| Ok::<_, RecordsError>(Welcome::read(records)));
        let window = ui.available_rect_before_wrap();
        let mut menu = window;
        if window.width() >= ROOM_FOR_CARDS {
            let (poster, rest) = window.split_left_right_at_x(window.right() - MENU_WIDTH - 100.0);
            cards(ui, poster, shared);
            menu = rest;
        }
        let id = ui.scope_id().with("menu height");
        let height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(560.0);
        let shown = ui.scope_builder(eframe::egui::UiBuilder::new().max_rect(menu), |ui| {
            widgets::scroll(ui, "title", |ui| {
                ui.add_space(((menu.height() - height) / 2.0).floor().max(space::S));
                widgets::column(ui, MENU_WIDTH, |ui| {
                    (self.menu(ui, shared), ui.min_rect().height())
                })
            })
        });
        self.unread.dialog(ui, shared);
        let (route, measured) = shown.inner;
        if self.welcome.value().is_some() && (measured - height).abs() > 1.0 {
            ui.data_mut(|data| data.insert_temp(id, measured));
            ui.ctx().request_discard("the menu is centred by its height");
        }
        route
    }

    fn menu(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let language = shared.language;
        name(ui, language);
        // The buttons wait for it, so that none moves under the pointer or takes Resume's focus.
        let welcome = self.welcome.ui(ui, language)?;
        let mut route = warnings(ui, shared);
        let mut offer = |ui: &mut Ui, button: Button, sign, to: Route| {
            let response = ui.add(button.icon(sign).wide());
            widgets::focus_if_free(&response);
            if response.clicked() {
                route = Some(to);
            }
        };
        if let Some(duel) = welcome.unfinished.readable.first() {
            let resume = Button::primary(tr!(language, "title-resume", title = &duel.title));
            offer(ui, resume, icon::PLAY, Route::Play(Entry::Resume(duel.clone())));
        }
        let duel = Button::primary(tr!(language, "title-duel")).large();
        offer(ui, duel, icon::SWORD, Route::Play(Entry::Duel));
        let season = Button::secondary(tr!(language, "season-title")).large();
        offer(ui, season, icon::STAR, Route::Season);
        let start = |preset: &Preset| Route::Play(Entry::Preset(Box::new(preset.plan.clone())));
        let columns = PRESET_BUTTONS.min(welcome.presets.readable.len());
        for row in welcome.presets.readable.chunks(columns.max(1)) {
            ui.columns(columns, |places| {
                for (ui, preset) in places.iter_mut().zip(row) {
                    offer(ui, Button::secondary(&preset.name), icon::CLASS, start(preset));
                }
            });
        }
        if let Some(step) = &welcome.first_step {
            let (button, sign, to) = match step {
                FirstStep::AddClass => {
                    (tr!(language, "welcome-add-class"), icon::CLASS, Route::FirstClass)
                }
                FirstStep::StartLesson(class) => {
                    let plan = Box::new(team_lesson(shared.plan(), class.id));
                    let words = tr!(language, "welcome-start", class = &class.name);
                    (words, icon::PLAY, Route::Play(Entry::Preset(plan)))
                }
            };
            widgets::panel(ui, |ui| {
                text::strong(ui, tr!(language, "welcome-heading"));
                first_steps(ui, *step != FirstStep::AddClass, language);
                offer(ui, Button::primary(button), sign, to);
            });
        }
        self.unread.banner(ui, Saved::Duel, &welcome.unfinished.problems, language);
        self.unread.banner(ui, Saved::Preset, &welcome.presets.problems, language);
        ui.add_space(space::S);
        for row in ways(language).chunks(2) {
            ui.columns(2, |places| {
                for (ui, (sign, name, to)) in places.iter_mut().zip(row) {
                    offer(ui, Button::secondary(name), sign, to.clone());
                }
            });
        }
        ui.add_space(space::S);
        settings::language_switch(ui, shared);
        route
    }
}

fn ways(language: Language) -> [(&'static str, String, Route); 8] {
    [
        (icon::LEARN, tr!(language, "title-learn"), Route::Learn),
        (icon::ROBOT, tr!(language, "title-practice"), Route::Play(Entry::Practice)),
        (icon::CARDS, tr!(language, "title-decks"), Route::Decks),
        (icon::LOG, tr!(language, "title-saved"), Route::Saved),
        (icon::TABLE, tr!(language, "title-tables"), Route::Play(Entry::Tables)),
        (icon::TROPHY, tr!(language, "title-tournament"), Route::Tournament),
        (icon::TEACHER, tr!(language, "title-teacher"), Route::Teacher(Tab::default())),
        (icon::SETTINGS, tr!(language, "settings-title"), Route::Settings),
    ]
}

fn name(ui: &mut Ui, language: Language) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(88.0), Sense::hover());
        emblem::paint(ui.painter(), rect.center(), 42.0);
        ui.label(Type::Display.text("Math Duel").size(68.0));
    });
    text::muted(ui, tr!(language, "title-motto"));
    ui.add_space(space::M);
}

/// The cards that stand for the ready decks, fanned out. They come after the first frame.
fn cards(ui: &Ui, poster: Rect, shared: &Shared) {
    const SIGNS: [(&str, f32, f32); 6] = [
        ("π", 0.14, 0.14),
        ("√2", 0.52, 0.09),
        ("∑", 0.88, 0.17),
        ("∞", 0.2, 0.88),
        ("x² − x − 2 = 0", 0.56, 0.9),
        ("∫", 0.92, 0.84),
    ];
    let (painter, palette) = (ui.painter(), palette(ui));
    let centre = poster.center() + vec2(space::L, 0.0);
    paint::glow(painter, centre, poster.size() * 0.6, palette.accent.gamma_multiply(0.22));
    for (sign, x, y) in SIGNS {
        let at = poster.lerp_inside(vec2(x, y));
        painter.text(at, Align2::CENTER_CENTER, sign, Type::Lead.sized(40.0), palette.line);
    }
    if ui.ctx().cumulative_frame_nr() == 0 {
        return ui.ctx().request_repaint();
    }
    let catalogue = &shared.collection.catalogue;
    let covers = shared.collection.decks.iter().filter_map(|it| catalogue.get(it.cover.as_ref()?));
    let covers: Vec<_> = covers.zip([0.0, 1.0, -1.0, 2.0, -2.0_f32]).collect();
    let width = (poster.width() * 0.31).floor();
    let reach = width * 2.3;
    for (card, place) in covers.into_iter().rev() {
        let turn = place * 0.2;
        let at = pos2(centre.x + reach * turn.sin(), centre.y - 20.0 + reach * (1.0 - turn.cos()));
        let rect = Rect::from_center_size(at, vec2(width, width * 1.46));
        paint::glow(painter, at, rect.size() * 0.85, palette.shadow);
        let look = Look { turn, ..Look::default() };
        paint_card(painter, rect, Face::Poster(card), shared.language, look);
    }
}

fn warnings(ui: &mut Ui, shared: &Shared) -> Option<Route> {
    let language = shared.language;
    if let Some(problem) = &shared.register.refusal {
        let message = tr!(language, "title-read-only", cause = problem.words(language));
        widgets::banner(ui, Tone::Warning, &message);
    }
    let count = shared.problems().len();
    let button = || Button::danger(tr!(language, "title-problems", count = count));
    (count > 0 && ui.add(button().icon(icon::WARNING).wide()).clicked())
        .then_some(Route::Teacher(Tab::Problems))
}
