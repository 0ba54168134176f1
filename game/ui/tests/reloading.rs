//! Assets that are replaced while the game runs. That is for the whole program, so these tests take turns.

use std::fs;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tandem_sim::assets::Texts;
use tandem_sim::{Game, Input, Mode, PlayerId, Setup, tuning_hash};
use tandem_ui::{Canvas, DeviceEvent, Key, Mixer, Ui, Vertex, replace_assets};

fn built_in_assets() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    replace_assets(Texts::new()).unwrap();
    turn
}

fn text_of(path: &str) -> String {
    fs::read_to_string(format!("../../assets/{path}")).unwrap_or_default()
}

/// The file with the first `old` in it changed. An empty `old` adds to its start, or makes a new file.
fn edited(path: &str, old: &str, new: &str) -> Texts {
    assert!(text_of(path).contains(old), "{path} has no {old}");
    [(path.to_owned(), text_of(path).replacen(old, new, 1).into())].into()
}

fn picture(ui: &mut Ui) -> Vec<Vertex> {
    ui.frame(0.0, None);
    ui.canvas().vertices().to_vec()
}

fn heard(ui: &mut Ui, mixer: &mut Mixer) -> Vec<[f32; 2]> {
    ui.frame(0.0, None);
    mixer.hear(ui.soundscape());
    (0..4000).map(|_| mixer.sample()).collect()
}

/// All that the title screen shows and plays, and the rules' hash.
fn everything() -> impl PartialEq {
    let ui = &mut Ui::default();
    (picture(ui), ui.canvas().atlas().generation, heard(ui, &mut Mixer::new(8000)), tuning_hash())
}

#[test]
fn changed_art_is_drawn_from_a_new_atlas() {
    let (_turn, ui) = (built_in_assets(), &mut Ui::default());
    let shown =
        |ui: &mut Ui| (picture(ui), ui.canvas().atlas().generation, ui.canvas().rasterise(Canvas::BOUNDS));
    let before = shown(ui);
    let mut texts = edited("art/palette.toml", "0x080a14", "0x123456");
    texts.extend(edited("art/pictures/new.toml", "", "[a_first]\ngrid = 'ww'"));
    replace_assets(texts).unwrap();
    let after = shown(ui);
    assert_ne!(after.1, before.1);
    assert_eq!([&before.2, &after.2].map(|pixels| pixels.contains(&[0x12, 0x34, 0x56])), [false, true]);
    replace_assets(Texts::new()).unwrap();
    assert!(shown(ui) == before);
}

#[test]
fn a_changed_sound_is_heard_by_a_mixer_that_is_playing() {
    let (_turn, ui, mixer) = (built_in_assets(), &mut Ui::default(), &mut Mixer::new(8000));
    let before = heard(ui, mixer);
    let song = "[menu]\nbeats_a_minute = 60\nstems.tune = []";
    replace_assets([("sound/songs/menu.toml".into(), song.into())].into()).unwrap();
    let is_audible = |samples: &[[f32; 2]]| samples.iter().any(|[left, _]| left.abs() > 1e-4);
    assert_eq!([before, heard(ui, mixer)].map(|samples| is_audible(&samples)), [true, false]);
}

#[test]
fn changed_tuning_changes_the_hash_and_leaves_the_atlas() {
    let (_turn, ui) = (built_in_assets(), &mut Ui::default());
    let (hash, atlas) = (tuning_hash(), ui.canvas().atlas().generation);
    replace_assets(edited("tuning/outbreak.toml", "opening = 9", "opening = 8")).unwrap();
    ui.frame(0.0, None);
    assert!(tuning_hash() != hash && ui.canvas().atlas().generation == atlas);
}

#[test]
fn changed_text_shows_on_the_page_that_is_open_even_with_no_cast_keys_or_art() {
    let (_turn, ui) = (built_in_assets(), &mut Ui::default());
    [Key::Enter; 2].into_iter().flat_map(DeviceEvent::tap).for_each(|event| ui.handle(event));
    let [.., before] = [(); 5].map(|()| picture(ui));
    let text = "title = ''\nemblem = 'none'\ntagline = ''\nstory = ''\ncast = []\nsteering = 'cursor'\ncontrols = []";
    let texts = [("text/cuscuta.toml".into(), text.into()), ("controls/cuscuta.toml".into(), "".into())];
    replace_assets(texts.into()).unwrap();
    assert!(picture(ui).len() < before.len());
    let game = Game::new(&Setup::tutorial(Mode::Cuscuta)).unwrap();
    ui.begin(&game, &[PlayerId::One]);
    assert_eq!(ui.take_inputs(), [Input::default(); 2]);
}

#[test]
fn a_broken_file_of_each_kind_is_named_and_changes_nothing() {
    let _turn = built_in_assets();
    let good = edited("tuning/outbreak.toml", "opening = 9", "opening = 8");
    replace_assets(good).unwrap();
    let before = everything();
    let wide = format!("\n[a]\ngrid = '{}'", "w".repeat(3000));
    let song = "\n[a]\nbeats_a_minute = 1\nstems.a = [{ instrument = 'kazoo', gain = 1, sixteenths = 1, notes = 'x' }]";
    for (path, old, new, line, cause) in [
        ("tuning/cuscuta.toml", "", "\nspeed =\n", 2, ""),
        ("maps/outbreak.toml", "", "\n\n[[\n", 3, ""),
        ("text/racers.toml", "", "\nmotto = ''\n", 2, "unknown field `motto`"),
        ("controls/altair.toml", "ArrowUp", "ArrowOut", 4, "is not a key"),
        ("art/palette.toml", "ink =", "pitch =", 1, "the colour `ink` is missing"),
        ("art/font.toml", "", "\nweight = 1\n", 2, "unknown field `weight`"),
        ("art/pictures/new.toml", "", "\n[a]\ngrid = '?'", 2, "no colour's key"),
        ("art/pictures/new.toml", "", &wide, 2, "no room"),
        ("art/looks/new.toml", "", "[a]\nmotions = []\nparts = [{ picture = 'b' }]", 3, "no picture `b`"),
        ("art/motions/z.toml", "", "\n[beast]", 2, "is also in art/motions/bodies.toml"),
        ("sound/songs/new.toml", "", song, 2, "no instrument `kazoo`"),
    ] {
        let mistake = replace_assets(edited(path, old, new)).unwrap_err();
        let place = format!("{path}, line {line}: ");
        assert!(mistake.starts_with(&place) && mistake.contains(cause), "{mistake}");
        assert!(everything() == before, "after {mistake}");
    }
}

/// One that was first read in the middle of a game would have nothing to fall back on.
#[test]
fn every_file_of_the_rules_is_read_at_once() {
    let (_turn, mut paths) = (built_in_assets(), vec!["tuning".to_owned(), "maps".to_owned()]);
    while let Some(path) = paths.pop() {
        match fs::read_dir(format!("../../assets/{path}")) {
            Ok(folder) => {
                paths.extend(folder.map(|it| format!("{path}/{}", it.unwrap().file_name().display())))
            }
            Err(_) => {
                assert!(replace_assets(edited(&path, "", "[[")).is_err_and(|it| it.contains(&path)), "{path}")
            }
        }
    }
}
