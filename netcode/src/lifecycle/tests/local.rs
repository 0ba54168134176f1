//! Matches with no remote player.

use super::*;

fn play(setup: ToySetup, session: LocalSession) -> Peer {
    let mut peer = Peer::new(Lifecycle::local(setup.into(), session).unwrap(), Engine::Ggrs, 1);
    play_on(&mut peer);
    peer
}

fn play_on(peer: &mut Peer) {
    (0..100).for_each(|frame| peer.frame(TICK * frame, 1));
}

#[test]
fn a_local_match_plays_each_input_with_no_delay_with_or_without_a_sync_test() {
    for session in [LocalSession::Plain, LocalSession::SyncTest] {
        let peer = play(ToySetup::lasting(50), session);
        let inputs: Vec<_> = peer.inputs[..50].iter().map(|&input| [input; 2]).collect();
        assert_eq!((peer.phase(), peer.result()), (Phase::Finished, Some(toy_after(50, &inputs))));
    }
}

#[test]
fn a_tick_limit_ends_a_match_and_its_rematch_and_a_saved_state_starts_only_the_match() {
    for saved in [&[][..], &[[3, 4]; 15]] {
        let settings = MatchSettings { setup: ToySetup::lasting(500), tick_limit: Some(Tick(20)) };
        let mut peer = Peer::new(Lifecycle::local(settings, LocalSession::Plain).unwrap(), Engine::Ggrs, 1);
        if !saved.is_empty() {
            peer.lifecycle.resume_from(toy_after(500, saved));
        }
        play_on(&mut peer);
        let inputs: Vec<_> = saved.iter().copied().chain(peer.inputs.iter().map(|&it| [it; 2])).collect();
        assert_eq!(peer.result(), Some(toy_after(500, &inputs[..20])));
        peer.lifecycle.set_ready(true);
        play_on(&mut peer);
        assert_eq!(peer.result().map(|result| (result.tick, result.setup.length)), Some((20, 501)));
    }
}

#[test]
fn a_sync_test_names_the_tick_and_the_field_even_on_the_last_tick() {
    for fault_at in [23, 50] {
        let peer =
            play(ToySetup { fault_at: Some(fault_at), ..ToySetup::lasting(50) }, LocalSession::SyncTest);
        let mismatch = Failure::SyncTestMismatch { tick: Tick(fault_at), field: "marks".into() };
        assert_eq!((peer.phase(), peer.result()), (Phase::Failed(mismatch), None));
    }
}
