//! Whatever is pressed, the rules and the scenes carry on.

use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use tandem_sim::{Game, Input, Mode, Party, PlayerId, Setup};

fn any_input() -> impl Strategy<Value = Input> {
    any::<[u8; 8]>().prop_map(|mut bytes| {
        // Pause would leave half of all ticks untested.
        bytes[1] &= 0b11;
        bincode::serde::decode_from_slice(&bytes, bincode::config::standard()).unwrap().0
    })
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_inputs_never_panic(
        seed: u64,
        level in 1..=3_u32,
        party in prop_oneof![Just(Party::Solo), Just(Party::Pair)],
        holds in vec(([any_input(), any_input()], 1..40), 400),
    ) {
        let mut game = Game::new(&Setup::new(Mode::Cuscuta, seed, level, party)).unwrap();
        for (inputs, ticks) in holds {
            (0..ticks).for_each(|_| game.step(inputs));
            let scene = game.scene(PlayerId::Two);
            prop_assert!(scene.ground.cells.get(scene.focus.tile()).is_some_and(|cell| cell > 1));
        }
    }
}
