//! Trying out a server, and the way to it, with no partner.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures::StreamExt;
use matchbox_protocol::PeerEvent;
use web_time::Instant;

use super::ice::IceSource;
use super::platform::{Task, gather_candidates};
use super::room_client::{RoomClient, RoomEvent};
use crate::{
    Credentials, Failure, IceServers, Invitation, Role, RoomRequest, ServerReport, ServerUrl, Ticket,
};

/// It takes both seats of a new room, sends a packet from one to the other, and asks the STUN and TURN servers.
///
/// What does not work never says so, so it is for the caller to stop waiting. Dropping it leaves the room.
pub struct ServerProbe {
    findings: Findings,
    _task: Task,
}

#[derive(Clone, Default)]
struct Findings(Arc<Mutex<ServerReport>>);

impl ServerProbe {
    /// If `ice` names no servers, it tries those that `server` names.
    pub fn start(server: ServerUrl, ice: IceServers) -> Result<Self, Failure> {
        let (findings, (code, ticket)) = (Findings::default(), Ticket::for_new_room());
        let host = Credentials { invitation: Invitation { server, code }, name: String::new(), ticket };
        Ok(Self { _task: Task::spawn(run(host, IceSource::new(ice)?, findings.clone())), findings })
    }

    /// What it has found so far.
    pub fn report(&self) -> ServerReport {
        self.findings.lock().clone()
    }
}

impl Findings {
    fn lock(&self) -> MutexGuard<'_, ServerReport> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The next event of the wanted kind, unless the room is lost first.
    async fn next<T>(&self, room: &mut RoomClient, wanted: impl Fn(RoomEvent) -> Option<T>) -> Option<T> {
        loop {
            match room.events.next().await? {
                RoomEvent::Lost(failure) => self.lock().round_trip = Some(Err(failure)),
                event => match wanted(event) {
                    None => {}
                    found => return found,
                },
            }
        }
    }
}

async fn run(host: Credentials, ice: IceSource, findings: Findings) -> Option<()> {
    let mut first = RoomClient::enter(RoomRequest::of(&host, Role::Host), ice.clone());
    findings.next(&mut first, Some).await?;
    let (pinged_at, servers) = (Instant::now(), ice.usable());
    first.sender.ping();
    findings.next(&mut first, |event| matches!(event, RoomEvent::Pong).then_some(())).await?;
    let untried = |scheme| servers.urls.iter().any(|url| url.starts_with(scheme)).then_some(false);
    let (round_trip, stun, turn) = (Some(Ok(pinged_at.elapsed())), untried("stun:"), untried("turn:"));
    *findings.lock() = ServerReport { round_trip, carries_packets: false, has_webrtc: true, stun, turn };

    let try_webrtc = async {
        let note = |candidate: &str| {
            let report = &mut *findings.lock();
            report.stun = report.stun.map(|before| before || candidate.contains(" typ srflx"));
            report.turn = report.turn.map(|before| before || candidate.contains(" typ relay"));
        };
        let has_webrtc = gather_candidates(servers, note).await.is_ok();
        findings.lock().has_webrtc = has_webrtc;
    };
    let try_tunnel = async {
        let guest = Credentials { ticket: Ticket::random(), ..host };
        let mut second = RoomClient::enter(RoomRequest::of(&guest, Role::Guest), ice);
        let arrival =
            |event| if let RoomEvent::Peer(PeerEvent::NewPeer(id)) = event { Some(id) } else { None };
        let peer = findings.next(&mut first, arrival).await?;
        first.sender.send_frame(peer, &[]);
        findings.next(&mut second, |event| matches!(event, RoomEvent::Frame(..)).then_some(())).await?;
        findings.lock().carries_packets = true;
        Some(())
    };
    futures::join!(try_webrtc, try_tunnel).1
}
