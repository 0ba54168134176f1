//! Captions and large text, on real screens and in bots' games.

use tandem_render::{Canvas, Colour};
use tandem_sim::{Bots, Game, Mode, Party, PlayerId, SaveStatus, Setup};
use tandem_sound::{OneShot, Soundscape};

use super::*;
use crate::devices::{DeviceEvent, Key};
use crate::model::{MatchScreen, MatchView};
use crate::screens::Page;
use crate::tests::game_of;

const FRAME: f32 = 0.1;

fn ui_with(settings: &str) -> Ui {
    Ui::new(toml::from_str(settings).unwrap())
}

fn view(game: &Game) -> MatchView<'_> {
    MatchView {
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
    }
}

fn tap(ui: &mut Ui, view: Option<&MatchView>, keys: &[Key]) {
    for &key in keys {
        ui.frame(FRAME, view);
        DeviceEvent::tap(key).into_iter().for_each(|event| ui.handle(event));
        ui.frame(FRAME, view);
    }
    ui.frame(FRAME, view);
}

/// What the last frame wrote at double size within `area`.
fn enlarged(ui: &Ui, area: Rect) -> String {
    let lines = ui.canvas.notes().lines.iter().filter(|line| area.contains(line.area.centre()));
    let large = lines.filter(|line| {
        line.colour != Colour::named("cream") && line.area.width == Canvas::large_text_width(&line.text)
    });
    Vec::from_iter(large.map(|line| line.text.as_str())).join(" ")
}

fn in_band(ui: &Ui) -> String {
    enlarged(ui, ui.accessibility.band.area.unwrap_or_default())
}

