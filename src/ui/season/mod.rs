//! A student's season.

pub(crate) mod earned;
