//! The warning of a leak, and the suggested tiles.

use tandem_core::{Assist, Random};

use super::*;

/// Long enough to decide on a tower and have it built.
const IN_TIME: Ticks = Ticks(7 * Ticks::PER_SECOND);

fn assisted(level: usize, difficulty: Difficulty, seed: u64, assist: Assist) -> Game {
    let loadouts = questions::loadouts(&Default::default());
    let state = Altair::on(&Map::levels()[level - 1], Party::Solo, seed, difficulty, loadouts);
    let mut game = Game { state, held: Default::default() };
    game.set_assist(One, assist);
    game
}

#[test]
fn only_an_assisted_player_is_warned_and_only_full_marks_tiles() {
    let mut game = Game::pair();
    game.alien(Crawler, 4, 1);
    for (assist, told) in [(Assist::Off, (false, 0)), (Assist::Some, (true, 0)), (Assist::Full, (true, 3))] {
        game.set_assist(Two, assist);
        game.wait(20);
        let seen = PlayerId::BOTH.map(|viewer| {
            let scene = game.scene(viewer);
            (
                scene.hud.leak.is_some(),
                scene.sprites.iter().filter(|it| it.look == "altair/suggestion").count(),
            )
        });
        assert_eq!(seen, [(false, 0), told]);
    }
}

#[test]
fn the_warning_names_the_tick_of_the_bite_and_goes_when_a_plan_would_stop_it() {
    let mut game = Game::solo();
    game.set_assist(One, Assist::Some);
    game.alien(Crawler, 4, 1).health = 1;
    game.wait(20);
    let (spot, wait) = game.leaks_for(One).next().unwrap();
    assert_eq!((spot, game.clone().wait_until(|game| game.aliens.living.is_empty())), (Engines, wait.0));
    game.hold([click(5, 8).with(Button::Pause, true), Input::default()]);
    assert_eq!(game.leaks_for(One).next(), None);
}

#[test]
fn building_on_the_marked_tiles_wins_the_first_hull() {
    let mut game = assisted(1, Difficulty::Easy, 1, Assist::Full);
    while game.decided().is_none() {
        let marked = game.suggestions_for(One).tiles();
        if let Some(tile) = marked.into_iter().find(|&tile| game.check(One, Order::Build(tile)).is_ok()) {
            game.one(click(tile.x, tile.y));
        }
        game.wait(4 * Ticks::PER_SECOND);
    }
    assert_eq!(game.decided(), Some(Outcome::Won));
}

/// How the warnings compare with what happened, in the games of bots that take no notice of them.
#[derive(Debug, Default)]
struct Warnings {
    bites: u32,
    /// Those whose warning had been up for [`IN_TIME`].
    bites_warned_in_time: u32,
    warnings: u32,
    /// Those that were still up when a bite came.
    warnings_borne_out: u32,
    /// From one wave's landing to the next, with no bite.
    clean_waves: u32,
    /// Those of them in which a warning ended with no bite, since somebody had acted.
    clean_waves_warned: u32,
}

impl Warnings {
    fn watch(&mut self, bot: &str, level: usize, difficulty: Difficulty, seed: u64) {
        let mut game = assisted(level, difficulty, seed, Assist::Some);
        let mut brain = crate::bots::Brain::named(bot, Random::stream(seed, "bot", 0)).unwrap();
        // By weak spot: when its warning began, and whether it has been bitten since.
        let mut shown: [Option<(Ticks, bool)>; 3] = [None; 3];
        let (mut was_bitten, mut was_alarmed) = (false, false);
        while game.decided().is_none() {
            let input = brain.input(&game.view(One));
            game.hold([input, Input::default()]);
            for event in &game.log.events {
                match event {
                    Event::SpotBitten { spot, .. } => {
                        (self.bites, was_bitten) = (self.bites + 1, true);
                        if let Some((since, is_borne_out)) = &mut shown[spot.index()] {
                            self.bites_warned_in_time += u32::from(game.now.since(*since) >= IN_TIME);
                            self.warnings_borne_out += u32::from(!std::mem::replace(is_borne_out, true));
                        }
                    }
                    Event::WaveStarted { wave: 2.., .. } => {
                        self.clean_waves += u32::from(!was_bitten);
                        self.clean_waves_warned += u32::from(!was_bitten && was_alarmed);
                        (was_bitten, was_alarmed) = (false, false);
                    }
                    _ => {}
                }
            }
            for (spot, shown) in WeakSpot::ALL.into_iter().zip(&mut shown) {
                if game.leaks_for(One).all(|(warned, _)| warned != spot) {
                    was_alarmed |= shown.take().is_some_and(|(_, is_borne_out)| !is_borne_out);
                } else if shown.is_none() {
                    (*shown, self.warnings) = (Some((game.now, false)), self.warnings + 1);
                }
            }
        }
    }
}

#[test]
fn the_warning_comes_in_time_for_most_bites_and_in_few_clean_waves() {
    let mut seen = Warnings::default();
    seen.watch("lane", 2, Difficulty::Hard, 0);
    seen.watch("lane", 4, Difficulty::Hard, 0);
    assert!(seen.bites > 0 && 4 * seen.bites_warned_in_time >= 3 * seen.bites, "{seen:?}");
    assert!(3 * seen.clean_waves_warned <= seen.clean_waves, "{seen:?}");
}

#[test]
#[ignore = "it measures, for the manual"]
#[allow(clippy::print_stdout, reason = "the figures are its result")]
fn warning_figures() {
    for (bot, difficulty) in
        [("novice", Difficulty::Normal), ("lane", Difficulty::Normal), ("skilled", Difficulty::Hard)]
    {
        let mut seen = Warnings::default();
        [1, 2, 3, 4, 5, 7, 8, 9, 10, 11].into_iter().for_each(|level| seen.watch(bot, level, difficulty, 0));
        println!("{bot} on {difficulty:?}: {seen:?}");
    }
}
