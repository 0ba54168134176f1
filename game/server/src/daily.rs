//! The daily run, whose seed nobody can know before its day.

use axum::Json;
use axum::extract::{Path, State};
use tandem_api::Daily;
use tandem_sim::{Day, Difficulty, Mode, Party, RULES_VERSION, Setup};

use crate::clock::now;
use crate::refusal::{Refusal, Result};
use crate::secrets::{Secret, as_number};
use crate::shared::Server;

/// The mode that a path names.
pub(crate) fn mode_named(name: &str) -> Result<Mode> {
    name.parse().map_err(|cause| Refusal::not_found(format!("On this server {cause}.")))
}

/// The seed has 32 bits, so that no reader of JSON rounds it.
fn setup(secret: &Secret, mode: Mode, day: Day, party: Party) -> Setup {
    let seed = as_number(secret.sign(&format!("daily {mode} {day}"))) as u32;
    Setup::daily(mode, day, seed.into(), party)
}

/// The day on whose board a run from `start` belongs, if it was sent at that time. One that begins just before
/// midnight, or is played on a train, has the whole of the next day to arrive.
pub(crate) fn day_of(secret: &Secret, start: &Setup, sent: i64) -> Option<Day> {
    let today = Day::at(sent as u64);
    // The flags that give the day's setup leave out its date.
    let days = [today, Day(today.0.saturating_sub(1))].into_iter();
    days.filter(|&day| start.daily.is_none_or(|named| named == day)).find(|&day| {
        let ours = setup(secret, start.mode, day, start.party);
        // Picks can be spelled in several ways, and those of an empty seat mean nothing.
        let has_same_picks = start.party.seats().iter().all(|&seat| {
            start
                .mode
                .questions()
                .iter()
                .all(|it| start.answer_index(it, seat) == ours.answer_index(it, seat))
        });
        has_same_picks && *start == Setup { picks: start.picks.clone(), daily: start.daily, ..ours }
    })
}

/// Today's run of a mode.
#[utoipa::path(get, path = "/daily/{mode}", operation_id = "daily", params(("mode" = String, Path)), responses(
    (status = 200, description = "The same for everybody until midnight in UTC", body = Daily),
    (status = 404, description = "There is no such mode"),
))]
pub(crate) async fn today(State(shared): Server, Path(mode): Path<String>) -> Result<Json<Daily>> {
    let (mode, date) = (mode_named(&mode)?, Day::at(now() as u64));
    let Setup { seed, level, picks, .. } = setup(&shared.secret, mode, date, Party::Pair);
    let difficulty = Difficulty::Normal.answer();
    Ok(Json(Daily { mode, date, seed, level, difficulty, picks, rules_version: RULES_VERSION }))
}
