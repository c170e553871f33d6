//! Fills egui's triangles on the processor.

use std::collections::HashMap;
use std::ops::Range;

use eframe::egui::epaint::{Primitive, Vertex};
use eframe::egui::{ClippedPrimitive, Color32, ColorImage, ImageData, Pos2, Rect};
use eframe::egui::{TextureId, TexturesDelta};

/// Colour, premultiplied and from 0 to 255, then the place in the texture.
type Attributes = [f32; 6];

#[derive(Default)]
pub(crate) struct Canvas {
    textures: HashMap<TextureId, ColorImage>,
    /// They may still be needed by the frame that frees them.
    freed: Vec<TextureId>,
}

/// Rows of `0x00RRGGBB`.
pub(crate) struct Pixels<'a> {
    pub(crate) rows: &'a mut [u32],
    pub(crate) width: usize,
    pub(crate) per_point: f32,
}

impl Canvas {
    /// Call this once a frame, before painting it.
    pub(crate) fn take_textures(&mut self, delta: &mut TexturesDelta) {
        for id in std::mem::replace(&mut self.freed, delta.free.drain().collect()) {
            self.textures.remove(&id);
        }
        for (id, changes) in delta.set.drain() {
            for change in changes {
                let ImageData::Color(image) = &change.image;
                match (change.pos, self.textures.get_mut(&id)) {
                    (Some(corner), Some(texture)) => patch(texture, corner, image),
                    _ => _ = self.textures.insert(id, ColorImage::clone(image)),
                }
            }
        }
    }

    pub(crate) fn paint(&self, primitives: &[ClippedPrimitive], pixels: &mut Pixels) {
        let size = [pixels.width, pixels.rows.len() / pixels.width.max(1)].map(|side| side as f32);
        let whole = Rect::from_min_size(Pos2::ZERO, size.into());
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
            let clip = (*clip_rect * pixels.per_point).intersect(whole);
            for corners in mesh.indices.as_chunks::<3>().0 {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                triangle(corners, texture, clip, pixels);
            }
        }
    }
}

fn patch(texture: &mut ColorImage, [left, top]: [usize; 2], part: &ColorImage) {
    let width = texture.width().max(1);
    let rows = texture.pixels_mut().chunks_mut(width).skip(top);
    for (row, new) in rows.zip(part.pixels().chunks(part.width().max(1))) {
        row.iter_mut().skip(left).zip(new).for_each(|(old, new)| *old = *new);
    }
}

/// The pixels whose centres lie between two bounds, so that neighbours share none.
fn covered(from: f32, to: f32) -> Range<usize> {
    (from - 0.5).ceil() as usize..(to - 0.5).ceil() as usize
}

fn triangle(mut corners: [Vertex; 3], texture: &ColorImage, clip: Rect, pixels: &mut Pixels) {
    corners.sort_by(|one, other| one.pos.y.total_cmp(&other.pos.y));
    let [top, middle, bottom] = corners.map(|corner| corner.pos * pixels.per_point);
    let (short, long) = (middle - top, bottom - top);
    let area = short.x * long.y - long.x * short.y;
    if !area.is_normal() {
        return;
    }
    let [first, second, third] = corners.map(attributes);
    let slope = |by_second: f32, by_third: f32| -> Attributes {
        let change =
            |at: usize| (second[at] - first[at]) * by_second + (third[at] - first[at]) * by_third;
        std::array::from_fn(|at| change(at) / area)
    };
    let (across, down) = (slope(long.y, -short.y), slope(-long.x, short.x));
    let is_flat = corners.iter().all(|corner| corner.uv == corners[0].uv);
    let texel = is_flat.then(|| sample(texture, first[4], first[5]));
    let edge =
        |from: Pos2, to: Pos2, y: f32| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
    for row in covered(top.y.max(clip.top()), bottom.y.min(clip.bottom())) {
        let y = row as f32 + 0.5;
        let one = if y < middle.y { edge(top, middle, y) } else { edge(middle, bottom, y) };
        let other = edge(top, bottom, y);
        let columns = covered(one.min(other).max(clip.left()), one.max(other).min(clip.right()));
        let x = columns.start as f32 + 0.5;
        let mut here: Attributes =
            std::array::from_fn(|at| first[at] + across[at] * (x - top.x) + down[at] * (y - top.y));
        let line = pixels.rows.get_mut(row * pixels.width..).and_then(|line| line.get_mut(columns));
        for pixel in line.unwrap_or_default() {
            let texel = texel.unwrap_or_else(|| sample(texture, here[4], here[5]));
            blend(pixel, std::array::from_fn(|at| here[at] * texel[at] / 255.0));
            here = std::array::from_fn(|at| here[at] + across[at]);
        }
    }
}

fn attributes(vertex: Vertex) -> Attributes {
    let [red, green, blue, alpha] = channels(vertex.color);
    [red, green, blue, alpha, vertex.uv.x, vertex.uv.y]
}

fn channels(colour: Color32) -> [f32; 4] {
    colour.to_array().map(f32::from)
}

/// Between the four nearest texels.
fn sample(texture: &ColorImage, u: f32, v: f32) -> [f32; 4] {
    let [width, height] = texture.resolution();
    let (x, y) = ((u * width as f32 - 0.5).max(0.0), (v * height as f32 - 0.5).max(0.0));
    let (column, row) = (x as usize, y as usize);
    let texel = |column: usize, row: usize| {
        let at = row.min(height.saturating_sub(1)) * width + column.min(width.saturating_sub(1));
        channels(texture.pixels().get(at).copied().unwrap_or_default())
    };
    let mix = |one: [f32; 4], other: [f32; 4], share: f32| -> [f32; 4] {
        std::array::from_fn(|at| one[at] + (other[at] - one[at]) * share)
    };
    let along = |row| mix(texel(column, row), texel(column + 1, row), x - column as f32);
    mix(along(row), along(row + 1), y - row as f32)
}

fn blend(pixel: &mut u32, [red, green, blue, alpha]: [f32; 4]) {
    let [_, old_red, old_green, old_blue] = pixel.to_be_bytes();
    let over = |new: f32, old: u8| (new + f32::from(old) * (1.0 - alpha / 255.0) + 0.5) as u8;
    *pixel =
        u32::from_be_bytes([0, over(red, old_red), over(green, old_green), over(blue, old_blue)]);
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Mesh, pos2};

    use super::*;

    #[test]
    fn the_two_triangles_of_a_rectangle_cover_each_of_its_pixels_once() {
        let mut canvas = Canvas::default();
        canvas.textures.insert(TextureId::default(), ColorImage::filled([1, 1], Color32::WHITE));
        let mut mesh = Mesh::default();
        let half_red = Color32::from_rgba_premultiplied(100, 0, 0, 128);
        mesh.add_colored_rect(Rect::from_min_max(pos2(1.0, -9.0), pos2(40.0, 3.0)), half_red);
        let clip_rect = Rect::from_min_max(Pos2::ZERO, pos2(3.0, 99.0));
        let mut rows = [0; 16];
        let mut pixels = Pixels { rows: &mut rows, width: 4, per_point: 1.0 };
        canvas.paint(
            &[ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) }],
            &mut pixels,
        );
        let row = [0, 100 << 16, 100 << 16, 0];
        assert_eq!(rows, *[row, row, row, [0; 4]].as_flattened());
    }
}
