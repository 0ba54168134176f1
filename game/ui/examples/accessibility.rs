//! Writes a moment of a bots' game in each mode as colour-blind eyes see it, and with the other options for sight.
//!
//! `cargo run -p tandem-ui --example accessibility -- FOLDER`
//!
//! `MODE-colours.png` has a row for each of protanopia, deuteranopia and tritanopia: the standard palette as those eyes
//! see it, and then their own. `MODE-options.png` has captions, high contrast, large text, and all with more brightness.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use tandem_render::Palette;
use tandem_sim::{Bots, Game, Mode, Party, PlayerId, SaveStatus, Setup};
use tandem_ui::{Canvas, MatchScreen, MatchView, Ui};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;
type Picture = Vec<[u8; 3]>;

const TICKS_PER_FRAME: u32 = 6;
/// Enough for what has just happened to be showing.
const FRAMES: u32 = 15;
const OPTIONS: [&str; 4] = [
    "captions = true",
    "high_contrast = true",
    "large_text = true\ncaptions = true",
    "large_text = true\ncaptions = true\nhigh_contrast = true\nbrightness = 85",
];

fn main() -> Fallible {
    let folder = env::args().nth(1).ok_or("usage: accessibility FOLDER")?;
    fs::create_dir_all(&folder)?;
    for &mode in Mode::ALL {
        let (games, path) = (moment_of(mode)?, |name| Path::new(&folder).join(format!("{mode}-{name}.png")));
        let mut colours = Vec::new();
        for &eyes in &Palette::ALL[1..] {
            for settings in [String::new(), format!("palette = '{eyes:?}'").to_lowercase()] {
                colours.push(picture(&games, &settings)?.into_iter().map(|it| eyes.simulate(it)).collect());
            }
        }
        save(&colours, &path("colours"))?;
        let options: Fallible<Vec<_>> = OPTIONS.iter().map(|settings| picture(&games, settings)).collect();
        save(&options?, &path("options"))?;
    }
    Ok(())
}

/// The frames that lead up to the busiest moment of the first minutes.
fn moment_of(mode: Mode) -> Fallible<Vec<Game>> {
    let mut game = Game::new(&Setup::new(mode, 1, 1, Party::Pair))?;
    let (mut bots, mut games) = (Bots::skilled(game.setup()), Vec::new());
    while game.outcome().is_none() && game.tick().seconds() < 90 {
        (0..TICKS_PER_FRAME).for_each(|_| bots.step(&mut game));
        games.push(game.clone());
    }
    let bustle = |game: &Game| {
        let scene = game.scene(PlayerId::One);
        scene.cues.len() + 2 * scene.cones.len() + 4 * scene.threats.len()
    };
    let busiest = games.windows(FRAMES as usize).max_by_key(|frames| frames.last().map(bustle));
    Ok(busiest.ok_or("the game was too short")?.to_vec())
}

fn picture(games: &[Game], settings: &str) -> Fallible<Picture> {
    let mut ui = Ui::new(toml::from_str(settings)?);
    ui.begin(&games[0], &[PlayerId::One]);
    for game in games {
        ui.stepped(game);
        let view = MatchView {
            screen: MatchScreen::Play,
            message: String::new(),
            setup: Some(game.setup()),
            finished: None,
            retry: None,
            names: [Some("Host"), Some("Guest")],
            can_invite: false,
            online: None,
            save_status: SaveStatus::Off,
            sync_test: false,
        };
        ui.frame(TICKS_PER_FRAME as f32 / 60.0, Some(&view));
    }
    Ok(ui.canvas().rasterise(Canvas::BOUNDS))
}

/// Writes them two to a row.
fn save(pictures: &[Picture], path: &Path) -> Fallible {
    let [width, height] = [Canvas::WIDTH, Canvas::HEIGHT].map(|side| side as usize);
    let rows = pictures.chunks(2).flat_map(|pair| {
        (0..height).flat_map(move |y| pair.iter().flat_map(move |picture| &picture[y * width..][..width]))
    });
    let bytes: Vec<u8> = rows.flatten().copied().collect();
    let size = [2 * width, pictures.len() / 2 * height].map(|side| side as u32);
    let mut encoder = png::Encoder::new(fs::File::create(path)?, size[0], size[1]);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(&bytes)?)
}
