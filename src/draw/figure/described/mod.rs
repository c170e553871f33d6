//! What a screen reader says in a figure's place: what the eye gets, and no formula behind it.

mod charts;
mod diagrams;
mod drawings;

use super::triangle::Triangle;
use crate::bank::figure::NUMERALS;
use crate::bank::{Figure, PosedFigure};
use crate::draw::spoken;
use crate::locale::{Language, Worded, tr};

pub(crate) fn described(figure: &PosedFigure, language: Language) -> String {
    let words = match (figure, figure.check()) {
        (Figure::Picture { .. } | Figure::Table(_) | Figure::Bars { .. }, _) | (_, Ok(())) => {
            Speaker(language).figure(figure)
        }
        (_, Err(cause)) => cause.words(language),
    };
    words.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy)]
struct Speaker(Language);

fn listed(items: impl IntoIterator<Item = String>, parting: &str) -> String {
    items.into_iter().filter(|item| !item.is_empty()).collect::<Vec<_>>().join(parting)
}

impl Speaker {
    fn figure(self, figure: &PosedFigure) -> String {
        let language = self.0;
        match figure {
            Figure::Picture { description, .. } => {
                tr!(language, "draw-say-picture", description = self.text(description))
            }
            Figure::Table(rows) => {
                let row = |row: &Vec<String>| {
                    row.iter().map(|it| self.text(it)).collect::<Vec<_>>().join("; ")
                };
                tr!(language, "draw-say-table", rows = listed(rows.iter().map(row), ". "))
            }
            Figure::Triangle { sides, side_labels, angle_labels, corner_labels } => {
                Triangle { sides: *sides, side_labels, angle_labels, corner_labels }
                    .described(language)
            }
            Figure::Bars { title, bars } => {
                let bars =
                    listed(bars.iter().map(|(name, it)| self.named(name, self.number(*it))), "; ");
                tr!(language, "draw-say-bars", title = self.text(title), bars = bars)
            }
            Figure::Graph(graph) => self.graph(graph),
            Figure::Chart(chart) => self.chart(chart),
            Figure::Histogram(histogram) => self.histogram(histogram),
            Figure::Pie(pie) => self.pie(pie),
            Figure::Boxes(boxes) => self.boxes(boxes),
            Figure::Plane(plane) => self.plane(plane),
            Figure::Squares(rows) => self.squares(rows),
            Figure::Solid(solid) => self.solid(solid),
            Figure::Net(part) => self.net(part),
            Figure::Cubes(rows) => self.cubes(rows),
            Figure::Tree(branches) => {
                tr!(language, "figure-say-tree", ways = listed(self.ways(branches), ". "))
            }
            Figure::Venn(venn) => self.venn(venn),
            Figure::NumberLine(line) => self.number_line(line),
            Figure::UnitCircle(circle) => self.unit_circle(circle),
            Figure::Flow(steps) => self.flow(steps),
            Figure::Panels(panels) => {
                let panel = |(it, numeral)| {
                    tr!(language, "figure-say-panel", numeral = numeral, figure = self.figure(it))
                };
                listed(panels.iter().zip(NUMERALS).map(panel), " ")
            }
            Figure::Beside(figures) => listed(figures.iter().map(|it| self.figure(it)), " "),
            Figure::OneOf(..) => String::new(),
        }
    }

    fn text(self, text: &str) -> String {
        spoken(text, self.0)
    }

    fn number(self, value: f64) -> String {
        super::number(value, self.0)
    }

    /// To two decimals.
    fn place(self, place: &[f64]) -> String {
        format!(
            "({})",
            listed(place.iter().map(|it| self.number((it * 100.0).round() / 100.0)), "; ")
        )
    }

    /// `name: words`, or whichever of them there is.
    fn named(self, name: &str, words: String) -> String {
        listed([self.text(name), words], ": ")
    }

    /// `words: label.`, or just the words.
    fn labelled(self, words: String, label: &str) -> String {
        listed([words, self.text(label)], ": ") + "."
    }

    fn sentence(self, text: &str) -> String {
        if text.is_empty() { String::new() } else { self.text(text) + "." }
    }
}
