//! How fast runs are verified, how long a page of a huge board takes, and what both do to joining a room.
//!
//! `cargo bench -p tandem-server [-- RUNS [MINUTES]]` runs the real program in a network namespace, on each database.

#[path = "../tests/api/support.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Command, ExitCode};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

use support::{Client, Cluster, Database, Played, Server};
use tandem_sim::{Mode, Party, Setup, Ticks};
use tandem_store::Run;

const IN_NAMESPACE: &str = "--in-namespace";
/// All the clients are at one address, and the uploads are one account's.
const FLAGS: &str = "--max-requests-per-minute 10000000 --max-guesses-per-minute 10000000 \
                     --max-rooms-per-address 10000 --max-uploads-per-hour 1000000";
const FRIENDS: u32 = 50;
const REQUESTS: usize = 200;
const JOINS: u32 = 1000;
const JOIN_INTERVAL: Duration = Duration::from_millis(10);
const HALF_HOUR_TICKS: f64 = (30 * 60 * Ticks::PER_SECOND) as f64;

/// Whole games of one mode, as the game would send them.
struct Uploads {
    mode: Mode,
    files: Vec<Vec<u8>>,
    ticks: u32,
}

fn main() -> ExitCode {
    if env::args().all(|argument| argument != IN_NAMESPACE) {
        let script = format!("PATH=$PATH:/usr/sbin ip link set lo up && exec \"$0\" {IN_NAMESPACE} \"$@\"");
        let mut unshare = Command::new("unshare");
        if !rustix::process::geteuid().is_root() {
            // PostgreSQL would refuse to run as the root of a user namespace.
            unshare.args(["--map-current-user", "--keep-caps"]);
        }
        unshare
            .args(["--net", "sh", "-c", &script])
            .arg(env::current_exe().unwrap())
            .args(env::args().skip(1));
        return ExitCode::from(u8::from(!unshare.status().unwrap().success()));
    }
    let mut sizes = env::args().filter_map(|argument| argument.parse().ok());
    let (runs, minutes) = (sizes.next().unwrap_or(1_000_000), sizes.next().unwrap_or(60));
    let uploads: Vec<_> = Mode::ALL.iter().map(|&mode| record(mode, minutes)).collect();
    println!("SQLite");
    measure(&Database::sqlite(), runs, &uploads);
    println!("PostgreSQL");
    measure(&Cluster::start().database(), runs, &uploads);
    ExitCode::SUCCESS
}

fn record(mode: Mode, minutes: u32) -> Uploads {
    let mut uploads = Uploads { mode, files: Vec::new(), ticks: 0 };
    while uploads.ticks < minutes * 60 * Ticks::PER_SECOND {
        let seed = uploads.files.len() as u64 + 1;
        let played = Played::by("skilled", &Setup::new(mode, seed, 1, Party::Pair));
        uploads.files.push(Run::without_scenes(&played.file_with_scenes(&format!("{mode}-{seed}"))).unwrap());
        uploads.ticks += played.inputs.len() as u32;
    }
    uploads
}

fn measure(database: &Database, runs: u32, uploads: &[Uploads]) {
    let server = Server::start(database, FLAGS);
    let ann = server.sign_up("Ann");
    ann.receipt(&Played::race(1, Party::Solo).file("own"));
    fill_board(database, runs);
    for Uploads { mode, files, ticks } in uploads {
        let began = Instant::now();
        files.iter().for_each(|file| assert!(ann.receipt(file).rank.is_some()));
        let rate = f64::from(*ticks) / HALF_HOUR_TICKS / began.elapsed().as_secs_f64();
        println!("  verifying {mode}: {rate:.1} half-hours a second, in {} runs", files.len());
    }

    let middle = runs / 2;
    let key = database.sql(&format!("SELECT sort_key FROM runs WHERE id = {middle}"))[0];
    let deep = format!("racers?after={key}-{middle}");
    check_ranks(database, &ann, &deep);
    for (name, query) in [("the first page, with friends", "racers"), ("a deep page", &deep)] {
        let time = |_| {
            let began = Instant::now();
            ann.board(query);
            began.elapsed()
        };
        report(&format!("{name}, among {runs} runs"), (0..REQUESTS).map(time).collect());
    }

    report("joining a quiet server", joins(&server, "quiet"));
    let is_loaded = AtomicBool::new(true);
    let goes_on = || is_loaded.load(Ordering::Relaxed);
    thread::scope(|scope| {
        scope.spawn(|| {
            ["racers", &deep].iter().cycle().take_while(|_| goes_on()).for_each(|it| drop(ann.board(it)))
        });
        scope.spawn(|| {
            while goes_on() {
                // Without its verdict, a run that is sent again is played again.
                database.sql("DELETE FROM uploads");
                let files = uploads.iter().flat_map(|uploads| &uploads.files);
                files.take_while(|_| goes_on()).for_each(|file| drop(ann.receipt(file)));
            }
        });
        report("joining under load", joins(&server, "loaded"));
        is_loaded.store(false, Ordering::Relaxed);
    });
}

