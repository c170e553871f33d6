//! Writes drawings as the pages of a PDF, with their fonts embedded.

use std::collections::HashMap;

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{
    Fill, FillRule, LineCap, LineJoin, LinearGradient, RadialGradient, SpreadMethod, Stop, Stroke,
    StrokeDash,
};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};
use kurbo::{Affine, BezPath, PathEl};

use super::PrintFault;
use crate::draw::fonts::{Font, Run};
use crate::draw::{Colour, Drawing, Paint, Pen, Shape};
use crate::headway::{Headway, Stage};
use crate::locale::Language;

type Fonts = HashMap<Font, Option<krilla::text::Font>>;

pub(super) fn write(
    title: &str,
    language: Language,
    pages: &[Drawing],
    headway: &Headway,
) -> Result<Vec<u8>, PrintFault> {
    let mut document = krilla::Document::new();
    let metadata = Metadata::new().title(title.to_owned()).language(language.tag().to_owned());
    document.set_metadata(metadata.creator("Math Duel".to_owned()));
    let mut fonts = Fonts::new();
    headway.begin(Stage::Pages, pages.len())?;
    for drawing in pages {
        let settings = PageSettings::from_wh(drawing.size.width as f32, drawing.size.height as f32);
        let mut page = document.start_page_with(settings.unwrap_or_default());
        draw(&mut page.surface(), drawing.shapes(), &mut fonts);
        headway.step()?;
    }
    headway.begin(Stage::Writing, 1)?;
    document.finish().map_err(|error| PrintFault::Pdf(format!("{error:?}")))
}

fn draw(surface: &mut Surface, shapes: &[Shape], fonts: &mut Fonts) {
    for shape in shapes {
        match shape {
            Shape::Fill(outline, paint) => draw_path(surface, outline, Some(fill(*paint)), None),
            Shape::Stroke(outline, pen) => draw_path(surface, outline, None, Some(stroke(*pen))),
            Shape::Text(run) => draw_text(surface, run, fonts),
            Shape::Image(pixels) => {
                let (width, height) = pixels.dimensions();
                if let Some(size) = Size::from_wh(width as f32, height as f32) {
                    surface.draw_image(Image::from_rgba8(pixels.to_vec(), width, height), size);
                }
            }
            Shape::Moved(affine, shapes) => {
                surface.push_transform(&transform(*affine));
                draw(surface, shapes, fonts);
                surface.pop();
            }
            Shape::Clipped(window, shapes) => {
                if let Some(window) = path(window) {
                    surface.push_clip_path(&window, &FillRule::NonZero);
                    draw(surface, shapes, fonts);
                    surface.pop();
                }
            }
        }
    }
}

fn draw_path(surface: &mut Surface, outline: &BezPath, fill: Option<Fill>, stroke: Option<Stroke>) {
    if let Some(path) = path(outline) {
        surface.set_fill(fill);
        surface.set_stroke(stroke);
        surface.draw_path(&path);
    }
}

fn draw_text(surface: &mut Surface, run: &Run, fonts: &mut Fonts) {
    let load = || krilla::text::Font::new(run.font.bytes()?.into(), 0);
    let Some(font) = fonts.entry(run.font).or_insert_with(load).clone() else {
        return;
    };
    let mut text = String::new();
    let mut glyphs = Vec::new();
    for glyph in &run.glyphs {
        let start = text.len();
        text.push(glyph.character);
        let (id, advance) = (GlyphId::new(glyph.id.into()), glyph.advance as f32);
        let (right, up) = (glyph.offset.x as f32, 0.0 - glyph.offset.y as f32);
        glyphs.push(KrillaGlyph::new(id, advance, right, up, 0.0, start..text.len(), None));
    }
    surface.set_fill(Some(fill(run.colour.into())));
    surface.set_stroke(None);
    surface.draw_glyphs(Point::from_xy(0.0, 0.0), &glyphs, font, &text, run.size as f32, false);
}

fn path(outline: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    let narrow = |point: kurbo::Point| (point.x as f32, point.y as f32);
    for element in outline.iter() {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(control, to) => {
                let [(x1, y1), (x, y)] = [control, to].map(narrow);
                builder.quad_to(x1, y1, x, y);
            }
            PathEl::CurveTo(first, second, to) => {
                let [(x1, y1), (x2, y2), (x, y)] = [first, second, to].map(narrow);
                builder.cubic_to(x1, y1, x2, y2, x, y);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}

fn transform(affine: Affine) -> Transform {
    let [sx, ky, kx, sy, tx, ty] = affine.as_coeffs().map(|coefficient| coefficient as f32);
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}

fn stroke(pen: Pen) -> Stroke {
    let Fill { paint, opacity, .. } = fill(pen.paint);
    Stroke {
        paint,
        opacity,
        width: pen.width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: pen.dash.map(|length| StrokeDash { array: vec![length as f32; 2], offset: 0.0 }),
        ..Stroke::default()
    }
}

fn fill(paint: Paint) -> Fill {
    let (paint, opacity) = match paint {
        Paint::Solid(colour) => (opaque(colour).into(), opacity(colour)),
        Paint::Linear { from, to, colours } => (linear(from, to, colours), NormalizedF32::ONE),
        Paint::Radial { centre, radius, colours } => {
            (radial(centre, radius, colours), NormalizedF32::ONE)
        }
    };
    Fill { paint, opacity, rule: FillRule::NonZero }
}

fn linear(from: kurbo::Point, to: kurbo::Point, colours: [Colour; 2]) -> krilla::paint::Paint {
    let [x1, y1, x2, y2] = [from.x, from.y, to.x, to.y].map(|value| value as f32);
    let (transform, spread_method, stops) =
        (Transform::identity(), SpreadMethod::Pad, stops(colours));
    LinearGradient { x1, y1, x2, y2, transform, spread_method, stops, anti_alias: false }.into()
}

fn radial(centre: kurbo::Point, radius: f64, colours: [Colour; 2]) -> krilla::paint::Paint {
    let [cx, cy, cr] = [centre.x, centre.y, radius].map(|value| value as f32);
    let (transform, spread_method, stops) =
        (Transform::identity(), SpreadMethod::Pad, stops(colours));
    let (fx, fy, fr) = (cx, cy, 0.0);
    RadialGradient { fx, fy, fr, cx, cy, cr, transform, spread_method, stops, anti_alias: false }
        .into()
}

fn stops([first, last]: [Colour; 2]) -> Vec<Stop> {
    let stop =
        |offset, colour| Stop { offset, color: opaque(colour).into(), opacity: opacity(colour) };
    vec![stop(NormalizedF32::ZERO, first), stop(NormalizedF32::ONE, last)]
}

fn opaque(Colour([red, green, blue, _]): Colour) -> rgb::Color {
    rgb::Color::new(red, green, blue)
}

fn opacity(Colour([.., alpha]): Colour) -> NormalizedF32 {
    NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE)
}
