//! What a profile has that its account's server lacks, and taking in what that has from other machines.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{Connection, OptionalExtension};
use tandem_api::{Earned, GameRecord, SyncAnswer, SyncRequest};
use tandem_sim::Mode;

use super::career::rows;
use super::partners::is_partner;
use super::results::{insert_count, insert_game, record_of};
use super::runs::UnsentRuns;
use super::{Account, MOST_NAME_CHARS, ProfileId, Profiles};
use crate::StoreError;
use crate::error::printable;

const RELEASE: &str = env!("CARGO_PKG_VERSION");
/// Of an id, a map, a count, a difficulty, an unlock or an entry of the codex.
const MOST_WORD_CHARS: usize = 64;
const MOST_COUNTS: usize = 64;
/// Of one mode's unlocks, and of its codex.
const MOST_EARNED: usize = 1000;
const MOST_LEVELS: u32 = 1000;
const MOST_STARS: u8 = 3;
/// The games of the profile `?1` and the mode `?2` that the account `?3` lacks.
const UNSENT: &str = "FROM games WHERE profile = ?1 AND mode = ?2
    AND NOT EXISTS (SELECT * FROM sent_games WHERE game = id AND account = ?3)";

/// What waits to be sent to an account's server.
#[derive(Default)]
#[non_exhaustive]
pub struct Outbox {
    /// The next games, and all that has been earned.
    pub request: SyncRequest,
    /// How many games wait in all.
    pub games: usize,
    /// Those that can be ranked.
    pub runs: UnsentRuns,
}

impl Profiles {
    /// What waits to be sent. Its request passes over the first `skipped` games, and has `most` at most.
    pub fn outbox(&self, account: &Account, skipped: usize, most: usize) -> Result<Outbox, StoreError> {
        self.read(|database| {
            let mut outbox = Outbox { runs: UnsentRuns::of(database, account.profile)?, ..Outbox::default() };
            for &mode in Mode::ALL {
                let (key, request) = ((account.profile.0, mode.name(), account.row), &mut outbox.request);
                let mut query = database.prepare(&format!("SELECT * {UNSENT} ORDER BY id"))?;
                let mut unsent = query.query(key)?;
                while let Some(row) = unsent.next()? {
                    if outbox.games >= skipped && request.games.len() < most {
                        request.games.push(record_of(database, mode, row)?);
                    }
                    outbox.games += 1;
                }
                request.earned.insert(mode.name().into(), earned_of(database, account.profile, mode)?);
            }
            let cursor = "SELECT cursor FROM accounts WHERE id = ? AND cursor_release = ?";
            let cursor = database.query_row(cursor, (account.row, RELEASE), |row| row.get(0)).optional()?;
            outbox.request.cursor = cursor.map_or(0, i64::cast_unsigned);
            Ok(outbox)
        })
    }

    /// Notes that the server has the games that were `sent`, and takes in its answer, but for whatever no game could
    /// have come to. It returns whether that held anything new.
    pub fn merge(
        &self,
        account: &Account,
        sent: &[GameRecord],
        answer: &SyncAnswer,
    ) -> Result<bool, StoreError> {
        self.write(|database| {
            // The server has been restored from a backup, which may lack any of them.
            let lost = "DELETE FROM sent_games WHERE account = ?1
                AND ?2 < (SELECT cursor FROM accounts WHERE id = ?1 AND cursor_release = ?3)";
            database.execute(lost, (account.row, answer.cursor.cast_signed(), RELEASE))?;
            for game in sent {
                mark_sent(database, account, game)?;
            }
            let cursor = "UPDATE accounts SET cursor = ?2, cursor_release = ?3
                WHERE id = ?1 AND (cursor, cursor_release) != (?2, ?3)";
            database.execute(cursor, (account.row, answer.cursor.cast_signed(), RELEASE))?;
            let admin = "UPDATE accounts SET is_admin = ?2 WHERE id = ?1 AND is_admin != ?2";
            let mut has_news = database.execute(admin, (account.row, answer.is_admin))? > 0;
            for game in answer.games.iter().filter(|game| is_sound(game)) {
                has_news |= take_game(database, account, game)?;
            }
            for &mode in Mode::ALL {
                let Some(earned) = answer.earned.get(mode.name()) else { continue };
                has_news |= take_earned(database, account.profile, mode, earned)?;
            }
            Ok(has_news)
        })
    }
}