/// Gives the board of the one run that there is this many more, each of an account of its own, with results that are
/// scattered over 100,000 scores and half an hour.
fn fill_board(database: &Database, runs: u32) {
    let (board, ann) =
        (database.sql("SELECT board FROM runs")[0], database.sql("SELECT id FROM accounts")[0]);
    let (worst_key, spacing) = ((1_i64 << 49) - 1, runs / FRIENDS);
    database.sql(&format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {runs})
         INSERT INTO accounts (id, name, name_key, password_hash, recovery_hash, created)
         SELECT n, 'Player ' || n, 'player ' || n, '', '', 0 FROM numbers;
         INSERT INTO runs (id, match_id, play, board, account, partner, sort_key, mode, level, score, ticks, is_won, sent)
         SELECT id, name_key, '', {board}, id, id, {worst_key} - (score << 17) - seconds, 'racers', 1, score, seconds * 60, 0, 0
         FROM (SELECT id, name_key, id * 2654435761 % 100003 AS score, id * 40503 % 1801 AS seconds FROM accounts) AS made
         WHERE id <> {ann};
         INSERT INTO entries SELECT account, board, partner, sort_key, id FROM runs WHERE account <> {ann};
         DELETE FROM entry_counts;
         INSERT INTO entry_counts SELECT board, shift, sort_key >> shift, COUNT(*) FROM entries, shifts GROUP BY 1, 2, 3;
         INSERT INTO friends SELECT {ann}, id FROM accounts WHERE id % {spacing} = 0 AND id <> {ann};"
    ));
    if let Database::Postgres(_) = database {
        // As its daemon would have, while the board grew.
        database.sql("VACUUM ANALYZE");
    }
}

/// Holds the ranks on the pages that are timed against a plain count.
fn check_ranks(database: &Database, ann: &Client, deep: &str) {
    let (first, deep) = (ann.board("racers"), ann.board(deep));
    assert_eq!([first.friends.len(), first.runs.len(), deep.runs.len()], [20; 3]);
    for entry in [&first.friends[0], &first.friends[19], &first.runs[19], &deep.runs[0], &deep.runs[19]] {
        let better = database.sql(&format!(
            "SELECT COUNT(*) FROM runs JOIN entries ON entries.board = runs.board AND entries.sort_key < runs.sort_key
             WHERE id = {}",
            entry.id
        ));
        assert_eq!(i64::from(entry.rank), better[0] + 1);
    }
}

/// Each is from when a client was due until it has its seat, so a server that falls behind cannot hide that.
fn joins(server: &Server, name: &str) -> Vec<Duration> {
    let start = Instant::now();
    let join = |number: u32, due: Instant| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        let request = format!(
            "GET /{name}{number} HTTP/1.1\r\nHost: server\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\
             Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut answer = Vec::new();
        BufReader::new(stream).read_until(b'}', &mut answer).unwrap();
        assert!(String::from_utf8_lossy(&answer).contains("IdAssigned"));
        due.elapsed()
    };
    thread::scope(|scope| {
        let arrive = |number: u32| {
            let due = start + number * JOIN_INTERVAL;
            thread::sleep(due.saturating_duration_since(Instant::now()));
            scope.spawn(move || join(number, due))
        };
        let clients: Vec<_> = (0..JOINS).map(arrive).collect();
        clients.into_iter().map(|client| client.join().unwrap()).collect()
    })
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, p99, worst] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
    println!("  {what}: median {median:.1} ms, p99 {p99:.1} ms, worst {worst:.1} ms");
}
