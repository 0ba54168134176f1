//! The result of a match, as every program reports it.

use std::fmt::{self, Display};

use serde::Serialize;
use serde_json::json;
use tandem_netcode::{LinkPath, NetworkStats};
use tandem_sim::{Game, Mode, Outcome, Ticks};

use crate::Match;

impl Match {
    /// The last match that was played to its end, as `--json` prints it.
    pub fn result_json(&self) -> Option<serde_json::Value> {
        let status = self.status();
        let game = &status.finished?.state;
        Some(match status.role {
            Some(_) => json!(OnlineSummary::of(game, self.network_stats())),
            None => json!(Summary::of(game)),
        })
    }
}

/// How a game ended. It serialises as what `--json` prints.
#[derive(Serialize)]
pub struct Summary {
    mode: Mode,
    seed: u64,
    ticks: Ticks,
    outcome: &'static str,
    /// In hexadecimal, because many readers of JSON round a number this large.
    checksum: String,
}

impl Summary {
    /// How `game` stands.
    pub fn of(game: &Game) -> Self {
        let outcome = Self::name_of(game.outcome());
        let checksum = format!("{:016x}", game.checksum());
        Self { mode: game.setup().mode, seed: game.setup().seed, ticks: game.tick(), outcome, checksum }
    }

    /// What a result calls an outcome.
    pub fn name_of(outcome: Option<Outcome>) -> &'static str {
        match outcome {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "unfinished",
        }
    }
}

impl Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mode, seed, ticks: Ticks(ticks), outcome, checksum } = self;
        write!(formatter, "{mode}, seed {seed}: {outcome} after {ticks} ticks, checksum {checksum}")
    }
}

/// How a match ended, and how its connection did. It serialises as what `--json` prints.
#[derive(Serialize)]
pub struct OnlineSummary {
    #[serde(flatten)]
    game: Summary,
    desyncs: u32,
    epochs: u32,
    delay_changes: u32,
    stalled_ticks: u32,
    max_rollback: u32,
    rolled_back_ticks: u32,
    input_delay: u8,
    ping_ms: Option<u128>,
    path: Option<LinkPath>,
}

impl OnlineSummary {
    /// How `game` stands, played over a connection with these `stats`.
    pub fn of(game: &Game, stats: NetworkStats) -> Self {
        Self {
            game: Summary::of(game),
            desyncs: stats.desyncs,
            epochs: stats.epochs,
            delay_changes: stats.delay_changes,
            stalled_ticks: stats.stalled_ticks,
            max_rollback: stats.max_rollback,
            rolled_back_ticks: stats.rolled_back_ticks,
            input_delay: stats.input_delay,
            ping_ms: stats.ping.map(|ping| ping.as_millis()),
            path: stats.path,
        }
    }
}

impl Display for OnlineSummary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, stalled_ticks, max_rollback, input_delay, .. } = self;
        let ping_ms = self.ping_ms.unwrap_or_default();
        let path = match self.path {
            Some(LinkPath::Relay) => " through a relay",
            Some(LinkPath::Websocket) => " through the server",
            Some(LinkPath::Direct) | None => "",
        };
        write!(
            formatter,
            "{game}\nping {ping_ms} ms{path}, input delay {input_delay}, deepest rollback {max_rollback}, \
             stalled ticks {stalled_ticks}"
        )
    }
}
