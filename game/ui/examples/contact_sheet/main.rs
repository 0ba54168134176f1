//! Writes pictures of every look in every pose, of every cue, and of moments of a bots' game, with what its frames cost.
//!
//! `cargo run -p tandem-ui --example contact_sheet -- FOLDER [MODE [LEVEL [SEED [SECOND...]]]] [FLAG VALUE...]`
//!
//! The flags are `--pick`, `--pin-carnage` and `--assets`, as the game takes them. With a pick, it writes only the game.

mod crowds;
mod moments;
mod sheets;

use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use tandem_sim::geometry::{Grid, Vector};
use tandem_sim::scene::{Ground, Scene};
use tandem_sim::{Game, Mode, Party, PlayerId, Setup, Ticks};
use tandem_store::{Disk, read_assets};
use tandem_ui::{Canvas, replace_assets};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const ZOOM: usize = 2;

fn main() -> Fallible {
    let all: Vec<String> = env::args().skip(1).collect();
    let (plain, flags) = all.split_at(all.iter().take_while(|word| !word.starts_with("--")).count());
    let mut arguments = plain.iter();
    let folder = arguments.next().ok_or("usage: contact_sheet FOLDER [MODE [LEVEL [SEED [SECOND...]]]]")?;
    let mode = arguments.next().map_or(Ok(Mode::default()), |mode| mode.parse())?;
    let level = arguments.next().map_or(Ok(1), |level| level.parse())?;
    let seed = arguments.next().map_or(Ok(1), |seed| seed.parse())?;
    let seconds = arguments.map(|second| second.parse()).collect::<Result<BTreeSet<u32>, _>>()?;
    fs::create_dir_all(Path::new(folder).join("first"))?;
    let mut setup = Setup::new(mode, seed, level, Party::Pair);
    flags.chunks(2).try_for_each(|flag| obey(flag, &mut setup))?;
    let game = Game::new(&setup)?;
    let Scene { ground, hud, intensity, .. } = game.scene(PlayerId::One);
    let endless = Ground { legend: vec!["floor".into()], cells: Grid::default(), ..ground };
    let floor = Scene { intensity, ..Scene::new(Ticks::ZERO, PlayerId::One, Vector::ZERO, endless, hud) };
    // They take most of the time, and no pick changes them.
    if setup.picks == Setup::new(mode, seed, level, Party::Pair).picks {
        sheets::write_cues(Path::new(folder), &floor)?;
        sheets::write_looks(Path::new(folder), floor)?;
    }
    moments::write(Path::new(folder), game, &if seconds.is_empty() { BTreeSet::from([20]) } else { seconds })
}

fn obey(flag: &[String], setup: &mut Setup) -> Fallible {
    match flag {
        [name, pick] if name == "--pick" => {
            let (question, answers) = pick.split_once('=').ok_or("a pick is QUESTION=ANSWER[,ANSWER]")?;
            for (picks, answer) in setup.picks.iter_mut().zip(answers.split(',')) {
                *picks = picks.clone().with(question, answer);
            }
        }
        [name, bar] if name == "--pin-carnage" => setup.pinned_carnage = Some(bar.parse()?),
        [name, folder] if name == "--assets" => replace_assets(read_assets(&Disk, Path::new(folder))?)?,
        _ => return Err(format!("there is no flag `{}`", flag.join(" ")).into()),
    }
    Ok(())
}

/// Writes the canvas as a PNG, enlarged.
fn save(canvas: &Canvas, path: &Path) -> Fallible {
    let mut bytes = Vec::new();
    for row in canvas.rasterise(Canvas::BOUNDS).chunks(Canvas::WIDTH as usize) {
        bytes.extend(row.iter().flat_map(|pixel| pixel.repeat(ZOOM)).collect::<Vec<_>>().repeat(ZOOM));
    }
    let [width, height] = [Canvas::WIDTH, Canvas::HEIGHT].map(|side| side as u32 * ZOOM as u32);
    let mut encoder = png::Encoder::new(fs::File::create(path)?, width, height);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(&bytes)?)
}
