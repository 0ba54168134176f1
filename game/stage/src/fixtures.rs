//! What the tests start from.

use tandem_sim::{Game, Mode, Party, Setup};

pub(crate) fn new_game() -> Game {
    Game::new(&Setup { mode: Mode::Cuscuta, seed: 1, level: 1, party: Party::Pair, map: None }).unwrap()
}
