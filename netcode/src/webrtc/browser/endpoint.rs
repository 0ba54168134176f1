//! Our end of a WebRTC connection in a page.

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedSender};
use gloo_events::EventListener;
use serde_json::json;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::{JSON, Map, Reflect, Uint8Array};
use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Event, EventTarget, MessageEvent, RtcDataChannel, RtcDataChannelInit, RtcDataChannelType,
    RtcIceCandidateInit, RtcPeerConnection, RtcPeerConnectionIceEvent, RtcPeerConnectionState, RtcSdpType,
    RtcSessionDescriptionInit,
};

use crate::{Channel, IceServers, LinkPath};

pub(super) type Result<T> = std::result::Result<T, JsValue>;

pub(super) enum Change {
    /// An address of ours has been found. It is an `RTCIceCandidateInit`, as JSON.
    Candidate(String),
    /// One of the two channels has opened.
    Opened,
    Packet(Channel, Vec<u8>),
    Ended,
}

/// Dropping it closes the connection. A browser allows a page only so many.
pub(super) struct Endpoint {
    connection: RtcPeerConnection,
    reliable: RtcDataChannel,
    unreliable: RtcDataChannel,
    _listeners: Vec<EventListener>,
}

impl Endpoint {
    pub(super) fn new(ice: IceServers, changes: &UnboundedSender<Change>) -> Result<Self> {
        let (username, credential) = (ice.username.unwrap_or_default(), ice.password.unwrap_or_default());
        // A server with no address is an error, so each address is a server of its own.
        let server = |url| json!({ "urls": url, "username": username, "credential": credential });
        let configuration = json!({ "iceServers": Vec::from_iter(ice.urls.iter().map(server)) });
        let configuration = JSON::parse(&configuration.to_string())?;
        let connection = RtcPeerConnection::new_with_configuration(configuration.unchecked_ref())?;
        let mut listeners = vec![
            listen(&connection, "icecandidate", changes, |event| {
                let candidate = event.unchecked_ref::<RtcPeerConnectionIceEvent>().candidate()?;
                Some(Change::Candidate(JSON::stringify(&candidate).ok()?.into()))
            }),
            // A peer that vanishes closes no channel.
            listen(&connection, "connectionstatechange", changes, |event| {
                let state = event.target()?.unchecked_ref::<RtcPeerConnection>().connection_state();
                (state == RtcPeerConnectionState::Failed).then_some(Change::Ended)
            }),
        ];
        let [reliable, unreliable] = [Channel::Reliable, Channel::Unreliable].map(|channel| {
            let made = make_channel(&connection, channel);
            listeners.extend([
                listen(&made, "open", changes, |_| Some(Change::Opened)),
                listen(&made, "close", changes, |_| Some(Change::Ended)),
                listen(&made, "message", changes, move |event| {
                    let data = event.unchecked_ref::<MessageEvent>().data();
                    // A string would be taken for a length.
                    data.is_object().then(|| Change::Packet(channel, Uint8Array::new(&data).to_vec()))
                }),
            ]);
            made
        });
        Ok(Self { connection, reliable, unreliable, _listeners: listeners })
    }

    /// Makes our offer, or our answer to one that has been [accepted](Self::accept), and starts finding candidates.
    pub(super) async fn describe(&self, kind: RtcSdpType) -> Result<String> {
        let connection = &self.connection;
        let making =
            if kind == RtcSdpType::Offer { connection.create_offer() } else { connection.create_answer() };
        let description: RtcSessionDescriptionInit = JsFuture::from(making).await?.unchecked_into();
        JsFuture::from(connection.set_local_description(&description)).await?;
        Ok(description.get_sdp().unwrap_or_default())
    }

    pub(super) async fn accept(&self, kind: RtcSdpType, sdp: &str) -> Result<()> {
        let description = RtcSessionDescriptionInit::new(kind);
        description.set_sdp(sdp);
        JsFuture::from(self.connection.set_remote_description(&description)).await.map(drop)
    }

    /// There is only one section for it to belong to, which the native stack does not name.
    pub(super) fn add_candidate(&self, line: &str) {
        let candidate = RtcIceCandidateInit::new(line);
        candidate.set_sdp_m_line_index(Some(0));
        let adding = self.connection.add_ice_candidate_with_opt_rtc_ice_candidate_init(Some(&candidate));
        // One that is of no use takes nothing from the others.
        wasm_bindgen_futures::spawn_local(async { drop(JsFuture::from(adding).await) });
    }

    pub(super) fn send(&self, channel: Channel, packet: &[u8]) -> Result<()> {
        if channel == Channel::Reliable { &self.reliable } else { &self.unreliable }
            .send_with_u8_array(packet)
    }

    /// By the pair of candidates that is in use.
    pub(super) fn path(&self) -> impl Future<Output = Option<LinkPath>> + use<> {
        let stats = JsFuture::from(self.connection.get_stats());
        async {
            let stats: Map = stats.await.ok()?.unchecked_into();
            let field = |entry: &JsValue, name: &str| Reflect::get(entry, &name.into()).unwrap_or_default();
            // Chromium names the pair in its transport, and Firefox marks the pair itself.
            let pair = stats.values().into_iter().flatten().find_map(|entry| {
                let named = stats.get(&field(&entry, "selectedCandidatePairId"));
                if named.is_object() {
                    Some(named)
                } else {
                    field(&entry, "selected").is_truthy().then_some(entry)
                }
            })?;
            let is_relayed = ["localCandidateId", "remoteCandidateId"].into_iter().any(|end| {
                let candidate = stats.get(&field(&pair, end));
                field(&candidate, "candidateType") == "relay"
                    || field(&candidate, "relayProtocol").is_truthy()
            });
            Some(if is_relayed { LinkPath::Relay } else { LinkPath::Direct })
        }
    }
}

/// Shows `found` each of our candidates with its line of SDP, with nobody to connect to, for as long as it is polled.
pub(in crate::webrtc) async fn gather_candidates(ice: IceServers, found: impl Fn(&str)) -> Result<()> {
    let (on_change, mut changes) = mpsc::unbounded();
    let endpoint = Endpoint::new(ice, &on_change)?;
    endpoint.describe(RtcSdpType::Offer).await?;
    while let Some(Change::Candidate(ours)) = changes.next().await {
        found(&ours);
    }
    Ok(())
}

impl Drop for Endpoint {
    fn drop(&mut self) {
        self.connection.close();
    }
}

fn make_channel(connection: &RtcPeerConnection, channel: Channel) -> RtcDataChannel {
    let ((label, number, lifetime_ms), options) = (channel.negotiated(), RtcDataChannelInit::new());
    options.set_negotiated(true);
    options.set_id(number);
    options.set_ordered(lifetime_ms.is_none());
    lifetime_ms.inspect(|&lifetime_ms| options.set_max_packet_life_time(lifetime_ms));
    let made = connection.create_data_channel_with_data_channel_dict(label, &options);
    made.set_binary_type(RtcDataChannelType::Arraybuffer);
    made
}

fn listen(
    target: &EventTarget,
    kind: &'static str,
    changes: &UnboundedSender<Change>,
    read: impl Fn(&Event) -> Option<Change> + 'static,
) -> EventListener {
    let changes = changes.clone();
    EventListener::new(target, kind, move |event| {
        drop(read(event).map(|change| changes.unbounded_send(change)))
    })
}
