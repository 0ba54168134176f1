//! How a game is tested with the kit.

use tandem_netcode::testing::{Broken, Faults};
use turf::rules::Turf;

#[test]
fn a_match_outlives_every_fault_whatever_the_inputs() -> Result<(), Broken> {
    let faults = Faults::<Turf>::new((), |random, _game, _seat| random as u8);
    (1..4).try_for_each(|seed| faults.run(seed).map(drop))
}
