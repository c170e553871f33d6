-- Version 1. Ids are UUIDs and keys are hashes of content, so both mean the same on every
-- computer. Times are milliseconds since 1970, in UTC.
PRAGMA application_id = 0x4D447565;

CREATE TABLE classes (
    id BLOB PRIMARY KEY,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    changed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE students (
    id BLOB PRIMARY KEY,
    class BLOB NOT NULL REFERENCES classes,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    -- A percentage of the usual time for a question; NULL is no limit.
    time_percent INTEGER,
    changed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX students_by_class ON students (class);

-- Nameless markers of what was erased, or merged into its heir.
CREATE TABLE gone (
    id BLOB PRIMARY KEY,
    heir BLOB
) STRICT, WITHOUT ROWID;

-- What answers are counted by: a question of a bank, whatever its numbers.
CREATE TABLE origins (
    key INTEGER PRIMARY KEY,
    bank TEXT NOT NULL,
    topic TEXT NOT NULL,
    skill TEXT NOT NULL,
    question TEXT NOT NULL,
    level TEXT NOT NULL
) STRICT;

CREATE TABLE pictures (
    key INTEGER PRIMARY KEY,
    content BLOB NOT NULL
) STRICT;

-- A question as it was asked: in plain text, and whole as JSON, but for its picture.
CREATE TABLE wordings (
    key INTEGER PRIMARY KEY,
    prompt TEXT NOT NULL,
    expected TEXT NOT NULL,
    posed TEXT,
    picture INTEGER
) STRICT;

CREATE TABLE answers (
    id BLOB NOT NULL UNIQUE,
    student BLOB NOT NULL REFERENCES students,
    at INTEGER NOT NULL,
    origin INTEGER NOT NULL,
    wording INTEGER NOT NULL,
    given TEXT NOT NULL,
    ending TEXT NOT NULL,
    -- 0 wrong, 1 right, 2 void.
    verdict INTEGER NOT NULL,
    -- The verdict of the last overrule, or else the first one. Kept by the trigger below.
    standing INTEGER NOT NULL,
    millis INTEGER,
    setting INTEGER NOT NULL,
    occasion TEXT NOT NULL,
    source TEXT NOT NULL,
    author BLOB,
    lesson BLOB,
    challenge BLOB
) STRICT;
-- Holds all that reports count, so that they never read the table.
CREATE INDEX answers_by_student ON answers (student, at, setting, origin, standing, millis);
CREATE INDEX wrong_answers ON answers (origin, setting, student, at, wording, given)
    WHERE standing = 0;
CREATE INDEX answers_by_lesson ON answers (lesson) WHERE lesson IS NOT NULL;
CREATE INDEX answers_by_author ON answers (author) WHERE author IS NOT NULL;

CREATE TABLE overrules (
    id BLOB PRIMARY KEY,
    answer BLOB NOT NULL REFERENCES answers (id) ON DELETE CASCADE,
    at INTEGER NOT NULL,
    verdict INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX overrules_by_answer ON overrules (answer, at);

CREATE TRIGGER the_last_overrule_stands AFTER INSERT ON overrules BEGIN
    UPDATE answers
    SET standing = (
        SELECT verdict FROM overrules WHERE answer = NEW.answer ORDER BY at DESC, id DESC LIMIT 1
    )
    WHERE id = NEW.answer;
END;

CREATE TABLE duels (
    id BLOB NOT NULL PRIMARY KEY,
    lesson BLOB,
    title TEXT NOT NULL,
    progress TEXT NOT NULL,
    saved INTEGER NOT NULL,
    version INTEGER NOT NULL,
    snapshot TEXT NOT NULL
) STRICT;

CREATE TABLE duel_students (
    duel BLOB NOT NULL REFERENCES duels ON DELETE CASCADE,
    student BLOB NOT NULL,
    PRIMARY KEY (duel, student)
) STRICT, WITHOUT ROWID;

CREATE TABLE duel_events (
    duel BLOB NOT NULL REFERENCES duels ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (duel, number)
) STRICT, WITHOUT ROWID;

-- Questions that were shown and are not yet answered.
CREATE TABLE challenges (
    id BLOB PRIMARY KEY,
    duel BLOB NOT NULL REFERENCES duels ON DELETE CASCADE,
    shown INTEGER NOT NULL,
    millis_used INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE restarts (
    challenge BLOB NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (challenge, at)
) STRICT, WITHOUT ROWID;

CREATE TABLE documents (
    id BLOB NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    class BLOB,
    owner BLOB,
    changed INTEGER NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL
) STRICT;
