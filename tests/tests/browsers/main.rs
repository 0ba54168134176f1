//! The page in Chromium and Firefox, each on a host of its own.

mod devices;
mod links;
mod matches;
mod menus;
mod networks;
mod storage;

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;
use tandem_tests::{Browser, Engine, Friends, Process, server};

const ENGINES: [Engine; 2] = [Engine::Chromium, Engine::Firefox];
const ENTER: &str = "\u{e007}";
const ESCAPE: &str = "\u{e00c}";
const CONTROL: &str = "\u{e009}";

/// A browser that draws with no graphics card takes a core, so the tests go one at a time.
fn turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A browser on `far`, and a server on `cloud`.
struct Visit {
    browser: Browser,
    /// The title screen, with the text on its canvas readable.
    home: String,
    _server: Process,
    friends: Friends,
    _turn: MutexGuard<'static, ()>,
}

impl Visit {
    fn with(engine: Engine) -> Self {
        let (_turn, friends) = (turn(), Friends::default());
        println!("in {engine:?}");
        let (_server, home) = server(&friends.cloud, "");
        Self {
            browser: Browser::start(engine, &friends.far),
            home: home + "?inspect",
            _server,
            friends,
            _turn,
        }
    }
}

#[track_caller]
fn assert_same_game([host, guest]: &[Value; 2]) {
    for field in ["mode", "seed", "ticks", "outcome", "checksum"] {
        assert!(host[field] == guest[field] && !host[field].is_null(), "{field}:\n{host}\n{guest}");
    }
    assert!(host["desyncs"] == 0 && guest["desyncs"] == 0, "\n{host}\n{guest}");
}
