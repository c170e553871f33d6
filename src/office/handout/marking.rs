//! Enters a handout's results. The log is the only place that holds them: each goes there at once.

use jiff::Timestamp;

use super::{Handout, HandoutKind, MarkBox, NamedRow};
use crate::bank::Posed;
use crate::records::{
    Answer, AnswerId, Ending, Occasion, Records, RecordsError, Result, Setting, Source, Verdict,
    plain_letters,
};

/// What the teacher does with one key.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Entry {
    Right,
    Wrong,
    /// Empties the box.
    Clear,
    /// Takes the last mark back.
    Undo,
    NextStudent,
    PreviousStudent,
    NextBox,
    PreviousBox,
    GoTo(Cursor),
}

/// `column` is one past the last box when a row is full and the next key must not land anywhere.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub(crate) row: usize,
    pub(crate) column: usize,
}

/// A box that was changed, on its way to the log.
#[must_use]
pub(crate) struct Mark {
    pub(crate) at: Cursor,
    answer: Answer,
}

#[derive(Clone)]
pub(crate) struct Marking {
    pub(crate) handout: Handout,
    rows: Vec<NamedRow>,
    /// By row and box. `Void` stands for an empty one, as it does in the log.
    marks: Vec<Vec<Verdict>>,
    cursor: Cursor,
    /// Each box that was changed, with what it held before.
    history: Vec<(Cursor, Verdict)>,
}

impl Marking {
    /// Goes on after the last box that has a mark.
    pub(crate) fn open(handout: Handout, records: &Records) -> Result<Self> {
        let rows = handout.named_rows(records)?;
        let mark = |own: &MarkBox| Ok(logged(records, own.answer)?.unwrap_or(Verdict::Void));
        let marks = rows.iter().map(|named| named.row.boxes.iter().map(mark).collect());
        let marks: Vec<Vec<_>> = marks.collect::<Result<_>>()?;
        let last = marks.iter().enumerate().rev().find_map(|(row, marks)| {
            Some(Cursor { row, column: marks.iter().rposition(|&mark| mark != Verdict::Void)? })
        });
        let mut marking =
            Self { handout, rows, marks, cursor: last.unwrap_or_default(), history: Vec::new() };
        if last.is_some() {
            marking.advance();
        }
        Ok(marking)
    }

    /// Each student's number and name, with the marks.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (String, &[Verdict])> {
        let names = self.rows.iter().map(NamedRow::numbered_name);
        names.zip(self.marks.iter().map(Vec::as_slice))
    }

    pub(crate) fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// The question of the box at the cursor, if the app printed one.
    pub(crate) fn question(&self) -> Option<&Posed> {
        self.handout.body.question(self.box_at(self.cursor)?)
    }

    /// How many students have a mark, and how many there are.
    pub(crate) fn progress(&self) -> (usize, usize) {
        let is_marked = |marks: &&Vec<Verdict>| marks.iter().any(|&mark| mark != Verdict::Void);
        (self.marks.iter().filter(is_marked).count(), self.marks.len())
    }

    /// The first box of the first student whose name, or else a later word of it, starts so.
    pub(crate) fn find(&self, start: &str) -> Option<Cursor> {
        let start = plain_letters(start);
        let names = self.rows.iter().map(|row| plain_letters(&row.name));
        let has_word = |name: String| name.split(' ').any(|word| word.starts_with(&start));
        let first = names.clone().position(|name| name.replace(' ', "").starts_with(&start));
        Some(Cursor { row: first.or_else(|| names.clone().position(has_word))?, column: 0 })
    }

    /// Gives the mark to store. If that fails, open the marking anew: it shows what the log lacks.
    #[must_use]
    pub(crate) fn enter(&mut self, entry: Entry) -> Option<Mark> {
        let Cursor { row, column } = self.cursor;
        match entry {
            Entry::Right | Entry::Wrong => {
                let verdict = if entry == Entry::Right { Verdict::Right } else { Verdict::Wrong };
                let mark = self.change(verdict);
                self.advance();
                return mark;
            }
            Entry::Clear => return self.change(Verdict::Void),
            Entry::Undo => {
                let (at, before) = self.history.pop()?;
                self.cursor = at;
                return self.set(before).map(|(mark, _)| mark);
            }
            Entry::NextStudent if row + 1 < self.rows.len() => self.go_to(row + 1, 0),
            Entry::NextStudent => self.go_to(row, usize::MAX),
            Entry::PreviousStudent => self.go_to(row.saturating_sub(1), 0),
            Entry::NextBox => self.go_to(row, column + 1),
            Entry::PreviousBox => self.go_to(row, column.saturating_sub(1)),
            Entry::GoTo(Cursor { row, column }) => self.go_to(row, column),
        }
        None
    }

    pub(crate) fn go_to(&mut self, row: usize, column: usize) {
        if let Some(marks) = self.marks.get(row) {
            self.cursor = Cursor { row, column: column.min(marks.len()) };
        }
    }

    /// A ticket's last box leads to the next student. On a score sheet, few rows are full.
    fn advance(&mut self) {
        let Cursor { row, column } = self.cursor;
        self.go_to(row, column + 1);
        if self.handout.kind != HandoutKind::ScoreSheet && self.box_at(self.cursor).is_none() {
            self.go_to(row + 1, 0);
        }
    }

    fn box_at(&self, at: Cursor) -> Option<MarkBox> {
        self.rows.get(at.row)?.row.boxes.get(at.column).copied()
    }

    fn change(&mut self, verdict: Verdict) -> Option<Mark> {
        let (mark, before) = self.set(verdict)?;
        self.history.push((self.cursor, before));
        Some(mark)
    }

    /// With what the box at the cursor held, if there is a box.
    fn set(&mut self, verdict: Verdict) -> Option<(Mark, Verdict)> {
        let at = self.cursor;
        let answer = self.answer(at, self.box_at(at)?, verdict);
        Some((Mark { at, answer }, std::mem::replace(&mut self.marks[at.row][at.column], verdict)))
    }

    fn answer(&self, at: Cursor, own: MarkBox, verdict: Verdict) -> Answer {
        Answer {
            id: own.answer,
            student: self.rows[at.row].row.student,
            at: Timestamp::now(),
            asked: self.handout.body.asked(own),
            given: String::new(),
            ending: Ending::Answered,
            verdict,
            time: None,
            setting: Setting::Individual,
            occasion: Occasion::Paper,
            source: Source::Bank,
            lesson: None,
            challenge: None,
            delivery: Default::default(),
        }
    }
}

impl Mark {
    pub(crate) fn store(self, records: &Records) -> Result<()> {
        let Answer { id, verdict, .. } = self.answer;
        match logged(records, id)? {
            Some(standing) if standing != verdict => records.overrule(id, verdict, None),
            None if verdict != Verdict::Void => records.record_answers(&[self.answer], None),
            _ => Ok(()),
        }
    }
}

fn logged(records: &Records, answer: AnswerId) -> Result<Option<Verdict>> {
    match records.logged_answer(answer) {
        Err(RecordsError::Gone) => Ok(None),
        logged => Ok(Some(logged?.verdict())),
    }
}
