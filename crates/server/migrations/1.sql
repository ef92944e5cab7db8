-- A contest, or the all-time table of one rule set and size.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    contest TEXT UNIQUE,
    mode TEXT UNIQUE, -- Such as 'variable 4'.
    seed INTEGER, -- A contest's.
    closed INTEGER NOT NULL DEFAULT 0, -- By the host. A date's contest closes by the clock.
    CHECK ((contest IS NULL) != (mode IS NULL))
) STRICT;
CREATE INDEX tables_by_seed ON tables (seed);

CREATE TABLE names (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE, -- What all spellings of the name have in common.
    token_hash BLOB -- NULL once the host has barred the name.
) STRICT;

CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- The order of posting, which breaks ties.
    table_id INTEGER NOT NULL REFERENCES tables,
    name_id INTEGER NOT NULL REFERENCES names,
    name TEXT NOT NULL,
    fingerprint BLOB NOT NULL, -- A hash of the set-up and the turns.
    seed INTEGER, -- NULL in a contest, where all share one.
    band INTEGER NOT NULL, -- The highest band that it counts for. 0 in a contest.
    score INTEGER NOT NULL,
    tile INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    posted INTEGER NOT NULL, -- Seconds since 1970.
    code TEXT NOT NULL
) STRICT;
CREATE INDEX results_by_name ON results (name_id, table_id);
CREATE INDEX results_by_fingerprint ON results (fingerprint);
CREATE UNIQUE INDEX results_by_seed ON results (table_id, seed) WHERE seed IS NOT NULL;

-- Games that the host removed, so that pressing Post again does not bring them back.
CREATE TABLE removed (fingerprint BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The rows on show: each name's best result in each band of each table.
CREATE TABLE places (
    name_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    band INTEGER NOT NULL,
    score INTEGER NOT NULL,
    result_id INTEGER NOT NULL,
    PRIMARY KEY (name_id, table_id, band)
) STRICT, WITHOUT ROWID;
CREATE INDEX places_in_order ON places (table_id, band, score DESC, result_id);

-- How many places have `score >> shift = bucket`. src/db/ranking.rs finds ranks with these.
CREATE TABLE tallies (
    table_id INTEGER NOT NULL,
    band INTEGER NOT NULL,
    shift INTEGER NOT NULL,
    bucket INTEGER NOT NULL,
    places INTEGER NOT NULL,
    PRIMARY KEY (table_id, band, shift, bucket)
) STRICT, WITHOUT ROWID;
CREATE VIEW shifts (shift) AS VALUES (18), (12), (6), (0);

-- A place is only ever inserted or deleted, so these two keep the tallies right.
CREATE TRIGGER tally_up AFTER INSERT ON places BEGIN
    INSERT INTO tallies
    SELECT new.table_id, new.band, shift, new.score >> shift, 1 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET places = places + 1;
END;
CREATE TRIGGER tally_down AFTER DELETE ON places BEGIN
    INSERT INTO tallies
    SELECT old.table_id, old.band, shift, old.score >> shift, 0 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET places = places - 1;
END;
