//! A host who sends a guest away.

use super::*;
use crate::{Invitation, Ticket};

fn remove_guest(pair: &mut Pair) -> Credentials {
    let invitation = Invitation::parse("den/ZZ9TRW", None).unwrap();
    let next = Credentials { invitation, ..credentials("Ada", None) };
    pair.host.lifecycle.remove_guest(&next);
    pair.run_until(|pair| pair.guest.phase() == Phase::Failed(Failure::Removed));
    next
}

#[test]
fn a_removed_guest_is_told_and_cannot_come_back_even_as_somebody_else() {
    for has_udp in [true, false] {
        let mut pair = Pair::new(ToySetup::lasting(100), 100, Engine::Ggrs);
        pair.network.set_udp(has_udp);
        pair.run_until_both(Phase::Lobby);
        remove_guest(&mut pair);
        pair.guest.ticket = None;
        pair.restart(GUEST);
        pair.run_until(|pair| {
            assert_eq!(pair.host.lifecycle.status().players[1], None);
            matches!(pair.guest.phase(), Phase::Failed(_))
        });
    }
}

#[test]
fn a_stand_in_takes_the_seat_of_a_guest_who_is_removed_in_play_and_a_friend_can_have_it() {
    let mut pair = Pair::playing(ToySetup::lasting(1000), 100);
    let next = remove_guest(&mut pair);
    pair.run_for(1);
    assert_eq!(pair.host.phase(), Phase::PlayingOn);
    let friend = Credentials { ticket: Ticket::random(), ..next };
    pair.guest = Peer::new(Lifecycle::join(pair.network.link(GUEST), &friend), Engine::Ggrs, 1);
    pair.run_until_both(Phase::Playing);
    pair.finish();
}
