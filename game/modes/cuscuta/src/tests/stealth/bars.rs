//! The carnage bars.

use crate::tests::*;

#[test]
fn the_shared_bar_is_weighted_towards_carnage() {
    for (one, other, shared) in [(100, 0, 66), (80, 20, 60), (75, 0, 50), (50, 50, 50), (0, 100, 66)] {
        assert_eq!(Carnage::shared(Carnage::new(one), Some(Carnage::new(other))), Carnage::new(shared));
    }
}

#[test]
fn a_lone_players_bar_is_the_shared_one() {
    let mut test = on_map("1.");
    test.game.actors.players[One].carnage = Carnage::new(10);
    assert_eq!(test.hud().shared_carnage.0, 10);
}

#[test]
fn both_players_are_shown_the_same_three_bars() {
    let mut test = on_map("12");
    test.game.actors.players[Two].carnage = Carnage::new(80);
    for seat in [One, Two] {
        let hud = test.game.scene(seat).hud;
        assert_eq!([hud.players[0].carnage.0, hud.players[1].carnage.0, hud.shared_carnage.0], [50, 80, 70]);
    }
}

#[test]
fn waiting_changes_nothing() {
    assert_eq!(TestScene::on_floor(Party::Pair).wait(3_600).bar(), 50);
}

#[test]
fn being_spotted_counts_once_however_many_join_in() {
    assert_eq!(on_map("1...S ....S").shield().wait(200).bar(), 53);
}

#[test]
fn a_loud_kill_raises_the_bar_and_a_takedown_lowers_it() {
    let mut loud = on_map("1s..");
    loud.game.actors.enemies[0].health = 1;
    assert_eq!(loud.run(10, hold(Button::Primary)).bar(), 54);
    assert_eq!(on_map("1s..").run(30, hold(Button::Interact)).bar(), 48);
}

#[test]
fn crossing_a_room_unseen_counts_once_and_turning_back_does_not() {
    let mut test = TestScene::on_floor(Party::Solo);
    test.door_of(Role::Main);
    let plots = test.game.dungeon.floor.plots.iter().filter(|plot| plot.role == Role::Main);
    let ways = plots.map(|plot| test.game.dungeon.floor.doorways_of(plot.id).copied().collect::<Vec<_>>());
    let ways = ways.max_by_key(Vec::len).unwrap();
    let mut pass = |from: usize, to: usize| {
        for strip in [ways[from].stepped(1), ways[to].stepped(1), ways[to].stepped(-1)] {
            test.put(One, strip.middle()).wait(1);
        }
        test.bar()
    };
    assert_eq!([pass(0, 0), pass(0, 1), pass(1, 0)], [50, 40, 40]);
}

#[test]
fn a_ghost_crouches_faster_and_a_butcher_hits_harder() {
    let creep = |bar| on_map("1.......").set_bars(bar).travel(60, creep());
    assert!(creep(20) > creep(21));
    let left = |bar| on_map("1h..").set_bars(bar).run(10, hold(Button::Primary)).enemy().health;
    assert!(left(80) < left(79));
}

#[test]
fn a_butcher_feeds_on_kills() {
    let mut test = on_map(&format!("1{}", "s".repeat(20)));
    test.set_bars(100).game.actors.players[One].health = 1;
    (0..CARNAGE.butcher_kills_per_half_heart.get())
        .for_each(|index| test.game.combat().kill(index.into(), One, Death::Loud));
    assert_eq!(test.player().health, 2);
}
