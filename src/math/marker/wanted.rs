//! What a student may know of a key.

use super::Key;
use crate::math::{Form, Kind};

/// It holds no value, so nothing that is made from it can give an answer away.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Wanted {
    pub(crate) kind: Kind,
    pub(crate) form: Option<Form>,
    pub(crate) unit: Option<String>,
}

impl Key {
    pub(crate) fn wanted(&self) -> Wanted {
        Wanted { kind: self.kind, form: self.form, unit: self.shown_unit() }
    }
}
