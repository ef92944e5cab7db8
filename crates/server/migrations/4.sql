-- The host has approved the name, so it is shown even if it is doubtful.
ALTER TABLE names ADD COLUMN approved INTEGER NOT NULL DEFAULT 0;
