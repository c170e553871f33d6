//! A character of the campaign: a bust of plain shapes, in the colours of a card's art.

use kurbo::{Affine, BezPath, Circle, Ellipse, Point, Rect, Shape, Size};
use rand::SeedableRng;
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::canvas::{Canvas, MEDIUM, regular};
use super::scheme::Scheme;
use super::{Chance, backdrop, paint_motif};
use crate::cards::art::Art;
use crate::draw::{Colour, Drawing, Finish, polygon, polyline};

/// How much of the canvas is seen from top to bottom, and at most from side to side.
const VIEW: Size = Size::new(4.8, 2.2);
const OUTLINE: f64 = 0.045;
const EYE_HEIGHT: f64 = 0.08;
const EYE_SPREAD: f64 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
pub(crate) struct Figure(Head, Eyes, Mouth, Hat);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
enum Head {
    Round,
    Square,
    Hexagon,
    Shield,
    Wide,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
enum Eyes {
    Open,
    Sly,
    Fierce,
    Glasses,
    Monocle,
    Mask,
    Visor,
    Single,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
enum Mouth {
    Smile,
    Smirk,
    Grin,
    Fangs,
    Moustache,
    Beard,
    Beak,
    Grille,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
enum Hat {
    Wizard,
    Crown,
    Top,
    Horns,
    Ears,
    Antenna,
    Hood,
    Halo,
    Pirate,
    Chef,
    Crest,
    Helmet,
    Bun,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Mood {
    Ready,
    Glad,
    Beaten,
}

/// In a wide picture the character shows its motif beside it. `seed` places the stars.
pub(crate) fn portrait(art: &Art, figure: Figure, mood: Mood, seed: &str, size: Size) -> Drawing {
    let scheme = Scheme::new(art.palette, Finish::Colour);
    let mut chance = Chance::from_seed(Sha256::digest(seed).into());
    let [mut scene, mut ground, mut bust] = [scheme; 3].map(Canvas::new);
    backdrop::paint(&mut ground, art.backdrop, &mut chance);
    figure.paint(&mut bust, mood);
    let shift = if size.width > 1.7 * size.height { 1.0 } else { 0.0 };
    // A backdrop is made for a card, which is narrower.
    scene.drawing.place_with(ground.drawing, Affine::scale(1.0 + 0.35 * shift));
    if shift > 0.0 {
        let place = Affine::translate((shift, 0.0)) * Affine::scale(0.68);
        scene.drawing.place_with(orb(art, scheme, &mut chance), place);
    }
    scene.drawing.place_with(bust.drawing, Affine::translate((-shift, 0.0)));
    let scale = (size.height / VIEW.height).max(size.width / VIEW.width);
    let view = Affine::translate(size.to_vec2() / 2.0) * Affine::scale_non_uniform(scale, -scale);
    let mut picture = Drawing::new(size);
    picture.place_with(scene.drawing, view);
    picture
}

fn orb(art: &Art, scheme: Scheme, chance: &mut Chance) -> Drawing {
    let (mut orb, mut motif) = (Canvas::new(scheme), Canvas::new(scheme));
    let rim = Circle::new(Point::ZERO, 1.4);
    paint_motif(&mut motif, &art.motif, chance);
    orb.flat(rim, scheme.deep.faded(0.75));
    orb.drawing.place_clipped(motif.drawing, rim);
    orb.glow(rim, MEDIUM, scheme.hue(0.6));
    orb.drawing
}

impl Figure {
    fn paint(self, canvas: &mut Canvas, mood: Mood) {
        let Self(head, eyes, mouth, hat) = self;
        canvas.aura((0.0, 0.1), 1.2, canvas.hue(0.5).faded(0.5));
        cloak(canvas);
        hat.paint_behind(canvas);
        let skin = canvas.hue(0.12);
        solid(canvas, head.outline(), skin);
        match mood {
            Mood::Ready => eyes.paint(canvas),
            Mood::Glad | Mood::Beaten => eyes.paint_shut(canvas, mood),
        }
        mouth.paint(canvas, mood);
        hat.paint(canvas);
    }
}

fn cloak(canvas: &mut Canvas) {
    let (cloth, trim) = (canvas.hue(1.0).darker(0.25), canvas.hue(0.5));
    let mut body = BezPath::new();
    body.move_to((-0.98, -1.3));
    body.curve_to((-0.95, -0.7), (-0.6, -0.5), (0.0, -0.42));
    body.curve_to((0.6, -0.5), (0.95, -0.7), (0.98, -1.3));
    body.close_path();
    solid(canvas, body, cloth);
    both_sides(canvas, &[(0.0, -0.85), (0.1, -0.4), (0.66, -0.36), (0.46, -0.78)], trim);
    let clasp = canvas.hue(0.0);
    solid(canvas, regular(4, Point::new(0.0, -0.83), 0.14), clasp);
}

impl Head {
    fn outline(self) -> BezPath {
        match self {
            Self::Round => Circle::new(Point::ZERO, 0.53).to_path(1e-3),
            Self::Square => Rect::new(-0.49, -0.5, 0.49, 0.5).to_rounded_rect(0.14).to_path(1e-3),
            Self::Hexagon => regular(6, Point::ZERO, 0.6),
            Self::Shield => {
                polygon([(-0.5, 0.5), (0.5, 0.5), (0.52, -0.1), (0.0, -0.66), (-0.52, -0.1)])
            }
            Self::Wide => Ellipse::new(Point::ZERO, (0.63, 0.5), 0.0).to_path(1e-3),
        }
    }
}

impl Eyes {
    fn places(self) -> Vec<Point> {
        match self {
            Self::Single => vec![Point::new(0.0, EYE_HEIGHT + 0.03)],
            _ => vec![Point::new(-EYE_SPREAD, EYE_HEIGHT), Point::new(EYE_SPREAD, EYE_HEIGHT)],
        }
    }

