//! What two peers have saved when their match stops, and going on from that together.

use std::thread;
use std::time::Duration;

use tandem_match::{DataFolder, ProfileChoice};
use tandem_sim::{Game, Party, PlayerId};
use tandem_tests::{Friends, Host, headless, host_and_guest};

use crate::finish_alike;

fn only_save_on(machine: &Host) -> Game {
    let profiles = DataFolder::on_disk(machine.data_folder()).profiles().unwrap();
    let id = profiles.find(&ProfileChoice::Named("Me".into())).unwrap().unwrap();
    let [save] = &profiles.saved_runs(id).unwrap()[..] else { panic!("not one save") };
    profiles.load_run(save.id, Party::Pair).unwrap().game
}

#[test]
fn the_guest_hosts_the_run_from_its_very_tick_and_each_is_left_with_one_save() {
    let Friends { near, far, .. } = &Friends::default();
    let both = "--bot skilled --profile Me --json";
    for peer in host_and_guest([near, far], "--seed 3 --ticks 120 --pick kit=shade,graft", both) {
        peer.finish().expect_success();
    }
    let [hosts, guests] = [near, far].map(only_save_on);
    assert_eq!(hosts.tick().0, 120);
    assert_eq!(hosts.resumed(PlayerId::Two, Party::Pair).first_difference(&guests), None);

    let [host, _] = finish_alike(host_and_guest([far, near], "--resume --ticks 300", both), 300);
    assert_eq!(host["desyncs"], 0);
    for (machine, before) in [(near, hosts), (far, guests)] {
        let after = only_save_on(machine);
        assert_eq!((after.tick().0, after.setup()), (300, before.setup()));
        // The guest might be a person, so two seconds went on the countdown.
        assert_eq!(after.played().seconds(), 3);
    }
}

#[test]
fn a_host_who_gets_sigterm_saves_and_can_still_come_back() {
    let Friends { near, far, .. } = &Friends::default();
    let (game, both) = ("--seed 3 --ticks 900", "--bot skilled --profile Me --json");
    let [mut host, mut guest] = host_and_guest([near, far], game, both);
    host.wait_for_whole_line("Playing");
    thread::sleep(Duration::from_millis(500));
    host.signal("TERM");
    assert_eq!(host.finish().code, None);
    guest.wait_for_line("Your partner has left");
    assert!(only_save_on(near).tick().0 > 1);
    finish_alike([headless(near, &format!("host {game} {both}")), guest], 900);
}

#[test]
fn a_host_whose_lost_match_is_overdue_keeps_the_room_through_sigterm() {
    let Friends { near, far, .. } = &Friends::default();
    let [mut host, mut guest] = host_and_guest([near, far], "--seed 3", "--bot skilled");
    host.wait_for_whole_line("Playing");
    guest.wait_for_whole_line("Playing");
    let invitation = host.invitation();
    drop([host, guest]);
    let start = || headless(near, "host --seed 3 --bot skilled");
    let mut host = start();
    host.wait_for_line("has not brought");
    host.signal("TERM");
    host.finish();
    assert_eq!(start().invitation(), invitation);
}
