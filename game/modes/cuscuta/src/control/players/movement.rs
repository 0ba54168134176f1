//! Walking, sprinting, crouching, rolling and crawling.

use tandem_core::geometry::{Distance, Vector, slide, slide_round_corners};
use tandem_core::{Button, Input, PlayerId, Ticks};

use crate::actors::{Action, Gait, PLAYER};
use crate::combat::Combat;
use crate::cues::CueKind;
use crate::hazards::PATCHES;
use crate::items::Mutation;
use crate::layout::{Cell, Terrain};
use crate::stealth::NOISE;

pub(super) fn move_player(combat: &mut Combat, seat: PlayerId, input: Input) {
    let is_choking = combat.hazards.is_choking(combat.terrain, &combat.actors.players[seat]);
    let breath = if is_choking { PATCHES.spore_speed_percent } else { 100 };
    let is_struggling = combat.actors.is_struggling(seat, input);
    let player = &mut combat.actors.players[seat];
    // Sprint wins, so that someone whose crouch is a toggle can still bolt.
    player.gait = match (input.holds(Button::Sprint), input.holds(Button::Crouch)) {
        (true, _) if player.action == Action::Free && !player.has(Mutation::Heartwood) => Gait::Sprint,
        (false, true) => Gait::Crouch,
        _ => Gait::Walk,
    };
    if matches!(player.action, Action::Free | Action::Drink | Action::Down) {
        player.facing = input.heading().unwrap_or(player.facing);
    }
    let heading = if player.action == Action::Roll { Some(player.facing) } else { input.heading() };
    let step = heading
        .filter(|_| !is_struggling)
        .map_or(Vector::ZERO, |heading| Vector::polar(heading, player.speed(combat.now, breath)));
    player.is_moving = step != Vector::ZERO;

    let is_solid = |tile| combat.terrain.is_solid(tile);
    let knock = player.recoil.next_knock();
    let mut position = slide(player.position, knock, Terrain::CLEARANCE, is_solid);
    if player.is_moving {
        let help = PLAYER.corner_help_pixels.distance();
        position = slide_round_corners(position, step, Terrain::CLEARANCE, help, is_solid);
    }
    if let Some(boss) = combat.boss.as_ref().filter(|_| !player.is_in_locker()) {
        position = slide(
            position,
            boss.bulk().and_then(|bulk| bulk.push_on(position)).unwrap_or_default(),
            Terrain::CLEARANCE,
            is_solid,
        );
    }
    player.position = position;
    if player.is_moving && player.is_standing() && player.action != Action::Roll {
        footstep(combat, seat);
    }
}

/// Sounds a moving player's footstep when one is due.
fn footstep(combat: &mut Combat, seat: PlayerId) {
    let player = &mut combat.actors.players[seat];
    let (stride, radius) = match player.gait {
        Gait::Crouch => (NOISE.walk_stride_ticks, Distance::ZERO),
        Gait::Walk => (NOISE.walk_stride_ticks, NOISE.walk_tiles.distance()),
        Gait::Sprint => (NOISE.sprint_stride_ticks, NOISE.sprint_tiles.distance()),
    };
    if player.has(Mutation::SoftSoles) && player.gait != Gait::Sprint {
        return;
    }
    player.stride = Ticks((player.stride.0 + 1) % stride.0);
    let (spot, is_due) = (player.spot(), player.stride == Ticks::ZERO);
    if player.gait != Gait::Crouch {
        combat.trip_fixtures(seat);
    }
    if !is_due {
        return;
    }
    if combat.terrain.at(spot.position.tile()) == Cell::Pool {
        combat.journal.cue(CueKind::Splash, spot);
        combat.stealth().make_body_noise(seat, radius + NOISE.splash_extra_tiles.distance());
    } else if radius > Distance::ZERO {
        combat.journal.cue(CueKind::Step, spot);
        combat.stealth().make_body_noise(seat, radius);
    }
}
