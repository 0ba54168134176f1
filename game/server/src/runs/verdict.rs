//! What comes of an upload that has been examined: whose it is, whether it counts, and where it is ranked.

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AssertSqlSafe};
use tandem_api::{GameRecord, RunReceipt};
use tandem_sim::{Difficulty, PlayerId};
use tandem_store::Run;

use super::examine::{Finding, Play};
use super::queue::Job;
use crate::boards::entries;
use crate::boards::keys::{Contest, Merit};
use crate::clock::now_ms;
use crate::daily;
use crate::database::Database;
use crate::games::{self, IfKnown};
use crate::refusal::{Refusal, Result};
use crate::secrets::Secret;

const REMOVED: &str = "An admin has taken this run off its board.";
const PARTNERS_TO_SEND: &str =
    "A part of it is missing from this replay. If your partner's is ranked, it has your name too.";
const NOT_FROM_ITS_SEED: &str = "It was resumed, joined late or played on a custom map, so it is not ranked.";

/// It is stored as JSON, for a day.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Ranked { run: i64, score: u32 },
    Unranked { score: Option<u32>, because: String },
    Refused { status: u16, sentence: String },
}

impl Verdict {
    /// A fault of the server's is no verdict on the run.
    pub(super) fn refused(refusal: Refusal) -> Result<Self> {
        match refusal.status.is_client_error() {
            true => Ok(Self::Refused { status: refusal.status.as_u16(), sentence: refusal.sentence }),
            false => Err(refusal),
        }
    }

    /// Its name in the log.
    pub(super) fn label(&self) -> &'static str {
        match self {
            Self::Ranked { .. } => "ranked",
            Self::Unranked { .. } => "unranked",
            Self::Refused { .. } => "refused",
        }
    }

    /// What the sender is told, with the rank as it is now.
    pub(super) async fn receipt(self, database: &Database) -> Result<RunReceipt> {
        let unranked =
            |score, because| RunReceipt { id: None, score, rank: None, unranked_because: Some(because) };
        match self {
            Self::Refused { status, sentence } => {
                Err(Refusal::new(StatusCode::from_u16(status).map_err(Refusal::fault)?, sentence))
            }
            Self::Unranked { score, because } => Ok(unranked(score, because)),
            Self::Ranked { run, score } => {
                Ok(match entries::rank(&mut *database.pool().acquire().await?, run).await? {
                    None => unranked(Some(score), REMOVED.into()),
                    Some(rank) => {
                        let (id, rank) = (Some(run.to_string()), Some(rank as u32));
                        RunReceipt { id, score: Some(score), rank, unranked_because: None }
                    }
                })
            }
        }
    }
}

/// One account's claim to one seat of a match.
struct Claim<'a> {
    job: &'a Job,
    match_id: &'a str,
    seat: PlayerId,
}

/// Stores all that follows from `finding`. Every refusal comes before the first change.
pub(super) async fn give(
    secret: &Secret,
    writing: &mut AnyConnection,
    job: &Job,
    finding: Finding,
) -> Result<Verdict> {
    let Finding { seat, game, play, published } = finding;
    let Some(game) = game else {
        let because = "A tutorial, practice or a game that was only watched counts for nothing.".into();
        return Ok(Verdict::Unranked { score: None, because });
    };
    games::check(&game)?;
    if game.match_id == Run::PUBLISHED_MATCH_ID {
        return Err(copy());
    }
    let claim = Claim { job, match_id: &game.match_id, seat };
    claim.check_seat(writing, play.as_ref()).await?;
    let score = play.as_ref().and_then(|play| Some(play.merit?.score));
    let rankable = match &play {
        None if game.partner.is_some() && game.map.is_none() => Err(PARTNERS_TO_SEND),
        None => Err(NOT_FROM_ITS_SEED),
        Some(Play { unranked_because: Some(because), .. }) => Err(because.as_str()),
        Some(_) if claim.was_removed(writing).await? => Err(REMOVED),
        Some(play) => play.merit.map(|merit| (play, merit)).ok_or("It has no score."),
    };
    let known = claim.known_run(writing).await?;
    if let Ok((play, _)) = rankable {
        match &known {
            Some((_, _, hash)) if *hash != play.hash => return Err(another_play()),
            Some(_) => {}
            None => claim.check_original(writing, play).await?,
        }
    }

    games::store(writing, job.account, &game, IfKnown::Keep).await?;
    claim.take_seat(writing, play.as_ref()).await?;
    let (run, score) = match (rankable, known) {
        (Ok((play, merit)), None) => {
            (claim.add_run(secret, writing, play, merit, published).await?, merit.score)
        }
        (Ok(_), Some((run, score, _))) => (run, score as u32),
        // A reconnect can leave a few ticks out of one of the two replays.
        (Err(_), Some((run, score, _))) if play.is_none() && claim.is_of_a_pair(writing).await? => {
            (run, score as u32)
        }
        (Err(because), _) => return Ok(Verdict::Unranked { score, because: because.into() }),
    };
    claim.name_senders(writing, run).await?;
    Ok(Verdict::Ranked { run, score })
}

fn copy() -> Refusal {
    Refusal::forbidden("This is a copy of a run that has been sent before.")
}

fn another_play() -> Refusal {
    Refusal::forbidden("This match has been sent before, and was played differently then.")
}

