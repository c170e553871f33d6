//! The characters' pictures, and the stars that are won from them.

use eframe::egui::{Align2, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use kurbo::Size;

use crate::draw::Drawing;
use crate::draw::art::portrait::{Mood, portrait};
use crate::lesson::Foe;
use crate::locale::{Language, tr};
use crate::season::{Character, STARS};
use crate::ui::drawn::rendered;
use crate::ui::theme::{Type, palette, radius, space};

pub(super) const STAR: &str = "★";
/// Of a banner's height to its width.
const BANNER: f32 = 0.46;
/// The topics whose opponents greet at the door.
const PARADE: [&str; 7] =
    ["fractions", "powers", "percentages", "quadratic-equations", "areas", "probability", "sets"];

pub(super) fn paint(ui: &Ui, rect: Rect, corner: f32, character: &Character, mood: Mood) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let (width, height) = (rect.width().round() as u32, rect.height().round() as u32);
    let picture = rendered(ui.ctx(), ("portrait", &character.id, mood, width, height), || {
        let size = Size::new(width.into(), height.into());
        let whole = portrait(&character.art, character.figure, mood, &character.id, size);
        let mut cut = Drawing::new(size);
        cut.place_clipped(whole, size.to_rect().to_rounded_rect(f64::from(corner)));
        (cut, String::new())
    });
    picture.paint(ui.painter(), rect.min);
}

pub(super) fn medal(ui: &mut Ui, character: &Character, diameter: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(diameter), Sense::hover());
    paint(ui, rect, diameter / 2.0, character, Mood::Ready);
}

/// In the middle of the row, and at most so wide.
pub(super) fn banner(ui: &mut Ui, character: &Character, mood: Mood, most: f32) {
    let width = ui.available_width().min(most).floor();
    let size = vec2(width, (width * BANNER).ceil());
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
    paint(ui, Rect::from_center_size(row.center(), size), radius::CONTROL, character, mood);
}

pub(super) fn parade(ui: &mut Ui) {
    const LARGEST: f32 = 112.0;
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), LARGEST), Sense::hover());
    let step = (row.width() / PARADE.len() as f32).min(LARGEST + space::XS);
    for (topic, place) in PARADE.into_iter().zip(-3_i8..) {
        let diameter = step - space::XS - 10.0 * f32::from(place.abs());
        let centre =
            row.center() + vec2(f32::from(place) * (step - 3.0 * f32::from(place.abs())), 0.0);
        let character = Character::of(&Foe::Topic(topic.to_owned()));
        let rect = Rect::from_center_size(centre, Vec2::splat(diameter));
        paint(ui, rect, diameter / 2.0, character, Mood::Ready);
    }
}

/// Those that are not won yet are hollow.
pub(super) fn paint_stars(ui: &Ui, centre: Pos2, won: usize, size: f32) {
    for star in 0..STARS {
        let at = centre + vec2((star as f32 - (STARS - 1) as f32 / 2.0) * size, 0.0);
        let (sign, ink) =
            if star < won { (STAR, palette(ui).accent_ink) } else { ("☆", palette(ui).edge) };
        ui.painter().text(at, Align2::CENTER_CENTER, sign, Type::Body.sized(size), ink);
    }
}

pub(super) fn stars(ui: &mut Ui, won: usize, size: f32, language: Language) {
    let (rect, response) = ui.allocate_exact_size(vec2(STARS as f32 * size, size), Sense::hover());
    let said = || tr!(language, "season-stars", won = won, all = STARS);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, said()));
    paint_stars(ui, rect.center(), won, size);
}
