//! Games for the tests to store.

pub(crate) mod fixtures;
pub(crate) mod specimens;

use std::path::Path;

use tandem_sim::{Bot, Game, Input, Mode, Party, PlayerId, Setup};

use crate::MatchIdentity;

/// Something that is done to a file.
pub(crate) type Spoiler<'a> = &'a dyn Fn(&Path);

pub(crate) fn identity(match_id: &str) -> MatchIdentity {
    MatchIdentity {
        match_id: match_id.into(),
        names: ["Zoë \"/'; --".into(), "Bo".into()],
        viewer: PlayerId::One,
    }
}

pub(crate) fn new_game(mode: Mode) -> Game {
    Game::new(&Setup::new(mode, 1, 1, Party::Pair)).unwrap()
}

/// Each tick that `bot` plays in every seat from `start` until it is decided: its inputs, and the game after it.
pub(crate) fn played_by(bot: &str, start: &Game) -> impl Iterator<Item = ([Input; 2], Game)> + use<> {
    let (mut game, setup) = (start.clone(), start.setup().clone());
    let mut bots = PlayerId::BOTH.map(|seat| Bot::named(setup.mode, bot, setup.seed, seat).unwrap());
    std::iter::from_fn(move || {
        game.outcome().is_none().then(|| {
            let mut inputs = [Input::default(); 2];
            for &seat in setup.party.seats() {
                inputs[seat.index()] = bots[seat.index()].input(&game.view(seat));
            }
            game.step(inputs);
            (inputs, game.clone())
        })
    })
}
