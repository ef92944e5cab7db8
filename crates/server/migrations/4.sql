-- The host has approved the name, so it is shown even if it is doubtful.
ALTER TABLE names ADD COLUMN approved INTEGER NOT NULL DEFAULT 0;

-- Whether a seat plays, and whether its name is shown, are now two things.
CREATE TABLE new_room_seats (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL, -- From 1.
    name TEXT NOT NULL,
    token_hash BLOB, -- NULL once its phone has taken another seat.
    admission TEXT NOT NULL CHECK (admission IN ('in', 'asking', 'cleared', 'removed')),
    naming TEXT NOT NULL CHECK (naming IN ('typed', 'held', 'approved', 'given', 'hidden')),
    watched INTEGER NOT NULL, -- The host has renamed, hidden or removed a name from its phone.
    seen INTEGER NOT NULL, -- When its phone last came or went.
    PRIMARY KEY (room_id, number)
) STRICT, WITHOUT ROWID;

-- Nobody knows whether the host had seen a removed player's name, so it is held.
INSERT INTO new_room_seats
SELECT room_id, number, name, token_hash,
    iif(admission IN ('shown', 'unapproved'), 'in', admission),
    iif(admission = 'shown', 'typed', 'held'),
    admission IN ('asking', 'removed'),
    seen
FROM room_seats;
DROP TABLE room_seats;
ALTER TABLE new_room_seats RENAME TO room_seats;
