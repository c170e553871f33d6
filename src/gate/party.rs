//! The students on one side of an attack.

use std::slice;

use serde::{Deserialize, Serialize};

use crate::school::{StudentId, TimeAllowance};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) id: StudentId,
    pub(crate) name: String,
    pub(crate) time: TimeAllowance,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Party {
    Student(Member),
    /// With its name. The computer is a team with nobody in it.
    Team(String, Vec<Member>),
}

impl Member {
    /// A student who has left the lesson since they answered.
    pub(super) fn unnamed(id: StudentId) -> Self {
        Self { id, name: String::new(), time: TimeAllowance::USUAL }
    }
}

impl Party {
    pub(crate) fn has(&self, student: StudentId) -> bool {
        self.members().iter().any(|member| member.id == student)
    }

    pub(crate) fn is_computer(&self) -> bool {
        self.members().is_empty()
    }

    /// Of students.
    pub(crate) fn is_team(&self) -> bool {
        matches!(self, Self::Team(..)) && !self.is_computer()
    }

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Student(Member { name, .. }) | Self::Team(name, _) => name,
        }
    }

    pub(crate) fn members(&self) -> &[Member] {
        match self {
            Self::Student(student) => slice::from_ref(student),
            Self::Team(_, members) => members,
        }
    }
}
