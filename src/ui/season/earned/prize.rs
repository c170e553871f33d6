//! What one skill earns: a skin, from the front and the back, and cards that can be read.

use eframe::egui::{Popup, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::cards::Card;
use crate::draw::Face;
use crate::locale::{Worded, tr};
use crate::season::rewards::Prize;
use crate::ui::Shared;
use crate::ui::drawn::{Look, paint_card};
use crate::ui::duel::reading;
use crate::ui::theme::{paint, space};

const CARD: Vec2 = vec2(82.0, 120.0);
const TEXT_WIDTH: f32 = 300.0;

pub(super) fn ui(ui: &mut Ui, prize: &Prize, shared: &Shared) {
    let (language, catalogue) = (shared.language, &shared.collection.catalogue);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(space::S);
        skin(ui, prize, shared);
        for card in prize.cards(catalogue) {
            let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
            let name = card.name.get(language);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
            let face = Face::Board { card, stats: None };
            paint_card(ui.painter(), rect, face, language, Look::default());
            paint::focus_ring(ui, &response, 6.0);
            read(&response, card, shared);
        }
    });
}

/// The card on which skins are shown.
pub(super) fn model(shared: &Shared) -> Option<&Card> {
    shared.collection.decks.first()?.cover_card(&shared.collection.catalogue)
}

fn skin(ui: &mut Ui, prize: &Prize, shared: &Shared) {
    let language = shared.language;
    let (room, response) = ui.allocate_exact_size(vec2(2.0 * CARD.x, CARD.y), Sense::hover());
    let name = tr!(language, "earned-skin", name = prize.skin.words(language));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
    let front = model(shared).map_or(Face::Back, Face::Poster);
    for (face, side) in [(Face::Back, -1.0), (front, 1.0)] {
        let rect = Rect::from_center_size(room.center() + vec2(side * 30.0, 0.0), CARD * 0.94);
        let look = Look { turn: 0.09 * side, skin: Some(prize.skin), ..Look::default() };
        paint_card(ui.painter(), rect, face, language, look);
    }
    response.on_hover_text(name);
}

/// Under the pointer, and after a click or a tap.
fn read(response: &Response, card: &Card, shared: &Shared) {
    let cards = &shared.collection.catalogue;
    let Some(number) = cards.number(&card.id) else { return };
    let words = |ui: &mut Ui| {
        ui.set_max_width(TEXT_WIDTH);
        reading::words(ui, cards, number, &[], shared.language);
    };
    if Popup::from_toggle_button_response(response).show(words).is_none() {
        response.clone().on_hover_ui(words);
    }
}
