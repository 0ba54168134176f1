//! Network namespaces that need no privilege and leave nothing behind.

use std::env;
use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

const NEEDS: &str =
    "these tests need user namespaces, /dev/net/tun, and the packages that scripts/test installs";

/// A namespace that has no name, and lasts as long as a process in it that waits on a pipe from us.
pub(crate) struct Namespace {
    keeper: Child,
}

impl Namespace {
    /// A network namespace in a new user namespace, in which we are root.
    pub(crate) fn new() -> Self {
        Self::keep(Command::new("unshare").args(["--map-root-user", "--net"]))
    }

    /// Another network namespace of the same user namespace, so that devices can move between the two.
    pub(crate) fn sibling(&self) -> Self {
        Self::keep(self.command("unshare").arg("--net"))
    }

    fn keep(unshare: &mut Command) -> Self {
        let keeper =
            unshare.args(["sh", "-c", "echo made; exec cat"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut keeper = keeper.spawn().expect(NEEDS);
        // Until it has spoken, its process id still leads to the namespace that it came from.
        let mut word = String::new();
        BufReader::new(keeper.stdout.as_mut().expect("piped")).read_line(&mut word).expect(NEEDS);
        assert_eq!(word, "made\n", "{NEEDS}");
        Self { keeper }
    }

    /// What `ip` knows it by.
    pub(crate) fn id(&self) -> u32 {
        self.keeper.id()
    }

    /// A program in here. It is killed when the thread that starts it ends, even if that is killed itself.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--target", &self.id().to_string(), "--user", "--net", "--preserve-credentials"]);
        command.args(["setpriv", "--pdeathsig", "KILL"]).arg(program);
        // `ip` and `nft` are not on an ordinary user's path.
        command.env("PATH", env::var("PATH").unwrap_or_default() + ":/usr/sbin:/sbin");
        command
    }

    /// Runs shell commands in here, all of which have to succeed.
    pub(crate) fn run(&self, script: &str) {
        let output = self.command("sh").args(["-ec", script]).output().expect(NEEDS);
        assert!(output.status.success(), "{script}\n{}\n{NEEDS}", String::from_utf8_lossy(&output.stderr));
    }
}

impl Drop for Namespace {
    fn drop(&mut self) {
        // This closes the pipe first.
        self.keeper.wait().ok();
    }
}
