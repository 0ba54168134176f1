//! The map editor, from the title screen to the files that it leaves.

mod files;

use std::path::Path;

use tandem_match::Phase;
use tandem_sim::altair::editing::Draft;
use tandem_sim::altair::{Altair, Map, WaveTable};
use tandem_sim::{Bots, CustomMap, Game, Mode, Outcome, Party, Picks, Setup};
use tandem_ui::Key::{self, *};
use tandem_ui::{DeviceEvent, Keystroke, Modifiers, PadEvent, PadId, Rect, Touch, TouchPhase};

use super::{Evening, GUEST, HOST, choose};

const FILE: &str = "raft.toml";
/// It is drawn from column 5 and row 5 of the sheet.
const RAFT: &str = r#"# Drawn by hand
name = "Raft"
hull = '''
 =L=
.....
.....
.....
.....
.....
.....
A...B
.....
#.E.#
'''
waves = [
    { alien = "crawler", count = 3, health_percent = 30, countdown_seconds = 9 }, # gentle
    { alien = "ram", count = 9, countdown_seconds = 2 }, # the test
]
"#;

fn tile(x: i32, y: i32) -> Rect {
    Rect::new(12 + 16 * x, 34 + 16 * y, 16, 16)
}

impl Evening {
    pub(super) fn send(&mut self, player: usize, events: impl IntoIterator<Item = DeviceEvent>) {
        events.into_iter().for_each(|event| self.players[player].app.handle(event));
        (0..3).for_each(|_| self.frame());
    }

    fn point_at(&mut self, player: usize, area: Rect) {
        self.send(player, [DeviceEvent::PointerMoved(area.centre().as_vec2())]);
    }

    /// Clicks the first line that reads so.
    #[track_caller]
    pub(super) fn click(&mut self, player: usize, text: &str) {
        self.send(player, []);
        let shown = self.players[player].app.ui().canvas().text_log().iter().find(|line| line.0 == text);
        let area = shown.unwrap_or_else(|| panic!("no {text} in {}", self.players[player].screen())).1;
        self.point_at(player, area);
        self.send(player, DeviceEvent::tap(MouseLeft));
    }

    fn enter(&mut self, text: &str) {
        self.send(HOST, [DeviceEvent::Typed(text.into())]);
        self.send(HOST, DeviceEvent::tap(Enter));
    }

    fn drag(&mut self, button: Key, from: Rect, to: Rect) {
        self.point_at(HOST, from);
        self.send(HOST, [DeviceEvent::Pressed(button)]);
        self.point_at(HOST, to);
        self.send(HOST, [DeviceEvent::Released(button)]);
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        assert!(self.players[HOST].screen().contains(text), "no {text} in {}", self.players[HOST].screen());
    }

    fn put(&self, player: usize, file: &str, bytes: &[u8]) {
        let (storage, path) = (self.players[player].data.storage(), Path::new("data/maps").join(file));
        storage.remove(&path).ok();
        storage.open(&path, tandem_match::Access::CreateNew).unwrap().write_all(bytes).unwrap();
    }

    /// Each one's name and text.
    fn files(&self, player: usize) -> Vec<(String, String)> {
        let all = self.players[player].data.maps().unwrap().all(Map::LIMIT_BYTES).unwrap().into_iter();
        all.map(|(file, bytes)| (file, String::from_utf8_lossy(&bytes.unwrap()).into_owned())).collect()
    }

    fn text(&self, file: &str) -> String {
        self.files(HOST).into_iter().find(|it| it.0 == file).unwrap().1
    }

    fn list_maps(&mut self) {
        self.tap(HOST, &choose(Mode::Altair));
        self.click(HOST, "Your maps");
    }
}

fn editing(names: &[&str], text: &str) -> Evening {
    let mut evening = Evening::of(names);
    evening.put(HOST, FILE, text.as_bytes());
    evening.list_maps();
    evening.click(HOST, "Raft");
    evening
}

