//! Whole matches between machines in memory.

mod faults;
mod retries;

use std::time::Duration;

use tandem_sim::altair::Map;
use tandem_sim::{Button, CustomMap, Game, Input, Mode, Party, Setup};
use tandem_store::Memory;

use crate::testing::{MemoryNetwork, services};
use crate::*;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// A person who presses a button on every other tick, so that the partner has to roll back.
#[derive(Default)]
struct Person {
    starts: u32,
    inputs: u32,
    steps: u32,
    confirmed: u32,
}

impl Frontend for Person {
    fn started(&mut self, _: &Match, _: &Game) {
        self.starts += 1;
    }

    fn inputs(&mut self) -> [Input; 2] {
        self.inputs += 1;
        [Input::default().with(Button::Primary, self.inputs.is_multiple_of(2)); 2]
    }

    fn stepped(&mut self, _: &Game) {
        self.steps += 1;
    }

    fn confirmed(&mut self, _: &Game) {
        self.confirmed += 1;
    }
}

#[test]
fn two_people_play_to_the_same_end_keep_a_replay_and_a_save_and_say_goodbye() {
    let network = MemoryNetwork::new();
    network.set_round_trip(Duration::from_millis(200));
    let mut clock = (0..1000).map(|frame| FRAME * frame).inspect(|&now| network.advance_to(now));
    let machines = [0, 1].map(|machine| services(&network, machine));
    let (game, limit) = (GameOptions { mode: Mode::Altair, ..Default::default() }, Some(Tick(90)));
    let host = Match::host(&game, limit, Controller::Person, &Default::default(), &machines[0]).unwrap();
    let room = JoinOptions { invitation: host.invitation().unwrap().to_string(), ..Default::default() };
    let guest = Match::join(Controller::Person, &room, &machines[1]).unwrap();
    let mut peers = [host, guest].map(|game| (game, Driver::default(), Person::default()));
    for ((game, ..), machine) in peers.iter_mut().zip(&machines) {
        game.store_in(&machine.data, None);
    }
    while peers.iter().any(|(game, ..)| game.status().finished.is_none()) {
        let now = clock.next().expect("the match does not end");
        for (game, driver, person) in &mut peers {
            game.set_ready(game.status().phase == Phase::Lobby);
            game.frame(driver, now, 1, person);
        }
    }

    let checksum = peers[0].0.status().finished.unwrap().state.checksum();
    for ((_, _, person), Services { data, .. }) in peers.iter().zip(&machines) {
        assert_eq!((person.starts, person.confirmed), (1, 90));
        assert!(person.inputs >= 90 && person.steps > person.inputs, "nothing was rolled back");
        let file = data.replays().unwrap().list().unwrap().remove(0).file;
        let verified = Replay::open(&**data.storage(), &file).unwrap().verify(drop).unwrap();
        let profiles = data.profiles().unwrap();
        let saves = profiles.saved_runs(profiles.chosen().unwrap().id).unwrap();
        assert_eq!((verified.game.checksum(), saves.len()), (checksum, 1));
    }

    let [(host, ..), (mut guest, mut driver, _)] = peers;
    let mut parting = host.leave();
    let frames = clock.position(|now| {
        guest.frame(&mut driver, now, 1, &mut ());
        parting.poll(now, |notice| panic!("{notice}"))
    });
    assert!((6..60).contains(&frames.unwrap()), "the goodbye is over once it is answered");
    assert!(matches!(guest.take_notice(), Some(Notice::Netcode(NetcodeNotice::PartnerLeft))));
}

/// The names are those that an earlier build gave its files.
#[test]
fn tickets_are_filed_under_the_names_that_they_always_had() {
    let name_of = |open: &dyn Fn(&Services) -> Result<Match, MatchError>| {
        let machine = services(&MemoryNetwork::new(), 0);
        let _running = open(&machine).unwrap();
        let file = machine.data.storage().list(&machine.data.tickets().unwrap()).unwrap().remove(0);
        file.file_name().unwrap().to_str().unwrap()[..16].to_owned()
    };
    let host = |game: &GameOptions, room: &HostOptions| {
        name_of(&|machine| Match::host(game, None, Controller::Person, room, machine))
    };
    let map = Map::parse("map", include_str!("../../../assets/maps/altair/5-trident.toml")).unwrap();
    let map = Some(MapFile { path: "map.toml".into(), map: CustomMap::Altair(map) });
    let on_a_map = GameOptions { mode: Mode::Altair, seed: Some(7), map, ..Default::default() };
    let server = HostOptions { server: "ws://10.0.0.1:9".parse().ok(), ..Default::default() };
    let listen = HostOptions { listen: "10.0.0.1:4000".parse().ok(), ..Default::default() };
    let room = JoinOptions { invitation: "ws://10.0.0.1:9/KX7M4P".into(), ..Default::default() };

    assert_eq!(host(&Default::default(), &Default::default()), "4050f664bef66b4b");
    assert_eq!(host(&on_a_map, &server), "f7d8f23ceb28d1c8");
    assert_eq!(host(&Default::default(), &listen), "27a389dc83fa0152");
    assert_eq!(name_of(&|machine| Match::join(Controller::Person, &room, machine)), "25bc057ed751ba9d");
}

#[test]
fn a_player_with_no_home_folder_is_told_that_nothing_is_stored() {
    let (setup, seats) =
        (Setup::new(Mode::Altair, 1, 1, Party::Solo), [Controller::Person, Controller::Person]);
    let mut game = Match::local(setup, seats, LocalSession::Plain).unwrap();
    game.store_in(&DataFolder::new(std::sync::Arc::new(Memory::default()), None), None);
    assert_eq!(game.take_notice().unwrap().to_string(), "Nothing can be stored: there is no home folder");
}

#[test]
fn a_freeze_is_made_up_for_by_a_quarter_of_a_second_at_most() {
    let mut clock = TickClock::default();
    let ticks = [5000, 5005, 5030, 9000]
        .map(|ms| clock.ticks_due(Duration::from_millis(ms), Duration::from_millis(10)));
    assert_eq!(ticks, [1, 0, 3, 26]);
}
