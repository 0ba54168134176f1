-- The name of the answer. Games from before it was stored count as `hard`.
ALTER TABLE games ADD COLUMN difficulty TEXT NOT NULL DEFAULT 'hard';
-- Whether either seat had an assist at any time.
ALTER TABLE games ADD COLUMN is_assisted INTEGER NOT NULL DEFAULT 0;

-- What a profile has met, each by the name of its look.
CREATE TABLE codex (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode TEXT NOT NULL,
    entry TEXT NOT NULL,
    UNIQUE (profile, mode, entry)
) STRICT;

-- The answers to the questions that stars buy answers to, for the first and the second player at the screen: 0 and 1.
CREATE TABLE equipment (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode TEXT NOT NULL,
    player INTEGER NOT NULL,
    question TEXT NOT NULL,
    answer TEXT NOT NULL,
    UNIQUE (profile, mode, player, question)
) STRICT;

-- Nobody loses the game that they have been playing, and a win at it has earned the first challenge.
INSERT OR IGNORE INTO unlocks SELECT id, 'cuscuta', 'difficulty', 'hard' FROM profiles;
INSERT OR IGNORE INTO unlocks SELECT id, 'altair', 'difficulty', 'hard' FROM profiles;
INSERT OR IGNORE INTO unlocks
    SELECT DISTINCT profile, mode, 'difficulty', 'challenge_1' FROM games
    WHERE mode IN ('cuscuta', 'altair') AND is_won AND map IS NULL;