fn earned_of(database: &Connection, profile: ProfileId, mode: Mode) -> rusqlite::Result<Earned> {
    let (key, mut unlocks) = ((profile.0, mode.name()), BTreeMap::<String, BTreeSet<_>>::new());
    let answers = "SELECT question, answer FROM unlocks WHERE profile = ? AND mode = ?";
    for (question, answer) in rows::<(String, String)>(database, answers, key)? {
        unlocks.entry(question).or_default().insert(answer);
    }
    let met = rows(database, "SELECT entry FROM codex WHERE profile = ? AND mode = ?", key)?;
    let tutorial = database.prepare("SELECT * FROM tutorials WHERE profile = ? AND mode = ?")?.exists(key)?;
    Ok(Earned {
        unlocks,
        codex: met.into_iter().map(|(entry,)| entry).collect(),
        has_done_tutorial: tutorial,
    })
}

/// A match whose result has changed meanwhile has still to be sent.
fn mark_sent(database: &Connection, account: &Account, game: &GameRecord) -> rusqlite::Result<usize> {
    let insert = "INSERT OR IGNORE INTO sent_games
        SELECT id, ? FROM games WHERE profile = ? AND match_id = ? AND ticks = ? AND is_won = ?";
    database.execute(insert, (account.row, account.profile.0, &game.match_id, game.ticks, game.is_won))
}

/// Where the two differ about a match, the one that the server gets last stands.
fn take_game(database: &Connection, account: &Account, game: &GameRecord) -> rusqlite::Result<bool> {
    let outdated = "DELETE FROM games WHERE profile = ? AND match_id = ? AND (ticks, is_won) != (?, ?)
        AND EXISTS (SELECT * FROM sent_games WHERE game = id AND account = ?)";
    database.execute(outdated, (account.profile.0, &game.match_id, game.ticks, game.is_won, account.row))?;
    let mut known = database.prepare("SELECT * FROM games WHERE profile = ? AND match_id = ?")?;
    let is_new = !known.exists((account.profile.0, &game.match_id))?;
    if is_new {
        let map = game.map.as_deref().map(|name| printable(name, MOST_WORD_CHARS));
        let partner = game.partner.as_deref().map(|name| printable(name, MOST_NAME_CHARS));
        let is_together = is_partner(partner.as_deref(), None);
        let row = insert_game(
            database,
            account.profile,
            &GameRecord { map, partner, ..game.clone() },
            is_together,
        )?;
        game.counts.iter().try_for_each(|(name, &count)| insert_count(database, row, name, count))?;
    }
    mark_sent(database, account, game)?;
    Ok(is_new)
}

fn take_earned(database: &Connection, id: ProfileId, mode: Mode, earned: &Earned) -> rusqlite::Result<bool> {
    let (profile, mode, mut added) = (id.0, mode.name(), 0);
    let unlocks = earned.unlocks.iter().flat_map(|(question, all)| all.iter().map(move |it| (question, it)));
    for (question, answer) in unlocks.filter(|it| is_word(it.0) && is_word(it.1)).take(MOST_EARNED) {
        let unlock = (profile, mode, question, answer);
        added += database.execute("INSERT OR IGNORE INTO unlocks VALUES (?, ?, ?, ?)", unlock)?;
    }
    for entry in earned.codex.iter().filter(|entry| is_word(entry)).take(MOST_EARNED) {
        added += database.execute("INSERT OR IGNORE INTO codex VALUES (?, ?, ?)", (profile, mode, entry))?;
    }
    if earned.has_done_tutorial {
        added += database.execute("INSERT OR IGNORE INTO tutorials VALUES (?, ?)", (profile, mode))?;
    }
    Ok(added > 0)
}

fn is_sound(game: &GameRecord) -> bool {
    is_word(&game.match_id)
        && is_word(&game.difficulty)
        && i64::try_from(game.finished).is_ok()
        && (1..=MOST_LEVELS).contains(&game.level)
        && game.counted_ticks <= game.ticks
        && game.stars <= Some(MOST_STARS)
        && game.counts.len() <= MOST_COUNTS
        && game.counts.keys().all(|name| is_word(name))
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && printable(text, MOST_WORD_CHARS) == text
}
