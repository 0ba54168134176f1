//! Names and titles in any script, on every screen that shows one.

use std::time::Duration;

use tandem_render::Rect;
use tandem_sim::altair::Map;
use tandem_sim::{Career, CustomMap, Ticks};

use super::*;
use crate::model::{GameSummary, Records, ReplayEntry};

/// As many characters as a name can have: the widest and tallest, those that join, and those with two accents.
fn longest_names() -> [String; 3] {
    ["龘", "ضلـ", "Ẫỵ"].map(|part| part.chars().cycle().take(24).collect())
}

/// Requires that the screen shows the name, that it is all on the screen, and that it runs into no other text.
fn check(ui: &Ui, name: &str, place: &str) {
    let first = name.chars().next().unwrap();
    let lines = ui.canvas.text_log();
    assert!(lines.iter().any(|(text, _)| text.contains(first)), "{place} does not show {name}");
    for (text, area) in lines.iter().filter(|(text, _)| text.contains(first)) {
        assert_eq!(area.intersection(Canvas::BOUNDS).size(), area.size(), "{place}: {text}");
        let is_shadow = |other: &Rect| (other.corner() - area.corner()).abs().max_element() <= 2;
        for (other, room) in lines.iter().filter(|(other, room)| other != text || !is_shadow(room)) {
            // A shadow may touch.
            let shared = area.intersection(*room).size();
            assert!(shared.min_element() <= 1, "{place}: {text} runs into {other}");
        }
    }
}

#[test]
fn a_partners_name_fits_on_every_screen_of_a_match() {
    for name in &longest_names() {
        for mode in [Mode::Cuscuta, Mode::Outbreak] {
            let mut game = game_of(mode, Party::Pair);
            let look = |game: &Game, screen, keys: &[Key]| {
                let mut view = MatchView { names: [Some(name.as_str()); 2], ..view(screen, game) };
                view.online.as_mut().unwrap().can_play_on = screen == MatchScreen::Stall;
                let mut ui = playing(game);
                tap(&mut ui, Some(&view), keys);
                ui.frame(FRAME, Some(&view));
                check(&ui, name, &format!("{mode}, {:?}", ui.screen));
            };
            look(&game, MatchScreen::Lobby, &[]);
            look(&game, MatchScreen::Play, &[]);
            look(&game, MatchScreen::Play, &[Escape]);
            look(&game, MatchScreen::Stall, &[]);
            game.step([Input::default(), Input::default().with(Button::Pause, true)]);
            look(&game, MatchScreen::Play, &[]);
        }
    }
}

#[test]
fn a_maps_title_and_briefing_fit_in_the_lobby_and_in_play() {
    for title in longest_names() {
        let file = include_str!("../../../../../tests/two-waves.toml").replace("Two waves", &title);
        let map = Map::parse("a map", &format!("briefing = '{}'\n{file}", title.repeat(8))).unwrap();
        let setup =
            Setup { map: Some(CustomMap::Altair(map)), ..Setup::new(Mode::Altair, 1, 1, Party::Pair) };
        let game = Game::new(&setup).unwrap();
        let screens = [MatchScreen::Lobby, MatchScreen::Play].into_iter();
        for (screen, seat) in screens.flat_map(|screen| PlayerId::BOTH.map(|seat| (screen, seat))) {
            let (mut ui, mut view) = (playing(&game), view(screen, &game));
            view.online.as_mut().unwrap().seat = seat;
            ui.frame(FRAME, Some(&view));
            check(&ui, &title, &format!("{screen:?} for {seat:?}"));
        }
    }
}

#[test]
fn names_fit_on_the_result_screen() {
    let mut game = game_of(Mode::Outbreak, Party::Pair);
    while game.outcome().is_none() {
        game.step(Default::default());
    }
    for name in &longest_names() {
        let mut finished = MatchView { names: [Some(name.as_str()); 2], ..view(MatchScreen::Result, &game) };
        finished.online.as_mut().unwrap().ready = [false, true];
        let mut ui = playing(&game);
        ui.frame(LOCKOUT_SECONDS, Some(&finished));
        check(&ui, name, "the result");
    }
}

#[test]
fn names_and_titles_fit_in_the_lists() {
    for name in longest_names() {
        let (map, partner) = (Some(name.clone()), Some(name.clone()));
        let (mode, party, age, length) = (Mode::Cuscuta, Party::Pair, Duration::ZERO, Ticks(600));
        let game = GameSummary {
            mode,
            map,
            seed: 1,
            party,
            partner,
            age,
            length,
            outcome: Some(Outcome::Won),
            difficulty: Some(tandem_sim::Difficulty::Normal),
            is_assisted: true,
        };
        let mut career = Career::default();
        career.games = 9;
        let records = Records {
            profiles: vec![name.clone(); 3],
            careers: [(mode, career)].into(),
            histories: [(mode, vec![game.clone(); 30])].into(),
            replays: vec![ReplayEntry { is_pinned: false, game: Ok(game) }; 12],
            ..Records::default()
        };
        for page in [Page::Title, Page::Replays, Page::Statistics, Page::Profiles, Page::ProfileDeletion] {
            let mut ui = logging_text();
            ui.set_records(records.clone());
            ui.main_menu.jump(&[page]);
            ui.frame(FRAME, None);
            check(&ui, &name, &format!("{page:?}"));
        }
    }
}

#[test]
fn a_message_of_many_lines_in_many_scripts_does_not_run_into_itself() {
    let game = new_game();
    let names =
        "Анна Ελένη Nguyễn Zoe\u{308} 李小龍 さくら 김민준 שָׂרָה مُحَمَّد پگاه प्रिया রিয়া கொற்றவை น้ำผึ้ง ნინო Անի ሰላም";
    let message = format!("李 {}", names.replace(' ', "/李 ").repeat(3));
    let failed = MatchView { message, finished: None, ..view(MatchScreen::Failure, &game) };
    let mut ui = logging_text();
    ui.frame(FRAME, Some(&failed));
    check(&ui, "李", "a failure");
}

#[test]
fn backspace_takes_a_whole_grapheme() {
    let mut ui = Ui::default();
    tap(&mut ui, None, &[ArrowDown, Enter, Unidentified]);
    ui.handle(DeviceEvent::Typed("Zoe\u{308}นี้".into()));
    tap(&mut ui, None, &[Unidentified]);
    assert_eq!(tap(&mut ui, None, &[Backspace, Backspace, Enter]), [Request::Join("Zo".into())]);
}
