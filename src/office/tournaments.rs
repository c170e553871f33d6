//! The tournaments that are kept, with the names of those who play in them.

use std::collections::HashMap;

use crate::lesson::tournament::Tournament;
use crate::records::{Kept, Records, Result, StudentId};

#[derive(Clone)]
pub(crate) struct NamedTournament {
    pub(crate) tournament: Tournament,
    /// Nothing for a student who has been erased.
    pub(crate) names: HashMap<StudentId, Option<String>>,
}

impl NamedTournament {
    /// The latest first.
    pub(crate) fn all(records: &Records) -> Result<Kept<Self>> {
        let named = |tournament: Tournament| {
            let name = |student| Ok((student, records.student(student)?.map(|it| it.label)));
            let names =
                tournament.table().iter().map(|row| name(row.student)).collect::<Result<_>>()?;
            Ok(Self { tournament, names })
        };
        let Kept { readable, problems } = Tournament::all(records)?;
        Ok(readable.into_iter().map(named).chain(problems.into_iter().map(Err)).collect())
    }
}
