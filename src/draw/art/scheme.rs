//! The colours behind each palette's name.

use crate::cards::art::Palette;
use crate::draw::{Colour, Finish};

#[derive(Debug, Clone, Copy)]
pub(super) struct Scheme {
    /// The far background.
    pub(super) deep: Colour,
    /// The background just behind the motif.
    pub(super) haze: Colour,
    /// What stands out most against the background.
    pub(super) shine: Colour,
    inks: [Colour; 3],
    finish: Finish,
}

impl Scheme {
    pub(super) fn new(palette: Palette, finish: Finish) -> Self {
        let [deep, haze, inks @ ..] = colours(palette).map(Colour::hex);
        match finish {
            Finish::Colour => Self { deep, haze, shine: Colour::WHITE, inks, finish },
            Finish::InkSaving => {
                let (shine, inks) = (deep, inks.map(|ink| ink.mix(haze, 0.55)));
                Self { deep: Colour::WHITE, haze: Colour::WHITE, shine, inks, finish }
            }
        }
    }

    /// From the lightest ink at 0 to the strongest at 1.
    pub(super) fn hue(&self, share: f64) -> Colour {
        let [first, middle, last] = self.inks;
        if share < 0.5 {
            first.mix(middle, share * 2.0)
        } else {
            middle.mix(last, share * 2.0 - 1.0)
        }
    }

    /// Whether things glow against a dark ground.
    pub(super) fn is_lit(&self) -> bool {
        self.finish == Finish::Colour
    }

    /// What can be read on a filled area.
    pub(super) fn on_area(&self) -> Colour {
        if self.is_lit() { self.deep } else { self.shine }
    }

    /// The colour in which a large area is filled.
    pub(super) fn area(&self, colour: Colour) -> Colour {
        if self.is_lit() { colour } else { colour.lighter(0.55) }
    }
}

fn colours(palette: Palette) -> [u32; 5] {
    match palette {
        Palette::Ember => [0x1a0502, 0x8a2408, 0xffe98a, 0xff9d2e, 0xff4a2b],
        Palette::Gold => [0x171003, 0x73510c, 0xfff8cf, 0xffd23f, 0xf0921a],
        Palette::Sand => [0x1d1310, 0x7a4f33, 0xfff0d1, 0xf2b877, 0x4fd1c0],
        Palette::Forest => [0x02140b, 0x11603a, 0xf0ff9e, 0x6be675, 0x17b890],
        Palette::Toxic => [0x0c0a18, 0x3c5510, 0xf8ff6b, 0xa5f52b, 0xb45cff],
        Palette::Teal => [0x01161b, 0x08656b, 0xd6fff3, 0x35ecc9, 0xffb25c],
        Palette::Ocean => [0x020a26, 0x0f4499, 0xb5fbff, 0x38c6ff, 0x5b7cff],
        Palette::Ice => [0x0a1c33, 0x3a73a3, 0xffffff, 0xb0ebff, 0x9fa8ff],
        Palette::Violet => [0x0e0424, 0x4d1f9e, 0xffd9fb, 0xcf8bff, 0x6f8bff],
        Palette::Neon => [0x06031a, 0x2e1670, 0x3dfcff, 0xb57bff, 0xff3dc5],
        Palette::Rose => [0x210517, 0x8c1f5c, 0xfff0e0, 0xff9ec7, 0xff4f9a],
        Palette::Crimson => [0x120104, 0x750a1e, 0xffd6c2, 0xff6257, 0xf01e52],
        Palette::Sunset => [0x150833, 0x80286e, 0xffe66b, 0xff8f52, 0xff4d94],
        Palette::Steel => [0x0a0e14, 0x3b4a5e, 0xffffff, 0xb4c7db, 0xffbf47],
    }
}
