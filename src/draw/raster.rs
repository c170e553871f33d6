//! Turns a drawing into pixels.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::{Affine, Rect, Stroke};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::peniko::{Gradient, ImageSampler};
use vello_cpu::{Image, ImageSource, PaintType, Pixmap, RenderContext, Resources};

use super::fonts::{Font, Run};
use super::{Colour, Drawing, Paint, Shape};

/// The hairlines of the maths fonts are thickened by this many pixels, or a projector loses them.
const MATHS_THICKENING: f64 = 0.3;

/// Rows of RGBA pixels, with premultiplied alpha.
pub(crate) struct Raster {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) bytes: Vec<u8>,
}

/// Draws on a canvas of `width` by `height` pixels, onto which `transform` maps the drawing.
pub(crate) fn rasterise(drawing: &Drawing, transform: Affine, [width, height]: [u16; 2]) -> Raster {
    let (width, height) = (width.max(1), height.max(1));
    let mut context = RenderContext::new(width, height);
    draw(&mut context, drawing.shapes(), transform);
    context.flush();
    let mut pixmap = Pixmap::new(width, height);
    context.render(&mut pixmap, &mut Resources::new());
    Raster { width: width.into(), height: height.into(), bytes: pixmap.data_as_u8_slice().to_vec() }
}

fn draw(context: &mut RenderContext, shapes: &[Shape], transform: Affine) {
    for shape in shapes {
        context.set_transform(transform);
        match shape {
            Shape::Fill(path, paint) => {
                context.set_paint(brush(*paint));
                context.fill_path(path);
            }
            Shape::Stroke(path, pen) => {
                context.set_paint(brush(pen.paint));
                context.set_stroke(Stroke::new(pen.width).with_dashes(0.0, pen.dash));
                context.stroke_path(path);
            }
            Shape::Text(run) => draw_text(context, run, transform),
            Shape::Image(pixels) => draw_image(context, pixels),
            Shape::Moved(inner, shapes) => draw(context, shapes, transform * *inner),
            Shape::Clipped(window, shapes) => {
                context.push_clip_layer(window);
                draw(context, shapes, transform);
                context.pop_layer();
            }
        }
    }
}

fn draw_text(context: &mut RenderContext, run: &Run, transform: Affine) {
    let outline = transform * run.outline();
    context.reset_transform();
    context.set_paint(colour(run.colour));
    context.fill_path(&outline);
    if matches!(run.font, Font::Maths(_)) {
        context.set_stroke(Stroke::new(MATHS_THICKENING));
        context.stroke_path(&outline);
    }
}

fn draw_image(context: &mut RenderContext, pixels: &RgbaImage) {
    let (Ok(width), Ok(height)) = (pixels.width().try_into(), pixels.height().try_into()) else {
        return;
    };
    let mut pixmap = Pixmap::new(width, height);
    for (target, source) in pixmap.data_mut().iter_mut().zip(pixels.pixels()) {
        *target = colour(Colour(source.0)).premultiply().to_rgba8();
    }
    let image = ImageSource::Pixmap(Arc::new(pixmap));
    context.set_paint(Image { image, sampler: ImageSampler::default() });
    context.fill_rect(&Rect::new(0.0, 0.0, width.into(), height.into()));
}

fn brush(paint: Paint) -> PaintType {
    match paint {
        Paint::Solid(solid) => colour(solid).into(),
        Paint::Linear { from, to, colours } => {
            Gradient::new_linear(from, to).with_stops(colours.map(colour)).into()
        }
        Paint::Radial { centre, radius, colours } => {
            Gradient::new_radial(centre, radius as f32).with_stops(colours.map(colour)).into()
        }
    }
}

fn colour(Colour([red, green, blue, alpha]): Colour) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(red, green, blue, alpha)
}
