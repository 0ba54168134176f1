//! Whatever the rules or a stored replay can name has art and a sound.

use std::{collections::BTreeSet, fs, path::Path};

use tandem_sim::{
    Bot, Game, Mode, Party, PlayerId, Setup,
    geometry::{Tile, TileRect},
    scene::Scene,
};
use tandem_sound::effect_names;
use tandem_store::Replay;

use crate::art::catalogue;

/// A mode's floors share a legend, and each needs art only for the tiles that it lays.
fn ground_in_use(scene: &Scene) -> impl Iterator<Item = &str> {
    let near = TileRect { corner: scene.focus.tile() - Tile::new(20, 20), width: 41, height: 41 };
    let mut is_laid = [false; 256];
    near.tiles()
        .filter_map(|tile| scene.ground.cells.get(tile))
        .for_each(|kind| is_laid[usize::from(kind)] = true);
    scene.ground.legend.iter().zip(is_laid).filter_map(|(name, is_laid)| is_laid.then_some(&**name))
}

/// Every name in `scene`, with whether it has art.
fn names(scene: &Scene) -> Vec<(String, bool)> {
    let art = catalogue();
    let tileset = art.tilesets.get(&*scene.ground.tileset);
    let mut names = Vec::new();
    let mut note = |sort: &str, name: &str, has_art| names.push((format!("{sort} {name}"), has_art));
    note("tileset", &scene.ground.tileset, tileset.is_some());
    for tile in ground_in_use(scene) {
        note("tile", tile, tileset.is_some_and(|tileset| tileset.tiles.contains_key(tile)));
    }
    for sprite in &scene.sprites {
        let look = art.looks.get(&*sprite.look);
        note(&sprite.look, &sprite.pose, look.is_some_and(|look| look.motions.get(&sprite.pose).is_some()));
        if let Some(item) = &sprite.holding {
            note("held", item, art.looks.get(&**item).is_some_and(|look| look.held.is_some()));
        }
        if let Some(badge) = &sprite.badge {
            note("badge", badge, art.looks.contains_key(&**badge));
        }
    }
    scene.beams.iter().for_each(|beam| note("beam", &beam.look, art.beams.contains_key(&*beam.look)));
    scene.lights.iter().for_each(|light| note("light", &light.look, art.lights.contains_key(&*light.look)));
    scene.cues.iter().for_each(|cue| note("cue", &cue.kind, is_known_cue(&cue.kind)));
    names
}

#[test]
fn everything_that_bot_games_name_has_art() {
    let mut seen = BTreeSet::new();
    let every_level = |&mode: &Mode| (0..mode.levels().max(3)).map(move |game| (mode, game));
    for (mode, number) in Mode::ALL.iter().flat_map(every_level) {
        let (seed, level) = (u64::from(number) + 1, number % mode.levels() + 1);
        let mut game = Game::new(&Setup::new(mode, seed, level, Party::Pair)).unwrap();
        let mut bots =
            PlayerId::BOTH.map(|seat| Bot::named(mode, mode.bots().last().unwrap(), seed, seat).unwrap());
        while game.outcome().is_none() && game.tick().seconds() < 900 {
            game.step(PlayerId::BOTH.map(|seat| bots[seat.index()].input(&game.view(seat))));
            if game.tick().0.is_multiple_of(7) {
                seen.extend(names(&game.scene(PlayerId::One)));
            }
        }
    }
    // Each run opens with a few of the mutations on offer.
    for seed in 0..60 {
        seen.extend(names(
            &Game::new(&Setup::new(Mode::Cuscuta, seed, 1, Party::Solo)).unwrap().scene(PlayerId::One),
        ));
    }
    let missing: Vec<_> = seen.iter().filter(|(_, has_art)| !has_art).map(|(name, _)| name).collect();
    assert!(missing.is_empty(), "no art for {missing:?}");
    let reached_the_end =
        ["cue boss_roar", "cue boss_shriek"].iter().all(|&cue| seen.contains(&(cue.into(), true)));
    assert!(reached_the_end, "the bots stopped short, so most of the art went unchecked");
    let was_met = |start: &str| seen.iter().any(|(name, _)| name.starts_with(start));
    assert!(catalogue().tilesets.keys().all(|tileset| was_met(&format!("tileset {tileset}"))));
    assert!(catalogue().looks.keys().filter(|look| look.contains("/mutation/")).all(|look| was_met(look)));
}

fn is_known_cue(name: &str) -> bool {
    catalogue().cues.contains_key(name) && effect_names().any(|effect| effect == name)
}

#[test]
fn everything_that_any_releases_replays_name_still_has_art() {
    let mut seen = BTreeSet::new();
    for release in fs::read_dir("../store/fixtures").unwrap().map(|entry| entry.unwrap().path()) {
        for file in
            Mode::ALL.iter().map(|mode| release.join(format!("{mode}.replay"))).filter(|file| file.exists())
        {
            let mut replay = Replay::open(&file).unwrap();
            let mut next = Some(replay.first_tick());
            while let Some(tick) = next {
                seen.extend(names(&replay.scene(PlayerId::One, tick).unwrap()));
                (_, next) = replay.ticks_around(tick);
            }
        }
    }
    assert!(seen.len() > 100, "the fixtures have moved");
    assert_eq!(seen.iter().find(|(_, has_art)| !has_art), None);
}

/// The text of every file under `folder`.
fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { sources(&path) } else { fs::read_to_string(path).unwrap() }).collect()
}

/// No game has every cue or meets every boss, so this reads the names where they are written.
#[test]
fn every_cue_and_look_that_is_written_in_the_rules_has_art_and_every_cue_a_sound() {
    let art = catalogue();
    let has_art = |name: &str| {
        art.looks.contains_key(name)
            || art.beams.contains_key(name)
            || art.tilesets.contains_key(name)
            || art.lights.contains_key(name)
    };
    for mode in Mode::ALL {
        let source = sources(&Path::new("../sim/src").join(mode.name()));
        let list = source.split_once("\ncue_kinds! {").unwrap().1.split_once('}').unwrap().0;
        let cues: Vec<_> = list.split('"').skip(1).step_by(2).collect();
        assert!(cues.len() > 10, "{mode}'s cues have moved");
        assert_eq!(Vec::from_iter(cues.into_iter().filter(|cue| !is_known_cue(cue))), [""; 0]);
        let is_look = |text: &&str| {
            let own = text.strip_prefix(mode.name()).and_then(|rest| rest.strip_prefix('/'));
            own.or(text.strip_prefix("badge/")).is_some_and(|rest| {
                !rest.is_empty() && !rest.ends_with(['/', '_']) && !rest.contains(['{', '.'])
            })
        };
        assert_eq!(Vec::from_iter(source.split('"').filter(is_look).filter(|look| !has_art(look))), [""; 0]);
    }
}