#[test]
fn a_new_map_is_drawn_in_the_mirror_given_a_wave_and_played_as_its_file_says() {
    let mut evening = Evening::of(&["Author"]);
    evening.list_maps();
    evening.shows("data/maps");
    evening.click(HOST, "New map");
    evening.enter("../Ark \"1\"");
    evening.shows("Saved as ark-1.toml");
    evening.click(HOST, "Mirror: off");
    evening.click(HOST, "Coolant");
    evening.drag(MouseLeft, tile(3, 10), tile(5, 10));
    evening.click(HOST, "Waves");
    evening.click(HOST, "Add");
    evening.click(HOST, "Count: 4");
    evening.enter("201");
    evening.shows("Type a whole number from 1 to 200");
    evening.tap(HOST, &[Backspace]);
    evening.enter("");
    let text = evening.text("ark-1.toml");
    assert!(text.contains("\n~~~...~~~\n") && text.contains("count = 20, health_percent = 40"), "{text}");

    evening.click(HOST, "Play");
    evening.click(HOST, "Play alone");
    evening.click(HOST, "Start");
    evening.until_all_are_in(Phase::Playing);
    let map = Map::parse("ark-1.toml", &text).unwrap();
    assert_eq!(map.name(), "../Ark \"1\"");
    assert_eq!(evening.players[HOST].status().setup.unwrap().map, Some(CustomMap::Altair(map)));

    evening.tap(HOST, &[KeyF, KeyR]);
    evening.until_all_are_in(Phase::Finished);
    evening.wait(2);
    evening.tap(HOST, &[Escape]);
    evening.until_shown(HOST, "Saved as ark-1.toml");
}

#[test]
fn a_stroke_is_one_change_whose_mistakes_show_at_once_and_outlast_a_crash() {
    let mut evening = editing(&["Author"], RAFT);
    evening.shows("9 steps");
    evening.drag(MouseRight, tile(5, 8), tile(9, 8));
    evening.shows("No way leads from the landing to the engines.");
    let cut = evening.text(FILE);
    assert_eq!(cut, RAFT.replacen(".....\n.....\n.....\n", ".....\n.....\n\n", 1));
    let chord = |key, letter| {
        let (character, modifiers) = (Some(letter), Modifiers::Command);
        [DeviceEvent::Keystroke(Keystroke {
            key,
            character,
            text: String::new(),
            modifiers,
            is_repeat: false,
        })]
    };
    evening.send(HOST, chord(KeyZ, 'z'));
    assert_eq!(evening.text(FILE), RAFT);
    evening.shows("No mistakes");
    evening.send(HOST, chord(KeyY, 'y'));

    evening.players[HOST].restart();
    evening.list_maps();
    evening.shows("3 mistakes");
    evening.click(HOST, "Raft");
    evening.click(HOST, "Play");
    evening.shows("It can be played once these are mended");
    assert_eq!(evening.text(FILE), cut);
}

#[test]
fn the_keyboard_a_pad_and_a_finger_each_draw_a_line_alone() {
    let expected = RAFT.replace(".....\n.....\nA", "..===\n.....\nA");
    let pad = |event| DeviceEvent::Pad(PadId(0), event);
    let mut evening = editing(&["Author"], RAFT);
    evening.tap(HOST, &[KeyE, ArrowDown]);
    evening.send(HOST, [DeviceEvent::Pressed(Space)]);
    evening.tap(HOST, &[ArrowRight, ArrowRight]);
    evening.send(HOST, [DeviceEvent::Released(Space)]);
    assert_eq!(evening.text(FILE), expected);

    let mut evening = editing(&["Author"], RAFT);
    let tap = |key| [PadEvent::Pressed(key), PadEvent::Released(key)];
    let stroke =
        [&[PadEvent::Pressed(PadSouth)][..], &tap(PadRight), &tap(PadRight), &[PadEvent::Released(PadSouth)]];
    for event in [&tap(PadRightTrigger)[..], &tap(PadDown), &stroke.concat()].concat() {
        evening.send(HOST, [pad(event)]);
    }
    assert_eq!(evening.text(FILE), expected);

    let mut evening = editing(&["Author"], RAFT);
    evening.click(HOST, "Grating");
    let touch =
        |phase, area: Rect| [DeviceEvent::Touch(Touch { finger: 7, phase, point: area.centre().as_vec2() })];
    evening.send(HOST, touch(TouchPhase::Began, tile(7, 10)));
    evening.send(HOST, touch(TouchPhase::Moved, tile(9, 10)));
    // Over Undo, which it must not press.
    evening.send(HOST, touch(TouchPhase::Ended, Rect::new(470, 12, 2, 2)));
    assert_eq!(evening.text(FILE), expected);
}

