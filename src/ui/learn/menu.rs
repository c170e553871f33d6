//! The ways to learn: the first duel, the rules, and a card for each puzzle.

use std::collections::BTreeSet;

use eframe::egui::{
    Align2, CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::{Unit, Wish};
use crate::cards::CardId;
use crate::draw::{CARD_SIZE, Face};
use crate::learn::{Course, Puzzle};
use crate::locale::{Language, Worded, tr};
use crate::ui::drawn::{Look, paint_card};
use crate::ui::theme::{Tone, Type, icon, paint, palette, radius, space};
use crate::ui::widgets::{self, Button, text};

const CARD: Vec2 = vec2((CARD_SIZE.width / CARD_SIZE.height) as f32, 1.0);
const NARROWEST_TILE: f32 = 124.0;
const PANEL_HEIGHT: f32 = 220.0;
const ROOM_FOR_TWO: f32 = 900.0;
const FANNED: [&str; 3] = ["raised-power", "sign-error", "seven"];

pub(super) fn ui(
    ui: &mut Ui,
    course: &Course,
    won: &BTreeSet<Unit>,
    language: Language,
) -> Option<Wish> {
    widgets::scroll(ui, "learn", |ui| {
        let is_won = won.contains(&Unit::FirstDuel);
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
        text::muted(ui, tr!(language, "learn-puzzles-advice"));
        above.or(puzzles(ui, course, won, language))
    })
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

fn puzzles(ui: &mut Ui, course: &Course, won: &BTreeSet<Unit>, language: Language) -> Option<Wish> {
    let (room, count) = (ui.available_width() + space::S, course.puzzles.len().max(1));
    let most = ((room / (NARROWEST_TILE + space::S)) as usize).max(1);
    let columns = count.div_ceil(count.div_ceil(most));
    let width = (room / columns as f32 - space::S).floor();
    let numbered: Vec<_> = (0..).map(Unit::Puzzle).zip(&course.puzzles).collect();
    let mut wish = None;
    for row in numbered.chunks(columns) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::S;
            for &(unit, puzzle) in row {
                if tile(ui, course, puzzle, won.contains(&unit), width, language).clicked() {
                    wish = Some(unit.start());
                }
            }
        });
    }
    wish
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
        true => format!("{}, {}", puzzle.summon.words(language), tr!(language, "learn-won")),
        false => puzzle.summon.words(language),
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
