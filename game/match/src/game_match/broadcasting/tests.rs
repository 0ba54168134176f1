//! Hosts, guests and watchers on machines in memory.

use std::time::Duration;

use tandem_sim::{Game, Input, Mode, Party, Setup, Speed};

use crate::testing::{Home, MemoryNetwork};
use crate::watching::{Watch, WatchFrontend, WatchPhase, is_for_watchers};
use crate::*;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

#[derive(Default)]
struct Seen {
    ticks: u32,
    results: Vec<(Mode, u64)>,
}

impl WatchFrontend for Seen {
    fn started(&mut self, game: &Game) {
        assert_eq!(game.setup().resumes, None, "a save point names its match");
    }

    fn stepped(&mut self, _: &Game) {
        self.ticks += 1;
    }

    fn finished(&mut self, game: &Game) {
        self.results.push((game.setup().mode, game.checksum()));
    }
}

struct Person(Speed);

impl Frontend for Person {
    fn inputs(&mut self) -> [Input; 2] {
        [Input::default().with_speed(self.0); 2]
    }
}

struct Evening {
    network: MemoryNetwork,
    home: Home,
    hosts_machine: Services,
    /// The host first.
    players: Vec<(Match, Driver, TickClock)>,
    watchers: Vec<(Watch, Seen)>,
    speed: Speed,
    now: Duration,
}

fn named(name: &str, invitation: String) -> JoinOptions {
    let peer = PeerOptions { name: Some(name.into()), ..Default::default() };
    JoinOptions { invitation, server: None, peer }
}

impl Evening {
    fn new() -> Self {
        let (network, home) = (MemoryNetwork::new(), Home::default());
        network.set_round_trip(Duration::from_millis(40));
        let (hosts_machine, (players, watchers, speed, now)) =
            (home.services(&network, 0), Default::default());
        let mut evening = Self { network, home, hosts_machine, players, watchers, speed, now };
        evening.open_room();
        evening
    }

    fn open_room(&mut self) {
        let (game, machine) = (GameOptions { mode: Mode::Racers, ..Default::default() }, &self.hosts_machine);
        let room = HostOptions { reach: Some(Reach::Internet), ..Default::default() };
        let mut host = Match::host(&game, Some(Tick(90)), Controller::Person, &room, machine).unwrap();
        host.allow_watchers(true, machine).unwrap();
        self.players.insert(0, (host, Driver::default(), TickClock::default()));
    }

    fn host(&mut self) -> &mut Match {
        &mut self.players[0].0
    }

    fn join(&mut self, machine: usize, name: &str, invitation: String) {
        let machine = self.home.services(&self.network, machine);
        let guest = Match::join(Controller::Person, &named(name, invitation), &machine).unwrap();
        self.players.push((guest, Driver::default(), TickClock::default()));
        self.run_until(|it| it.players.iter().all(|(game, ..)| game.status().phase == Phase::Lobby));
    }

    fn invite_guest(&mut self) {
        let invitation = self.host().invitation().unwrap().to_string();
        self.join(1, "Bo", invitation);
    }

    /// Gives the phase that follows connecting.
    fn watch(&mut self, name: &str, invitation: &str) -> WatchPhase {
        let (index, options) = (self.watchers.len(), named(name, invitation.into()));
        let watch = Watch::open(&options, &self.home.services(&self.network, 2 + index)).unwrap();
        self.watchers.push((watch, Seen::default()));
        self.run_until(|it| it.watchers[index].0.phase() != WatchPhase::Connecting);
        self.watchers[index].0.phase()
    }

    fn frame(&mut self) {
        self.now += FRAME;
        self.network.advance_to(self.now);
        for (game, driver, clock) in &mut self.players {
            game.frame(
                driver,
                self.now,
                clock.ticks_due(self.now, game.tick_duration()),
                &mut Person(self.speed),
            );
        }
        self.watchers.iter_mut().for_each(|(watch, seen)| watch.frame(self.now, seen));
    }

    #[track_caller]
    fn run_until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        let deadline = self.now + Duration::from_secs(30);
        while !is_done(self) {
            assert!(self.now < deadline, "stuck");
            self.frame();
        }
    }

    fn start(&mut self) {
        self.run_until(|it| {
            it.players.iter_mut().for_each(|(game, ..)| game.set_ready(true));
            it.host().status().phase == Phase::Playing
        });
    }

    /// Plays a match, whose result the first watcher has to be shown.
    fn play(&mut self) {
        self.start();
        self.run_until(|it| it.players.iter().all(|(game, ..)| game.status().finished.is_some()));
        let result = self.host().confirmed().map(|game| (game.setup().mode, game.checksum()));
        self.run_until(|it| it.watchers[0].1.results.last().copied() == result);
    }
}

