-- What staff should know of a person, though it is no emergency.
CREATE TABLE concerns (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    person TEXT REFERENCES people ON DELETE CASCADE,  -- none for a guest
    visit TEXT,  -- for an absence, the last one before it
    robot TEXT,
    time REAL NOT NULL,
    kind TEXT NOT NULL,
    words TEXT NOT NULL DEFAULT '' CHECK (person NOT NULL OR words = ''),
    about TEXT NOT NULL DEFAULT '',
    pauses INTEGER NOT NULL DEFAULT 0,
    alerted INTEGER NOT NULL DEFAULT 0,
    reviewed REAL,
    reviewed_by TEXT NOT NULL DEFAULT '',
    note TEXT NOT NULL DEFAULT ''
);
CREATE INDEX concerns_by_person ON concerns (person);

-- The hash of a PIN that two namesakes chose. It opens nothing, and no third namesake may have it.
ALTER TABLE people ADD COLUMN void_pin TEXT;

-- The stretches of time through which the clock was seen to run, in the order of seeing.
CREATE TABLE clock_spans (
    seq INTEGER PRIMARY KEY,
    began REAL NOT NULL,
    ended REAL NOT NULL
);
INSERT INTO clock_spans (began, ended)
SELECT min(first, last, now), min(last, now) FROM (
    SELECT min(enrolled) AS first, CAST(strftime('%s') AS REAL) AS now, coalesce(
        (SELECT started FROM visits WHERE robot != 'import' ORDER BY rowid DESC LIMIT 1),
        min(enrolled)
    ) AS last FROM people
) WHERE first NOT NULL;

-- `told` is the order of telling among one person's rows, which their times may not show.
ALTER TABLE visits ADD COLUMN told INTEGER NOT NULL DEFAULT 0;
ALTER TABLE facts ADD COLUMN told INTEGER NOT NULL DEFAULT 0;
ALTER TABLE workouts ADD COLUMN told INTEGER NOT NULL DEFAULT 0;
ALTER TABLE exposures ADD COLUMN told INTEGER NOT NULL DEFAULT 0;
UPDATE visits SET told = ranked.told FROM (
    SELECT rowid AS visit, row_number()
        OVER (ORDER BY robot != 'import', iif(robot = 'import', started, rowid)) AS told
    FROM visits
) AS ranked WHERE visits.rowid = ranked.visit;
UPDATE facts SET told = seq;
UPDATE workouts SET told = seq;
UPDATE exposures SET told = seq;
CREATE INDEX visits_as_told ON visits (person, told);
CREATE INDEX facts_as_told ON facts (person, told);
CREATE INDEX workouts_as_told ON workouts (person, told);
CREATE INDEX exposures_as_told ON exposures (person, told);
UPDATE visits SET summarised = 0;
UPDATE people SET summary = NULL, revision = random();

-- Its end was never reported, so `ended` is the time of its last turn.
ALTER TABLE visits ADD COLUMN cut_short INTEGER NOT NULL DEFAULT 0;
CREATE INDEX visits_open ON visits (robot) WHERE ended IS NULL;

-- Retention removed them, and nobody asked for it, so a backup may bring them back.
ALTER TABLE erasures ADD COLUMN expired INTEGER NOT NULL DEFAULT 0;

-- Opaque marks of single turns, facts and the like that their person asked to have forgotten.
CREATE TABLE forgotten (mark TEXT PRIMARY KEY) WITHOUT ROWID;
-- After going back a version, which took the marks in erasures.txt for people.
DELETE FROM erasures WHERE person LIKE 'item-%';

CREATE TABLE site (
    id TEXT NOT NULL,  -- also in site.id beside the database
    restored REAL  -- when it was last put back from a backup
);
INSERT INTO site (id) VALUES (lower(hex(randomblob(16))));
