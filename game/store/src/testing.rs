//! Games for the tests to store, and ways to spoil a file.

pub(crate) mod fixtures;
pub(crate) mod specimens;

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use tandem_sim::{Bots, Game, Input, Mode, PARTNER_BOT, Party, PlayerId, Setup};

use crate::MatchIdentity;

/// Something that is done to a file.
pub(crate) type Spoiler<'a> = &'a dyn Fn(&Path);

pub(crate) fn edit(file: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(file).unwrap();
    change(&mut bytes);
    fs::write(file, bytes).unwrap();
}

pub(crate) fn resize(file: &Path, length: u64) {
    fs::File::options().write(true).open(file).unwrap().set_len(length).unwrap();
}

/// What any write would change.
pub(crate) fn stamp(file: &Path) -> (u64, SystemTime) {
    file.metadata().map(|it| (it.len(), it.modified().unwrap())).unwrap()
}

pub(crate) fn identity(match_id: &str) -> MatchIdentity {
    let names = ["Zoë \"/'; --".into(), "Bo".into()];
    MatchIdentity { match_id: match_id.into(), names, viewer: PlayerId::One }
}

pub(crate) fn new_game(mode: Mode) -> Game {
    Game::new(&Setup::new(mode, 1, 1, Party::Pair)).unwrap()
}

/// The game after each tick that the partner's bot plays from `start`.
pub(crate) fn games_after(start: &Game) -> impl Iterator<Item = Game> + use<> {
    played_by(PARTNER_BOT, start).map(|(_, game)| game)
}

/// Each tick that `bot` plays in every seat from `start` until it is decided: its inputs, and the game after it.
pub(crate) fn played_by(bot: &str, start: &Game) -> impl Iterator<Item = ([Input; 2], Game)> + use<> {
    let (mut game, mut bots) = (start.clone(), Bots::named(start.setup(), [bot; 2]).unwrap());
    std::iter::from_fn(move || {
        let inputs = game.outcome().is_none().then(|| bots.inputs(&game))?;
        game.step(inputs);
        Some((inputs, game.clone()))
    })
}