#[test]
fn one_link_shows_every_tick_of_all_four_games() {
    let mut evening = Evening::new();
    let link = evening.host().watch_invitation().unwrap();
    assert_eq!(evening.watch("Cy", &link), WatchPhase::Waiting);
    evening.invite_guest();
    for &mode in Mode::ALL {
        evening.host().propose(Setup::new(mode, 3, 1, Party::Pair)).unwrap();
        evening.play();
    }
    let (watch, seen) = &evening.watchers[0];
    assert_eq!(
        (seen.ticks, seen.results.len(), watch.names()),
        (4 * 90, 4, ["Player 1".into(), "Bo".into()])
    );
    assert_eq!(evening.host().watchers()[0].name, "Cy");
}

#[test]
fn the_watchers_link_is_known_by_its_text_has_another_code_and_follows_the_router() {
    let mut evening = Evening::new();
    let (link, players) = (evening.host().watch_invitation().unwrap(), evening.host().invitation().unwrap());
    assert!(is_for_watchers(&link) && !is_for_watchers(&players.page_url()));
    assert!(link.starts_with("http://den:3536/") && !link.contains(&players.code.to_string()));
    evening.home.set_routers_answer(Forwarding::Open("ws://203.0.113.7:3536".parse().unwrap()));
    assert_eq!(evening.host().watch_invitation(), Some(link.replace("den", "203.0.113.7")));
}

#[test]
fn only_a_host_allows_watchers_and_can_stop_and_begin_again() {
    let mut evening = Evening::new();
    evening.invite_guest();
    let (machine, players) = (evening.hosts_machine.clone(), evening.host().invitation().unwrap().page_url());
    assert!(matches!(evening.players[1].0.allow_watchers(true, &machine), Err(MatchError::NotHosting)));
    assert_eq!(evening.watch("Cy", &players), WatchPhase::Waiting);
    evening.host().allow_watchers(false, &machine).unwrap();
    assert_eq!(evening.host().watch_invitation(), None);
    assert!(evening.watch("Di", &players).to_string().contains("allows no watchers"));
    assert!(evening.watchers[0].0.phase().to_string().contains("no longer allows"));
    evening.host().allow_watchers(true, &machine).unwrap();
    assert_eq!(evening.watch("Di", &players), WatchPhase::Waiting);
}

#[test]
fn a_removal_and_the_new_link_outlast_the_hosts_crash() {
    let mut evening = Evening::new();
    let old_link = evening.host().watch_invitation().unwrap();
    ["Cy", "Di"].into_iter().for_each(|name| drop(evening.watch(name, &old_link)));
    let unwanted = evening.host().watchers()[1].id;
    evening.host().remove_watcher(unwanted);
    evening.run_until(|it| it.watchers[1].0.phase().to_string().contains("has removed you"));
    let new_link = evening.host().watch_invitation();
    evening.players.clear();
    evening.open_room();
    assert!(evening.host().watch_invitation() == new_link && new_link.as_ref() != Some(&old_link));
    assert!(matches!(evening.watch("Not Di", &old_link), WatchPhase::Ended(_)));
    evening.run_until(|it| it.host().watchers().len() == 1);
    evening.invite_guest();
    evening.play();
}

#[test]
fn a_watcher_takes_the_seat_of_a_guest_who_is_removed_and_the_other_watches_on() {
    let mut evening = Evening::new();
    evening.invite_guest();
    let old_link = evening.host().watch_invitation().unwrap();
    ["Cy", "Di"].into_iter().for_each(|name| drop(evening.watch(name, &old_link)));
    let chosen = evening.host().watchers()[1].id;
    evening.host().remove_guest();
    evening.host().offer_seat(chosen);
    (0..120).for_each(|_| evening.frame());
    assert_eq!(evening.watchers[0].0.take_seat_offer(), None);
    let (mut watch, _) = evening.watchers.remove(1);
    let offer = watch.take_seat_offer().unwrap();
    watch.leave();
    evening.players.truncate(1);
    evening.join(3, "Di", offer);
    evening.play();
    assert_eq!((&*evening.watchers[0].0.names()[1], evening.host().watchers().len()), ("Di", 1));
    assert_ne!(evening.host().watch_invitation(), Some(old_link));
}

#[test]
fn a_slowed_game_is_shown_at_its_own_pace() {
    let mut evening = Evening { speed: Speed::ALL[5], ..Evening::new() };
    let link = evening.host().watch_invitation().unwrap();
    evening.watch("Cy", &link);
    evening.invite_guest();
    evening.start();
    evening.run_until(|it| it.watchers[0].1.ticks >= 30);
    for _ in 0..20 {
        let before = evening.watchers[0].1.ticks;
        (0..4).for_each(|_| evening.frame());
        assert!((1..=3).contains(&(evening.watchers[0].1.ticks - before)));
    }
}
