//! Questions of every kind and with every figure, made up for the tests.

use std::io::Cursor;

use crate::bank::figure::Graph;
use crate::bank::{Figure, Key, Origin, PictureData, Posed, PosedChoice, PosedFigure, TypedKey};
use crate::locale::Language;
use crate::math::Kind;

pub(crate) fn posed(prompt: &str, key: Key) -> Posed {
    Posed {
        origin: Origin::default(),
        language: Language::English,
        prompt: prompt.to_owned(),
        figure: None,
        key,
        solution: String::new(),
        mistakes: Vec::new(),
    }
}

pub(crate) fn typed(kind: Kind, expected: &str) -> TypedKey {
    let (expected, accepted) = (expected.to_owned(), Vec::new());
    TypedKey { kind, expected, accepted, form: None, tolerance: None, unit: None }
}

/// The first is right.
pub(crate) fn options(texts: &[&str]) -> Vec<PosedChoice> {
    let choice =
        |(index, text): (usize, &&str)| PosedChoice { text: (*text).into(), right: index == 0 };
    texts.iter().enumerate().map(choice).collect()
}

pub(crate) fn png(width: u32, height: u32) -> PictureData {
    let pixels = image::GrayImage::from_fn(width, height, |x, y| [((x ^ y) % 256) as u8].into());
    let mut bytes = Cursor::new(Vec::new());
    pixels.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    PictureData(bytes.into_inner().into())
}

pub(crate) fn graph(curves: &[&str], x: (f64, f64), y: (f64, f64)) -> PosedFigure {
    let curves = curves.iter().map(|curve| (*curve).to_owned()).collect();
    Figure::Graph(Graph { points: vec![(2.0, 0.0, "$P$".into())], ..Graph::new(curves, x, y) })
}

pub(crate) fn triangle(sides: [f64; 3]) -> PosedFigure {
    Figure::Triangle {
        sides,
        side_labels: ["$x$", "8 cm", r"$4\sqrt{3}$"].map(String::from),
        angle_labels: ["30°", r"$\beta$", ""].map(String::from),
        corner_labels: ["A", "B", "C"].map(String::from),
    }
}

pub(crate) fn figures() -> Vec<PosedFigure> {
    let row = |cells: &[&str]| cells.iter().map(|cell| (*cell).to_owned()).collect();
    let bars =
        [("Segunda", 12.0), ("Terça", 7.5), ("Quarta", 18.0), ("Quinta", -4.0), ("Sexta", 0.0)];
    vec![
        graph(&["x^2-x-2", "x/2+1"], (-5.0, 5.0), (-4.0, 6.0)),
        graph(&["1/(x-1)", "sqrt(4-x^2)", "ln(x)"], (-4.0, 4.0), (-3.0, 3.0)),
        graph(&["500*1.2^x"], (0.0, 12.0), (0.0, 4000.0)),
        triangle([3.0, 4.0, 5.0]),
        triangle([4.0, 8.0, 10.0]),
        Figure::Bars {
            title: "Lucro (mil R$)".into(),
            bars: bars.map(|(a, b)| (a.into(), b)).into(),
        },
        Figure::Table(vec![
            row(&["$x$", "1", "2", "3", "4"]),
            row(&["$f(x)$", "3", "5", "7", "9"]),
        ]),
        Figure::Picture { data: png(400, 300), description: "A pattern".into() },
    ]
}
