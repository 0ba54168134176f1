//! What the art calls each role and each colour.

use tandem_core::scene::Name;

use crate::actors::{Colour, Player, PlayerRole};

pub(super) fn look_of(player: &Player) -> &'static str {
    match player.choices.role {
        PlayerRole::Scout => "cuscuta/scout",
        PlayerRole::Medic => "cuscuta/medic",
        PlayerRole::Bruiser => "cuscuta/bruiser",
        PlayerRole::Trickster => "cuscuta/trickster",
    }
}

pub(super) fn dye_of(player: &Player) -> Name {
    Name::Borrowed(match player.choices.colour {
        Colour::Cyan => "cyan",
        Colour::Lime => "lime",
        Colour::White => "white",
        Colour::Cobalt => "cobalt",
        Colour::Violet => "violet",
        Colour::Mint => "mint",
        Colour::Rose => "rose",
        Colour::Ink => "ink",
    })
}
