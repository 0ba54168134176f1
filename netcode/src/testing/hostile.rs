//! A partner who says whatever some bytes spell, for the fuzzer and for the tests that keep what it finds.

use super::pair::{Engine, Pair};
use super::toy::ToySetup;
use crate::protocol::codec;
use crate::{Channel, Phase};

/// Plays a match of the toy game, in which one peer also receives what `script` spells. It must not panic.
///
/// The first byte chooses the peer and the stage. Then each record is a kind, a length and that many bytes.
pub fn play_against_hostile_partner(script: &[u8]) {
    let Some((&first, mut script)) = script.split_first() else { return };
    let victim = usize::from(first & 1);
    let mut pair = Pair::new(ToySetup::lasting(40), 20, Engine::Ggrs);
    pair.run_until(|pair| match first >> 1 & 3 {
        0 => pair.network.world().sent.iter().any(|sent| !sent.is_empty()),
        _ => pair.phases() == [Phase::Lobby, Phase::Lobby],
    });
    if first >> 1 & 3 > 1 {
        pair.start();
    }
    while let Some((&[kind, length], rest)) = script.split_first_chunk() {
        let (bytes, rest) = rest.split_at(rest.len().min(length.into()));
        script = rest;
        // The hash would stop a fuzzer at the door, so all but the first kind are given one.
        let (channel, packet) = match kind & 3 {
            0 => (Channel::Reliable, bytes.to_vec()),
            1 => (Channel::Reliable, codec::Fragment::packet(bytes, kind & 4 == 0)),
            2 if kind & 4 == 4 => (Channel::Reliable, codec::with_hash(bytes.to_vec())),
            _ => (Channel::Unreliable, codec::with_hash(bytes.to_vec())),
        };
        pair.network.world().inject(victim, channel, &packet);
        (0..kind >> 5).for_each(|_| pair.tick());
    }
    for _ in 0..20 {
        pair.peer(victim).lifecycle.set_ready(true);
        pair.peer(victim).lifecycle.play_on();
        pair.tick();
    }
}
