//! Going on without the partner, with one, in the other seat, or from a checkpoint.

use super::director::{descent::go_down, trials::facing};
use crate::tests::*;

fn with(party: Party, test: &mut TestScene) -> &mut TestScene {
    test.game.set_party(party);
    test
}

fn gets_up(test: &mut TestScene) -> bool {
    test.run(200, hold(Button::Interact)).player().is_standing()
}

fn from_checkpoint(test: &TestScene, party: Party) -> TestScene {
    let (progress, level) = test.game.progress(One).unwrap();
    TestScene::from(&Start { progress: Some(progress), ..Start::new(1, level.unwrap(), party) })
}

#[test]
fn whoever_fell_beside_a_partner_gets_up_alone_by_the_lone_revive() {
    for lain in [0, 2_000] {
        let mut test = on_map("1.2#h");
        assert!(gets_up(with(Party::Solo, fell(&mut test, One).wait(lain))), "after {lain} ticks");
        assert!(!gets_up(fell(&mut test, One)));
    }
}

#[test]
fn whoever_is_down_with_the_lone_revive_spent_cannot_go_on_alone() {
    let mut test = on_map("1.2#h");
    assert!(fell(&mut test, One).game.can_go_on_alone(One));
    assert!(gets_up(with(Party::Solo, &mut test)));
    let game = &fell(with(Party::Pair, &mut test), One).game;
    assert_eq!([One, Two].map(|seat| game.can_go_on_alone(seat)), [false, true]);
}

#[test]
fn bleeding_out_alone_ends_the_run_and_speaks_of_no_partner() {
    for map in ["1..", "1.2"] {
        let mut test = on_map(map);
        fell(&mut test, One);
        if test.game.run.party == Party::Pair {
            test.game.set_party(Party::Solo);
        }
        test.wait_until(|test| {
            let Hud { objective, prompt, notice, .. } = test.hud();
            assert!(!format!("{objective} {prompt:?} {notice:?}").contains("partner"));
            test.game.outcome() == Some(Outcome::Lost)
        });
    }
}

#[test]
fn no_change_of_party_or_seat_gives_the_lone_revive_back() {
    let mut test = on_map("1.2");
    assert!(gets_up(fell(with(Party::Solo, &mut test), One)));
    with(Party::Pair, &mut test).game.swap_seats();
    assert!(!gets_up(fell(with(Party::Solo, &mut test), One)));
}

#[test]
fn a_partner_who_comes_back_downed_does_not_cost_a_downed_player_the_lone_revive() {
    let mut test = on_map("1....2");
    fell(with(Party::Solo, fell(&mut test, Two)), One);
    assert!(gets_up(with(Party::Pair, &mut test)));
}

#[test]
fn a_partner_comes_back_beside_the_player_with_all_that_they_had() {
    let mut test = on_map("1.......2");
    (test.game.actors.players[Two].health, test.game.actors.players[Two].buffed_until) = (3, Ticks(100));
    let before = test.hud().players.remove(1);
    let after = with(Party::Pair, with(Party::Solo, &mut test).wait(500)).hud().players.remove(1);
    assert_eq!(after, PlayerHud { position: test.player().position, ..before });
}

#[test]
fn an_enemy_in_the_grip_of_a_partner_who_leaves_is_let_go() {
    let mut test = on_map("1#...2h");
    test.run_both(2, [Input::default(), hold(Button::Interact)]);
    assert_eq!(test.enemy().act, Act::Seized(Two));
    assert_ne!(with(Party::Solo, &mut test).wait(1).enemy().act, Act::Seized(Two));
}

#[test]
fn a_trial_and_its_aegis_wait_while_a_player_is_alone() {
    let mut test = facing(Trial::Bait);
    let is_on = |test: &mut TestScene| {
        let game = &test.wait(60).game;
        let is_awake = game.actors.enemies.iter().any(|enemy| enemy.kind == EnemyKind::Aegis);
        [game.is_boss_sealed(), game.open_trial().is_some(), is_awake]
    };
    assert_eq!(is_on(with(Party::Solo, test.provoke())), [false; 3]);
    assert_eq!(is_on(with(Party::Pair, &mut test)), [true; 3]);
}

