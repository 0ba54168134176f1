//! The tutorial, played through inputs by a pupil who does as the lessons say, and by one who does not.

use super::*;
use crate::{Cuscuta, carnage::Third, floor::RoomId, terrain::Cell, tutorial::Step};
use tandem_core::{
    Random,
    geometry::Vector,
    snapshot::{decode, encode},
};

const TEN_MINUTES: u32 = 600 * Ticks::PER_SECOND;

fn tutorial(seed: u64) -> Drill {
    Drill::from(&Start { seed, ..Start::tutorial() })
}

fn step(drill: &Drill) -> Step {
    drill.game.tutorial.unwrap().step
}

/// What someone holds who follows the lesson and its mark.
fn pupil(drill: &Drill) -> Input {
    let (game, step, me) = (&drill.game, step(drill), drill.player().position);
    let area = game.floor.plots[step.room().index()].area;
    let go = |goal: Vector| {
        Input::default().with_heading(game.terrain.waypoint(me, goal).map(|next| me.angle_to(next)))
    };
    let tap = |input: Input, button| input.with(button, game.tick.0 % 4 == 0);
    let creep = |goal| go(goal).with(Button::Crouch, true);
    let guards = game.enemies.iter().chain(game.sleepers.iter()).filter(|enemy| enemy.home == step.room());
    let guard =
        guards.map(|enemy| enemy.position).min_by_key(|at| at.distance_to(me)).unwrap_or(area.middle());
    let mut doors =
        game.doors.iter().filter(|door| door.way.room >= step.room()).skip(step.room().index().min(1));
    let (way_on, next_room) = (doors.next().unwrap().way, doors.next().map(|door| door.way));
    let ahead =
        [next_room.map(|way| way.stepped(1)), next_room.map(|way| way.stepped(-1)), Some(way_on.stepped(1))];
    let onward =
        ahead.into_iter().flatten().find(|tiles| !game.terrain.is_solid(tiles.corner)).unwrap().middle();
    let mark = game.mark_of(step).unwrap_or(me);
    let is_at = |place: Vector, tiles| me.is_within(Distance::tiles(tiles), place);
    let lure = game.mark_of(Step::ThrowDecoy).unwrap();
    let is_door_guarded = game
        .enemies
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
        Step::Hide if game.is_watched() => {
            let ends =
                [way_on.stepped(1).middle(), game.floor.doorways_of(step.room()).next().unwrap().position()];
            tap(go(ends.into_iter().max_by_key(|end| end.distance_to(guard)).unwrap()), Button::Dodge)
        }
        Step::Hide if drill.player().is_in_locker() => Input::default(),
        Step::Hide if is_at(mark, 1) => {
            tap(go(mark - Vector { x: -Distance::TILE.0, y: Distance::TILE.0 }), Button::Interact)
        }
        Step::Hide => go(mark),
        Step::LieLow | Step::Done => hold(Button::Crouch),
        Step::Crouch if game.terrain.at(me.tile()) != Cell::Growth => creep(area.middle()),
        Step::Crouch | Step::Cross | Step::SlipBy => creep(onward),
        _ => go(onward),
    }
}

/// Plays as the pupil until a step comes.
#[track_caller]
fn learn_until(drill: &mut Drill, wanted: Step) {
    for _ in 0..TEN_MINUTES {
        if step(drill) >= wanted {
            return;
        }
        drill.run(1, pupil(drill));
    }
    panic!("seed {} is stuck at {:?}, on {:?}", drill.game.seed, step(drill), drill.player().position.tile());
}

#[test]
fn a_pupil_wins_and_sees_a_room_grow_from_each_end_of_the_bar() {
    let mut drill = tutorial(Start::tutorial().seed);
    learn_until(&mut drill, Step::Done);
    let grown = [7, 8].map(|room| drill.game.grown_room(RoomId(room)).unwrap().shared.third());
    assert_eq!(grown, [Third::Stealth, Third::Carnage]);
    let ending = drill.wait(150).scene().ending.unwrap();
    assert!(ending.outcome == Outcome::Won && ending.rewards.is_empty());
    assert!(drill.game.tally(One).unwrap().unlocks.is_empty());
}

#[test]
fn no_lesson_passes_for_someone_who_only_waits() {
    let mut drill = tutorial(1);
    while step(&drill) < Step::Done {
        let (asked, text) = (step(&drill), drill.scene().lesson.unwrap().text);
        assert!(text.len() <= 112, "{text}");
        let mut idler = tutorial(1);
        idler.game = drill.game.clone();
        assert!(asked == Step::LieLow || step(idler.wait(600)) <= asked, "{asked:?}");
        learn_until(&mut drill, asked.next());
    }
}

#[test]
fn being_spotted_starts_a_stealthy_room_again_with_the_bar_as_it_was() {
    let mut drill = tutorial(1);
    learn_until(&mut drill, Step::Crouch);
    let (door, bar) = (drill.player().position, drill.bar());
    drill.until(towards(0), |drill| drill.bar() > bar);
    drill.until(Input::default(), |drill| drill.scene().fade.0 == 100);
    assert!(drill.player().position.is_within(Distance::tiles(2), door));
    assert_eq!((step(&drill), drill.bar(), drill.enemy().mind), (Step::Crouch, bar, Mind::Calm));
}

#[test]
fn whatever_is_pressed_between_lessons_it_can_be_won_and_every_snapshot_is_sound() {
    use Button::*;
    for seed in 0..4 {
        let (mut drill, mut random) = (tutorial(seed), Random::stream(seed, "mischief", 0));
        while step(&drill) < Step::Done {
            for _ in 0..20 {
                let button =
                    *random.pick(&[Primary, Secondary, Dodge, Interact, Next, Heal, Sprint]).unwrap();
                drill.run(random.within(5..=40) as u32, towards(random.within(0..=359)).with(button, true));
            }
            assert!(decode::<Cuscuta>(&encode(&drill.game)).unwrap().impossible_part().is_none());
            let next = step(&drill).next();
            learn_until(&mut drill, next);
        }
        assert_eq!(drill.count("player_downed") + drill.count("hunter_sent"), 0);
    }
}

#[test]
fn only_the_tutorial_has_lessons() {
    for (setup, has_lesson) in [(Start::tutorial(), true), (Start::new(1, 1, Party::Solo), false)] {
        let game = decode::<Cuscuta>(&encode(&Cuscuta::new(&setup))).unwrap();
        assert_eq!(game.scene(One).lesson.is_some(), has_lesson);
    }
}
