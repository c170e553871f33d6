//! Writes a drawing as SVG. Letters become outlines, so that it needs no font and holds no text.

use std::collections::HashMap;
use std::fmt::Write;
use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::{ImageFormat, Rgb, RgbImage, RgbaImage};
use kurbo::{Affine, BezPath, PathEl, Point, Shape as _};

use super::fonts::{Font, Run};
use super::{Colour, Drawing, Paint, Shape};

/// Outlines are written in whole numbers, this many to an em or to a path's longer side.
const GRID: f64 = 1000.0;

pub(crate) fn svg(drawing: &Drawing) -> String {
    let mut writer = Writer::default();
    writer.shapes(drawing.shapes(), Affine::IDENTITY);
    let (width, height) = (short(drawing.size.width), short(drawing.size.height));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' stroke-linecap='round' stroke-linejoin='round'>\
         <defs>{}</defs>{}</svg>",
        writer.definitions, writer.body
    )
}

#[derive(Default)]
struct Writer {
    definitions: String,
    defined: usize,
    glyphs: HashMap<(Font, u16), usize>,
    body: String,
}

impl Writer {
    fn shapes(&mut self, shapes: &[Shape], transform: Affine) {
        for shape in shapes {
            match shape {
                Shape::Fill(path, paint) => {
                    let scale = scale_for(path);
                    let fill = self.paint("fill", *paint, scale);
                    self.body += &path_element(path, scale, transform, &fill);
                }
                Shape::Stroke(path, pen) => {
                    let scale = scale_for(path);
                    let mut pen_marks = self.paint("stroke", pen.paint, scale);
                    pen_marks +=
                        &format!(" fill='none' stroke-width='{}'", short(pen.width * scale));
                    if let Some(dash) = pen.dash {
                        pen_marks += &format!(" stroke-dasharray='{}'", short(dash * scale));
                    }
                    self.body += &path_element(path, scale, transform, &pen_marks);
                }
                Shape::Text(run) => self.text(run, transform),
                Shape::Image(pixels) => self.body += &image_element(pixels, transform),
                Shape::Moved(inner, shapes) => self.shapes(shapes, transform * *inner),
                Shape::Clipped(window, shapes) => {
                    let window = path_element(window, scale_for(window), transform, "");
                    let id = self.define(|id| format!("<clipPath id='d{id}'>{window}</clipPath>"));
                    self.body += &format!("<g clip-path='url(#d{id})'>");
                    self.shapes(shapes, transform);
                    self.body += "</g>";
                }
            }
        }
    }

    fn text(&mut self, run: &Run, transform: Affine) {
        let place = matrix(transform * Affine::scale(run.size / GRID));
        self.body += &format!("<g transform='{place}' fill='{}'>", hex(run.colour));
        let mut left = 0.0_f64;
        for &glyph in &run.glyphs {
            let id = self.glyphs.get(&(run.font, glyph.id)).copied().unwrap_or_else(|| {
                let outline = path_data(&run.font.outline(glyph), GRID);
                self.define(|id| format!("<path id='d{id}' d='{outline}'/>"))
            });
            self.glyphs.insert((run.font, glyph.id), id);
            let (x, y) = ((left + glyph.offset.x * GRID).round(), (glyph.offset.y * GRID).round());
            let raised = if y == 0.0 { String::new() } else { format!(" y='{y}'") };
            self.body += &format!("<use href='#d{id}' x='{x}'{raised}/>");
            left += glyph.advance * GRID;
        }
        self.body += "</g>";
    }

    fn paint(&mut self, attribute: &str, paint: Paint, scale: f64) -> String {
        let at = |length: f64| short(length * scale);
        let (element, place, colours) = match paint {
            Paint::Solid(colour) => return format!("{attribute}='{}'", hex(colour)),
            Paint::Linear { from, to, colours } => {
                let [x1, y1, x2, y2] = [from.x, from.y, to.x, to.y].map(at);
                ("linearGradient", format!("x1='{x1}' y1='{y1}' x2='{x2}' y2='{y2}'"), colours)
            }
            Paint::Radial { centre, radius, colours } => {
                let [cx, cy, r] = [centre.x, centre.y, radius].map(at);
                ("radialGradient", format!("cx='{cx}' cy='{cy}' r='{r}'"), colours)
            }
        };
        let [first, last] = colours.map(hex);
        let id = self.define(|id| {
            format!(
                "<{element} id='d{id}' gradientUnits='userSpaceOnUse' {place}>\
                 <stop stop-color='{first}'/><stop offset='1' stop-color='{last}'/></{element}>"
            )
        });
        format!("{attribute}='url(#d{id})'")
    }

