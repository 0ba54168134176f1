//! Packets that no honest partner sends.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::adapter::mirror::{Body, GgrsMessage, Inputs};
use crate::testing::*;
use crate::wire::{self, Datagram, EpochId, EpochPacket};
use crate::{Channel, LinkEvent, Phase};

fn frame() -> impl Strategy<Value = i32> {
    prop_oneof![4 => -2..60, 1 => any::<i32>()]
}

fn ggrs_body() -> impl Strategy<Value = Body> {
    let payload = prop_oneof![vec(any::<u8>(), 0..12), (1..30_usize).prop_map(one_byte_inputs)];
    let inputs = (frame(), frame(), payload, prop::bool::weighted(0.1));
    prop_oneof![
        4 => inputs.prop_map(|(start_frame, ack_frame, bytes, disconnect_requested)| {
            Body::Inputs(Inputs { ack_frame, disconnect_requested, ..input_packet(start_frame, bytes) })
        }),
        1 => frame().prop_map(Body::InputAck),
        1 => any::<i16>().prop_map(|frame_advantage| Body::QualityReport { frame_advantage, ping: 0 }),
        1 => Just(Body::QualityReply { pong: 0 }),
        1 => frame().prop_map(|frame| Body::ChecksumReport { checksum: 0, frame }),
    ]
}

/// The number by which the host's session knows the guest's.
fn guest_magic(pair: &Pair) -> Option<u16> {
    pair.network.wires().sent[1].iter().find_map(|(_, packet)| match wire::decode(packet)? {
        Datagram::Epoch(_, EpochPacket::Ggrs(message)) => Some(message.magic),
        _ => None,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn garbage_changes_nothing_at_any_stage(packets in vec(vec(any::<u8>(), 0..40), 1..20)) {
        let mut pair = Pair::apart(ToySetup::lasting(20));
        (0..2).for_each(|seat| pair.network.tell(seat, [LinkEvent::Connected]));
        for packet in packets.iter().cycle().take(100) {
            for (seat, channel) in [(0, Channel::Reliable), (0, Channel::Unreliable), (1, Channel::Reliable)] {
                pair.network.tell(seat, [LinkEvent::Packet(channel, packet.clone())]);
            }
            for peer in [&mut pair.host, &mut pair.guest] {
                peer.lifecycle.set_ready(peer.phase() == Phase::Lobby);
            }
            pair.tick();
        }
        prop_assert_eq!(pair.phases(), [Phase::Finished, Phase::Finished]);
        prop_assert_eq!(pair.host.result(), pair.guest.result());
    }

    #[test]
    fn a_lying_partner_can_spoil_a_match_but_not_crash_or_hang_it(
        bodies in vec(ggrs_body(), 1..60),
        honest_ticks in 0..40,
    ) {
        let mut pair = Pair::in_lobby(ToySetup::lasting(60), 20);
        pair.host.lifecycle.set_ready(true);
        pair.guest.lifecycle.set_ready(true);
        pair.run_until(|pair| guest_magic(pair).is_some());
        let magic = guest_magic(&pair).unwrap();
        (0..honest_ticks).for_each(|_| pair.tick());
        for body in bodies {
            let lie = Datagram::Epoch(EpochId::default().next(), EpochPacket::Ggrs(GgrsMessage { magic, body }));
            pair.network.tell(0, [LinkEvent::Packet(Channel::Unreliable, wire::encode(&lie))]);
            pair.tick();
        }
        pair.run_until(|pair| matches!(pair.host.phase(), Phase::Finished | Phase::Failed(_)));
    }
}
