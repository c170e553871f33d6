//! The patterns of the skins. Each covers a whole card, and is the same on every one.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use kurbo::{Arc, BezPath, Circle, Point, Shape as _, Vec2};

use super::CARD_SIZE;
use super::frame::NIGHT;
use crate::draw::{Colour, Drawing, Paint, Pen, polygon, polyline};

const CENTRE: Point = Point::new(CARD_SIZE.width / 2.0, CARD_SIZE.height / 2.0);
const TOLERANCE: f64 = 0.03;

/// The places of a lattice, as columns and rows.
fn lattice(columns: u32, rows: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)))
}

/// From 0 to 1, with no order that the eye can see.
fn scatter(column: u32, row: u32) -> f64 {
    let mixed = (column * 7919 + row * 104_729 + 31).wrapping_mul(2_654_435_761);
    f64::from((mixed ^ mixed >> 15).wrapping_mul(2_246_822_519) >> 22) / 1024.0
}

/// Once round the spectrum for each whole number.
fn rainbow(share: f64) -> Colour {
    const HUES: [u32; 6] = [0xff4d6d, 0xffa62b, 0xf9f046, 0x35e08a, 0x2fb6ff, 0xa45cff];
    let along = share.rem_euclid(1.0) * 6.0;
    let [from, to] = [0, 1].map(|next| Colour::hex(HUES[(along as usize + next) % 6]));
    from.mix(to, along.fract())
}

fn downwards(colours: [u32; 2]) -> Paint {
    Paint::linear((0.0, 10.0), (CARD_SIZE.width, 76.0), colours.map(Colour::hex))
}

pub(super) fn squared_paper() -> Drawing {
    let mut paper = Drawing::default();
    for step in -18..=18 {
        let at = f64::from(step) * 2.4;
        let (width, opacity) = if step % 4 == 0 { (0.35, 0.7) } else { (0.18, 0.4) };
        let pen = Pen::new(width, Colour::WHITE.faded(opacity));
        paper.line((CENTRE.x + at, 0.0), (CENTRE.x + at, CARD_SIZE.height), pen);
        paper.line((0.0, CENTRE.y + at), (CARD_SIZE.width, CENTRE.y + at), pen);
    }
    for radius in [19.2, 28.8, 38.4] {
        paper.stroke(Circle::new(CENTRE, radius), Pen::new(0.4, Colour::WHITE.faded(0.85)));
    }
    paper
}

pub(super) fn honeycomb() -> Drawing {
    const SIDE: f64 = 3.4;
    let (mut comb, pitch) = (Drawing::default(), SIDE * 3.0_f64.sqrt());
    for (column, row) in lattice(11, 18) {
        let across = f64::from(column) + f64::from(row % 2) / 2.0;
        let middle = Point::new(across * pitch, f64::from(row) * 1.5 * SIDE);
        let corner =
            |at| middle + Vec2::from_angle(PI * (f64::from(at) + 0.5) / 3.0) * (SIDE - 0.45);
        let honey = Colour::hex(0x4d1f00).mix(Colour::hex(0xfff08a), scatter(column, row));
        comb.fill(polygon((0..6).map(corner)), honey.faded(0.8));
    }
    comb
}

pub(super) fn waves() -> Drawing {
    let mut sky = Drawing::default();
    for band in (0..11).map(f64::from) {
        let level = band * 9.0 - 2.0;
        let height = |x: f64| level + 4.5 * (x / 7.0 + band * 0.8).sin();
        let crest = (0..=30).map(|step| f64::from(step) * 2.0).map(|x| (x, height(x)));
        let light = rainbow(0.48 + 0.2 * (band / 2.5).sin().abs() + band * 0.018);
        let curtain = polygon(crest.clone().chain([(60.0, level - 12.0), (0.0, level - 12.0)]));
        let fading = [light.faded(0.0), light.faded(0.85)];
        sky.fill(curtain, Paint::linear((0.0, level - 9.0), (0.0, level + 4.5), fading));
        sky.stroke(polyline(crest), Pen::new(0.3, light.lighter(0.6)));
    }
    sky
}

/// Truchet's tiles, as tubes of light.
pub(super) fn arcs() -> Drawing {
    const TILE: f64 = 5.4;
    let mut tubes = BezPath::new();
    for (column, row) in lattice(11, 16) {
        let middle = Point::new(f64::from(column) + 0.5, f64::from(row) + 0.5).to_vec2() * TILE;
        let first = if scatter(column, row) < 0.5 { 0.0 } else { FRAC_PI_2 };
        for start in [first, first + PI] {
            let corner = middle - Vec2::from_angle(start + PI / 4.0) * (TILE / 2.0_f64.sqrt());
            let arc = Arc::new(corner.to_point(), Vec2::splat(TILE / 2.0), start, FRAC_PI_2, 0.0);
            tubes.extend(arc.path_elements(TOLERANCE));
        }
    }
    let mut wall = Drawing::default();
    wall.stroke(&tubes, Pen::new(1.7, downwards([0x0a4f6b, 0x660f57])));
    wall.stroke(tubes, Pen::new(0.6, downwards([0x3dfcff, 0xff5ad1])));
    wall
}

/// Circles that meet in flowers of four petals.
pub(super) fn petals() -> Drawing {
    const PITCH: f64 = 7.4;
    let (mut bed, mut petals) = (Drawing::default(), BezPath::new());
    let hearts = lattice(9, 13).map(|(x, y)| Point::new(f64::from(x), f64::from(y)));
    let hearts = hearts.map(|at| (at.to_vec2() * PITCH).to_point());
    let hearts: Vec<_> = hearts.collect();
    for (&heart, turn) in hearts.iter().flat_map(|at| (0..4).map(move |turn| (at, turn))) {
        let way = Vec2::from_angle(FRAC_PI_2 * (f64::from(turn) + 0.5)) * PITCH * 0.66;
        petals.move_to(heart);
        petals.quad_to(heart + way / 2.0 + way.turn_90() * 0.45, heart + way);
        petals.quad_to(heart + way / 2.0 - way.turn_90() * 0.45, heart);
    }
    bed.fill(petals, Colour::WHITE.faded(0.72));
    hearts.into_iter().for_each(|at| bed.fill(Circle::new(at, 0.7), Colour::hex(0xc2185b)));
    bed
}

