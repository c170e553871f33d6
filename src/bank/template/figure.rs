//! Works out the figure of one draw.

use super::filling::Filling;
use crate::bank::figure::{Named, Place, Recast, Worked, Written};
use crate::bank::{Cause, Figure, PosedFigure, Wording, split_outside_brackets};
use crate::math::Notation;

impl Filling<'_> {
    pub(super) fn figure(&self, figure: &Figure) -> Result<PosedFigure, Cause> {
        let figure = figure.recast::<Worked, Cause>(&Working(self))?;
        figure.check().map(|()| figure)
    }
}

struct Working<'a>(&'a Filling<'a>);

impl Recast<Written, Worked, Cause> for Working<'_> {
    fn number(&self, formula: &String) -> Result<f64, Cause> {
        self.0.number(formula)
    }

    fn text(&self, text: &Wording) -> Result<String, Cause> {
        self.0.text(text)
    }

    fn points(&self, points: &String, named: &Named<Written>) -> Result<Vec<Place>, Cause> {
        let place = |written: &str| {
            let written = named.get(written).map_or(written, String::as_str);
            match split_outside_brackets(written, ',').as_slice() {
                [name] => Err(Cause::UnknownName((*name).to_owned())),
                coordinates => coordinates.iter().map(|it| self.0.number(it.trim())).collect(),
            }
        };
        let written = split_outside_brackets(points, ';').into_iter().map(str::trim);
        written.filter(|it| !it.is_empty()).map(place).collect()
    }

    fn curve(&self, source: &str) -> Result<String, Cause> {
        let tree = self.0.formulas.read(source)?.tree.substitute(&self.0.numbers);
        match tree.variables().into_iter().find(|letter| letter != "x") {
            Some(letter) => Err(Cause::UnknownName(letter)),
            None => Ok(tree.tidy().plain(Notation::Key)),
        }
    }

    fn holds(&self, condition: &str) -> Result<Option<bool>, Cause> {
        self.0.formulas.read(condition)?.holds(&self.0.numbers).map(Some)
    }

    fn position(&self, formula: &str, count: usize) -> Result<Option<usize>, Cause> {
        self.0.formulas.read(formula)?.position(&self.0.numbers, count).map(Some)
    }
}
