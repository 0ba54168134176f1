//! The medic's duties.

use super::*;

/// The medic in the street, with `PIP` turning five squares away and this many others infected.
fn patient_with(others: u8) -> Scene {
    let mut scene = Scene::new("watch");
    scene.infect(others);
    scene.place(DOC, street(0));
    scene.place(PIP, street(5));
    scene.state.infect(PIP);
    scene.ticks(1, Input::default());
    scene
}

#[test]
fn while_survivors_outnumber_zombies_the_medic_gathers_and_cures_nobody() {
    let mut scene = patient_with(1);
    scene.state.put_a_thing_on(street(6));
    scene.state.board[PIP].halt.as_mut().unwrap().turns_left = u8::MAX;
    scene.wait(40);
    assert_eq!(scene.medic(), (tuning().medic.hit_points, Duty::Gathering));
    assert!(scene.robot(PIP).is_zombie() && scene.state.record.deeds_of_all.deliveries > 0);
}

#[test]
fn otherwise_it_intercepts_a_zombie_and_cures_it_for_a_hit_point() {
    let mut scene = patient_with(2);
    assert_eq!(scene.medic(), (tuning().medic.hit_points, Duty::Curing));
    scene.wait(6);
    assert_eq!(scene.medic(), (tuning().medic.hit_points - 1, Duty::Gathering));
    assert!(scene.robot(PIP).is_survivor());
}

#[test]
fn at_one_hit_point_it_cures_nobody_and_eats_what_it_picks_up() {
    let mut scene = patient_with(2);
    scene.state.board[PIP].halt.as_mut().unwrap().turns_left = u8::MAX;
    scene.place(DOC, street(3)).kind = Kind::Medic { hit_points: 1, duty: Duty::Eating };
    scene.state.put_a_thing_on(street(7));
    while scene.medic().0 == 1 && scene.state.board.turn() < 20 {
        scene.ticks(1, Input::default());
    }
    assert_eq!((scene.medic().0, scene.robot(DOC).carrying), (1 + tuning().medic.meal, None));
    assert!(scene.robot(PIP).is_zombie() && scene.state.board.delivered == 0);
}

#[test]
fn the_first_zombie_cannot_be_cured_and_cannot_infect_the_medic() {
    let mut scene = Scene::new("medic");
    scene.infect(3);
    scene.place(ZERO, street(0));
    scene.place(DOC, street(2));
    scene.place(BOLT, street(20));
    scene.wait(3);
    assert_eq!((scene.robot(ZERO).is_zombie(), scene.robot(ZERO).square), (true, street(6)));
    assert_eq!(scene.medic(), (tuning().medic.hit_points, Duty::Curing));
}
