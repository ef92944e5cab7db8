-- A contest's name as its first poster typed it. NULL if version 1 made the table.
ALTER TABLE tables ADD COLUMN title TEXT;

-- The host has released the name: the next token to post under it takes it, even if it was barred.
ALTER TABLE names ADD COLUMN released INTEGER NOT NULL DEFAULT 0;
