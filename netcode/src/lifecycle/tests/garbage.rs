//! Packets that no honest partner sends.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::protocol::{Datagram, EpochPacket, Inputs, SessionMessage};

fn frame() -> impl Strategy<Value = i32> {
    prop_oneof![4 => -2..60, 1 => any::<i32>()]
}

fn ggrs_message() -> impl Strategy<Value = SessionMessage> {
    let size = || prop_oneof![4 => 0..3_u8, 4 => 0..30_u8, 1 => any::<u8>()];
    let inputs = (frame(), frame(), size(), size(), vec((0..4_u16, any::<u8>()), 0..12));
    prop_oneof![
        4 => inputs.prop_map(|(first_frame, ack_frame, count, bytes_each, changes)| {
            SessionMessage::Inputs(Inputs { first_frame, ack_frame, count, bytes_each, changes })
        }),
        1 => frame().prop_map(SessionMessage::Ack),
        1 => any::<i16>().prop_map(SessionMessage::Advantage),
        1 => frame().prop_map(|frame| SessionMessage::Checksum { checksum: 0, frame }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn garbage_changes_nothing_at_any_stage(packets in vec(vec(any::<u8>(), 0..40), 1..20)) {
        let mut pair = Pair::new(ToySetup::lasting(20), 0, Engine::Ggrs);
        for packet in packets.iter().cycle().take(100) {
            for (machine, channel) in [(HOST, Channel::Reliable), (HOST, Channel::Unreliable), (GUEST, Channel::Reliable)] {
                pair.network.world().inject(machine, channel, packet);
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
    fn nonsense_with_a_good_hash_is_survived(script in vec(prop_oneof![3 => 0..12_u8, 1 => any::<u8>()], 0..300)) {
        prop_assert!(std::panic::catch_unwind(|| play_against_hostile_partner(&script)).is_ok());
    }

    #[test]
    fn a_lying_partner_can_spoil_a_match_but_not_crash_or_hang_it(
        lies in vec(ggrs_message(), 1..60),
        honest_ticks in 0..40,
    ) {
        let mut pair = Pair::playing(ToySetup::lasting(120), 20);
        (0..honest_ticks).for_each(|_| pair.tick());
        for lie in lies {
            let lie = Datagram::Epoch(pair.host.lifecycle.last_epoch, vec![EpochPacket::Ggrs(lie)]);
            pair.network.world().inject(HOST, Channel::Unreliable, &codec::encode(&lie));
            pair.tick();
        }
        pair.run_until(|pair| matches!(pair.host.phase(), Phase::Finished | Phase::Failed(_)));
    }
}
