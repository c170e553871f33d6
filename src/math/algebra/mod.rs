//! Exact algebra on trees: tidying, working out, multiplying out, factors and zeros.

mod monomial;
mod polynomial;
mod simplify;
mod tidy;
mod univariate;
mod zeros;

pub(super) use polynomial::Polynomial;
pub(super) use univariate::{is_reducible, share_a_factor};
pub(super) use zeros::{as_fraction, edges, zeros};
