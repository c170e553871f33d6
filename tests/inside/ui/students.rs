//! Tests of students.