    /// Paints what they look out of, and gives the ink that shows on it.
    fn paint_ground(self, canvas: &mut Canvas) -> Colour {
        let (deep, y) = (canvas.scheme.deep, EYE_HEIGHT);
        match self {
            Self::Visor => {
                canvas.flat(Rect::new(-0.44, y - 0.13, 0.44, y + 0.13).to_rounded_rect(0.12), deep)
            }
            Self::Mask => {
                let wing = [(0.0, y - 0.07), (0.3, y - 0.17), (0.58, y + 0.22), (0.0, y + 0.12)];
                both_sides(canvas, &wing, deep);
            }
            _ => return deep,
        }
        canvas.hue(0.3)
    }

    fn paint(self, canvas: &mut Canvas) {
        let (deep, ink) = (canvas.scheme.deep, self.paint_ground(canvas));
        for at in self.places() {
            let (x, y, out) = (at.x, at.y, at.x.signum());
            let radius = match self {
                Self::Visor => {
                    canvas.glow(polyline([(x - 0.08, y), (x + 0.08, y)]), 0.07, ink);
                    continue;
                }
                Self::Single => 0.2,
                Self::Mask => 0.085,
                _ => 0.115,
            };
            canvas.flat(Circle::new(at, radius), Colour::WHITE);
            canvas.trace(Circle::new(at, radius), 0.025, deep);
            canvas.flat(Circle::new((x + 0.2 * radius, y), 0.56 * radius), deep);
            canvas.flat(Circle::new((x, y + 0.25 * radius), 0.2 * radius), Colour::WHITE);
            match self {
                Self::Sly => {
                    canvas.trace(polyline([(x - 0.12, y + 0.08), (x + 0.12, y + 0.08)]), 0.09, deep)
                }
                Self::Fierce => {
                    let brow = [(x - 0.13 * out, y + 0.06), (x + 0.14 * out, y + 0.19)];
                    canvas.trace(polyline(brow), 0.08, deep);
                }
                _ => {}
            }
        }
        self.paint_rims(canvas);
    }

    fn paint_shut(self, canvas: &mut Canvas, mood: Mood) {
        let ink = self.paint_ground(canvas);
        for Point { x, y } in self.places() {
            if mood == Mood::Glad {
                canvas.trace(bow((x - 0.09, y - 0.03), (x + 0.09, y - 0.03), 0.18), 0.055, ink);
            } else {
                for slant in [-0.07, 0.07] {
                    canvas.trace(
                        polyline([(x - 0.07, y - slant), (x + 0.07, y + slant)]),
                        0.05,
                        ink,
                    );
                }
            }
        }
        self.paint_rims(canvas);
    }

