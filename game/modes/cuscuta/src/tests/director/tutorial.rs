//! The tutorial, played through inputs by a pupil who does as the lessons say, and by one who does not.

use crate::tests::*;

const TEN_MINUTES: u32 = 600 * Ticks::PER_SECOND;

fn tutorial(seed: u64) -> TestScene {
    TestScene::from(&Start { seed, ..Start::tutorial() })
}

fn step(test: &TestScene) -> Step {
    test.game.tutorial.unwrap().step
}

/// What someone holds who follows the lesson and its mark.
fn pupil(test: &TestScene) -> Input {
    let (game, step, me) = (&test.game, step(test), test.player().position);
    let (Actors { enemies, sleepers, .. }, Dungeon { terrain, doors, .. }) = (&game.actors, &game.dungeon);
    let area = game.dungeon.floor.plots[step.room().index()].area;
    let go = |goal: Vector| {
        Input::default().with_heading(terrain.waypoint(me, goal).map(|next| me.angle_to(next)))
    };
    let tap = |input: Input, button| input.with(button, game.run.tick.0 % 4 == 0);
    let creep = |goal| go(goal).with(Button::Crouch, true);
    let guards = enemies.iter().chain(sleepers.iter()).filter(|enemy| enemy.home == step.room());
    let guard =
        guards.map(|enemy| enemy.position).min_by_key(|at| at.distance_to(me)).unwrap_or(area.middle());
    let mut doors = doors.iter().filter(|door| door.way.room >= step.room()).skip(step.room().index().min(1));
    let (way_on, next_room) = (doors.next().unwrap().way, doors.next().map(|door| door.way));
    let ahead =
        [next_room.map(|way| way.stepped(1)), next_room.map(|way| way.stepped(-1)), Some(way_on.stepped(1))];
    let onward = ahead.into_iter().flatten().find(|tiles| !terrain.is_solid(tiles.corner)).unwrap().middle();
    let mark = mark_of(&game.dungeon, step).unwrap_or(me);
    let is_at = |place: Vector, tiles| me.is_within(Distance::tiles(tiles), place);
    let lure = mark_of(&game.dungeon, Step::ThrowDecoy).unwrap();
    let is_door_guarded = enemies
        .iter()
        .any(|enemy| enemy.home == step.room() && enemy.position.y > lure.y + Distance::tiles(2).0);
    match step {
        Step::Attack | Step::Rampage => go(guard).with_slot(Some(0)).with(Button::Primary, is_at(guard, 2)),
        Step::Roll if is_at(mark, 2) => tap(go(mark), Button::Dodge),
        Step::Roll => go(mark),
        Step::Drink => tap(Input::default(), Button::Heal),
        Step::TakeDown if game.takedown_victim(One).is_some() => tap(hold(Button::Crouch), Button::Interact),
        Step::TakeDown => creep(guard),
        Step::ThrowDecoy | Step::SlipBy if step == Step::ThrowDecoy || is_door_guarded => {
            match is_at(lure, 7) {
                true => tap(Input::default().with_aim(Some(me.angle_to(lure))), Button::Secondary),
                false => creep(lure),
            }
        }
        Step::Provoke => go(guard),
        Step::Hide if game.actors.is_watched(game.run.tick) => {
            let way_in = game.dungeon.floor.doorways_of(step.room()).next().unwrap();
            let ends = [way_on.stepped(1).middle(), way_in.position()];
            tap(go(ends.into_iter().max_by_key(|end| end.distance_to(guard)).unwrap()), Button::Dodge)
        }
        Step::Hide if test.player().is_in_locker() => Input::default(),
        Step::Hide if is_at(mark, 1) => {
            tap(go(mark - Vector { x: -Distance::TILE.0, y: Distance::TILE.0 }), Button::Interact)
        }
        Step::Hide => go(mark),
        Step::LieLow | Step::Done => hold(Button::Crouch),
        Step::Crouch if terrain.at(me.tile()) != Cell::Growth => creep(area.middle()),
        Step::Crouch | Step::Cross | Step::SlipBy => creep(onward),
        _ => go(onward),
    }
}

/// Plays as the pupil until a step comes.
#[track_caller]
fn learn_until(test: &mut TestScene, wanted: Step) {
    for _ in 0..TEN_MINUTES {
        if step(test) >= wanted {
            return;
        }
        test.run(1, pupil(test));
    }
    let (seed, tile) = (test.game.run.seed, test.player().position.tile());
    panic!("seed {seed} is stuck at {:?}, on {tile:?}", step(test));
}

#[test]
fn a_pupil_wins_and_sees_a_room_grow_from_each_end_of_the_bar() {
    let mut test = tutorial(Start::<Cuscuta>::tutorial().seed);
    learn_until(&mut test, Step::Done);
    let grown = [7, 8].map(|room| test.game.dungeon.grown_room(RoomId(room)).unwrap().shared.third());
    assert_eq!(grown, [Third::Stealth, Third::Carnage]);
    let ending = test.wait(150).scene().ending.unwrap();
    assert!(ending.outcome == Outcome::Won && ending.rewards.is_empty());
    assert!(test.game.tally(One).unwrap().unlocks.is_empty());
}

#[test]
fn no_lesson_passes_for_someone_who_only_waits() {
    let mut test = tutorial(1);
    while step(&test) < Step::Done {
        let (asked, text) = (step(&test), test.scene().lesson.unwrap().text);
        assert!(text.len() <= 112, "{text}");
        let mut idler = tutorial(1);
        idler.game = test.game.clone();
        assert!(asked == Step::LieLow || step(idler.wait(600)) <= asked, "{asked:?}");
        learn_until(&mut test, asked.next());
    }
}

#[test]
fn being_spotted_starts_a_stealthy_room_again_with_the_bar_as_it_was() {
    let mut test = tutorial(1);
    learn_until(&mut test, Step::Crouch);
    let (door, bar) = (test.player().position, test.bar());
    test.until(towards(0), |test| test.bar() > bar);
    test.wait_until(|test| test.scene().fade.0 == 100);
    assert!(test.player().position.is_within(Distance::tiles(2), door));
    assert_eq!((step(&test), test.bar(), test.enemy().mind), (Step::Crouch, bar, Mind::Calm));
}

#[test]
fn whatever_is_pressed_between_lessons_it_can_be_won_and_every_snapshot_is_sound() {
    use Button::*;
    for seed in 0..4 {
        let (mut test, mut random) = (tutorial(seed), Random::stream(seed, "mischief", 0));
        while step(&test) < Step::Done {
            for _ in 0..20 {
                let button =
                    *random.pick(&[Primary, Secondary, Dodge, Interact, Next, Heal, Sprint]).unwrap();
                test.run(random.within(5..=40) as u32, towards(random.within(0..=359)).with(button, true));
            }
            assert!(decode::<Cuscuta>(&encode(&test.game)).unwrap().impossible_part().is_none());
            let next = step(&test).next();
            learn_until(&mut test, next);
        }
        assert_eq!(test.count("player_downed") + test.count("hunter_sent"), 0);
    }
}

#[test]
fn only_the_tutorial_has_lessons() {
    for (start, has_lesson) in [(Start::tutorial(), true), (Start::new(1, 1, Party::Solo), false)] {
        let game = decode::<Cuscuta>(&encode(&Cuscuta::new(&start))).unwrap();
        assert_eq!(game.scene(One).lesson.is_some(), has_lesson);
    }
}
