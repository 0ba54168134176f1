//! Measures real matches over bad links, and how long recoveries take. It prints the tables of docs/netcode.md
//! and docs/watching.md.

use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use clap::{Parser, Subcommand};
use serde_json::Value;
use tandem_tests::{
    BadLink, Exit, Friends, Host, Network, Process, built_binary, headless, host_and_guest, signaling,
};

const fn link(round_trip_ms: u32, loss_percent: u32, jitter_ms: u32) -> BadLink {
    BadLink { round_trip_ms, loss_percent, jitter_ms }
}

const LINKS: [BadLink; 6] =
    [link(0, 0, 0), link(50, 1, 5), link(100, 5, 20), link(150, 5, 0), link(250, 10, 0), link(350, 15, 0)];
const RECOVERY_LINK: BadLink = link(100, 0, 0);
const PLAYER: &str = "--bot skilled --json";

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    table: Table,
}

#[derive(Subcommand)]
enum Table {
    /// Round trip and loss against stalls, rollbacks and traffic
    Play {
        /// How many one-minute matches to play over each link
        #[arg(long, default_value_t = 3)]
        minutes: u32,
        /// Play only over the link with this round trip, in milliseconds. Each use adds a row
        #[arg(long = "round-trip", value_name = "MS", value_parser = link_of_round_trip)]
        links: Vec<BadLink>,
    },
    /// From being reachable again to playing together
    Recovery {
        /// How often to try each
        #[arg(long, default_value_t = 3)]
        runs: u32,
    },
    /// The players' stalls with no watcher and with eight on bad links, and what the host sends to each
    Watchers {
        /// How long each match lasts
        #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=100))]
        seconds: u32,
        /// How many to play for each row, with watchers and without in turn
        #[arg(long, default_value_t = 2)]
        runs: u32,
    },
}

fn main() {
    let rows = match Cli::parse().table {
        Table::Play { minutes, links } => {
            println!(
                "| Round trip, loss, jitter | Input delay | Stalled ticks a minute | Deepest rollback | Ticks replayed a second | kB/s sent |"
            );
            side_by_side(if links.is_empty() { &LINKS } else { &links }, |link| play(link, minutes))
        }
        Table::Recovery { runs } => {
            println!("| After | Playing again in |");
            side_by_side(&RECOVERIES, |(name, recover)| {
                let times: Vec<_> =
                    (0..runs).map(|_| format!("{:.1}", recovery(recover).as_secs_f32())).collect();
                format!("| {name} | {} s |", times.join(", "))
            })
        }
        Table::Watchers { seconds, runs } => {
            println!(
                "| The players' link | Watchers | Stalled ticks with none | With eight | Ended on the players' checksum | kB/s sent to each |"
            );
            // One at a time, since ten programs share the cores as it is.
            AUDIENCES.map(|(link, has_udp)| watched(link, has_udp, seconds, runs)).into()
        }
    };
    println!("{}", rows.join("\n"));
}

fn link_of_round_trip(text: &str) -> Result<BadLink, String> {
    let link = LINKS.into_iter().find(|link| text.parse() == Ok(link.round_trip_ms));
    link.ok_or_else(|| format!("the links have round trips of {:?}", LINKS.map(|link| link.round_trip_ms)))
}

fn side_by_side<T: Copy + Sync>(cases: &[T], row: impl Fn(T) -> String + Sync) -> Vec<String> {
    thread::scope(|scope| {
        let threads = Vec::from_iter(cases.iter().map(|case| scope.spawn(|| row(*case))));
        threads.into_iter().map(|thread| thread.join().expect("it played")).collect()
    })
}

fn play(link: BadLink, minutes: u32) -> String {
    let Friends { near, far, .. } = &Friends::over(link);
    let mut peers =
        host_and_guest([near, far], "--seed 3 --ticks 3600", &format!("{PLAYER} --matches {minutes}"));
    for _ in 0..minutes {
        peers.iter_mut().for_each(|peer| drop(peer.wait_for_line("checksum")));
    }
    // The figures of the last match run over all of them.
    let results: [Value; 2] = peers.map(|peer| peer.finish().json());
    let seconds = f64::from(minutes) * 60.0;
    let both = |field: &str, divisor: f64, decimals: usize| {
        let [host, guest] =
            results.each_ref().map(|result| result[field].as_f64().expect("a figure") / divisor);
        format!("{host:.decimals$} / {guest:.decimals$}")
    };
    let most_bytes = near.bytes_sent().max(far.bytes_sent());
    format!(
        "| {} ms, {}%, ±{} ms | {} | {} | {} | {} | {:.1} |",
        link.round_trip_ms,
        link.loss_percent,
        link.jitter_ms,
        results[0]["input_delay"],
        both("stalled_ticks", minutes.into(), 1),
        both("max_rollback", 1.0, 0),
        both("rolled_back_ticks", seconds, 0),
        most_bytes as f64 / seconds / 1000.0
    )
}

/// The players' link, and whether the watchers have UDP.
const AUDIENCES: [(BadLink, bool); 3] = [(LINKS[2], true), (LINKS[2], false), (LINKS[4], true)];

/// What a match has cost the players.
struct Cost {
    stalls: String,
    hosts_bytes: u64,
    /// How many watchers have ended on their checksum.
    watched_by: usize,
}

