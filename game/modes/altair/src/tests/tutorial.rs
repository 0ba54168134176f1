//! The tutorial, played through inputs by a pupil who does as the lessons say, and by one who does not.

use super::*;
use crate::tutorial::Step;
use tandem_core::{
    Random,
    snapshot::{decode, encode},
};

fn tutorial() -> Ship {
    Ship { state: Altair::new(&Start::tutorial()), held: Default::default() }
}

/// One deed of someone who follows the lesson and its marks, and a second's thought.
fn learn(ship: &mut Ship) {
    let free = ship.map.0.hull.0.bounds().tiles().filter(|&tile| ship.check_site(tile).is_ok());
    let site = ship.marks().chain(free).find(|&tile| ship.check_site(tile).is_ok()).unwrap();
    let on = |tile: Tile| at(tile.x, tile.y);
    let tower = ship.towers.first().map(|tower| on(tower.tile));
    let inputs = match (ship.tutorial.unwrap(), tower) {
        _ if ship.busy_crews() > 0 => vec![],
        (Step::FollowRoutes, _) => vec![on(site)],
        (Step::Build | Step::Maze, _) | (Step::Upgrade | Step::Move, None) => {
            vec![key(Button::Secondary), click(site.x, site.y)]
        }
        (Step::Rush, _) => vec![key(Button::Rush)],
        (Step::Upgrade, Some(tower)) => vec![tower.with_slot(Some(UPGRADE[0]))],
        (Step::Move, Some(tower)) => vec![tower.with_slot(Some(PICK_UP)), click(site.x, site.y)],
        (Step::Overload, _) => {
            ship.aliens.iter().map(|alien| on(alien.tile).with(Button::Ability, true)).collect()
        }
        (Step::Watch | Step::Hold, _) => vec![],
    };
    for input in inputs {
        ship.one(input);
    }
    ship.wait(Ticks::PER_SECOND);
}

#[track_caller]
fn learn_until(ship: &mut Ship, is_done: impl Fn(&Altair) -> bool) {
    for _ in 0..600 {
        if is_done(ship) {
            return;
        }
        learn(ship);
    }
    panic!("it is stuck at {:?}", ship.tutorial);
}

#[test]
fn a_pupil_wins_unbitten_having_done_everything_once() {
    let mut ship = tutorial();
    learn_until(&mut ship, |ship| ship.decided().is_some());
    let deeds = ship.record.players[0];
    assert_eq!((ship.decided(), ship.life), (Some(Outcome::Won), [tuning().ship.spot_life; 3]));
    assert_eq!([deeds.towers, deeds.rushes, deeds.upgrades, deeds.moves], [3, 1, 1, 1]);
    assert_eq!(ship.tally(One).unwrap().stars, None);
}

#[test]
fn no_lesson_passes_for_someone_who_only_waits() {
    let mut ship = tutorial();
    while let Some(asked) = ship.tutorial.filter(|&step| step != Step::Hold) {
        let (mut idler, text) = (ship.clone(), ship.scene(One).lesson.unwrap().text);
        idler.wait(180 * Ticks::PER_SECOND);
        assert!(asked == Step::Watch || idler.tutorial == Some(asked), "{asked:?}");
        assert!(idler.decided().is_none() && text.len() <= 112, "{text}");
        learn_until(&mut ship, |ship| ship.tutorial != Some(asked));
    }
}

#[test]
fn a_wave_cannot_be_rushed_ahead_of_its_lesson() {
    assert_eq!(tutorial().one(key(Button::Rush)), Some(Refusal::LessonFirst));
}

#[test]
fn whatever_is_pressed_between_lessons_it_can_be_won_and_every_state_is_sound() {
    for seed in 0..4 {
        let (mut ship, mut random) = (tutorial(), Random::stream(seed, "mischief", 0));
        while ship.decided().is_none() {
            for _ in 0..40 {
                let tile = Tile::new(random.within(0..=10), random.within(0..=12));
                let tower = random.pick(&ship.towers).map_or(tile, |tower| tower.tile);
                let buttons = [Button::Secondary, Button::Ability, Button::Rush, Button::FastForward];
                ship.one(match random.below(4) {
                    0 => slot(random.below(5) as u8, tower.x, tower.y),
                    1 => at(tile.x, tile.y).with(*random.pick(&buttons).unwrap(), true),
                    _ => click(tile.x, tile.y),
                });
                ship.wait(random.below(60));
                assert_eq!(ship.impossible_part(), None);
            }
            let asked = ship.tutorial;
            learn_until(&mut ship, |ship| ship.tutorial != asked || ship.decided().is_some());
        }
        assert_eq!((ship.decided(), ship.tutorial), (Some(Outcome::Won), Some(Step::Hold)), "seed {seed}");
    }
}

#[test]
fn only_the_tutorial_has_lessons() {
    let game = decode::<Altair>(&encode(&Altair::new(&Start::tutorial()))).unwrap();
    assert!(game.scene(One).lesson.is_some() && Ship::solo().scene(One).lesson.is_none());
}
