//! Finds the patches of a picture that are darker than what is around them.

use std::ops::RangeInclusive;

use image::GrayImage;
use kurbo::Point;

use super::shades::rows;

/// In pixels. Larger patches are found in a smaller copy of the picture.
const SIDES: RangeInclusive<u32> = 9..=120;
/// The surroundings are a picture this many times smaller.
const COARSENESS: usize = 4;

/// How dark a pixel must be, against the mean around it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Darkness {
    /// In 256ths of that mean.
    pub(super) share: u16,
    /// Grey levels below that, so that noise in a dim room is not dark.
    pub(super) less: u8,
}

/// Dark pixels side by side, from `start` to just before `end`.
#[derive(Clone, Copy)]
struct Run {
    y: u32,
    start: u32,
    end: u32,
    /// An earlier run of the same patch, or this one.
    parent: u32,
}

/// The left and right end of each row of a patch, from the top down.
pub(super) struct Blob {
    top: u32,
    spans: Vec<(u32, u32)>,
}

/// The patches that have the size of a marker.
pub(super) fn find(picture: &GrayImage, surroundings: &GrayImage, darkness: Darkness) -> Vec<Blob> {
    let mut runs = joined_runs(picture, surroundings, darkness);
    // The box of each patch is kept at its first run: left, right and bottom.
    let mut boxes: Vec<_> = runs.iter().map(|run| (run.start, run.end, run.y)).collect();
    for index in 0..runs.len() {
        let first = runs[runs[index].parent as usize].parent;
        runs[index].parent = first;
        let (run, (left, right, _)) = (runs[index], boxes[first as usize]);
        boxes[first as usize] = (left.min(run.start), right.max(run.end), run.y);
    }
    let (mut blobs, mut blob_at) = (Vec::new(), vec![u32::MAX; runs.len()]);
    for (index, run) in runs.iter().enumerate() {
        if run.parent as usize == index {
            let (left, right, bottom) = boxes[index];
            let (width, height) = (right - left, bottom + 1 - run.y);
            if SIDES.contains(&width) && SIDES.contains(&height) {
                blob_at[index] = blobs.len() as u32;
                blobs.push(Blob { top: run.y, spans: vec![(u32::MAX, 0); height as usize] });
            }
        }
        if let Some(blob) = blobs.get_mut(blob_at[run.parent as usize] as usize) {
            let span = &mut blob.spans[(run.y - blob.top) as usize];
            *span = (span.0.min(run.start), run.end);
        }
    }
    blobs
}

fn joined_runs(picture: &GrayImage, surroundings: &GrayImage, darkness: Darkness) -> Vec<Run> {
    // At least one light pixel after the row ends its last run.
    let padded = (picture.width() as usize + 1).next_multiple_of(64);
    let (mut limits, mut dark) = (vec![0; padded], vec![0; padded]);
    let (mut runs, mut above, mut means) = (Vec::new(), 0, rows(surroundings));
    for (y, row) in rows(picture).enumerate() {
        if y % COARSENESS == 0 {
            let blocks = limits.as_chunks_mut::<COARSENESS>().0.iter_mut();
            for (block, &mean) in blocks.zip(means.next().unwrap_or_default()) {
                let limit = ((u16::from(mean) * darkness.share) >> 8) as u8;
                *block = [limit.saturating_sub(darkness.less); COARSENESS];
            }
        }
        for ((dark, pixel), limit) in dark.iter_mut().zip(row).zip(&limits) {
            *dark = u8::from(pixel < limit);
        }
        let first = runs.len();
        add_runs(&dark, y as u32, &mut runs);
        join_rows(&mut runs, above, first);
        above = first;
    }
    runs
}

/// Takes 64 pixels at a time as the bits of a number, and visits only those that change.
fn add_runs(dark: &[u8], y: u32, runs: &mut Vec<Run>) {
    /// Gathers the lowest bit of each of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (mut start, mut carry) = (None, 0);
    for (block, pixels) in dark.as_chunks::<64>().0.iter().enumerate() {
        let bits = pixels.as_chunks::<8>().0.iter().rev().fold(0, |bits, &eight| {
            bits << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56
        });
        let mut changes = bits ^ (bits << 1 | carry);
        carry = bits >> 63;
        while changes != 0 {
            let x = 64 * block as u32 + changes.trailing_zeros();
            changes &= changes - 1;
            match start.take() {
                None => start = Some(x),
                Some(start) => runs.push(Run { y, start, end: x, parent: runs.len() as u32 }),
            }
        }
    }
}

/// Joins the runs of the last row, from `first` on, to those that they touch in the row `above`.
fn join_rows(runs: &mut [Run], above: usize, first: usize) {
    let (mut upper, mut lower) = (above, first);
    while upper < first && lower < runs.len() {
        let (a, b) = (runs[upper], runs[lower]);
        if a.start < b.end && b.start < a.end {
            let (a, b) = (first_of_patch(runs, upper), first_of_patch(runs, lower));
            runs[a.max(b)].parent = a.min(b) as u32;
        }
        if a.end < b.end { upper += 1 } else { lower += 1 }
    }
}

fn first_of_patch(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].parent as usize != index {
        runs[index].parent = runs[runs[index].parent as usize].parent;
        index = runs[index].parent as usize;
    }
    index
}

impl Blob {
    /// The convex hull, clockwise on the screen. It bridges the gaps of a border that blur broke.
    pub(super) fn hull(&self) -> Vec<Point> {
        let at =
            |x: u32, row: usize| Point::new(f64::from(x) - 0.5, f64::from(self.top) + row as f64);
        let rows = self.spans.iter().enumerate();
        let down = rows.clone().map(|(row, span)| at(span.1, row));
        let up = rows.rev().map(|(row, span)| at(span.0, row));
        let mut hull: Vec<Point> = Vec::with_capacity(32);
        for point in down.chain(up) {
            while matches!(hull[..], [.., a, b] if (b - a).cross(point - b) <= 0.0) {
                hull.pop();
            }
            hull.push(point);
        }
        hull
    }
}
