-- Version 2: rounds in which everyone answers.

-- 0 at the computer, 1 on a device, 2 by card, 3 keyed in by the teacher.
ALTER TABLE answers ADD COLUMN channel INTEGER NOT NULL DEFAULT 0;
-- 0 asked of this student or drawn, 1 handed in beside the one that was drawn.
ALTER TABLE answers ADD COLUMN role INTEGER NOT NULL DEFAULT 0;
-- A JSON list of what could not be read before the answer.
ALTER TABLE answers ADD COLUMN handed_back TEXT;
ALTER TABLE answers ADD COLUMN after_hint INTEGER NOT NULL DEFAULT 0;
CREATE INDEX answers_by_challenge ON answers (challenge) WHERE challenge IS NOT NULL;
-- Whether a student's own key holds is read from all the answers to it.
CREATE INDEX written_answers ON answers (wording) WHERE source = 'written';

-- Rounds that were counted by a show of hands, or whose question the teacher replaced.
CREATE TABLE rounds (
    challenge BLOB PRIMARY KEY,
    class BLOB NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson BLOB NOT NULL,
    at INTEGER NOT NULL,
    origin INTEGER NOT NULL,
    wording INTEGER NOT NULL,
    -- Each team's count as JSON; NULL for a replaced question.
    counts TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX rounds_by_class ON rounds (class, at);

CREATE TABLE card_numbers (
    student BLOB PRIMARY KEY REFERENCES students ON DELETE CASCADE,
    class BLOB NOT NULL,
    number INTEGER NOT NULL,
    UNIQUE (class, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE codes (
    student BLOB PRIMARY KEY REFERENCES students ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE
) STRICT, WITHOUT ROWID;

CREATE TABLE devices (
    student BLOB PRIMARY KEY REFERENCES students ON DELETE CASCADE,
    token BLOB NOT NULL UNIQUE,
    joined INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
