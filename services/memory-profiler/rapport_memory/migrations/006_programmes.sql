-- Prescribed programmes, their results, and the outcome tests.

-- A row for each version, in the order of saving.
CREATE TABLE prescriptions (
    seq INTEGER PRIMARY KEY,
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    id TEXT NOT NULL,
    time REAL NOT NULL,
    author TEXT NOT NULL,
    note TEXT NOT NULL,
    record TEXT,  -- a Prescription, as JSON; none where the programme was ended
    UNIQUE (person, id)
);

-- The Dose of an activity that was a prescribed set.
ALTER TABLE activities ADD COLUMN prescription TEXT;
ALTER TABLE activities ADD COLUMN item INTEGER;
ALTER TABLE activities ADD COLUMN set_number INTEGER;
ALTER TABLE activities ADD COLUMN side TEXT;
ALTER TABLE activities ADD COLUMN prescribed REAL;
ALTER TABLE activities ADD COLUMN stopped TEXT;
CREATE INDEX activities_prescribed ON activities (person, time) WHERE prescription NOT NULL;

CREATE TABLE ratings (
    seq INTEGER PRIMARY KEY,
    person TEXT NOT NULL,
    visit TEXT NOT NULL,
    id TEXT NOT NULL,
    time REAL NOT NULL,
    effort INTEGER,
    pain INTEGER,
    UNIQUE (person, id),
    FOREIGN KEY (person, visit) REFERENCES visits ON DELETE CASCADE
);
CREATE INDEX ratings_by_visit ON ratings (person, visit);

CREATE TABLE assessments (
    seq INTEGER PRIMARY KEY,
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    id TEXT NOT NULL,
    time REAL NOT NULL,
    record TEXT NOT NULL,  -- an Assessment, as JSON
    UNIQUE (person, id)
);

ALTER TABLE people ADD COLUMN born TEXT;  -- an ISO date
ALTER TABLE people ADD COLUMN sex TEXT;
-- The latest set that retention deleted. Days up to it are unknown, and not missed.
ALTER TABLE people ADD COLUMN sets_expired REAL;
