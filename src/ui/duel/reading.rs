//! A card to be read: its face, and beside it its texts in a size for the back row.

use eframe::egui::{Label, Rect, Sense, Ui, vec2};

use super::layout::CARD;
use crate::cards::text::{rules_text, type_line};
use crate::cards::{CardNo, Catalogue};
use crate::draw::{Face, Skin};
use crate::locale::Language;
use crate::ui::drawn::{Look, paint_card};
use crate::ui::theme::{Type, palette, space};
use crate::ui::widgets::text;

/// Below this height only the small face can be read.
const HEIGHT_FOR_POSTER: f32 = 200.0;

/// Its back, if there is no card.
pub(crate) fn picture(
    ui: &mut Ui,
    cards: &Catalogue,
    card: Option<CardNo>,
    height: f32,
    language: Language,
) {
    picture_in(ui, cards, card, height, None, language);
}

pub(crate) fn picture_in(
    ui: &mut Ui,
    cards: &Catalogue,
    card: Option<CardNo>,
    height: f32,
    skin: Option<Skin>,
    language: Language,
) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let face = match card.map(|card| &cards[card]) {
        Some(card) if height < HEIGHT_FOR_POSTER => Face::Board { card, stats: None },
        Some(card) => Face::Poster(card),
        None => Face::Back,
    };
    let rect = Rect::from_center_size(room.center(), CARD * height);
    paint_card(ui.painter(), rect, face, language, Look { skin, ..Look::default() });
}

/// Its name, kind and texts. `state` is what holds for it just now, in lines.
pub(crate) fn words(
    ui: &mut Ui,
    cards: &Catalogue,
    card: CardNo,
    state: &[String],
    language: Language,
) {
    let card = &cards[card];
    ui.spacing_mut().item_spacing.y = space::XS;
    ui.add(Label::new(Type::Heading.text(card.name.get(language))).wrap());
    text::small(ui, type_line(card, cards, language));
    for line in state {
        ui.label(Type::Label.text(line).color(palette(ui).accent_ink));
    }
    for effect in rules_text(card, cards, language).lines() {
        ui.label(effect);
    }
    ui.label(Type::Small.text(card.flavour.get(language)).italics().color(palette(ui).muted));
}