impl Claim<'_> {
    /// A seat has one account, an account has one seat, and a match has one play.
    async fn check_seat(&self, writing: &mut AnyConnection, play: Option<&Play>) -> Result<()> {
        let query =
            sqlx::query_as("SELECT seat, account, play FROM seats WHERE match_id = $1").bind(self.match_id);
        let taken: Vec<(i64, i64, Option<String>)> = query.fetch_all(writing).await?;
        for (seat, account, hash) in taken {
            match (seat == self.seat.index() as i64, account == self.job.account) {
                (true, false) => {
                    return Err(Refusal::forbidden("Another account has sent this run as its own."));
                }
                (false, true) => {
                    return Err(Refusal::forbidden("You have sent this match from its other seat."));
                }
                _ if hash.zip(play).is_some_and(|(hash, play)| hash != play.hash) => {
                    return Err(another_play());
                }
                _ => {}
            }
        }
        Ok(())
    }

    async fn take_seat(&self, writing: &mut AnyConnection, play: Option<&Play>) -> sqlx::Result<()> {
        let take = sqlx::query(
            "INSERT INTO seats VALUES ($1, $2, $3, $4)
             ON CONFLICT (match_id, seat) DO UPDATE SET play = COALESCE(seats.play, $4)",
        );
        let take = take.bind(self.match_id).bind(self.seat.index() as i64).bind(self.job.account);
        take.bind(play.map(|play| play.hash.clone())).execute(writing).await.map(drop)
    }

    async fn was_removed(&self, writing: &mut AnyConnection) -> sqlx::Result<bool> {
        let query = sqlx::query("SELECT 1 FROM removed_runs WHERE match_id = $1").bind(self.match_id);
        Ok(query.fetch_optional(writing).await?.is_some())
    }

    /// The id, the score and the play of the match's run, if it has one.
    async fn known_run(&self, writing: &mut AnyConnection) -> sqlx::Result<Option<(i64, i64, String)>> {
        let query = sqlx::query_as("SELECT id, score, play FROM runs WHERE match_id = $1");
        query.bind(self.match_id).fetch_optional(writing).await
    }

    /// Whether every game of the match that has been sent says so, and not only this sender's.
    async fn is_of_a_pair(&self, writing: &mut AnyConnection) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT record FROM games JOIN seats USING (match_id, account) WHERE match_id = $1",
        );
        let records: Vec<String> = query.bind(self.match_id).fetch_all(writing).await?;
        let games: serde_json::Result<Vec<GameRecord>> =
            records.iter().map(|it| serde_json::from_str(it)).collect();
        Ok(games?.iter().all(|game| game.partner.is_some()))
    }

    /// Puts a pair's run under both names, once each seat has been claimed.
    async fn name_senders(&self, writing: &mut AnyConnection, run: i64) -> Result<()> {
        let query = sqlx::query_scalar(
            "SELECT seats.account FROM seats JOIN runs USING (match_id) WHERE id = $1 AND runs.account = partner ORDER BY seat",
        );
        if let [first, second] = query.bind(run).fetch_all(&mut *writing).await?[..]
            && self.is_of_a_pair(writing).await?
        {
            entries::set_senders(writing, run, [first, second]).await?;
        }
        Ok(())
    }

    /// Refuses the story of another match, unless that one's run is on a board as the sender's alone.
    async fn check_original(&self, writing: &mut AnyConnection, play: &Play) -> Result<()> {
        // The two databases share no way to bind a list, and these are only numbers.
        let numbers: Vec<_> = play.fingerprints.all.iter().map(i64::to_string).collect();
        let sql = format!(
            "SELECT 1 FROM fingerprints AS found WHERE fingerprint IN ({}) AND match_id <> $1 AND NOT EXISTS
             (SELECT 1 FROM runs WHERE runs.match_id = found.match_id AND account = $2 AND partner = $2)",
            numbers.join(",")
        );
        let query =
            sqlx::query(AssertSqlSafe(sql)).persistent(false).bind(self.match_id).bind(self.job.account);
        match query.fetch_optional(writing).await? {
            Some(_) => Err(copy()),
            None => Ok(()),
        }
    }

    async fn add_run(
        &self,
        secret: &Secret,
        writing: &mut AnyConnection,
        play: &Play,
        merit: Merit,
        published: Vec<u8>,
    ) -> sqlx::Result<i64> {
        let (start, day) = (&play.start, daily::day_of(secret, &play.start, self.job.sent));
        let level = Contest::Level(start.level, start.difficulty().unwrap_or(Difficulty::Normal));
        // From the clock, so that the id of a deleted run is not used again.
        let last: i64 =
            sqlx::query_scalar("SELECT COALESCE(MAX(id), 0) FROM runs").fetch_one(&mut *writing).await?;
        let run = now_ms().max(last + 1);
        sqlx::query(
            "INSERT INTO runs (id, match_id, play, board, account, partner, sort_key, mode, level, day, score, ticks, is_won, sent)
             VALUES ($1, $2, $3, $4, $5, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
        )
        .bind(run)
        .bind(self.match_id)
        .bind(&play.hash)
        .bind(day.map_or(level, Contest::Daily).board(start.mode, start.party))
        .bind(self.job.account)
        .bind(merit.sort_key())
        .bind(start.mode.name())
        .bind(i64::from(start.level))
        .bind(day.map(|day| i64::from(day.0)))
        .bind(i64::from(merit.score))
        .bind(i64::from(merit.played.0))
        .bind(i64::from(merit.is_won))
        .bind(self.job.sent)
        .execute(&mut *writing)
        .await?;
        sqlx::query("INSERT INTO run_files VALUES ($1, $2)")
            .bind(run)
            .bind(published)
            .execute(&mut *writing)
            .await?;
        for fingerprint in &play.fingerprints.own {
            let insert = sqlx::query("INSERT INTO fingerprints VALUES ($1, $2) ON CONFLICT DO NOTHING");
            insert.bind(fingerprint).bind(self.match_id).execute(&mut *writing).await?;
        }
        entries::add(writing, run).await?;
        Ok(run)
    }
}
