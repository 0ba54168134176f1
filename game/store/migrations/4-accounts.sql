-- The day whose run it was, as 2027-01-31.
ALTER TABLE games ADD COLUMN daily TEXT;
-- Whether the other seat was a person's who had a name. Earlier games have only the name to go by.
ALTER TABLE games ADD COLUMN is_together INTEGER NOT NULL DEFAULT 0;
UPDATE games SET is_together = 1 WHERE partner NOT IN ('Bot', 'Bot 1', 'Bot 2', 'Player 1', 'Player 2');

-- A profile's account on a server, which outlasts signing out. Its token is in a private file.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    server TEXT NOT NULL,
    -- The server's own name for it.
    account_id TEXT NOT NULL,
    name TEXT NOT NULL,
    is_admin INTEGER NOT NULL,
    -- How far its games have been fetched, as 64 bits read as signed, and by which release. Another release starts
    -- again, since it may know a mode that this one passed over.
    cursor INTEGER NOT NULL DEFAULT 0,
    cursor_release TEXT NOT NULL DEFAULT '',
    UNIQUE (profile, server)
) STRICT;

-- The games that an account's server has. The rest of its profile's wait to be sent.
CREATE TABLE sent_games (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (game, account)
) STRICT;

-- The games that can be ranked, until a server has had its last word on each.
CREATE TABLE unsent_runs (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- The profile's, 0 or 1.
    seat INTEGER NOT NULL,
    -- Its replay without scenes, once that has been copied.
    file BLOB
) STRICT;
