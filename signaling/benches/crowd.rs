//! How much memory 10,000 clients take, and how long each waits to be seated.
//!
//! `cargo bench -p tandem-signaling` runs the real program with its default limits, in a network namespace.

use std::io::{self, BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use futures::{SinkExt, StreamExt};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout_at};
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

const CLIENTS: u32 = 10_000;
const ARRIVAL_INTERVAL: Duration = Duration::from_millis(1);
/// Longer than the idle timeout, so that only clients who answer pings are still there.
const STAY: Duration = Duration::from_secs(35);
/// An offer or an answer, then ICE candidates.
const SIGNAL_BYTES: [usize; 5] = [600, 200, 200, 200, 200];
const SERVER: &str = "127.0.0.1:3536";
const IN_NAMESPACE: &str = "--in-namespace";

fn main() -> Result<ExitCode> {
    if env::args().all(|argument| argument != IN_NAMESPACE) {
        let script = format!("PATH=$PATH:/usr/sbin ip link set lo up && exec \"$0\" {IN_NAMESPACE}");
        let mut unshare = Command::new("unshare");
        unshare.args(["--map-root-user", "--net", "sh", "-c", &script]).arg(env::current_exe()?);
        return Ok(ExitCode::from(u8::from(!unshare.status()?.success())));
    }
    ensure!(
        rlimit::increase_nofile_limit(u64::MAX)? > u64::from(CLIENTS) + 100,
        "too few open files allowed"
    );
    let mut server = Command::new(env!("CARGO_BIN_EXE_tandem-signaling"))
        .args(["--relay-address", "relay.example.org", "--relay-secret", "benchmark"])
        .stdout(Stdio::piped())
        .spawn()?;
    let mut log = BufReader::new(server.stdout.take().context("no log")?);
    log.read_line(&mut String::new())?;
    thread::spawn(move || io::copy(&mut log, &mut io::sink()));
    let waits = crowd();
    let status = fs::read_to_string(format!("/proc/{}/status", server.id()));
    server.kill()?;
    server.wait()?;

    let (mut waits, status) = (waits?, status?);
    waits.sort();
    let wait_ms = |percent: usize| waits[(waits.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
    let peak_mb = peak.context("no VmHWM")?.parse::<f64>()? * 1024.0 / 1e6;
    println!("{} clients, one every {ARRIVAL_INTERVAL:?}, all held for {STAY:?}", waits.len());
    println!("join: median {:.1} ms, p99 {:.1} ms, worst {:.1} ms", wait_ms(50), wait_ms(99), wait_ms(100));
    println!("the server's peak resident memory: {peak_mb:.0} MB");
    Ok(ExitCode::SUCCESS)
}

#[tokio::main(flavor = "current_thread")]
async fn crowd() -> Result<Vec<Duration>> {
    let start = Instant::now() + Duration::from_secs(1);
    let leave_at = start + CLIENTS * ARRIVAL_INTERVAL + STAY;
    let clients: JoinSet<_> =
        (0..CLIENTS).map(|number| client(number, start + number * ARRIVAL_INTERVAL, leave_at)).collect();
    clients.join_all().await.into_iter().collect()
}

/// Does what the game does, and gives the time from when it was due to arrive until it had its seat. Counting from
/// then, a server that falls behind cannot hide it by slowing the arrivals.
async fn client(number: u32, arrive_at: Instant, leave_at: Instant) -> Result<Duration> {
    sleep_until(arrive_at).await;
    let (mut stream, mut ice) = (dial(number).await?, String::new());
    stream.write_all(b"GET /ice HTTP/1.1\r\nHost: server\r\nConnection: close\r\n\r\n").await?;
    stream.read_to_string(&mut ice).await?;
    ensure!(ice.contains("credential"), "{ice}");
    drop(stream);

    // Either of a pair may be first, as when both come back to a restarted server.
    let url = format!("ws://{SERVER}/room{}?role=return&seat={number:032x}", number / 2);
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let (mut socket, _) =
        tokio_tungstenite::client_async_with_config(url, dial(number).await?, Some(config)).await?;
    let (mut wait, mut unsent, mut received) = (None, &SIGNAL_BYTES[..], 0);
    while let Ok(message) = timeout_at(leave_at, socket.next()).await {
        let Message::Text(text) = message.context("the server dropped a client")?? else { continue };
        match text.parse()? {
            JsonPeerEvent::IdAssigned(_) => wait = Some(arrive_at.elapsed()),
            event @ (JsonPeerEvent::NewPeer(receiver) | JsonPeerEvent::Signal { sender: receiver, .. }) => {
                received += usize::from(matches!(event, JsonPeerEvent::Signal { .. }));
                for &bytes in std::mem::take(&mut unsent) {
                    let signal =
                        JsonPeerRequest::Signal { receiver, data: json!({ "Offer": "x".repeat(bytes) }) };
                    socket.send(Message::text(signal.to_string())).await?;
                }
            }
            JsonPeerEvent::PeerLeft(_) => {}
        }
    }
    ensure!(received == SIGNAL_BYTES.len(), "a client got {received} signals");
    wait.context("a client was never seated")
}

/// Each client has a loopback address of its own, as it would have a public one.
async fn dial(number: u32) -> Result<TcpStream> {
    let socket = TcpSocket::new_v4()?;
    socket.set_nodelay(true)?;
    socket.bind(SocketAddr::from((Ipv4Addr::from_bits(0x7f01_0000 + number), 0)))?;
    Ok(socket.connect(SERVER.parse()?).await?)
}
