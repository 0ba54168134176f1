//! The `nearby` and `test-connection` commands.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use serde_json::json;
use tandem_match::{Check, ConnectionTest, ServerUrl, Services, Verdict};
use tandem_native::{PeerArgs, games_nearby, wait_for_partings};

use crate::output::Output;

const POLL_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Args)]
pub(crate) struct TestConnection {
    /// The signaling server to try
    #[arg(long, value_name = "URL")]
    server: Option<ServerUrl>,
    /// Also have the router forward a port, and close it again
    #[arg(long)]
    internet: bool,
    #[command(flatten)]
    peer: PeerArgs,
}

impl TestConnection {
    pub(crate) fn execute(self, Services { network, .. }: &Services, output: &Output) -> Result<()> {
        let began = Instant::now();
        let mut test =
            ConnectionTest::start(&**network, self.server, self.peer.options().ice, Duration::ZERO);
        if self.internet {
            test.try_router(&**network)?;
        }
        while test.poll(began.elapsed()).iter().any(|check| check.verdict == Verdict::Pending) {
            thread::sleep(POLL_INTERVAL);
        }
        let checks = test.poll(began.elapsed());
        wait_for_partings([test.finish(began.elapsed())], |notice| output.warning(notice));
        let line = |Check { subject, verdict, advice }: &Check| {
            format!("{:<9}{subject}: {advice}", format!("{verdict:?}"))
        };
        output.result(&json!({ "checks": checks }), Vec::from_iter(checks.iter().map(line)).join("\n"))
    }
}

pub(crate) fn list_nearby(output: &Output) -> Result<()> {
    let games = games_nearby()?;
    let objects =
        Vec::from_iter(games.iter().map(|it| json!({ "name": it.name, "server": it.server.to_string() })));
    let lines = Vec::from_iter(games.iter().map(|game| format!("{}  {}", game.server, game.name)));
    let text = if games.is_empty() { "No game is listed on this network.".into() } else { lines.join("\n") };
    output.result(&json!({ "games": objects }), text)
}
