//! Classes, students and answers, in SQLite.
