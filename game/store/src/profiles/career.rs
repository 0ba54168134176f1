//! A profile's finished games, and what they add up to.

use rusqlite::{Connection, Row};
use tandem_sim::{Career, Day, Difficulty, Mode, Outcome, Party, Picks, Ticks};

use super::{ProfileId, Profiles, require_profile};
use crate::StoreError;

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
    /// How long it took over all its sittings, without pauses.
    pub ticks: Ticks,
    /// How it ended for this player.
    pub outcome: Outcome,
    /// In a mode that has one.
    pub score: Option<u32>,
    /// In a mode that rates its levels.
    pub stars: Option<u8>,
    /// It is hard for a game that offered no choice.
    pub difficulty: Difficulty,
    /// Whether either player had an assist at any time.
    pub is_assisted: bool,
}

/// A profile's highest score in one daily run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DailyBest {
    /// The day whose run it was.
    pub day: Day,
    /// Each server has its own for a day.
    pub seed: u64,
    /// How many played.
    pub party: Party,
    /// The profile's own.
    pub score: u32,
}

impl Profiles {
    /// What a profile has achieved in a mode.
    pub fn career(&self, id: ProfileId, mode: Mode) -> Result<Career, StoreError> {
        self.read(|database| Ok(career_of(database, id, mode)?))
    }

    /// Keeps how the two players at the screen have answered the mode's priced questions.
    pub fn equip(&self, id: ProfileId, mode: Mode, players: &[Picks; 2]) -> Result<(), StoreError> {
        self.write(|database| {
            let profiles = "SELECT count(*) FROM profiles WHERE id = ?";
            require_profile(database.query_row(profiles, [id.0], |row| row.get(0))?)?;
            database.execute("DELETE FROM equipment WHERE profile = ? AND mode = ?", (id.0, mode.name()))?;
            for (player, picks) in players.iter().enumerate() {
                for question in mode.questions().iter().filter(|question| question.is_priced()) {
                    let Some(answer) = picks.given(question.name) else { continue };
                    let row = (id.0, mode.name(), player, question.name, answer);
                    database.execute("INSERT INTO equipment VALUES (?, ?, ?, ?, ?)", row)?;
                }
            }
            Ok(())
        })
    }

    /// Its best scores in the latest daily runs of a mode, `most` at most.
    pub fn daily_bests(&self, id: ProfileId, mode: Mode, most: u32) -> Result<Vec<DailyBest>, StoreError> {
        let query = format!(
            "SELECT daily, seed, partner IS NULL, max(score) FROM games
            WHERE profile = ? AND mode = ? AND daily NOT NULL AND score NOT NULL
            GROUP BY 1, 2, 3 ORDER BY max(finished) DESC LIMIT {most}"
        );
        let best = |(day, seed, is_alone, score): (String, i64, bool, u32)| {
            let party = if is_alone { Party::Solo } else { Party::Pair };
            Some(DailyBest { day: day.parse().ok()?, seed: seed.cast_unsigned(), party, score })
        };
        self.read(|database| {
            Ok(rows(database, &query, (id.0, mode.name()))?.into_iter().filter_map(best).collect())
        })
    }

    /// Its last games of a mode, `most` at most, newest first.
    pub fn history(&self, id: ProfileId, mode: Mode, most: u32) -> Result<Vec<PastGame>, StoreError> {
        self.read(|database| {
            let mut query = database.prepare(
                "SELECT * FROM games WHERE profile = ? AND mode = ? ORDER BY finished DESC, id DESC LIMIT ?",
            )?;
            Ok(query.query_map((id.0, mode.name(), most), past_game)?.collect::<Result<_, _>>()?)
        })
    }
}

pub(super) fn career_of(database: &Connection, id: ProfileId, mode: Mode) -> rusqlite::Result<Career> {
    let key = (id.0, mode.name());
    let totals = "SELECT count(*), coalesce(sum(is_won), 0), coalesce(sum(is_assisted), 0),
            coalesce(sum(ticks - counted_ticks), 0), max(score),
            (SELECT score FROM games WHERE profile = ?1 AND mode = ?2 AND score NOT NULL ORDER BY finished DESC, id DESC),
            EXISTS (SELECT * FROM tutorials WHERE profile = ?1 AND mode = ?2)
        FROM games WHERE profile = ?1 AND mode = ?2";
    let mut career = Career::default();
    let ticks: u64;
    (
        career.games,
        career.wins,
        career.assisted,
        ticks,
        career.best_score,
        career.latest_score,
        career.has_done_tutorial,
    ) = database.query_row(totals, key, |row| row.try_into())?;
    career.played = Ticks(ticks.try_into().unwrap_or(u32::MAX));
    let counts = "SELECT name, sum(count) FROM games JOIN counts ON game = id
        WHERE profile = ? AND mode = ? GROUP BY name ORDER BY min(counts.rowid)";
    let stars = "SELECT level, max(stars) FROM games
        WHERE profile = ? AND mode = ? AND map IS NULL AND stars NOT NULL GROUP BY level";
    let scores = "SELECT level, max(score) FROM games
        WHERE profile = ? AND mode = ? AND map IS NULL AND score NOT NULL GROUP BY level";
    let equipment = "SELECT player, question, answer FROM equipment WHERE profile = ? AND mode = ?";
    let difficulties = "SELECT difficulty, count(*), sum(is_won) FROM games
        WHERE profile = ? AND mode = ? GROUP BY difficulty";
    let unlocks = "SELECT question, answer FROM unlocks WHERE profile = ? AND mode = ? ORDER BY rowid";
    let met = "SELECT entry FROM codex WHERE profile = ? AND mode = ?";
    career.counts = rows(database, counts, key)?;
    career.stars = rows(database, stars, key)?.into_iter().collect();
    career.by_difficulty = (rows::<(String, u32, u32)>(database, difficulties, key)?.into_iter())
        .filter_map(|(name, games, wins)| Some((difficulty_named(&name)?, (games, wins))))
        .collect();
    career.unlocks = rows(database, unlocks, key)?;
    career.met = rows(database, met, key)?.into_iter().map(|(entry,)| entry).collect();
    career.best_scores = rows(database, scores, key)?.into_iter().collect();
    for (player, question, answer) in rows::<(usize, String, String)>(database, equipment, key)? {
        let Some(picks) = career.equipment.get_mut(player) else { continue };
        *picks = picks.clone().with(&question, &answer);
    }
    // A later release may ask more for a thing, and a desync can take a win back.
    career.equipment = career.equipment.clone().map(|picks| career.within_means(mode, picks));
    Ok(career)
}

fn difficulty_named(name: &str) -> Option<Difficulty> {
    Difficulty::all().find(|difficulty| difficulty.answer() == name)
}

pub(super) fn rows<T>(database: &Connection, query: &str, key: (i64, &str)) -> rusqlite::Result<Vec<T>>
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
        difficulty: difficulty_named(&row.get::<_, String>("difficulty")?).unwrap_or(Difficulty::Hard),
        is_assisted: row.get("is_assisted")?,
    })
}
