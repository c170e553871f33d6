//! A player's mat: three sheets that lie side by side, with no zone across a join.

use kurbo::{Ellipse, Rect, Size};

use super::Kit;
use crate::cards::PendulumZones;
use crate::draw::{
    CARD_SIZE, Colour, Drawing, Finish, Inks, Pen, Style, label, largest_within, words,
};
use crate::locale::{Language, tr};

/// A zone is this much wider and higher than a card.
const PLAY: f64 = 1.0;
const CARD: Size = Size::new(CARD_SIZE.width + PLAY, CARD_SIZE.height + PLAY);
const LEAST_MARGIN: f64 = 7.5;
const PLAYERS: [Colour; 2] = [Colour::hex(0x2450b8), Colour::hex(0xb8481c)];

#[derive(Clone, Copy)]
enum Place {
    /// Square, since a monster also lies sideways.
    Monster,
    Spell,
    Other(&'static str),
    /// Only where the rules give it a zone of its own.
    Pendulum,
    /// A message with the attribute `text`.
    Reminder(&'static str),
    LifePoints,
}

/// Each sheet's three rows, from the one that faces the opponent.
const SHEETS: [[&[Place]; 3]; 3] = {
    use Place::{LifePoints, Monster, Other, Pendulum, Reminder, Spell};
    [
        [
            &[Other("mat-field"), Monster],
            &[LifePoints, Spell],
            &[Other("mat-extra"), Pendulum, Pendulum],
        ],
        [&[Monster, Monster], &[Spell, Spell], &[Reminder("mat-turn"), Reminder("mat-attack")]],
        [
            &[Monster, Monster],
            &[Spell, Spell],
            &[Other("mat-banished"), Other("mat-graveyard"), Other("mat-deck")],
        ],
    ]
};

struct Mat {
    colour: Colour,
    finish: Finish,
    language: Language,
    has_pendulum_zones: bool,
}

pub(super) fn pages(kit: Kit, player: usize) -> impl Iterator<Item = Drawing> {
    let has_pendulum_zones = kit.rule_set().rules().pendulum_zones == PendulumZones::OfTheirOwn;
    let (finish, language) = (kit.finish, kit.language);
    let mat = Mat { colour: PLAYERS[player], finish, language, has_pendulum_zones };
    SHEETS.into_iter().zip(1..).map(move |(rows, sheet)| {
        let mut page = kit.paper.blank();
        let body = page.bounds().inset(-LEAST_MARGIN);
        let pitch = ((body.height() - CARD.height) / 2.0).min(CARD.height + 6.0);
        for (places, row) in rows.into_iter().zip([-1.0, 0.0, 1.0]) {
            let step = body.width() / places.len() as f64;
            for (column, &place) in places.iter().enumerate() {
                let centre =
                    (body.x0 + step * (column as f64 + 0.5), body.center().y + row * pitch);
                page.place_centred(mat.draw(place), centre);
            }
        }
        let mut caption = label(&tr!(kit.language, "mat-sheet", sheet = sheet), mat.style(2.6));
        caption = caption.shrunk((24.0, 4.0));
        page.place_centred(caption, body.center());
        page
    })
}

impl Mat {
    fn style(&self, size: f64) -> Style {
        Style::new(size, self.colour).bold().centred()
    }

    fn draw(&self, place: Place) -> Drawing {
        let square = Size::new(CARD.height, CARD.height);
        match place {
            Place::Monster => {
                let mut zone = self.zone(square, "mat-monster");
                for size in [CARD, Size::new(CARD.height, CARD.width)] {
                    let outline = Rect::from_center_size(zone.bounds().center(), size);
                    zone.stroke(outline, Pen::new(0.2, self.colour.lighter(0.5)).dashed(1.5));
                }
                zone
            }
            Place::Spell => self.zone(CARD, "mat-spell"),
            Place::Other(name) => self.zone(CARD, name),
            Place::Pendulum if self.has_pendulum_zones => self.zone(CARD, "mat-pendulum"),
            Place::Pendulum => Drawing::new(CARD),
            Place::Reminder(message) => self.reminder(square, message),
            Place::LifePoints => self.life_points(),
        }
    }

    fn zone(&self, size: Size, name: &str) -> Drawing {
        let mut zone = Drawing::new(size);
        let (outline, centre) = (zone.bounds().to_rounded_rect(3.5), zone.bounds().center());
        if self.finish == Finish::Colour {
            zone.fill(outline, self.colour.lighter(0.9));
            for turn in (0..12).map(|step| std::f64::consts::PI * f64::from(step) / 12.0) {
                let pen = Pen::new(0.25, self.colour.lighter(0.7));
                zone.stroke(Ellipse::new(centre, (26.0, 21.0), turn), pen);
            }
        }
        zone.stroke(outline, Pen::new(0.5, self.colour));
        zone.place_centred(words(&tr!(self.language, name), self.style(5.0), 39.0), centre);
        zone
    }

    fn reminder(&self, size: Size, message: &str) -> Drawing {
        let mut panel = Drawing::new(size);
        let room = panel.bounds().inset(-3.0);
        let text = tr!(self.language, &format!("{message}.text"));
        let set = |size| {
            let lines = text
                .lines()
                .map(|line| words(line, Style::new(size, Inks::PAPER.text), room.width()));
            let title = label(&tr!(self.language, message), self.style(6.0));
            Drawing::stack(std::iter::once(title).chain(lines), 0.5 * size)
        };
        panel.place(largest_within(room.height(), [2.8, 4.4], set), room.origin());
        panel
    }

    /// Lines to count down on.
    fn life_points(&self) -> Drawing {
        let mut pad = Drawing::new(CARD);
        let middle = CARD.width / 2.0;
        pad.place_centred(label(&tr!(self.language, "mat-life"), self.style(5.0)), (middle, 6.0));
        let pen = Pen::new(0.2, self.colour.lighter(0.4));
        for y in (2..=9).map(|line| 9.4 * f64::from(line) + 1.0) {
            pad.line((0.0, y), (middle - 2.0, y), pen);
            pad.line((middle + 2.0, y), (CARD.width, y), pen);
        }
        pad
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mat_has_five_zones_of_each_row_and_a_real_card_fits_every_zone() {
        let mat = Mat {
            colour: PLAYERS[0],
            finish: Finish::Colour,
            language: Language::English,
            has_pendulum_zones: true,
        };
        let places = SHEETS.as_flattened().concat();
        let sizes = |wanted: fn(&&Place) -> bool| -> Vec<Size> {
            places.iter().filter(wanted).map(|&place| mat.draw(place).size).collect()
        };
        assert_eq!(sizes(|place| matches!(place, Place::Monster)), [Size::new(87.0, 87.0); 5]);
        assert_eq!(sizes(|place| matches!(place, Place::Spell)), [Size::new(60.0, 87.0); 5]);
        assert_eq!(
            sizes(|place| matches!(place, Place::Other(_) | Place::Pendulum)),
            [Size::new(60.0, 87.0); 7]
        );
    }
}
