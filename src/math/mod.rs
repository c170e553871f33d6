//! Reads, evaluates, compares and prints maths. `docs/marker.md` has the rules.
//!
//! Text becomes a tree in `read`, a value in `evaluate`, and text again in `write`.

mod algebra;
mod evaluate;
mod function;
mod kind;
mod marker;
mod notation;
mod numeral;
mod read;
mod slips;
mod solve;
mod tree;
mod write;

pub(crate) use evaluate::{Effort, EvalError};
pub(crate) use kind::{Form, Kind};
pub(crate) use marker::{Key, KeyError, Mistake, Retype, Verdict, Wanted};
pub(crate) use notation::Notation;
pub(crate) use read::ReadError;
pub(crate) use slips::{Look, Slips};
pub(crate) use solve::{Unsolved, solve};
pub(crate) use tree::{Bindings, Expr};
