//! Writing what a match has come to: its save while it is undecided, and then its result.

use miniz_oxide::deflate::compress_to_vec;
use rusqlite::{Connection, Row};
use tandem_api::GameRecord;
use tandem_sim::{
    Checkpoint, Game, Mode, Outcome, PlayerId, RULES_VERSION, SavePoint, Tally, Ticks, tuning_hash,
};

use super::career::career_of;
use super::partners::is_partner;
use super::results::{insert_count, insert_game};
use super::retries::Retries;
use super::runs::why_unranked;
use super::saved_runs::{FORMAT, Precision, checkpoint_of, played_of, precision_of};
use super::scorekeeper::AUTOSAVE_INTERVAL;
use super::{ProfileId, Profiles, require_profile};
use crate::error::Cause;
use crate::{MatchIdentity, StoreError};

const COMPRESSION_LEVEL: u8 = 3;
/// How far a guest's copy of a save can be ahead of the host's: a crash leaves the host with an autosave, and the
/// guest notices some seconds later. One that is further has been played on, and is a run of its own.
const MOST_LEAD: Ticks = Ticks(2 * AUTOSAVE_INTERVAL.0);

/// A match, and the save that it goes on from.
pub(super) struct Lineage {
    pub(super) identity: MatchIdentity,
    pub(super) resumes: Option<SavePoint>,
}

/// What one profile has of one match, during a transaction.
pub(super) struct MatchRows<'a> {
    pub(super) database: &'a Connection,
    pub(super) profile: ProfileId,
    pub(super) identity: &'a MatchIdentity,
    /// In seconds since 1970.
    pub(super) now: u64,
}

impl Profiles {
    /// Saves an undecided game, or counts a decided one. A match has one save or one result however often it is
    /// stored, and the last counts: the recovery from a desync can take a result back.
    pub(super) fn store_game(&self, id: ProfileId, lineage: &Lineage, game: &Game) -> Result<(), StoreError> {
        let Lineage { identity, resumes } = lineage;
        self.write(|database| {
            let profiles = "SELECT count(*) FROM profiles WHERE id = ?";
            require_profile(database.query_row(profiles, [id.0], |row| row.get(0))?)?;
            let rows = MatchRows { database, profile: id, identity, now: self.storage.now().as_secs() };
            rows.add_to_codex(game)?;
            let mut retries = rows.remove_saves(resumes.as_ref())?;
            if let Some(from) = resumes.as_ref().filter(|from| from.is_retry)
                && rows.has_result_of(&from.match_id)?
                && let Some(start) =
                    Game::new(game.setup()).ok().and_then(|it| it.checkpoint(identity.viewer))
            {
                retries = retries.retried_from(start);
            }
            if let Some(checkpoint) = game.checkpoint(identity.viewer) {
                rows.remove_result()?;
                let save =
                    rows.add_save(&checkpoint, game.played(), &retries.on_reaching(game, &checkpoint))?;
                return rows.add_snapshot(save, game);
            }
            // Somebody who only watched has no result.
            let Some(tally) = game.tally(identity.viewer) else { return Ok(()) };
            rows.add_tally(game, &tally, retries.counted_game().as_ref())?;
            rows.keep_what_is_earned(game.setup().mode)?;
            if tally.outcome == Outcome::Lost
                && let Some((checkpoint, played, retries)) = retries.after_defeat(game.played())
            {
                rows.add_save(&checkpoint, played, &retries)?;
            }
            Ok(())
        })
    }
}

