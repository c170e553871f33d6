//! The part of the form for a picture, a table or a drawing.

use std::mem::discriminant;

use eframe::egui::Ui;

use super::parts::{Parts, line, share};
use crate::bank::figure::Graph;
use crate::bank::{Field as Faulty, Figure, Wording};
use crate::locale::{Language, tr};
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, Field, text};

const MOST_COLUMNS: u32 = 10;

/// Says whether the teacher wants to choose a picture file.
pub(super) fn ui(ui: &mut Ui, figure: &mut Option<Figure>, parts: Parts) -> bool {
    let language = parts.language;
    let starters = starters(language);
    let mut sort = figure.as_ref().map(discriminant);
    let options = starters.iter().map(|(it, name)| (it.as_ref().map(discriminant), name.clone()));
    if widgets::segmented(ui, &mut sort, options) {
        *figure =
            starters.into_iter().filter_map(|(it, _)| it).find(|it| Some(discriminant(it)) == sort);
    }
    let mut chooses = false;
    match figure {
        None => {}
        Some(Figure::Picture { description, .. }) => {
            let choose =
                Button::secondary(tr!(language, "editor-picture-choose")).icon(icon::IMAGE);
            chooses = ui.add(choose).clicked();
            parts.wording(ui, description, tr!(language, "editor-picture-description"), |it| it);
        }
        Some(Figure::Table(rows)) => table(ui, rows, parts),
        Some(Figure::Graph(Graph { curves, x, y, points, .. })) => {
            let add = (tr!(language, "editor-add-curve"), |_: &[_]| "x".to_owned());
            parts.rows(ui, curves, add, |ui, curve, number| {
                line(ui, |ui| {
                    text::strong(ui, "y =");
                    ui.add(
                        Field::new(tr!(language, "editor-curve", number = number), curve)
                            .unlabelled(),
                    );
                });
            });
            ranges(ui, [("x", x), ("y", y)], language);
            marked_points(ui, points, parts);
        }
        Some(Figure::Triangle { sides, side_labels, angle_labels, corner_labels }) => {
            ui.columns_const(|columns: &mut [Ui; 3]| {
                for (place, ui) in columns.iter_mut().enumerate() {
                    let (side, corner) = (["a", "b", "c"][place], ["A", "B", "C"][place]);
                    ui.add(Field::new(
                        tr!(language, "editor-side", name = side),
                        &mut sides[place],
                    ));
                    let labels = [
                        (&mut side_labels[place], tr!(language, "editor-side-label", name = side)),
                        (
                            &mut angle_labels[place],
                            tr!(language, "editor-angle-label", name = corner),
                        ),
                        (
                            &mut corner_labels[place],
                            tr!(language, "editor-corner-label", name = corner),
                        ),
                    ];
                    for (label, name) in labels {
                        parts.wording(ui, label, name, |it| it);
                    }
                }
            });
        }
        Some(Figure::Bars { title, bars }) => {
            parts.wording(ui, title, tr!(language, "editor-bars-title"), |it| it);
            let add =
                (tr!(language, "editor-add-bar"), |_: &[_]| (Wording::default(), "1".to_owned()));
            parts.rows(ui, bars, add, |ui, (label, height), number| {
                line(ui, |ui| {
                    let (name, width) =
                        (tr!(language, "editor-bar", number = number), share(ui, 2));
                    parts.wording(ui, label, name.clone(), |it| {
                        it.unlabelled().hint(name).width(width)
                    });
                    let name = tr!(language, "editor-bar-height", number = number);
                    ui.add(Field::new(&name, height).unlabelled().hint(&name));
                });
            });
        }
        Some(_) => {
            text::muted(ui, tr!(language, "editor-figure-kept"));
        }
    }
    parts.warn(ui, &Faulty::Figure);
    chooses
}

/// Each sort of figure, filled in far enough to be seen at once.
fn starters(language: Language) -> [(Option<Figure>, String); 6] {
    let three = |texts: [&str; 3]| texts.map(Wording::from);
    let range = || ("-5".to_owned(), "5".to_owned());
    let picture = Figure::Picture { data: Default::default(), description: Wording::default() };
    let table = Figure::Table(vec![three(["x", "1", "2"]).into(), three(["y", "3", "5"]).into()]);
    let graph = Figure::Graph(Graph::new(vec!["x^2 - 2".into()], range(), range()));
    let triangle = Figure::Triangle {
        sides: ["3", "4", "5"].map(String::from),
        side_labels: three(["3", "4", "x"]),
        angle_labels: Default::default(),
        corner_labels: three(["A", "B", "C"]),
    };
    let bars = [("A", "3"), ("B", "5")].map(|(label, height)| (label.into(), height.into())).into();
    [
        (None, tr!(language, "editor-figure-none")),
        (Some(picture), tr!(language, "editor-figure-picture")),
        (Some(table), tr!(language, "editor-figure-table")),
        (Some(graph), tr!(language, "editor-figure-graph")),
        (Some(triangle), tr!(language, "editor-figure-triangle")),
        (
            Some(Figure::Bars { title: Wording::default(), bars }),
            tr!(language, "editor-figure-bars"),
        ),
    ]
}

fn table(ui: &mut Ui, rows: &mut Vec<Vec<Wording>>, parts: Parts) {
    let language = parts.language;
    let mut columns = rows.iter().map(Vec::len).max().unwrap_or(2) as u32;
    let shown = |count| tr!(language, "editor-column-count", count = count);
    let range = 1..=MOST_COLUMNS.max(columns);
    if widgets::stepper(ui, &tr!(language, "editor-columns"), &mut columns, range, 1, shown) {
        rows.iter_mut().for_each(|row| row.resize(columns as usize, Wording::default()));
    }
    let add =
        (tr!(language, "editor-add-row"), |_: &[_]| vec![Wording::default(); columns as usize]);
    parts.rows(ui, rows, add, |ui, cells, row| {
        line(ui, |ui| {
            let width = share(ui, columns as usize);
            for (cell, column) in cells.iter_mut().zip(1_usize..) {
                let name = tr!(language, "editor-cell", row = row, column = column);
                parts.wording(ui, cell, name, |it| it.unlabelled().width(width));
            }
        });
    });
}

fn ranges(ui: &mut Ui, axes: [(&str, &mut (String, String)); 2], language: Language) {
    ui.horizontal_top(|ui| {
        let width = share(ui, 4);
        for (axis, (low, high)) in axes {
            ui.add(
                Field::new(format!("{axis} {}", tr!(language, "editor-from")), low).width(width),
            );
            ui.add(Field::new(format!("{axis} {}", tr!(language, "editor-to")), high).width(width));
        }
    });
}

fn marked_points(ui: &mut Ui, points: &mut Vec<(String, String, Wording)>, parts: Parts) {
    let language = parts.language;
    let add = (tr!(language, "editor-add-point"), |_: &[_]| ("1".into(), "1".into(), "P".into()));
    parts.rows(ui, points, add, |ui, (x, y, label), number| {
        line(ui, |ui| {
            let (name, width) = (tr!(language, "editor-point", number = number), share(ui, 3));
            parts.wording(ui, label, name.clone(), |it| it.unlabelled().hint(&name).width(width));
            for (axis, value) in [("x", x), ("y", y)] {
                ui.add(
                    Field::new(format!("{name}: {axis}"), value)
                        .unlabelled()
                        .hint(axis)
                        .width(width),
                );
            }
        });
    });
}
