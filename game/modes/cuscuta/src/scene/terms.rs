//! The game's own words, each with what it means, for the HUD to explain when a player first meets them.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::Card;

use crate::actors::{Family, Perk, Player, Ripeness};
use crate::items::{Item, Supply};
use crate::state::Cuscuta;

/// What is this near is on the screen.
const IN_VIEW: Distance = Distance::tiles(10);

pub(super) fn card(look: &'static str, title: &'static str, text: &'static str) -> Card {
    Card { look: look.into(), title: title.into(), text: text.into() }
}

pub(super) fn perk_card(perk: Perk) -> Card {
    match perk {
        Perk::Ghost => {
            card("cuscuta/ghost", "Ghost", "Your bar is low: you are half as loud, and crouch faster.")
        }
        Perk::Butcher => {
            card("cuscuta/maul", "Butcher", "Your bar is high: your blows are harder, and kills heal you.")
        }
    }
}

pub(super) fn terms(game: &Cuscuta, viewer: &Player) -> Vec<Card> {
    let (now, is_in_view) = (game.run.tick, |position: Vector| position.is_within(IN_VIEW, viewer.position));
    let meets = |family| {
        let mut near = game.actors.enemies.iter().filter(|enemy| is_in_view(enemy.position));
        near.any(|enemy| enemy.kind.stats().family == family && !enemy.is_lurking())
    };
    let meets_pod =
        game.actors.pods.iter().any(|pod| pod.ripeness != Ripeness::Burst && is_in_view(pod.position));
    let has_serum = viewer.belt.has(Supply::Serums) || viewer.is_buffed(now);
    let terms = [
        (
            meets(Family::Watcher),
            "cuscuta/stalk_sign",
            "Watchers",
            "Frail, but they see far and call the others. Sneaking grows more.",
        ),
        (
            meets(Family::Brute),
            "cuscuta/hulk_sign",
            "Brutes",
            "They see little and hit hard. Loud kills grow more.",
        ),
        (meets_pod, "cuscuta/pod", "Pods", "Linger, and one hatches an enemy. Strike it first."),
        (
            has_serum,
            Item::Serum.look(),
            "Serum",
            "For a few seconds, your blows are harder and your feet faster.",
        ),
        (
            now < viewer.shrouded_until,
            "cuscuta/shroud",
            "Shrouded",
            "Nothing sees you while the smoke lasts.",
        ),
        (viewer.shield > 0, "cuscuta/shield", "Shielded", "Each small shield beside you turns one hit."),
        (
            game.actors.players.is_covered(viewer.seat),
            "cuscuta/cover",
            "Covering",
            "Crouched close together, you are both noticed more slowly.",
        ),
    ];
    let met = terms.into_iter().filter(|term| term.0).map(|(_, look, title, text)| card(look, title, text));
    met.chain(viewer.carnage.perk().map(perk_card)).collect()
}
