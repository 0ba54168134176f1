//! A finished game as rows of the database, whether it was played here or on another machine.

use rusqlite::{Connection, Row, params};
use tandem_api::GameRecord;
use tandem_sim::Mode;

use super::ProfileId;

/// Adds `record` but for its counts, and gives its row.
pub(super) fn insert_game(
    database: &Connection,
    profile: ProfileId,
    record: &GameRecord,
    is_together: bool,
) -> rusqlite::Result<i64> {
    let insert = "INSERT INTO games
        (profile, match_id, finished, mode, level, map, seed, partner, ticks, counted_ticks, is_won, score, stars,
            difficulty, is_assisted, daily, is_together)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
    let values = params![
        profile.0,
        record.match_id,
        record.finished,
        record.mode.name(),
        record.level,
        record.map,
        record.seed.cast_signed(),
        record.partner,
        record.ticks,
        record.counted_ticks,
        record.is_won,
        record.score,
        record.stars,
        record.difficulty,
        record.is_assisted,
        record.daily.map(String::from),
        is_together,
    ];
    database.query_row(insert, values, |row| row.get(0))
}

/// The statistics list them in the order in which they first came.
pub(super) fn insert_count(database: &Connection, game: i64, name: &str, count: u32) -> rusqlite::Result<()> {
    database.execute("INSERT INTO counts VALUES (?, ?, ?)", (game, name, count)).map(drop)
}

/// The game in a row of `games`, which is of `mode`.
pub(super) fn record_of(database: &Connection, mode: Mode, row: &Row) -> rusqlite::Result<GameRecord> {
    let mut counts = database.prepare("SELECT name, count FROM counts WHERE game = ?")?;
    Ok(GameRecord {
        match_id: row.get("match_id")?,
        finished: row.get("finished")?,
        mode,
        level: row.get("level")?,
        map: row.get("map")?,
        seed: row.get::<_, i64>("seed")?.cast_unsigned(),
        partner: row.get("partner")?,
        ticks: row.get("ticks")?,
        counted_ticks: row.get("counted_ticks")?,
        is_won: row.get("is_won")?,
        score: row.get("score")?,
        stars: row.get("stars")?,
        difficulty: row.get("difficulty")?,
        is_assisted: row.get("is_assisted")?,
        daily: row.get::<_, Option<String>>("daily")?.and_then(|day| day.parse().ok()),
        counts: counts
            .query_map([row.get::<_, i64>("id")?], |it| it.try_into())?
            .collect::<Result<_, _>>()?,
    })
}
