//! Spreads a pile out over the mat, to be looked through or picked from.

use eframe::egui::{Align, Align2, Frame, Id, Layout, Order, Rect, ScrollArea, Sense, Ui, Vec2};

use super::card::Sprite;
use super::layout::CARD;
use super::offers::{Shelf, Target};
use super::stage::{Input, Intent, Stage};
use super::{field, floating, wording};
use crate::duel::Spot;
use crate::locale::tr;
use crate::ui::theme::{icon, radius, space};
use crate::ui::widgets::{Button, focus_if_free, text};

/// Gives the place of the card whose menu is open, if it lies here.
pub(super) fn ui(
    ui: &Ui,
    stage: &Stage,
    shelf: Shelf,
    menu: Option<Spot>,
    input: &mut Input,
) -> Option<Rect> {
    let mat = stage.layout.mat;
    ui.painter().rect_filled(mat, radius::PANEL, stage.palette.backdrop.gamma_multiply(0.6));
    let content = |ui: &mut Ui| {
        ui.set_width(mat.width() - 2.0 * space::XL);
        heading(ui, stage, shelf, menu, input);
        let height = mat.height() - 2.0 * space::XL;
        let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        scroll.auto_shrink([false, true]).show(ui, |ui| cards(ui, stage, shelf, menu, input)).inner
    };
    let framed = |ui: &mut Ui| Frame::window(ui.style()).inner_margin(12.0).show(ui, content).inner;
    let place = (Align2::CENTER_CENTER, mat.center());
    floating::show(ui, Id::unique("duel tray"), Order::Middle, place, framed).inner
}

fn heading(ui: &mut Ui, stage: &Stage, shelf: Shelf, menu: Option<Spot>, input: &mut Input) {
    let title = match shelf {
        Shelf::Pile(seat, pile) => wording::pile(stage, seat, pile),
        Shelf::Materials(_) => tr!(stage.language, "board-materials"),
        Shelf::Offered => wording::hint(stage).map(|(_, sentence)| sentence).unwrap_or_default(),
    };
    ui.horizontal_top(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let close = Button::secondary(tr!(stage.language, "board-see-field")).icon(icon::CLOSE);
            let close = ui.add(close.small());
            if stage.has_keyboard && stage.numbered.is_empty() && menu.is_none() {
                focus_if_free(&close);
            }
            input.on(close.clicked(), Intent::Close);
            ui.with_layout(Layout::top_down(Align::Min), |ui| text::heading(ui, title));
        });
    });
}

fn cards(
    ui: &mut Ui,
    stage: &Stage,
    shelf: Shelf,
    menu: Option<Spot>,
    input: &mut Input,
) -> Option<Rect> {
    let reach = if menu.is_some() { Sense::CLICK } else { Sense::click() };
    let mut beside = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for (spot, card) in stage.offers.shelf(stage.view, shelf) {
            let (_, cell) =
                ui.allocate_space(CARD * stage.layout.unit * 1.3 + Vec2::new(16.0, 24.0));
            let (rect, target) = (cell.shrink2(Vec2::new(8.0, 12.0)), Target::Spot(spot));
            let response = field::touchable(ui, stage, target, rect, reach, input);
            if response.gained_focus() {
                response.scroll_to_me(None);
            }
            field::present(ui, stage, target, Sprite::upright(card, rect), &response);
            beside = beside.or((menu == Some(spot)).then_some(rect));
        }
    });
    beside
}
