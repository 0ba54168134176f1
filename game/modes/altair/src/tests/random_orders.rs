//! What holds whatever two players press.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tandem_core::snapshot;

use super::{juggling::TOLL, *};

/// Narrow, so that random towers often come close to sealing it.
const NARROW_HULL: &str = "
    ..L..
    .....
    .....
    .#...
    .....
    ...=.
    .....
    A...B
    .....
    ..E..";
const SCRAP_AT_START: u32 = 1500;
const ROLLBACK_TICKS: usize = 8;

fn any_input() -> impl Strategy<Value = Input> {
    let buttons = [Button::Secondary, Button::Ability, Button::Ping, Button::Rush, Button::FastForward];
    let press = prop_oneof![
        8 => Just(key(Button::Primary)),
        6 => (0..9_u8).prop_map(|slot| Input::default().with_slot(Some(slot))),
        3 => prop::sample::select(buttons.to_vec()).prop_map(key),
        3 => Just(Input::default()),
    ];
    (press, -1..6, 0..10).prop_map(|(press, x, y)| press.with_cursor(Some(Tile::new(x, y))))
}

/// One moment in eight is in a pause, which either player or both may hold.
fn any_moment_or_pause() -> impl Strategy<Value = ([Input; 2], usize)> {
    (any_moment(), 0..24).prop_map(|(([one, two], ticks), pause)| {
        (
            [
                one.with(Button::Pause, matches!(pause, 0 | 1)),
                two.with(Button::Pause, matches!(pause, 1 | 2)),
            ],
            ticks,
        )
    })
}

/// Two inputs, often the same so that they conflict, and how long they are held.
pub(super) fn any_moment() -> impl Strategy<Value = ([Input; 2], usize)> {
    (prop_oneof![3 => [any_input(), any_input()], 1 => any_input().prop_map(|input| [input; 2])], 1..25_usize)
}

pub(super) fn facing_every_kind() -> Game {
    let wave = "count = 6, health_percent = 300, countdown_seconds = 4";
    let waves = AlienKind::ALL.map(|kind| format!("{{ alien = '{}', {wave} }}", kind.tuning().label));
    let mut game = Game::new(Party::Pair, NARROW_HULL, &waves.join(","));
    game.ship.scrap = SCRAP_AT_START;
    game
}

/// Keeps the books from outside the rules.
#[derive(Default)]
struct Ledger {
    paid_for: BTreeSet<AlienId>,
    earned: u32,
    lost_by_scrapping: u32,
    tolls: u32,
    towers: usize,
}

impl Ledger {
    fn enter(&mut self, game: &Altair, towers_before: &[Tower], aliens_before: &[Alien]) {
        let dead = game.aliens.despawned.iter().map(|gone| gone.alien).filter(|alien| alien.health == 0);
        let unpaid = dead.filter(|alien| self.paid_for.insert(alien.id));
        self.earned += unpaid.map(|alien| u32::from(alien.bounty)).sum::<u32>();
        for event in &game.log.events {
            match *event {
                Event::Rushed { bonus, .. } => self.earned += bonus,
                Event::TowerBuilt { .. } => self.towers += 1,
                Event::TowerScrapped { tile, refund, .. } => {
                    self.lost_by_scrapping +=
                        towers_before.iter().find(|tower| tower.tile == tile).unwrap().price() - refund;
                    self.towers -= 1;
                }
                _ => {}
            }
        }
        let in_towers: u32 = game.towers.standing.iter().map(Tower::price).sum();
        let in_work: u32 = game.crews.jobs().map(|job| job.work.price()).sum();
        let accounted_for = game.ship.scrap + in_towers + in_work + self.lost_by_scrapping + self.tolls;
        let missing = SCRAP_AT_START + self.earned - accounted_for;
        let is_juggled = aliens_before.iter().any(|alien| alien.detours > 0);
        assert!(missing == 0 || (is_juggled && [TOLL, 2 * TOLL].contains(&missing)), "{missing} is missing");
        self.tolls += missing;
        assert_eq!(game.towers.standing.len(), self.towers);
    }
}

fn assert_no_alien_is_trapped(game: &Altair) {
    assert_eq!(game.ship.routes.sealed_spot(), None);
    for alien in &game.aliens.living {
        let steps = alien.field(&game.ship.routes).steps(alien.tile);
        assert!(steps.is_some(), "{alien:?} is cut off or under a tower");
    }
}

fn assert_crews_and_tiles_agree(game: &Altair) {
    let mut taken: Vec<Tile> = game.towers.standing.iter().map(|tower| tower.tile).collect();
    for (crew, job) in game.crews.0.iter().enumerate().filter_map(|(crew, job)| Some((crew, (*job)?))) {
        assert!(Crews::owner(crew, game.party).is_none_or(|owner| owner == job.by));
        assert_eq!(game.crews.jobs().filter(|other| other.tile == job.tile).count(), 1);
        assert_eq!(game.towers.on(job.tile).is_none(), job.work == Work::Build);
        taken.extend(job.site());
    }
    assert_eq!(taken.iter().collect::<BTreeSet<_>>().len(), taken.len());
    assert_eq!(game.ship.routes.blocked, taken.into_iter().collect());
}

fn assert_sprites_are_told_apart(game: &Altair) {
    let sprites = game.scene(One).sprites;
    assert_eq!(sprites.iter().map(|sprite| sprite.id).collect::<BTreeSet<_>>().len(), sprites.len());
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_orders_trap_no_alien_lose_no_crew_or_scrap_and_replay_alike(moments in prop::collection::vec(any_moment_or_pause(), 400)) {
        let mut game = facing_every_kind();
        game.ship.life = [1000; 3];
        let mut ledger = Ledger::default();
        let inputs: Vec<[Input; 2]> = moments.into_iter().flat_map(|(inputs, ticks)| vec![inputs; ticks]).collect();
        for (index, inputs) in inputs.chunks(ROLLBACK_TICKS).enumerate() {
            let mut replayed = game.clone();
            if index % 16 == 0 {
                replayed.state = snapshot::decode(&snapshot::encode(&game.state)).unwrap();
                assert_sprites_are_told_apart(&game);
                assert_eq!(game.impossible_part(), None);
            }
            for &input in inputs {
                let (towers_before, aliens_before) = (game.towers.standing.clone(), game.aliens.living.clone());
                game.hold(input);
                ledger.enter(&game, &towers_before, &aliens_before);
                assert_no_alien_is_trapped(&game);
                assert_crews_and_tiles_agree(&game);
            }
            inputs.iter().for_each(|&input| replayed.hold(input));
            prop_assert_eq!(snapshot::checksum(&replayed.state), snapshot::checksum(&game.state));
        }
        prop_assert!(ledger.towers > 0 && ledger.earned > 0);
        game.hold(Default::default());
        game.wait_until(|game| game.decided() == Some(Outcome::Won));
    }
}
