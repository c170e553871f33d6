//! Another renderer makes of our SVG what ours makes of the drawing.

use kurbo::Size;
use resvg::{tiny_skia, usvg};

use super::{pixels, samples};
use crate::bank::Figure;
use crate::draw::{self, Drawing, Face, Finish, Inks, Lettering, Style};
use crate::locale::Language;

const LETTERING: Lettering =
    Lettering { size: 20.0, inks: Inks::PAPER, language: Language::English };
const ROOM: Size = Size::new(400.0, 300.0);

/// The share of the inked pixels that are clearly another colour.
fn difference(drawing: &Drawing) -> f64 {
    let tree = usvg::Tree::from_str(&draw::svg(drawing), &usvg::Options::default()).unwrap();
    let [width, height] = [drawing.size.width, drawing.size.height].map(|side| side.ceil() as u32);
    let mut theirs = tiny_skia::Pixmap::new(width, height).unwrap();
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut theirs.as_mut());
    let ours = pixels(drawing);
    let pairs = || ours.chunks(4).zip(theirs.data().chunks(4));
    let differs =
        |(one, other): &(&[u8], &[u8])| (0..4).any(|at| one[at].abs_diff(other[at]) > 110);
    pairs().filter(differs).count() as f64 / pairs().filter(|(one, _)| one[3] > 0).count() as f64
}

#[test]
fn figures_maths_and_a_card_look_the_same_as_svg() {
    let figures = samples::figures().into_iter().filter(|it| !matches!(it, Figure::Picture { .. }));
    let text = r"Solve $\frac{x^2}{\sqrt{3}} = \left(\frac12\right)$.";
    let style = Style::new(40.0, Inks::PAPER.text);
    let others = [
        draw::typeset(text, Language::English, style, 300.0),
        Face::Back.draw(Language::English, Finish::Colour).scaled(4.0),
    ];
    let drawings = figures.map(|figure| draw::figure(&figure, LETTERING, ROOM)).chain(others);
    for (index, drawing) in drawings.enumerate() {
        assert!(difference(&drawing) < 0.02, "drawing {index}: {}", difference(&drawing));
    }
}

#[test]
fn an_authors_words_reach_the_svg_only_as_outlines() {
    let markup = "</svg><script>alert(1)</script>".to_owned();
    let svg = draw::svg(&draw::figure(&Figure::Table(vec![vec![markup]]), LETTERING, ROOM));
    assert!(svg.contains("<use") && !svg.contains("script") && !svg.contains("alert"));
}

#[test]
fn a_large_picture_is_embedded_at_a_size_for_phones() {
    let picture = Figure::Picture { data: samples::png(2000, 1500), description: String::new() };
    let svg = draw::svg(&draw::figure(&picture, LETTERING, ROOM));
    assert!(svg.contains("href='data:image/") && svg.len() < 300_000, "{}", svg.len());
}