/// The lines that are left after each of these sounds has come from that side, a frame after the one before.
fn captions_after(sounds: &[(&'static str, f32)]) -> Vec<String> {
    let mut captions = Captions::default();
    for &(name, pan) in sounds {
        let shots = vec![OneShot { name: name.into(), gain: 1.0, pan }];
        captions.hear(&Soundscape { shots, ..Soundscape::default() }, FRAME);
    }
    captions.lines().into_iter().map(|(text, _)| text).filter(|text| !text.is_empty()).collect()
}

#[test]
fn a_caption_points_to_its_sound_and_the_same_sound_again_only_renews_it() {
    assert_eq!(captions_after(&[("door_open", -0.5), ("step", 0.0)]), ["← Door opens"]);
    assert_eq!(captions_after(&[("spotted", -0.5), ("spotted", 0.5)]), ["! Spotted →"]);
    assert_eq!(captions_after(&[&[("spotted", 0.0)], &[("step", 0.0); 30][..]].concat()), [""; 0]);
}

#[test]
fn in_a_flood_each_line_stays_to_be_read_and_only_a_warning_pushes_in() {
    let flood = ["door_open", "gunshot", "cough", "ricochet", "splash"].map(|name| (name, 0.0));
    assert_eq!(captions_after(&flood), ["Door opens", "Gunshot", "Cough"]);
    assert_eq!(
        captions_after(&[&flood[..], &[("alarm", 0.0)]].concat()),
        ["! Alarm rings", "Gunshot", "Cough"]
    );
}

#[test]
fn a_muted_game_of_any_mode_has_captions_that_keep_off_its_hud() {
    for &mode in Mode::ALL {
        let (mut ui, mut game) = (ui_with("captions = true\nvolume = 0"), game_of(mode, Party::Pair));
        let (mut bots, mut seen) = (Bots::skilled(game.setup()), Vec::new());
        ui.begin(&game, &[PlayerId::One]);
        ui.is_muted = true;
        while game.tick().seconds() < 45 && game.outcome().is_none() {
            (0..18).for_each(|_| bots.step(&mut game));
            ui.stepped(&game);
            ui.frame(0.3, Some(&view(&game)));
            let mut captions = ui.accessibility.captions.lines();
            captions.retain(|(text, _)| !text.is_empty());
            let notes = ui.canvas.notes();
            let (hud, plates) = notes.boxes.split_at(notes.boxes.len() - captions.len());
            let words = notes.lines[..notes.lines.len() - captions.len()].iter().map(|line| line.area);
            let taken = Vec::from_iter(words.chain(hud.iter().copied()));
            let covered = taken.iter().find(|&&area| placing::cover(area, plates) > 0);
            assert_eq!(covered, None, "{mode}: {plates:?}");
            seen.extend(captions.into_iter().map(|(text, _)| text));
        }
        assert!(seen.iter().any(|text| text.contains(['←', '→', '↑'])), "{mode}: {seen:?}");
        assert!(mode == Mode::Outbreak || seen.iter().any(|text| text.starts_with('[')), "{mode}: {seen:?}");
    }
}

#[test]
fn the_band_repeats_each_control_and_never_covers_it() {
    for page in
        [Page::Title, Page::Modes, Page::Options, Page::Accessibility, Page::Rebinding, Page::Statistics]
    {
        let mut ui = ui_with("large_text = true");
        ui.main_menu.jump(&[page]);
        ui.frame(FRAME, None);
        for index in 0..ui.focus.areas().count() {
            ui.focus.put_on(index);
            ui.frame(FRAME, None);
            let (band, focused) = (ui.accessibility.band.area.unwrap(), ui.focus.area().unwrap());
            assert_eq!(placing::cover(band, &[focused]), 0, "{page:?} {index}");
            let own =
                ui.canvas.notes().lines.iter().find(|line| focused.contains(line.area.centre())).unwrap();
            assert!(
                in_band(&ui).starts_with(own.text.split(' ').next().unwrap()),
                "{page:?}: {}",
                in_band(&ui)
            );
        }
    }
}

#[test]
fn a_notice_that_is_too_long_for_the_band_takes_turns_in_it() {
    let mut ui = ui_with("large_text = true");
    ui.notify(format!("First {}last", "and then ".repeat(22)));
    ui.frame(FRAME, None);
    assert!(in_band(&ui).starts_with("First") && !in_band(&ui).contains("last"));
    assert!((0..20).any(|_| ui.frame(1.0, None).is_none() && in_band(&ui).ends_with("last")));
}

#[test]
fn on_a_full_screen_the_band_gets_out_of_the_way_once_it_has_been_read() {
    let mut ui = ui_with("large_text = true");
    ui.main_menu.jump(&[Page::Modes]);
    let covered = [FRAME, 10.0].map(|seconds| {
        ui.frame(seconds, None);
        placing::cover(ui.accessibility.band.area.unwrap(), &Vec::from_iter(ui.focus.areas()))
    });
    assert!(covered[0] > 0 && covered[1] == 0, "{covered:?}");
}

#[test]
fn a_lesson_is_enlarged_with_its_keys_and_then_leaves_the_view_free() {
    let setup = Setup { is_tutorial: true, ..Setup::new(Mode::Cuscuta, 1, 1, Party::Solo) };
    let (mut ui, game) = (ui_with("large_text = true"), Game::new(&setup).unwrap());
    ui.begin(&game, &[PlayerId::One]);
    let shown =
        [(); 80].map(|()| ui.frame(0.5, Some(&view(&game))).map_or_else(|| in_band(&ui), |_| unreachable!()));
    assert!(shown.iter().any(|words| words.contains("W A S D")), "{shown:?}");
    assert_eq!(shown[79], "");
}

#[test]
fn the_reader_has_a_paused_games_hud_and_keeps_its_keys_from_the_menu() {
    let (mut ui, game) = (ui_with("large_text = true"), game_of(Mode::Cuscuta, Party::Solo));
    let view = view(&game);
    ui.begin(&game, &[PlayerId::One]);
    tap(&mut ui, Some(&view), &[Key::Escape, Key::F2]);
    let mut read = String::new();
    while ui.accessibility.reader.is_some() {
        read += &enlarged(&ui, Canvas::BOUNDS);
        tap(&mut ui, Some(&view), &[Key::Enter]);
    }
    assert!(read.contains("Options") && read.contains("Carnage"), "{read}");
    assert_eq!(ui.screen, Screen::Pause);
}

#[test]
fn a_click_on_the_band_opens_the_reader_and_another_closes_it() {
    let mut ui = ui_with("large_text = true");
    ui.frame(FRAME, None);
    ui.handle(DeviceEvent::PointerMoved(ui.accessibility.band.area.unwrap().corner().as_vec2() + 4.0));
    tap(&mut ui, None, &[Key::MouseLeft]);
    assert!(enlarged(&ui, Canvas::BOUNDS).contains("Join a friend"));
    tap(&mut ui, None, &[Key::MouseLeft]);
    assert!(ui.accessibility.reader.is_none());
}

#[test]
fn each_control_of_the_page_changes_its_setting_and_the_colours_change_at_once() {
    let mut ui = Ui::default();
    ui.main_menu.jump(&[Page::Options, Page::Accessibility]);
    let before = ui.canvas.atlas().generation;
    tap(&mut ui, None, &[Key::ArrowRight]);
    assert_ne!(ui.canvas.atlas().generation, before);
    tap(&mut ui, None, &[Key::ArrowDown, Key::ArrowLeft].repeat(6));
    let expected = "palette = 'protanopia'\nhigh_contrast = true\nbrightness = 45\nlarge_text = true\n\
        captions = true\ngame_speed = 90\nchat = false";
    assert_eq!(ui.settings(), ui_with(expected).settings());
}