    fn paint_rims(self, canvas: &mut Canvas) {
        let (deep, y) = (canvas.scheme.deep, EYE_HEIGHT);
        let lens = |x: f64| Circle::new((x, y), 0.175);
        match self {
            Self::Glasses => {
                canvas.trace(lens(-EYE_SPREAD), OUTLINE, deep);
                canvas.trace(lens(EYE_SPREAD), OUTLINE, deep);
            }
            Self::Monocle => {
                canvas.trace(lens(EYE_SPREAD), OUTLINE, deep);
                canvas.trace(bow((0.37, y), (0.5, -0.55), 0.2), 0.02, deep);
            }
            _ => {}
        }
    }
}

impl Mouth {
    fn paint(self, canvas: &mut Canvas, mood: Mood) {
        let (deep, bright) = (canvas.scheme.deep, canvas.hue(0.75));
        if self == Self::Beard {
            let beard = [
                (-0.42, -0.12),
                (0.0, -0.16),
                (0.42, -0.12),
                (0.3, -0.6),
                (0.0, -0.98),
                (-0.3, -0.6),
            ];
            solid(canvas, polygon(beard), Colour::WHITE);
        }
        match (self, mood) {
            (Self::Beak, _) => {
                solid(
                    canvas,
                    polygon([(-0.15, -0.12), (0.0, -0.04), (0.15, -0.12), (0.0, -0.4)]),
                    bright,
                );
            }
            (_, Mood::Beaten) => canvas.flat(Ellipse::new((0.0, -0.3), (0.08, 0.1), 0.0), deep),
            (Self::Grille, _) => {
                canvas.flat(Rect::new(-0.22, -0.36, 0.22, -0.19).to_rounded_rect(0.04), deep);
                for x in [-0.13, -0.045, 0.045, 0.13] {
                    canvas.trace(polyline([(x, -0.31), (x, -0.24)]), 0.04, bright);
                }
            }
            (Self::Grin, _) | (_, Mood::Glad) => {
                let mut open = bow((-0.22, -0.18), (0.22, -0.18), -0.46);
                open.close_path();
                canvas.flat(open, deep);
                canvas.trace(polyline([(-0.14, -0.225), (0.14, -0.225)]), 0.05, Colour::WHITE);
            }
            (Self::Smirk, _) => {
                canvas.trace(bow((-0.12, -0.27), (0.2, -0.19), -0.1), OUTLINE, deep)
            }
            (Self::Fangs, _) => {
                both_sides(canvas, &[(0.06, -0.25), (0.18, -0.22), (0.13, -0.41)], Colour::WHITE);
                canvas.trace(bow((-0.24, -0.19), (0.24, -0.19), -0.13), OUTLINE, deep);
            }
            _ => canvas.trace(bow((-0.15, -0.26), (0.15, -0.26), -0.16), OUTLINE, deep),
        }
        if self == Self::Moustache {
            let half = [
                (0.0, -0.11),
                (0.16, -0.11),
                (0.3, -0.17),
                (0.44, -0.1),
                (0.3, -0.25),
                (0.0, -0.18),
            ];
            both_sides(canvas, &half, deep);
        }
    }
}

impl Hat {
    fn paint_behind(self, canvas: &mut Canvas) {
        let (cloth, trim, light) = (canvas.hue(1.0).darker(0.15), canvas.hue(0.5), canvas.hue(0.0));
        match self {
            Self::Horns => {
                let horn = [(0.2, 0.4), (0.52, 0.62), (0.56, 0.95), (0.76, 0.55), (0.48, 0.15)];
                both_sides(canvas, &horn, light);
            }
            Self::Ears => {
                both_sides(canvas, &[(0.1, 0.42), (0.56, 0.92), (0.56, 0.1)], trim);
                both_sides(canvas, &[(0.3, 0.45), (0.48, 0.68), (0.48, 0.35)], cloth);
            }
            Self::Antenna => {
                canvas.trace(polyline([(0.0, 0.4), (0.0, 0.85)]), 0.06, trim);
                canvas.spark((0.0, 0.88), 0.09);
                solid(canvas, Rect::new(-0.68, -0.16, 0.68, 0.22).to_rounded_rect(0.08), cloth);
            }
            Self::Hood => {
                let mut hood = BezPath::new();
                hood.move_to((0.0, -0.7));
                hood.curve_to((-1.1, -0.5), (-0.85, 0.6), (0.0, 1.0));
                hood.curve_to((0.85, 0.6), (1.1, -0.5), (0.0, -0.7));
                solid(canvas, hood, cloth);
            }
            Self::Crest => {
                for (x, y) in [(-0.72, 0.5), (0.72, 0.5), (-0.45, 0.86), (0.45, 0.86), (0.0, 1.04)]
                {
                    solid(
                        canvas,
                        polygon([(x * 0.4 - 0.24, 0.25), (x, y), (x * 0.4 + 0.24, 0.25)]),
                        cloth,
                    );
                }
            }
            Self::Bun => {
                solid(canvas, Circle::new((0.0, 0.76), 0.24), cloth);
                solid(canvas, Ellipse::new((0.0, 0.05), (0.7, 0.62), 0.0), cloth);
            }
            _ => {}
        }
    }

