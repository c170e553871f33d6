//! One card as it lies: face or back, upright or sideways.

use std::f32::consts::FRAC_PI_2;

use eframe::egui::{Color32, Painter, Rect, Shadow, lerp, vec2};

use super::layout::SIDEWAYS;
use crate::cards::{CardNo, Catalogue, Face, Position};
use crate::draw::{self, Skin, Stats};
use crate::duel::{Figures, Placed};
use crate::locale::Language;
use crate::ui::drawn::{Look, paint_card};

#[derive(Debug, Clone, Copy)]
pub(super) struct Sprite {
    /// Its back is shown if there is none.
    pub(super) card: Option<CardNo>,
    /// Shines through the back, for the player who may know it.
    pub(super) ghost: Option<CardNo>,
    pub(super) figures: Option<Figures>,
    /// It belongs to the far side of the mat.
    pub(super) is_opposite: bool,
    /// As if it stood upright.
    pub(super) rect: Rect,
    /// From 0, upright, to 1.
    pub(super) sideways: f32,
    /// From 0, flat, to 1, edge-on in a flip.
    pub(super) squeeze: f32,
    pub(super) tint: Color32,
    pub(super) skin: Option<Skin>,
}

impl Sprite {
    pub(super) fn upright(card: Option<CardNo>, rect: Rect) -> Self {
        let (tint, is_opposite) = (Color32::WHITE, false);
        Self {
            card,
            ghost: None,
            figures: None,
            is_opposite,
            rect,
            sideways: 0.0,
            squeeze: 0.0,
            tint,
            skin: None,
        }
    }

    pub(super) fn placed(placed: &Placed, rect: Rect) -> Self {
        let sideways = if placed.position == Some(Position::Defence) { 1.0 } else { 0.0 };
        let card = placed.card.filter(|_| placed.face == Face::Up);
        Self { figures: placed.figures, sideways, ..Self::upright(card, rect) }
    }

    fn shrunk(&self) -> Rect {
        self.rect.scale_from_center(lerp(1.0..=SIDEWAYS, self.sideways))
    }

    /// What it covers when it is at rest.
    pub(super) fn outline(&self) -> Rect {
        let rect = self.shrunk();
        let turned = vec2(rect.height(), rect.width());
        if self.sideways > 0.5 { Rect::from_center_size(rect.center(), turned) } else { rect }
    }

    pub(super) fn paint(&self, painter: &Painter, cards: &Catalogue, language: Language) {
        if self.sideways.fract() == 0.0 && self.squeeze == 0.0 {
            let color = Color32::from_black_alpha(self.tint.a() / 3);
            let shadow = Shadow { offset: [0, 3], blur: 8, spread: 0, color };
            painter.add(shadow.as_shape(self.outline(), 5.0));
        }
        let look = Look {
            turn: -FRAC_PI_2 * self.sideways,
            tint: self.tint,
            squeeze: self.squeeze,
            skin: self.skin,
        };
        let stats = self.figures.map(|Figures { atk, def, .. }| Stats {
            atk,
            def,
            is_opposite: self.is_opposite,
        });
        let face = |card: CardNo| draw::Face::Board { card: &cards[card], stats };
        paint_card(
            painter,
            self.shrunk(),
            self.card.map_or(draw::Face::Back, face),
            language,
            look,
        );
        if let (None, Some(ghost)) = (self.card, self.ghost) {
            let faint = Look { tint: self.tint.gamma_multiply(0.45), ..look };
            paint_card(painter, self.shrunk(), face(ghost), language, faint);
        }
    }
}