    fn define(&mut self, element: impl FnOnce(usize) -> String) -> usize {
        self.defined += 1;
        self.definitions += &element(self.defined);
        self.defined
    }
}

/// A power of ten that puts the path on a grid at least as fine as `GRID`.
fn scale_for(path: &BezPath) -> f64 {
    let extent = path.bounding_box().size().max_side().clamp(1e-3, GRID / 10.0);
    10_f64.powf((GRID / extent).log10().ceil())
}

fn path_element(path: &BezPath, scale: f64, transform: Affine, marks: &str) -> String {
    let place = matrix(transform * Affine::scale(scale.recip()));
    format!("<path transform='{place}' {marks} d='{}'/>", path_data(path, scale))
}

/// In relative steps, which are half as long to write.
fn path_data(path: &BezPath, scale: f64) -> String {
    let (mut data, mut pen, mut start) = (String::new(), [0_i64; 2], [0_i64; 2]);
    for element in path.elements() {
        let (command, points): (char, &[Point]) = match *element {
            PathEl::MoveTo(to) => ('m', &[to]),
            PathEl::LineTo(to) => ('l', &[to]),
            PathEl::QuadTo(control, to) => ('q', &[control, to]),
            PathEl::CurveTo(first, second, to) => ('c', &[first, second, to]),
            PathEl::ClosePath => ('z', &[]),
        };
        data.push(command);
        let mut end = start;
        for point in points {
            end = [point.x, point.y].map(|length| (length * scale).round() as i64);
            for step in [0, 1].map(|axis| end[axis].saturating_sub(pen[axis])) {
                let gap = if step < 0 || data.ends_with(command) { "" } else { " " };
                let _ = write!(data, "{gap}{step}");
            }
        }
        pen = end;
        if command == 'm' {
            start = end;
        }
    }
    data
}

/// On white, as whichever of PNG and JPEG is smaller: a diagram stays sharp, a photograph light.
fn image_element(pixels: &RgbaImage, transform: Affine) -> String {
    let (width, height) = pixels.dimensions();
    let flat = RgbImage::from_fn(width, height, |x, y| {
        let colour = Colour(pixels.get_pixel(x, y).0);
        let [red, green, blue, _] = Colour::WHITE.mix(colour, f64::from(colour.0[3]) / 255.0).0;
        Rgb([red, green, blue])
    });
    let files = [ImageFormat::Png, ImageFormat::Jpeg].into_iter().filter_map(|format| {
        let mut file = Cursor::new(Vec::new());
        flat.write_to(&mut file, format).ok()?;
        Some((format.to_mime_type(), file.into_inner()))
    });
    let Some((kind, file)) = files.min_by_key(|(_, file)| file.len()) else { return String::new() };
    format!(
        "<image transform='{}' width='{width}' height='{height}' href='data:{kind};base64,{}'/>",
        matrix(transform),
        BASE64_STANDARD.encode(file)
    )
}

fn matrix(transform: Affine) -> String {
    format!("matrix({})", transform.as_coeffs().map(short).map(|it| it.to_string()).join(" "))
}

/// To five significant digits.
fn short(number: f64) -> f32 {
    let unit = 10_f64.powf(number.abs().log10().floor() - 4.0);
    if unit.is_normal() { ((number / unit).round() * unit) as f32 } else { 0.0 }
}

fn hex(Colour([red, green, blue, alpha]): Colour) -> String {
    let opacity = if alpha == u8::MAX { String::new() } else { format!("{alpha:02x}") };
    format!("#{red:02x}{green:02x}{blue:02x}{opacity}")
}
