//! Snapshots from the network.

use super::*;

#[test]
fn a_state_that_no_game_comes_to_is_named() {
    let part = |damage: fn(&mut Outbreak)| {
        let mut state = Outbreak::new(&start("survivor"));
        damage(&mut state);
        state.impossible_part()
    };
    assert_eq!(part(|_| {}), None);
    assert_eq!(part(|state| state.board.level = 9), Some("streets"));
    assert_eq!(part(|state| _ = state.board.robots.pop()), Some("lists"));
    assert_eq!(part(|state| state.board[BOLT].plan.target = Some(RobotId(8))), Some("lists"));
    assert_eq!(part(|state| state.board[ZERO].square = INSIDE), Some("robots"));
    assert_eq!(part(|state| state.board[BOLT].speed = 0), Some("robots"));
    assert_eq!(part(|state| state.supply.spawn_on(&mut state.board, street(1))), Some("things"));
}

#[test]
fn a_snapshot_with_any_byte_changed_is_refused_or_plays_on() {
    let mut random = Random::stream(1, "damage", 0);
    let play = |game: &mut Outbreak, ticks| {
        let (mut bot, mut controls) =
            (Brain::named("skilled", Random::stream(1, "bot", 0)).unwrap(), Controls::default());
        for _ in 0..ticks {
            controls = Controls { now: bot.input(&game.view(PlayerId::One)), before: controls.now };
            if game.outcome().is_none() {
                game.step([controls, Controls::default()]);
            }
        }
    };
    let mut played = 0;
    for start in [start("survivor"), Start::tutorial()] {
        let mut game = Outbreak::new(&start);
        play(&mut game, 595);
        let sound = encode(&game);
        for index in 0..sound.len() {
            let mut bytes = sound.clone();
            bytes[index] = *random.pick(&[0, 1, 2, 7, 127, 255]).unwrap();
            if let Ok(mut game) = decode::<Outbreak>(&bytes)
                && game.impossible_part().is_none()
                && game.began_with(&start)
            {
                game.scene(PlayerId::One);
                play(&mut game, 7);
                game.scene(PlayerId::Two);
                played += 1;
            }
        }
    }
    assert!(played > 100, "only {played} were played on");
}
