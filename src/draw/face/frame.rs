//! The frame of a card, whose colour tells its kind.

use kurbo::Rect;

use super::{CARD_SIZE, Skin};
use crate::cards::art::Art;
use crate::cards::{Card, Class, Kind};
use crate::draw::{Colour, Drawing, Finish, Paint, Pen, art, polygon};

/// The rim of every card.
pub(crate) const NIGHT: Colour = Colour::hex(0x0c0f1e);
pub(super) const GOLD: Colour = Colour::hex(0xffc53d);
pub(super) const CORNER: f64 = 3.0;
const SPELL: Colour = Colour::hex(0x14a38b);

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) colour: Colour,
    /// At the bottom: a Pendulum Monster turns into a Spell there.
    foot: Colour,
    pub(super) finish: Finish,
    /// Under one, the rims of the plates tell the kind.
    skin: Option<Skin>,
}

impl Frame {
    pub(super) fn of(card: &Card, finish: Finish, skin: Option<Skin>) -> Self {
        let colour = kind_colour(card);
        let is_pendulum = card.monster().is_some_and(|monster| monster.scale.is_some());
        Self { colour, foot: if is_pendulum { SPELL } else { colour }, finish, skin }
    }

    /// A card with nothing on it yet.
    pub(super) fn blank(self) -> Drawing {
        if let Some(skin) = self.skin {
            return skin.blank();
        }
        let mut card = Drawing::new(CARD_SIZE);
        let outer = card.bounds().to_rounded_rect(CORNER);
        let inner = card.bounds().inset(-1.1).to_rounded_rect(CORNER - 0.9);
        let colours = [self.colour.lighter(0.15), self.foot.darker(0.15)];
        let paint = Paint::linear((20.0, 25.0), (32.0, 62.0), colours);
        if self.finish == Finish::InkSaving {
            card.fill(outer, Colour::WHITE);
            card.stroke(card.bounds().inset(-1.8).to_rounded_rect(1.5), Pen::new(0.7, paint));
            return card;
        }
        card.fill(outer, NIGHT);
        card.fill(inner, paint);
        let mut sheen = Drawing::default();
        for (top, height) in [(14.0, 13.0), (31.0, 3.0), (66.0, 9.0)] {
            let band = [
                (0.0, top + 26.0),
                (59.0, top - 26.0),
                (59.0, top - 26.0 + height),
                (0.0, top + 26.0 + height),
            ];
            sheen.fill(polygon(band), Colour::WHITE.faded(0.16));
        }
        card.place_clipped(sheen, inner);
        card.stroke(inner, Pen::new(0.3, Colour::WHITE.faded(0.45)));
        card
    }

    /// A dark plate to write on in `lettering`.
    pub(super) fn plate(self, card: &mut Drawing, rect: Rect) {
        if let Some(skin) = self.skin {
            let kind = if rect.y0 > CARD_SIZE.height / 2.0 { self.foot } else { self.colour };
            let colours = [skin.shade().mix(NIGHT, 0.45), skin.shade().mix(NIGHT, 0.8)];
            let plate = rect.to_rounded_rect(rect.height().min(9.0) / 3.0);
            card.fill(plate, Paint::linear(rect.origin(), (rect.x0, rect.y1), colours));
            card.stroke(plate, Pen::new(0.7, kind.lighter(0.15)));
        } else if self.finish == Finish::Colour {
            let colours = [self.colour.mix(NIGHT, 0.68), self.colour.mix(NIGHT, 0.88)];
            card.fill(
                rect.to_rounded_rect(1.3),
                Paint::linear(rect.origin(), (rect.x0, rect.y1), colours),
            );
        }
    }

    pub(super) fn lettering(self) -> Colour {
        if self.finish == Finish::Colour { Colour::WHITE } else { NIGHT }
    }

    pub(super) fn picture(self, face: &mut Drawing, card: &Card, art: &Art, window: Rect) {
        if let Some(skin) = self.skin {
            let art = Art { palette: skin.palette().unwrap_or(art.palette), ..art.clone() };
            // Narrower, so that the pattern shows.
            let place = window.inset((-3.0, -1.0));
            let picture = art::picture(&art, card.id.as_str(), place.size(), self.finish);
            return skin.mount(face, picture, place);
        }
        let picture = art::picture(art, card.id.as_str(), window.size(), self.finish);
        face.place(picture, window.origin());
        let width = if self.finish == Finish::Colour { 0.5 } else { 0.2 };
        face.stroke(window, Pen::new(width, self.colour.mix(NIGHT, 0.75)));
    }
}

fn kind_colour(card: &Card) -> Colour {
    let monster = match &card.kind {
        Kind::Spell(_) => return SPELL,
        Kind::Trap(_) => return Colour::hex(0xc93a86),
        Kind::Monster(monster) => monster,
    };
    Colour::hex(match monster.class {
        Class::Level(_) if card.is_effect_monster() => 0xe0702a,
        Class::Level(_) => 0xe3b94f,
        Class::Ritual(_) => 0x6fa3e8,
        Class::Fusion { .. } => 0x9257d6,
        Class::Synchro(_) => 0xe9edf2,
        Class::Xyz { .. } => 0x33343f,
        Class::Link(_) => 0x1d5fd1,
        Class::Token(_) => 0x92979f,
    })
}
