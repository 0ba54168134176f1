//! The tutorial for two.

use super::Pupil::{Absent, Bot, Dawdler, Rusher, Willing};
use super::{Class, LONGEST_LESSON, Pupil, graduate};
use crate::tests::*;

const SEEDS: std::ops::Range<u64> = 1..5;

fn has_done(class: &Class) -> [bool; 2] {
    class.test.game.tutorial.unwrap().has_done
}

/// Plays it through, and requires that both did every lesson themselves.
#[track_caller]
fn each_does_it_all(pupils: [Pupil; 2], most_seconds: u32) {
    for seed in SEEDS {
        let mut class = Class::pair(seed, pupils);
        graduate(&mut class);
        let (record, story) = (&class.test.game.journal.record, class.story());
        let seconds = class.test.game.run.tick.seconds();
        assert!(class.longest_wait < Tutorial::PATIENCE && seconds <= most_seconds, "{story}");
        for seat in PlayerId::BOTH {
            use Count::*;
            for deed in [LoudKills, SilentKills, AbilitiesUsed, TwinTakedowns, Revivals, HandOvers] {
                assert!(record.count(seat, deed) > 0, "{seat:?} has no {deed:?}: {story}");
            }
        }
        assert!(class.test.teamwork().is_done(), "{story}");
    }
}

#[test]
fn two_pupils_each_do_every_lesson_within_five_minutes() {
    each_does_it_all([Willing, Willing], 300);
}

#[test]
fn a_rusher_takes_no_lesson_from_a_dawdler() {
    each_does_it_all([Rusher, Dawdler], 600);
    each_does_it_all([Dawdler, Rusher], 600);
}

#[test]
fn the_bot_takes_it_with_a_person_from_either_seat() {
    each_does_it_all([Willing, Bot], 300);
    each_does_it_all([Bot, Rusher], 300);
    each_does_it_all([Dawdler, Bot], 600);
}

#[test]
fn the_bot_leaves_each_lesson_to_a_person_who_has_yet_to_try_it() {
    let mut class = Class::pair(1, [Willing, Bot]);
    while class.step() < Step::Done {
        let (asked, before) = (class.step(), class.test.game.clone());
        let mut idling = Class::pair(1, [Absent, Bot]);
        idling.test.game = before;
        (0..1_200).for_each(|_| idling.tick());
        if !matches!(asked, Step::Hide | Step::LieLow) {
            assert_eq!((idling.step(), has_done(&idling)[Two]), (asked, false));
        }
        assert!(
            idling.test.events.iter().all(|event| !asked.is_stealthy() || event["player"] != "two"),
            "{asked:?}"
        );
        class.learn_until(asked.next(Party::Pair));
    }
}

#[test]
fn whoever_has_done_a_lesson_is_told_to_wait_while_the_other_still_reads_it() {
    let mut class = Class::pair(1, [Willing; 2]);
    class.learn_until(Step::Drink).pupils = [Willing, Absent];
    class.play_until(|class| has_done(class)[One]);
    assert!(class.text(One).contains("Wait for your partner") && class.text(Two).contains("{heal}"));
}

#[test]
fn whoever_waits_can_neither_kill_nor_rouse_what_is_left_for_the_other() {
    for step in [Step::Attack, Step::TakeDown] {
        let mut class = Class::pair(1, [Willing; 2]);
        class.learn_until(step).pupils = [Rusher, Absent];
        class.play_until(|class| has_done(class)[One]).test.events.clear();
        let guard = class.test.enemy().position;
        for tick in 0..600 {
            let here = class.test.player().position;
            let run = Input::default().with_heading(Some(here.angle_to(guard))).with(Button::Sprint, true);
            class.test.run(1, run.with(Button::Primary, tick > 300));
        }
        assert_eq!((class.test.enemies().len(), class.test.damage()), (1, 0), "{step:?}");
        assert_eq!(
            ["enemy_killed", "player_spotted"].map(|event| class.test.count(event)),
            [0, 0],
            "{step:?}"
        );
    }
}

