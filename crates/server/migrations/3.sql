-- Live rooms. Times are milliseconds since 1970. Deleting a room deletes all that belongs to it.
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    title TEXT,
    locked INTEGER NOT NULL DEFAULT 0,
    approves_names INTEGER NOT NULL DEFAULT 0,
    hides_table INTEGER NOT NULL DEFAULT 0,
    used INTEGER NOT NULL
) STRICT;

-- One for each browser that hosts the room, the oldest first.
CREATE TABLE room_keys (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    position INTEGER NOT NULL,
    key_hash BLOB NOT NULL,
    PRIMARY KEY (room_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE room_seats (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL, -- From 1, with no gaps.
    name TEXT NOT NULL,
    token_hash BLOB, -- NULL once its phone has taken another seat.
    admission TEXT NOT NULL CHECK (admission IN ('shown', 'unapproved', 'asking', 'removed')),
    seen INTEGER NOT NULL, -- When its phone last came or went.
    PRIMARY KEY (room_id, number)
) STRICT, WITHOUT ROWID;

-- Phones that have said "This is me", and wait for the host.
CREATE TABLE room_claims (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    token_hash BLOB NOT NULL,
    PRIMARY KEY (room_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE room_rounds (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL, -- From 1. Only the last can be open.
    seed INTEGER NOT NULL,
    seconds INTEGER NOT NULL, -- 0 for no clock.
    starts INTEGER NOT NULL,
    ends INTEGER, -- With no clock, NULL until it ends.
    allowance INTEGER NOT NULL, -- For how long after its end moves still count.
    alive INTEGER NOT NULL, -- When the server last ran it. A restart finds its downtime from this.
    last_move INTEGER NOT NULL,
    closed INTEGER NOT NULL,
    PRIMARY KEY (room_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE room_games (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    number INTEGER NOT NULL, -- From 0, for each seat in each round.
    score INTEGER NOT NULL,
    code TEXT NOT NULL, -- As in a link.
    PRIMARY KEY (room_id, round, seat, number)
) STRICT;
