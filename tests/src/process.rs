//! A running program that a test can read, with a deadline on every wait.

use std::env;
use std::io::{BufRead, BufReader, read_to_string};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::Value;

/// Only there to turn a hang into a failure, so it allows for a very busy machine.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

/// A program of this workspace, as the last `cargo test` or `cargo build` of its package left it.
///
/// Cargo tells a test only where its own package's programs are. The others lie beside `deps`, which holds the
/// tests, and so beside a tool such as `bad-links`.
pub fn built_binary(name: &str) -> PathBuf {
    let caller = env::current_exe().expect("the caller's own path");
    let folder = caller.ancestors().skip(1).find(|folder| !folder.ends_with("deps"));
    let binary = folder.expect("a program lies in a folder").join(name);
    assert!(binary.exists(), "{binary:?} is not built: run the whole `cargo test`, or `cargo build` first");
    binary
}

/// A running program. Dropping it kills it, as abruptly as a crash.
pub struct Process {
    child: Child,
    lines: Receiver<String>,
    stdout: Vec<String>,
    stderr: Option<JoinHandle<String>>,
}

impl Process {
    /// Starts it, and collects its output.
    pub fn spawn(command: &mut Command) -> Self {
        Self::spawn_with_stdin(command, Stdio::null())
    }

    pub(crate) fn spawn_with_stdin(command: &mut Command, stdin: Stdio) -> Self {
        let spawned = command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = spawned.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        let (stdout, stderr) = (child.stdout.take().expect("piped"), child.stderr.take().expect("piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let stderr = thread::spawn(|| read_to_string(stderr).unwrap_or_default());
        Self { child, lines, stdout: Vec::new(), stderr: Some(stderr) }
    }

    /// Waits for the next line on stdout that has `text` in it.
    pub fn wait_for_line(&mut self, text: &str) -> String {
        self.wait_for(text, |line| line.contains(text))
    }

    /// Waits for the next line on stdout that is `text` and no more.
    pub fn wait_for_whole_line(&mut self, text: &str) {
        self.wait_for(text, |line| line == text);
    }

    fn wait_for(&mut self, text: &str, is_it: impl Fn(&str) -> bool) -> String {
        let deadline = Instant::now() + PATIENCE;
        while let Some(line) = self.next_line(deadline) {
            if is_it(&line) {
                return line;
            }
        }
        panic!("it ended without printing {text:?}: {:#?}", self.exit());
    }

    /// What a host prints on its first line.
    pub fn invitation(&mut self) -> String {
        if self.stdout.is_empty() {
            self.wait_for_line("");
        }
        self.stdout[0].strip_prefix("invitation: ").expect("a host's first line is its invitation").to_owned()
    }

    /// What a host prints next, if its server has the page.
    pub fn link(&mut self) -> String {
        self.wait_for_line("link: ").trim_start_matches("link: ").to_owned()
    }

    /// Sends a signal by its name, such as `STOP`.
    pub fn signal(&self, name: &str) {
        let sent = Command::new("sh").args(["-c", &format!("kill -s {name} {}", self.child.id())]).status();
        assert!(sent.is_ok_and(|status| status.success()), "cannot send {name}");
    }

    /// Waits for it to end by itself.
    pub fn finish(mut self) -> Exit {
        let deadline = Instant::now() + PATIENCE;
        while self.next_line(deadline).is_some() {}
        self.exit()
    }

    fn next_line(&mut self, deadline: Instant) -> Option<String> {
        match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(line) => {
                self.stdout.push(line.clone());
                Some(line)
            }
            Err(RecvTimeoutError::Disconnected) => None,
            Err(RecvTimeoutError::Timeout) => {
                self.child.kill().ok();
                panic!("it hung: {:#?}", self.exit());
            }
        }
    }

    fn exit(&mut self) -> Exit {
        let code = self.child.wait().expect("it is our child").code();
        let stderr = self.stderr.take().and_then(|reader| reader.join().ok()).unwrap_or_default();
        Exit { code, stdout: self.stdout.clone(), stderr }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// How a program ended.
#[derive(Debug)]
pub struct Exit {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    /// Line by line.
    pub stdout: Vec<String>,
    /// All of it.
    pub stderr: String,
}

impl Exit {
    /// Requires exit code 0.
    #[track_caller]
    pub fn expect_success(&self) -> &Self {
        assert_eq!(self.code, Some(0), "{self:#?}");
        self
    }

    /// Requires this exit code, and on stderr one line that has `cause` in it.
    #[track_caller]
    pub fn expect_failure(&self, code: i32, cause: &str) {
        let is_as_expected =
            self.code == Some(code) && self.stderr.lines().count() == 1 && self.stderr.contains(cause);
        assert!(is_as_expected, "expected code {code} and one line with {cause:?}: {self:#?}");
    }

    /// Every line on stdout that is a JSON object.
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.iter().filter_map(|line| line.parse().ok()).filter(Value::is_object).collect()
    }

    /// Requires success, and gives the object that `--json` prints on the last line.
    #[track_caller]
    pub fn json(&self) -> Value {
        let last_line = self.expect_success().stdout.last().map_or("", String::as_str);
        serde_json::from_str(last_line).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}
