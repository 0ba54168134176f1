//! Which button would help now, and how to say it.

use tandem_core::{Button, Party, geometry::Distance, scene::Name};

use super::{hud::Tension, panel::tension};
use crate::actors::{Action, Boss, Family, Player, PlayerRole, TOGETHER, Task};
use crate::control::Interaction;
use crate::items::{Gadget, Origin, Supply};
use crate::state::Cuscuta;

/// Enemies this near decide what the viewer is taught.
const AT_HAND: Distance = Distance::tiles(10);

pub(super) fn prompt(game: &Cuscuta, viewer: &Player) -> Option<(Button, &'static str)> {
    let is_low = viewer.health * 3 <= viewer.full_health() && viewer.belt.has(Supply::Potions);
    let text = match game.interactions().interaction(viewer.seat) {
        _ if game.journal.finale.is_some() => return None,
        _ if !viewer.is_standing() && !game.actors.can_rise_alone(viewer) => return None,
        _ if !viewer.is_standing() => "Hold: get up (once only)",
        Some(Interaction::Takedown(_)) if is_twin_at_hand(game, viewer) => {
            "Take down together: a twin takedown"
        }
        Some(Interaction::Takedown(_)) => "Take down",
        Some(Interaction::Ambush) => "Ambush it",
        Some(Interaction::Choose(index)) => match game.pickups[index].origin {
            Origin::Gift => "Choose this one",
            Origin::Bargain => "Give a heart for this one",
            Origin::Find | Origin::Left(_) => "Swap",
        },
        Some(Interaction::Drink(_)) => "Drink: heal fully",
        Some(Interaction::Hide(_)) => "Hide",
        Some(Interaction::ComeOut) => "Come out",
        Some(Interaction::Work(Task::Revive)) => "Hold: revive",
        Some(Interaction::Work(Task::Cut(_))) => "Hold: cut the tap",
        Some(Interaction::Work(Task::Offer)) if are_face_to_face(game, viewer) => "Hold: hand something over",
        Some(Interaction::Work(Task::Wind)) => "Hold: wind",
        Some(Interaction::Work(Task::Descend)) => "Hold: go down",
        Some(Interaction::Work(Task::Silence(_))) => "Hold: cut the bell",
        _ if viewer.action == Action::Work(Task::Offer) => return None,
        _ if can_revive_from_afar(game, viewer) => {
            return Some((Button::Ability, "Mend: revive your partner from here"));
        }
        _ if is_low => return Some((Button::Heal, "Drink a potion")),
        // In a fight the floor is full of bodies, and none of them matters.
        Some(Interaction::Work(Task::Dispose(_))) if tension(game, viewer) < Tension::Hunted => {
            "Hold: get rid of the body"
        }
        _ => return hint(game, viewer).filter(|_| game.tutorial.is_none()),
    };
    Some((Button::Interact, text))
}

/// Whether the partner is behind another enemy, or has just killed one silently.
fn is_twin_at_hand(game: &Cuscuta, viewer: &Player) -> bool {
    game.actors.players.partner_of(viewer.seat).is_some_and(|partner| {
        let is_fresh = |(_, at)| game.run.tick.since(at) < TOGETHER.twin_takedown_ticks;
        let victim = game.takedown_victim(partner.seat);
        partner.last_silent_kill.is_some_and(is_fresh)
            || (victim.is_some() && victim != game.takedown_victim(viewer.seat))
    })
}

fn can_revive_from_afar(game: &Cuscuta, viewer: &Player) -> bool {
    let partner = game.actors.players.partner_in_reach(viewer.seat);
    viewer.choices.role == PlayerRole::Medic
        && viewer.has_ability_ready(game.run.tick)
        && partner.is_some_and(|partner| partner.action == Action::Down)
}

/// Two who only pass each other, or are sneaking, have no wish to trade.
fn are_face_to_face(game: &Cuscuta, viewer: &Player) -> bool {
    let is_at_ease = |player: &Player| !player.is_moving && !player.is_crouched();
    game.actors.players.iter().all(is_at_ease) && tension(game, viewer) < Tension::Suspicious
}

/// What the viewer has to give, while they hold out a hand.
pub(super) fn hand_over(viewer: &Player) -> Vec<(Button, Name)> {
    let has = |supply| viewer.belt.has(supply);
    let gifts = [
        (Button::Primary, "Give your weapon", viewer.belt.weapons().count() > 1),
        (Button::Heal, "Give a potion", has(Supply::Potions)),
        (Button::Boost, "Give a serum", has(Supply::Serums)),
        (Button::Secondary, "Give a gadget", has(Supply::Gadgets)),
    ];
    let offered = gifts.into_iter().filter(|gift| gift.2 && viewer.action == Action::Work(Task::Offer));
    offered.map(|(button, text, _)| (button, text.into())).collect()
}

/// The first button that would be of use here and has never been tried.
fn hint(game: &Cuscuta, viewer: &Player) -> Option<(Button, &'static str)> {
    let near =
        || game.actors.enemies.iter().filter(|enemy| enemy.position.is_within(AT_HAND, viewer.position));
    let is_hunted = near().any(|enemy| enemy.is_hunting());
    let (is_alone, is_sneaking) = (near().next().is_none(), near().next().is_some() && !is_hunted);
    let is_at_start = game.actors.players.is_sheltered(&game.dungeon.floor, viewer.seat);
    let has = |supply| viewer.belt.has(supply);
    let faces_brute = is_sneaking && near().any(|enemy| enemy.kind.stats().family == Family::Brute);
    let faces_boss = game.boss.as_ref().is_some_and(Boss::is_awake);
    let has_decoy = has(Supply::Gadgets) && viewer.belt.gadget == Gadget::Decoy;
    let is_between_rooms = is_alone && viewer.visit.is_none();
    let is_anyone_hurt =
        game.actors.players.standing().any(|player| player.health + 2 <= player.full_health());
    let (ability, is_apt) = match viewer.choices.role {
        PlayerRole::Scout => ("Shroud: be unseen for a while", is_sneaking),
        PlayerRole::Medic => ("Mend: heal, from afar too", is_anyone_hurt),
        PlayerRole::Bruiser => ("Shield: turn the next hit", is_hunted),
        PlayerRole::Trickster => ("Feint: daze the enemies close by", is_hunted),
    };
    let hints = [
        (Button::Primary, "Attack", is_at_start || is_hunted),
        (Button::Dodge, "Roll through danger", is_at_start || is_hunted),
        (Button::Crouch, "Crouch: silent, and seen only up close", is_at_start || is_sneaking),
        (Button::Ability, ability, is_apt && viewer.has_ability_ready(game.run.tick)),
        (Button::Next, "Change weapon: the bow kills silently", !is_hunted && has(Supply::Arrows)),
        (Button::Secondary, "Throw a decoy to turn their backs", faces_brute && has_decoy),
        (Button::Boost, "Take the serum: harder blows, faster feet", faces_boss && has(Supply::Serums)),
        (Button::Sprint, "Sprint: fast, but heard from afar", is_between_rooms),
        (Button::Ping, "Point something out", is_between_rooms && game.run.party == Party::Pair),
    ];
    let due = hints.into_iter().find(|&(button, _, is_apt)| is_apt && !viewer.learned.holds(button));
    due.map(|(button, text, _)| (button, text))
}
