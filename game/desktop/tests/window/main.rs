//! The real window, on a virtual display and a private network.

mod desktops;

use std::{
    fs,
    process::Command,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use tandem_tests::{BadLink, Host, Network, Process, built_binary, epochs_at_one_delay};
use tempfile::TempDir;

const TANDEM: &str = env!("CARGO_BIN_EXE_tandem");
const SCREEN_WIDTH: usize = 640;
const SCREEN_HEIGHT: usize = 360;

/// An X server of this test's own.
struct Display {
    name: String,
    _server: Process,
    /// It has the screen's pixels in a file.
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Display {
    fn open() -> Self {
        // A window is drawn in software here, and two at once would starve each other's ticks.
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let (folder, screen) = (TempDir::new().unwrap(), format!("{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24"));
        let arguments = ["-displayfd", "1", "-screen", "0", &screen, "-noreset", "-fbdir"];
        let mut server = Process::spawn(Command::new("Xvfb").args(arguments).arg(folder.path()));
        Self { name: format!(":{}", server.wait_for_line("")), _server: server, folder, _turn: turn }
    }

    fn window(&self, host: &Host, arguments: &[&str]) -> Process {
        Process::spawn(self.tandem(host).args(arguments).args(["--scale", "1", "--json"]))
    }

    fn tandem(&self, host: &Host) -> Command {
        let mut tandem = host.command(TANDEM);
        // Without it, Mesa complains on stderr as it looks for Wayland.
        tandem.env("XDG_RUNTIME_DIR", env!("CARGO_TARGET_TMPDIR"));
        tandem.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY");
        tandem
    }

    fn xdotool(&self, arguments: &str) {
        let mut xdotool = Command::new("xdotool");
        Process::spawn(xdotool.env("DISPLAY", &self.name).args(arguments.split_whitespace()))
            .finish()
            .expect_success();
    }
}

fn headless(host: &Host, arguments: &[&str]) -> Process {
    Process::spawn(host.command(built_binary("tandem-headless")).args(arguments).arg("--json"))
}

const GAME: [&str; 4] = ["--seed", "7", "--ticks", "900"];

fn assert_same_game(ours: Process, theirs: Process) {
    let (ours, theirs) = (ours.finish().json(), theirs.finish().json());
    assert_eq!((&ours["ticks"], &ours["checksum"]), (&theirs["ticks"], &theirs["checksum"]));
    assert_eq!(ours["ticks"], 900);
    assert!(ours["desyncs"] == 0 && theirs["desyncs"] == 0, "\n{ours}\n{theirs}");
    assert_eq!(epochs_at_one_delay([&ours, &theirs]), [1, 1], "\n{ours}\n{theirs}");
}

#[test]
fn a_window_hosts_a_headless_peer() {
    let (display, mut network) = (Display::open(), Network::new());
    let (here, there) = (network.host(), network.host());
    let mut window = display.window(&here, &[&["host", "--bot", "skilled"], &GAME[..]].concat());
    let guest = headless(&there, &["join", &window.invitation(), "--bot", "skilled"]);
    assert_same_game(window, guest);
}

#[test]
fn a_window_joins_a_headless_peer_over_a_slow_and_lossy_link() {
    let (display, mut network) = (Display::open(), Network::new());
    let (here, there) =
        (network.host(), network.host_behind(BadLink { round_trip_ms: 150, loss_percent: 5, jitter_ms: 0 }));
    let mut host = headless(&here, &[&["host", "--bot", "skilled"], &GAME[..]].concat());
    let window = display.window(&there, &["join", &host.invitation(), "--bot", "skilled"]);
    assert_same_game(window, host);
}

#[test]
fn a_window_passes_the_sync_test_and_plays_the_game_that_headless_plays() {
    let (display, mut network) = (Display::open(), Network::new());
    let here = network.host();
    let play = ["play", "--sync-test", "--bot", "skilled", "--partner", "bot"];
    let in_window = display.window(&here, &[&play, &GAME[..]].concat()).finish().json();
    let without =
        headless(&here, &[&["run", "--bots", "skilled,skilled"], &GAME[..]].concat()).finish().json();
    assert_eq!((&in_window["ticks"], &in_window["checksum"]), (&without["ticks"], &without["checksum"]));
}

#[test]
fn no_display_is_a_message_and_not_a_panic() {
    let mut tandem = Command::new(TANDEM);
    Process::spawn(tandem.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"))
        .finish()
        .expect_failure(1, "no display");
}

/// Tries until there is an answer. The limit is only there to turn a hang into a failure.
fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let answer =
        (0..1200).find_map(|_| attempt().or_else(|| (thread::sleep(Duration::from_millis(100)), None).1));
    answer.unwrap_or_else(|| panic!("{what} never came"))
}
