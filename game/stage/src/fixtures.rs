//! What the tests start from.

use tandem_sim::{Game, Mode, Party, Setup};

pub(crate) fn new_game() -> Game {
    Game::new(&Setup::new(Mode::Cuscuta, 1, 1, Party::Pair)).unwrap()
}
