//! Writes pictures of every look in every pose, and of moments of a bot's game.
//!
//! `cargo run -p tandem-stage --example contact_sheet -- FOLDER [SEED [SECOND...]]`

#[path = "../src/canvas/raster.rs"]
mod raster;

use std::{collections::BTreeSet, env, error::Error, fs, path::Path};

use glam::{Vec2, vec2};
use tandem_sim::{
    Bot, Game, Mode, Party, PlayerId, Setup, Ticks,
    geometry::{Angle, Distance, Grid, Vector},
    scene::{Scene, Sprite},
};
use tandem_stage::{
    Canvas, atlas,
    world::{Shot, World},
};
use toml::{Table, Value};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const ZOOM: usize = 3;
const MIDDLE: Vec2 = vec2(Canvas::WIDTH as f32 / 2.0, Canvas::HEIGHT as f32 / 2.0);

fn main() -> Fallible {
    let mut arguments = env::args().skip(1);
    let folder = arguments.next().ok_or("usage: contact_sheet FOLDER [SEED [SECOND...]]")?;
    let seed = arguments.next().map_or(Ok(1), |seed| seed.parse())?;
    let seconds = arguments.map(|second| second.parse()).collect::<Result<BTreeSet<u32>, _>>()?;
    fs::create_dir_all(&folder)?;
    let game = Game::new(&Setup { mode: Mode::default(), seed, level: 1, party: Party::Pair })?;
    write_looks(Path::new(&folder), game.scene(PlayerId::One))?;
    write_moments(Path::new(&folder), game, &if seconds.is_empty() { BTreeSet::from([20]) } else { seconds })
}

fn write(world: &mut World, scene: &Scene, centre: Vec2, path: &Path) -> Fallible {
    let mut canvas = Canvas::default();
    world.draw(&mut canvas, scene, Shot { viewport: Canvas::BOUNDS, centre, between_ticks: 0.0 });
    println!("{}: {} triangles", path.display(), canvas.indices().len() / 3);
    raster::save(&canvas, ZOOM, path)
}

fn art_folder(name: &str) -> Fallible<Table> {
    let mut entries = Table::new();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/art").join(name))? {
        entries.extend(fs::read_to_string(file?.path())?.parse::<Table>()?);
    }
    Ok(entries)
}

/// Each look in each of its poses, turning by an eighth from one to the next, with the room that each needs.
fn every_pose() -> Fallible<Vec<(Sprite, i32)>> {
    let motions = art_folder("motions")?;
    let mut sprites = Vec::new();
    for (look, entry) in art_folder("looks")? {
        let sets = entry["motions"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let poses: BTreeSet<_> =
            sets.filter_map(|set| motions[set].as_table()).flat_map(Table::keys).collect();
        let height = entry.get("height").and_then(Value::as_integer).unwrap_or(0) as i32;
        for (turn, pose) in (0..).zip(poses) {
            let sprite = Sprite {
                look: look.clone().into(),
                pose: pose.clone().into(),
                pose_age: Ticks(12),
                pose_length: Some(Ticks(20)),
                facing: Angle::degrees(90 - 45 * turn),
                ..Sprite::default()
            };
            sprites.push((sprite, (height * 2).max(38)));
        }
    }
    sprites.sort_by_key(|&(_, room)| room);
    Ok(sprites)
}

fn write_looks(folder: &Path, mut scene: Scene) -> Fallible {
    scene.ground.legend = vec!["floor".into()];
    scene.ground.cells = Grid::default();
    scene.lights.clear();
    let mut pages = vec![Vec::new()];
    let (mut x, mut y, mut row_height) = (0, 0, 0);
    for (sprite, room) in every_pose()? {
        if x + room > Canvas::WIDTH {
            (x, y) = (0, y + row_height);
        }
        if y + room > Canvas::HEIGHT {
            (x, y) = (0, 0);
            pages.push(Vec::new());
        }
        let position =
            Vector { x: Distance::pixels(x + room / 2).0, y: Distance::pixels(y + room * 3 / 4).0 };
        pages.last_mut().ok_or("no page")?.push(Sprite { position, ..sprite });
        (x, row_height) = (x + room, room);
    }
    for (number, page) in (1..).zip(pages) {
        scene.sprites = page;
        write(&mut World::default(), &scene, MIDDLE, &folder.join(format!("looks-{number}.png")))?;
    }
    Ok(())
}

fn write_moments(folder: &Path, mut game: Game, seconds: &BTreeSet<u32>) -> Fallible {
    let Setup { mode, seed, .. } = *game.setup();
    let best = mode.bots().last().ok_or("the mode has no bots")?;
    let [one, two] = PlayerId::BOTH.map(|seat| Bot::named(mode, best, seed, seat));
    let (mut bots, mut world) = ([one?, two?], World::default());
    let mut played = BTreeSet::new();
    for tick in 1..=seconds.last().unwrap_or(&0) * Ticks::PER_SECOND {
        game.step(PlayerId::BOTH.map(|seat| bots[seat.index()].input(&game.view(seat))));
        let scene = game.scene(PlayerId::One);
        world.advance(1.0 / Ticks::PER_SECOND as f32);
        for cue in scene.cues.iter().filter(|cue| played.insert((cue.tick, cue.kind.clone(), cue.source))) {
            world.play(cue, &scene);
        }
        let second = tick / Ticks::PER_SECOND;
        if tick.is_multiple_of(Ticks::PER_SECOND) && seconds.contains(&second) {
            let centre = vec2(scene.focus.x as f32, scene.focus.y as f32) / Distance::PIXEL.0 as f32;
            write(&mut world, &scene, centre, &folder.join(format!("game-{second}.png")))?;
        }
    }
    Ok(())
}
