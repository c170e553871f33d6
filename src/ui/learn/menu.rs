//! The ways to learn: the first duel, the rules, and a card for each puzzle.

use std::collections::BTreeSet;

use eframe::egui::{
    Align2, CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use strum::IntoEnumIterator;

use super::{Unit, Wish};
use crate::cards::CardId;
use crate::draw::{CARD_SIZE, Face};
use crate::learn::{Course, Puzzle, Shelf};
use crate::locale::{Language, Worded, tr};
use crate::ui::drawn::{Look, paint_card};
use crate::ui::theme::{Tone, Type, icon, paint, palette, radius, space};
use crate::ui::widgets::{self, Button, text};

const CARD: Vec2 = vec2((CARD_SIZE.width / CARD_SIZE.height) as f32, 1.0);
const TILE_FOR_A_WORD: f32 = 124.0;
const TILE_FOR_A_TITLE: f32 = 170.0;
const PANEL_HEIGHT: f32 = 220.0;
const ROOM_FOR_TWO: f32 = 900.0;
const FANNED: [&str; 3] = ["raised-power", "sign-error", "seven"];

pub(super) struct Menu<'a> {
    pub(super) course: &'a Course,
    pub(super) won: &'a BTreeSet<String>,
    /// What is won outlasts the screen.
    pub(super) is_kept: bool,
    pub(super) language: Language,
}

impl Menu<'_> {
    pub(super) fn ui(&self, ui: &mut Ui, shelf: &mut Shelf) -> Option<Wish> {
        let Self { course, language, .. } = *self;
        widgets::scroll(ui, "learn", |ui| {
            let is_won = self.won.contains(Unit::FirstDuel.id(course));
            let above = if ui.available_width() < ROOM_FOR_TWO {
                first_duel(ui, course, is_won, language).or(rules(ui, language))
            } else {
                let width = 0.64 * ui.available_width();
                let both = ui.horizontal_top(|ui| {
                    let first = ui.vertical(|ui| {
                        ui.set_width(width);
                        first_duel(ui, course, is_won, language)
                    });
                    first.inner.or(ui.vertical(|ui| rules(ui, language)).inner)
                });
                both.inner
            };
            ui.add_space(space::S);
            text::heading(ui, tr!(language, "learn-puzzles"));
            widgets::tabs(ui, shelf, Shelf::iter().map(|shelf| (shelf, self.tab(shelf))));
            text::muted(
                ui,
                match shelf {
                    Shelf::Summons => tr!(language, "learn-summons-advice"),
                    _ => tr!(language, "learn-puzzles-advice"),
                },
            );
            let wish = above.or(self.puzzles(ui, *shelf));
            if !self.is_kept {
                text::small(ui, tr!(language, "learn-not-kept"));
            }
            wish
        })
    }

    fn on(&self, shelf: Shelf) -> Vec<(Unit, &Puzzle)> {
        let numbered = (0..).map(Unit::Puzzle).zip(&self.course.puzzles);
        numbered.filter(|(_, puzzle)| puzzle.shelf == shelf).collect()
    }

    fn tab(&self, shelf: Shelf) -> String {
        let puzzles = self.on(shelf);
        let solved = puzzles.iter().filter(|(_, puzzle)| self.won.contains(&puzzle.id)).count();
        format!("{} · {solved}/{}", shelf.words(self.language), puzzles.len())
    }

    fn puzzles(&self, ui: &mut Ui, shelf: Shelf) -> Option<Wish> {
        let puzzles = self.on(shelf);
        let (room, count) = (ui.available_width() + space::S, puzzles.len().max(1));
        let narrowest = if shelf == Shelf::Summons { TILE_FOR_A_WORD } else { TILE_FOR_A_TITLE };
        let most = ((room / (narrowest + space::S)) as usize).max(1);
        let columns = count.div_ceil(count.div_ceil(most));
        let width = (room / columns as f32 - space::S).floor();
        let mut wish = None;
        for row in puzzles.chunks(columns) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = space::S;
                for &(unit, puzzle) in row {
                    let is_won = self.won.contains(&puzzle.id);
                    if tile(ui, self.course, puzzle, is_won, width, self.language).clicked() {
                        wish = Some(unit.start());
                    }
                }
            });
        }
        wish
    }
}

