//! Leaving and continuing gains and loses nothing, in either seat and with any party.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{
    random_orders::{any_moment, facing_every_kind},
    *,
};
use tandem_core::snapshot;

/// What a player could tell two games apart by, with the players in the order of `seats`.
fn facts(ship: &Altair, seats: [PlayerId; 2]) -> impl PartialEq + std::fmt::Debug + use<> {
    let aliens: Vec<_> =
        ship.aliens.iter().map(|alien| (alien.kind, alien.position(), alien.health)).collect();
    let owned = |tower: &Tower| (tower.tile, tower.kind, tower.grade, tower.dealt, tower.builder == seats[0]);
    let towers: Vec<_> = ship.towers.iter().map(owned).collect();
    let players = seats.map(|seat| {
        let hud = ship.scene(seat).hud;
        let tally = ship.achievements(seat, Outcome::Lost);
        (hud.players[seat.index()].clone(), hud.countdown, hud.aliens, hud.coming, tally)
    });
    let history = (ship.played(), ship.how_far_waves_got(), ship.measures());
    (ship.scrap, ship.life, ship.routes.blocked, aliens, towers, players, history, ship.saved_by(seats[0]))
}

impl Ship {
    /// Life is given back, so that random orders see every wave.
    fn play(&mut self, (inputs, ticks): ([Input; 2], usize), seats: [PlayerId; 2]) {
        for _ in 0..ticks {
            self.life = self.life.map(|life| life.max(9));
            self.hold(seats.map(|seat| inputs[seat.index()]));
        }
    }

    /// Whoever leaves takes their hands off the game.
    fn let_go(&mut self) {
        self.held = Default::default();
        self.hands = self.hands.map(|hand| Hand { ability_ready: hand.ability_ready, ..Hand::default() });
    }

    fn with_snapshot(&self, change: impl Fn(&mut Altair)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed.state = snapshot::decode(&snapshot::encode(&changed.state)).unwrap();
        assert_eq!(changed.impossible_part(), None);
        changed
    }

    /// Continues alone, leaves again at once, and continues in a pair.
    fn after_a_detour_alone(&self, seat: PlayerId, is_portable: bool) -> Self {
        if is_portable {
            let alone = self.resumed_from(json!(self.saved_by(seat)), Party::Solo);
            return self.resumed_from(json!(alone.saved_by(One)), Party::Pair);
        }
        let seated = if seat == One { self.clone() } else { self.with_snapshot(Altair::swap_seats) };
        seated
            .with_snapshot(|state| state.set_party(Party::Solo))
            .with_snapshot(|state| state.set_party(Party::Pair))
    }
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(16), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn a_game_that_is_left_again_and_again_goes_as_one_that_never_is(
        sittings in prop::collection::vec((prop::collection::vec(any_moment(), 1..12), any::<[bool; 2]>()), 60),
    ) {
        let mut steady = facing_every_kind();
        let (mut left, mut seats) = (steady.clone(), PlayerId::BOTH);
        for (moments, [is_guest, is_portable]) in sittings {
            for moment in moments {
                steady.play(moment, PlayerId::BOTH);
                left.play(moment, seats);
            }
            if steady.decided().is_some() {
                break;
            }
            steady.let_go();
            left.let_go();
            left = left.after_a_detour_alone(if is_guest { Two } else { One }, is_portable);
            if is_guest {
                seats.reverse();
            }
            prop_assert_eq!(facts(&left, seats), facts(&steady, PlayerId::BOTH));
        }
        prop_assert!(steady.record.wave() > 1 && !steady.towers.is_empty());
    }
}

fn two_waves(party: Party) -> Ship {
    let wave = "{ alien = 'crawler', count = 20, countdown_seconds = 30, scrap = 101 }";
    Ship::new(party, OPEN_HULL, &[wave; 2].join(","))
}

#[test]
fn a_wave_is_rushed_and_paid_for_once() {
    let mut ship = two_waves(Party::Solo);
    ship.one(key(Button::Rush));
    let (mut again, scrap) = (ship.continued(), ship.scrap);
    assert_eq!(again.one(key(Button::Rush)), Some(Refusal::NoCountdown));
    assert_eq!((again.scrap, again.aliens.len(), again.record.wave()), (scrap, 1, 1));
}

#[test]
fn the_wave_that_is_landing_keeps_its_size_and_its_scrap_and_the_next_fits_the_new_party() {
    for (before, after, counts) in
        [(Party::Solo, Party::Pair, [20, 23]), (Party::Pair, Party::Solo, [23, 20])]
    {
        let mut ship = two_waves(before);
        ship.wait_until(|ship| ship.aliens.len() == 5);
        let from_snapshot = ship.with_snapshot(|state| state.set_party(after));
        for mut ship in [from_snapshot, ship.resumed_from(json!(ship.saved_by(One)), after)] {
            while ship.decided().is_none() {
                ship.aliens.iter_mut().for_each(|alien| alien.health = 0);
                ship.wait(1);
            }
            assert_eq!([0, 1].map(|wave| ship.record.waves[wave].kills), counts);
            assert_eq!(ship.scrap, 180 + 2 * 101);
        }
    }
}

#[test]
fn a_guest_who_goes_on_alone_keeps_the_clamp_and_the_hosts_work_is_finished_in_the_hosts_name() {
    let mut ship = Ship::pair();
    ship.dummy(Crawler, 4, 4);
    ship.both([click(0, 0), at(4, 4).with(Button::Ability, true)]);
    let from_snapshot = ship.with_snapshot(|state| {
        state.swap_seats();
        state.set_party(Party::Solo);
    });
    for mut alone in [from_snapshot, ship.resumed_from(json!(ship.saved_by(Two)), Party::Solo)] {
        assert_eq!(alone.scene(One).hud.players[0].ability, "Clamp");
        assert_eq!(alone.one(at(4, 4).with(Button::Ability, true)), Some(Refusal::Recharging));
        assert_eq!([1, 2].map(|x| alone.one(click(x, 0))), [None; 2]);
        alone.wait_for_crews();
        assert_eq!(alone.record.players.map(|player| player.towers), [2, 1]);
    }
}

#[test]
fn a_checkpoint_is_named_for_the_wave_on_the_hull_or_else_the_next() {
    let mut ship = Ship::new(Party::Solo, OPEN_HULL, &[NO_WAVE_SOON; 2].join(","));
    let named = |ship: &Ship| {
        let place = ship.saved_by(One).place(1);
        assert_eq!(ship.place(), place);
        place
    };
    assert_eq!(named(&ship), "Wave 1");
    for (walking, clear) in [("Wave 1", "Wave 2"), ("Wave 2", "Wave 2")] {
        ship.one(key(Button::Rush));
        assert_eq!(named(&ship), walking);
        ship.wait(60);
        assert_eq!(named(&ship), walking);
        ship.aliens.clear();
        assert_eq!(named(&ship), clear);
    }
}
