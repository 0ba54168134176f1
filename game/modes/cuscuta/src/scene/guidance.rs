//! The HUD's words: what to do now, and which button would help.

use tandem_core::{Button, Party, Ticks, geometry::Distance};

use super::{hud::Tension, on_map, panel::tension};
use crate::actors::{Action, Boss, BossKind, BossState, Family, Player, Task};
use crate::control::Interaction;
use crate::dungeon::DoorState;
use crate::items::{Gadget, Origin, Supply};
use crate::layout::{Role, Trial};
use crate::state::Cuscuta;

/// Enemies this near decide what the viewer is taught.
const AT_HAND: Distance = Distance::tiles(10);

pub(super) fn objective(game: &Cuscuta, viewer: &Player) -> &'static str {
    let partner = game.actors.players.partner_of(viewer.seat).map(|partner| partner.action);
    match (viewer.action, partner) {
        _ if game.journal.finale.is_some() || game.tutorial.is_some() => "",
        (Action::Down | Action::Lost, None) => "Crawl to safety and get up",
        (Action::Down, Some(_)) => "Crawl to your partner",
        (Action::Lost, Some(_)) => "You return when your partner finishes a room",
        (_, Some(Action::Down)) => "Revive your partner",
        (_, Some(Action::Lost)) if game.boss.is_none() => "Clear or cross a room to bring your partner back",
        _ => game.boss.as_ref().map_or_else(|| floor_objective(game, viewer), boss_objective),
    }
}

fn floor_objective(game: &Cuscuta, viewer: &Player) -> &'static str {
    let is_known = |role| game.dungeon.floor.plot_for(role).and_then(|plot| on_map(game, plot)).is_some();
    let is_at_lock = game.director.teamwork.is_some_and(|lock| viewer.is_in(lock.room));
    match (game.is_boss_sealed(), is_known(Role::Boss)) {
        _ if game.dungeon.doors.iter().all(|door| door.state != DoorState::Open) => {
            if game.pickups.iter().any(|pickup| pickup.origin == Origin::Gift && pickup.is_for(viewer.seat)) {
                "Take your gear and choose a mutation"
            } else {
                "Step up to a door"
            }
        }
        (true, _) if is_at_lock => match game.dungeon.floor.trial {
            Trial::Plates => "Stand on both plates at once",
            Trial::Winch => "One holds the plate, the other winds the lever inside",
            Trial::Bait => "One draws the Aegis, the other strikes its back",
            Trial::Arc => "Stand either side of each knot, and burn it with your arc",
        },
        (true, _) if is_known(Role::Teamwork) => "Go together to the lock room on the map",
        (true, true) => "The heart's door is sealed: find the lock room",
        (true, false) => "Find the lock room that seals the heart",
        (false, _) if game.director.boss_wait > Ticks::ZERO && game.run.party == Party::Pair => {
            "Both of you: gather at the heart's door"
        }
        (false, true) => "Go to the heart's door on the map",
        (false, false) => "Find the heart of the vine",
    }
}

pub(super) fn prompt(game: &Cuscuta, viewer: &Player) -> Option<(Button, &'static str)> {
    let is_low = viewer.health * 3 <= viewer.full_health() && viewer.belt.has(Supply::Potions);
    let text = match game.interactions().interaction(viewer.seat) {
        _ if game.journal.finale.is_some() => return None,
        _ if !viewer.is_standing() && !game.actors.can_rise_alone(viewer) => return None,
        _ if !viewer.is_standing() => "Hold: get up (once only)",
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
        Some(Interaction::Work(Task::Offer)) if tension(game, viewer) < Tension::Suspicious => {
            "Hold: hand something over"
        }
        Some(Interaction::Work(Task::Wind)) => "Hold: wind",
        Some(Interaction::Work(Task::Descend)) => "Hold: go down",
        Some(Interaction::Work(Task::Silence(_))) => "Hold: cut the bell",
        _ if is_low => return Some((Button::Heal, "Drink a potion")),
        // In a fight the floor is full of bodies, and none of them matters.
        Some(Interaction::Work(Task::Dispose(_))) if tension(game, viewer) < Tension::Hunted => {
            "Hold: get rid of the body"
        }
        _ => return hint(game, viewer).filter(|_| game.tutorial.is_none()),
    };
    Some((Button::Interact, text))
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
    let hints = [
        (Button::Primary, "Attack", is_at_start || is_hunted),
        (Button::Dodge, "Roll through danger", is_at_start || is_hunted),
        (Button::Crouch, "Crouch: silent, and seen only up close", is_at_start || is_sneaking),
        (Button::Next, "Change weapon: the bow kills silently", !is_hunted && has(Supply::Arrows)),
        (Button::Secondary, "Throw a decoy to turn their backs", faces_brute && has_decoy),
        (Button::Boost, "Take the serum: faster and stronger", faces_boss && has(Supply::Serums)),
        (Button::Sprint, "Sprint: fast, but heard from afar", is_between_rooms),
        (Button::Ping, "Point something out", is_between_rooms && game.run.party == Party::Pair),
    ];
    let due = hints.into_iter().find(|&(button, _, is_apt)| is_apt && !viewer.learned.holds(button));
    due.map(|(button, text, _)| (button, text))
}

fn boss_objective(boss: &Boss) -> &'static str {
    match (boss.kind, boss.state, boss.uncut_taps().next()) {
        (_, BossState::Dying, _) => "Take the stairs",
        (_, BossState::Dormant, Some(_)) => "Cut its taps without being seen",
        (_, BossState::Blinded, Some(_)) => "Cut its taps while it is blind",
        (_, _, Some(_)) => "Kill it. Uncut taps heal it",
        (BossKind::Haustorium, ..) => "Kill the Haustorium",
        (_, BossState::Blinded, _) => "It has lost you: hide, and ambush it again",
        (BossKind::Nepenthes, ..) if boss.can_be_ambushed() => "Creep up behind it",
        (BossKind::Nepenthes, ..) => "Kill it. Let it charge into a wall",
        (BossKind::Corolla, ..) if boss.can_be_ambushed() => "Creep up to it in silence, and pluck it",
        (BossKind::Corolla, ..) => "Kill it. It strikes at what it hears",
    }
}
