//! The face as it is printed, with its rules text.

use kurbo::{Point, Rect};

use super::frame::{Frame, NIGHT};
use super::marks;
use crate::cards::text::{rules_text, type_line};
use crate::cards::{Card, Catalogue, Monster};
use crate::draw::{
    Colour, Drawing, Finish, Pen, Style, label, largest_within, title_within, words,
};
use crate::locale::Language;

const NAME: Rect = Rect::new(3.0, 3.0, 56.0, 10.6);
const LEFT: f64 = 3.6;
const RIGHT: f64 = 55.4;
const PICTURE_TOP: f64 = 11.6;
/// The picture gives way to a long text: it ends at the first of these that leaves enough room.
const PICTURE_BOTTOMS: [f64; 3] = [52.0, 47.0, 42.0];
const STATS: Rect = Rect::new(3.0, 77.0, 56.0, 83.0);
const PADDING: f64 = 1.2;
/// The size of rules text: at the least, as it is wished, and at the most.
const SMALLEST: f64 = 1.9;
const COMFORTABLE: f64 = 2.5;
const LARGEST: f64 = 3.1;

pub(super) fn draw(
    card: &Card,
    catalogue: &Catalogue,
    language: Language,
    frame: Frame,
) -> Drawing {
    let mut face = frame.blank();
    heading(&mut face, frame, card, language);

    let text = text_setter(card, catalogue, language);
    let end = if card.monster().is_some() { STATS.y0 - 0.8 } else { STATS.y1 };
    let needed = text(COMFORTABLE).size.height + 2.0 * PADDING + 1.2;
    let [.., least] = PICTURE_BOTTOMS;
    let bottom = PICTURE_BOTTOMS.into_iter().find(|bottom| bottom + needed <= end).unwrap_or(least);
    let window = Rect::new(LEFT, PICTURE_TOP, RIGHT, bottom);
    frame.picture(&mut face, card, &card.art, window);

    let panel = Rect::new(NAME.x0, bottom + 1.2, NAME.x1, end);
    if frame.finish == Finish::Colour {
        face.fill(panel.to_rounded_rect(1.2), frame.colour.lighter(0.9));
    }
    let room = panel.inset((-PADDING, -PADDING / 2.0));
    face.place(largest_within(room.height(), [SMALLEST, LARGEST], text), room.origin());
    if let Some(monster) = card.monster() {
        monster_marks(&mut face, frame, monster, window);
    }
    face
}

pub(super) fn poster(card: &Card, language: Language, frame: Frame) -> Drawing {
    let mut face = frame.blank();
    heading(&mut face, frame, card, language);
    let bottom = if card.monster().is_some() { STATS.y0 - 1.0 } else { STATS.y1 - 0.6 };
    let window = Rect::new(LEFT, PICTURE_TOP, RIGHT, bottom);
    frame.picture(&mut face, card, &card.art, window);
    if let Some(monster) = card.monster() {
        monster_marks(&mut face, frame, monster, window);
    }
    face
}

fn heading(face: &mut Drawing, frame: Frame, card: &Card, language: Language) {
    frame.plate(face, NAME);
    let style = Style::new(4.3, frame.lettering()).bold();
    let name =
        title_within(card.name.get(language), style, (NAME.width() - 10.0, NAME.height()).into());
    let top = NAME.center().y - name.size.height / 2.0;
    face.place(name, (NAME.x0 + 1.6, top));
    marks::seal(face, card, Point::new(NAME.x1 - 4.0, NAME.center().y), 3.1);
}

/// Sets the type line, the rules and the flavour at a given size.
fn text_setter(card: &Card, catalogue: &Catalogue, language: Language) -> impl Fn(f64) -> Drawing {
    let (kind, rules) =
        (type_line(card, catalogue, language), rules_text(card, catalogue, language));
    let width = NAME.width() - 2.0 * PADDING;
    move |size| {
        let style = Style::new(size, NIGHT);
        let mut kind = words(&kind, style.bold(), width);
        kind.size.height += 0.1 * size;
        kind.line(
            (0.0, kind.size.height),
            (width, kind.size.height),
            Pen::new(0.12, NIGHT.faded(0.5)),
        );
        let rules = rules.lines().map(|effect| words(effect, style, width));
        let aside = Style::new(size * 0.9, Colour::hex(0x454a63));
        let flavour = words(card.flavour.get(language), aside.slanted(), width);
        Drawing::stack([kind].into_iter().chain(rules).chain([flavour]), 0.25 * size)
    }
}

fn monster_marks(face: &mut Drawing, frame: Frame, monster: &Monster, window: Rect) {
    frame.plate(face, STATS);
    let middle = STATS.center().y;
    let figures = match monster.def {
        Some(def) => format!("ATK {}\u{2002}DEF {def}", monster.atk),
        None => format!("ATK {}", monster.atk),
    };
    let figures = label(&figures, Style::new(3.7, frame.lettering()).bold()).shrunk((34.0, 6.0));
    let corner =
        Point::new(STATS.x1 - 1.5 - figures.size.width, middle - figures.size.height / 2.0);
    face.place(figures, corner);

    // Stars that would run into the figures overlap each other instead.
    let grade = marks::grade(&monster.class);
    let number = label(&grade.to_string(), Style::new(3.7, frame.lettering()).bold());
    let first = STATS.x0 + 3.8 + number.size.width;
    face.place(number, (STATS.x0 + 1.4, corner.y));
    let step = ((corner.x - 2.6 - first) / grade.saturating_sub(1).max(1) as f64).min(3.6);
    for star in (0..grade).rev() {
        marks::pip(face, &monster.class, Point::new(first + step * star as f64, middle), 1.7);
    }
    marks::link_arrows(face, monster.class.arrows(), window, 3.4);
    if let Some(scale) = monster.scale {
        for x in [window.x0 + 4.2, window.x1 - 4.2] {
            marks::scale(face, scale, Point::new(x, window.y1 - 4.4), 3.6);
        }
    }
}
