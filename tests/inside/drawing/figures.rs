//! Every kind of figure, from its file to its drawing and its words.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::convert::Infallible;
use std::path::Path;

use kurbo::Size;

use crate::bank::figure::{NUMERALS, Named, Place, Recast, Worked};
use crate::bank::lint::Lint;
use crate::bank::{Bank, BankFault, Cause, Figure, Posed, PosedFigure, Question};
use crate::draw::{self, Drawing, Inks, Lettering, Shape};
use crate::locale::Language::{self, English};
use crate::tests::{is_full_run, project_path};

const LETTERING: Lettering = Lettering { size: 16.0, inks: Inks::PAPER, language: English };
const ROOM: Size = Size::new(330.0, 250.0);

pub(crate) fn gallery() -> Bank {
    Bank::read(&project_path("tests/fixtures/banks/figures.ron")).unwrap()
}

fn all_posed() -> Vec<Posed> {
    let bank = gallery();
    bank.questions.iter().map(|question| bank.pose(question, 1, English).unwrap()).collect()
}

fn source(figure: &str) -> String {
    let question = format!(r#"(id: "q", prompt: "?", figure: {figure}, answer: Number("1"))"#);
    format!(r#"(version: 2, id: "b", title: "B", questions: [{question}])"#)
}

fn posed(figure: &str) -> Result<PosedFigure, Cause> {
    let bank = Bank::parse(Path::new("b.ron"), &source(figure)).unwrap();
    let posed = bank.pose(&bank.questions[0], 1, English).map_err(|fault| fault.cause)?;
    Ok(posed.figure.unwrap())
}

fn drawn(figure: &str) -> Drawing {
    draw::figure(&posed(figure).unwrap(), LETTERING, ROOM)
}

fn flattened(shapes: &[Shape]) -> Vec<&Shape> {
    let nested = shapes.iter().flat_map(|shape| match shape {
        Shape::Moved(_, inner) | Shape::Clipped(_, inner) => flattened(inner),
        shape => vec![shape],
    });
    nested.collect()
}

fn letters(drawing: &Drawing) -> String {
    let runs = flattened(drawing.shapes()).into_iter().filter_map(|shape| match shape {
        Shape::Text(run) => Some(run.glyphs.iter().map(|glyph| glyph.character)),
        _ => None,
    });
    runs.flatten().collect()
}

#[test]
fn every_kind_is_saved_and_logged_whole() {
    let (bank, file) = (gallery(), Path::new("figures.ron"));
    assert!(Bank::parse(file, &bank.to_ron(file).unwrap()).unwrap() == bank);
    for posed in all_posed() {
        let logged: Posed = serde_json::from_str(&serde_json::to_string(&posed).unwrap()).unwrap();
        let adopted = bank.pose(&Question::from_posed("q", &posed), 5, English).unwrap();
        // JSON's reader may be off in the last binary digit.
        let words = |it: &Posed| draw::described(it.figure.as_ref().unwrap(), English);
        assert_eq!(words(&logged), words(&posed));
        assert_eq!(words(&adopted), words(&posed));
    }
}

#[test]
fn a_plain_graph_keeps_its_released_json() {
    let graph = posed(r#"Graph(curves: ["x"], x: ("0", "1"), y: ("0", "2"))"#).unwrap();
    let released = r#"{"Graph":{"curves":["x"],"x":[0.0,1.0],"y":[0.0,2.0],"points":[]}}"#;
    assert_eq!(serde_json::to_string(&graph).unwrap(), released);
}

#[test]
fn every_kind_shows_and_says_each_label_and_keeps_it_off_the_lines() {
    for (posed, language) in all_posed().into_iter().zip(Language::ALL.into_iter().cycle()) {
        let (id, figure) = (posed.origin.question, posed.figure.unwrap());
        assert_eq!(draw::crowded_label(&figure, language), None, "{id}");
        let drawing = draw::figure(&figure, LETTERING, ROOM);
        let Size { width, height } = drawing.size;
        assert!(width <= ROOM.width + 0.01 && height <= ROOM.height + 0.01, "{id}");
        let (shown, said) = (letters(&drawing), draw::described(&figure, language));
        let is_plain = |text: &String| !text.contains(['$', '_', '#', '.']);
        for text in figure.texts().into_iter().filter(is_plain) {
            for word in text.split(' ') {
                assert!(shown.contains(word) && said.contains(word), "{id}: {word} in {said}");
            }
        }
    }
}

#[test]
fn the_linter_names_a_label_that_finds_no_free_place() {
    let lint = Lint { seeds: 1, languages: &[English], strict: true };
    let problems = |label_at: &str| {
        let rule = |y: i32| format!(r#"Segment("0, {y}; 60, {y}")"#);
        let rules: Vec<_> = (0..60).map(rule).collect();
        let figure = format!(r#"Plane(draw: [{}, Text("{label_at}", "here")])"#, rules.join(","));
        lint.figures(Path::new("b.ron"), &source(&figure), draw::crowded_label)
    };
    assert!(problems("70, 30").is_empty());
    let [problem] = &problems("30, 30")[..] else { panic!() };
    let BankFault::Question(_, fault) = &problem.cause else { panic!() };
    assert_eq!(fault.cause, Cause::Crowded("here".to_owned()));
}

#[test]
fn an_axis_keeps_its_numbers_where_a_curve_runs_through_them() {
    let wave = r#"Graph(curves: ["4*sin(2x)"], x: ("0", "2*pi"), y: ("-5", "5"), ticks: Pi)"#;
    assert!(letters(&drawn(wave)).contains("π/4π/23π/4π5π/43π/27π/42π"));
}

#[test]
fn only_hidden_edges_are_dashed() {
    let dashed = |part: &str| {
        let drawing = drawn(&format!("Solid(parts: [{part}])"));
        let is_dashed = |it: &&Shape| matches!(it, Shape::Stroke(_, pen) if pen.dash.is_some());
        flattened(drawing.shapes()).into_iter().filter(is_dashed).count()
    };
    assert_eq!(dashed(r#"Cuboid(size: ("3", "4", "5"))"#), 3);
    // The two hidden edges of its base are one stroke.
    assert_eq!(dashed(r#"Pyramid(n: "4", a: "4", h: "5")"#), 2);
    for round in [r#"Sphere(r: "2")"#, r#"Cylinder(r: "2", h: "5")"#, r#"Cone(r: "2", h: "5")"#] {
        assert_eq!(dashed(round), 1, "{round}");
    }
}

#[test]
fn a_hole_is_left_out_of_the_shading() {
    let shapes =
        r#"[Polygon("0, 0; 4, 0; 4, 4; 0, 4")], [Circle("2, 2", "1"), Circle("2, 2.5", "1")]"#;
    let drawing = drawn(&format!("Plane(draw: [Shaded({shapes})])"));
    let (pixels, side) = (super::pixels(&drawing), drawing.size.width.ceil() as usize);
    let opacity = |x: usize, y: usize| pixels[4 * (y * side + x) + 3];
    assert!(opacity(side / 2, side / 2) == 0 && opacity(side / 10, side / 2) > 50);
}

#[test]
fn the_right_picture_changes_its_place_and_the_texts_follow_it() {
    let bank = gallery();
    let mut places = BTreeSet::new();
    for seed in 0..40 {
        let posed = bank.pose(bank.question("choose").unwrap(), seed, English).unwrap();
        let Some(Figure::Panels(panels)) = &posed.figure else { panic!() };
        let numeral_of = |falls: bool| {
            let is_it = |panel: &PosedFigure| {
                let Figure::Graph(graph) = panel else { panic!() };
                let curve = &graph.curves[0];
                curve.contains('x') && !curve.contains('^') && curve.contains('-') == falls
            };
            NUMERALS[panels.iter().position(is_it).unwrap()]
        };
        let texts: Vec<_> = posed.choices().iter().map(|choice| choice.text.as_str()).collect();
        assert_eq!(texts, NUMERALS[..5]);
        assert_eq!(posed.right_answer(), numeral_of(false));
        assert_eq!(posed.solution, format!("Only {} rises everywhere.", numeral_of(false)));
        assert_eq!(posed.mistakes[0].answer, numeral_of(true));
        places.insert(numeral_of(false));
    }
    assert_eq!(places.len(), 5);
}

#[test]
fn bad_numbers_are_refused_with_their_cause() {
    let bars = format!("Bars(bars: [{}])", r#"("a", "1"),"#.repeat(700));
    let count = |found, wanted| Cause::WrongCount { found, wanted };
    for (figure, cause) in [
        (bars.as_str(), Cause::TooMany { limit: 100 }),
        ("Chart(series: [])", Cause::Empty),
        ("Panels([])", Cause::Empty),
        (r#"Chart(categories: ["a"], series: [Line("", ["1", "2"])])"#, count(2, 1)),
        (
            r#"Chart(categories: ["a"], y: ("0", "5", "1"), series: [Line("", ["6"])])"#,
            Cause::OffScale,
        ),
        (r#"NumberLine(x: ("0", "10^6", "1"))"#, Cause::TooMany { limit: 200 }),
        (r#"NumberLine(x: ("0", "5", "0"))"#, Cause::FigureNumber),
        (r#"Pie(slices: [("a", "0", "")])"#, Cause::FigureNumber),
        (r#"Plane(draw: [Circle("0, 0", "10^15")])"#, Cause::FigureNumber),
        (r#"Plane(draw: [Angle("0, 0; 1, 1")])"#, count(2, 3)),
        (r#"Plane(draw: [Segment("0, 0; Q")])"#, Cause::UnknownName("Q".into())),
        (r#"Solid(draw: [Dot("0, 0")])"#, count(2, 3)),
        (r#"Net(Sphere(r: "1"))"#, Cause::Misplaced),
        (r#"Cubes([["1.5"]])"#, Cause::NotWhole),
        (r#"Venn(sets: ["a", "b"], shaded: ["C"])"#, Cause::UnknownName("C".into())),
    ] {
        assert_eq!(posed(figure), Err(cause), "{figure:.80}");
    }
}

/// Puts one value in place of a figure's number or coordinate, counted from 0.
struct Spoiler {
    skipped: Cell<usize>,
    value: f64,
}

impl Recast<Worked, Worked, Infallible> for Spoiler {
    fn number(&self, number: &f64) -> Result<f64, Infallible> {
        let is_due = self.skipped.replace(self.skipped.get().wrapping_sub(1)) == 0;
        Ok(if is_due { self.value } else { *number })
    }

    fn text(&self, text: &String) -> Result<String, Infallible> {
        Ok(text.clone())
    }

    fn points(&self, points: &Vec<Place>, _: &Named<Worked>) -> Result<Vec<Place>, Infallible> {
        points.iter().map(|place| place.iter().map(|it| self.number(it)).collect()).collect()
    }
}

#[test]
fn no_number_makes_a_figure_panic_or_leave_its_room() {
    const ODD: [f64; 7] = [0.0, -1.0, 2e-9, 9e11, -9e11, f64::NAN, f64::INFINITY];
    for (first, posed) in all_posed().into_iter().enumerate() {
        let turns = if is_full_run() { 0..24 * ODD.len() } else { first % 21..first % 21 + 4 };
        for turn in turns {
            let spoiler =
                Spoiler { skipped: Cell::new(turn / ODD.len()), value: ODD[turn % ODD.len()] };
            let Ok(figure) = posed.figure.as_ref().unwrap().recast::<Worked, Infallible>(&spoiler);
            let Size { width, height } = draw::figure(&figure, LETTERING, ROOM).size;
            assert!(width <= ROOM.width + 0.01 && height <= ROOM.height + 0.01, "{figure:?}");
            assert!(!draw::described(&figure, English).is_empty(), "{figure:?}");
        }
    }
}

#[test]
fn a_chart_that_prints_its_values_has_no_grid_to_strike_them() {
    fn faint_lines(shapes: &[Shape]) -> usize {
        let count = |shape: &Shape| match shape {
            Shape::Moved(_, inner) | Shape::Clipped(_, inner) => faint_lines(inner),
            Shape::Stroke(_, pen) => usize::from(pen.width < 0.05 * LETTERING.size),
            _ => 0,
        };
        shapes.iter().map(count).sum()
    }
    let lines = |values: &str| {
        let series = r#"categories: ["a", "b"], series: [Columns("", ["5", "40"])]"#;
        faint_lines(drawn(&format!("Chart({series}, values: {values})")).shapes())
    };
    assert!(lines("OnAxis") > 3);
    assert_eq!(lines("Printed"), 0);
}
