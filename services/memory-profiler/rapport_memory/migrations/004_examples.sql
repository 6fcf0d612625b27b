-- The turns that the robot did not understand, with what it had asked.
ALTER TABLE turns ADD COLUMN unclear INTEGER NOT NULL DEFAULT 0;
ALTER TABLE turns ADD COLUMN question TEXT NOT NULL DEFAULT '';
ALTER TABLE turns ADD COLUMN dismissed INTEGER NOT NULL DEFAULT 0;  -- staff saw no example in it
CREATE INDEX turns_unclear ON turns (person, id) WHERE unclear;

-- What staff filed such a turn as. It hangs from the turn, so whatever removes that removes this.
CREATE TABLE examples (
    seq INTEGER PRIMARY KEY,
    person TEXT NOT NULL,
    turn TEXT NOT NULL,
    label TEXT NOT NULL,
    text TEXT NOT NULL,  -- the turn's, as staff trimmed or reworded it
    reply TEXT,  -- for the label `answer`
    UNIQUE (person, turn),
    FOREIGN KEY (person, turn) REFERENCES turns (person, id) ON DELETE CASCADE
);
