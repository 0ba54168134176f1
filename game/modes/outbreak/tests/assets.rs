//! A designer's files in place of the built-in ones. That is for the whole process, so it has one of its own.

use tandem_core::{Rulebook, asset_file, assets, snapshot::checksum};
use tandem_outbreak::Outbreak;

const MAPS: assets::File = asset_file!("maps/outbreak.toml");
const TUNING: assets::File = asset_file!("tuning/outbreak.toml");

fn edit(file: assets::File, from: &str, to: &str) -> Result<(), String> {
    let texts = [(file.path.into(), file.built_in.replace(from, to).into())];
    assets::replace(texts.into(), || _ = Outbreak::tuning())
}

#[test]
fn a_sound_file_takes_effect_and_a_wrong_one_is_refused_with_its_cause() {
    let built_in = checksum(&Outbreak::tuning());
    for (file, from, to, cause) in [
        (MAPS, "quota = 45", "quota = -1", "line 45"),
        (MAPS, "quota = 45", "quota = 0", "The Depot: its quota is 0"),
        (MAPS, "z.TT", "zTT", "not 24 squares by 13"),
        (MAPS, "z.TT", "..TT", "exactly one z"),
        (MAPS, "z.TT", "zéTT", "'é' at [1, 6] is unknown"),
        (MAPS, "z.TT", "z.T.", "office at [2, 5] is not of its size"),
        (MAPS, "[1, 1], on", "[0, 1], on", "not of its size"),
        (MAPS, "K:+++:K", "K:+:+:K", "not a rectangle"),
        (MAPS, "+++", ":::", "too small"),
        (MAPS, "---,,,,\n.AAA.BB.CCC..TT..HH.,P,,", "---,,P,\n.AAA.BB.CCC..TT..HH.,P,P", "cut off"),
        (MAPS, "[[5, 4], ", "[[99, 4], ", "lamps"),
        (TUNING, "ticks = 20", "ticks = 0", "turns.ticks"),
    ] {
        let mistake = edit(file, from, to).unwrap_err();
        assert!(mistake.starts_with(file.path) && mistake.contains(cause), "{cause}: {mistake}");
        assert_eq!(checksum(&Outbreak::tuning()), built_in);
    }
    edit(MAPS, "Old Town", "New Town").unwrap();
    assert!(Outbreak::level_name(2) == Some("New Town") && checksum(&Outbreak::tuning()) != built_in);
}