#[test]
fn a_lock_room_or_an_arena_that_grew_for_one_seals_nothing_for_two() {
    for role in [Role::Teamwork, Role::Boss] {
        let mut test = TestScene::on_level(1, Party::Solo);
        test.open(role);
        assert!(!with(Party::Pair, &mut test).game.is_boss_sealed(), "{role:?}");
        assert_eq!(test.game.impossible_part(), None);
    }
}

#[test]
fn a_boss_keeps_its_share_of_life_however_often_the_party_changes() {
    let mut test = TestScene::in_arena(2);
    test.wound_boss(Blow::indirect(One, 7, BlowKind::Loud));
    let health = |test: &mut TestScene, party| with(party, test).wait(1).game.boss.as_ref().unwrap().health;
    let alone = test.game.boss.as_ref().unwrap().health;
    for _ in 0..20 {
        assert!(health(&mut test, Party::Pair) > alone);
        assert_eq!(health(&mut test, Party::Solo), alone);
    }
}

#[test]
fn a_newcomer_finds_the_first_rooms_gifts_which_a_lone_player_is_not_shown_twice() {
    let mut test = TestScene::on_level(1, Party::Solo);
    let gift = test.game.pickups.iter().position(|pickup| pickup.origin == Origin::Gift).unwrap();
    let look = test.game.pickups[gift].item.look();
    let game = &mut test.game;
    game.actors.players[One].pick_up(game.run.tick, &mut game.pickups, &mut game.journal, gift);
    assert!(!test.shows(look));
    assert!(with(Party::Pair, &mut test).shows(look) && test.game.pickups[gift].is_for(Two));
}

#[test]
fn swapping_takes_each_players_counts_and_bar_along() {
    let mut test = on_map("12");
    credit(&mut test.game.journal, &mut test.game.actors.players[Two], Deed::LoudKill);
    let before = fell(fell(&mut test, One), Two).wait(200).scene().ending.unwrap();
    test.game.swap_seats();
    let after = test.scene().ending.unwrap();
    assert_eq!([&before, &after].map(|ending| &ending.statistics[0].values[..]), [[0, 1], [1, 0]]);
    assert_eq!(before.chart[1].samples, after.chart[0].samples);
    assert_ne!(after.chart[0].samples, after.chart[1].samples);
}

#[test]
fn a_run_resumed_from_its_checkpoint_ends_with_the_whole_runs_result() {
    let mut test = TestScene::in_arena(1);
    test.game.journal.count_up(One, Count::SilentKills, 9);
    test.game.actors.lone_revives_used = 1;
    go_down(test.set_bars(80).wait(600));
    let mut resumed = from_checkpoint(&test, Party::Solo);
    let [whole, resumed] = [&mut test, &mut resumed].map(|test| {
        test.wait(30).down(Culprit::Acid);
        let ending = test.wait(200).scene().ending;
        let game = &test.game;
        (ending, game.tally(One), game.played(), game.figures())
    });
    assert!(whole.0.is_some());
    assert_eq!(resumed, whole);
}

#[test]
fn the_checkpoint_is_the_run_as_it_arrived_and_keeps_an_absent_partner() {
    let mut test = TestScene::in_arena(1);
    with(Party::Pair, &mut test).game.actors.players[Two].health = 3;
    test.game.journal.count_up(Two, Count::LoudKills, 4);
    let kit = checksum(&test.game.actors.players[Two].kit());
    go_down(with(Party::Solo, &mut test));
    let on_arrival = test.game.progress(One);
    assert_eq!(test.set_bars(3).wait(100).game.progress(One), on_arrival);
    let again = from_checkpoint(&from_checkpoint(&test, Party::Solo), Party::Pair).game;
    assert_eq!(checksum(&again.actors.players[Two].kit()), kit);
    assert_eq!(again.journal.record.count(Two, Count::LoudKills), 4);
}
