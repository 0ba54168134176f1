//! Replays that are watched, played on from and saved as GIFs, by the keys.

mod gifs;
#[allow(dead_code, reason = "the evenings use the rest")]
#[path = "../evening/player.rs"]
mod player;
mod playing_on;

use std::path::Path;
use std::sync::Arc;

use player::Evening;
use tandem_sim::{Bots, Game, Mode, Party, PlayerId, Setup, Ticks};
use tandem_store::{Access, Destination, MatchIdentity, Memory, Recorder, Run, Storage};
use tandem_ui::Key::*;

fn setup(mode: Mode, party: Party) -> Setup {
    Setup::new(mode, 1, 1, party)
}

/// The file of what `bot` plays in so many ticks, or up to the game's end.
fn recorded(setup: &Setup, bot: &str, ticks: u32) -> Vec<u8> {
    let (storage, path) = (Arc::new(Memory::default()), Path::new("game.replay"));
    let recorder = Recorder::new(storage.clone(), Destination::File(path.into()));
    let (mut game, mut bots) = (Game::new(setup).unwrap(), Bots::named(setup, [bot; 2]).unwrap());
    let names = ["Ada", "Bo"].map(String::from);
    recorder.begin_epoch(MatchIdentity { match_id: "a".into(), names, viewer: PlayerId::One }, &game, false);
    while game.tick() < Ticks(ticks) && game.outcome().is_none() {
        let inputs = bots.inputs(&game);
        game.step(inputs);
        recorder.wait_while_behind();
        recorder.tick(inputs, &game);
    }
    recorder.break_off();
    recorder.wait_until_idle();
    read(&*storage, path)
}

fn read(storage: &dyn Storage, path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    storage.open(path, Access::Read).unwrap().read_to_end(&mut bytes).unwrap();
    bytes
}

/// The first of them has `file` open, and paused near its start.
fn watching(file: &[u8], names: &[&str]) -> Evening {
    let mut evening = Evening::of(names);
    evening.players[0].app.open_bytes(Path::new("game.replay"), file).unwrap();
    evening.tap(0, &[KeyP]);
    evening
}

/// Requires these lines on the first player's screen, drawn in this order.
#[track_caller]
fn assert_shown(evening: &mut Evening, lines: &[&str]) {
    evening.frame();
    let player = &evening.players[0];
    let mut log = player.app.ui().canvas().text_log().iter();
    assert!(lines.iter().all(|line| log.any(|(shown, _)| shown.starts_with(line))), "{}", player.screen());
}

#[test]
fn a_file_without_scenes_is_sought_in_over_several_frames_and_seen_from_either_seat() {
    let file = Run::without_scenes(&recorded(&setup(Mode::Altair, Party::Pair), "skilled", 4200)).unwrap();
    let mut evening = watching(&file, &["Alone"]);
    let app = &mut evening.players[0].app;
    let area = app.ui().canvas().text_log().iter().find(|(line, _)| line == "0:00 / 1:10").unwrap().1;
    app.handle(tandem_ui::DeviceEvent::Tapped([600.0, area.y as f32].into()));
    evening.until_shown(0, "Playing the game up to 1:07: at 0:");
    evening.until(|evening| !evening.players[0].screen().contains("Playing the game"));
    evening.tap(0, &[Tab, Tab, Tab, Enter, KeyP]);
    evening.until_shown(0, "The recording ends here");
    assert_shown(&mut evening, &["1:10 / 1:10", "Again", "Bo"]);
}
