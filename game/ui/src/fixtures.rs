//! What the tests start from.

use tandem_sim::{Game, Mode, Party, Setup};

pub(crate) fn new_game() -> Game {
    Game::new(&Setup::new(Mode::Cuscuta, 1, 1, Party::Pair)).unwrap()
}

/// Names in many scripts, one of them decomposed.
pub(crate) const NAMES: [&str; 16] = [
    "Анна Щербакова",
    "Ελένη Ψαρρά",
    "Nguyễn Thị Ấu Thượng",
    "Zoe\u{308}",
    "李小龍",
    "さくら タナカ",
    "김민준",
    "שָׂרָה כהן",
    "مُحَمَّد عبد السلام",
    "پگاه",
    "प्रिया शर्मा",
    "রিয়া",
    "கொற்றவை",
    "น้ำผึ้ง",
    "ნინო Անի",
    "ሰላም",
];