pub(super) fn panes() -> Drawing {
    let joint = |column: u32, row: u32| {
        let shift = Vec2::new(scatter(column, row), scatter(row + 20, column)) * 4.5;
        Point::new(f64::from(column) * 7.0 - 5.0, f64::from(row) * 7.0 - 5.0) + shift
    };
    let (mut window, mut lead) = (Drawing::default(), BezPath::new());
    for (x, y) in lattice(10, 13) {
        for (half, third) in (0..).zip([joint(x + 1, y), joint(x, y + 1)]) {
            let pane = polygon([joint(x, y), third, joint(x + 1, y + 1)]);
            window.fill(&pane, rainbow(scatter(2 * x + half, y + 40)).darker(0.08));
            lead.extend(pane);
        }
    }
    window.stroke(lead, Pen::new(0.6, NIGHT));
    window
}

/// The odd numbers of Pascal's triangle, aglow.
pub(super) fn embers() -> Drawing {
    const SIDE: f64 = 2.7;
    let mut sparks = BezPath::new();
    for (column, row) in lattice(32, 32).filter(|(column, row)| column & row == *column) {
        for apex in [-0.5, 0.0, 0.5] {
            let across = f64::from(column) - f64::from(row) / 2.0 + apex * 22.0;
            let top = Point::new(CENTRE.x + across * SIDE, f64::from(row) * SIDE);
            let foot = |side: f64| top + Vec2::new(side * SIDE / 2.0, SIDE);
            sparks.extend(polygon([top, foot(1.0), foot(-1.0)]));
        }
    }
    let mut rock = Drawing::default();
    rock.fill(
        sparks,
        Paint::linear((0.0, 0.0), (0.0, 80.0), [0xf02b12, 0xffd23f].map(Colour::hex)),
    );
    rock
}

pub(super) fn stars() -> Drawing {
    let star = |column: u32, row: u32| {
        let shift = Vec2::new(scatter(column, row), scatter(row + 20, column)) * 5.0;
        Point::new(f64::from(column) * 6.4 - 1.0, f64::from(row) * 6.4 - 1.0) + shift
    };
    let mut sky = Drawing::default();
    for (at, hue) in [((4.0, 26.0), 0x2fb6ff), ((56.0, 60.0), 0xff4dc4)] {
        let cloud = [Colour::hex(hue).faded(0.6), Colour::hex(hue).faded(0.0)];
        sky.fill(Circle::new(at, 30.0), Paint::radial(at, 30.0, cloud));
    }
    for (x, y) in lattice(10, 14) {
        let (at, size) = (star(x, y), scatter(x + 30, y));
        if size > 0.35 {
            let next = if size > 0.65 { star(x + 1, y) } else { star(x, y + 1) };
            sky.line(at, next, Pen::new(0.2, Colour::WHITE.faded(0.55)));
        }
        let reach =
            |tip: u32| (0.8 + 1.7 * size * size) * if tip.is_multiple_of(2) { 1.0 } else { 0.28 };
        let tip = |tip| at + Vec2::from_angle(PI * f64::from(tip) / 4.0) * reach(tip);
        sky.fill(polygon((0..8).map(tip)), Colour::hex(0xfff6d6));
    }
    sky
}

pub(super) fn rays() -> Drawing {
    const COUNT: u32 = 60;
    let mut fan = Drawing::default();
    for ray in 0..COUNT {
        let edge = |part: f64| {
            CENTRE + Vec2::from_angle(TAU * (f64::from(ray) + part) / f64::from(COUNT)) * 60.0
        };
        let hue = rainbow(f64::from(2 * ray) / f64::from(COUNT));
        let light = hue.lighter(if ray % 2 == 0 { 0.1 } else { 0.5 });
        fan.fill(polygon([CENTRE, edge(0.0), edge(1.1)]), light);
    }
    fan
}

/// Each seed is turned by the golden angle from the one before.
pub(super) fn sunflower() -> Drawing {
    let (angle, mut seeds) = (PI * (3.0 - 5.0_f64.sqrt()), BezPath::new());
    for seed in (1..620).map(f64::from) {
        let at = CENTRE + Vec2::from_angle(seed * angle) * 2.1 * seed.sqrt();
        if CARD_SIZE.to_rect().contains(at) {
            seeds.extend(Circle::new(at, 1.25).path_elements(TOLERANCE));
        }
    }
    let mut head = Drawing::default();
    head.fill(kurbo::Affine::translate((0.3, 0.4)) * &seeds, Colour::hex(0x6b3d00).faded(0.7));
    head.fill(seeds, downwards([0xfffbe0, 0xffc933]));
    head
}

/// Slanting bands of colour, faint enough to lie over a picture.
pub(super) fn foil() -> Drawing {
    let mut foil = Drawing::default();
    for band in (0..16).map(f64::from) {
        let top = band * 8.0;
        let corners = [(0.0, top), (59.0, top - 40.0), (59.0, top - 32.0), (0.0, top + 8.0)];
        let light = rainbow(band / 6.0);
        let fading = [light.faded(0.03), light.faded(0.2)];
        foil.fill(polygon(corners), Paint::linear((0.0, top), (3.7, top + 5.5), fading));
    }
    foil
}