#[test]
fn every_text_fits_its_box() {
    for seed in SEEDS {
        let mut class = Class::pair(seed, [Willing, Bot]);
        while class.step() < Step::Done {
            let before = (class.step(), has_done(&class), class.test.player().is_standing());
            class.play_until(|class| {
                (class.step(), has_done(class), class.test.player().is_standing()) != before
            });
            for text in PlayerId::BOTH.map(|seat| class.text(seat)) {
                assert!(text.len() <= LONGEST_LESSON, "{text}");
            }
        }
    }
}

#[test]
fn the_next_room_waits_for_both_and_in_the_end_fetches_one_who_never_comes() {
    let mut class = Class::pair(1, [Rusher, Absent]);
    class.play_until(|class| class.test.game.run.tick >= Tutorial::PATIENCE);
    assert!(class.test.game.dungeon.grown_room(Step::Attack.room()).is_none());
    class.learn_until(Step::Attack).tick();
    assert!(class.test.game.actors.players.iter().all(|player| player.is_in(Step::Attack.room())));
}

#[test]
fn only_the_one_who_is_spotted_goes_back_to_the_door() {
    let mut class = Class::pair(1, [Willing; 2]);
    let door = class.learn_until(Step::Crouch).test.player().position;
    let growth = class.test.game.dungeon.floor.plots[Step::Crouch.room().index()].area.middle();
    let test = class.test.put(Two, growth + Vector { x: Distance::tiles(6).0, y: 0 });
    let hidden = test.game.actors.players[Two].position;
    let inputs = [towards(0), hold(Button::Crouch)];
    assert!((0..600).any(|_| test.run_both(1, inputs).scene().fade.0 == 100));
    assert!(test.player().position.is_within(Distance::tiles(2), door));
    let theirs = test.game.scene(Two);
    assert_eq!((test.game.actors.players[Two].position, theirs.fade.0), (hidden, 0));
    assert!(theirs.hud.notice.unwrap().text.contains("your partner"));
    assert_eq!(has_done(&class), [false, true]);
}

#[test]
fn a_takedown_that_is_not_matched_brings_both_guards_back() {
    let mut class = Class::pair(1, [Willing; 2]);
    class.learn_until(Step::Twin).play_until(|class| class.test.game.takedown_victim(One).is_some());
    let test = class.test.tap(Button::Interact);
    test.wait_until(|test| test.enemies().len() == 1);
    test.wait_until(|test| test.enemies().len() == 2);
    assert!(test.hud().notice.unwrap().text.starts_with("Not together"));
    assert_eq!(class.step(), Step::Twin);
    graduate(&mut class);
}

#[test]
fn one_who_is_not_revived_in_time_is_not_lost() {
    let mut class = Class::pair(1, [Willing; 2]);
    let test = class.learn_until(Step::Revive).test.wait(4_000);
    assert_eq!((test.game.actors.players[Two].action, test.game.outcome()), (Action::Down, None));
    graduate(&mut class);
}

#[test]
fn at_any_step_the_seats_can_be_swapped_and_the_partner_can_leave_and_come_back() {
    let mut class = Class::pair(1, [Willing, Bot]);
    while class.step() < Step::Done {
        // Halfway through the step, where the two differ most.
        let asked = class.step();
        class.play_until(|class| class.step() != asked || has_done(class).contains(&true));
        class.play_until(|class| class.step() != Step::Revive || !class.test.player().is_standing());
        for seat in PlayerId::BOTH {
            let mut left = Class::pair(1, [Willing; 2]);
            left.test.game = class.test.game.clone();
            if seat == Two {
                left.test.game.swap_seats();
                assert_eq!([left.text(Two), left.text(One)], PlayerId::BOTH.map(|seat| class.text(seat)));
            }
            left.test.game.set_party(Party::Solo);
            left.test.game = decode(&encode(&left.test.game)).unwrap();
            assert_eq!(left.test.game.impossible_part(), None);
            left.learn_until(asked.next(Party::Solo));
            if seat == Two {
                left.test.game.set_party(Party::Pair);
            }
            graduate(&mut left);
        }
        class.learn_until(asked.next(Party::Pair));
    }
}
