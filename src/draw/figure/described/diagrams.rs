//! Diagrams, in words.

use super::super::number_line::tick_number;
use super::{Speaker, listed};
use crate::bank::figure::{
    Branch, FlowStep, LineMark, NumberLine, UnitCircle, Venn, Worked, cells_of,
};
use crate::locale::tr;

impl Speaker {
    /// From the root to each leaf.
    pub(super) fn ways(self, branches: &[Branch<Worked>]) -> Vec<String> {
        let ways = branches.iter().flat_map(|Branch(end, label, next)| {
            let label =
                if label.is_empty() { String::new() } else { format!("({})", self.text(label)) };
            let first = listed([self.text(end), label], " ");
            let then = |rest| tr!(self.0, "figure-say-then", first = &first, rest = rest);
            if next.is_empty() {
                vec![first.clone()]
            } else {
                self.ways(next).into_iter().map(then).collect()
            }
        });
        ways.collect()
    }

    pub(super) fn venn(self, venn: &Venn<Worked>) -> String {
        let language = self.0;
        let region = |name: &str| {
            let sets = venn.sets.iter().zip(venn.memberships(name)).filter(|(_, inside)| *inside);
            match listed(sets.map(|(set, _)| self.text(set)), ", ") {
                _ if name.is_empty() => tr!(language, "figure-say-outside"),
                sets => tr!(language, "figure-say-only", sets = sets),
            }
        };
        let sets = listed(venn.sets.iter().map(|it| self.text(it)), ", ");
        let labelled = venn.regions.iter().filter(|(_, label)| !label.is_empty());
        let labels = labelled.map(|(name, label)| self.labelled(region(name), label));
        let shaded = venn
            .shaded
            .iter()
            .map(|it| tr!(language, "figure-say-shaded", items = region(it) + "."));
        listed(
            [tr!(language, "figure-say-venn", sets = sets)].into_iter().chain(labels).chain(shaded),
            " ",
        )
    }

    pub(super) fn number_line(self, line: &NumberLine<Worked>) -> String {
        let (language, (low, high, step)) = (self.0, line.x);
        let at = |value: &f64| match *value {
            value if value < low - 1e-9 => tr!(language, "figure-say-left-end"),
            value if value > high + 1e-9 => tr!(language, "figure-say-right-end"),
            // Where the numbers must be worked out, it counts the ticks instead.
            value if line.numbered.is_some() => {
                tr!(
                    language,
                    "figure-say-tick",
                    tick = self.number(((value - low) / step * 10.0).round() / 10.0 + 1.0)
                )
            }
            value => tick_number(value, language),
        };
        let numbers = line
            .numbered
            .iter()
            .flatten()
            .map(|it| format!("{}: {}.", at(it), tick_number(*it, language)));
        let marks = line.marks.iter().map(|mark| match mark {
            LineMark::Dot(it, label) => {
                self.labelled(tr!(language, "figure-say-dot", place = at(it)), label)
            }
            LineMark::Ring(it, label) => {
                self.labelled(tr!(language, "figure-say-ring", place = at(it)), label)
            }
            LineMark::Span(a, b, label) => {
                self.labelled(tr!(language, "figure-say-span", from = at(a), to = at(b)), label)
            }
            LineMark::Jump(a, b, label) => {
                self.labelled(tr!(language, "figure-say-arrow", from = at(a), to = at(b)), label)
            }
        });
        let start = tr!(language, "figure-say-number-line", from = at(&low), to = at(&high));
        listed([start].into_iter().chain(numbers).chain(marks), " ")
    }

    pub(super) fn unit_circle(self, circle: &UnitCircle<Worked>) -> String {
        let angles = circle.angles.iter().flat_map(|(degrees, point, arc)| {
            let (sine, cosine) = degrees.to_radians().sin_cos();
            let place = self.place(&[cosine, sine]);
            let turn = self.labelled(tr!(self.0, "figure-say-turn"), arc);
            [
                tr!(self.0, "draw-say-point", name = self.text(point), place = place),
                if arc.is_empty() { String::new() } else { turn },
            ]
        });
        listed([tr!(self.0, "figure-say-unit-circle")].into_iter().chain(angles), " ")
    }

    pub(super) fn flow(self, steps: &[FlowStep<Worked>]) -> String {
        let language = self.0;
        let steps = steps.iter().map(|step| match step {
            FlowStep::Step(deed) => self.sentence(deed),
            FlowStep::If(test, yes, no) => {
                let otherwise = (!no.is_empty())
                    .then(|| tr!(language, "figure-say-else", deed = self.text(no)));
                let first =
                    tr!(language, "figure-say-if", test = self.text(test), deed = self.text(yes));
                listed([first, otherwise.unwrap_or_default()], " ")
            }
            FlowStep::While(test, deed) => {
                tr!(language, "figure-say-while", test = self.text(test), deed = self.text(deed))
            }
        });
        listed([tr!(language, "figure-say-flow")].into_iter().chain(steps), " ")
    }

    pub(super) fn squares(self, rows: &[String]) -> String {
        let cell = |cell: &str| match cell {
            "." => tr!(self.0, "figure-say-gap"),
            "_" => tr!(self.0, "figure-say-blank"),
            "#" => tr!(self.0, "figure-say-filled"),
            label => self.text(label),
        };
        let rows = rows.iter().map(|row| listed(cells_of(row).into_iter().map(cell), ", "));
        tr!(self.0, "figure-say-squares", rows = self.rows(rows))
    }

    pub(super) fn cubes(self, rows: &[Vec<f64>]) -> String {
        let rows = rows.iter().map(|row| listed(row.iter().map(|it| self.number(*it)), ", "));
        tr!(self.0, "figure-say-cubes", rows = self.rows(rows))
    }

    fn rows(self, rows: impl Iterator<Item = String>) -> String {
        let row = |(cells, number): (String, usize)| {
            tr!(self.0, "figure-say-row", number = number, cells = cells)
        };
        listed(rows.zip(1..).map(row), " ")
    }
}
