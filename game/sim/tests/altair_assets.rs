//! A designer's files in the place of Altair's own. They are the whole program's, so this is one test, run alone.

use tandem_core::assets::{Texts, replace};
use tandem_sim::{Game, Mode, Party, PlayerId, Setup, scene::Hud, tuning_hash};

const TUNING: &str = "tuning/altair.toml";
const MULE: &str = "maps/altair/1-mule.toml";
const TUTORIAL: &str = "maps/altair/tutorial.toml";

/// Gives the line of the edit too.
fn edit(path: &str, from: &str, to: &str) -> (Result<(), String>, usize) {
    let text = std::fs::read_to_string(format!("../../assets/{path}")).unwrap();
    let texts = Texts::from([(path.to_owned(), text.replacen(from, to, 1).into())]);
    let line = text.lines().position(|line| line.contains(from)).unwrap() + 1;
    (replace(texts, || _ = tuning_hash()), line)
}

/// The first level's name, its scrap, and the seconds to its first wave.
fn opening() -> (String, u32, u32) {
    let game = Game::new(&Setup::new(Mode::Altair, 0, 1, Party::Solo)).unwrap();
    let Hud::Altair(hud) = game.scene(PlayerId::One).hud else { panic!() };
    (hud.map.into(), hud.scrap, hud.countdown.unwrap().length.seconds())
}

#[test]
fn good_files_are_played_and_a_mistake_is_named_and_changes_nothing() {
    let built_in = (opening(), tuning_hash());
    edit(TUNING, "starting_scrap = 180", "starting_scrap = 500").0.unwrap();
    assert_eq!(opening().1, 500);
    // The maps take their defaults from the tuning.
    edit(TUNING, "first_countdown_seconds = 40", "first_countdown_seconds = 7").0.unwrap();
    assert_eq!(opening().2, 7);
    edit(MULE, "The Mule", "The Ox").0.unwrap();
    assert!(opening().0 == "The Ox" && tuning_hash() != built_in.1);
    edit(TUTORIAL, "name = \"", "name = \"A ").0.unwrap();

    for (path, from, to, cause) in [
        (TUNING, "[clamp]", "[clump]", "unknown field `clump`"),
        (TUNING, "reload_ticks = 30", "reload_ticks = 0", "it has to be more than 0"),
        (MULE, "\"crawler\"", "\"creeper\"", "there is no alien"),
        (TUTORIAL, "count = ", "count = 999", "wave 1's count"),
    ] {
        let (result, line) = edit(path, from, to);
        let error = result.unwrap_err();
        assert!(error.starts_with(path) && error.contains(&format!("{line}: {cause}")), "{error}");
    }
    let error = edit(TUNING, "into = \"mite\"", "into = \"bloat\"").0.unwrap_err();
    assert_eq!(error, "tuning/altair.toml: Bloat splits for ever");
    assert_eq!((opening(), tuning_hash()), built_in);
}
