//! Rooms growing at the door, pods, the lock and the boss's door.

use super::*;
use crate::{doors::DoorState, enemies::Family, hud::RoomMark};

#[test]
fn a_room_does_not_exist_until_a_player_steps_up_to_its_door() {
    let mut drill = Drill::on_floor(1, Party::Solo);
    let door = drill.door_of(Role::Main);
    assert_eq!(drill.wait(100).count("room_generated"), 0);
    drill.set_bars(90).put(One, door.way.stepped(-1).middle()).wait(1);
    assert_eq!((&drill.events[0]["shared"], &drill.events[0]["bars"]), (&90.into(), &vec![90].into()));
}

#[test]
fn a_room_is_hidden_for_the_twenty_ticks_that_its_door_takes() {
    let scenes = [0, 100].map(|bar| {
        let mut drill = Drill::on_floor(1, Party::Solo);
        let doorstep = drill.door_of(Role::Main).way.stepped(-1).middle();
        drill.set_bars(bar).put(One, doorstep).wait(1).set_bars(50);
        [drill.wait(19).scene(), drill.wait(1).scene()]
    });
    assert!(scenes[0][0] == scenes[1][0], "the room showed through the door");
    assert!(scenes[0][1].ground != scenes[1][1].ground, "the bar made no difference");
}

#[test]
fn a_grown_room_stays_whatever_the_bar_does() {
    let mut drill = Drill::on_floor(1, Party::Solo);
    let room = drill.set_bars(0).open(Role::Main).way.room;
    for way in drill.game.floor.doorways_of(room).copied().collect::<Vec<_>>() {
        drill.set_bars(100).put(One, way.stepped(-1).middle()).wait(25);
    }
    assert_eq!(
        drill.events.iter().filter(|event| event["room"] == room.0 && event["shared"].is_u64()).count(),
        1
    );
    assert!(drill.game.grown_room(room).unwrap().area.width <= 17);
}

#[test]
fn two_doors_opened_on_one_tick_resolve_by_room_id() {
    let mut drill = Drill::on_floor(1, Party::Pair);
    let (side, main) = (drill.door_of(Role::Side).way, drill.door_of(Role::Main).way);
    drill.put(One, side.stepped(-1).middle()).put(Two, main.stepped(-1).middle()).wait(1);
    assert_eq!([&drill.events[0]["room"], &drill.events[1]["room"]], [main.room.0, side.room.0]);
}

#[test]
fn the_hud_says_what_grew_and_why() {
    let mut drill = Drill::on_floor(1, Party::Solo);
    drill.set_bars(10).open(Role::Main);
    assert!(drill.hud().notice.unwrap().text.starts_with("You hid, so it grew eyes (carnage 10): "));
}

#[test]
fn the_start_room_is_safe() {
    let mut drill = Drill::on_floor(1, Party::Solo);
    let mut intruder = *Drill::on_map("1L").enemy();
    intruder.position = drill.player().position + Tile::new(1, 0).centre();
    assert!(drill.game.enemies.is_empty() && drill.game.pods.is_empty());
    drill.game.enemies.push(intruder);
    assert_eq!(drill.wait(600).player().health, tuning().player.half_hearts);
}

#[test]
fn a_pod_swells_and_then_hatches_what_the_bar_calls_for_by_then() {
    let brutes = |bar| {
        let mut drill = Drill::on_map(&format!("1#{}", "*".repeat(12)));
        for _ in 0..12 {
            drill.game.pacing.note_progress();
            drill
                .set_bars(50)
                .until(Input::default(), |drill| drill.game.pods.iter().any(|pod| pod.is_swelling()));
            let hatched = drill.game.enemies.len();
            assert!(
                drill.set_bars(bar).until(Input::default(), |drill| drill.game.enemies.len() > hatched) >= 60
            );
        }
        drill.game.enemies.iter().filter(|enemy| enemy.kind.stats().family == Family::Brute).count()
    };
    assert!(brutes(0) <= 3 && brutes(100) >= 7, "{} and {}", brutes(0), brutes(100));
}

#[test]
fn a_loud_kill_swells_the_nearest_pod_whose_hatchling_comes_looking_and_a_silent_one_does_not() {
    let after = |death| {
        let mut drill = Drill::on_map("*1#s*");
        drill.game.kill(0, One, death);
        drill
    };
    assert!(after(Death::Silent).game.pods.iter().all(|pod| !pod.is_swelling()));
    let mut drill = after(Death::Loud);
    assert_eq!([0, 1].map(|pod| drill.game.pods[pod].is_swelling()), [false, true]);
    drill.until_cue("hatch");
    assert!(matches!(drill.enemy().mind, Mind::Curious { place, .. } if place == drill.player().position));
}

#[test]
fn a_pod_struck_while_it_swells_hatches_nothing() {
    let mut drill = Drill::on_map("1*");
    drill.until(Input::default(), |drill| drill.game.pods[0].is_swelling());
    assert_eq!(drill.run(10, hold(Button::Primary)).wait(300).count("pod_hatched"), 0);
}

#[test]
fn the_lock_takes_both_players_and_the_boss_door_takes_the_lock() {
    let mut drill = Drill::on_floor(1, Party::Pair);
    drill.shield().open(Role::Boss);
    assert!(drill.game.boss.is_none());

    drill.open(Role::Teamwork);
    let [left, right] = [0, 1].map(|index| drill.game.teamwork.unwrap().part(index).position);
    for plate in [left, right].repeat(500) {
        drill.put(One, plate).wait(1);
    }
    assert_eq!(drill.game.teamwork.unwrap().progress().0, 0);

    drill.put(One, left).put(Two, right).until(Input::default(), |drill| drill.count("teamwork_done") == 1);
    drill.open(Role::Boss);
    assert!(drill.game.boss.is_some());
}

#[test]
fn a_lone_player_never_meets_the_lock() {
    let mut drill = Drill::on_floor(1, Party::Solo);
    drill.open(Role::Teamwork);
    assert!(
        !drill.shows("cuscuta/plate") && drill.hud().rooms.iter().all(|room| room.mark != RoomMark::Teamwork)
    );
}

#[test]
fn the_boss_door_waits_for_the_partner_and_then_fetches_them() {
    let mut drill = Drill::on_floor(1, Party::Pair);
    drill.open(Role::Teamwork);
    drill.game.teamwork.as_mut().unwrap().done_at = Some(Ticks::ZERO);
    let way = drill.door_of(Role::Boss).way;
    let waited =
        drill.put(One, way.stepped(-1).middle()).until(Input::default(), |drill| drill.game.boss.is_some());
    assert!(waited > tuning().doors.boss_wait_ticks.0);

    drill.put(One, way.stepped(4).middle()).wait(2);
    assert_eq!(drill.game.players[Two].visit.map(|visit| visit.room), Some(way.room));
    assert!(drill.game.doors.iter().any(|door| door.way == way && door.state == DoorState::Barred));
}
