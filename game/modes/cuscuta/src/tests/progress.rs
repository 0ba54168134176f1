//! What a run leaves for later ones: the difficulties that it opens, and what it has met.

use tandem_core::{Goal, Measure};

use crate::tests::director::descent::go_down;
use crate::tests::*;

fn opened(difficulty: Difficulty, outcome: Outcome, seat: PlayerId) -> Vec<&'static str> {
    let picks = [Picks::default().with("difficulty", &difficulty.answer()), Picks::default()];
    let mut test = TestScene::from(&Start { picks, ..Start::new(1, 1, Party::Pair) });
    test.game.journal.conclude(outcome);
    let unlocks = test.wait(200).game.tally(seat).unwrap().unlocks.into_iter();
    unlocks.filter(|unlock| unlock.0 == "difficulty").map(|unlock| unlock.1).collect()
}

#[test]
fn a_win_opens_the_next_difficulty_for_both_seats_and_a_defeat_opens_none() {
    for seat in PlayerId::BOTH {
        assert_eq!(opened(Difficulty::Easy, Outcome::Won, seat), ["hard"]);
        assert_eq!(opened(Difficulty::Hard, Outcome::Won, seat), ["hard", "challenge_1"]);
        assert_eq!(opened(Difficulty::Challenge(4), Outcome::Won, seat).last(), Some(&"challenge_5"));
        assert_eq!(opened(Difficulty::Challenge(10), Outcome::Won, seat).len(), 11);
        assert!(opened(Difficulty::Hard, Outcome::Lost, seat).is_empty());
    }
}

#[test]
fn every_goal_asks_for_something_that_a_run_gives() {
    let counts = TestScene::in_arena(1).game.counts(One);
    let entries: usize = Cuscuta::codex().iter().map(|chapter| chapter.entries.len()).sum();
    let answers = Cuscuta::QUESTIONS.iter().flat_map(|question| question.answers);
    let goals: Vec<_> = answers.filter_map(|answer| answer.goal).collect();
    assert!(goals.len() >= 20);
    for goal in goals {
        match goal {
            Goal::Total { of: Measure::Count(name), .. } => {
                assert!(counts.iter().any(|it| it.0 == name), "{name}")
            }
            Goal::Total { of: Measure::Codex, target, .. } => assert!(target as usize <= entries),
            Goal::Feat(_) => {}
        }
    }
}

#[test]
fn what_is_carried_or_near_is_met_and_stays_so_down_the_stairs_and_through_a_checkpoint() {
    let mut test = TestScene::in_arena(1).with(Item::Weapon(Weapon::Maul)).mutated(Mutation::Leech);
    let boss = test.game.boss.as_ref().unwrap().position;
    test.put(One, boss + Vector { x: 0, y: Distance::tiles(5).0 }).wait(30);
    go_down(&mut test);
    let (progress, level) = test.game.progress(One).unwrap();
    let resumed =
        Cuscuta::new(&Start { progress: Some(progress), ..Start::new(1, level.unwrap(), Party::Solo) });
    for met in [test.game.met(), resumed.met()] {
        let expected = ["cuscuta/haustorium", "cuscuta/maul", "cuscuta/decoy", "cuscuta/mutation/leech"];
        assert!(expected.iter().all(|look| met.contains(look)), "{met:?}");
        assert!(!met.contains(&"cuscuta/nepenthes") && !met.contains(&"cuscuta/ram"), "{met:?}");
    }
}

#[test]
fn whatever_ends_a_run_is_met() {
    let mut test = TestScene::in_arena(1);
    test.game.actors.lone_revives_used = u8::MAX / 2;
    test.down(Culprit::Enemy(EnemyKind::Gall));
    assert!(test.wait(200).game.met().contains(&"cuscuta/gall"));
}

#[test]
fn the_menus_dress_a_player_as_the_game_does() {
    for (role, colour) in
        ["scout", "medic", "bruiser", "trickster"].into_iter().zip(["lime", "ink", "cyan", "rose"])
    {
        let picks = [(); 2].map(|()| Picks::default().with("role", role).with("colour", colour));
        let sprites =
            TestScene::from(&Start { picks: picks.clone(), ..Start::new(1, 1, Party::Pair) }).scene().sprites;
        let [one, two] = PlayerId::BOTH.map(|seat| Cuscuta::costume(&picks, seat).unwrap());
        assert_ne!(one, two);
        for worn in [one, two] {
            assert!(
                sprites.iter().any(|it| it.look == worn.look && it.dye.as_deref() == Some(worn.dye)),
                "{worn:?}"
            );
        }
    }
}
