//! The tutorial, played through inputs by a pupil who does as the lessons say, and by one who does not.

use tandem_core::Random;
use tandem_core::snapshot::{decode, encode};

use super::*;
use crate::lessons::Step;

fn tutorial() -> Game {
    tutorial_for(Party::Solo)
}

fn tutorial_for(party: Party) -> Game {
    Game { state: Altair::new(&Start { party, ..Start::tutorial() }), held: Default::default() }
}

fn step(game: &Altair) -> Step {
    game.tutorial.unwrap().step
}

/// What someone who follows the lesson and its marks presses next.
fn deed(game: &Game, seat: PlayerId) -> Vec<Input> {
    let free = game.map.hull().bounds().tiles();
    let site =
        step(game).marks(&game.ship.routes).chain(free).find(|&tile| game.check_site(tile).is_ok()).unwrap();
    let on = |tile: Tile| at(tile.x, tile.y);
    let tower = game.towers.standing.first().map(|tower| on(tower.tile));
    match (step(game), tower) {
        _ if game.busy_crews() > 0 => vec![],
        (Step::Ability | Step::Combo, _) => game
            .aliens
            .living
            .iter()
            .take(1)
            .map(|alien| on(alien.tile).with(Button::Ability, true))
            .collect(),
        _ if game.tutorial.unwrap().has_done[seat] => vec![],
        (Step::FollowRoutes, _) => vec![on(site)],
        (Step::Build | Step::Maze, _) | (Step::Upgrade | Step::Move, None) => {
            vec![key(Button::Secondary), click(site.x, site.y)]
        }
        (Step::Rush, _) => vec![key(Button::Rush)],
        (Step::Upgrade, Some(tower)) => vec![tower.with_slot(Some(UPGRADE[0]))],
        (Step::Move, Some(tower)) => vec![tower.with_slot(Some(PICK_UP)), click(site.x, site.y)],
        (Step::Sketch, _) => vec![slot(SKETCH, 8, 10)],
        (Step::Watch | Step::Hold, _) => vec![],
    }
}

/// One deed of each pupil, and a second's thought.
fn learn(game: &mut Game, pupils: &[PlayerId]) {
    let asked = step(game);
    for &seat in pupils {
        let pressed = if step(game) == asked { deed(game, seat) } else { Vec::new() };
        for input in pressed {
            game.both(PlayerId::BOTH.map(|it| if it == seat { input } else { Input::default() }));
        }
    }
    game.wait(Ticks::PER_SECOND);
}

#[track_caller]
fn learn_until(game: &mut Game, is_done: impl Fn(&Altair) -> bool) {
    for _ in 0..600 {
        if is_done(game) {
            return;
        }
        learn(game, game.party.seats());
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
    while let Some(asked) = Some(step(&game)).filter(|&step| step != Step::Hold) {
        let (mut idler, text) = (game.clone(), game.scene(One).lesson.unwrap().text);
        idler.wait(180 * Ticks::PER_SECOND);
        assert!(asked == Step::Watch || step(&idler) == asked, "{asked:?}");
        assert!(
            idler.decided().is_none()
                && text.len() <= 112
                && !text.contains("partner")
                && !text.contains("oth press"),
            "{text}"
        );
        learn_until(&mut game, |game| step(game) != asked);
    }
}

#[test]
fn a_wave_cannot_be_rushed_ahead_of_its_lesson() {
    assert_eq!(tutorial().one(key(Button::Rush)), Some(Refusal::LessonFirst));
}

#[test]
fn whatever_is_pressed_between_lessons_it_can_be_won_and_every_state_is_sound() {
    for seed in 0..6 {
        let party = if seed < 4 { Party::Solo } else { Party::Pair };
        let (mut game, mut random) = (tutorial_for(party), Random::stream(seed, "mischief", 0));
        while game.decided().is_none() {
            for _ in 0..40 {
                let tile = Tile::new(random.within(0..=10), random.within(0..=12));
                let tower = random.pick(&game.towers.standing).map_or(tile, |tower| tower.tile);
                let buttons = [Button::Secondary, Button::Ability, Button::Rush, Button::FastForward];
                game.one(match random.below(4) {
                    0 => slot(random.below(8) as u8, tower.x, tower.y),
                    1 => at(tile.x, tile.y).with(*random.pick(&buttons).unwrap(), true),
                    _ => click(tile.x, tile.y),
                });
                game.wait(random.below(60));
                assert_eq!(game.impossible_part(), None);
            }
            let asked = step(&game);
            learn_until(&mut game, |game| step(game) != asked || game.decided().is_some());
        }
        assert_eq!((game.decided(), step(&game)), (Some(Outcome::Won), Step::Hold), "seed {seed}");
    }
}

#[test]
fn only_the_tutorial_has_lessons() {
    let game = decode::<Altair>(&encode(&Altair::new(&Start::tutorial()))).unwrap();
    assert!(game.scene(One).lesson.is_some() && Game::solo().scene(One).lesson.is_none());
}

#[test]
fn two_pupils_each_do_everything_once_and_make_a_combo_in_words_for_their_own_abilities() {
    let mut game = tutorial_for(Party::Pair);
    learn_until(&mut game, |game| step(game) == Step::Ability);
    for (viewer, words) in [(One, "your overload takes"), (Two, "your clamp holds")] {
        let lesson = game.scene(viewer).lesson.unwrap();
        assert!(lesson.text.contains(words) && (lesson.number, lesson.count) == (9, 11), "{lesson:?}");
    }
    learn_until(&mut game, |game| game.decided().is_some());
    let [one, two] = game.record.players;
    assert_eq!(game.decided(), Some(Outcome::Won));
    assert_eq!([one.upgrades, two.upgrades, one.moves, two.moves, one.combos + two.combos], [1; 5]);
}

#[test]
fn no_lesson_waits_for_ever_on_an_idle_partner_in_either_seat() {
    for pupil in PlayerId::BOTH {
        let mut game = tutorial_for(Party::Pair);
        let is_won = (0..1200).any(|_| {
            learn(&mut game, &[pupil]);
            game.decided() == Some(Outcome::Won)
        });
        assert!(is_won, "{pupil:?} is stuck at {:?}", game.tutorial);
    }
}

#[test]
fn a_bot_neither_holds_a_pupil_up_nor_spends_the_lessons_scrap() {
    let mut game = tutorial_for(Party::Pair);
    let mut bot = crate::bots::Brain::named("skilled", Random::stream(1, "bot", 1)).unwrap();
    while step(&game) != Step::Hold {
        let pressed =
            deed(&game, One).into_iter().flat_map(|it| [it, Input::default().with_cursor(it.cursor())]);
        for input in Vec::from_iter(pressed).into_iter().chain([Input::default(); 60]) {
            let theirs = bot.input(&game.view(Two));
            game.hold([input, theirs]);
        }
        assert!(game.now.seconds() < 300 && game.towers.standing.len() <= 4, "{:?}", game.tutorial);
    }
    let pupil = game.record.players[0];
    assert!([pupil.towers, pupil.upgrades, pupil.moves, pupil.aliens_caught].iter().all(|&count| count > 0));
}
