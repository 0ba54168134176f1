//! A designer's files in place of the built-in ones. That is for the whole process, so it has one of its own.

use tandem_core::{Rulebook, asset_file, assets, snapshot::checksum};
use tandem_racers::Racers;

const MAP: assets::File = asset_file!("maps/racers/1-the-quad.toml");

fn edit(from: &str, to: &str) -> Result<(), String> {
    let texts = [(MAP.path.into(), MAP.built_in.replace(from, to).into())];
    assets::replace(texts.into(), || _ = Racers::tuning())
}

#[test]
fn a_sound_map_takes_effect_and_a_wrong_one_is_refused_with_its_cause() {
    let built_in = checksum(&Racers::tuning());
    for (from, to, cause) in [
        ("~~~....", "~é~...", "row 18 has the unknown sign 'é'"),
        ("#\n#", "##", "plots by 1 "),
        ("[14, 25]", "[2000000000, 25]", "not on the start line"),
        ("===========S", "======HHHHHS", "no road for the cars"),
        ("[22, 12]", "[21, 15]", "[21, 15] cannot be driven to"),
        ("turbo = 3", "turbo = 4000000000", "power_up_odds"),
    ] {
        let mistake = edit(from, to).unwrap_err();
        assert!(mistake.starts_with(MAP.path) && mistake.contains(cause), "{cause}: {mistake}");
        assert_eq!(checksum(&Racers::tuning()), built_in);
    }
    edit("The Quad", "The Green").unwrap();
    assert!(Racers::level_name(0) == Some("The Green") && checksum(&Racers::tuning()) != built_in);
}
