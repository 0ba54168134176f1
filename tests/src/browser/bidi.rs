//! A WebDriver BiDi session, whose websocket is in another network namespace.

use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::Child;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::Host;
use crate::process::PATIENCE;

pub(super) const PORT: u16 = 9222;

pub(super) struct Bidi {
    socket: WebSocket<UnixStream>,
    bridge: Child,
    commands: u32,
}

impl Bidi {
    /// Waits for the browser to listen.
    pub(super) fn connect(on: &Host) -> Self {
        let (ours, theirs) = UnixStream::pair().expect("a pair of sockets");
        ours.set_read_timeout(Some(PATIENCE)).expect("a socket");
        let mut socat = on.command("socat");
        socat.args(["FD:0", &format!("TCP:127.0.0.1:{PORT},retry=1000,interval=0.1,nodelay")]);
        let bridge = socat.stdin(OwnedFd::from(theirs)).spawn().expect("socat runs");
        let (socket, _) =
            tungstenite::client(format!("ws://127.0.0.1:{PORT}/session"), ours).expect("WebDriver");
        Self { socket, bridge, commands: 0 }
    }

    /// Gives the command's result, and prints what the pages have logged meanwhile.
    pub(super) fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.commands += 1;
        let command = json!({ "id": self.commands, "method": method, "params": parameters });
        self.socket.send(Message::text(command.to_string())).expect("the browser listens");
        loop {
            let text = self.socket.read().expect("the browser answers").into_text().expect("text");
            let mut message: Value = text.parse().unwrap_or_default();
            if message["id"] == self.commands {
                assert!(message["type"] == "success", "{command}\n{message}");
                return message["result"].take();
            } else if message["method"] == "log.entryAdded" {
                let entry = &message["params"];
                let frames = entry["stackTrace"]["callFrames"].as_array().into_iter().flatten();
                println!("console: {}", entry["text"]);
                frames.for_each(|frame| println!("    in {}", frame["functionName"]));
            }
        }
    }
}

impl Drop for Bidi {
    fn drop(&mut self) {
        self.bridge.kill().ok();
        self.bridge.wait().ok();
    }
}
