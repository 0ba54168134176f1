//! Prints the tables of `docs/hosting.md`: how each kind of network is crossed, and how play goes through the server.

use std::time::{Duration, Instant};

use clap::Parser;
use serde_json::Value;
use tandem_tests::{BadLink, Browser, Engine, Friends, SCENARIOS, Scene, headless, host_and_guest};

const GUESTS_LINK: BadLink = BadLink { round_trip_ms: 50, loss_percent: 0, jitter_ms: 0 };
const LOSSY_LINK: BadLink = BadLink { round_trip_ms: 100, loss_percent: 1, jitter_ms: 0 };
/// Long enough to move to a better path.
const MATCH: &str = "--ticks 240 --bot skilled --json";

#[derive(Parser)]
enum Cli {
    /// Each network's path and time to the lobby, for a native guest and for each browser
    Lobby {
        /// Only the networks with this in their names
        #[arg(default_value = "")]
        filter: String,
    },
    /// The stalls of one-minute matches with no UDP, at 100 ms with 1% loss
    Stalls {
        #[arg(long, default_value_t = 5)]
        minutes: u32,
    },
}

fn main() {
    match Cli::parse() {
        Cli::Lobby { filter } => lobby(&filter),
        Cli::Stalls { minutes } => stalls(minutes),
    }
}

fn lobby(filter: &str) {
    println!("| Network | To the link | Native guest | Chromium | Firefox |\n|---|---|---|---|---|");
    for scenario in SCENARIOS.iter().filter(|scenario| scenario.name.contains(filter)) {
        let scene = (scenario.build)(Some(GUESTS_LINK));
        let visits =
            [None, Some(Engine::Chromium), Some(Engine::Firefox)].map(|engine| visit(&scene, engine));
        let cells = visits.each_ref().map(|(_, seconds, path)| format!("{path}, {seconds:.1} s"));
        println!("| {} | {:.1} s | {} |", scenario.name, visits[0].0.as_secs_f64(), cells.join(" | "));
    }
}

/// How long the host waits for its link, the seconds from opening that to the lobby, and the path at the match's end.
fn visit(scene: &Scene, engine: Option<Engine>) -> (Duration, f64, String) {
    let machine = scene.machines()[1];
    let (browser, began) = (engine.map(|engine| Browser::start(engine, machine)), Instant::now());
    let mut host = scene.host(MATCH);
    let (link, to_link, opened_at) = (host.link(), began.elapsed(), Instant::now());
    let seconds = match &browser {
        Some(browser) => {
            let tab = browser.open(&format!("{link}?bot=skilled"));
            tab.result();
            tab.eval("tandemInspect().lobby_ms").as_f64().expect("a time") / 1000.0
        }
        None => {
            let mut guest = headless(machine, &format!("join {link} --bot skilled"));
            // It prints no phase before the lobby.
            guest.wait_for_line("");
            let seconds = opened_at.elapsed().as_secs_f64();
            guest.finish().expect_success();
            seconds
        }
    };
    (to_link, seconds, host.finish().json()["path"].as_str().expect("a path").to_owned())
}

fn stalls(minutes: u32) {
    let Friends { near, far, .. } = &Friends::over(LOSSY_LINK);
    far.drop_incoming("meta l4proto udp");
    let play = |seed| {
        let peers =
            host_and_guest([near, far], &format!("--seed {seed} --ticks 3600"), "--bot skilled --json");
        peers.map(|peer| peer.finish().json())
    };
    let results = Vec::from_iter((1..=minutes).map(play));
    for (seat, name) in ["host", "guest"].into_iter().enumerate() {
        let all = |field: &str| Vec::from_iter(results.iter().map(|peers| peers[seat][field].clone()));
        let sum = |field| all(field).iter().filter_map(Value::as_f64).sum::<f64>();
        assert!(all("path").iter().all(|path| path == "websocket"));
        println!("{name}: {:.1} stalled ticks a minute", sum("stalled_ticks") * 3600.0 / sum("ticks"));
        for field in ["stalled_ticks", "epochs", "input_delay", "max_rollback"] {
            println!("  {field}: {}", Value::from(all(field)));
        }
    }
}
