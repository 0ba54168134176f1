//! How a player's role and colour are shown.

use tandem_core::Party;
use tandem_core::scene::{Card, Name};

use super::terms::card;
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

pub(super) fn ability_card(role: PlayerRole, party: Party) -> Card {
    let (look, alone, together) = match role {
        PlayerRole::Scout => (
            "cuscuta/shroud",
            "Hides you from every eye for a moment.",
            "Hides you from every eye, and a partner nearby for longer.",
        ),
        PlayerRole::Medic => (
            "cuscuta/mend",
            "Heals you a little.",
            "Heals you a little, and a partner nearby more. It revives them too.",
        ),
        PlayerRole::Bruiser => (
            "cuscuta/shield",
            "Turns the next hit on you.",
            "Turns the next hit on you, and more on a partner nearby.",
        ),
        PlayerRole::Trickster => (
            "cuscuta/feint",
            "Dazes enemies round you.",
            "Dazes enemies round you, and for longer round a partner nearby.",
        ),
    };
    card(look, role.ability_name(), if party == Party::Pair { together } else { alone })
}
