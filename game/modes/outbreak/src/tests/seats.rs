//! Going on without the partner, with one, or from a checkpoint.

use super::*;
use tandem_core::PlayerId::{One, Two};

/// The computer has played every robot but the player's for a while.
fn under_way() -> Scene {
    let mut scene = Scene { state: Outbreak::new(&setup("zombie")), held: Input::default() };
    scene.wait(120);
    scene
}

#[test]
fn what_the_computer_did_with_a_robot_is_not_the_deed_of_whoever_takes_it_over() {
    let mut scene = under_way();
    assert!(scene.state.record.deeds_of_all.deliveries > 6);
    scene.state.set_party(Party::Pair);
    assert_eq!(scene.state.deeds_of(Two), Some(Default::default()));
}

#[test]
fn the_computer_plays_the_first_zombie_for_a_partner_who_has_left() {
    let mut scene = under_way();
    scene.state.set_party(Party::Pair);
    scene.state.swap_seats();
    scene.state.set_party(Party::Solo);
    let lair = scene.robot(ZERO).square;
    scene.wait(3);
    assert_ne!(scene.robot(ZERO).square, lair);
    assert_eq!(scene.state.cast.robot_of(One), Some(PIP));
}

#[test]
fn a_checkpoint_keeps_the_sides_the_deliveries_the_deeds_and_the_chart() {
    let mut scene = under_way();
    scene.state.board[BOLT].square = street(0);
    scene.state.infect(BOLT);
    scene.state.credit(ZERO, |deeds| &mut deeds.infections);
    let (progress, _) = scene.state.progress(One).unwrap();
    let resumed = Outbreak::new(&Start { progress: Some(progress), ..setup("survivor") });
    let [saved, resumed] = [&scene.state, &resumed].map(|Outbreak { board, cast, record, .. }| {
        let robots = board.robots.iter().map(|robot| (robot.kind, robot.square, robot.carrying.is_some()));
        (robots.collect::<Vec<_>>(), board.delivered, board.now, *cast, record)
    });
    assert_eq!(resumed, saved);
}