#[test]
fn a_wave_takes_its_comment_along_and_an_undo_brings_back_that_of_a_removed_one() {
    let original = format!("\u{feff}{}", RAFT.replace('\n', "\r\n"));
    let mut evening = editing(&["Author"], &original);
    evening.click(HOST, "Waves");
    evening.click(HOST, "Later");
    let mut lines = Vec::from_iter(original.split_inclusive('\n'));
    lines.swap(15, 16);
    assert_eq!(evening.text(FILE), lines.concat());
    evening.click(HOST, "Remove");
    assert!(!evening.text(FILE).contains("gentle"));
    evening.tap(HOST, &[KeyZ, KeyZ]);
    assert_eq!(evening.text(FILE), original);
}

#[test]
fn a_briefing_is_mended_in_its_middle() {
    let text = RAFT.replace("hull =", "briefing = \"Zoë's sihp\" # ours\nhull =");
    let mut evening = editing(&["Author"], &text);
    evening.click(HOST, "Details");
    evening.click(HOST, "Briefing");
    evening.tap(HOST, &[ArrowLeft, ArrowLeft, Backspace, ArrowRight]);
    evening.send(HOST, [DeviceEvent::Typed("i".into())]);
    evening.tap(HOST, &[Home, ArrowRight, ArrowRight, Delete]);
    evening.enter("é");
    assert_eq!(evening.text(FILE), text.replace("Zoë's sihp", "Zoé's ship"));
}

#[test]
fn the_bots_in_the_editor_play_the_games_of_balance_and_can_be_cancelled() {
    let mut evening = editing(&["Author"], RAFT);
    evening.click(HOST, "Bots");
    evening.click(HOST, "Start the bots");
    evening.shows("Game 1 of 10");
    evening.click(HOST, "Cancel");
    evening.shows("of 10 games played");
    evening.click(HOST, "Start the bots");
    evening.until_shown(HOST, "10 of 10 games played");

    let (mut wins, mut table) = (0, WaveTable::default());
    for seed in 0..10 {
        let setup = Setup {
            map: Some(CustomMap::Altair(Map::parse(FILE, RAFT).unwrap())),
            picks: [Picks::default().with("difficulty", "hard"), Picks::default()],
            ..Setup::new(Mode::Altair, seed, 1, Party::Solo)
        };
        let (mut game, mut bots) = (Game::new(&setup).unwrap(), Bots::skilled(&setup));
        while game.outcome().is_none() {
            bots.step(&mut game);
        }
        wins += u32::from(game.outcome() == Some(Outcome::Won));
        table.add(game.state::<Altair>().unwrap());
    }
    evening.shows(&format!("Won {wins} of 10"));
    evening.click(HOST, "Wave 1");
    let table = table.to_string();
    let row = Vec::from_iter(table.lines().nth(2).unwrap().split_whitespace());
    evening.shows(&format!("Capacity {},", row[4]));
    evening.shows(&format!("{}.", row[6]));
}

#[test]
fn a_guest_keeps_a_hosted_map_once_and_beside_their_own_of_that_name() {
    let mut evening = editing(&["Host", "Guest"], RAFT);
    let own = RAFT.replace("count = 9", "count = 8");
    evening.put(GUEST, FILE, own.as_bytes());
    for label in ["Play", "Host online", "Make an invitation"] {
        evening.click(HOST, label);
    }
    evening.tap(HOST, &[Enter]);
    evening.until_shown(HOST, "Nobody yet");
    evening.tap(HOST, &[KeyC]);
    evening.tap(GUEST, &[ArrowDown, Enter, Paste, Enter]);
    evening.until_shown(GUEST, "Keep this map");
    assert!(!evening.players[HOST].screen().contains("Keep this map"));
    evening.click(GUEST, "Keep this map");
    evening.click(GUEST, "Map kept");
    let [(file, kept), (_, spared)] = &evening.files(GUEST)[..] else { panic!("{:?}", evening.files(GUEST)) };
    assert_eq!((&**file, spared), ("raft-2.toml", &own));
    assert_eq!(Draft::parse(file, kept), Draft::parse(FILE, RAFT));
}
