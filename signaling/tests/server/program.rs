//! The real program on a port of its own, and plain HTTP to it.

use std::io::{BufRead, BufReader, Write, read_to_string};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::Value;

/// Only there to turn a hang into a failure.
const TIMEOUT: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(10);

pub(crate) fn command(flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tandem-signaling"));
    command.env_clear().args(flags.split_whitespace());
    command
}

pub(crate) fn dial(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// `None` if it had to be killed.
pub(crate) fn exit_code(child: &mut Child) -> Option<i32> {
    let deadline = Instant::now() + TIMEOUT;
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        thread::sleep(POLL);
    }
    child.kill().ok();
    child.wait().unwrap().code()
}

pub(crate) struct Program {
    child: Child,
    log: Option<JoinHandle<String>>,
    pub(crate) address: SocketAddr,
}

impl Program {
    pub(crate) fn start(flags: &str) -> Self {
        let (mut program, stdout) = Self::start_unread(flags);
        program.log = Some(thread::spawn(|| read_to_string(stdout).unwrap()));
        program
    }

    /// Leaves its log, after the first line, to the caller.
    pub(crate) fn start_unread(flags: &str) -> (Self, BufReader<ChildStdout>) {
        let mut command = command(&format!("--listen 127.0.0.1:0 {flags}"));
        command.env("RUST_LOG", "debug").stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut stdout, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut line).unwrap();
        let listening: Value = serde_json::from_str(&line).expect("it starts with these flags");
        let address = listening["address"].as_str().unwrap().parse().unwrap();
        (Self { child, address, log: None }, stdout)
    }

    /// The status and the body. `headers` are whole lines.
    pub(crate) fn get_with(&self, path: &str, headers: &str) -> (u16, String) {
        let mut stream = dial(self.address);
        let request = format!("GET {path} HTTP/1.1\r\nHost: test\r\n{headers}Connection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        let response = read_to_string(stream).unwrap();
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.into())
    }

    pub(crate) fn get(&self, path: &str) -> (u16, String) {
        self.get_with(path, "")
    }

    #[track_caller]
    pub(crate) fn await_metric(&self, line: &str) {
        let has_come = (0..TIMEOUT.div_duration_f32(POLL) as u32).any(|_| {
            thread::sleep(POLL);
            self.get("/metrics").1.lines().any(|each| each == line)
        });
        assert!(has_come, "no {line:?} in {:?}", self.get("/metrics"));
    }

    /// Sends SIGTERM, requires a clean end with no panic on the way, and gives the log.
    pub(crate) fn stop(mut self) -> String {
        Command::new("sh").args(["-c", &format!("kill -s TERM {}", self.child.id())]).status().unwrap();
        assert_eq!(exit_code(&mut self.child), Some(0));
        assert_eq!(read_to_string(self.child.stderr.take().unwrap()).unwrap(), "");
        self.log.take().map(|log| log.join().unwrap()).unwrap_or_default()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