    fn paint(self, canvas: &mut Canvas) {
        let (cloth, trim, light) = (canvas.hue(1.0).darker(0.15), canvas.hue(0.5), canvas.hue(0.0));
        let brim = |half: f64| Rect::new(-half, 0.33, half, 0.47).to_rounded_rect(0.07);
        let dome = |half: f64, rise: f64| {
            let mut dome = bow((-half, 0.34), (half, 0.34), 2.0 * rise);
            dome.close_path();
            dome
        };
        match self {
            Self::Wizard => {
                solid(
                    canvas,
                    polygon([(-0.46, 0.42), (-0.1, 0.9), (0.36, 1.04), (0.22, 0.8), (0.46, 0.42)]),
                    cloth,
                );
                solid(canvas, brim(0.76), cloth);
                canvas.spark((0.0, 0.66), 0.05);
            }
            Self::Crown => {
                let crown = [
                    (-0.44, 0.36),
                    (-0.54, 0.84),
                    (-0.24, 0.62),
                    (0.0, 0.98),
                    (0.24, 0.62),
                    (0.54, 0.84),
                    (0.44, 0.36),
                ];
                solid(canvas, polygon(crown), Colour::hex(0xffd23f));
                canvas.ball((0.0, 0.54), 0.085, cloth);
            }
            Self::Top => {
                let felt = canvas.scheme.haze.lighter(0.1);
                solid(
                    canvas,
                    polygon([(-0.36, 0.4), (-0.42, 0.96), (0.42, 0.96), (0.36, 0.4)]),
                    felt,
                );
                canvas.flat(Rect::new(-0.35, 0.47, 0.35, 0.6), trim);
                solid(canvas, brim(0.66), felt);
            }
            Self::Halo => canvas.glow(Ellipse::new((0.0, 0.8), (0.42, 0.11), 0.0), 0.06, light),
            Self::Pirate => {
                let hat = [
                    (-0.84, 0.34),
                    (-0.5, 0.62),
                    (-0.26, 0.9),
                    (0.26, 0.9),
                    (0.5, 0.62),
                    (0.84, 0.34),
                ];
                solid(canvas, polygon(hat), cloth);
                canvas.trace(polyline([(-0.1, 0.52), (0.1, 0.72)]), 0.06, light);
                canvas.trace(polyline([(-0.1, 0.72), (0.1, 0.52)]), 0.06, light);
            }
            Self::Chef => {
                for (x, y) in [(-0.32, 0.7), (0.32, 0.7), (0.0, 0.8)] {
                    solid(canvas, Circle::new((x, y), 0.25), Colour::WHITE);
                }
                solid(canvas, Rect::new(-0.44, 0.34, 0.44, 0.6), Colour::WHITE);
            }
            Self::Helmet => {
                solid(canvas, dome(0.58, 0.5), trim);
                solid(canvas, brim(0.66), cloth);
                canvas.spark((0.0, 0.62), 0.07);
            }
            Self::Bun | Self::Hood => solid(canvas, dome(0.52, 0.32), cloth),
            Self::Horns | Self::Ears | Self::Antenna | Self::Crest => {}
        }
    }
}

/// A lit area with a dark edge, which keeps it clear at the size of a thumb.
fn solid(canvas: &mut Canvas, shape: impl Shape + Clone, colour: Colour) {
    canvas.facet(shape.clone(), colour);
    canvas.trace(shape, OUTLINE, canvas.scheme.deep);
}

fn both_sides(canvas: &mut Canvas, right: &[(f64, f64)], colour: Colour) {
    for side in [-1.0, 1.0] {
        solid(canvas, polygon(right.iter().map(|&(x, y)| (side * x, y))), colour);
    }
}

/// A curve that is pulled upwards by `pull`.
fn bow(from: (f64, f64), to: (f64, f64), pull: f64) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(from);
    path.quad_to((from.0.midpoint(to.0), from.1.midpoint(to.1) + pull), to);
    path
}
