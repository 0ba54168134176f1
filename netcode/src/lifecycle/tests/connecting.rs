//! Finding a partner, and failing to.

use super::*;

fn walled_off() -> Pair {
    let pair = apart();
    pair.network.set_udp(false);
    pair.network.world().blocks_tunnels = true;
    pair
}

fn apart() -> Pair {
    Pair::new(ToySetup::lasting(100), 20, Engine::Ggrs)
}

/// What the guest fails with, within `seconds`.
fn guest_fails(pair: &mut Pair, seconds: u64) -> Failure {
    let took = pair.run_until(|pair| matches!(pair.guest.phase(), Phase::Failed(_)));
    assert!(took < Duration::from_secs(seconds), "{took:?}");
    let Phase::Failed(failure) = pair.guest.phase() else { unreachable!() };
    failure
}

#[test]
fn a_server_that_is_down_or_never_answers_is_named() {
    let (mut down, mut silent) = (apart(), apart());
    down.network.world().replace_server(None);
    silent.network.set_cut(GUEST, true);
    assert!(matches!(guest_fails(&mut down, 1), Failure::ServerUnreachable { .. }));
    assert!(matches!(guest_fails(&mut silent, 15), Failure::ServerUnreachable { .. }));
    assert!(matches!(down.host.phase(), Phase::Failed(Failure::ServerUnreachable { .. })));
}

#[test]
fn a_wrong_code_is_named_by_either_kind_of_server() {
    let (mut ours, mut stock) = (apart(), apart());
    stock.network.world().replace_server(Some(Server::stock()));
    [&mut ours, &mut stock].into_iter().for_each(|pair| pair.kill(HOST));
    assert!(matches!(guest_fails(&mut ours, 5), Failure::NoSuchRoom { .. }));
    assert!(matches!(guest_fails(&mut stock, 15), Failure::NobodyHosting { .. }));
}

#[test]
fn a_connection_that_never_opens_is_explained_to_both_and_the_room_stays_open() {
    let mut pair = walled_off();
    assert_eq!(guest_fails(&mut pair, 25), Failure::NoLink);
    pair.kill(GUEST);
    pair.run_for(5);
    assert!(pair.host.was_told(Notice::Trouble(Failure::NoLink)));
    assert_eq!(pair.host.phase(), Phase::Connecting(Connecting::AwaitingPartner));
}

#[test]
fn a_guest_who_gives_up_early_is_not_blamed_on_the_network() {
    let mut pair = walled_off();
    pair.run_for(2);
    pair.kill(GUEST);
    pair.run_for(60);
    assert!(pair.host.only_notices().is_empty());
}

#[test]
fn a_waiting_hosts_room_comes_back_with_the_server() {
    let mut pair = apart();
    pair.kill(GUEST);
    pair.run_for(300);
    pair.network.world().replace_server(None);
    pair.run_for(60);
    assert_eq!(pair.host.phase(), Phase::Connecting(Connecting::ReachingServer));
    pair.network.world().replace_server(Some(Server::default()));
    pair.restart(GUEST);
    pair.run_until_both(Phase::Lobby);
}

#[test]
fn nothing_unreliable_is_sent_until_the_partners_hello_has_come() {
    let mut pair = Pair::new(ToySetup::lasting(100), 200, Engine::Ggrs);
    pair.run_until(|pair| pair.guest.phase() == Phase::Connecting(Connecting::Linking));
    pair.guest.is_frozen = true;
    pair.host.lifecycle.set_ready(true);
    pair.run_for(5);
    let channels: Vec<_> = pair.network.world().sent[HOST].iter().map(|(channel, _)| *channel).collect();
    assert_eq!(channels, [Channel::Reliable; 2], "a hello by WebRTC, and one by the tunnel");
}

#[test]
fn play_goes_on_undisturbed_while_the_server_dies_and_the_room_comes_back() {
    let mut pair = Pair::playing(ToySetup::lasting(2000), 20);
    pair.network.world().replace_server(None);
    pair.run_for(10);
    pair.network.world().replace_server(Some(Server::default()));
    pair.run_for(2);
    assert!([HOST, GUEST].iter().all(|&machine| pair.network.world().is_in_room(machine)));
    pair.finish();
    let stats = pair.host.lifecycle.network_stats();
    assert_eq!((stats.epochs, stats.stalled_ticks), (1, 0));
}
