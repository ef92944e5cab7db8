-- Players' histories. Times are milliseconds since 1970.
CREATE TABLE histories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    is_off INTEGER NOT NULL DEFAULT 0, -- The player wants no copy.
    salt INTEGER NOT NULL, -- A device's code follows from this and its cookie.
    bytes INTEGER NOT NULL DEFAULT 0, -- What it counts for against the limits.
    used INTEGER NOT NULL
) STRICT;

-- One for each browser.
CREATE TABLE history_devices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    history_id INTEGER NOT NULL REFERENCES histories ON DELETE CASCADE,
    cookie_hash BLOB NOT NULL UNIQUE,
    code_hash BLOB NOT NULL UNIQUE
) STRICT;
CREATE INDEX history_devices_by_history ON history_devices (history_id);

-- Every version that the copy has had. Each is above the last by a random step, so a page that knows
-- another history, or this one before a restore, names a version that is not here.
CREATE TABLE history_versions (
    history_id INTEGER NOT NULL REFERENCES histories ON DELETE CASCADE,
    version INTEGER NOT NULL,
    PRIMARY KEY (history_id, version)
) STRICT, WITHOUT ROWID;

-- The copy. Only the page reads its keys and values.
CREATE TABLE history_entries (
    history_id INTEGER NOT NULL REFERENCES histories ON DELETE CASCADE,
    key TEXT NOT NULL,
    version INTEGER NOT NULL, -- The one that last changed it.
    value TEXT NOT NULL,
    PRIMARY KEY (history_id, key)
) STRICT;
CREATE INDEX history_entries_by_version ON history_entries (history_id, version);

-- The names that a history may post under, for as long as each belongs to that token.
CREATE TABLE history_names (
    history_id INTEGER NOT NULL REFERENCES histories ON DELETE CASCADE,
    name_id INTEGER NOT NULL REFERENCES names,
    token_hash BLOB NOT NULL,
    PRIMARY KEY (history_id, name_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX names_by_token ON names (token_hash);

-- One row. Servers on one host share their cookies, so each has a name of its own for it.
CREATE TABLE history_server (cookie_name TEXT NOT NULL, bytes INTEGER NOT NULL) STRICT;
INSERT INTO history_server VALUES ('dial2048-' || lower(hex(randomblob(4))), 0);
CREATE TRIGGER history_resized AFTER UPDATE OF bytes ON histories BEGIN
    UPDATE history_server SET bytes = bytes + new.bytes - old.bytes;
END;
CREATE TRIGGER history_deleted AFTER DELETE ON histories BEGIN
    UPDATE history_server SET bytes = bytes - old.bytes;
END;

-- The id in history_devices of the browser that plays from it. That row may be gone.
ALTER TABLE room_seats ADD COLUMN device INTEGER;

-- Every earlier round was a race, with or without a clock.
ALTER TABLE room_rounds ADD COLUMN kind TEXT NOT NULL DEFAULT 'race'
    CHECK (kind IN ('match', 'race', 'experiment'));
ALTER TABLE room_rounds ADD COLUMN paused INTEGER; -- Since when. NULL while it runs.
