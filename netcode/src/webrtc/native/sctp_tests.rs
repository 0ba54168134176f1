//! The unreliable channel's lifetime, held against the library's own SCTP in virtual time.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rtc::sctp::{
    Association, ClientConfig, DatagramEvent, Endpoint, Payload, PayloadProtocolIdentifier, ReliabilityType,
};
use rtc::shared::TransportProtocol;

use crate::Channel;

const ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 5000);
/// With these, 30 messages a second over a round trip of 350 ms.
const STEP: Duration = Duration::from_millis(11);
const STEPS_ONE_WAY: usize = 16;
const STEPS_A_MESSAGE: u32 = 3;
const LOSS: f64 = 0.15;
/// What a packet of play weighs on such a link, if an aim turns on every tick.
const MESSAGE: [u8; 70] = [0; 70];
/// What the prediction window has to spare there.
const LONGEST_HIDDEN_SILENCE: Duration = Duration::from_millis(290);

/// The longest that the receiver goes without a message, and the packets that both send for each, in five minutes.
fn play(reliability: ReliabilityType, limit: u16) -> (Duration, f64) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut now = Instant::now();
    let mut endpoints = [None, Some(Arc::default())]
        .map(|it| Endpoint::new(ADDRESS, TransportProtocol::UDP, Arc::default(), it));
    let (_, sender) = endpoints[0].connect(now, ClientConfig::default(), ADDRESS).unwrap();
    let mut ends: [Option<Association>; 2] = [Some(sender), None];
    let mut wires = [(); 2].map(|()| VecDeque::from(vec![Vec::new(); STEPS_ONE_WAY]));
    let (mut heard_at, mut longest_silence, mut messages, mut packets) = (None, Duration::ZERO, 0, 0);
    for step in 0..Duration::from_secs(300).div_duration_f32(STEP) as u32 {
        now += STEP;
        if let Some(sender) =
            ends[0].as_mut().filter(|it| !it.is_handshaking() && step % STEPS_A_MESSAGE == 0)
        {
            if let Ok(mut stream) = sender.open_stream(1, PayloadProtocolIdentifier::Binary) {
                stream.set_reliability_params(true, reliability, limit.into()).unwrap();
            }
            sender.stream(1).unwrap().write(now, &MESSAGE).unwrap();
            messages += 1;
        }
        for (index, (end, endpoint)) in ends.iter_mut().zip(&mut endpoints).enumerate() {
            let mut sent = Vec::new();
            // The library answers each packet as it comes, and then sees to its timers.
            for packet in wires[index].pop_front().unwrap().into_iter().map(Some).chain([None]) {
                match packet.and_then(|packet| endpoint.handle(now, ADDRESS, None, packet)) {
                    Some((_, DatagramEvent::NewAssociation(new))) => *end = Some(new),
                    Some((_, DatagramEvent::AssociationEvent(event))) => {
                        end.as_mut().unwrap().handle_event(event)
                    }
                    _ => end.iter_mut().for_each(|end| end.handle_timeout(now)),
                }
                while let Some(transmit) = end.as_mut().and_then(|end| end.poll_transmit(now)) {
                    let Payload::RawEncode(raw) = transmit.message else { unreachable!() };
                    sent.extend(raw);
                }
            }
            packets += sent.len();
            sent.retain(|_| rng.f64() >= LOSS);
            wires[1 - index].push_back(sent);
        }
        let mut stream = ends[1].as_mut().and_then(|receiver| receiver.stream(1).ok());
        while stream.as_mut().is_some_and(|stream| stream.read().unwrap().is_some()) {
            heard_at = Some(now);
        }
        longest_silence = longest_silence.max(now - heard_at.unwrap_or(now));
    }
    assert!(heard_at.is_some());
    (longest_silence, packets as f64 / f64::from(messages))
}

#[test]
fn on_a_long_lossy_link_the_lifetime_keeps_inputs_flowing_where_a_count_of_retries_would_not() {
    let (silence, packets_each) = play(ReliabilityType::Timed, Channel::Unreliable.negotiated().2.unwrap());
    assert!(silence <= LONGEST_HIDDEN_SILENCE && packets_each < 3.2, "{silence:?}, {packets_each}");
    assert!(play(ReliabilityType::Rexmit, 1).0 > LONGEST_HIDDEN_SILENCE);
}