impl MatchRows<'_> {
    /// Removes the saves that the match has made or goes on from, and gives the retries of the newest. One that cannot
    /// be read is not among them: it goes only when the player says so.
    fn remove_saves(&self, resumes: Option<&SavePoint>) -> Result<Retries, Cause> {
        let Self { database, profile, identity: MatchIdentity { match_id, .. }, .. } = self;
        let if_superseded = |row: &Row| {
            let Ok(checkpoint) = checkpoint_of(row, "checkpoint") else { return Ok(None) };
            let played = played_of(row)?;
            let has_snapshot = precision_of(row)? != Precision::CheckpointOnly;
            let is_resumed = |from: &SavePoint| match played {
                // A retry can also be of a game that was called off, and so was saved as it stood.
                _ if from.is_retry && (!has_snapshot || from.place == checkpoint.place()) => true,
                Some(played) if played <= from.played => true,
                _ => {
                    from.place == checkpoint.place() && played.unwrap_or_default() <= from.played + MOST_LEAD
                }
            };
            if row.get::<_, String>("match_id")? != *match_id && !resumes.is_some_and(is_resumed) {
                return Ok(None);
            }
            let read = |column| checkpoint_of(row, column).ok();
            let latest = if has_snapshot { read("retry") } else { Some(checkpoint) };
            let retries = Retries { latest, earlier: read("earlier_retry"), counted: read("counted") };
            Ok(Some((row.get::<_, i64>("id")?, retries)))
        };
        let query = "SELECT * FROM saved_runs WHERE profile = ? AND match_id IN (?, ?) ORDER BY id";
        let key = (profile.0, match_id, resumes.map(|from| &from.match_id));
        let saves: Result<Vec<_>, _> = database.prepare(query)?.query_map(key, if_superseded)?.collect();
        let mut newest = Retries::default();
        for (id, retries) in saves?.into_iter().flatten() {
            database.execute("DELETE FROM saved_runs WHERE id = ?", [id])?;
            newest = retries;
        }
        Ok(newest)
    }

    fn add_save(&self, checkpoint: &Checkpoint, played: Ticks, retries: &Retries) -> Result<i64, Cause> {
        let Self { database, profile, identity: MatchIdentity { match_id, .. }, now } = self;
        let json = |checkpoint| serde_json::to_string(checkpoint).expect("it is plain data");
        let [retry, earlier, counted] =
            [&retries.latest, &retries.earlier, &retries.counted].map(|it| it.as_ref().map(json));
        let insert = "INSERT INTO saved_runs
            (profile, match_id, saved, played, format, checkpoint, retry, earlier_retry, counted)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let values = (profile.0, match_id, now, played.0, FORMAT, json(checkpoint), retry, earlier, counted);
        Ok(database.query_row(insert, values, |row| row.get(0))?)
    }

    fn add_snapshot(&self, save: i64, game: &Game) -> Result<(), Cause> {
        let update = "UPDATE saved_runs
            SET snapshot = ?, rules_version = ?, tuning_hash = ?, checksum = ?, seat = ?, place = ? WHERE id = ?";
        let snapshot = compress_to_vec(&game.to_bytes(), COMPRESSION_LEVEL);
        let [tuning, checksum] = [tuning_hash(), game.checksum()].map(u64::cast_signed);
        let seat = self.identity.viewer.index();
        self.database
            .execute(update, (snapshot, RULES_VERSION, tuning, checksum, seat, game.place(), save))?;
        Ok(())
    }

    fn add_to_codex(&self, game: &Game) -> rusqlite::Result<()> {
        let mut insert = self.database.prepare("INSERT OR IGNORE INTO codex VALUES (?, ?, ?)")?;
        let mode = game.setup().mode.name();
        game.met().into_iter().try_for_each(|entry| insert.execute((self.profile.0, mode, entry)).map(drop))
    }

    /// Writes down the goals that the totals have reached, so that raising a target takes nothing away.
    fn keep_what_is_earned(&self, mode: Mode) -> rusqlite::Result<()> {
        let career = career_of(self.database, self.profile, mode)?;
        let mut earned = mode.prizes().filter(|prize| career.has_earned(prize));
        earned.try_for_each(|prize| self.unlock(mode, (prize.question.name, prize.answer.name)))
    }

    fn unlock(&self, mode: Mode, (question, answer): (&str, &str)) -> rusqlite::Result<()> {
        let unlock = (self.profile.0, mode.name(), question, answer);
        self.database.execute("INSERT OR IGNORE INTO unlocks VALUES (?, ?, ?, ?)", unlock).map(drop)
    }

    fn has_result_of(&self, match_id: &str) -> rusqlite::Result<bool> {
        let query = "SELECT * FROM games WHERE profile = ? AND match_id = ?";
        self.database.prepare(query)?.exists((self.profile.0, match_id))
    }

    /// Takes back the result, for a match that turns out to have ended otherwise or not at all.
    fn remove_result(&self) -> rusqlite::Result<usize> {
        let delete = "DELETE FROM games WHERE profile = ? AND match_id = ?";
        self.database.execute(delete, (self.profile.0, &self.identity.match_id))
    }

    /// Counts a decided game, in place of any other result that the match had. A retry began at `counted`, up to
    /// which its run is in the totals already.
    pub(super) fn add_tally(&self, game: &Game, tally: &Tally, counted: Option<&Game>) -> Result<(), Cause> {
        let (database, profile, mode) = (self.database, self.profile.0, game.setup().mode.name());
        if game.setup().is_tutorial {
            if tally.outcome == Outcome::Won {
                database.execute("INSERT OR IGNORE INTO tutorials VALUES (?, ?)", (profile, mode))?;
            }
            return Ok(());
        }
        // A map of one's own can be as easy as one likes.
        if game.setup().map.is_none() {
            tally.unlocks.iter().try_for_each(|&unlock| self.unlock(game.setup().mode, unlock))?;
        }
        let same = "SELECT * FROM games WHERE profile = ? AND match_id = ? AND ticks = ? AND is_won = ?";
        let result = (profile, &self.identity.match_id, game.played().0, tally.outcome == Outcome::Won);
        if database.prepare(same)?.exists(result)? {
            return Ok(());
        }
        self.remove_result()?;
        self.add_result(game, tally, counted)
    }

    fn add_result(&self, game: &Game, tally: &Tally, counted: Option<&Game>) -> Result<(), Cause> {
        let Self { database, profile, identity: MatchIdentity { match_id, names, viewer }, now } = *self;
        let partner = &names[viewer.partner().index()];
        let Some(record) = GameRecord::of(game, *viewer, match_id, partner, now) else { return Ok(()) };
        let counted_ticks = counted.map_or(Ticks::ZERO, Game::played).min(game.played()).0;
        let record = GameRecord { counted_ticks, score: tally.score, stars: tally.stars, ..record };
        let is_bot = game.speed_asked_by(viewer.partner()).is_none();
        let row =
            insert_game(database, profile, &record, is_partner(record.partner.as_deref(), Some(is_bot)))?;
        let earlier = counted.map(|counted| counted.counts(PlayerId::One)).unwrap_or_default();
        for (name, count) in &tally.counts {
            let count = count.saturating_sub(earlier.iter().find(|it| it.0 == *name).map_or(0, |it| it.1));
            insert_count(database, row, name, count)?;
        }
        if why_unranked(game).is_none() {
            database.execute("INSERT INTO unsent_runs (game, seat) VALUES (?, ?)", (row, viewer.index()))?;
        }
        Ok(())
    }
}
