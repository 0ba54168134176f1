//! Output that nobody reads.

use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;

use crate::program::{Program, command, exit_code};

/// Each is logged, and together they are more than a pipe holds.
const REFUSALS: usize = 1500;

#[test]
fn the_server_answers_and_stops_though_its_log_is_unread_or_closed() {
    for is_closed in [false, true] {
        let (server, stdout) = Program::start_unread("--max-requests-per-minute 1");
        let _stdout = (!is_closed).then_some(stdout);
        assert!((0..REFUSALS).filter(|_| server.get("/ice").0 == 429).count() > REFUSALS / 2);
        assert_eq!(server.get("/health").0, 200);
        server.stop();
    }
}

#[test]
fn a_server_that_cannot_start_exits_with_1_though_its_stderr_is_full_or_closed() {
    let server = Program::start("");
    let (mut full, _unread) = UnixStream::pair().unwrap();
    full.set_nonblocking(true).unwrap();
    while full.write(&[0; 64]).is_ok() {}
    full.set_nonblocking(false).unwrap();
    for stderr in [OwnedFd::from(full), io::pipe().unwrap().1.into()] {
        let mut second = command(&format!("--listen {}", server.address)).stderr(stderr).spawn().unwrap();
        assert_eq!(exit_code(&mut second), Some(1));
    }
}
