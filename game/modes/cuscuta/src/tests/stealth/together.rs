//! How a pair can be quieter than one.

use crate::tests::*;

fn bars(test: &TestScene) -> [i32; 2] {
    PlayerId::BOTH.map(|seat| i32::from(test.game.actors.players[seat].carnage.percent().0) - 50)
}

/// Each takes down an enemy, so many ticks apart.
fn take_two_down(gap: u32) -> TestScene {
    let mut test = on_map("1s.. #### 2s..");
    test.tap(Button::Interact).wait(gap).run_both(1, [Input::default(), hold(Button::Interact)]).wait(30);
    test
}

#[test]
fn two_takedowns_at_once_lower_both_bars_further_and_leave_no_bodies() {
    let (twin, late) = (take_two_down(30), take_two_down(TOGETHER.twin_takedown_ticks.0 + 1));
    assert_eq!(bars(&twin), [CARNAGE.silent_kill_bar + CARNAGE.twin_takedown_bar; 2]);
    assert_eq!(bars(&late), [CARNAGE.silent_kill_bar; 2]);
    assert_eq!([twin, late].map(|test| test.game.actors.corpses.len()), [0, 2]);
}

#[test]
fn one_kill_is_half_of_one_twin_takedown_at_most() {
    let mut test = on_map("12sss");
    for (index, seat) in [One, Two, Two].into_iter().enumerate() {
        test.game.combat().kill(index, seat, Death::Silent);
    }
    assert_eq!(test.game.journal.record.count(One, Count::TwinTakedowns), 1);
}

#[test]
fn a_silent_kill_counts_for_the_partner_who_covers_it() {
    let partners_bar = |input| {
        let mut test = on_map("21s..");
        bars(test.run_both(30, [hold(Button::Interact).with(Button::Crouch, true), input]))[1]
    };
    assert_eq!([Input::default(), hold(Button::Crouch)].map(partners_bar), [0, CARNAGE.covered_kill_bar]);
}

#[test]
fn two_who_crouch_side_by_side_are_noticed_more_slowly() {
    let suspicion = |input| on_map("2#1....S").run_both(16, [hold(Button::Crouch), input]).enemy().suspicion;
    assert!(suspicion(hold(Button::Crouch)) < suspicion(Input::default()) * 3 / 4);
}
