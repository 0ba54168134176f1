//! A designer's files in the place of the modes' own. They are the whole program's, so this is one test, run alone.

#![allow(clippy::disallowed_methods, reason = "the assets are files")]

use tandem_sim::assets::{Texts, replace};
use tandem_sim::scene::Hud;
use tandem_sim::{Game, Mode, Party, Picks, PlayerId, Setup, tuning_hash};

const ALTAIR: &str = "tuning/altair.toml";
const CUSCUTA: &str = "tuning/cuscuta.toml";
const MULE: &str = "maps/altair/1-mule.toml";
const TUTORIAL: &str = "maps/altair/tutorial.toml";
const CITIES: &str = "maps/outbreak.toml";
const QUAD: &str = "maps/racers/1-the-quad.toml";

/// Each is a file, a text in it, what is put in its place, and the cause given. `LINE` is where the text first was.
const MISTAKES: &[(&str, &str, &str, &str)] = &[
    (CUSCUTA, "[doors]", "[floors]", "LINE: unknown field `floors`"),
    (CUSCUTA, "full_budget_depth = 4", "full_budget_depth = 0", "LINE: it has to be more than 0"),
    (CUSCUTA, "chain_swings = 3", "chain_swings = 0", "LINE: invalid value: integer `0`"),
    (CUSCUTA, "watchers = [\"wisp", "watchers = [] #", "LINE: it cannot be empty"),
    (CUSCUTA, "main_plots = [10, 10]", "main_plots = [0, 10]", "LINE: it has to run upwards"),
    (CUSCUTA, "main_plots = [10, 10]", "main_plots = [10, 9]", "LINE: it has to run upwards"),
    (ALTAIR, "[combo]", "[combi]", "LINE: unknown field `combi`"),
    (ALTAIR, "reload_ticks = 30", "reload_ticks = 0", "LINE: it has to be more than 0"),
    (ALTAIR, "into = \"mite\"", "into = \"bloat\"", "tuning/altair.toml: Bloat splits for ever"),
    (MULE, "\"crawler\"", "\"creeper\"", "LINE: there is no alien"),
    (TUTORIAL, "count = ", "count = 999", "LINE: wave 1's count"),
    (CITIES, "quota = 45", "quota = -1", "line 45"),
    (CITIES, "quota = 45", "quota = 0", "The Depot: its quota is 0"),
    (CITIES, "z.TT", "zTT", "not 24 squares by 13"),
    (CITIES, "z.TT", "..TT", "exactly one z"),
    (CITIES, "z.TT", "zéTT", "'é' at [1, 6] is unknown"),
    (CITIES, "z.TT", "z.T.", "office at [2, 5] is not of its size"),
    (CITIES, "[1, 1], on", "[0, 1], on", "not of its size"),
    (CITIES, "K:+++:K", "K:+:+:K", "not a rectangle"),
    (CITIES, "+++", ":::", "too small"),
    (CITIES, "---,,,,\n.AAA.BB.CCC..TT..HH.,P,,", "---,,P,\n.AAA.BB.CCC..TT..HH.,P,P", "cut off"),
    (CITIES, "[[5, 4], ", "[[99, 4], ", "lamps"),
    ("tuning/outbreak.toml", "ticks = 20", "ticks = 0", "turns.ticks"),
    (QUAD, "~~~....", "~é~...", "row 18 has the unknown sign 'é'"),
    (QUAD, "#\n#", "##", "plots by 1 "),
    (QUAD, "[14, 25]", "[2000000000, 25]", "not on the start line"),
    (QUAD, "===========S", "======HHHHHS", "no road for the cars"),
    (QUAD, "[22, 12]", "[21, 15]", "[21, 15] cannot be driven to"),
    (QUAD, "turbo = 3", "turbo = 4000000000", "power_up_odds"),
];

/// Gives the line of the first change too.
fn edit(path: &str, from: &str, to: &str) -> (Result<(), String>, usize) {
    let text = std::fs::read_to_string(format!("../../assets/{path}")).unwrap();
    let texts = Texts::from([(path.to_owned(), text.replace(from, to).into())]);
    let line = text[..text.find(from).unwrap()].matches('\n').count() + 1;
    (replace(texts, || _ = tuning_hash()), line)
}

/// The scrap on Altair's first level, and the seconds to its first wave.
fn opening() -> (u32, u32) {
    let picks = [Picks::default().with("difficulty", "hard"), Picks::default()];
    let game = Game::new(&Setup { picks, ..Setup::new(Mode::Altair, 0, 1, Party::Solo) }).unwrap();
    let Hud::Altair(hud) = game.scene(PlayerId::One).hud else { panic!() };
    (hud.scrap, hud.countdown.unwrap().length.seconds())
}

#[test]
fn a_mistake_is_named_and_changes_nothing_and_good_files_are_played() {
    let built_in = (opening(), tuning_hash());
    for &(path, from, to, cause) in MISTAKES {
        let (result, line) = edit(path, from, to);
        let (error, cause) = (result.unwrap_err(), cause.replace("LINE", &line.to_string()));
        assert!(error.starts_with(path) && error.contains(&cause), "{cause}: {error}");
        assert_eq!((opening(), tuning_hash()), built_in);
    }

    edit(ALTAIR, "starting_scrap = 180", "starting_scrap = 500").0.unwrap();
    assert_eq!(opening().0, 500);
    // The maps take their defaults from the tuning.
    edit(ALTAIR, "first_countdown_seconds = 40", "first_countdown_seconds = 7").0.unwrap();
    assert_eq!(opening().1, 7);
    for (path, mode, level, from, to) in [
        (MULE, Mode::Altair, 1, "The Mule", "The Ox"),
        (CITIES, Mode::Outbreak, 3, "Old Town", "New Town"),
        (QUAD, Mode::Racers, 1, "The Quad", "The Green"),
    ] {
        edit(path, from, to).0.unwrap();
        assert!(mode.level_name(level) == Some(to) && tuning_hash() != built_in.1, "{path}");
    }
    edit(TUTORIAL, "name = \"", "name = \"A ").0.unwrap();
    assert!(opening() == built_in.0 && tuning_hash() != built_in.1, "a pair can play the tutorial");
}
