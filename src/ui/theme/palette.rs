//! Every colour of the app, in the dark theme and the light one.

use eframe::egui::{Color32, Ui};

use super::icon;

#[derive(Debug)]
pub(crate) struct Palette {
    /// Behind everything.
    pub(crate) backdrop: Color32,
    /// Panels and dialogs.
    pub(crate) surface: Color32,
    /// Buttons, and rows under the pointer.
    pub(crate) raised: Color32,
    /// Fields and wells.
    pub(crate) sunken: Color32,
    /// Dividers, which carry no meaning.
    pub(crate) line: Color32,
    /// The outline by which a control is recognised.
    pub(crate) edge: Color32,
    pub(crate) text: Color32,
    pub(crate) muted: Color32,
    /// The fill of the main action. Write on it in `on_accent`.
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    /// The accent as text or as a line.
    pub(crate) accent_ink: Color32,
    pub(crate) good: Color32,
    pub(crate) bad: Color32,
    pub(crate) info: Color32,
    /// The two players. Text in `backdrop` can be read on these, and on the four above.
    pub(crate) seats: [Color32; 2],
    pub(crate) shadow: Color32,
}

/// What kind of news something is. Each has an icon, so that none rests on colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Neutral,
    Info,
    Good,
    Warning,
    Bad,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Palette {
    pub(crate) const DARK: Self = Self {
        backdrop: rgb(0x0B1226),
        surface: rgb(0x151F3C),
        raised: rgb(0x22305A),
        sunken: rgb(0x090E1F),
        line: rgb(0x2E3D68),
        edge: rgb(0x6C7FB5),
        text: rgb(0xF2F5FF),
        muted: rgb(0xA9B6DA),
        accent: rgb(0xFFC53D),
        on_accent: rgb(0x1D1500),
        accent_ink: rgb(0xFFD166),
        good: rgb(0x4ADE9A),
        bad: rgb(0xFF8A8A),
        info: rgb(0x86C5FF),
        seats: [rgb(0x3DD6E0), rgb(0xFF8FC7)],
        shadow: Color32::from_black_alpha(130),
    };

    pub(crate) const LIGHT: Self = Self {
        backdrop: rgb(0xF3EFE4),
        surface: rgb(0xFFFDF8),
        raised: rgb(0xEAE4D3),
        sunken: rgb(0xFFFFFF),
        line: rgb(0xD3CBB4),
        edge: rgb(0x727791),
        text: rgb(0x141B36),
        muted: rgb(0x4A5273),
        accent: rgb(0xFFC53D),
        on_accent: rgb(0x1D1500),
        accent_ink: rgb(0x7A4E00),
        good: rgb(0x09653B),
        bad: rgb(0xAB1B31),
        info: rgb(0x14569E),
        seats: [rgb(0x00606C), rgb(0x9E1B62)],
        shadow: Color32::from_black_alpha(50),
    };

    pub(crate) fn ink(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Neutral => self.muted,
            Tone::Info => self.info,
            Tone::Good => self.good,
            Tone::Warning => self.accent_ink,
            Tone::Bad => self.bad,
        }
    }

    /// The surface, tinted faintly enough for that colour to be read on it.
    pub(crate) fn wash(&self, colour: Color32) -> Color32 {
        self.surface.lerp_to_gamma(colour, 0.13)
    }
}

impl Tone {
    pub(crate) fn icon(self) -> &'static str {
        match self {
            Self::Neutral | Self::Info => icon::INFO,
            Self::Good => icon::RIGHT,
            Self::Warning => icon::WARNING,
            Self::Bad => icon::WRONG,
        }
    }
}

pub(crate) fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &Palette::DARK } else { &Palette::LIGHT }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Rgba;

    use super::*;

    fn contrast(one: Color32, other: Color32) -> f32 {
        let [one, other] = [one, other].map(|colour| {
            let linear = Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        });
        one.max(other) / one.min(other)
    }

    #[test]
    fn every_ink_meets_wcag_aa_on_every_ground() {
        for p in [Palette::DARK, Palette::LIGHT] {
            let [first, second] = p.seats;
            for ink in [p.text, p.muted, p.accent_ink, p.good, p.bad, p.info, first, second] {
                for ground in [p.backdrop, p.surface, p.raised, p.sunken, p.wash(ink)] {
                    assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
                }
            }
            assert!(contrast(p.on_accent, p.accent) >= 4.5);
            for ground in [p.backdrop, p.surface, p.raised, p.sunken] {
                assert!(contrast(p.edge, ground) >= 3.0, "an outline on {ground:?}");
            }
        }
    }
}
