//! An enemy's tick: it senses, acts on what it believes, and is jostled.
//!
//! On most ticks an enemy changes nothing but itself. It does that in place, by an [`Outlook`] that all of them share.
//! For anything more it asks for a [`Command`], which gets the whole game.

mod commands;
mod conduct;
mod outlook;
mod senses;
mod strikes;
mod tactics;

use tandem_core::Ticks;

use crate::actors::{PHYSIQUES, WAKE_CHECK, shoves};
use crate::combat::Combat;
use commands::Command;
use outlook::{Attackers, Outlook};

#[inline(never)]
pub(crate) fn update_enemies(combat: &mut Combat) {
    if combat.now.0.is_multiple_of(WAKE_CHECK) {
        combat.actors.sleep_and_wake();
    }
    let (physiques, shoves) = (&*PHYSIQUES, shoves(&combat.actors.enemies));
    let mut attackers = Attackers::among(&combat.actors.enemies);
    let (mut enemies, mut outlook) = Outlook::of(combat, &attackers);
    for (index, &shove) in shoves.iter().enumerate() {
        let mut enemy = &mut enemies[index];
        let first_mind = enemy.mind;
        // A command ends every borrow of the game, so no outlook can outlive what it was worked out from.
        macro_rules! carry_out {
            ($command:expr) => {
                if let Some(command) = $command {
                    Command::carry_out(command, combat, index, first_mind, &mut attackers);
                    (enemies, outlook) = Outlook::of(combat, &attackers);
                    enemy = &mut enemies[index];
                }
            };
        }

        if enemy.health == 0 || enemy.recoil.is_stopped_this_tick() {
            continue;
        }
        enemy.age += Ticks(1);
        let physique = &physiques[enemy.kind as usize];
        if enemy.has_eyes_open(outlook.now) {
            carry_out!(senses::look(enemy, physique, &mut outlook));
            carry_out!(senses::take_due_call(enemy, physique, outlook.now));
        }
        if !enemy.is_free() {
            carry_out!(conduct::carry_on(enemy, physique, &outlook));
        }
        if enemy.is_free() {
            carry_out!(senses::forget(enemy, physique, outlook.now));
            carry_out!(conduct::follow_mind(enemy, physique, &mut outlook));
        }
        carry_out!(outlook.players.is_any_within(physique.touch, enemy.position).then_some(Command::Bump));
        enemy.jostle(outlook.terrain, outlook.boss.as_ref(), shove);
    }
}
