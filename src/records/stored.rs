//! The words and numbers that stand for ids and answers in the database. They never change.

use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use uuid::Uuid;

use super::columns::stored_as;
use crate::school::{
    AnswerId, ChallengeId, Channel, ClassId, DocumentId, DuelId, Ending, LessonId, Occasion,
    OverruleId, Role, Setting, Source, StudentId, Verdict,
};

macro_rules! stored_as_bytes {
    ($($name:ident),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                self.as_ref().as_bytes().to_sql()
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                FromSql::column_result(value).map(|bytes| Uuid::from_bytes(bytes).into())
            }
        }
    )*};
}

stored_as_bytes!(
    ClassId,
    StudentId,
    LessonId,
    DuelId,
    ChallengeId,
    AnswerId,
    OverruleId,
    DocumentId
);
stored_as!(Verdict, as_i64, { Wrong => 0, Right => 1, Void => 2 });
stored_as!(Ending, as_str, {
    Answered => "answered",
    GaveUp => "gave-up",
    TimedOut => "timed-out",
    WrongKey => "wrong-key",
    Vetoed => "vetoed",
    Replaced => "replaced",
    Swapped => "swapped",
    Disputed => "disputed",
});
stored_as!(Setting, as_i64, { Individual => 0, Team => 1, Practice => 2 });
stored_as!(Occasion, as_str, {
    MonsterAttack => "monster",
    DirectAttack => "direct",
    Rebound => "rebound",
    Card => "card",
    Paper => "paper",
    WarmUp => "warm-up",
    SecondTry => "second-try",
    ExitTicket => "exit-ticket",
});
stored_as!(Channel, as_i64, { Computer => 0, Device => 1, Card => 2, Keyed => 3 });
stored_as!(Role, as_i64, { Asked => 0, Alongside => 1 });

impl Source {
    pub(super) fn columns(self) -> (&'static str, Option<StudentId>) {
        match self {
            Self::Bank => ("bank", None),
            Self::Picked => ("picked", None),
            Self::Written(author) => ("written", author),
            Self::Teacher => ("teacher", None),
        }
    }

    pub(super) fn from_columns(name: &str, author: Option<StudentId>) -> Option<Self> {
        let all = [Self::Bank, Self::Picked, Self::Written(author), Self::Teacher];
        all.into_iter().find(|source| source.columns().0 == name)
    }
}
