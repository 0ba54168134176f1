//! Altair between two peers, through the real lobby and GGRS, on a bad link in memory.

use std::thread;
use std::time::Duration;

use tandem_match::testing::{MemoryNetwork, services};
use tandem_match::{Controller, Driver, Frontend, GameOptions, JoinOptions, MapFile, Match, Tick};
use tandem_sim::altair::Map;
use tandem_sim::geometry::Tile;
use tandem_sim::scene::Hud;
use tandem_sim::{Button, CustomMap, Difficulty, Game, Input, Mode, PlayerId};

const FRAME: Duration = Duration::from_micros(16_667);
const ROUND_TRIP_FRAMES: u32 = 10;
const LOSS: f64 = 0.3;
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

/// The guest sweeps the cursor to and fro, and clicks once, for `held_ticks`. The host does nothing.
struct Player {
    played: u32,
    held_ticks: u32,
}

impl Frontend for Player {
    fn inputs(&mut self) -> [Input; 2] {
        self.played += 1;
        let sweeping = Input::default().with_cursor(Some(Tile::new((self.played / 3 % 5) as i32, 3)));
        let is_held = (150..150 + self.held_ticks).contains(&self.played);
        [Input::default(), sweeping.with(Button::Primary, is_held)]
    }
}

/// Gives each peer's last game, and the host's deepest rollback.
fn play_one_click(seed: u64, held_ticks: u32) -> ([Game; 2], u32) {
    let network = MemoryNetwork::new();
    // So that each seed loses other packets.
    network.set_round_trip(FRAME * (ROUND_TRIP_FRAMES + seed as u32));
    let map = Some(MapFile { path: "map".into(), map: CustomMap::Altair(Map::parse("map", MAP).unwrap()) });
    let game = GameOptions { mode: Mode::Altair, seed: Some(seed), map, ..Default::default() };
    let game = game.at_difficulty(Some(Difficulty::Hard), 0).unwrap();
    let [near, far] = [0, 1].map(|machine| services(&network, machine));
    let host = Match::host(&game, Some(Tick(TICKS)), Controller::Person, &Default::default(), &near).unwrap();
    let room = JoinOptions { invitation: host.invitation().unwrap().to_string(), ..Default::default() };
    let guest = Match::join(Controller::Person, &room, &far).unwrap();
    let mut peers = [host, guest].map(|game| (game, Driver::default(), Player { played: 0, held_ticks }));
    for frame in 0..20 * TICKS {
        network.advance_to(FRAME * frame);
        let played_before = peers.each_ref().map(|(_, _, player)| player.played);
        // The link turns bad once play has begun, since an offer that is lost only makes for a long wait.
        network.set_loss(if played_before == [0; 2] { 0.0 } else { LOSS });
        for (game, driver, player) in &mut peers {
            game.set_ready(true);
            game.frame(driver, FRAME * frame, 1, player);
        }
        // GGRS resends by the wall clock, so when both peers wait for it, real time has to pass.
        if peers.each_ref().map(|(_, _, player)| player.played) == played_before {
            thread::sleep(FRAME / 4);
        }
        if let [Some(host), Some(guest)] = peers.each_ref().map(|(game, ..)| game.status().finished) {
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
        let towers = scene.sprites.iter().filter(|sprite| sprite.look.starts_with("altair/mount"));
        let tiles: Vec<_> = towers.map(|tower| tower.position.tile()).collect();
        assert_eq!(tiles, [Tile::new(0, 3)], "seed {seed}");
        let Hud::Altair(hud) = scene.hud else { panic!("another mode's HUD") };
        assert_eq!((hud.scrap, &*hud.map), (120, "Only the host has this"));
    }
}
