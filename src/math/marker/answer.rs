//! A typed answer, taken apart into its maths and its units.

use super::{nouns, phrases, shape, units};
use crate::math::read::{Likelihood, Reader, Reading, normalize};
use crate::math::{Expr, Kind, Notation, ReadError};

pub(super) struct Answer {
    pub(super) maths: String,
    /// As they were typed. A noun such as "apples" counts as one.
    pub(super) units: Vec<String>,
    reader: Reader<'static>,
}

impl Answer {
    /// `unit` is the one that the question names.
    pub(super) fn new(
        text: &str,
        kind: Kind,
        unit: Option<&str>,
        notation: Notation,
    ) -> Result<Self, ReadError> {
        let bare = phrases::undress(&normalize(text)?, kind, notation);
        let (maths, units) = nouns::take_out(&bare, kind, unit);
        Ok(Self { maths, units, reader: Reader::new(notation, kind) })
    }

    /// `1 h and 30 min`, `1h30` or `1:30` is one amount, though it looks like two or like a ratio.
    pub(super) fn is_in_mixed_units(&self, named: Option<&str>) -> bool {
        let converts =
            |pair: &[String]| matches!(units::fit(&pair[1], &pair[0]), units::Fit::Converts(_));
        let hedges = [" or ", " ou ", " oder "].iter().any(|word| self.maths.contains(word));
        (self.units.windows(2).any(converts) && !hedges)
            || (self.maths.contains([':', 'h']) && named.is_some_and(units::is_time))
    }

    pub(super) fn read(&self) -> Result<Expr, ReadError> {
        self.reader.read(&self.maths)
    }

    pub(super) fn readings(&self) -> impl Iterator<Item = Reading> {
        self.reader.readings(&self.maths)
    }

    /// The first fair reading that is of its kind, or else the usual one.
    pub(super) fn likeliest(&self) -> Result<Expr, ReadError> {
        let fair = self.readings().filter(|reading| reading.likelihood != Likelihood::Remote);
        let trees = fair.filter_map(|reading| reading.tree.ok());
        let mut shaped = trees.filter(|tree| shape::of(tree, self.reader.kind).is_ok());
        let Some(first) = shaped.next() else { return self.read() };
        // Curly brackets around `-1,2` speak for two items.
        let is_lone =
            matches!(&first, Expr::Set(items) if items.len() == 1) && self.maths.contains(',');
        Ok(is_lone.then(|| shaped.next()).flatten().unwrap_or(first))
    }
}
