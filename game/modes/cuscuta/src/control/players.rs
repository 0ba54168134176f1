//! A player's tick: presses are buffered, and become actions as soon as they can.

mod handing_over;
mod interactions;
mod looting;
mod movement;
mod tasks;

use tandem_core::geometry::{Angle, Vector};
use tandem_core::{Button, Controls, Input, Party, PlayerId, Ticks};

use crate::actors::{Action, BufferedPress, PLAYER, Player, Task};
use crate::combat::{AIM, Combat, drink_potion, revive, take_serum};
use crate::cues::{CueKind, Spot};
use crate::items::Mutation;
use crate::layout::Passage;
use crate::stealth::NOISE;
use handing_over::hand_over;
pub(crate) use interactions::{Interaction, Interactions};
use movement::move_player;
use tasks::{advance_work, come_out, finish_work, go_on_working, interact};

/// The buttons that start an action. Of two pressed on one tick, the earlier wins.
const ACTION_BUTTONS: [Button; 6] =
    [Button::Dodge, Button::Interact, Button::Heal, Button::Boost, Button::Secondary, Button::Primary];
/// For this long after getting into a locker, the step that led to it does not lead out again.
const SETTLING: Ticks = Ticks(24);

pub(crate) fn update_player(combat: &mut Combat, passage: &mut Passage, seat: PlayerId, controls: Controls) {
    read_input(combat.now, &mut combat.actors.players[seat], controls);
    if controls.pressed(Button::Ping) {
        ping(combat, seat, controls.now.aim());
    }
    if controls.pressed(Button::Ability) {
        combat.use_ability(seat);
    }
    // Or waiting where nothing can come would be the way to heal.
    if combat.actors.players.is_sheltered(combat.floor, seat)
        || combat.boss.as_ref().is_some_and(|boss| boss.health == 0)
    {
        combat.actors.players[seat].hold_cooldown(combat.now);
    }
    if combat.actors.players[seat].recoil.is_stopped_this_tick() {
        return;
    }
    let before = combat.actors.players[seat].action;
    advance_action(combat, passage, seat, controls.now);
    start_next(combat, passage, seat, controls.now, before);
    move_player(combat, seat, controls.now);
    let player = &mut combat.actors.players[seat];
    if player.is_moving || !player.is_crouched() || player.action != Action::Free {
        player.stirred_at = combat.now;
    }
}

/// Takes in what never has to wait for an action, and buffers what may.
fn read_input(now: Ticks, player: &mut Player, controls: Controls) {
    let input = controls.now;
    if let Some(button) = ACTION_BUTTONS.into_iter().find(|&button| controls.pressed(button)) {
        player.buffered = Some(BufferedPress { button, aim: input.aim(), age: Ticks::ZERO });
    }
    let wielded = player.belt.wielded();
    if let Some(slot) = input.slot().filter(|&slot| controls.before.slot() != Some(slot)) {
        player.belt.wield(slot);
    } else if controls.pressed(Button::Next) {
        player.belt.wield_next();
    }
    if input != controls.before {
        for button in
            ACTION_BUTTONS.into_iter().chain([Button::Crouch, Button::Sprint, Button::Ping, Button::Ability])
        {
            player.learned = player.learned.with(button, player.learned.holds(button) || input.holds(button));
        }
        if player.belt.wielded() != wielded {
            player.learned = player.learned.with(Button::Next, true);
        }
    }
    player.ping = player.ping.filter(|&(_, until)| now < until);
}

fn ping(combat: &mut Combat, seat: PlayerId, aim: Option<Angle>) {
    let player = &combat.actors.players[seat];
    let (from, direction) = (player.position, aim.unwrap_or(player.facing));
    let clear = combat.terrain.reach(from, direction, PLAYER.ping_tiles.distance());
    let ground = from + Vector::polar(direction, clear - PLAYER.radius_pixels.distance());
    let target = combat.target_ahead(player.spot().turned(direction), clear, AIM.aimed_help_degrees.angle());
    let position = target.unwrap_or(ground);
    combat.actors.players[seat].ping = Some((position, combat.now + PLAYER.ping_ticks));
    combat.journal.cue(CueKind::Ping, Spot::at(seat.into(), position));
}

/// Ages the action in hand, and ends it when its time is up.
fn advance_action(combat: &mut Combat, passage: &mut Passage, seat: PlayerId, input: Input) {
    combat.actors.players[seat].age += Ticks(1);
    match combat.actors.players[seat].action {
        Action::Attack { weapon, chain } => combat.advance_attack(seat, weapon, chain, input),
        Action::Work(task) => advance_work(combat, passage, seat, task, input),
        Action::Down => revive(combat.now, combat.actors, combat.journal, seat, input),
        Action::Roll => combat.roll_through(seat),
        Action::Hide if input.heading().is_some() && combat.actors.players[seat].age > SETTLING => {
            come_out(combat.journal, &mut combat.actors.players[seat])
        }
        _ => {}
    }
    let player = &mut combat.actors.players[seat];
    let action = player.action;
    if player.action_length().is_some_and(|length| player.age >= length) {
        player.begin(if action == Action::Down { Action::Lost } else { Action::Free });
        match action {
            Action::Down => player.fell_in_company = combat.party == Party::Pair,
            Action::Takedown { victim, from_locker, .. } => combat.finish_takedown(seat, victim, from_locker),
            Action::Work(task) => finish_work(combat, passage, seat, task),
            _ => {}
        }
    }
}

/// Starts what was asked for on the very tick that it becomes possible.
fn start_next(combat: &mut Combat, passage: &Passage, seat: PlayerId, input: Input, before: Action) {
    let player = &mut combat.actors.players[seat];
    let is_free = player.action == Action::Free;
    match player.buffered.take() {
        Some(BufferedPress { button, .. })
            if player.action == Action::Work(Task::Offer) && button != Button::Dodge =>
        {
            hand_over(combat.now, &mut combat.actors.players, combat.pickups, combat.journal, seat, button)
        }
        Some(buffered) if player.yields_to(buffered.button) => {
            player.aim = input.aim().or(buffered.aim);
            player.facing = input.heading().unwrap_or(player.facing);
            start(combat, passage, seat, buffered.button, before);
        }
        Some(buffered) if buffered.age < PLAYER.buffer_ticks => {
            // The buffer runs from when the button is let go.
            let age = if input.holds(buffered.button) { Ticks(1) } else { buffered.age + Ticks(1) };
            player.buffered = Some(BufferedPress { age, ..buffered });
        }
        None if is_free && input.holds(Button::Interact) => go_on_working(combat, passage, seat),
        None if is_free && input.holds(Button::Primary) && player.belt.can_attack() => {
            player.aim = input.aim();
            player.facing = input.heading().unwrap_or(player.facing);
            combat.start_attack(seat, before);
        }
        _ => {}
    }
}

fn start(combat: &mut Combat, passage: &Passage, seat: PlayerId, button: Button, before: Action) {
    let player = &mut combat.actors.players[seat];
    match button {
        Button::Dodge => {
            player.begin(Action::Roll);
            combat.journal.cue(CueKind::Roll, player.spot());
            if !player.has(Mutation::SoftSoles) {
                combat.stealth().make_body_noise(seat, NOISE.roll_tiles.distance());
            }
        }
        Button::Interact => interact(combat, passage, seat),
        Button::Heal => drink_potion(combat.journal, player),
        Button::Boost => take_serum(combat.now, combat.journal, player),
        Button::Secondary => combat.throw_gadget(seat),
        _ => combat.start_attack(seat, before),
    }
}
