//! SVG figures are painted, and a question that has lost its figure is not ticked.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::GrayImage;

use super::markup::with_prompt;
use super::{is_ticked, png};
use crate::bank::Figure;
use crate::bank::import::Entry;

pub(super) fn pixels(entry: &Entry) -> Option<GrayImage> {
    let Figure::Picture { data, .. } = entry.sample.figure.as_ref()? else { return None };
    Some(image::load_from_memory(&data.0).unwrap().into_luma8())
}

fn with_figure(size: u32, content: &str) -> Entry {
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{size}' height='20'>{content}</svg>"
    );
    let file = format!("<file name='f.svg'>{}</file>", STANDARD.encode(svg));
    with_prompt("html", "How many? <img src='@@PLUGINFILE@@/f.svg'>", &file).entries.remove(0)
}

const SQUARE: &str = "<rect id='g0' width='20' height='20'/>";

#[test]
fn an_svg_is_shown_from_a_file_or_from_the_text_itself() {
    let inline =
        with_prompt("html", &format!("How many? <svg width='40' height='20'>{SQUARE}</svg>"), "");
    for entry in [&with_figure(40, SQUARE), &inline.entries[0]] {
        let pixels = pixels(entry).unwrap();
        assert_eq!(
            (pixels.dimensions(), pixels[(30, 30)].0, pixels[(90, 30)].0),
            ((120, 60), [0], [255])
        );
        assert!(entry.notes.is_empty());
    }
}

#[test]
fn its_text_is_set_in_our_fonts_whichever_it_asks_for() {
    for text in [
        "<text y='15' font-family='Arial'>5</text>",
        "<text y='15' font-family='monospace' font-style='italic'>∠</text>",
    ] {
        assert!(pixels(&with_figure(40, text)).unwrap().iter().any(|grey| *grey < 100));
    }
}

#[test]
fn a_huge_svg_is_painted_small() {
    assert_eq!(
        pixels(&with_figure(2_000_000, "<rect width='100%' height='9999'/>")).unwrap().width(),
        1200
    );
}

#[test]
fn one_that_needs_another_file_or_passes_a_limit_leaves_its_question_unticked() {
    let file = tempfile::Builder::new().suffix(".svg").tempfile().unwrap();
    std::fs::write(&file, format!("<svg xmlns='http://www.w3.org/2000/svg'>{SQUARE}</svg>"))
        .unwrap();
    let tenfold = |level: u32| {
        format!("<g id='g{level}'>{}</g>", format!("<use href='#g{}'/>", level - 1).repeat(10))
    };
    for content in [
        format!("{SQUARE}<image width='9' height='9' href='{}'/>", file.path().display()),
        format!("{SQUARE}{}", (1..10).map(tenfold).collect::<String>()),
        format!("{}{SQUARE}{}", "<g>".repeat(100), "</g>".repeat(100)),
        format!("{SQUARE}<foreignObject/>"),
        "<rect".to_owned(),
        String::new(),
    ] {
        let entry = with_figure(40, &content);
        assert!(entry.sample.figure.is_none() && !is_ticked(&entry), "{content}");
    }
}

#[test]
fn a_second_picture_unticks_its_question() {
    let picture = format!("<img src='data:image/png;base64,{}'>", STANDARD.encode(png(2)));
    assert!(is_ticked(&with_prompt("html", &picture, "").entries[0]));
    assert!(!is_ticked(&with_prompt("html", &picture.repeat(2), "").entries[0]));
}
