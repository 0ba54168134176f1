//! From floor to floor, the kits that a run starts with, and the one that it earns.

use crate::tests::*;

fn slay_boss(test: &mut TestScene) -> &mut TestScene {
    test.wound_boss(Blow::indirect(One, u16::MAX, BlowKind::Loud));
    test
}

pub(crate) fn go_down(test: &mut TestScene) {
    slay_boss(test).wait_until(|test| test.shows("cuscuta/stairs"));
    let (stairs, level) = (test.game.stairs().unwrap().position, test.hud().level);
    test.game.pickups.edit(Vec::clear);
    test.put(One, stairs).until(hold(Button::Interact), |test| test.game.descent.passage.is_leaving());
    assert!(test.wait_until(|test| test.hud().level > level) >= 20);
}

#[test]
fn the_stairs_lead_through_black_to_the_next_floor_with_the_kit_and_a_choice() {
    let mut test = TestScene::in_arena(1).with(Item::Weapon(Weapon::Maul)).mutated(Mutation::Leech);
    let kit = checksum(&test.set_bars(77).player().kit());
    go_down(&mut test);
    assert_eq!((checksum(&test.player().kit()), test.game.outcome()), (kit, None));
    assert_eq!((&*test.scene().ground.tileset, test.scene().fade.0), ("cuscuta/cisterns", 100));
    assert_eq!(test.game.pickups.iter().filter(|pickup| pickup.origin == Origin::Gift).count(), 3);
}

#[test]
fn a_floor_is_the_same_whether_it_is_walked_to_or_started_on() {
    let mut test = TestScene::in_arena(1);
    go_down(&mut test);
    let started = TestScene::on_level(2, Party::Solo);
    assert_eq!(test.scene().ground, started.scene().ground);
}

#[test]
fn defeat_names_the_killer_and_charts_every_floor() {
    let mut test = TestScene::in_arena(1);
    go_down(&mut test);
    test.game.actors.lone_revives_used = 1;
    test.down(Culprit::Enemy(EnemyKind::Ram));
    let ending = test.wait(200).scene().ending.unwrap();
    assert_eq!((&*ending.headline, ending.rewards.len()), ("Killed by the Ram", 0));
    let floors = ending.marks.iter().map(|mark| &*mark.1).collect::<Vec<_>>();
    assert_eq!(floors, ["The Laboratory", "The Cisterns"]);
    assert!(ending.chart[0].samples.len() as u32 > test.game.run.tick.seconds());
    let figures = [("killed_by_ram", 1), ("floor_reached", 2), ("bosses_killed", 1)];
    assert!(figures.iter().all(|figure| test.game.figures().contains(figure)));
}

#[test]
fn the_reward_is_the_kit_that_suits_how_the_run_was_played() {
    for (loud, silent, title) in [(30, 5, "Reaver"), (5, 30, "Shade"), (20, 20, "Graft")] {
        let mut test = TestScene::in_arena(3);
        test.game.journal.count_up(One, Count::LoudKills, loud);
        test.game.journal.count_up(One, Count::SilentKills, silent);
        let reward = slay_boss(&mut test).wait(200).scene().ending.unwrap().rewards.remove(0);
        assert!(reward.title == title && reward.text.len() <= 90);
        assert_eq!(test.game.tally(One).unwrap().unlocks[0], ("kit", &*title.to_lowercase()));
    }
}

#[test]
fn each_seat_starts_with_its_own_kit() {
    let picks = ["shade", "reaver"].map(|kit| tandem_core::Picks::default().with("kit", kit));
    let players = TestScene::from(&Start { picks, ..Start::new(1, 1, Party::Pair) }).game.actors.players;
    assert!(players[One].has(Mutation::SoftSoles) && players[Two].belt.wielded() == Weapon::Maul);
}
