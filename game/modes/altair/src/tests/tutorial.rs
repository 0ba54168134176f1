//! The tutorial, played through inputs by a pupil who does as the lessons say, and by one who does not.

use tandem_core::Random;
use tandem_core::snapshot::{decode, encode};

use super::*;
use crate::tutorial::Step;

fn tutorial() -> Game {
    Game { state: Altair::new(&Start::tutorial()), held: Default::default() }
}

/// One deed of someone who follows the lesson and its marks, and a second's thought.
fn learn(game: &mut Game) {
    let free = game.map.hull().bounds().tiles().filter(|&tile| game.check_site(tile).is_ok());
    let marks = game.tutorial.unwrap().marks(&game.ship.routes);
    let site = marks.chain(free).find(|&tile| game.check_site(tile).is_ok()).unwrap();
    let on = |tile: Tile| at(tile.x, tile.y);
    let tower = game.towers.standing.first().map(|tower| on(tower.tile));
    let inputs = match (game.tutorial.unwrap(), tower) {
        _ if game.busy_crews() > 0 => vec![],
        (Step::FollowRoutes, _) => vec![on(site)],
        (Step::Build | Step::Maze, _) | (Step::Upgrade | Step::Move, None) => {
            vec![key(Button::Secondary), click(site.x, site.y)]
        }
        (Step::Rush, _) => vec![key(Button::Rush)],
        (Step::Upgrade, Some(tower)) => vec![tower.with_slot(Some(UPGRADE[0]))],
        (Step::Move, Some(tower)) => vec![tower.with_slot(Some(PICK_UP)), click(site.x, site.y)],
        (Step::Overload, _) => {
            game.aliens.living.iter().map(|alien| on(alien.tile).with(Button::Ability, true)).collect()
        }
        (Step::Watch | Step::Hold, _) => vec![],
    };
    for input in inputs {
        game.one(input);
    }
    game.wait(Ticks::PER_SECOND);
}

#[track_caller]
fn learn_until(game: &mut Game, is_done: impl Fn(&Altair) -> bool) {
    for _ in 0..600 {
        if is_done(game) {
            return;
        }
        learn(game);
    }
    panic!("it is stuck at {:?}", game.tutorial);
}

#[test]
fn a_pupil_wins_unbitten_having_done_everything_once() {
    let mut game = tutorial();
    learn_until(&mut game, |game| game.decided().is_some());
    let counts = game.record.players[0];
    assert_eq!((game.decided(), game.ship.life), (Some(Outcome::Won), [SHIP.spot_life; 3]));
    assert_eq!([counts.towers, counts.rushes, counts.upgrades, counts.moves], [3, 1, 1, 1]);
    assert_eq!(game.tally(One).unwrap().stars, None);
}

#[test]
fn no_lesson_passes_for_someone_who_only_waits() {
    let mut game = tutorial();
    while let Some(asked) = game.tutorial.filter(|&step| step != Step::Hold) {
        let (mut idler, text) = (game.clone(), game.scene(One).lesson.unwrap().text);
        idler.wait(180 * Ticks::PER_SECOND);
        assert!(asked == Step::Watch || idler.tutorial == Some(asked), "{asked:?}");
        assert!(idler.decided().is_none() && text.len() <= 112, "{text}");
        learn_until(&mut game, |game| game.tutorial != Some(asked));
    }
}

#[test]
fn a_wave_cannot_be_rushed_ahead_of_its_lesson() {
    assert_eq!(tutorial().one(key(Button::Rush)), Some(Refusal::LessonFirst));
}

#[test]
fn whatever_is_pressed_between_lessons_it_can_be_won_and_every_state_is_sound() {
    for seed in 0..4 {
        let (mut game, mut random) = (tutorial(), Random::stream(seed, "mischief", 0));
        while game.decided().is_none() {
            for _ in 0..40 {
                let tile = Tile::new(random.within(0..=10), random.within(0..=12));
                let tower = random.pick(&game.towers.standing).map_or(tile, |tower| tower.tile);
                let buttons = [Button::Secondary, Button::Ability, Button::Rush, Button::FastForward];
                game.one(match random.below(4) {
                    0 => slot(random.below(5) as u8, tower.x, tower.y),
                    1 => at(tile.x, tile.y).with(*random.pick(&buttons).unwrap(), true),
                    _ => click(tile.x, tile.y),
                });
                game.wait(random.below(60));
                assert_eq!(game.impossible_part(), None);
            }
            let asked = game.tutorial;
            learn_until(&mut game, |game| game.tutorial != asked || game.decided().is_some());
        }
        assert_eq!((game.decided(), game.tutorial), (Some(Outcome::Won), Some(Step::Hold)), "seed {seed}");
    }
}

#[test]
fn only_the_tutorial_has_lessons() {
    let game = decode::<Altair>(&encode(&Altair::new(&Start::tutorial()))).unwrap();
    assert!(game.scene(One).lesson.is_some() && Game::solo().scene(One).lesson.is_none());
}
