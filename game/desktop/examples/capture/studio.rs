//! Bots' games, a UI to show them on, and the album that the pictures go in.

use std::collections::BTreeMap;

use tandem_sim::{Bots, Game, PlayerId, Setup};
use tandem_ui::{Canvas, DeviceEvent, MatchScreen, MatchView, PadEvent, PadId, Ui};

pub(crate) const TICK_SECONDS: f32 = 1.0 / 60.0;

#[derive(Default)]
pub(crate) struct Album {
    pub(crate) stills: BTreeMap<String, Canvas>,
    /// The frames of the animation, 20 to a second.
    pub(crate) animation: Vec<Canvas>,
}

impl Album {
    /// Takes the picture after a screen has had time to settle.
    pub(crate) fn add(&mut self, name: &str, ui: &mut Ui, view: Option<&MatchView>) {
        (0..80).for_each(|_| _ = ui.frame(TICK_SECONDS, view));
        self.stills.insert(name.to_owned(), ui.canvas().clone());
    }
}

/// Every tick of a game between the best bots, to its end.
pub(crate) fn bots_game(setup: &Setup) -> impl Iterator<Item = Game> + use<> {
    let mut bots = Bots::skilled(setup);
    std::iter::successors(Game::new(setup).ok(), move |game| {
        let mut next = game.outcome().is_none().then(|| game.clone())?;
        bots.step(&mut next);
        Some(next)
    })
}

pub(crate) fn local(game: &Game) -> MatchView<'_> {
    MatchView {
        screen: if game.outcome().is_some() { MatchScreen::Result } else { MatchScreen::Play },
        message: String::new(),
        setup: Some(game.setup()),
        finished: game.outcome().map(|_| game),
        retry: None,
        names: [Some("Host"), Some("Guest")],
        can_invite: false,
        online: None,
        save_status: tandem_sim::SaveStatus::Saved { place: game.place(), played: game.played() },
        sync_test: false,
    }
}

/// A UI that has shown each of `games` in turn.
pub(crate) fn shown<'a>(games: impl IntoIterator<Item = &'a Game>, seats: &[PlayerId], mut ui: Ui) -> Ui {
    for (index, game) in games.into_iter().enumerate() {
        if index == 0 {
            ui.begin(game, seats);
        }
        ui.stepped(game);
        ui.frame(TICK_SECONDS, Some(&local(game)));
    }
    ui
}

/// Taps keys, or a pad's buttons, one to a frame.
pub(crate) fn tap(ui: &mut Ui, view: Option<&MatchView>, keys: &'static str) {
    for name in keys.split_whitespace() {
        let key = name.parse().expect("a key's name");
        let on_a_pad =
            [PadEvent::Pressed(key), PadEvent::Released(key)].map(|event| DeviceEvent::Pad(PadId(0), event));
        let events = if name.starts_with("Pad") { on_a_pad } else { DeviceEvent::tap(key) };
        ui.frame(TICK_SECONDS, view);
        events.into_iter().for_each(|event| ui.handle(event));
        ui.frame(TICK_SECONDS, view);
    }
}
