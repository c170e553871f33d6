//! Who asks (M8).

use serde::{Deserialize, Serialize};

use super::Aim;
use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Asker {
    #[default]
    Bank,
    OpponentPicks,
    OpponentWrites,
    Teacher,
    /// The opponent picks one question, and the teacher asks the next.
    OpponentAndTeacher,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Askers {
    pub(crate) monster: Asker,
    pub(crate) direct: Asker,
}

impl Asker {
    pub(crate) const ALL: [Self; 5] = [
        Self::Bank,
        Self::OpponentPicks,
        Self::OpponentWrites,
        Self::Teacher,
        Self::OpponentAndTeacher,
    ];
}

impl Askers {
    /// M8: the opponent and the teacher ask against a monster, the opponent for a direct attack.
    pub(crate) const AS_WRITTEN: Self =
        Self { monster: Asker::OpponentAndTeacher, direct: Asker::OpponentPicks };

    pub(crate) fn of(self, aim: Aim) -> Asker {
        match aim {
            Aim::Monster => self.monster,
            Aim::Direct => self.direct,
        }
    }

    pub(crate) fn include(self, asker: Asker) -> bool {
        self.monster == asker || self.direct == asker
    }
}

impl Worded for Asker {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Bank => tr!(language, "asker-bank"),
            Self::OpponentPicks => tr!(language, "asker-picks"),
            Self::OpponentWrites => tr!(language, "asker-writes"),
            Self::Teacher => tr!(language, "asker-teacher"),
            Self::OpponentAndTeacher => tr!(language, "asker-both"),
        }
    }
}
