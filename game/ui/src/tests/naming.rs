//! Whatever the rules or a stored replay can name has art and a sound.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use tandem_render::{ArtKind, missing_art};
use tandem_sim::scene::Scene;
use tandem_sim::{Bots, Game, Mode, Party, PlayerId, Setup};
use tandem_store::{Disk, Replay};

use crate::soundtrack::sounds;

/// Requires that all in `scene` has art and every cue a sound, and returns its tileset, looks and cues.
fn checked_names(scene: &Scene) -> Vec<String> {
    assert_eq!(missing_art(scene), [""; 0], "there is no art for these");
    let cues =
        scene.cues.iter().map(|cue| &cue.kind).inspect(|cue| assert!(has_sound(cue), "{cue} is silent"));
    let looks = scene.sprites.iter().map(|sprite| &sprite.look);
    cues.chain(looks).chain([&scene.ground.tileset]).map(ToString::to_string).collect()
}

fn has_sound(cue: &str) -> bool {
    sounds().effect_names().any(|effect| effect == cue)
}

fn is_known_cue(cue: &str) -> bool {
    ArtKind::Cue.names().contains(&cue) && has_sound(cue)
}

#[test]
fn everything_that_bot_games_name_has_art() {
    let mut seen = BTreeSet::new();
    let every_level = |&mode: &Mode| (0..mode.levels().max(3)).map(move |game| (mode, game));
    for (mode, number) in Mode::ALL.iter().flat_map(every_level) {
        let (seed, level) = (u64::from(number) + 1, number % mode.levels() + 1);
        let mut game = Game::new(&Setup::new(mode, seed, level, Party::Pair)).unwrap();
        let mut bots = Bots::named(game.setup(), [mode.bots().last().unwrap(); 2]).unwrap();
        while game.outcome().is_none() && game.tick().seconds() < 900 {
            bots.step(&mut game);
            if game.tick().0.is_multiple_of(7) {
                seen.extend(checked_names(&game.scene(PlayerId::One)));
            }
        }
    }
    // Each run opens with a few of the mutations on offer.
    for seed in 0..60 {
        let game = Game::new(&Setup::new(Mode::Cuscuta, seed, 1, Party::Solo)).unwrap();
        seen.extend(checked_names(&game.scene(PlayerId::One)));
    }
    let reached_the_end = seen.contains("boss_roar") && seen.contains("boss_shriek");
    assert!(reached_the_end, "the bots stopped short, so most of the art went unchecked");
    let mutations = ArtKind::Look.names().into_iter().filter(|look| look.contains("/mutation/"));
    assert_eq!(mutations.chain(ArtKind::Tileset.names()).find(|&name| !seen.contains(name)), None);
}

#[test]
fn everything_that_any_releases_replays_name_still_has_art() {
    let mut seen = BTreeSet::new();
    for release in fs::read_dir("../store/fixtures").unwrap().map(|entry| entry.unwrap().path()) {
        let files = Mode::ALL.iter().map(|mode| release.join(format!("{mode}.replay")));
        for file in files.filter(|file| file.exists()) {
            let mut replay = Replay::open(&Disk, &file).unwrap();
            let mut next = Some(replay.first_tick());
            while let Some(tick) = next {
                seen.extend(checked_names(&replay.scene(PlayerId::One, tick).unwrap()));
                (_, next) = replay.ticks_around(tick);
            }
        }
    }
    assert!(seen.len() > 60, "the fixtures have moved");
}

/// The text of every file under `folder`.
fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { sources(&path) } else { fs::read_to_string(path).unwrap() }).collect()
}

/// No game has every cue or meets every boss, so this reads the names where they are written.
#[test]
fn every_cue_and_look_that_is_written_in_the_rules_has_art_and_every_cue_a_sound() {
    let looks = [ArtKind::Look, ArtKind::Beam, ArtKind::Tileset, ArtKind::Light].map(ArtKind::names).concat();
    for mode in Mode::ALL {
        let source = sources(&Path::new("../modes").join(mode.name()).join("src"));
        let list = source.split_once("cue_kinds! {").unwrap().1.split_once('}').unwrap().0;
        let cues: Vec<_> = list.split('"').skip(1).step_by(2).collect();
        assert!(!cues.is_empty(), "{mode}'s cues have moved");
        assert_eq!(Vec::from_iter(cues.into_iter().filter(|cue| !is_known_cue(cue))), [""; 0]);
        let is_look = |text: &&str| {
            let own = text.strip_prefix(mode.name()).and_then(|rest| rest.strip_prefix('/'));
            own.or(text.strip_prefix("badge/")).is_some_and(|rest| {
                !rest.is_empty() && !rest.ends_with(['/', '_']) && !rest.contains(['{', '.'])
            })
        };
        let unknown = source.split('"').filter(is_look).filter(|look| !looks.contains(look));
        assert_eq!(Vec::from_iter(unknown), [""; 0]);
    }
}

/// A tower's cues are named after it, and so are written nowhere. The bots may never build a new one.
#[test]
fn every_tower_of_altair_has_art_and_a_sound_for_its_shot_and_its_turn() {
    let tuning: toml::Table = fs::read_to_string("../../assets/tuning/altair.toml").unwrap().parse().unwrap();
    let towers = tuning["towers"].as_table().unwrap().keys();
    let cues = towers.flat_map(|tower| [format!("{tower}_shot"), format!("{tower}_turn")]);
    assert_eq!(Vec::from_iter(cues.filter(|cue| !is_known_cue(cue))), [""; 0]);
}
