//! What holds whatever two players press.

use std::collections::BTreeSet;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{juggling::TOLL, *};
use crate::crews::Work;
use tandem_core::snapshot;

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
    let finger = prop_oneof![
        8 => Just(key(Button::Primary)),
        6 => (0..6_u8).prop_map(|slot| Input::default().with_slot(Some(slot))),
        3 => prop::sample::select(buttons.to_vec()).prop_map(key),
        3 => Just(Input::default()),
    ];
    (finger, -1..6, 0..10).prop_map(|(finger, x, y)| finger.with_cursor(Some(Tile::new(x, y))))
}

/// Two inputs, often the same so that they conflict, and how long they are held.
pub(super) fn any_moment() -> impl Strategy<Value = ([Input; 2], usize)> {
    (prop_oneof![3 => [any_input(), any_input()], 1 => any_input().prop_map(|input| [input; 2])], 1..25_usize)
}

pub(super) fn facing_every_kind() -> Ship {
    let waves = AlienKind::ALL.map(|kind| {
        format!(
            "{{ alien = '{}', count = 6, health_percent = 300, countdown_seconds = 4 }}",
            kind.tuning().label
        )
    });
    let mut ship = Ship::new(Party::Pair, NARROW_HULL, &waves.join(","));
    ship.scrap = SCRAP_AT_START;
    ship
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
    fn enter(&mut self, ship: &Altair, towers_before: &[Tower], aliens_before: &[Alien]) {
        let dead = ship.remains.iter().map(|gone| gone.alien).filter(|alien| alien.health == 0);
        self.earned += dead
            .filter(|alien| self.paid_for.insert(alien.id))
            .map(|alien| u32::from(alien.bounty))
            .sum::<u32>();
        for event in &ship.events {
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
        let in_towers: u32 = ship.towers.iter().map(Tower::price).sum();
        let in_work: u32 = ship.crews.iter().flatten().map(|job| job.work.price()).sum();
        let accounted_for = ship.scrap + in_towers + in_work + self.lost_by_scrapping + self.tolls;
        let missing = SCRAP_AT_START + self.earned - accounted_for;
        let is_juggled = aliens_before.iter().any(|alien| alien.detours > 0);
        assert!(missing == 0 || (is_juggled && [TOLL, 2 * TOLL].contains(&missing)), "{missing} is missing");
        self.tolls += missing;
        assert_eq!(ship.towers.len(), self.towers);
    }
}

fn assert_no_alien_is_trapped(ship: &Altair) {
    assert_eq!(ship.routes.sealed_spot(), None);
    for alien in &ship.aliens {
        assert!(
            alien.field(&ship.routes).steps(alien.tile).is_some(),
            "{alien:?} is cut off or under a tower"
        );
    }
}

fn assert_crews_and_tiles_agree(ship: &Altair) {
    let mut taken: Vec<Tile> = ship.towers.iter().map(|tower| tower.tile).collect();
    for (crew, job) in ship.crews.iter().enumerate().filter_map(|(crew, job)| Some((crew, (*job)?))) {
        assert!(ship.crew_owner(crew).is_none_or(|owner| owner == job.by));
        assert_eq!(ship.crews.iter().flatten().filter(|other| other.tile == job.tile).count(), 1);
        assert_eq!(ship.tower_on(job.tile).is_none(), job.work == Work::Build);
        taken.extend(job.site());
    }
    assert_eq!(taken.iter().collect::<BTreeSet<_>>().len(), taken.len());
    assert_eq!(ship.routes.blocked, taken.into_iter().collect());
}

fn assert_sprites_are_told_apart(ship: &Altair) {
    let sprites = ship.scene(One).sprites;
    assert_eq!(sprites.iter().map(|sprite| sprite.id).collect::<BTreeSet<_>>().len(), sprites.len());
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_orders_trap_no_alien_lose_no_crew_or_scrap_and_replay_alike(moments in prop::collection::vec(any_moment(), 400)) {
        let mut ship = facing_every_kind();
        ship.life = [1000; 3];
        let mut ledger = Ledger::default();
        let inputs: Vec<[Input; 2]> = moments.into_iter().flat_map(|(inputs, ticks)| vec![inputs; ticks]).collect();
        for (index, inputs) in inputs.chunks(ROLLBACK_TICKS).enumerate() {
            let mut replayed = ship.clone();
            if index % 16 == 0 {
                replayed.state = snapshot::decode(&snapshot::encode(&ship.state)).unwrap();
                assert_sprites_are_told_apart(&ship);
            }
            for &input in inputs {
                let (towers_before, aliens_before) = (ship.towers.clone(), ship.aliens.clone());
                ship.hold(input);
                ledger.enter(&ship, &towers_before, &aliens_before);
                assert_no_alien_is_trapped(&ship);
                assert_crews_and_tiles_agree(&ship);
            }
            inputs.iter().for_each(|&input| replayed.hold(input));
            prop_assert_eq!(snapshot::checksum(&replayed.state), snapshot::checksum(&ship.state));
        }
        prop_assert!(ledger.towers > 0 && ledger.earned > 0);
        ship.wait_until(|ship| ship.decided() == Some(Outcome::Won));
    }
}
