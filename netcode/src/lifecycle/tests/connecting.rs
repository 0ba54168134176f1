//! Finding a partner, and failing to.

use std::time::Duration;

use crate::testing::*;
use crate::{Channel, Connecting, Failure, LinkEvent, Phase};

const FOUND: [LinkEvent; 2] = [LinkEvent::EnteredRoom, LinkEvent::PartnerFound];

fn apart() -> Pair {
    Pair::apart(ToySetup::lasting(100))
}

/// What the guest fails with after these events and no more, within `seconds`.
fn guest_fails(events: &[LinkEvent], seconds: u64) -> Failure {
    let mut pair = apart();
    pair.network.tell(1, events.to_vec());
    let took = pair.run_until(|pair| matches!(pair.guest.phase(), Phase::Failed(_)));
    assert!(took < Duration::from_secs(seconds), "{took:?}");
    let Phase::Failed(failure) = pair.guest.phase() else { unreachable!() };
    failure
}

#[test]
fn every_step_towards_a_partner_has_a_deadline() {
    assert!(matches!(guest_fails(&[], 15), Failure::ServerUnreachable { .. }));
    assert!(matches!(guest_fails(&[LinkEvent::EnteredRoom], 15), Failure::NobodyHosting { .. }));
    assert_eq!(guest_fails(&FOUND, 30), Failure::NoLink);
    assert_eq!(guest_fails(&[LinkEvent::Connected], 15), Failure::NoHello);
}

#[test]
fn a_host_waits_for_a_guest_as_long_as_the_server_lasts() {
    let mut pair = apart();
    pair.network.tell(0, [LinkEvent::EnteredRoom]);
    pair.run_for(600);
    assert_eq!(pair.host.phase(), Phase::Connecting(Connecting::AwaitingPartner));
    pair.network.tell(0, [LinkEvent::ServerLost]);
    pair.tick();
    assert!(matches!(pair.host.phase(), Phase::Failed(Failure::ServerLost { .. })));
}

#[test]
fn a_partner_who_gives_up_on_the_link_first_does_not_hide_the_cause() {
    let mut pair = apart();
    pair.network.tell(0, FOUND);
    pair.run_for(19);
    pair.network.tell(0, [LinkEvent::PartnerLeftRoom]);
    pair.tick();
    assert_eq!(pair.host.phase(), Phase::Failed(Failure::NoLink));
}

#[test]
fn nothing_unreliable_is_sent_until_the_partners_hello_has_come() {
    let mut pair = apart();
    pair.network.tell(0, [LinkEvent::Connected]);
    pair.host.lifecycle.set_ready(true);
    pair.run_for(2);
    let channels: Vec<_> = pair.network.wires().sent[0].iter().map(|(channel, _)| *channel).collect();
    assert_eq!(channels, [Channel::Reliable]);
}

#[test]
fn play_goes_on_without_the_server() {
    let mut pair = Pair::playing(ToySetup::lasting(100), 20);
    pair.network.tell(0, [LinkEvent::PartnerLeftRoom, LinkEvent::ServerLost]);
    pair.run_until_both(Phase::Finished);
    assert_eq!(pair.host.result(), pair.guest.result());
}
