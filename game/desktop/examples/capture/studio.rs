//! Bots' games, a stage to show them on, and the album that the pictures go in.

use std::collections::BTreeMap;

use tandem_sim::{Bot, Game, PlayerId, Setup};
use tandem_ui::{Canvas, DeviceEvent, PadEvent, PadId, Phase, Situation, Stage};

pub(crate) const TICK_SECONDS: f32 = 1.0 / 60.0;

#[derive(Default)]
pub(crate) struct Album {
    pub(crate) stills: BTreeMap<String, Canvas>,
    /// The frames of the animation, 20 to a second.
    pub(crate) film: Vec<Canvas>,
}

impl Album {
    /// Takes the picture after a screen has had time to settle.
    pub(crate) fn add(&mut self, name: &str, stage: &mut Stage, situation: Option<&Situation>) {
        (0..80).for_each(|_| _ = stage.frame(TICK_SECONDS, situation));
        self.stills.insert(name.to_owned(), stage.canvas().clone());
    }
}

/// Every tick of a game between the best bots, to its end.
pub(crate) fn bots_game(setup: &Setup) -> impl Iterator<Item = Game> + use<> {
    let bot = |seat| {
        Bot::named(setup.mode, tandem_sim::PARTNER_BOT, setup.seed, seat).expect("every mode has a partner")
    };
    let (mut bots, seats) = (PlayerId::BOTH.map(bot), setup.party.seats());
    std::iter::successors(Game::new(setup).ok(), move |game| {
        let mut next = game.outcome().is_none().then(|| game.clone())?;
        let input =
            |seat: PlayerId| seats.contains(&seat).then(|| bots[seat.index()].input(&game.view(seat)));
        next.step(PlayerId::BOTH.map(input).map(Option::unwrap_or_default));
        Some(next)
    })
}

pub(crate) fn local(game: &Game) -> Situation<'_> {
    Situation {
        phase: if game.outcome().is_some() { Phase::Finished } else { Phase::Playing },
        message: String::new(),
        setup: Some(game.setup()),
        finished: game.outcome().map(|_| game),
        names: [Some("Host"), Some("Guest")],
        can_invite: false,
        online: None,
        saving: tandem_ui::Saving::Saved { place: game.place(), played: game.played() },
        sync_test: false,
    }
}

/// A stage that has shown each of `games` in turn.
pub(crate) fn shown<'a>(
    games: impl IntoIterator<Item = &'a Game>,
    seats: &[PlayerId],
    mut stage: Stage,
) -> Stage {
    for (index, game) in games.into_iter().enumerate() {
        if index == 0 {
            stage.begin(game, seats);
        }
        stage.stepped(game);
        stage.frame(TICK_SECONDS, Some(&local(game)));
    }
    stage
}

/// Taps keys, or a pad's buttons, one to a frame.
pub(crate) fn tap(stage: &mut Stage, situation: Option<&Situation>, keys: &'static str) {
    for key in keys.split_whitespace() {
        let events = match key.starts_with("Pad") {
            true => [PadEvent::Pressed(key), PadEvent::Released(key)]
                .map(|event| DeviceEvent::Pad(PadId(0), event)),
            false => [DeviceEvent::Pressed(key.into()), DeviceEvent::Released(key.into())],
        };
        stage.frame(TICK_SECONDS, situation);
        events.into_iter().for_each(|event| stage.handle(event));
        stage.frame(TICK_SECONDS, situation);
    }
}
