//! What a few seeds generate, kept as text so that any change to it shows in a diff.

use tandem_sim::cuscuta::floor_report;

#[test]
fn seeds_generate_what_the_catalogue_shows() {
    for level in 1..=3 {
        let floor = floor_report(level.into(), level).unwrap();
        let rooms = [(0, None), (50, None), (100, None), (80, Some(20))]
            .map(|(bar, second_bar)| floor.room(floor.first_plot(), bar, second_bar).unwrap().to_string());
        insta::assert_snapshot!(format!("seed_{level}"), format!("{floor}\n\n{}", rooms.join("\n\n")));
    }
}
