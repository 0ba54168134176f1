-- A saved run keeps the whole state beside its checkpoint. Without one, the first six of these are NULL.

-- The game, deflated. Only rules of this version and tuning can read it.
ALTER TABLE saved_runs ADD COLUMN snapshot BLOB;
ALTER TABLE saved_runs ADD COLUMN rules_version INTEGER;
-- These two are 64 bits, read as signed.
ALTER TABLE saved_runs ADD COLUMN tuning_hash INTEGER;
ALTER TABLE saved_runs ADD COLUMN checksum INTEGER;
-- The profile's seat in the snapshot, 0 or 1.
ALTER TABLE saved_runs ADD COLUMN seat INTEGER;
-- Where the snapshot is, in a few words, so that a list need not open it.
ALTER TABLE saved_runs ADD COLUMN place TEXT;

-- The checkpoint that a defeat goes back to: the first at this floor or wave. NULL until the run has got anywhere.
ALTER TABLE saved_runs ADD COLUMN retry TEXT;
-- The one before it, for when that was lost already.
ALTER TABLE saved_runs ADD COLUMN earlier_retry TEXT;
-- The checkpoint up to which an earlier defeat has counted the run's time and counts.
ALTER TABLE saved_runs ADD COLUMN counted TEXT;
-- That part of a game's `ticks`, which the totals leave out. Its `counts` are without it.
ALTER TABLE games ADD COLUMN counted_ticks INTEGER NOT NULL DEFAULT 0;

-- In ticks, without pauses. NULL where it is not known.
ALTER TABLE saved_runs ADD COLUMN played INTEGER;

-- A match names the save that it continues, so runs are not matched by their seed.
ALTER TABLE saved_runs DROP COLUMN run;
