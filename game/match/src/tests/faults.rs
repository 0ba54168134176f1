//! The real rules under the netcode's fault simulation.

use tandem_netcode::testing::Faults;
use tandem_sim::geometry::Angle;

use super::*;

#[test]
fn a_race_comes_through_every_fault_with_one_result() {
    let faults = Faults::<Tandem>::new(Setup::new(Mode::Racers, 1, 1, Party::Pair), |random, _, _| {
        let heading = Angle((random >> 16) as u16);
        Input::default().with_heading(Some(heading)).with(Button::Primary, random & 3 > 0)
    });
    let summaries = [1, 2, 3].map(|seed| faults.run(seed).unwrap());
    assert!(summaries.iter().any(|it| it.ticks > 1000 && it.faults > 5), "{summaries:?}");
}
