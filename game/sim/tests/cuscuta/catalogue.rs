//! What a few seeds generate, kept as text so that any change to it shows in a diff.

use tandem_sim::cuscuta::{floor_report, room_report};

#[test]
fn seeds_generate_what_the_catalogue_shows() {
    for seed in 1..=3 {
        let rooms = [(0, None), (50, None), (100, None), (80, Some(20))]
            .map(|(bar, second_bar)| room_report(seed, bar, second_bar).to_string());
        insta::assert_snapshot!(
            format!("seed_{seed}"),
            format!("{}\n\n{}", floor_report(seed), rooms.join("\n\n"))
        );
    }
}
