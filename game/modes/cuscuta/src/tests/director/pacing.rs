//! Rests, the hunter, and the dungeon's response to the shared bar.

use crate::tests::*;

#[test]
fn a_hard_fight_is_followed_by_a_rest_in_which_no_pod_swells() {
    let mut test = on_map("1#L#*");
    test.provoke().game.director.pacing.add_strain(u16::MAX);
    test.game.combat().hurt(One, 4, Angle::default(), Culprit::Boss);
    assert_eq!(test.wait(20).count("rest_granted"), 0);
    test.game.actors.enemies.clear();
    test.until_cue("rest");
    test.wait(PACING.rest_ticks.0 - 1);
    assert!(test.hud().tension == Tension::Rest && test.harm() < 4 && test.count("pod_hatched") == 0);
}

/// A lone player who has stood in a hallway until the hunter has come.
fn stalled() -> TestScene {
    let mut test = TestScene::on_floor(Party::Solo);
    let way = test.shield().door_of(Role::Main).way;
    test.put(One, way.stepped(-2).middle()).wait(PACING.stall_ticks.0 - 40);
    assert!(test.until_cue("howl") > 20);
    assert!(test.wait_until(|test| test.hud().hunter.is_some()) >= 120);
    test
}

#[test]
fn the_hunter_comes_with_warning_for_those_who_stall_and_leaves_at_a_new_room() {
    assert_eq!(stalled().step_up_to(Role::Main).wait(2).hud().hunter, None);
}

#[test]
fn the_hunter_leaves_the_start_room_alone() {
    assert_eq!(TestScene::on_floor(Party::Solo).wait(2 * PACING.stall_ticks.0).count("hunter_sent"), 0);
}

#[test]
fn crossing_a_third_stirs_the_dungeon_once_however_the_bar_wavers() {
    let mut test = on_map("1#*");
    let mut stirs = |bar| {
        test.game.actors.players[One].carnage = Carnage::new(bar);
        let stirs = test.wait(20).count("dungeon_stirred");
        (stirs, test.has_cue("dungeon_thorns"), test.game.actors.pods[0].is_swelling())
    };
    let wavering = [60, 75, 66, 75].map(&mut stirs);
    assert_eq!(wavering, [(0, false, false), (1, true, true), (1, false, true), (1, false, true)]);
    assert_eq!(stirs(10).0, 2);
}

#[test]
fn a_pinned_bar_grows_every_room_whatever_the_players_do() {
    let options = Options { pinned_carnage: Some(90) };
    let mut test = TestScene::from(&Start { options, ..Start::new(1, 1, Party::Solo) });
    let room = test.set_bars(0).open(Role::Main).way.room;
    assert_eq!(test.game.dungeon.grown_room(room).unwrap().shared, Carnage::new(90));
}
