//! Questions, templates and banks.

pub(crate) mod export;
pub(crate) mod import;
