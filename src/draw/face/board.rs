//! The small face, made to be read at 70 by 100 pixels.

use std::cmp::Ordering;
use std::f64::consts::PI;

use kurbo::{Affine, Point, Rect};

use super::frame::{Frame, NIGHT};
use super::{Stats, marks};
use crate::cards::art::Art;
use crate::cards::{Card, Kind, Monster};
use crate::draw::{Colour, Drawing, Style, label, title_within};
use crate::locale::{Language, tr};

const NAME: Rect = Rect::new(3.0, 3.0, 56.0, 19.0);
const PICTURE: Rect = Rect::new(4.0, 20.5, 55.0, 65.0);
const FOOT: Rect = Rect::new(3.0, 66.5, 56.0, 83.0);
const RAISED: Colour = Colour::hex(0x6dffb0);
const LOWERED: Colour = Colour::hex(0xff9d94);

pub(super) fn draw(card: &Card, stats: Option<Stats>, language: Language, frame: Frame) -> Drawing {
    let mut face = frame.blank();
    let style = Style::new(8.5, frame.lettering()).bold().centred();
    frame.plate(&mut face, NAME);
    let name = title_within(card.name.get(language), style, NAME.inset((-1.0, 0.6)).size());
    face.place_centred(name, NAME.center());
    // A caption would be too small, and lie under the badges.
    frame.picture(&mut face, card, &Art { caption: String::new(), ..card.art.clone() }, PICTURE);
    let kind = match &card.kind {
        Kind::Monster(monster) => {
            figures(&mut face, frame, monster, stats);
            badges(&mut face, card, monster, stats.is_some_and(|stats| stats.is_opposite));
            return face;
        }
        Kind::Spell(_) => tr!(language, "draw-spell"),
        Kind::Trap(_) => tr!(language, "draw-trap"),
    };
    frame.plate(&mut face, FOOT);
    marks::seal(&mut face, card, Point::new(11.0, FOOT.center().y), 6.3);
    face.place_centred(label(&kind, style).shrunk((36.0, 12.0)), (37.0, FOOT.center().y));
    face
}

fn badges(face: &mut Drawing, card: &Card, monster: &Monster, is_opposite: bool) {
    let inset = if monster.is_link() { 4.5 } else { 0.0 };
    let level = PICTURE.y1 - 5.8 - inset / 2.0;
    let tag = Rect::from_center_size((13.0 + inset, level), (17.0, 10.0));
    let grade =
        label(&marks::grade(&monster.class).to_string(), Style::new(9.0, Colour::WHITE).bold());
    face.fill(tag.to_rounded_rect(5.0), NIGHT.faded(0.85));
    marks::pip(face, &monster.class, Point::new(tag.x0 + 4.6, level), 3.7);
    face.place_centred(grade.shrunk((8.0, 12.0)), (tag.x0 + 12.2, level));
    marks::seal(face, card, Point::new(49.3 - inset, level), 4.9);
    let mut arrows = Drawing::default();
    marks::link_arrows(&mut arrows, monster.class.arrows(), PICTURE, 5.5);
    let turn = if is_opposite { PI } else { 0.0 };
    face.place_with(arrows, Affine::rotate_about(turn, PICTURE.center()));
    if let Some(scale) = monster.scale {
        marks::scale(face, scale, Point::new(10.5, PICTURE.y0 + 6.8), 6.5);
    }
}

fn figures(face: &mut Drawing, frame: Frame, monster: &Monster, stats: Option<Stats>) {
    let now = stats.unwrap_or(Stats { atk: monster.atk, def: monster.def, is_opposite: false });
    let Some((def, printed_def)) = now.def.zip(monster.def) else {
        return figure(face, frame, FOOT, "ATK", now.atk, monster.atk);
    };
    figure(face, frame, Rect { x1: 30.5, ..FOOT }, "ATK", now.atk, monster.atk);
    figure(face, frame, Rect { x0: 31.5, ..FOOT }, "DEF", def, printed_def);
}

fn figure(face: &mut Drawing, frame: Frame, plate: Rect, name: &str, now: u32, printed: u32) {
    let (sign, colour) = match now.cmp(&printed) {
        Ordering::Greater => (" ▲", RAISED),
        Ordering::Equal => ("", frame.lettering()),
        Ordering::Less => (" ▼", LOWERED),
    };
    frame.plate(face, plate);
    let (middle, style) = (plate.center().x, Style::new(5.4, colour).bold());
    face.place_centred(label(&format!("{name}{sign}"), style), (middle, plate.y0 + 3.2));
    let number = label(&now.to_string(), style.sized(11.5)).shrunk((plate.width() - 1.5, 20.0));
    face.place_centred(number, (middle, plate.y0 + 10.8));
}
