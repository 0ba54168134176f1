//! Rooms growing at the door, pods, the lock and the boss's door.

use crate::tests::*;

#[test]
fn a_room_does_not_exist_until_a_player_steps_up_to_its_door() {
    let mut test = TestScene::on_floor(Party::Solo);
    let door = test.door_of(Role::Main);
    assert_eq!(test.wait(100).count("room_generated"), 0);
    test.set_bars(90).put(One, door.way.stepped(-1).middle()).wait(1);
    assert_eq!((&test.events[0]["shared"], &test.events[0]["bars"]), (&90.into(), &vec![90].into()));
}

#[test]
fn a_room_is_hidden_for_the_twenty_ticks_that_its_door_takes() {
    let scenes = [0, 100].map(|bar| {
        let mut test = TestScene::on_floor(Party::Solo);
        test.set_bars(bar).step_up_to(Role::Main).wait(1).set_bars(50);
        [test.wait(19).scene(), test.wait(1).scene()]
    });
    assert!(scenes[0][0] == scenes[1][0], "the room showed through the door");
    assert!(scenes[0][1].ground != scenes[1][1].ground, "the bar made no difference");
}

#[test]
fn a_grown_room_stays_whatever_the_bar_does() {
    let mut test = TestScene::on_floor(Party::Solo);
    let room = test.set_bars(0).open(Role::Main).way.room;
    for way in test.game.dungeon.floor.doorways_of(room).copied().collect::<Vec<_>>() {
        test.set_bars(100).put(One, way.stepped(-1).middle()).wait(25);
    }
    let grown = test.events.iter().filter(|event| event["room"] == room.0 && event["shared"].is_u64());
    assert_eq!(grown.count(), 1);
    assert!(test.game.dungeon.grown_room(room).unwrap().area.width <= 17);
}

#[test]
fn two_doors_opened_on_one_tick_resolve_by_room_id() {
    let mut test = TestScene::on_floor(Party::Pair);
    let (side, main) = (test.door_of(Role::Side).way, test.door_of(Role::Main).way);
    test.put(One, side.stepped(-1).middle()).put(Two, main.stepped(-1).middle()).wait(1);
    assert_eq!([&test.events[0]["room"], &test.events[1]["room"]], [main.room.0, side.room.0]);
}

#[test]
fn the_hud_says_what_grew_and_why() {
    let mut test = TestScene::on_floor(Party::Solo);
    test.set_bars(10).open(Role::Main);
    assert!(test.hud().notice.unwrap().text.starts_with("You hid, so the vine grew watchers (carnage 10): "));
}

#[test]
fn the_start_room_is_safe() {
    let mut test = TestScene::on_floor(Party::Solo);
    let mut intruder = *on_map("1L").enemy();
    intruder.position = test.player().position + Tile::new(1, 0).centre();
    assert!(test.enemies().is_empty() && test.game.actors.pods.is_empty());
    test.game.actors.enemies.push(intruder);
    assert_eq!(test.wait(600).player().health, PLAYER.half_hearts);
}

#[test]
fn a_pod_swells_and_then_hatches_what_the_bar_calls_for_by_then() {
    let brutes = |bar| {
        let mut test = on_map(&format!("1#{}", "*".repeat(12)));
        for _ in 0..12 {
            test.game.director.pacing.note_progress();
            test.set_bars(50).wait_until(|test| test.game.actors.pods.iter().any(|pod| pod.is_swelling()));
            let hatched = test.enemies().len();
            assert!(test.set_bars(bar).wait_until(|test| test.enemies().len() > hatched) >= 60);
        }
        test.enemies().iter().filter(|enemy| enemy.kind.stats().family == Family::Brute).count()
    };
    assert!(brutes(0) <= 3 && brutes(100) >= 7, "{} and {}", brutes(0), brutes(100));
}

#[test]
fn a_loud_kill_swells_the_nearest_pod_whose_hatchling_comes_looking_and_a_silent_one_does_not() {
    let after = |death| {
        let mut test = on_map("*1#s*");
        test.kill(death);
        test
    };
    assert!(after(Death::Silent).game.actors.pods.iter().all(|pod| !pod.is_swelling()));
    let mut test = after(Death::Loud);
    assert_eq!([0, 1].map(|pod| test.game.actors.pods[pod].is_swelling()), [false, true]);
    test.until_cue("hatch");
    assert!(matches!(test.enemy().mind, Mind::Curious { place, .. } if place == test.player().position));
}

#[test]
fn a_pod_struck_while_it_swells_hatches_nothing() {
    let mut test = on_map("1*");
    test.wait_until(|test| test.game.actors.pods[0].is_swelling());
    assert_eq!(test.run(10, hold(Button::Primary)).wait(300).count("pod_hatched"), 0);
}

#[test]
fn the_lock_takes_both_players_and_the_boss_door_takes_the_lock() {
    let mut test = TestScene::on_floor(Party::Pair);
    test.shield().open(Role::Boss);
    assert!(test.game.boss.is_none());

    test.open(Role::Teamwork);
    let [left, right] = [0, 1].map(|index| test.teamwork().part(index).position);
    for plate in [left, right].repeat(500) {
        test.put(One, plate).wait(1);
    }
    assert_eq!(test.teamwork().progress().0, 0);

    test.put(One, left).put(Two, right).wait_until(|test| test.count("teamwork_done") == 1);
    test.open(Role::Boss);
    assert!(test.game.boss.is_some());
}

#[test]
fn a_lone_player_never_meets_the_lock() {
    let mut test = TestScene::on_floor(Party::Solo);
    test.open(Role::Teamwork);
    assert!(!test.shows("cuscuta/plate"));
    assert!(test.hud().rooms.iter().all(|room| room.mark != RoomMark::Teamwork));
}

#[test]
fn the_boss_door_waits_for_the_partner_and_then_fetches_them() {
    let mut test = TestScene::on_floor(Party::Pair);
    test.open(Role::Teamwork);
    test.game.director.teamwork.as_mut().unwrap().done_at = Some(Ticks::ZERO);
    let way = test.door_of(Role::Boss).way;
    let waited = test.put(One, way.stepped(-1).middle()).wait_until(|test| test.game.boss.is_some());
    assert!(waited > DOORS.boss_wait_ticks.0);

    test.put(One, way.stepped(4).middle()).wait(2);
    assert_eq!(test.game.actors.players[Two].visit.map(|visit| visit.room), Some(way.room));
    assert!(test.game.dungeon.doors.iter().any(|door| door.way == way && door.state == DoorState::Barred));
}
