//! Tells the white cells of a marker from the black, through blur.

use std::array;
use std::ops::Range;

use image::GrayImage;

use super::quad::Quad;
use super::shades::light;
use crate::scan::Marker;
use crate::scan::card::Pattern;

const SIDE: usize = Marker::CELLS;
const COUNT: usize = SIDE * SIDE;
/// How far the cells may stray from the best pattern, as a share of the step from black to white.
const MOST_MISFIT: f64 = 0.13;
/// Changing any one cell must make the error this many times larger.
const LEAST_LEAD: f64 = 1.8;
/// Evening out the light flatters whatever is no marker, too.
const LEAST_LEAD_EVENED: f64 = 2.5;
/// White paper gives at least this many times the light of toner.
const LEAST_CONTRAST: f64 = 1.6;
/// Where a cell is sampled.
const SPOTS: [(f64, f64); 4] = [(0.33, 0.33), (0.67, 0.33), (0.33, 0.67), (0.67, 0.67)];
/// With the border as 0 and the margin as 1. A cell beyond this is not of the same paper.
const BELIEVABLE: Range<f64> = -0.3..1.6;

/// The light of each cell, row by row.
struct Cells([f64; COUNT]);

/// How well a pattern explains the cells.
#[derive(Debug, Clone, Copy)]
struct Fit {
    pattern: Pattern,
    /// The sum of the squares of what is left unexplained.
    error: f64,
    black: f64,
    /// What a cell's own whiteness adds to its light.
    own: f64,
    /// What each white neighbour adds.
    spill: f64,
}

/// A quick look: whether the border is darker than the margin, nearly all the way round.
pub(super) fn has_margin(picture: &GrayImage, quad: &Quad, most_flaws: usize) -> bool {
    let (project, far) = (quad.projection(), SIDE as f64);
    let ring = |depth: f64, along: f64| {
        [(along, depth), (along, far - depth), (depth, along), (far - depth, along)]
    };
    let pairs = (1..SIDE - 1).flat_map(|cell| {
        let along = cell as f64 + 0.5;
        ring(0.4, along).into_iter().zip(ring(-0.55, along))
    });
    let at = |(x, y)| light(picture, project(x, y));
    pairs.filter(|&(border, margin)| at(margin) < 1.25 * at(border)).nth(most_flaws).is_none()
}

pub(super) fn pattern(picture: &GrayImage, quad: &Quad) -> Option<Pattern> {
    let cells = Cells::of(picture, quad);
    cells.pattern(LEAST_LEAD).or_else(|| cells.evened(picture, quad)?.pattern(LEAST_LEAD_EVENED))
}

impl Cells {
    fn of(picture: &GrayImage, quad: &Quad) -> Self {
        let project = quad.projection();
        Self(array::from_fn(|cell| {
            let (x, y) = ((cell % SIDE) as f64, (cell / SIDE) as f64);
            SPOTS.iter().map(|(right, down)| light(picture, project(x + right, y + down))).sum()
        }))
    }

    /// As they would be without a shadow or a sheen across the card, which the margin and the border
    /// show in each cell's row and column.
    fn evened(&self, picture: &GrayImage, quad: &Quad) -> Option<Self> {
        let (project, last) = (quad.projection(), SIDE - 1);
        let margin = |x: f64, y: f64| SPOTS.len() as f64 * light(picture, project(x, y));
        let mut evened = [0.0; COUNT];
        for (cell, even) in evened.iter_mut().enumerate() {
            let (row, column) = (cell / SIDE, cell % SIDE);
            let (x, y, far) = (column as f64 + 0.5, row as f64 + 0.5, SIDE as f64 + 0.55);
            let ends = [
                (column, self.0[row * SIDE], margin(-0.55, y)),
                (last - column, self.0[row * SIDE + last], margin(far, y)),
                (row, self.0[column], margin(x, -0.55)),
                (last - row, self.0[last * SIDE + column], margin(x, far)),
            ];
            let (mut above_black, mut span) = (0.0, 0.0);
            for (distance, black, white) in ends {
                let weight = 1.0 / (distance + 1) as f64;
                above_black += weight * (self.0[cell] - black);
                span += weight * (white - black);
            }
            let share = above_black / span;
            if !BELIEVABLE.contains(&share) {
                return None;
            }
            *even = share.clamp(0.0, 0.75);
        }
        Some(Self(evened))
    }

    /// The pattern that explains the cells best, if one does so well.
    ///
    /// All 65,536 are in the running, so that a poster is not pressed into the nearest marker.
    fn pattern(&self, least_lead: f64) -> Option<Pattern> {
        let inner: [f64; 16] = array::from_fn(|cell| self.0[(1 + cell / 4) * SIDE + 1 + cell % 4]);
        let darkest = inner.into_iter().fold(f64::INFINITY, f64::min);
        let middle = darkest.midpoint(inner.into_iter().fold(0.0, f64::max));
        let mut best = self.fit(Pattern::of(|row, column| self.0[row * SIDE + column] > middle));
        if !best.is_within(2.5 * MOST_MISFIT) {
            return None;
        }
        loop {
            let flips = (0..16).map(|cell| self.fit(Pattern(best.pattern.0 ^ 1 << cell)));
            let next = flips.min_by(|a, b| a.error.total_cmp(&b.error))?;
            if next.error < best.error {
                best = next;
                continue;
            }
            // A dark frame with one light pane, which any wall may have, is nearly marker 17.
            let lead = if best.pattern.edges() > 8 { least_lead } else { 2.5 * least_lead };
            let is_sure = best.is_within(MOST_MISFIT) && next.error > lead * best.error;
            return is_sure.then_some(best.pattern);
        }
    }

    /// Least squares for: light = black + own × whiteness + spill × white neighbours.
    fn fit(&self, pattern: Pattern) -> Fit {
        // With the white margin around it.
        let mut whites = [[1.0; SIDE + 2]; SIDE + 2];
        for cell in 0..COUNT {
            let (row, column) = (cell / SIDE, cell % SIDE);
            whites[row + 1][column + 1] = f64::from(pattern.is_white(row, column));
        }
        let [mut w, mut n, mut l, mut wn, mut nn, mut wl, mut nl, mut ll] = [0.0; 8];
        for (cell, light) in self.0.iter().enumerate() {
            let (y, x) = (cell / SIDE + 1, cell % SIDE + 1);
            let white = whites[y][x];
            let near = whites[y - 1][x] + whites[y + 1][x] + whites[y][x - 1] + whites[y][x + 1];
            (w, n, l) = (w + white, n + near, l + light);
            (wn, nn) = (wn + white * near, nn + near * near);
            (wl, nl, ll) = (wl + white * light, nl + near * light, ll + light * light);
        }
        let count = COUNT as f64;
        let (ww, wn, nn) = (w - w * w / count, wn - w * n / count, nn - n * n / count);
        let (wl, nl, ll) = (wl - w * l / count, nl - n * l / count, ll - l * l / count);
        let spill = ((ww * nl - wn * wl) / (ww * nn - wn * wn)).max(0.0);
        let own = (wl - spill * wn) / ww;
        let black = (l - own * w - spill * n) / count;
        Fit { pattern, error: ll - own * wl - spill * nl, black, own, spill }
    }
}

impl Fit {
    fn is_within(&self, misfit: f64) -> bool {
        let white = self.black + self.own + 4.0 * self.spill;
        self.own > self.spill
            && white > LEAST_CONTRAST * self.black
            && self.error < COUNT as f64 * (misfit * self.own).powi(2)
    }
}
