//! Whole games of Outbreak: its bots, its balance, its tutorial, and random keys.

mod players;

use std::ops::Range;

use players::{play_on, play_out};
use tandem_sim::geometry::Angle;
use tandem_sim::outbreak::hud::RobotKind;
use tandem_sim::scene::Hud;
use tandem_sim::{Button, Game, Input, Mode, Outcome, Party, Picks, PlayerId, Setup};

const ROLES: [&str; 4] = ["survivor", "medic", "zombie", "watch"];

fn setup(seed: u64, level: u32, [first, second]: [&str; 2]) -> Setup {
    let picks = [first, second].map(|role| Picks::default().with("role", role));
    Setup { picks, ..Setup::new(Mode::Outbreak, seed, level, Party::Pair) }
}

/// The percentage of games on hard that the survivors win, where `bot` plays the one in the seat and sets how the rest play.
fn win_rate(level: u32, bot: &str, medic: &str, seeds: Range<u64>) -> usize {
    let picks = Picks::default().with("survivors", bot).with("medic", medic).with("difficulty", "hard");
    let picks = [picks, Picks::default()];
    let setup = |seed| Setup { picks: picks.clone(), ..Setup::new(Mode::Outbreak, seed, level, Party::Solo) };
    let won = seeds.clone().filter(|&seed| play_out(&setup(seed), [bot; 2]).outcome() == Some(Outcome::Won));
    100 * won.count() / seeds.count()
}

/// The same, of 30 games: ten in each city.
fn sampled_win_rate(bot: &str, medic: &str) -> usize {
    (1..=3).map(|level| win_rate(level, bot, medic, 0..10)).sum::<usize>() / 3
}

#[test]
fn in_a_sample_skilled_survivors_win_about_half_and_fewer_without_the_medic() {
    let [skilled, alone] = ["yes", "no"].map(|medic| sampled_win_rate("skilled", medic));
    // A true rate of 40% or of 60% stays within these bounds in 99 samples of 100, and so does 5% below.
    assert!((20..=80).contains(&skilled) && alone + 10 <= skilled, "{skilled}% and {alone}%");
}

#[test]
fn in_a_sample_novices_mostly_win_on_easy_and_about_half_on_normal() {
    // Four seeds in each city, alone and as a pair.
    let wins = |difficulty| {
        let picks = [Picks::default().with("difficulty", difficulty), Picks::default()];
        let setups = (0..24).map(|seed| {
            let party = [Party::Solo, Party::Pair][seed as usize % 2];
            Setup { picks: picks.clone(), ..Setup::new(Mode::Outbreak, seed, 1 + seed as u32 % 3, party) }
        });
        setups.filter(|setup| play_out(setup, ["novice"; 2]).outcome() == Some(Outcome::Won)).count()
    };
    let [easy, normal] = ["easy", "normal"].map(wins);
    // A true rate of 65%, 35% or 60% stays within its bound in 99 samples of 100.
    assert!(easy >= 10 && (3..=20).contains(&normal) && easy > normal, "{easy} and {normal} of 24");
}

#[test]
fn in_a_sample_random_survivors_hardly_ever_win() {
    assert!(sampled_win_rate("random", "yes") <= 16);
}

#[test]
fn skilled_does_the_work_of_each_role() {
    let done = |role, deed| {
        let tally = play_out(&setup(1, 1, [role, "watch"]), ["skilled"; 2]).tally(PlayerId::One).unwrap();
        tally.counts.into_iter().find(|&(name, _)| name == deed).unwrap().1
    };
    assert!(done("survivor", "things_delivered") > 0);
    assert!(done("medic", "robots_cured") > 0);
    assert!(done("zombie", "robots_infected") > 0);
}

#[test]
fn one_of_two_who_play_against_each_other_wins_and_a_watcher_has_no_tally() {
    let game = play_out(&setup(1, 1, ["medic", "zombie"]), ["skilled"; 2]);
    let [medic, zombie] = PlayerId::BOTH.map(|seat| game.tally(seat).unwrap().outcome);
    assert!(Some(medic) == game.outcome() && zombie != medic);
    assert_eq!(game.scene(PlayerId::Two).ending.unwrap().outcome, zombie);
    assert_eq!(play_out(&setup(1, 2, ["watch"; 2]), ["idle"; 2]).tally(PlayerId::One), None);
}

#[test]
fn the_tutorial_waits_for_its_pupil_and_can_be_played_through() {
    let mut game = Game::new(&Setup::tutorial(Mode::Outbreak)).unwrap();
    (0..3600).for_each(|_| game.step(Default::default()));
    let mut lessons = Vec::new();
    let game = play_on(game, ["skilled"; 2], |game| {
        assert!(game.tick().seconds() < 200, "it is stuck after {:?}", lessons.last());
        lessons.extend(game.scene(PlayerId::One).lesson.map(|lesson| lesson.number));
    });
    lessons.dedup();
    assert_eq!((lessons, game.outcome()), (Vec::from_iter(1..=7), Some(Outcome::Won)));
}

#[test]
fn random_keys_in_any_roles_break_no_rule() {
    let roles = |seed: u64| [seed % 4, seed / 4].map(|role| ROLES[role as usize]);
    let games = (0..16).map(|seed| setup(seed, 1 + seed as u32 % 3, roles(seed)));
    for (seed, setup) in (0..).zip(games.chain([Setup::tutorial(Mode::Outbreak)])) {
        let (mut game, mut inputs) = (Game::new(&setup).unwrap(), [Input::default(); 2]);
        for tick in 0..2400 {
            let bits = xxhash_rust::xxh3::xxh3_64_with_seed(&u32::to_le_bytes(tick), seed);
            if bits.is_multiple_of(7) {
                inputs[(bits >> 8) as usize % 2] = Input::default()
                    .with_heading((bits >> 9 & 7 > 0).then_some(Angle((bits >> 16) as u16)))
                    .with(Button::Dodge, bits >> 12 & 1 == 1)
                    .with(Button::Primary, bits >> 13 & 1 == 1);
            }
            game.step(inputs);
            if tick % 13 == 0 {
                // Reading a snapshot checks the number of things, and that every robot is where it may be.
                let copy = Game::from_bytes(&game.to_bytes())
                    .unwrap_or_else(|error| panic!("seed {seed}, tick {tick}: {error}"));
                assert_eq!(copy.checksum(), game.checksum(), "seed {seed}");
                let Hud::Outbreak(hud) = game.scene(PlayerId::One).hud else { panic!("another mode's HUD") };
                let first = &hud.robots[0].standing;
                assert!(matches!(first, RobotKind::Zombie { is_first: true, .. }), "seed {seed}");
            }
        }
    }
}
