//! What a profile is offered, what the result says it has earned, and the codex.

use tandem_sim::{Career, Goal, Measure};

use super::*;
use crate::model::{GameChoice, LocalPlayers, Records};

fn records_of(career: &Career) -> Records {
    Records {
        profiles: vec!["Ada".into()],
        careers: [(Mode::Cuscuta, career.clone())].into(),
        ..Records::default()
    }
}

fn on_page(page: Page, career: &Career) -> Ui {
    let mut ui = logging_text();
    ui.set_records(records_of(career));
    ui.main_menu.jump(&[page]);
    ui
}

fn screen(ui: &mut Ui, view: Option<&MatchView>) -> String {
    ui.frame(FRAME, view);
    ui.canvas.text_log().iter().map(|(text, _)| format!("{text} ")).collect()
}

/// One that is `short` of the goal of this answer.
fn career_towards(answer: &str, short: u32) -> Career {
    let prize = Mode::Cuscuta.prizes().find(|prize| prize.answer.name == answer).unwrap();
    let Goal::Total { of: Measure::Count(name), target, .. } = prize.goal else { panic!("{prize:?}") };
    let mut career = Career::default();
    career.counts = vec![(name.into(), (target - short).into())];
    career
}

#[test]
fn a_new_profile_is_offered_easy_and_normal_and_told_how_to_earn_hard() {
    let mut ui = on_page(Page::Setup(Some(LocalPlayers::Alone)), &Career::default());
    tap(&mut ui, None, &[ArrowDown]);
    for title in ["Easy", "Normal", "Easy"] {
        tap(&mut ui, None, &[ArrowRight]);
        let shown = screen(&mut ui, None);
        assert!(shown.contains(&format!("Difficulty: {title}")) && shown.contains("Hard:"), "{shown}");
    }
}

#[test]
fn the_second_seat_here_has_the_profiles_unlocks_and_another_mode_has_none_of_the_picks() {
    let mut ui = on_page(Page::Setup(Some(LocalPlayers::Bot)), &career_towards("bruiser", 0));
    // Past the difficulty and the first seat's four, and back.
    let keys = [&[PadDown; 6][..], &[PadRight], &[PadUp; 6], &[PadSouth]].concat();
    let picks = [Picks::default(), Picks::default().with("role", "bruiser")];
    let choice = GameChoice::New { mode: Mode::Cuscuta, level: 1, map: None, seed: None, picks };
    assert_eq!(tap(&mut ui, None, &keys), [Request::Play { choice, players: LocalPlayers::Bot }]);
    assert_eq!(ui.main_menu.picks_for(Mode::Outbreak), <[Picks; 2]>::default());
}

#[test]
fn a_defeat_shows_what_it_has_earned_and_what_is_nearest() {
    let mut game = Game::new(&Setup::new(Mode::Cuscuta, 1, 1, Party::Solo)).unwrap();
    let mut ui = on_page(Page::Title, &Career::default());
    ui.begin(&game, &[PlayerId::One]);
    let mut bot = Bots::named(game.setup(), ["runner"; 2]).unwrap();
    while game.outcome().is_none() {
        bot.step(&mut game);
    }
    let mut career = career_towards("bruiser", 0);
    career.counts.extend(career_towards("trickster", 1).counts);
    career.met.insert("cuscuta/stalk".into());
    ui.set_records(records_of(&career));
    let shown = screen(&mut ui, Some(&view(MatchScreen::Result, &game)));
    for words in ["Earned: Bruiser role", "Next: Trickster role", "1 new in the codex"] {
        assert!(shown.contains(words), "{shown}");
    }
    ui.focus.checked_controls("the result");
}

#[test]
fn the_codex_tells_of_what_has_been_met_and_hides_the_rest() {
    let mut career = Career::default();
    career.met.insert("cuscuta/haustorium".into());
    let by_pad = |ui: &mut Ui| drop(tap(ui, None, &[PadRight, PadSouth, PadDown]));
    let by_mouse = |ui: &mut Ui| {
        for point in [(200.0, 54.0), (120.0, 140.0)] {
            ui.frame(FRAME, None);
            ui.handle(DeviceEvent::PointerMoved(point.into()));
            tap(ui, None, &[MouseLeft]);
        }
    };
    for open in [&by_pad as &dyn std::ops::Fn(&mut Ui), &by_mouse] {
        let mut ui = on_page(Page::Codex, &career);
        open(&mut ui);
        let shown = screen(&mut ui, None);
        assert!(
            shown.contains("Bosses 1/3") && shown.contains("Cut its taps") && !shown.contains("Corolla"),
            "{shown}"
        );
    }
}

#[test]
fn a_pad_reaches_every_entry_of_the_codex_and_every_control_of_the_lobby_and_the_pause() {
    for (index, chapter) in Mode::Cuscuta.codex().iter().enumerate() {
        let mut ui = on_page(Page::Codex, &Career::default());
        ui.main_menu.chapter = index;
        ui.frame(FRAME, None);
        assert!(ui.focus.checked_controls(chapter.title) > chapter.entries.len());
    }
    let (game, mut ui) = (new_game(), Ui::default());
    ui.frame(FRAME, Some(&view(MatchScreen::Lobby, &game)));
    ui.focus.checked_controls("the lobby");
    ui.begin(&game, &PlayerId::BOTH);
    tap(&mut ui, Some(&view(MatchScreen::Play, &game)), &[Escape, Unidentified]);
    assert_eq!(ui.focus.checked_controls("the pause"), 6);
}
