//! A player's tick: presses become orders, and orders become actions as soon as they can.

use serde::{Deserialize, Serialize};

use super::{Action, Player};
use crate::{
    Cuscuta,
    cues::{CueKind, Spot},
    mutations::Mutation,
    tuning,
};
use tandem_core::{
    Button, Controls, Input, Party, PlayerId, Ticks,
    geometry::{Angle, Vector},
};

/// The buttons that start an action. Of two pressed on one tick, the earlier wins.
const ORDERS: [Button; 6] =
    [Button::Dodge, Button::Interact, Button::Heal, Button::Boost, Button::Secondary, Button::Primary];

/// For this long after getting into a locker, the step that led to it does not lead out again.
const SETTLING: Ticks = Ticks(24);

/// A buffered press.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Order {
    button: Button,
    aim: Option<Angle>,
    age: Ticks,
}

impl Cuscuta {
    pub(crate) fn play(&mut self, seat: PlayerId, controls: Controls) {
        self.listen(seat, controls);
        if self.players[seat].recoil.is_stopped_this_tick() {
            return;
        }
        let before = self.players[seat].action;
        self.carry_on(seat, controls.now);
        self.obey(seat, controls.now, before);
        self.move_player(seat, controls.now);
        let player = &mut self.players[seat];
        if player.is_moving || !player.is_crouched() || player.action != Action::Free {
            player.stirred_at = self.tick;
        }
    }

    /// Takes in what never has to wait for an action, and buffers what may.
    fn listen(&mut self, seat: PlayerId, controls: Controls) {
        let (input, player) = (controls.now, &mut self.players[seat]);
        if let Some(button) = ORDERS.into_iter().find(|&button| controls.pressed(button)) {
            player.order = Some(Order { button, aim: input.aim(), age: Ticks::ZERO });
        }
        let wielded = player.belt.wielded();
        if let Some(slot) = input.slot().filter(|&slot| controls.before.slot() != Some(slot)) {
            player.belt.wield(slot);
        } else if controls.pressed(Button::Next) {
            player.belt.wield_next();
        }
        if input != controls.before {
            for button in ORDERS.into_iter().chain([Button::Crouch, Button::Sprint, Button::Ping]) {
                player.learned =
                    player.learned.with(button, player.learned.holds(button) || input.holds(button));
            }
            if player.belt.wielded() != wielded {
                player.learned = player.learned.with(Button::Next, true);
            }
        }
        player.ping = player.ping.filter(|&(_, until)| self.tick < until);
        if controls.pressed(Button::Ping) {
            self.ping(seat, input.aim());
        }
    }

    fn ping(&mut self, seat: PlayerId, aim: Option<Angle>) {
        let (tuning, player) = (&tuning().player, &self.players[seat]);
        let (from, direction) = (player.position, aim.unwrap_or(player.facing));
        let clear = self.terrain.reach(from, direction, tuning.ping_tiles.distance());
        let ground = from + Vector::polar(direction, clear - tuning.radius_pixels.distance());
        let target =
            self.target_towards(from, direction, clear, tuning::tuning().aim.aimed_help_degrees.angle());
        let position = target.unwrap_or(ground);
        self.players[seat].ping = Some((position, self.tick + tuning.ping_ticks));
        self.cue(CueKind::Ping, Spot::at(seat.into(), position));
    }

    /// Ages the action in hand, and ends it when its time is up.
    fn carry_on(&mut self, seat: PlayerId, input: Input) {
        self.players[seat].age += Ticks(1);
        match self.players[seat].action {
            Action::Attack { weapon, chain } => self.carry_on_attack(seat, weapon, chain, input),
            Action::Work(task) => self.carry_on_work(seat, task, input),
            Action::Down => self.carry_on_down(seat, input),
            Action::Roll => self.tumble(seat),
            Action::Hide if input.heading().is_some() && self.players[seat].age > SETTLING => {
                self.come_out(seat)
            }
            _ => {}
        }
        let player = &mut self.players[seat];
        let action = player.action;
        if action.length().is_some_and(|length| player.age >= length) {
            player.begin(if action == Action::Down { Action::Lost } else { Action::Free });
            match action {
                Action::Down => player.fell_in_company = self.party == Party::Pair,
                Action::Takedown { victim, from_locker, .. } => {
                    self.finish_takedown(seat, victim, from_locker)
                }
                Action::Work(task) => self.finish_work(seat, task),
                _ => {}
            }
        }
    }

    /// Starts what was asked for on the very tick that it becomes possible.
    fn obey(&mut self, seat: PlayerId, input: Input, before: Action) {
        let player = &mut self.players[seat];
        let is_free = player.action == Action::Free;
        match player.order.take() {
            Some(order) if player.yields_to(order.button) => {
                player.aim = input.aim().or(order.aim);
                self.start(seat, order.button, input, before);
            }
            Some(order) if order.age < tuning().player.buffer_ticks => {
                // The buffer runs from when the button is let go.
                let age = if input.holds(order.button) { Ticks(1) } else { order.age + Ticks(1) };
                player.order = Some(Order { age, ..order });
            }
            None if is_free && input.holds(Button::Interact) => self.start_work(seat),
            None if is_free && input.holds(Button::Primary) && player.belt.can_attack() => {
                player.aim = input.aim();
                self.start(seat, Button::Primary, input, before);
            }
            _ => {}
        }
    }

    fn start(&mut self, seat: PlayerId, button: Button, input: Input, before: Action) {
        let player = &mut self.players[seat];
        player.facing = input.heading().unwrap_or(player.facing);
        match button {
            Button::Dodge => {
                player.begin(Action::Roll);
                self.cue(CueKind::Roll, self.players[seat].spot());
                if !self.players[seat].has(Mutation::SoftSoles) {
                    self.rustle(seat, tuning().noise.roll_tiles.distance());
                }
            }
            Button::Interact => self.interact(seat),
            Button::Heal => self.drink_potion(seat),
            Button::Boost => self.take_serum(seat),
            Button::Secondary => self.throw_gadget(seat),
            _ => self.start_attack(seat, before),
        }
    }
}

impl Player {
    /// Whether a press cuts short what the player is doing. A roll cuts most things short, and a
    /// gadget the follow-through of an attack, so that a potion is not lost among swings.
    fn yields_to(&self, button: Button) -> bool {
        match (self.action, button) {
            (Action::Free | Action::Hide, _)
            | (Action::Attack { .. } | Action::Work(_) | Action::Throw, Button::Dodge) => true,
            (Action::Attack { weapon, .. }, Button::Heal | Button::Boost | Button::Secondary) => {
                self.age >= weapon.stats().wind_up_ticks
            }
            _ => false,
        }
    }
}
