//! The tutorial, played through inputs by those who do as the lessons say, and by those who do not.

mod hands;
mod pairs;
mod pupils;

use crate::tests::*;
use pupils::{Class, Pupil};

/// What fits in the lesson's box.
const LONGEST_LESSON: usize = 112;

/// Plays to the end, which has to be a win that showed a room from each end of the bar.
#[track_caller]
fn graduate(class: &mut Class) {
    let test = &mut class.learn_until(Step::Done).test;
    let [eyes, brutes] = [Step::Rampage, Step::Finish]
        .map(|step| test.game.dungeon.grown_room(step.room()).unwrap().measures());
    assert_eq!([eyes.shared.third(), brutes.shared.third()], [Third::Stealth, Third::Carnage]);
    assert!(eyes.watchers >= 6 && eyes.watchers > 2 * eyes.brutes, "{eyes:?}");
    assert!(brutes.brutes >= 3 && brutes.brutes > brutes.watchers, "{brutes:?}");
    let ending = test.wait(150).scene().ending.unwrap();
    assert!(ending.outcome == Outcome::Won && ending.rewards.is_empty());
    assert!(test.game.tally(One).unwrap().unlocks.is_empty());
    assert_eq!(test.count("hunter_sent"), 0);
}

#[test]
fn a_lone_pupil_of_any_role_wins_and_sees_a_room_grow_from_each_end_of_the_bar() {
    for (seed, role) in (1..).zip(["scout", "medic", "bruiser", "trickster"]) {
        let picks = [Picks::default().with("role", role), Picks::default()];
        let mut class =
            Class::of(&Start { seed, picks, ..Start::tutorial() }, [Pupil::Willing, Pupil::Absent]);
        let text = class.learn_until(Step::UseAbility).text(One);
        assert!(text.contains(role) && text.len() <= LONGEST_LESSON, "{text}");
        graduate(&mut class);
        assert_eq!(["ability_used", "player_downed"].map(|event| class.test.count(event)), [1, 0]);
    }
}

#[test]
fn no_lesson_passes_for_those_who_only_wait() {
    for mut class in [Class::alone(1), Class::pair(1, [Pupil::Willing; 2])] {
        while class.step() < Step::Done {
            let (asked, mut idlers) = (class.step(), TestScene::of(class.test.game.clone()));
            let reached = idlers.wait(600).game.tutorial.unwrap().step;
            assert!(matches!(asked, Step::Hide | Step::LieLow) || reached <= asked, "{asked:?}");
            class.learn_until(asked.next(class.test.game.run.party));
        }
    }
}

#[test]
fn being_spotted_starts_a_stealthy_room_again_with_the_bar_as_it_was() {
    let mut class = Class::alone(1);
    let test = &mut class.learn_until(Step::Crouch).test;
    let (door, bar) = (test.player().position, test.bar());
    test.until(towards(0), |test| test.bar() > bar);
    test.wait_until(|test| test.scene().fade.0 == 100);
    assert!(test.player().position.is_within(Distance::tiles(2), door));
    assert_eq!((test.bar(), test.enemy().mind), (bar, Mind::Calm));
    assert_eq!(class.step(), Step::Crouch);
}

#[test]
fn whatever_is_pressed_between_lessons_it_can_be_won_and_every_snapshot_is_sound() {
    use Button::*;
    let buttons = [Primary, Secondary, Dodge, Interact, Next, Heal, Sprint, Ability, Ping];
    let partners = [None, Some(Pupil::Willing), Some(Pupil::Bot)];
    for (seed, partner) in (0..9).zip(partners.into_iter().cycle()) {
        let mut class =
            partner.map_or(Class::alone(seed), |partner| Class::pair(seed, [Pupil::Willing, partner]));
        let mut random = Random::stream(seed, "mischief", 0);
        while class.step() < Step::Done {
            for _ in 0..20 {
                let inputs = [(); 2]
                    .map(|()| towards(random.within(0..=359)).with(*random.pick(&buttons).unwrap(), true));
                class.test.run_both(random.within(5..=40) as u32, inputs);
            }
            assert_eq!(decode::<Cuscuta>(&encode(&class.test.game)).unwrap().impossible_part(), None);
            class.learn_until(class.step().next(class.test.game.run.party));
        }
        graduate(&mut class);
    }
}

#[test]
fn it_is_as_gentle_whatever_difficulty_is_picked() {
    let picks = [Picks::default().with(Difficulty::QUESTION, "hard"), Picks::default()];
    let start = Start { picks, ..Start::tutorial() };
    let game = Cuscuta::new(&start);
    assert_eq!((game.run.difficulty, game.began_with(&start)), (Difficulty::Easy, true));
}

#[test]
fn only_the_tutorial_has_lessons() {
    for (start, has_lesson) in [(Start::tutorial(), true), (Start::new(1, 1, Party::Solo), false)] {
        let game = decode::<Cuscuta>(&encode(&Cuscuta::new(&start))).unwrap();
        assert_eq!(game.scene(One).lesson.is_some(), has_lesson);
    }
}
