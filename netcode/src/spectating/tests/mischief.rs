//! Spectators who do not keep to the protocol.

use super::*;
use crate::spectating::mischief::Mischief;

fn with_hostile(mischief: Mischief, count: usize) -> Show {
    let mut show = Show::new(ToySetup { ballast_bytes: 10_000, ..ToySetup::lasting(ENDLESS) }, 50);
    show.start();
    let code = show.broadcaster().code();
    for viewer in 0..count {
        let honest = show.network.link_to_either(Show::machine_of(viewer));
        show.seat_viewer(viewer, mischief.on(honest, viewer as u64), code);
    }
    show
}

#[test]
fn connections_that_never_say_hello_hold_no_place() {
    let mut show = with_hostile(Mischief::NoHello, 8);
    show.run_for(1);
    show.add_viewers(1);
    show.run_for(2);
    assert_eq!((show.names(), show.viewers[8].phase()), (vec!["8"], SpectatorPhase::Watching));
}

#[test]
fn a_flood_ends_its_senders_connection() {
    let mut show = with_hostile(Mischief::Flood, 1);
    show.run_until(|show| show.names() == ["0"]);
    assert!(show.run_until(|show| show.names().is_empty()) < Duration::from_secs(1));
}

#[test]
fn whoever_acknowledges_nothing_is_sent_one_window_and_no_more() {
    let mut show = with_hostile(Mischief::BlindAcks, 1);
    show.run_for(6);
    assert_eq!(show.network.world().galleries.sent.len(), 1 + 32, "a hello, and the window");
}

#[test]
fn asking_for_snapshots_without_end_gets_one_in_two_seconds() {
    let mut show = with_hostile(Mischief::ResyncRequests, 1);
    show.run_for(20);
    assert!((5..=10).contains(&show.viewers[0].starts), "{}", show.viewers[0].starts);
}
