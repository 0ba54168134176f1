//! Photographs every screen and mode in the game's own window. `scripts/capture` runs it.

#[expect(dead_code, reason = "nothing here has a pointer to place")]
#[path = "../../src/display.rs"]
mod display;
#[path = "../../src/engine.rs"]
mod engine;
mod moments;
mod screens;
mod studio;
#[path = "../../src/window.rs"]
mod window;

use std::{
    collections::VecDeque,
    fs::{self, File},
    io::BufWriter,
    path::{Path, PathBuf},
};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    window::WindowMode,
};
use clap::Parser;
use studio::Album;
use tandem_sim::Mode;
use tandem_ui::Canvas;

/// A new size or a new canvas takes this many frames to reach the screen, and the first shaders take longer.
const SETTLING_FRAMES: u32 = 2;
const RESIZING_FRAMES: u32 = 30;

#[derive(Parser)]
struct Arguments {
    /// Where to write a folder of pictures for each size, and the frames of an animation
    folder: PathBuf,
    /// Sizes of window, as width then height
    #[arg(long, num_args = 2, default_values_t = [1280, 720, 1920, 1080, 1365, 1001])]
    size: Vec<u32>,
    /// Only these modes, or `screens`
    #[arg(long)]
    only: Vec<String>,
}

#[derive(Resource)]
struct Queue {
    waiting: VecDeque<(UVec2, PathBuf, Canvas)>,
    shown: Canvas,
    /// Where to write what is being shown, once it has been for this many more frames.
    due: Option<(PathBuf, u32)>,
    unwritten: usize,
}

impl AsRef<Canvas> for Queue {
    fn as_ref(&self) -> &Canvas {
        &self.shown
    }
}

fn main() -> anyhow::Result<AppExit> {
    let Arguments { folder, size, only } = Arguments::parse();
    let is_wanted = |name: &str| only.is_empty() || only.iter().any(|wanted| wanted == name);
    let mut album = Album::default();
    Mode::ALL.iter().filter(|mode| is_wanted(mode.name())).for_each(|&mode| moments::shoot(mode, &mut album));
    if is_wanted("screens") {
        screens::shoot(&mut album);
    }

    let stills = size.chunks(2).map(UVec2::from_slice).flat_map(|size| {
        let folder = folder.join(format!("{}x{}", size.x, size.y));
        album
            .stills
            .iter()
            .map(move |(name, canvas)| (size, folder.join(format!("{name}.png")), canvas.clone()))
    });
    let animation = album.animation.iter().enumerate().map(|(index, canvas)| {
        (display::CANVAS_SIZE, folder.join(format!("animation/{index:03}.png")), canvas.clone())
    });
    let waiting: VecDeque<_> = stills.chain(animation).collect();
    Ok(engine::app()?
        .add_plugins((window::plugin(Some(1), WindowMode::Windowed), display::plugin::<Queue>))
        .insert_resource(Queue { unwritten: waiting.len(), waiting, shown: Canvas::default(), due: None })
        .add_systems(Update, photograph)
        .run())
}

fn photograph(
    mut commands: Commands,
    mut queue: ResMut<Queue>,
    mut window: Single<&mut Window>,
    mut exit: MessageWriter<AppExit>,
    mut last_size: Local<UVec2>,
) {
    match queue.due.take() {
        Some((file, 0)) => {
            commands.spawn(Screenshot::primary_window()).observe(
                move |taken: On<ScreenshotCaptured>, mut queue: ResMut<Queue>| -> Result {
                    queue.unwritten -= 1;
                    write(&taken.image, &file)
                },
            );
        }
        Some((file, frames)) => queue.due = Some((file, frames - 1)),
        None => match queue.waiting.pop_front() {
            Some((size, file, canvas)) => {
                window.resolution.set_physical_resolution(size.x, size.y);
                let frames = if std::mem::replace(&mut *last_size, size) == size {
                    SETTLING_FRAMES
                } else {
                    RESIZING_FRAMES
                };
                (queue.shown, queue.due) = (canvas, Some((file, frames)));
            }
            None if queue.unwritten == 0 => drop(exit.write(AppExit::Success)),
            None => {}
        },
    }
}

fn write(image: &Image, file: &Path) -> Result {
    fs::create_dir_all(file.parent().ok_or("a picture needs a folder")?)?;
    let mut encoder = png::Encoder::new(BufWriter::new(File::create(file)?), image.width(), image.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    Ok(encoder.write_header()?.write_image_data(&image.clone().try_into_dynamic()?.into_rgb8())?)
}
