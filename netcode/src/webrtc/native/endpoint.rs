//! Our end of a WebRTC connection, and how it is set up.
//!
//! matchbox_socket is not used for this. It cannot turn off mDNS, which fails a connection if there is no IPv4 route.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedSender};
use rtc::ice::mdns::MulticastDnsMode;
use webrtc::data_channel::{DataChannel, RTCDataChannelInit};
use webrtc::error::Result;
use webrtc::peer_connection::{
    PeerConnection, PeerConnectionBuilder, PeerConnectionEventHandler, RTCConfigurationBuilder,
    RTCIceCandidate, RTCIceServer, RTCPeerConnectionIceEvent, RTCPeerConnectionState, SettingEngineBuilder,
};
use webrtc::runtime::{Runtime, SmolRuntime};

use crate::{Channel, IceServers};

pub(super) enum Change {
    /// An address of ours has been found.
    Candidate(RTCIceCandidate),
    Ended,
}

/// Dropping it closes the connection, whose sockets would otherwise stay open.
pub(super) struct Endpoint(pub(super) Arc<dyn PeerConnection>);

impl Endpoint {
    /// Connections share one thread. Those that are `apart` share another, where their work delays no player's packet.
    pub(super) async fn new(ice: IceServers, apart: bool, changes: UnboundedSender<Change>) -> Result<Self> {
        let (username, credential) = (ice.username.unwrap_or_default(), ice.password.unwrap_or_default());
        let servers = vec![RTCIceServer { urls: ice.urls, username, credential }];
        // A peer that hides its address behind an mDNS name still shows it, with its first packet to one of ours.
        let settings = SettingEngineBuilder::new().with_multicast_dns_mode(MulticastDnsMode::Disabled);
        // That is how every browser is found, and by default ICE would wait a second for an address that was signaled.
        let settings = settings.with_prflx_acceptance_min_wait(Some(Duration::ZERO));
        let builder = PeerConnectionBuilder::new()
            .with_configuration(RTCConfigurationBuilder::new().with_ice_servers(servers).build())
            .with_setting_engine(settings.build())
            .with_runtime(Arc::new(SmolRuntime))
            .with_dedicated_reactor_pool_size(apart.into())
            .with_handler(Arc::new(ChangeHandler(changes)))
            .with_udp_addrs(vec!["0.0.0.0:0", "[::]:0"]);
        Ok(Self(Arc::new(builder.build().await?)))
    }

    pub(super) async fn channel(&self, channel: Channel) -> Result<Arc<dyn DataChannel>> {
        let (label, number, max_packet_life_time) = channel.negotiated();
        let ordered = max_packet_life_time.is_none();
        let options = RTCDataChannelInit {
            ordered,
            negotiated: Some(number),
            max_packet_life_time,
            ..Default::default()
        };
        self.0.create_data_channel(label, Some(options)).await
    }

    /// Our candidate and the peer's, of the pair that is in use.
    pub(super) async fn candidates_in_use(&self) -> Option<[RTCIceCandidate; 2]> {
        let ice = self.0.sctp().await?.transport().ice_transport();
        let pair = ice.get_selected_candidate_pair().await.ok()??;
        Some([pair.local().clone(), pair.remote().clone()])
    }
}

/// Shows `found` each of our candidates as its line of SDP, with nobody to connect to, for as long as it is polled.
pub(in crate::webrtc) async fn gather_candidates(ice: IceServers, found: impl Fn(&str)) -> Result<()> {
    let (on_change, mut changes) = mpsc::unbounded();
    let endpoint = Endpoint::new(ice, false, on_change).await?;
    let _channel = endpoint.channel(Channel::Reliable).await?;
    endpoint.0.set_local_description(endpoint.0.create_offer(None).await?).await?;
    while let Some(Change::Candidate(ours)) = changes.next().await {
        ours.to_json().iter().for_each(|ours| found(&ours.candidate));
    }
    Ok(())
}

impl Drop for Endpoint {
    fn drop(&mut self) {
        let connection = Arc::clone(&self.0);
        SmolRuntime.spawn(Box::pin(async move { drop(connection.close().await) }));
    }
}

struct ChangeHandler(UnboundedSender<Change>);

#[async_trait]
impl PeerConnectionEventHandler for ChangeHandler {
    async fn on_ice_candidate(&self, event: RTCPeerConnectionIceEvent) {
        self.0.unbounded_send(Change::Candidate(event.candidate)).ok();
    }

    /// A peer that vanishes closes no channel.
    async fn on_connection_state_change(&self, state: RTCPeerConnectionState) {
        if matches!(state, RTCPeerConnectionState::Failed | RTCPeerConnectionState::Closed) {
            self.0.unbounded_send(Change::Ended).ok();
        }
    }
}
