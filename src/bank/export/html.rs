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
    let bytes = match posed.figure.as_ref()? {
        Figure::Table(_) => return None,
        Figure::Picture { data, .. } => data.0.to_vec(),
        drawn => paint(drawn, posed.language)?,
    };
    Some(Picture { format: image::guess_format(&bytes).ok()?, base64: STANDARD.encode(bytes) })
}

/// `address` is where its picture is found, if it has one.
pub(super) fn prompt(posed: &Posed, address: Option<&str>) -> String {
    let figure = match (&posed.figure, address) {
        (Some(Figure::Table(rows)), _) => table(rows),
        (figure, Some(address)) => {
            let words = if let Some(Figure::Picture { description, .. }) = figure {
                description.as_str()
            } else {
                ""
            };
            format!(
                "<p><img src=\"{address}\" alt=\"{}\"></p>",
                escaped(&plain_text(words)).replace('"', "&quot;")
            )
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
