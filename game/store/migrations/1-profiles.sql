-- Modes, counts, questions and answers are stored by name, so a new one needs no migration.
-- Times are seconds since 1970. AUTOINCREMENT keeps an id that another copy of the game holds from being used again.

CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    -- The profile with the highest is the chosen one.
    chosen INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    match_id TEXT NOT NULL,
    finished INTEGER NOT NULL,
    mode TEXT NOT NULL,
    level INTEGER NOT NULL,
    -- The name of a custom map, which was played in place of the level.
    map TEXT,
    -- Its 64 bits, read as signed.
    seed INTEGER NOT NULL,
    -- NULL for a game played alone.
    partner TEXT,
    -- Without pauses.
    ticks INTEGER NOT NULL,
    is_won INTEGER NOT NULL,
    score INTEGER,
    stars INTEGER,
    UNIQUE (profile, match_id)
) STRICT;

CREATE INDEX games_by_mode ON games (profile, mode);

CREATE TABLE counts (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    name TEXT NOT NULL,
    count INTEGER NOT NULL
) STRICT;

CREATE INDEX counts_by_game ON counts (game);

CREATE TABLE unlocks (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode TEXT NOT NULL,
    question TEXT NOT NULL,
    answer TEXT NOT NULL,
    UNIQUE (profile, mode, question, answer)
) STRICT;

CREATE TABLE tutorials (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode TEXT NOT NULL,
    UNIQUE (profile, mode)
) STRICT;

CREATE TABLE saved_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    -- The match that saved it.
    match_id TEXT NOT NULL,
    -- The same for every game of one mode, map and seed.
    run TEXT NOT NULL,
    saved INTEGER NOT NULL,
    -- The version of the JSON in `checkpoint`.
    format INTEGER NOT NULL,
    checkpoint TEXT NOT NULL
) STRICT;
