//! The HUD's objective: what to do now.

use tandem_core::{Party, Ticks};

use super::on_map;
use crate::actors::{Action, Boss, BossKind, BossState, Player};
use crate::dungeon::DoorState;
use crate::items::Origin;
use crate::layout::{Role, Trial};
use crate::state::Cuscuta;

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
    let is_at_trial = game.director.teamwork.is_some_and(|trial| viewer.is_in(trial.room));
    match (game.is_boss_sealed(), is_known(Role::Boss)) {
        _ if game.dungeon.doors.iter().all(|door| door.state != DoorState::Open) => {
            if game.pickups.iter().any(|pickup| pickup.origin == Origin::Gift && pickup.is_for(viewer.seat)) {
                "Take your gear, and one mutation: a power for the whole run"
            } else {
                "Step up to a door"
            }
        }
        (true, _) if is_at_trial => match game.dungeon.floor.trial {
            Trial::Plates => "Stand on both plates at once",
            Trial::Winch => "One holds the plate, the other winds the lever inside",
            Trial::Bait => "One draws the Aegis's shield, the other strikes its back",
            Trial::Arc => "Stand either side of each knot, and burn it with the arc that joins you",
        },
        (true, _) if is_known(Role::Teamwork) => "Go together to the trial room on the map",
        (true, true) => "The boss's door is sealed: find the trial room",
        (true, false) => "Find the trial room, which unseals the boss's door",
        (false, _) if game.director.boss_wait > Ticks::ZERO && game.run.party == Party::Pair => {
            "Both of you: gather at the boss's door"
        }
        (false, true) => "Go to the boss's door on the map",
        (false, false) => "Find this floor's boss",
    }
}

fn boss_objective(boss: &Boss) -> &'static str {
    match (boss.kind, boss.state, boss.uncut_taps().next()) {
        (_, BossState::Dying, _) => "Take the stairs",
        (_, BossState::Dormant, Some(_)) => "Cut its taps, the roots that feed it, without being seen",
        (_, BossState::Blinded, Some(_)) => "Cut its taps while it is blind",
        (_, _, Some(_)) => "Kill it. It heals through each tap, or root, that is not cut",
        (BossKind::Haustorium, ..) => "Kill the Haustorium",
        (_, BossState::Blinded, _) => "It has lost you: hide, and ambush it again",
        (BossKind::Nepenthes, ..) if boss.can_be_ambushed() => "Creep up behind it",
        (BossKind::Nepenthes, ..) => "Kill it. Let it charge into a wall",
        (BossKind::Corolla, ..) if boss.can_be_ambushed() => "Creep up to it in silence, and pluck it",
        (BossKind::Corolla, ..) => "Kill it. It strikes at what it hears",
    }
}
