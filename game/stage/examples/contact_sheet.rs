//! Writes pictures of every look in every pose, and of moments of a bot's game, with what its frames cost.
//!
//! `cargo run -p tandem-stage --example contact_sheet -- FOLDER [MODE [LEVEL [SEED [SECOND...]]]]`

#[path = "../src/canvas/raster.rs"]
mod raster;

use std::{collections::BTreeSet, env, error::Error, fs, path::Path, time::Instant};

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
    let folder = arguments.next().ok_or("usage: contact_sheet FOLDER [MODE [LEVEL [SEED [SECOND...]]]]")?;
    let mode = arguments.next().map_or(Ok(Mode::default()), |mode| mode.parse())?;
    let level = arguments.next().map_or(Ok(1), |level| level.parse())?;
    let seed = arguments.next().map_or(Ok(1), |seed| seed.parse())?;
    let seconds = arguments.map(|second| second.parse()).collect::<Result<BTreeSet<u32>, _>>()?;
    fs::create_dir_all(&folder)?;
    let game = Game::new(&Setup::new(mode, seed, level, Party::Pair))?;
    write_looks(Path::new(&folder), game.scene(PlayerId::One))?;
    write_moments(Path::new(&folder), game, &if seconds.is_empty() { BTreeSet::from([20]) } else { seconds })
}

fn draw(canvas: &mut Canvas, world: &mut World, scene: &Scene, centre: Vec2) {
    canvas.clear();
    world.draw(canvas, scene, Shot { viewport: Canvas::BOUNDS, centre, between_ticks: 0.0 });
}

/// How many times over the canvas's triangles would cover it.
fn overdraw(canvas: &Canvas) -> f32 {
    let area = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|index| Vec2::from(canvas.vertices()[index as usize].position));
        (b - a).perp_dot(c - a).abs() / 2.0
    };
    canvas.indices().as_chunks().0.iter().map(area).sum::<f32>() / (Canvas::WIDTH * Canvas::HEIGHT) as f32
}

fn print_costs(costs: &mut [[f32; 3]]) {
    for (column, name) in ["triangles", "screens filled", "milliseconds"].into_iter().enumerate() {
        costs.sort_by(|left, right| left[column].total_cmp(&right[column]));
        if let [Some(median), Some(high)] = [50, 99].map(|percent| costs.get(costs.len() * percent / 100)) {
            println!("{name} a frame: median {:.2}, 99th percentile {:.2}", median[column], high[column]);
        }
    }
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
    scene.beams.clear();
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
        let mut canvas = Canvas::default();
        draw(&mut canvas, &mut World::default(), &scene, MIDDLE);
        raster::save(&canvas, ZOOM, folder.join(format!("looks-{number}.png")))?;
    }
    Ok(())
}

fn write_moments(folder: &Path, mut game: Game, seconds: &BTreeSet<u32>) -> Fallible {
    let Setup { mode, seed, .. } = *game.setup();
    let best = mode.bots().last().ok_or("the mode has no bots")?;
    let [one, two] = PlayerId::BOTH.map(|seat| Bot::named(mode, best, seed, seat));
    let (mut bots, mut world) = ([one?, two?], World::default());
    let (mut played, mut canvas, mut costs) = (BTreeSet::new(), Canvas::default(), Vec::new());
    for tick in 1..=seconds.last().unwrap_or(&0) * Ticks::PER_SECOND {
        game.step(PlayerId::BOTH.map(|seat| bots[seat.index()].input(&game.view(seat))));
        let scene = game.scene(PlayerId::One);
        world.advance(1.0 / Ticks::PER_SECOND as f32);
        for cue in scene.cues.iter().filter(|cue| played.insert((cue.tick, cue.kind.clone(), cue.source))) {
            world.play(cue, &scene);
        }
        let centre = vec2(scene.focus.x as f32, scene.focus.y as f32) / Distance::PIXEL.0 as f32;
        let start = Instant::now();
        draw(&mut canvas, &mut world, &scene, centre);
        let milliseconds = start.elapsed().as_secs_f32() * 1000.0;
        costs.push([canvas.indices().len() as f32 / 3.0, overdraw(&canvas), milliseconds]);
        let second = tick / Ticks::PER_SECOND;
        if tick.is_multiple_of(Ticks::PER_SECOND) && seconds.contains(&second) {
            raster::save(&canvas, ZOOM, folder.join(format!("game-{second}.png")))?;
        }
    }
    print_costs(&mut costs);
    Ok(())
}
