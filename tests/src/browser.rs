//! A real browser on a host, driven by WebDriver BiDi.
//!
//! Firefox speaks that itself and Chromium through `chromedriver`, so Debian has all that it takes.

mod bidi;
mod tab;

use std::cell::RefCell;
use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;

use self::bidi::{Bidi, PORT};
pub use self::tab::Tab;
use crate::{Host, Process};

/// Its own display, and a process namespace, so that all of a browser's processes end with the first.
const LAUNCH: &str = r#"Xvfb :9 -nolock -nolisten unix -screen 0 1400x1000x24 -displayfd 3 3>"$HOME/display" &
    until [ -s "$HOME/display" ]; do sleep 0.05; done; DISPLAY=:9 "$@""#;
/// What WebDriver would switch off, though a player's browser does it.
const CHROMIUM_THROTTLING: [&str; 3] = [
    "disable-background-timer-throttling",
    "disable-backgrounding-occluded-windows",
    "disable-renderer-backgrounding",
];

/// Which browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Engine {
    Chromium,
    Firefox,
}

/// A browser with a new profile. Dropping it kills it.
pub struct Browser {
    bidi: RefCell<Bidi>,
    _process: Process,
    home: TempDir,
}

impl Browser {
    /// One on each host at most.
    pub fn start(engine: Engine, on: &Host) -> Self {
        on.add_default_route();
        on.wait_for_addresses();
        let home = TempDir::new().expect("a temporary folder");
        let (profile, downloads) = (home.path().join("profile"), home.path().join("Downloads"));
        [&profile, &downloads]
            .into_iter()
            .for_each(|folder| fs::create_dir(folder).expect("a folder of ours"));
        let mut command = on.command("unshare");
        command.args(["--pid", "--kill-child", "--mount-proc", "sh", "-c", LAUNCH, "sh"]);
        command.env("HOME", home.path()).env("TMPDIR", home.path()).env_remove("WAYLAND_DISPLAY");
        let mut capabilities = match engine {
            Engine::Chromium => {
                command.args(["chromedriver", &format!("--port={PORT}")]);
                // There is no graphics card, and its sandbox refuses to run as a namespace's root.
                let arguments = ["no-sandbox", "enable-unsafe-swiftshader", "no-proxy-server"];
                let options = json!({ "args": arguments, "excludeSwitches": CHROMIUM_THROTTLING });
                json!({ "goog:chromeOptions": options })
            }
            Engine::Firefox => {
                command
                    .args(["firefox-esr", "--remote-debugging-port", &PORT.to_string(), "--profile"])
                    .arg(profile);
                json!({})
            }
        };
        // A browser has a store of its own.
        capabilities["acceptInsecureCerts"] = on.certificate_store.is_some().into();
        let process = Process::spawn(&mut command);
        let mut bidi = Bidi::connect(on);
        bidi.call("session.new", json!({ "capabilities": { "alwaysMatch": capabilities } }));
        bidi.call("session.subscribe", json!({ "events": ["log.entryAdded"] }));
        let behaviour = json!({ "type": "allowed", "destinationFolder": downloads });
        bidi.call("browser.setDownloadBehavior", json!({ "downloadBehavior": behaviour }));
        Self { bidi: bidi.into(), _process: process, home }
    }

    /// A blank tab, in front of the others.
    pub fn new_tab(&self) -> Tab<'_> {
        Tab::new(self, self.call("browsingContext.create", json!({ "type": "tab" }))["context"].take())
    }

    /// A new tab that has begun to load a page.
    pub fn open(&self, url: &str) -> Tab<'_> {
        let tab = self.new_tab();
        tab.go_to(url);
        tab
    }

    /// Runs these statements before the scripts of each page that is loaded from now on.
    pub fn preload(&self, script: &str) {
        self.call(
            "script.addPreloadScript",
            json!({ "functionDeclaration": format!("() => {{ {script} }}") }),
        );
    }

    /// The files that it has downloaded.
    pub fn downloads(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.home.path().join("Downloads")).expect("a folder of ours");
        entries.flatten().map(|entry| entry.path()).collect()
    }

    fn call(&self, method: &str, parameters: Value) -> Value {
        self.bidi.borrow_mut().call(method, parameters)
    }
}
