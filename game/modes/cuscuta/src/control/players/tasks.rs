//! What Interact does: at a press, or as work for as long as it is held.

use tandem_core::{Button, Input, PlayerId};

use super::{Interaction, Interactions};
use crate::actors::{Action, Player, Task};
use crate::combat::{Combat, dispose_of, drink_from, start_takedown};
use crate::cues::CueKind;
use crate::journal::Journal;
use crate::layout::Passage;

pub(super) fn interact(combat: &mut Combat, passage: &Passage, seat: PlayerId) {
    match Interactions::new(combat, passage).interaction(seat) {
        Some(Interaction::Takedown(victim)) => start_takedown(combat.actors, combat.journal, seat, victim),
        Some(Interaction::Ambush) => combat.ambush_boss(seat),
        Some(Interaction::Choose(pickup)) => {
            combat.actors.players[seat].pick_up(combat.now, combat.pickups, combat.journal, pickup)
        }
        Some(Interaction::Drink(fountain)) => {
            drink_from(combat.hazards, combat.journal, &mut combat.actors.players[seat], fountain)
        }
        Some(Interaction::Hide(locker)) => {
            let player = &mut combat.actors.players[seat];
            (player.position, player.recoil) = (locker, Default::default());
            player.begin(Action::Hide);
            combat.journal.cue(CueKind::Hide, combat.actors.players[seat].spot());
        }
        Some(Interaction::ComeOut) => come_out(combat.journal, &mut combat.actors.players[seat]),
        Some(Interaction::Work(_)) => start_work(combat, passage, seat, |_| true),
        None => {}
    }
}

pub(super) fn come_out(journal: &mut Journal, player: &mut Player) {
    player.begin(Action::Free);
    journal.cue(CueKind::Hide, player.spot());
}

/// For Interact that is still held from before. Someone who has just revived the partner and attacks would otherwise
/// hand over their weapon.
pub(super) fn go_on_working(combat: &mut Combat, passage: &Passage, seat: PlayerId) {
    start_work(combat, passage, seat, |task| task != Task::Offer);
}

fn start_work(combat: &mut Combat, passage: &Passage, seat: PlayerId, is_meant: fn(Task) -> bool) {
    if let Some((task, place)) = Interactions::new(combat, passage).task_at_hand(seat)
        && is_meant(task)
    {
        let player = &mut combat.actors.players[seat];
        player.facing = player.position.angle_to(place);
        player.begin(Action::Work(task));
    }
}

pub(super) fn advance_work(combat: &mut Combat, passage: &Passage, seat: PlayerId, task: Task, input: Input) {
    let at_hand = Interactions::new(combat, passage).task_at_hand(seat);
    if !input.holds(Button::Interact) || at_hand.is_none_or(|(at_hand, _)| at_hand != task) {
        combat.actors.players[seat].begin(Action::Free);
    }
}

pub(super) fn finish_work(combat: &mut Combat, passage: &mut Passage, seat: PlayerId, task: Task) {
    match task {
        Task::Cut(tap) => combat.cut_tap(seat, tap),
        Task::Descend if !passage.is_leaving() => {
            *passage = Passage::Leaving(combat.now);
            combat.journal.cue(CueKind::Descend, combat.actors.players[seat].spot());
        }
        Task::Silence(bell) => {
            if let Some(index) = combat.hazards.fixtures.iter().position(|fixture| fixture.position == bell) {
                combat.set_off(index, seat);
            }
        }
        Task::Dispose(body) => dispose_of(combat.actors, combat.journal, body),
        Task::Descend | Task::Revive | Task::Wind | Task::Offer => {}
    }
}
