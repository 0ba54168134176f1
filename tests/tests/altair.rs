//! Altair between two peers, through the real lobby and GGRS, on a bad link in memory.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use tandem_match::Tandem;
use tandem_netcode::{
    Channel, ConnectionId, Credentials, Driver, Invitation, Lifecycle, Link, LinkEvent, LinkPath,
    MatchSettings, RoomRequest, Tick, TickAttempt, Ticket,
};
use tandem_sim::altair::Map;
use tandem_sim::geometry::Tile;
use tandem_sim::scene::Hud;
use tandem_sim::{Button, CustomMap, Game, Input, Mode, Party, PlayerId, Setup};

const FRAME: Duration = Duration::from_micros(16_667);
const DELAY_FRAMES: u32 = 5;
const LOSS_PERCENT: u8 = 30;
const LINE: ConnectionId = ConnectionId(1);
const TICKS: u32 = 600;

const MAP: &str = r#"
name = "Only the host has this"
waves = [{ alien = "crawler", count = 1 }]
hull = '''
..L..
.....
.....
.....
.....
.....
.....
A...B
.....
..E..
'''"#;

/// What is on its way to each end, with the frame on which it arrives.
struct Wires {
    frame: u32,
    towards: [VecDeque<(u32, LinkEvent)>; 2],
    dice: fastrand::Rng,
}

struct End(Arc<Mutex<Wires>>, usize);

impl Link for End {
    fn receive(&mut self) -> Option<LinkEvent> {
        let wires = &mut *self.0.lock().unwrap();
        wires.towards[self.1].pop_front_if(|(due, _)| *due <= wires.frame).map(|(_, event)| event)
    }

    fn send(&mut self, line: ConnectionId, channel: Channel, packet: Vec<u8>) {
        let wires = &mut *self.0.lock().unwrap();
        if channel == Channel::Reliable || wires.dice.u8(..100) >= LOSS_PERCENT {
            wires.towards[1 - self.1]
                .push_back((wires.frame + DELAY_FRAMES, LinkEvent::Packet(line, channel, packet)));
        }
    }

    fn path(&self, _: ConnectionId) -> Option<LinkPath> {
        Some(LinkPath::Direct)
    }

    // The one line is open from the start, so there is nothing to ask of a server.
    fn enter_room(&mut self, _: &RoomRequest) {}
    fn leave_room(&mut self) {}
    fn ping_room(&mut self) {}
    fn connect(&mut self, _: ConnectionId) {}
    fn close(&mut self, _: ConnectionId) {}
}

/// The guest sweeps the cursor to and fro, and clicks once, for `held_ticks`. Gives each peer's last game and
/// the host's deepest rollback.
fn play_one_click(seed: u64, held_ticks: u32) -> ([Game; 2], u32) {
    let opening = || {
        [LinkEvent::RoomAnswered, LinkEvent::Incoming(LINE), LinkEvent::Connected(LINE, Default::default())]
            .map(|event| (0, event))
            .into()
    };
    let dice = fastrand::Rng::with_seed(seed);
    let wires = Arc::new(Mutex::new(Wires { frame: 0, towards: [opening(), opening()], dice }));
    let invitation = Invitation::parse("ws://in-memory.invalid/ACDEFG", None).unwrap();
    let seat =
        || Credentials { invitation: invitation.clone(), name: String::new(), ticket: Ticket::random() };
    let map = Some(CustomMap::Altair(Map::parse("map", MAP).unwrap()));
    let setup = Setup { map, ..Setup::new(Mode::Altair, seed, 1, Party::Pair) };
    let settings = MatchSettings { setup, tick_limit: Some(Tick(TICKS)) };
    let host = Lifecycle::<Tandem>::host(End(wires.clone(), 0), &seat(), settings).unwrap();
    let guest = Lifecycle::<Tandem>::join(End(wires.clone(), 1), &seat());
    let mut peers = [host, guest].map(|lifecycle| (lifecycle, Driver::default(), 0));
    for frame in 0..20 * TICKS {
        wires.lock().unwrap().frame = frame;
        let played_before = peers.each_ref().map(|peer| peer.2);
        for (lifecycle, driver, played) in &mut peers {
            lifecycle.set_ready(true);
            driver.apply(lifecycle.poll(FRAME * frame));
            driver.tick(lifecycle, |attempt, _| {
                *played += u32::from(attempt == TickAttempt::First);
                let sweeping = Input::default().with_cursor(Some(Tile::new((*played / 3 % 5) as i32, 3)));
                [Input::default(), sweeping.with(Button::Primary, (150..150 + held_ticks).contains(played))]
            });
            driver.report(lifecycle, |_| {});
        }
        // GGRS resends by the wall clock, so when both peers wait for it, real time has to pass.
        if peers.each_ref().map(|peer| peer.2) == played_before {
            thread::sleep(FRAME / 4);
        }
        if let [Some(host), Some(guest)] = peers.each_ref().map(|peer| peer.0.status().finished) {
            return ([host.state.clone(), guest.state.clone()], peers[0].0.network_stats().max_rollback);
        }
    }
    panic!("seed {seed}: the match stuck at \"{}\"", peers[0].0.status().phase);
}

#[test]
fn one_click_over_a_lossy_link_builds_exactly_one_tower_on_the_hosts_map() {
    for (seed, held_ticks) in [(0, 1), (1, 1), (2, 4), (3, 9), (4, 40)] {
        let (games, deepest_rollback) = play_one_click(seed, held_ticks);
        assert!(deepest_rollback > 0, "seed {seed}: the link was too good to test anything");
        assert_eq!(games[0].first_difference(&games[1]), None);
        let scene = games[1].scene(PlayerId::Two);
        let towers = scene.sprites.iter().filter(|sprite| sprite.look == "altair/mount");
        assert_eq!(
            towers.map(|tower| tower.position.tile()).collect::<Vec<_>>(),
            [Tile::new(0, 3)],
            "seed {seed}"
        );
        let Hud::Altair(hud) = scene.hud else { panic!("another mode's HUD") };
        assert_eq!((hud.scrap, &*hud.map), (120, "Only the host has this"));
    }
}
