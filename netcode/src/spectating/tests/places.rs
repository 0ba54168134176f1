//! Who gets to watch, and what they learn of the room.

use super::*;

fn ended(end: WatchEnd) -> SpectatorPhase {
    SpectatorPhase::Ended(end)
}

#[test]
fn the_ninth_is_told_that_eight_are_watching_and_gets_the_place_of_one_who_leaves() {
    let mut show = watched(ENDLESS, MAX_WATCHERS);
    show.add_viewers(1);
    show.run_for(2);
    assert_eq!(show.viewers[8].phase(), ended(WatchEnd::Full));
    show.viewers[3].spectator.leave();
    show.add_viewers(1);
    show.run_for(3);
    assert_eq!(show.names(), ["0", "1", "2", "4", "5", "6", "7", "9"]);
}

#[test]
fn the_players_code_leads_to_watching_only_while_the_host_allows_it() {
    let (mut show, room) = (watched(ENDLESS, 0), credentials("", None).invitation.code);
    show.add_viewer_by(room);
    show.run_for(2);
    assert_eq!(show.viewers[0].phase(), SpectatorPhase::Watching);
    assert_eq!(show.broadcaster().code(), show.viewers[0].spectator.invitation().code);
    show.broadcaster().close();
    show.run_for(1);
    show.add_viewer_by(room);
    show.run_for(5);
    assert_eq!(show.viewers[0].phase(), ended(WatchEnd::Disallowed));
    assert_eq!(show.viewers[1].phase(), ended(WatchEnd::NotShown));
    assert_eq!(show.players[GUEST].lifecycle.network_stats().epochs, 1);
}

#[test]
fn somebody_who_is_removed_cannot_come_back_by_either_code_and_the_others_miss_no_tick() {
    for has_udp in [true, false] {
        let mut show = Show::new(ToySetup::lasting(1200), 50);
        show.network.set_udp(has_udp);
        show.add_viewers(2);
        show.run_until(|show| show.names() == ["0", "1"]);
        show.start();
        let old_code = show.broadcaster().code();
        show.broadcaster().remove(WatcherId(2));
        show.broadcaster().move_to(&Ticket::random());
        [old_code, credentials("", None).invitation.code]
            .into_iter()
            .for_each(|code| show.add_viewer_by(code));
        show.run_for(8);
        let phases = [1, 2, 3].map(|viewer| show.viewers[viewer].phase());
        assert_eq!(phases, [WatchEnd::Removed, WatchEnd::NotShown, WatchEnd::NotShown].map(ended));
        assert!(show.names() == ["0"] && show.viewers[1].spectator.invitation().code == old_code);
        show.viewers.truncate(1);
        show.add_viewers(1);
        assert_all_see_the_end(&mut show);
        assert_eq!(show.viewers[0].steps.iter().sum::<u32>(), 1200);
    }
}

#[test]
fn only_whoever_is_offered_a_seat_is_sent_the_rooms_code_and_nobody_the_matchs_id() {
    let (mut show, room) = (watched(ENDLESS, 2), credentials("", None).invitation);
    let id = show.players[HOST].lifecycle.confirmed().unwrap().id;
    let times_sent = |show: &Show, secret: &[u8]| {
        show.network.world().galleries.sent.concat().windows(secret.len()).filter(|it| *it == secret).count()
    };
    show.run_for(3);
    assert_eq!(times_sent(&show, room.code.to_string().as_bytes()), 0);
    show.broadcaster().offer_seat(WatcherId(2), room.code);
    show.run_for(3);
    assert_eq!(times_sent(&show, room.code.to_string().as_bytes()), 1);
    for spelling in [id.to_string().into_bytes(), crate::bytes::to_bincode(&id)] {
        assert_eq!(times_sent(&show, &spelling), 0);
    }
    assert_eq!(
        [0, 1, 1].map(|viewer| show.viewers[viewer].spectator.take_seat_offer()),
        [None, Some(room), None]
    );
}
