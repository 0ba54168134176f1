//! Rests, the hunter, and the dungeon's response to the shared bar.

use super::*;
use crate::{blows::Culprit, carnage::Carnage, hud::Tension};

#[test]
fn a_hard_fight_is_followed_by_a_rest_in_which_no_pod_swells() {
    let mut drill = Drill::on_map("1#L#*");
    drill.provoke().game.pacing.add_strain(u16::MAX);
    drill.game.hurt_player(One, 4, Angle::default(), Culprit::Boss);
    assert_eq!(drill.wait(20).count("rest_granted"), 0);
    drill.game.enemies.clear();
    drill.until_cue("rest");
    drill.wait(tuning().pacing.rest_ticks.0 - 1);
    assert!(drill.hud().tension == Tension::Rest && drill.harm() < 4 && drill.count("pod_hatched") == 0);
}

/// A lone player who has stood in a hallway until the hunter has come.
fn stalled() -> Drill {
    let mut drill = Drill::on_floor(1, Party::Solo);
    let way = drill.shield().door_of(Role::Main).way;
    drill.put(One, way.stepped(-2).middle()).wait(tuning().pacing.stall_ticks.0 - 40);
    assert!(drill.until_cue("howl") > 20);
    assert!(drill.until(Input::default(), |drill| drill.hud().hunter.is_some()) >= 120);
    drill
}

#[test]
fn the_hunter_comes_with_warning_for_those_who_stall_and_leaves_at_a_new_room() {
    let mut drill = stalled();
    let doorstep = drill.door_of(Role::Main).way.stepped(-1).middle();
    assert_eq!(drill.put(One, doorstep).wait(2).hud().hunter, None);
}

#[test]
fn the_hunter_leaves_the_start_room_alone() {
    assert_eq!(
        Drill::on_floor(1, Party::Solo).wait(2 * tuning().pacing.stall_ticks.0).count("hunter_sent"),
        0
    );
}

#[test]
fn crossing_a_third_stirs_the_dungeon_once_however_the_bar_wavers() {
    let mut drill = Drill::on_map("1#*");
    let mut stirs = |bar| {
        drill.game.players[One].carnage = Carnage::new(bar);
        let stirs = drill.wait(20).count("dungeon_stirred");
        (stirs, drill.has_cue("dungeon_thorns"), drill.game.pods[0].is_swelling())
    };
    assert_eq!(
        [60, 75, 66, 75].map(&mut stirs),
        [(0, false, false), (1, true, true), (1, false, true), (1, false, true)]
    );
    assert_eq!(stirs(10).0, 2);
}

#[test]
fn a_pinned_bar_grows_every_room_whatever_the_players_do() {
    let mut drill = Drill::from(&Start {
        options: crate::Options { pinned_carnage: Some(90) },
        ..Start::new(1, 1, Party::Solo)
    });
    let room = drill.set_bars(0).open(Role::Main).way.room;
    assert_eq!(drill.game.grown_room(room).unwrap().shared, Carnage::new(90));
}
