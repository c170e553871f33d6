//! The other looks that a player's cards can wear. A skin changes no word and no figure.

use kurbo::{BezPath, Point, Rect, Shape as _, Vec2};
use serde::{Deserialize, Serialize};

use super::frame::{CORNER, NIGHT};
use super::{CARD_SIZE, patterns};
use crate::cards::art::Palette;
use crate::draw::{Colour, Drawing, Paint, Pen, polygon};
use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Skin {
    Blueprint,
    Honeycomb,
    Aurora,
    Neon,
    Blossom,
    StainedGlass,
    Magma,
    Constellation,
    Prism,
    Golden,
}

struct Dress {
    /// From the top to the bottom.
    ground: [u32; 2],
    /// The shine and the shade of its edges.
    metal: [u32; 2],
    pattern: fn() -> Drawing,
    window: Window,
    /// In place of the picture's own.
    palette: Option<Palette>,
    has_foil: bool,
}

#[derive(Clone, Copy)]
enum Window {
    Cut,
    Round,
    Arch,
    Leaf,
    Notched,
}

impl Skin {
    fn dress(self) -> Dress {
        let dress = |ground, metal, pattern, window| Dress {
            ground,
            metal,
            pattern,
            window,
            palette: None,
            has_foil: false,
        };
        let (silver, gold) = ([0xffffff, 0x8fa6c9], [0xfff6c2, 0xc98a12]);
        match self {
            Self::Blueprint => dress(
                [0x2273e6, 0x0a2f7a],
                silver,
                patterns::squared_paper as fn() -> _,
                Window::Cut,
            ),
            Self::Honeycomb => dress([0xffb81f, 0x8a3c04], gold, patterns::honeycomb, Window::Cut),
            Self::Aurora => Dress {
                has_foil: true,
                ..dress([0x04293a, 0x220a4d], [0x9dffe0, 0xb57bff], patterns::waves, Window::Round)
            },
            Self::Neon => Dress {
                palette: Some(Palette::Neon),
                ..dress([0x07041c, 0x1a0630], [0x3dfcff, 0xff3dc5], patterns::arcs, Window::Round)
            },
            Self::Blossom => Dress {
                palette: Some(Palette::Rose),
                ..dress([0xffc2dd, 0xd6407f], [0xffffff, 0xff9ec7], patterns::petals, Window::Leaf)
            },
            Self::StainedGlass => dress([0x14101f; 2], gold, patterns::panes, Window::Arch),
            Self::Magma => Dress {
                palette: Some(Palette::Ember),
                ..dress([0x140302, 0x570d04], [0xffe98a, 0xff4a2b], patterns::embers, Window::Cut)
            },
            Self::Constellation => {
                dress([0x070b33, 0x33157a], silver, patterns::stars, Window::Notched)
            }
            Self::Prism => Dress {
                has_foil: true,
                ..dress([0xffffff, 0x5b48d6], silver, patterns::rays, Window::Arch)
            },
            Self::Golden => Dress {
                palette: Some(Palette::Gold),
                ..dress([0xffdf6b, 0xa8690a], gold, patterns::sunflower, Window::Notched)
            },
        }
    }

    pub(super) fn palette(self) -> Option<Palette> {
        self.dress().palette
    }

    /// The darker end of its ground.
    pub(super) fn shade(self) -> Colour {
        Colour::hex(self.dress().ground[1])
    }

    /// Lit from the top left corner of `area`.
    pub(super) fn metal(self, area: Rect) -> Paint {
        Paint::linear(area.origin(), (area.x1, area.y1), self.dress().metal.map(Colour::hex))
    }

    /// A card with nothing on it but the pattern.
    pub(super) fn blank(self) -> Drawing {
        let (dress, mut card) = (self.dress(), Drawing::new(CARD_SIZE));
        let bounds = card.bounds();
        let inner = bounds.inset(-1.1).to_rounded_rect(CORNER - 0.9);
        card.fill(bounds.to_rounded_rect(CORNER), NIGHT);
        card.fill(inner, Paint::linear((20.0, 0.0), (39.0, 86.0), dress.ground.map(Colour::hex)));
        card.place_clipped((dress.pattern)(), inner);
        card.stroke(inner, Pen::new(0.8, self.metal(bounds)));
        card
    }

    /// Sets a picture of the size of `place` into its window.
    pub(super) fn mount(self, face: &mut Drawing, picture: Drawing, place: Rect) {
        let (dress, mut glass) = (self.dress(), Drawing::default());
        glass.place(picture, place.origin());
        if dress.has_foil {
            glass.place(patterns::foil(), Point::ZERO);
        }
        let window = dress.window.outline(place);
        face.stroke(&window, Pen::new(1.9, NIGHT.faded(0.7)));
        face.place_clipped(glass, &window);
        face.stroke(window, Pen::new(0.9, self.metal(place)));
    }
}

impl Window {
    /// The lower corners stay clear of a picture's caption.
    fn outline(self, place: Rect) -> BezPath {
        const TOLERANCE: f64 = 0.02;
        let size = place.size().min_side();
        let rounded = |shares: [f64; 4]| {
            let [a, b, c, d] = shares.map(|share| share * size);
            place.to_rounded_rect((a, b, c, d)).to_path(TOLERANCE)
        };
        // Clockwise, each with the way along its two edges.
        let corners = [
            (Point::new(place.x0, place.y0), Vec2::new(0.0, 1.0), Vec2::new(1.0, 0.0)),
            (Point::new(place.x1, place.y0), Vec2::new(-1.0, 0.0), Vec2::new(0.0, 1.0)),
            (Point::new(place.x1, place.y1), Vec2::new(0.0, -1.0), Vec2::new(-1.0, 0.0)),
            (Point::new(place.x0, place.y1), Vec2::new(1.0, 0.0), Vec2::new(0.0, -1.0)),
        ];
        let cut = 0.17 * size;
        match self {
            Self::Round => rounded([0.24; 4]),
            Self::Arch => rounded([0.5, 0.5, 0.04, 0.04]),
            Self::Leaf => rounded([0.42, 0.05, 0.3, 0.05]),
            Self::Cut => polygon(
                corners.into_iter().flat_map(|(at, back, on)| [at + back * cut, at + on * cut]),
            ),
            Self::Notched => polygon(corners.into_iter().flat_map(|(at, back, on)| {
                (0..=6).map(move |step| {
                    let (sin, cos) = (f64::from(step) * 15.0).to_radians().sin_cos();
                    at + (back * cos + on * sin) * cut
                })
            })),
        }
    }
}

impl Worded for Skin {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Blueprint => tr!(language, "skin-blueprint"),
            Self::Honeycomb => tr!(language, "skin-honeycomb"),
            Self::Aurora => tr!(language, "skin-aurora"),
            Self::Neon => tr!(language, "skin-neon"),
            Self::Blossom => tr!(language, "skin-blossom"),
            Self::StainedGlass => tr!(language, "skin-stained-glass"),
            Self::Magma => tr!(language, "skin-magma"),
            Self::Constellation => tr!(language, "skin-constellation"),
            Self::Prism => tr!(language, "skin-prism"),
            Self::Golden => tr!(language, "skin-golden"),
        }
    }
}
