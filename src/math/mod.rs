//! Reads, evaluates, compares and prints maths.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Number,
    Expression,
    Equation,
    Inequality,
    Set,
    Interval,
    Tuple,
    Matrix,
    Text,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Form {
    Factored,
    Expanded,
    LowestTerms,
    WorkedOut,
    Solved,
}
