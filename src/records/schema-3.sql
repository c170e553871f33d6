-- Version 3.

-- The school's register: a student's roll number, and their row in it, both from 1.
CREATE TABLE roll_numbers (
    student BLOB PRIMARY KEY REFERENCES students ON DELETE CASCADE,
    number INTEGER,
    place INTEGER,
    changed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE attendance (
    student BLOB NOT NULL REFERENCES students ON DELETE CASCADE,
    -- The local day, as YYYY-MM-DD.
    day TEXT NOT NULL,
    -- 0 from a lesson's roll, 1 the teacher's correction, which stands over it.
    by_teacher INTEGER NOT NULL,
    -- 0 present, 1 late, 2 left, 3 absent, 4 excused; NULL for a day that was struck out.
    presence INTEGER,
    changed INTEGER NOT NULL,
    PRIMARY KEY (student, day, by_teacher)
) STRICT, WITHOUT ROWID;

-- Grades that the teacher gave in place of the computed ones. A term is a document.
CREATE TABLE grade_changes (
    student BLOB NOT NULL REFERENCES students ON DELETE CASCADE,
    term BLOB NOT NULL,
    -- As JSON; NULL once it is taken back.
    grade TEXT,
    note TEXT NOT NULL,
    changed INTEGER NOT NULL,
    PRIMARY KEY (student, term)
) STRICT, WITHOUT ROWID;
