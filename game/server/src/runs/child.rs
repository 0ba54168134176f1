//! Examining an upload in a process of its own, so that whatever it does costs the server nothing but that process.
//!
//! The child reads the file on stdin. It writes its finding as a line of JSON, and then the file to publish.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::io::AsyncWriteExt;
use tokio::process::Command;
use tokio::time::timeout;

use super::examine::{self, Examined};
use crate::limits::Limits;

/// At its low priority a child may get only this part of a busy core.
const SLOWDOWN: u64 = 10;

/// The parent's side. It fails if the child does.
pub(super) async fn examine(file: &[u8], limits: Limits) -> Result<Examined> {
    let mut child = Command::new(own_program()?)
        .args(["verify", &limits.max_verify_seconds.to_string(), &limits.max_verify_megabytes.to_string()])
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .kill_on_drop(true)
        .spawn()?;
    let mut stdin = child.stdin.take().context("it has no stdin")?;
    let exchange = async move {
        // If the child has died, its status says more than a broken pipe.
        stdin.write_all(file).await.ok();
        drop(stdin);
        child.wait_with_output().await
    };
    let patience = Duration::from_secs(u64::from(limits.max_verify_seconds) * SLOWDOWN);
    let output = timeout(patience, exchange).await.context("it took too long")??;
    ensure!(
        output.status.success(),
        "{}: {:.300}",
        output.status,
        String::from_utf8_lossy(&output.stderr).trim()
    );
    let mut parts = output.stdout.splitn(2, |&byte| byte == b'\n');
    let mut examined: Examined = serde_json::from_slice(parts.next().unwrap_or_default())?;
    if let Ok(finding) = &mut examined {
        finding.published = parts.next().unwrap_or_default().to_vec();
    }
    Ok(examined)
}

/// On Linux it is the program that is running, even after an upgrade has replaced its file.
fn own_program() -> io::Result<PathBuf> {
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { std::env::current_exe() }
}

/// The child's side.
pub(crate) fn serve_parent(seconds: u32, megabytes: u32) -> Result<()> {
    confine(seconds, megabytes);
    let mut file = Vec::new();
    io::stdin().read_to_end(&mut file)?;
    let (examined, mut stdout) = (examine::examine(&file), io::stdout().lock());
    writeln!(stdout, "{}", serde_json::to_string(&examined)?)?;
    stdout.write_all(&examined.map(|finding| finding.published).unwrap_or_default())?;
    Ok(stdout.flush()?)
}

/// Each of these fails only where it is stricter already, or the system has no such limit.
#[cfg(unix)]
fn confine(seconds: u32, megabytes: u32) {
    use rustix::process::{Resource, Rlimit, nice, setrlimit};
    nice(10).ok();
    let limits =
        [(Resource::Cpu, seconds.into()), (Resource::Data, u64::from(megabytes) << 20), (Resource::Core, 0)];
    for (resource, most) in limits {
        setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) }).ok();
    }
}

/// The parent's timeout is the only limit here.
#[cfg(not(unix))]
fn confine(_: u32, _: u32) {}
