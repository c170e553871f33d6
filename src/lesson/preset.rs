//! A plan under a name.

use serde::{Deserialize, Serialize};

use super::Plan;
use crate::school::DocumentId;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preset {
    pub(crate) id: DocumentId,
    pub(crate) name: String,
    pub(crate) plan: Plan,
}
