//! Names and titles in any script, on every screen that shows one.

use std::time::Duration;

use tandem_sim::{Career, CustomMap, Ticks, altair::Map};

use super::*;
use crate::{GameSummary, ReplayEntry, canvas::Rect, fixtures::NAMES};

/// As many characters as a name can have: the widest and tallest, those that join, and those with two accents.
fn longest_names() -> [String; 3] {
    ["龘", "ضلـ", "Ẫỵ"].map(|part| part.chars().cycle().take(24).collect())
}

/// Requires that the screen shows the name, that it is all on the screen, and that it runs into no other text.
fn check(stage: &Stage, name: &str, place: &str) {
    let first = name.chars().next().unwrap();
    let lines = &stage.canvas.lines;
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
    let names = longest_names();
    for name in &names {
        for mode in [Mode::Cuscuta, Mode::Outbreak] {
            let mut game = Game::new(&Setup::new(mode, 1, 1, Party::Pair)).unwrap();
            let look = |game: &Game, phase, keys: &[&'static str]| {
                let mut situation = Situation { names: [Some(name.as_str()); 2], ..situation(phase, game) };
                situation.online.as_mut().unwrap().can_play_on = phase == Phase::Stalled;
                let mut stage = playing(game);
                tap(&mut stage, Some(&situation), keys);
                stage.frame(FRAME, Some(&situation));
                check(&stage, name, &format!("{mode}, {:?}", stage.screen));
            };
            look(&game, Phase::Lobby, &[]);
            look(&game, Phase::Playing, &[]);
            look(&game, Phase::Playing, &["Escape"]);
            look(&game, Phase::Stalled, &[]);
            game.step([Input::default(), Input::default().with(Button::Pause, true)]);
            look(&game, Phase::Playing, &[]);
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
        for (phase, seat) in
            [Phase::Lobby, Phase::Playing].into_iter().flat_map(|it| PlayerId::BOTH.map(|seat| (it, seat)))
        {
            let (mut stage, mut situation) = (playing(&game), situation(phase, &game));
            situation.online.as_mut().unwrap().seat = seat;
            stage.frame(FRAME, Some(&situation));
            check(&stage, &title, &format!("{phase:?} for {seat:?}"));
        }
    }
}

#[test]
fn names_fit_on_the_result_screen() {
    let mut game = Game::new(&Setup::new(Mode::Outbreak, 1, 1, Party::Pair)).unwrap();
    while game.outcome().is_none() {
        game.step(Default::default());
    }
    for name in &longest_names() {
        let mut finished = Situation { names: [Some(name.as_str()); 2], ..situation(Phase::Finished, &game) };
        finished.online.as_mut().unwrap().ready = [false, true];
        let mut stage = playing(&game);
        stage.frame(DEAF_SECONDS, Some(&finished));
        check(&stage, name, "the result");
    }
}

#[test]
fn names_and_titles_fit_in_the_lists() {
    for name in longest_names() {
        let (map, partner) = (Some(name.clone()), Some(name.clone()));
        let (mode, party, age, length) = (Mode::Cuscuta, Party::Pair, Duration::ZERO, Ticks(600));
        let game = GameSummary { mode, map, seed: 1, party, partner, age, length, outcome: None };
        let game = GameSummary { outcome: Some(Outcome::Won), ..game };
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
            let mut stage = Stage::default();
            stage.set_records(records.clone());
            stage.front.jump(&[page]);
            stage.frame(FRAME, None);
            check(&stage, &name, &format!("{page:?}"));
        }
    }
}

#[test]
fn a_message_of_many_lines_in_many_scripts_does_not_run_into_itself() {
    let game = new_game();
    let message = format!("李 {}", NAMES.join("/李 ").repeat(2));
    let failed = Situation { message, finished: None, ..situation(Phase::Failed, &game) };
    let mut stage = Stage::default();
    stage.frame(FRAME, Some(&failed));
    check(&stage, "李", "a failure");
}

#[test]
fn backspace_takes_a_whole_grapheme() {
    let mut stage = Stage::default();
    tap(&mut stage, None, &["ArrowDown", "Enter", "Shift"]);
    stage.handle(DeviceEvent::Typed("Zoe\u{308}นี้".into()));
    tap(&mut stage, None, &["Shift"]);
    assert_eq!(tap(&mut stage, None, &["Backspace", "Backspace", "Enter"]), [Request::Join("Zo".into())]);
}
