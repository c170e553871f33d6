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

-- Saved duels. The migration packs `duels.snapshot` and `duel_events` into these, and drops both.

-- The snapshot in zlib's format, with `null` in place of each of its parts.
ALTER TABLE duels ADD COLUMN packed BLOB NOT NULL DEFAULT x'';

-- The cards in play and the pictures, which many snapshots share.
CREATE TABLE parts (
    key INTEGER PRIMARY KEY,
    packed BLOB NOT NULL
) STRICT;

CREATE TABLE duel_parts (
    duel BLOB NOT NULL REFERENCES duels ON DELETE CASCADE,
    -- The byte of the unpacked snapshot at which its `null` stands.
    place INTEGER NOT NULL,
    part INTEGER NOT NULL,
    PRIMARY KEY (duel, place)
) STRICT, WITHOUT ROWID;

-- A duel's events in runs of 32, each after its length in four bytes, in zlib's format.
CREATE TABLE event_runs (
    duel BLOB NOT NULL REFERENCES duels ON DELETE CASCADE,
    number INTEGER NOT NULL,
    packed BLOB NOT NULL,
    PRIMARY KEY (duel, number)
) STRICT;

-- Merging. Each field has a stamp, and of two values the one with the greater stamp holds.
-- The migration works the stamps out from `changed`, and drops that.
ALTER TABLE classes ADD COLUMN name_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN status_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE students ADD COLUMN class_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE students ADD COLUMN name_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE students ADD COLUMN status_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE students ADD COLUMN time_percent_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN class_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE codes ADD COLUMN issued INTEGER NOT NULL DEFAULT 0;
CREATE INDEX gone_by_heir ON gone (heir) WHERE heir IS NOT NULL;

-- One row. A restore draws a new id.
CREATE TABLE this_computer (
    id BLOB NOT NULL,
    -- The number of the last restore that was begun over these records.
    restore INTEGER
) STRICT;
INSERT INTO this_computer (id) VALUES (randomblob(16));

-- Every name by which a class or a student can be recognised, in lower case.
CREATE TABLE known_as (
    id BLOB NOT NULL,
    -- Empty for a class.
    class BLOB NOT NULL,
    name TEXT NOT NULL,
    -- The computer, if this is the name that was first typed.
    typed_on BLOB,
    PRIMARY KEY (id, class, name)
) STRICT, WITHOUT ROWID;

-- One took a name that the other had given up, and they are not the same.
CREATE TABLE told_apart (
    one BLOB NOT NULL,
    other BLOB NOT NULL,
    PRIMARY KEY (one, other)
) STRICT, WITHOUT ROWID;

-- Classes and students that merges have brought since the last one was erased.
CREATE TABLE newcomers (
    id BLOB PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- What other computers have printed. It is taken up for a student who has none here.
CREATE TABLE offered_cards (
    student BLOB NOT NULL REFERENCES students ON DELETE CASCADE,
    class BLOB NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (student, class, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE offered_codes (
    student BLOB NOT NULL REFERENCES students ON DELETE CASCADE,
    code TEXT NOT NULL,
    issued INTEGER NOT NULL,
    PRIMARY KEY (student, code)
) STRICT, WITHOUT ROWID;
