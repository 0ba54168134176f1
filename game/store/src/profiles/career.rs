//! A profile's finished games, and what they add up to.

use rusqlite::{Connection, OptionalExtension, Row, params};
use tandem_sim::{Career, Game, Mode, Outcome, Party, Tally, Ticks};

use super::saved_runs::Lineage;
use super::{ProfileId, Profiles, require_profile, saved_runs};
use crate::error::Cause;
use crate::{MatchIdentity, StoreError, unix_seconds};

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PastGame {
    /// When it ended, in seconds since 1970.
    pub finished: u64,
    /// The level that it began on.
    pub level: u32,
    /// The name of the custom map that was played in its place.
    pub map: Option<String>,
    /// Its seed.
    pub seed: u64,
    /// How many played.
    pub party: Party,
    /// Who had the other seat.
    pub partner: Option<String>,
    /// How long it took, without pauses.
    pub ticks: Ticks,
    /// How it ended for this player.
    pub outcome: Outcome,
    /// In a mode that has one.
    pub score: Option<u32>,
    /// In a mode that rates its levels.
    pub stars: Option<u8>,
}

impl Profiles {
    /// What a profile has achieved in a mode.
    pub fn career(&self, id: ProfileId, mode: Mode) -> Result<Career, StoreError> {
        self.read(|database| {
            let key = (id.0, mode.name());
            let totals = "SELECT count(*), coalesce(sum(is_won), 0), coalesce(sum(ticks), 0), max(score),
                    (SELECT score FROM games WHERE profile = ?1 AND mode = ?2 AND score NOT NULL ORDER BY id DESC),
                    EXISTS (SELECT * FROM tutorials WHERE profile = ?1 AND mode = ?2)
                FROM games WHERE profile = ?1 AND mode = ?2";
            let mut career = Career::default();
            let ticks: u64;
            (career.games, career.wins, ticks, career.best_score, career.latest_score, career.has_done_tutorial) =
                database.query_row(totals, key, |row| row.try_into())?;
            career.played = Ticks(ticks.try_into().unwrap_or(u32::MAX));
            let counts = "SELECT name, sum(count) FROM games JOIN counts ON game = id
                WHERE profile = ? AND mode = ? GROUP BY name ORDER BY min(counts.rowid)";
            let stars = "SELECT level, max(stars) FROM games
                WHERE profile = ? AND mode = ? AND map IS NULL AND stars NOT NULL GROUP BY level";
            let unlocks = "SELECT question, answer FROM unlocks WHERE profile = ? AND mode = ? ORDER BY rowid";
            career.counts = rows(database, counts, key)?;
            career.stars = rows(database, stars, key)?.into_iter().collect();
            career.unlocks = rows(database, unlocks, key)?;
            Ok(career)
        })
    }

    /// Its last games of a mode, `most` at most, newest first.
    pub fn history(&self, id: ProfileId, mode: Mode, most: u32) -> Result<Vec<PastGame>, StoreError> {
        self.read(|database| {
            let mut query = database
                .prepare("SELECT * FROM games WHERE profile = ? AND mode = ? ORDER BY id DESC LIMIT ?")?;
            Ok(query.query_map((id.0, mode.name(), most), past_game)?.collect::<Result<_, _>>()?)
        })
    }

    /// Adds a game if it is decided, unless the profile has its match already. Winning ends its saved run.
    pub(super) fn add_game(
        &self,
        id: ProfileId,
        identity: &MatchIdentity,
        game: &Game,
    ) -> Result<(), StoreError> {
        let Some(tally) = game.tally(identity.viewer) else { return Ok(()) };
        self.write(|database| add_tally(database, id, identity, game, &tally))
    }
}

pub(super) fn add_tally(
    database: &Connection,
    id: ProfileId,
    identity: &MatchIdentity,
    game: &Game,
    tally: &Tally,
) -> Result<(), Cause> {
    require_profile(
        database.query_row("SELECT count(*) FROM profiles WHERE id = ?", [id.0], |row| row.get(0))?,
    )?;
    let (setup, mode) = (game.setup(), game.setup().mode.name());
    if setup.is_tutorial {
        if tally.outcome == Outcome::Won {
            database.execute("INSERT OR IGNORE INTO tutorials VALUES (?, ?)", (id.0, mode))?;
        }
        return Ok(());
    }
    for (question, answer) in &tally.unlocks {
        database
            .execute("INSERT OR IGNORE INTO unlocks VALUES (?, ?, ?, ?)", (id.0, mode, question, answer))?;
    }
    if tally.outcome == Outcome::Won {
        saved_runs::forget(database, id, &Lineage::of(identity, game))?;
    }
    insert_game(database, id, identity, game, tally)
}

fn insert_game(
    database: &Connection,
    id: ProfileId,
    identity: &MatchIdentity,
    game: &Game,
    tally: &Tally,
) -> Result<(), Cause> {
    let setup = game.setup();
    let insert = "INSERT INTO games
        (profile, match_id, finished, mode, level, map, seed, partner, ticks, is_won, score, stars)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id";
    let values = params![
        id.0,
        identity.match_id,
        unix_seconds(),
        setup.mode.name(),
        setup.level,
        setup.map.as_ref().map(|map| map.name()),
        setup.seed.cast_signed(),
        (setup.party == Party::Pair).then(|| &identity.names[identity.viewer.partner().index()]),
        // The rules' clock stands still in a pause, and the game's does not hurry under fast-forward.
        game.tick().min(game.scene(identity.viewer).tick).0,
        tally.outcome == Outcome::Won,
        tally.score,
        tally.stars,
    ];
    if let Some(game) = database.query_row(insert, values, |row| row.get::<_, i64>(0)).optional()? {
        for (name, count) in &tally.counts {
            database.execute("INSERT INTO counts VALUES (?, ?, ?)", (game, name, count))?;
        }
    }
    Ok(())
}

fn rows<T>(database: &Connection, query: &str, key: (i64, &str)) -> rusqlite::Result<Vec<T>>
where
    T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
{
    database.prepare(query)?.query_map(key, |row| row.try_into())?.collect()
}

fn past_game(row: &Row) -> rusqlite::Result<PastGame> {
    let partner: Option<String> = row.get("partner")?;
    Ok(PastGame {
        finished: row.get("finished")?,
        level: row.get("level")?,
        map: row.get("map")?,
        seed: row.get::<_, i64>("seed")?.cast_unsigned(),
        party: if partner.is_some() { Party::Pair } else { Party::Solo },
        partner,
        ticks: Ticks(row.get("ticks")?),
        outcome: if row.get("is_won")? { Outcome::Won } else { Outcome::Lost },
        score: row.get("score")?,
        stars: row.get("stars")?,
    })
}
