//! Leaving and continuing gains and loses nothing, in either seat and with any party.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tandem_core::snapshot;

use super::random_orders::{any_moment, facing_every_kind};
use super::*;

/// What a player could tell two games apart by, with the players in the order of `seats`.
fn facts(game: &Altair, seats: [PlayerId; 2]) -> impl PartialEq + std::fmt::Debug + use<> {
    let aliens: Vec<_> =
        game.aliens.living.iter().map(|alien| (alien.kind, alien.position(), alien.health)).collect();
    let owned = |tower: &Tower| (tower.tile, tower.kind, tower.grade, tower.dealt, tower.builder == seats[0]);
    let towers: Vec<_> = game.towers.standing.iter().map(owned).collect();
    let players = seats.map(|seat| {
        let hud = game.scene(seat).hud;
        let tally = (game.record.wave(), game.counts(seat));
        (hud.players[seat.index()].clone(), hud.countdown, hud.aliens, hud.coming, tally)
    });
    let Ship { scrap, life, routes, .. } = &game.ship;
    let history = (game.played(), game.record.how_far_waves_got(&game.aliens.living, routes), game.figures());
    (*scrap, *life, routes.blocked, aliens, towers, players, history, save(game, seats[0]))
}

impl Game {
    /// Life is given back, so that random orders see every wave.
    fn play(&mut self, (inputs, ticks): ([Input; 2], usize), seats: [PlayerId; 2]) {
        for _ in 0..ticks {
            self.ship.life = self.ship.life.map(|life| life.max(9));
            self.hold(seats.map(|seat| inputs[seat]));
        }
    }

    /// Whoever leaves takes their hands off the game.
    fn let_go(&mut self) {
        self.held = Default::default();
        for player in &mut self.players.seats {
            *player = Player {
                cursor: None,
                mode: CursorMode::Idle,
                asks_fast_forward: false,
                ping: None,
                refusal: None,
                ..player.clone()
            };
        }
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
            let alone = self.resumed_from(json!(save(self, seat)), Party::Solo);
            return self.resumed_from(json!(save(&alone, One)), Party::Pair);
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
        prop_assert!(steady.record.wave() > 1 && !steady.towers.standing.is_empty());
    }
}

fn two_waves(party: Party) -> Game {
    let wave = "{ alien = 'crawler', count = 20, countdown_seconds = 30, scrap = 101 }";
    Game::new(party, OPEN_HULL, &[wave; 2].join(","))
}

#[test]
fn a_wave_is_rushed_and_paid_for_once() {
    let mut game = two_waves(Party::Solo);
    game.one(key(Button::Rush));
    let (mut again, scrap) = (game.continued(), game.ship.scrap);
    assert_eq!(again.one(key(Button::Rush)), Some(Refusal::NoCountdown));
    assert_eq!((again.ship.scrap, again.aliens.living.len(), again.record.wave()), (scrap, 1, 1));
}

#[test]
fn the_wave_that_is_landing_keeps_its_size_and_its_scrap_and_the_next_fits_the_new_party() {
    for (before, after, counts) in
        [(Party::Solo, Party::Pair, [20, 23]), (Party::Pair, Party::Solo, [23, 20])]
    {
        let mut game = two_waves(before);
        game.wait_until(|game| game.aliens.living.len() == 5);
        let from_snapshot = game.with_snapshot(|state| state.set_party(after));
        for mut game in [from_snapshot, game.resumed_from(json!(save(&game, One)), after)] {
            while game.decided().is_none() {
                game.aliens.living.iter_mut().for_each(|alien| alien.health = 0);
                game.wait(1);
            }
            assert_eq!([0, 1].map(|wave| game.record.waves[wave].kills), counts);
            assert_eq!(game.ship.scrap, 180 + 2 * 101);
        }
    }
}

#[test]
fn a_guest_who_goes_on_alone_keeps_the_clamp_and_the_hosts_work_is_finished_in_the_hosts_name() {
    let mut game = Game::pair();
    game.dummy(Crawler, 4, 4);
    game.both([click(0, 0), at(4, 4).with(Button::Ability, true)]);
    let from_snapshot = game.with_snapshot(|state| {
        state.swap_seats();
        state.set_party(Party::Solo);
    });
    for mut alone in [from_snapshot, game.resumed_from(json!(save(&game, Two)), Party::Solo)] {
        assert_eq!(alone.scene(One).hud.players[0].ability, "Clamp");
        assert_eq!(alone.one(at(4, 4).with(Button::Ability, true)), Some(Refusal::Recharging));
        assert_eq!([1, 2].map(|x| alone.one(click(x, 0))), [None; 2]);
        alone.wait_for_crews();
        assert_eq!(alone.record.players.map(|player| player.towers), [2, 1]);
    }
}

#[test]
fn a_checkpoint_is_named_for_the_wave_on_the_hull_or_else_the_next() {
    let mut game = Game::new(Party::Solo, OPEN_HULL, &[NO_WAVE_SOON; 2].join(","));
    let named = |game: &Game| {
        let place = save(game, One).place(1);
        assert_eq!(game.place(), place);
        place
    };
    assert_eq!(named(&game), "Wave 1");
    for (walking, clear) in [("Wave 1", "Wave 2"), ("Wave 2", "Wave 2")] {
        game.one(key(Button::Rush));
        assert_eq!(named(&game), walking);
        game.wait(60);
        assert_eq!(named(&game), walking);
        game.aliens.living.clear();
        assert_eq!(named(&game), clear);
    }
}