fn watched(link: BadLink, has_udp: bool, seconds: u32, runs: u32) -> String {
    let pairs =
        Vec::from_iter((0..runs).map(|_| [0, 2].map(|each| watched_once(link, each, has_udp, seconds))));
    let stalls = |side: usize| Vec::from_iter(pairs.iter().map(|pair| &*pair[side].stalls)).join(", ");
    let extra_bytes: f64 =
        pairs.iter().map(|[none, eight]| eight.hosts_bytes as f64 - none.hosts_bytes as f64).sum();
    format!(
        "| {} ms, {}%, ±{} ms | {} | {} | {} | {} of {} | {:.1} |",
        link.round_trip_ms,
        link.loss_percent,
        link.jitter_ms,
        if has_udp { "WebRTC" } else { "no UDP" },
        stalls(0),
        stalls(1),
        pairs.iter().map(|[_, eight]| eight.watched_by).sum::<usize>(),
        8 * runs,
        extra_bytes / f64::from(8 * runs * seconds) / 1000.0
    )
}

/// So many watchers come behind each of the four worst links, once the match has begun.
fn watched_once(link: BadLink, watchers_each: usize, has_udp: bool, seconds: u32) -> Cost {
    let mut network = Network::new();
    let (near, far) = (network.host(), network.host_behind(link));
    let homes = Vec::from_iter(LINKS[2..].iter().map(|&link| network.host_behind(link)));
    homes.iter().filter(|_| !has_udp).for_each(|home| home.drop_incoming("meta l4proto udp"));
    let hosting = format!("--seed 3 --ticks {} --allow-watchers", seconds * 60);
    let [mut host, guest] = host_and_guest([&near, &far], &hosting, PLAYER);
    host.wait_for_whole_line("Playing");
    // Watchers have cores of their own in life, so here they do not share any real-time priority that the players have.
    let (program, invitation) = (built_binary("tandem-headless"), host.invitation());
    let watch = |home: &Host| {
        Process::spawn(home.command("chrt").args(["--other", "0"]).arg(&program).args([
            "watch",
            &invitation,
            "--json",
        ]))
    };
    let machines = homes.iter().flat_map(|home| vec![home; watchers_each]);
    let watchers = Vec::from_iter(machines.map(watch));
    let [host, guest] = [host, guest].map(|peer| peer.finish().json());
    let has_seen_it =
        |exit: &Exit| exit.json_lines().last().is_some_and(|it| it["checksum"] == host["checksum"]);
    Cost {
        stalls: format!("{} / {}", host["stalled_ticks"], guest["stalled_ticks"]),
        hosts_bytes: near.bytes_sent(),
        watched_by: watchers.into_iter().map(Process::finish).filter(has_seen_it).count(),
    }
}

/// A match in progress. The host is near the server, and the guest far from it.
struct Trial {
    host: Process,
    guest: Process,
    commands: [String; 2],
    friends: Friends,
}

/// Does the harm, and returns as the peer can be reached again.
type Recover = fn(&mut Trial);

const RECOVERIES: [(&str, Recover); 7] = [
    ("the guest's crash", |trial| {
        trial.guest.signal("KILL");
        trial.host.wait_for_line("stand-in");
        trial.guest = headless(&trial.friends.far, &trial.commands[1]);
    }),
    ("the host's crash", |trial| {
        trial.host.signal("KILL");
        trial.guest.wait_for_line("stand-in");
        trial.host = headless(&trial.friends.near, &trial.commands[0]);
    }),
    ("a cut of 20 s", |trial| cut(trial, 20)),
    ("a cut of 45 s, which kills the line", |trial| cut(trial, 45)),
    ("a freeze of 20 s", |trial| {
        trial.guest.signal("STOP");
        sleep(Duration::from_secs(20));
        trial.guest.signal("CONT");
    }),
    ("a change of address", |trial| trial.friends.far.change_address()),
    // This is as near as can be seen from outside to the tick that is damaged.
    ("a desync", |_| sleep(Duration::from_secs(2))),
];

/// It lasts up to two seconds longer, so that it ends at any point between two attempts to reconnect.
fn cut(trial: &mut Trial, seconds: u64) {
    trial.friends.network.cut(&trial.friends.far);
    sleep(Duration::from_secs(seconds) + Duration::from_millis(fastrand::u64(..2000)));
    trial.friends.network.mend(&trial.friends.far);
}

fn recovery(recover: Recover) -> Duration {
    let friends = Friends::over(RECOVERY_LINK);
    let (_server, url) = signaling(&friends.cloud);
    let hosting = format!("host --server {url} --seed 3 {PLAYER}");
    let mut host = headless(&friends.near, &hosting);
    let joining = format!("join {} {PLAYER}", host.invitation());
    // Only a match that is left alone gets as far as this tick in its first epoch.
    let mut guest = headless(&friends.far, &format!("{joining} --corrupt-at 120"));
    guest.wait_for_whole_line("Playing");
    host.wait_for_whole_line("Playing");
    let mut trial = Trial { host, guest, commands: [hosting, joining], friends };
    recover(&mut trial);
    let reachable_at = Instant::now();
    trial.host.wait_for_whole_line("Playing");
    trial.guest.wait_for_whole_line("Playing");
    reachable_at.elapsed()
}
