//! A question's texts and its figure as the HTML that Moodle shows.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::ImageFormat;

use super::Painter;
use crate::bank::text::split_delimited;
use crate::bank::{Figure, Posed, plain_text};
use crate::sheet::text::clean;

pub(super) struct Picture {
    pub(super) format: ImageFormat,
    pub(super) base64: String,
    /// For those who cannot see it.
    pub(super) words: String,
}

/// Also for XML.
pub(super) fn escaped(text: &str) -> String {
    clean(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(super) fn text(text: &str) -> String {
    let spans = split_delimited(text).into_iter().map(|span| match span.latex() {
        Some(latex) => format!("\\({}\\)", escaped(&latex).replace('\n', " ")),
        None => escaped(span.source()).replace('\n', "<br>"),
    });
    spans.collect()
}

pub(super) fn picture(posed: &Posed, paint: Painter) -> Option<Picture> {
    let (bytes, words) = match posed.figure.as_ref()? {
        Figure::Table(_) => return None,
        Figure::Picture { data, description } => (data.0.to_vec(), plain_text(description)),
        drawn => paint(drawn, posed.language)?,
    };
    Some(Picture {
        format: image::guess_format(&bytes).ok()?,
        base64: STANDARD.encode(bytes),
        words,
    })
}

/// With its picture, if it has one, and the address at which that is found.
pub(super) fn prompt(posed: &Posed, picture: Option<(&Picture, &str)>) -> String {
    let figure = match (&posed.figure, picture) {
        (Some(Figure::Table(rows)), _) => table(rows),
        (_, Some((picture, address))) => {
            let words = escaped(&picture.words).replace('"', "&quot;");
            format!("<p><img src=\"{address}\" alt=\"{words}\"></p>")
        }
        (_, None) => String::new(),
    };
    format!("<p>{}</p>{figure}", text(&posed.prompt))
}

fn table(rows: &[Vec<String>]) -> String {
    let row = |(at, cells): (usize, &Vec<String>)| {
        let tag = if at == 0 { "th" } else { "td" };
        let cells: Vec<_> =
            cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", text(cell))).collect();
        format!("<tr>{}</tr>", cells.concat())
    };
    format!(
        "<table border=\"1\" cellpadding=\"6\">{}</table>",
        rows.iter().enumerate().map(row).collect::<String>()
    )
}
