//! All cards, as the search finds them, each with a plus and a minus.

use eframe::egui::{
    Align, Align2, Color32, CursorIcon, Layout, Rect, Role, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::search::{Group, Search, Span};
use super::workbench::{Bench, Edit, home};
use crate::cards::Card;
use crate::draw::Face;
use crate::locale::{Language, Worded, tr};
use crate::ui::drawn::{Look, paint_card};
use crate::ui::theme::{CONTROL_HEIGHT, Type, icon, paint, palette, space};
use crate::ui::widgets::{self, Field};

const CARD: Vec2 = vec2(106.0, 154.0);
const FILTER_WIDTH: f32 = 168.0;
const CELL: Vec2 = vec2(CARD.x + 12.0, CARD.y + 44.0);

pub(super) fn ui(ui: &mut Ui, bench: &Bench, search: &mut Search) -> Option<Edit> {
    let language = bench.language;
    let filters = |ui: &mut Ui, search: &mut Search| {
        ui.horizontal_wrapped(|ui| words_and_figures(ui, search, language));
        let groups = Group::ALL.map(|group| (Some(group), group.words(language)));
        let all = [(None, tr!(language, "decks-all"))];
        widgets::segmented(ui, &mut search.group, all.into_iter().chain(groups));
    };
    // In a low window the filters scroll away with the cards.
    let is_low = ui.available_height() < 2.0 * CELL.y;
    if !is_low {
        filters(ui, search);
    }
    widgets::scroll(ui, "binder", |ui| {
        if is_low {
            filters(ui, search);
        }
        pages(ui, bench, search)
    })
}

fn words_and_figures(ui: &mut Ui, search: &mut Search, language: Language) {
    let rest = ui.available_width() - 2.0 * (FILTER_WIDTH + ui.spacing().item_spacing.x) - 1.0;
    let field = Field::search(tr!(language, "decks-search"), &mut search.words);
    ui.add(if rest < FILTER_WIDTH { field } else { field.width(rest) });
    let level = |span: Span| tr!(language, "decks-level-of", span = span.to_string());
    let levels = search.levels.iter().map(|&span| (Some(span), level(span)));
    filter(ui, tr!(language, "decks-level"), &mut search.level, levels);
    let strengths = Span::ATK.map(|span| (Some(span), format!("ATK {span}")));
    filter(ui, tr!(language, "decks-atk"), &mut search.atk, strengths);
}

/// `any` is its name too.
fn filter(
    ui: &mut Ui,
    any: String,
    span: &mut Option<Span>,
    spans: impl IntoIterator<Item = (Option<Span>, String)>,
) {
    let (size, layout) = (vec2(FILTER_WIDTH, CONTROL_HEIGHT), Layout::top_down(Align::Min));
    let options = [(None, any.clone())].into_iter().chain(spans);
    ui.allocate_ui_with_layout(size, layout, |ui| widgets::dropdown(ui, &any, span, options));
}

fn pages(ui: &mut Ui, bench: &Bench, search: &Search) -> Option<Edit> {
    let (language, found, mut edit) = (bench.language, search.found(), None);
    if found.is_empty() {
        let (heading, advice) = (tr!(language, "decks-no-card"), tr!(language, "decks-search-tip"));
        widgets::empty_state(ui, icon::SEARCH, &heading, &advice, |_| ());
    }
    let width = ui.available_width();
    let columns = (width / CELL.x).floor().max(1.0);
    for row in found.chunks(columns as usize) {
        let (_, strip) = ui.allocate_space(vec2(width, CELL.y));
        // The rows next to those in sight are made too, so that the keyboard can go on to them.
        if !ui.clip_rect().expand(2.0 * CELL.y).intersects(strip) {
            continue;
        }
        let cards = row.iter().filter_map(|id| bench.collection.catalogue.get(id));
        for (column, card) in cards.enumerate() {
            let left = (column as f32 + 0.5) * width / columns - CARD.x / 2.0;
            let rect = Rect::from_min_size(strip.min + vec2(left, space::XS), CARD);
            edit = cell(ui, bench, card, rect).or(edit);
        }
    }
    edit
}

fn cell(ui: &mut Ui, bench: &Bench, card: &Card, rect: Rect) -> Option<Edit> {
    let (language, palette, id) = (bench.language, palette(ui), &card.id);
    let (chosen, copies) = (bench.chosen == Some(id), bench.copies(home(card), id));
    let response = ui.interact(rect, ui.scope_id().with(id), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, card.name.get(language)));
    let lock = bench.earned.lock_on(card);
    let is_usable = bench.allows(card) && lock.is_none();
    let tint = if is_usable { Color32::WHITE } else { Color32::from_gray(125) };
    let (painter, face) = (ui.painter(), Face::Board { card, stats: None });
    paint_card(painter, rect, face, language, Look { tint, ..bench.look() });
    if !is_usable {
        let (sign, font) =
            (if lock.is_some() { icon::LOCK } else { icon::NEGATED }, Type::Display.font());
        painter.text(rect.center(), Align2::CENTER_CENTER, sign, font, Color32::WHITE);
    }
    if chosen {
        painter.rect_stroke(rect, 6.0, Stroke::new(3.0, palette.accent_ink), StrokeKind::Outside);
    }
    paint::focus_ring(ui, &response, 6.0);

    let below = Rect::from_min_size(rect.left_bottom() + vec2(0.0, 6.0), vec2(CARD.x, 30.0));
    let clicked = response.on_hover_cursor(CursorIcon::PointingHand).clicked();
    let choice = clicked.then(|| Edit::Choose(id.clone()));
    if let Some(prize) = lock.filter(|_| copies == 0) {
        let price = tr!(language, "decks-price", count = prize.skills);
        let font = Type::Small.font();
        painter.text(below.center(), Align2::CENTER_CENTER, price, font, palette.muted);
        return choice;
    }
    let allowed = bench.collection.limits.copies_allowed(id);
    let ink = if copies > 0 { palette.accent_ink } else { palette.muted };
    let count = format!("{copies}/{allowed}");
    painter.text(below.center(), Align2::CENTER_CENTER, count, Type::Strong.font(), ink);
    let row = UiBuilder::new().id_salt(id).max_rect(below);
    let mut row = ui.new_child(row.layout(Layout::left_to_right(Align::Min)));
    row.spacing_mut().item_spacing.x = CARD.x - 2.0 * below.height();
    let stepped = [bench.minus(&mut row, home(card), id), bench.plus(&mut row, home(card), id)];
    stepped.into_iter().flatten().next().or(choice)
}
