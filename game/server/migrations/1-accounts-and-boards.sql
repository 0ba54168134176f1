-- For both SQLite and PostgreSQL. Times are seconds since 1970, and a truth is 0 or 1. Once released it is never edited.

CREATE TABLE secrets (name TEXT PRIMARY KEY, secret BYTEA NOT NULL);

CREATE TABLE accounts (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    -- The same for names that differ only in letter case or Unicode form.
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    is_admin BIGINT NOT NULL DEFAULT 0,
    created BIGINT NOT NULL,
    -- JSON: what it has unlocked and met, by mode.
    earned TEXT NOT NULL DEFAULT '{}'
);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires BIGINT NOT NULL
);
CREATE INDEX sessions_of_account ON sessions (account, expires);

-- Where each account has signed in from, as keyed hashes.
CREATE TABLE known_addresses (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    address_hash TEXT NOT NULL,
    seen BIGINT NOT NULL,
    PRIMARY KEY (account, address_hash)
);

-- Token buckets that are not full.
CREATE TABLE allowances (name TEXT PRIMARY KEY, full_at_ms BIGINT NOT NULL);

CREATE TABLE games (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    match_id TEXT NOT NULL,
    -- It rises with each change to the account's games, and is the cursor of a sync.
    revision BIGINT NOT NULL,
    mode TEXT NOT NULL,
    is_won BIGINT NOT NULL,
    -- JSON.
    record TEXT NOT NULL,
    PRIMARY KEY (match_id, account)
);
CREATE UNIQUE INDEX games_of_account ON games (account, revision);

-- A row in each direction.
CREATE TABLE friends (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    friend BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account, friend)
);
CREATE INDEX friends_by_friend ON friends (friend);

-- The queue. An upload loses its file when it gets its verdict.
CREATE TABLE uploads (
    -- A hash of the account and the file.
    id TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    sent_ms BIGINT NOT NULL,
    attempts BIGINT NOT NULL DEFAULT 0,
    leased_until BIGINT NOT NULL DEFAULT 0,
    -- JSON.
    verdict TEXT,
    file BYTEA
);
CREATE INDEX uploads_waiting ON uploads (sent_ms) WHERE verdict IS NULL;
CREATE INDEX uploads_of_account ON uploads (account);

-- Who has sent a replay from which seat of a match.
CREATE TABLE seats (
    match_id TEXT NOT NULL,
    seat BIGINT NOT NULL,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- A hash of the setup and the inputs, if the server has played them.
    play TEXT,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX seats_of_account ON seats (account);

-- Every ranked run. Its team is two accounts, the lower id first, or one account twice.
CREATE TABLE runs (
    -- It rises with time.
    id BIGINT PRIMARY KEY,
    match_id TEXT NOT NULL UNIQUE,
    play TEXT NOT NULL,
    -- A hash of the rules, the mode, the date or the level and difficulty, and the party.
    board BIGINT NOT NULL,
    account BIGINT NOT NULL REFERENCES accounts,
    partner BIGINT NOT NULL REFERENCES accounts,
    is_partner_in_first_seat BIGINT NOT NULL DEFAULT 0,
    -- The lower, the better.
    sort_key BIGINT NOT NULL,
    mode TEXT NOT NULL,
    level BIGINT NOT NULL,
    -- Since 1970.
    day BIGINT,
    score BIGINT NOT NULL,
    ticks BIGINT NOT NULL,
    is_won BIGINT NOT NULL,
    sent BIGINT NOT NULL
);
CREATE INDEX runs_of_team ON runs (account, partner, board, sort_key, id);
CREATE INDEX runs_of_partner ON runs (partner);

CREATE TABLE run_files (run BIGINT PRIMARY KEY REFERENCES runs ON DELETE CASCADE, file BYTEA NOT NULL);

-- Those that an admin has taken off their boards, and that sending again does not bring back.
CREATE TABLE removed_runs (match_id TEXT PRIMARY KEY);

-- What happened in ranked runs. They outlive runs and accounts, as downloaded copies do.
CREATE TABLE fingerprints (fingerprint BIGINT PRIMARY KEY, match_id TEXT NOT NULL);

-- Each team's best run on each board.
CREATE TABLE entries (
    account BIGINT NOT NULL,
    board BIGINT NOT NULL,
    partner BIGINT NOT NULL,
    sort_key BIGINT NOT NULL,
    run BIGINT NOT NULL UNIQUE REFERENCES runs,
    PRIMARY KEY (account, board, partner)
);
CREATE INDEX entries_of_partner ON entries (partner, board);
CREATE INDEX entries_in_order ON entries (board, sort_key, run);

-- A radix tree over a board's sort keys: how many of its entries have `sort_key >> shift` equal to `prefix`.
CREATE TABLE entry_counts (
    board BIGINT NOT NULL,
    shift INTEGER NOT NULL,
    prefix BIGINT NOT NULL,
    entries BIGINT NOT NULL,
    PRIMARY KEY (board, shift, prefix)
);

-- That tree's levels.
CREATE TABLE shifts (shift INTEGER PRIMARY KEY);
INSERT INTO shifts VALUES (0), (5), (10), (15), (20), (25), (30), (35), (40), (45);
