//! Pausing and resuming, from the keys to the rules and back to the screen.

use super::*;

/// A host and a guest at their own screens, with no lag between them.
struct Pair {
    game: Game,
    uis: [Ui; 2],
}

impl Pair {
    fn new() -> Self {
        let game = new_game();
        let mut uis = [Ui::default(), Ui::default()];
        uis.iter_mut().zip(PlayerId::BOTH).for_each(|(ui, seat)| ui.begin(&game, &[seat]));
        Self { game, uis }
    }

    fn tap(&mut self, seat: usize, keys: &[Key]) {
        assert_eq!(tap(&mut self.uis[seat], Some(&view(MatchScreen::Play, &self.game)), keys), []);
    }

    /// Returns the rules' clock and each player's screen.
    fn after(&mut self, ticks: u32) -> (u32, [Screen; 2]) {
        for _ in 0..ticks {
            self.game.step([0, 1].map(|seat| self.uis[seat].take_inputs()[seat]));
        }
        for ui in &mut self.uis {
            ui.stepped(&self.game);
            ui.frame(FRAME, Some(&view(MatchScreen::Play, &self.game)));
        }
        (self.game.scene(PlayerId::One).tick.0, self.uis.each_ref().map(|ui| ui.screen))
    }

    fn host(&self) -> &Play {
        self.uis[0].play.as_ref().unwrap()
    }
}

#[test]
fn an_escape_that_comes_just_after_the_partners_pauses_too() {
    for ticks_between in [0, 1, 12] {
        let mut pair = Pair::new();
        pair.tap(0, &[Escape]);
        pair.after(ticks_between);
        pair.tap(1, &[Escape]);
        assert_eq!(pair.after(300), (0, [Screen::Pause; 2]));
    }
}

#[test]
fn resuming_waits_for_a_partner_who_is_in_the_options_and_then_counts_down() {
    let mut pair = Pair::new();
    pair.tap(0, &[Escape]);
    pair.tap(1, &[Escape, ArrowDown, Enter]);
    pair.after(10);
    pair.tap(0, &[Enter]);
    assert_eq!(pair.after(300), (0, [Screen::Play, Screen::PausePage(Page::Options)]));
    assert_eq!(pair.host().partner_in_a_menu(), Some(PlayerId::Two));

    pair.tap(1, &[Escape, Escape]);
    assert_eq!(pair.after(1), (0, [Screen::Play; 2]));
    assert_eq!((pair.host().partner_in_a_menu(), pair.host().countdown()), (None, Some(3)));
    assert_eq!(pair.after(119).0, 1);
}

#[test]
fn neither_a_stall_nor_a_new_epoch_closes_the_options() {
    let mut pair = Pair::new();
    pair.tap(0, &[Escape, ArrowDown, Enter]);
    pair.after(10);
    let Pair { game, uis: [ui, _] } = &mut pair;
    for screen in [MatchScreen::Stall, MatchScreen::Starting, MatchScreen::Play] {
        ui.begin(game, &[PlayerId::One]);
        ui.frame(FRAME, Some(&view(screen, game)));
        assert_eq!(ui.screen, Screen::PausePage(Page::Options));
        assert!(ui.take_inputs()[0].holds(Button::Pause));
    }
}

#[test]
fn two_at_one_screen_who_both_pause_have_paused() {
    let (mut ui, game) = (Ui::default(), new_game());
    let playing = view(MatchScreen::Play, &game);
    ui.begin(&game, &PlayerId::BOTH);
    tap(&mut ui, Some(&playing), &[Escape, PadStart, Space]);
    assert!(ui.take_inputs()[0].holds(Button::Pause));
    ui.frame(LOCKOUT_SECONDS, Some(&playing));
    tap(&mut ui, Some(&playing), &[PadStart]);
    assert_eq!(ui.take_inputs().map(|input| input.holds(Button::Pause)), [false; 2]);
}

#[test]
fn the_key_that_resumes_does_nothing_in_play_however_long_it_is_held() {
    for &mode in Mode::ALL {
        let game = game_of(mode, Party::Pair);
        let playing = view(MatchScreen::Play, &game);
        for key in [Space, Enter, PadSouth, PadEast] {
            let mut ui = Ui::default();
            ui.begin(&game, &PlayerId::BOTH);
            ui.handle(DeviceEvent::Pad(PadId(0), PadEvent::Connected));
            let to_menu: &[Key] =
                if ModeText::of(mode).plans_in_a_pause { &[Escape, Tab] } else { &[Escape] };
            tap(&mut ui, Some(&playing), to_menu);
            ui.frame(FRAME, Some(&playing));
            ui.frame(LOCKOUT_SECONDS, Some(&playing));
            ui.handle(press(key));
            for _ in 0..3 {
                ui.read_controls();
                ui.frame(FRAME, Some(&playing));
                let held = ui.take_inputs().map(|input| input.with_cursor(None));
                assert_eq!(held, [Input::default(); 2], "{key:?} in {mode}");
            }
        }
    }
}
