//! Saving a stretch as a GIF.

use std::path::Path;
use std::time::Duration;

use tandem_app::ShellRequest;
use tandem_sim::{Mode, Party};
use tandem_store::Access;
use tandem_ui::Key::*;
use tandem_ui::{Canvas, Platform, Rect};

use crate::player::Evening;
use crate::{assert_shown, read, recorded, setup, watching};

/// With all of a replay of so many ticks marked. A picture takes a build that is not optimised a long time.
fn marking(mode: Mode, ticks: u32) -> Evening {
    let mut evening = watching(&recorded(&setup(mode, Party::Pair), "skilled", ticks), &["Alone"]);
    evening.tap(0, &[KeyG]);
    evening
}

/// Each frame as a viewer shows it, and how long it all lasts in hundredths of a second.
fn decoded(file: &[u8]) -> (Vec<Vec<[u8; 3]>>, u16) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut screen, mut shown, mut hundredths) = (vec![[0; 3]; 640 * 360], Vec::new(), 0);
    for frame in options.read_info(file).unwrap().into_iter().map(Result::unwrap) {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (place, &[red, green, blue, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if alpha > 0 {
                screen[(top + place / width) * 640 + left + place % width] = [red, green, blue];
            }
        }
        shown.push(screen.clone());
        hundredths += frame.delay;
    }
    (shown, hundredths)
}

#[test]
fn a_gif_lasts_as_long_as_its_stretch_ends_on_what_the_screen_shows_and_replaces_no_file() {
    let mut evening = marking(Mode::Cuscuta, 15);
    let storage = evening.players[0].data.storage().clone();
    let taken = Path::new("data/gifs/cuscuta-1-0m00s.gif");
    storage.make_folder(taken.parent().unwrap()).unwrap();
    storage.open(taken, Access::CreateNew).unwrap().write_all(b"mine").unwrap();
    evening.tap(0, &[Enter]);
    evening.until_shown(0, "Making the GIF: 100%");
    let screen = evening.players[0].app.ui().canvas().rasterise(Rect { height: 120, ..Canvas::BOUNDS });
    evening.until_shown(0, "is saved as data/gifs/cuscuta-1-0m00s-2.gif");
    assert_eq!(read(&*storage, taken), b"mine");

    let (frames, hundredths) = decoded(&read(&*storage, Path::new("data/gifs/cuscuta-1-0m00s-2.gif")));
    assert_eq!((frames.len(), hundredths), (5, 25));
    assert!(frames[0] != frames[4]);
    let is_off = |(ours, theirs): &([u8; 3], &[u8; 3])| (0..3).any(|it| ours[it].abs_diff(theirs[it]) > 12);
    assert!(screen.into_iter().zip(&frames[4]).filter(is_off).count() < 200);
}

#[test]
fn a_pad_marks_a_stretch_and_cancels_its_gif_which_leaves_nothing() {
    let mut evening = marking(Mode::Altair, 240);
    evening.tap(0, &[PadRight, PadDown, PadLeft, PadLeft]);
    assert_shown(&mut evening, &["From 0:01", "To 0:02", "The GIF lasts 1 s"]);
    evening.tap(0, &[PadWest]);
    evening.until_shown(0, "Making the GIF: 5%");
    evening.tap(0, &[PadEast]);
    evening.wait(4);
    assert_shown(&mut evening, &["From 0:01", "Make the GIF"]);
    assert!(!evening.players[0].data.storage().exists(Path::new("data/gifs")));
}

#[test]
fn a_browser_downloads_a_gif_once() {
    let mut evening = marking(Mode::Altair, 9);
    evening.players[0].app.set_platform(Platform::Browser { has_server: false, keeps_data: true });
    evening.tap(0, &[PadSouth]);
    let app = &mut evening.players[0].app;
    let requests = Vec::from_iter((0..20).flat_map(|frame| app.frame(Duration::from_secs(100 + frame), [])));
    let [ShellRequest::Download { name, bytes }] = &requests[..] else {
        panic!("{} requests", requests.len())
    };
    assert_eq!((&**name, decoded(bytes).1), ("altair-1-0m00s.gif", 15));
    assert!(evening.players[0].screen().contains("is among your downloads"));
    assert!(!evening.players[0].data.storage().exists(Path::new("data/gifs")));
}