fn first_duel(ui: &mut Ui, course: &Course, is_won: bool, language: Language) -> Option<Wish> {
    let content = |ui: &mut Ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(280.0, PANEL_HEIGHT), Sense::hover());
        paint::glow(ui.painter(), rect.center(), rect.size() * 0.55, palette(ui).accent);
        for (id, side) in FANNED.into_iter().zip([-1.0_f32, 1.0, 0.0]) {
            let centre = rect.center() + vec2(58.0 * side, 12.0 * side.abs() - 6.0);
            let look = Look { turn: 0.22 * side, ..Look::default() };
            let place = Rect::from_center_size(centre, CARD * 176.0);
            card(ui, course, &id.into(), place, look, language);
        }
        let words = ui.vertical(|ui| {
            ui.add_space(space::S);
            text::title(ui, tr!(language, "learn-first-duel"));
            text::muted(ui, tr!(language, "learn-first-duel-advice"));
            if is_won {
                let done = format!("{} {}", icon::CHECK, tr!(language, "learn-won"));
                widgets::badge(ui, Tone::Good, &done);
            }
            ui.add_space(space::S);
            let start =
                ui.add(Button::primary(tr!(language, "learn-start")).icon(icon::PLAY).large());
            widgets::focus_if_free(&start);
            start.clicked()
        });
        words.inner.then(|| Unit::FirstDuel.start())
    };
    widgets::panel(ui, |ui| ui.horizontal_top(content).inner)
}

fn rules(ui: &mut Ui, language: Language) -> Option<Wish> {
    widgets::panel(ui, |ui| {
        ui.set_min_height(PANEL_HEIGHT);
        ui.label(Type::Display.text(icon::BOOK).color(palette(ui).accent_ink));
        text::heading(ui, tr!(language, "learn-rules"));
        text::muted(ui, tr!(language, "learn-rules-advice"));
        let open = Button::secondary(tr!(language, "learn-open-rules")).icon(icon::SEARCH);
        ui.add(open).clicked().then_some(Wish::Rules)
    })
}

fn tile(
    ui: &mut Ui,
    course: &Course,
    puzzle: &Puzzle,
    is_won: bool,
    width: f32,
    language: Language,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 208.0), Sense::click());
    let name = match is_won {
        true => format!("{}, {}", puzzle.title(language), tr!(language, "learn-won")),
        false => puzzle.title(language),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let (palette, painter) = (palette(ui), ui.painter());
    let fill = if response.hovered() { palette.raised } else { palette.surface };
    let edge = Stroke::new(1.0, if is_won { palette.good } else { palette.line });
    painter.rect(rect, radius::PANEL, fill, edge, StrokeKind::Inside);
    let place = Rect::from_center_size(rect.center_top() + vec2(0.0, 88.0), CARD * 152.0);
    card(ui, course, &puzzle.star, place, Look::default(), language);
    let title = puzzle.name(language);
    let title = paint::fitted(painter, &title, Type::Strong.font(), width - space::S, 1);
    let middle = rect.center_bottom() - vec2(0.0, 22.0);
    painter.galley(middle - title.size() / 2.0, title, palette.text);
    if is_won {
        let centre = rect.right_top() + vec2(-18.0, 18.0);
        painter.circle_filled(centre, 15.0, palette.good);
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            icon::CHECK,
            Type::Lead.font(),
            palette.backdrop,
        );
    }
    paint::focus_ring(ui, &response, radius::PANEL);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

fn card(ui: &Ui, course: &Course, id: &CardId, place: Rect, look: Look, language: Language) {
    if let Some(card) = course.catalogue.get(id) {
        paint_card(ui.painter(), place, Face::Board { card, stats: None }, language, look);
    }
}
