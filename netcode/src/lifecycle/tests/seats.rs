//! Whose the second seat is.

use super::*;

fn stranger_phase(pair: &Pair) -> Phase {
    pair.stranger.as_ref().unwrap().phase()
}

#[test]
fn a_seat_is_held_for_its_player_even_by_a_server_that_has_forgotten_it_or_never_knew() {
    for server in [None, Some(Server::default()), Some(Server::stock())] {
        let mut pair = Pair::playing(ToySetup::lasting(3000), 50);
        pair.kill(GUEST);
        server.into_iter().for_each(|server| pair.network.world().replace_server(Some(server)));
        pair.run_for(6);
        pair.host.lifecycle.play_on();
        pair.bring_stranger();
        pair.run_until(|pair| matches!(stranger_phase(pair), Phase::Failed(Failure::RoomFull { .. })));
        assert_eq!(pair.host.lifecycle.network_stats().epochs, 2);
        pair.run_for(3);
        pair.restart(GUEST);
        pair.run_until_both(Phase::Playing);
    }
}

#[test]
fn a_seat_that_a_restarted_server_has_given_to_a_stranger_goes_back_to_its_player() {
    for (away, staying) in [(HOST, GUEST), (GUEST, HOST)] {
        let mut pair = Pair::playing(ToySetup::lasting(3000), 50);
        pair.network.set_cut(away, true);
        pair.network.world().replace_server(Some(Server::default()));
        pair.run_for(10);
        // Whoever has stayed learns nothing of the stranger's visit.
        pair.network.set_cut(staying, true);
        pair.bring_stranger();
        pair.run_for(1);
        assert_eq!(stranger_phase(&pair), Phase::Connecting(Connecting::AwaitingPartner));
        pair.dismiss_stranger();
        pair.run_for(8);
        [staying, away].into_iter().for_each(|machine| pair.network.set_cut(machine, false));
        pair.run_until_both(Phase::Playing);
    }
}

#[test]
fn a_returning_guest_who_finds_a_stranger_goes_on_waiting_for_the_host() {
    let mut pair = Pair::playing(ToySetup::lasting(3000), 50);
    pair.network.set_cut(HOST, true);
    pair.network.world().replace_server(Some(Server::default()));
    pair.restart(GUEST);
    pair.run_for(1);
    pair.bring_stranger();
    pair.run_until(|pair| stranger_phase(pair) == Phase::Failed(Failure::SameRole));
    pair.run_for(10);
    pair.network.set_cut(HOST, false);
    pair.run_until_both(Phase::Playing);
    assert!(pair.guest.only_notices().is_empty());
}

#[test]
fn a_guest_who_leaves_or_vanishes_from_the_lobby_frees_the_seat() {
    for says_goodbye in [true, false] {
        let mut pair = Pair::in_lobby(ToySetup::lasting(100), 50);
        if says_goodbye {
            pair.guest.lifecycle.leave();
            pair.run_until(|pair| pair.guest.lifecycle.has_parted());
        }
        pair.kill(GUEST);
        pair.run_for(if says_goodbye { 2 } else { 6 });
        assert_eq!(pair.host.phase(), Phase::Connecting(Connecting::AwaitingPartner));
        pair.bring_stranger();
        pair.run_until(|pair| stranger_phase(pair) == Phase::Lobby);
    }
}

#[test]
fn a_host_who_crashed_frees_the_seat_when_nobody_brings_the_game_back() {
    let mut pair = Pair::playing(ToySetup::lasting(3000), 50);
    pair.kill(GUEST);
    pair.restart(HOST);
    pair.run_for(32);
    assert!(!pair.host.lifecycle.ticket().unwrap().is_mid_match());
    pair.bring_stranger();
    pair.run_until(|pair| stranger_phase(pair) == Phase::Lobby);
}

#[test]
fn a_host_who_crashed_keeps_the_way_back_while_the_server_is_down() {
    let mut pair = Pair::playing(ToySetup::lasting(3000), 50);
    pair.network.world().replace_server(None);
    pair.restart(HOST);
    pair.run_until(|pair| pair.host.lifecycle.has_parted());
    assert!(pair.host.ticket.unwrap().is_mid_match());
}

#[test]
fn two_who_have_both_lost_the_game_reconnect_in_the_lobby() {
    let mut pair = Pair::playing(ToySetup::lasting(3000), 50);
    [HOST, GUEST].into_iter().for_each(|machine| pair.restart(machine));
    pair.run_until_both(Phase::Lobby);
}

#[test]
fn a_guest_with_no_match_to_lose_does_not_wait_for_ever() {
    let [mut left, mut lost] = [(); 2].map(|()| Pair::in_lobby(ToySetup::lasting(100), 50));
    left.host.lifecycle.leave();
    left.run_until(|pair| pair.guest.phase() == Phase::Failed(Failure::PartnerLeft));
    lost.kill(HOST);
    lost.run_until(|pair| pair.guest.phase() == Phase::Failed(Failure::PartnerLost));
}

#[test]
fn somebody_who_poses_as_the_host_gets_neither_the_game_nor_a_secret() {
    let mut pair = Pair::playing(ToySetup::lasting(3000), 50);
    pair.kill(HOST);
    pair.network.world().replace_server(Some(Server::stock()));
    let settings = ToySetup::lasting(10).into();
    let impostor = Lifecycle::host(pair.network.link(STRANGER), &credentials("Ada", None), settings).unwrap();
    pair.stranger = Some(Peer::new(impostor, Engine::Ggrs, 0));
    pair.run_for(20);
    let impostor = pair.stranger.as_ref().unwrap();
    assert!(!pair.network.world().sent[STRANGER].is_empty() && impostor.tick().is_none());
    assert!(pair.guest.only_notices().is_empty());
    pair.dismiss_stranger();
    pair.restart(HOST);
    pair.run_until_both(Phase::Playing);

    for machine in [HOST, GUEST] {
        let ticket = pair.peer(machine).ticket.unwrap();
        let sent: Vec<u8> =
            pair.network.world().sent[machine].drain(..).flat_map(|(_, packet)| packet).collect();
        let shown = [sent, format!("{ticket:?}").into_bytes()].concat();
        for secret in [ticket.token.0, ticket.key.0] {
            let (hyphenated, simple) = (secret.to_string(), secret.simple().to_string());
            for spelling in [secret.as_bytes(), hyphenated.as_bytes(), simple.as_bytes()] {
                assert!(!shown.windows(spelling.len()).any(|window| window == spelling));
            }
        }
    }
}

#[test]
fn a_stranger_who_leaves_a_stock_server_just_as_the_link_fails_does_not_end_the_search_for_the_partner() {
    let mut pair = Pair::new(ToySetup::lasting(3000), 20, Engine::Fake);
    pair.network.world().replace_server(Some(Server::stock()));
    pair.start();
    pair.bring_stranger();
    pair.run_for(1);
    pair.network.set_udp(false);
    pair.run_until(|pair| pair.peers().iter().all(|peer| !peer.lifecycle.partner_is_present()));
    pair.dismiss_stranger();
    pair.network.set_udp(true);
    assert!(pair.run_until_both(Phase::Playing) < Duration::from_secs(5));
}
