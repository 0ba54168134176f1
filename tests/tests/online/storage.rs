//! What two peers keep of a match.

use serde_json::Value;
use tandem_match::{DataFolder, Disk, Replay};
use tandem_sim::{Game, Mode, Party, Picks, PlayerId};
use tandem_tests::{Friends, Host, headless};

use crate::{BAD_LINK, finish_alike};

fn player(on: &Host) -> String {
    format!("--bot skilled --json --record {}", on.data_folder().join("game.replay").display())
}

fn ask_of_replay(on: &Host, question: &str) -> Value {
    let file = on.data_folder().join("game.replay");
    headless(on, &format!("replay {question} {} --json", file.display())).finish().json()
}

#[test]
fn both_replays_of_a_lossy_match_with_a_drop_and_a_return_verify_to_the_checksum_that_both_peers_had() {
    let Friends { near, far, .. } = &Friends::over(BAD_LINK);
    let mut host = headless(near, &format!("host --seed 3 --ticks 1200 {}", player(near)));
    let join = format!("join {} {}", host.invitation(), player(far));
    let mut guest = headless(far, &join);
    guest.wait_for_whole_line("Playing");
    std::thread::sleep(std::time::Duration::from_secs(2));
    drop(guest);
    host.wait_for_line("stand-in");
    assert_eq!(ask_of_replay(far, "info")["whole"], false);
    let [host, _] = finish_alike([host, headless(far, &join)], 1200);
    for (machine, least_epochs) in [(near, 3), (far, 2)] {
        let (verified, info) = (ask_of_replay(machine, "verify"), ask_of_replay(machine, "info"));
        assert_eq!(verified["checksum"], host["checksum"]);
        assert!(verified["epochs"].as_u64() >= Some(least_epochs), "{verified}");
        assert!(info["first_tick"] == 0 && info["ticks"] == 1200 && info["whole"] == true, "{info}");
    }
}

#[test]
fn a_replay_with_a_desync_in_it_verifies_and_says_so() {
    let Friends { near, far, .. } = &Friends::default();
    let mut host = headless(near, &format!("host --seed 1 --ticks 240 {}", player(near)));
    let guest = headless(far, &format!("join {} --corrupt-at 50 {}", host.invitation(), player(far)));
    let [result, _] = [host, guest].map(|peer| peer.finish().json());
    for (machine, desyncs) in [(near, 0), (far, 1)] {
        let verified = ask_of_replay(machine, "verify");
        assert!(verified["checksum"] == result["checksum"] && verified["desyncs"] == desyncs, "{verified}");
    }
}

#[test]
fn a_guests_own_pick_replaces_the_hosts_for_that_seat_in_a_match_and_its_rematch() {
    let Friends { near, far, .. } = &Friends::default();
    let mut host = headless(near, &format!("host --ticks 20 --matches 2 --pick kit=graft {}", player(near)));
    let guest = headless(far, &format!("join {} --matches 2 --pick kit=shade --bot idle", host.invitation()));
    [host, guest].map(|peer| peer.finish()).iter().for_each(|exit| _ = exit.expect_success());
    for name in ["game.replay", "game-2.replay"] {
        let game = Replay::open(&Disk, &near.data_folder().join(name)).unwrap().verify(drop).unwrap().game;
        assert_eq!(game.setup().picks, ["graft", "shade"].map(|kit| Picks::default().with("kit", kit)));
    }
}

#[test]
fn a_host_who_is_killed_in_the_second_match_and_returns_keeps_the_replay_of_the_first() {
    let Friends { near, far, .. } = &Friends::default();
    let command = format!("host --ticks 180 --matches 2 {}", player(near));
    let mut host = headless(near, &command);
    let _guest = headless(far, &format!("join {} --matches 2 --bot idle", host.invitation()));
    host.wait_for_line("checksum");
    host.wait_for_line("Playing");
    let first = std::fs::read(near.data_folder().join("game.replay")).unwrap();
    drop(host);
    headless(near, &command).wait_for_line("checksum");
    assert!(std::fs::read(near.data_folder().join("game.replay")).unwrap() == first);
    let folder = std::fs::read_dir(near.data_folder()).unwrap();
    let replays = folder.filter_map(|entry| Replay::open(&Disk, &entry.unwrap().path()).ok());
    assert_eq!(replays.filter(|replay| replay.info().is_whole).count(), 2);
}

#[test]
fn both_players_get_the_checkpoint_and_the_result_under_their_partners_name() {
    let Friends { near, far, .. } = &Friends::default();
    let mut host = headless(near, "host --map two-waves.toml --bot idle --name Ada --profile Ada");
    let guest = headless(far, &format!("join {} --bot idle --name Bo --profile Bo", host.invitation()));
    [host, guest].map(|peer| peer.finish()).iter().for_each(|exit| _ = exit.expect_success());
    let [hosts, guests] = [(near, "Bo"), (far, "Ada")].map(|(machine, partner)| {
        let profiles = DataFolder::on_disk(machine.data_folder()).profiles().unwrap();
        let id = profiles.list().unwrap()[1].id;
        let [game] = &profiles.history(id, Mode::Altair, 9).unwrap()[..] else { panic!("not one game") };
        assert_eq!(game.partner.as_deref(), Some(partner));
        profiles.saved_runs(id).unwrap().remove(0).checkpoint.unwrap()
    });
    let resumed = Game::new(&hosts.setup(Party::Pair)).unwrap();
    assert_eq!((hosts.place().as_str(), resumed.checkpoint(PlayerId::Two)), ("Wave 2", Some(guests)));
}
