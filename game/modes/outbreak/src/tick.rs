//! One tick: every system, in the order in which it runs.

use tandem_core::{Controls, Ticks};

use crate::board::Board;
use crate::director::{self, Lesson, tutorial};
use crate::events::Log;
use crate::rules::{
    infection, medic, movement,
    things::{self, Supply},
};
use crate::state::Outbreak;

pub(crate) fn run(state: &mut Outbreak, controls: [Controls; 2]) {
    let Outbreak { roster, board, inputs, supply, dodges, wandering, director, log } = state;
    log.begin_tick(board.now);
    inputs.iter_mut().zip(controls).for_each(|(input, controls)| input.read(controls, board.now));
    director::count_down(board, log);
    if board.opening_left() > Ticks::ZERO {
        board.now += Ticks(1);
        return;
    }

    if board.is_between_turns() {
        movement::begin_turn(board, *roster, wandering, log);
    }
    for id in board.ids() {
        let mut input = roster.controller_of(board, id).map(|seat| &mut inputs[seat]);
        if let Some(input) = &mut input {
            movement::apply_buttons(board, id, input, log);
        }
        movement::walk(board, id, input, log);
        things::pick_up_and_deliver(board, id, *roster, log);
    }
    medic::cure(board, log);
    infection::tag(board, dodges, log);
    board.now += Ticks(1);
    if board.is_between_turns() {
        end_turn(board, supply, director.lesson, log);
        director.record.note_turn(board);
    }

    medic::choose_duty(board, log);
    director.record.count(&log.events, board, *roster);
    tutorial::teach(director, board, supply, log);
    director.announce_outcome(board, log);
}

/// A tutorial leaves time to read in the Safe Zone, and lays out its own things.
fn end_turn(board: &mut Board, supply: &mut Supply, lesson: Option<Lesson>, log: &mut Log) {
    for id in board.ids() {
        // A player who waits behind the walls would otherwise never see the zombie overheat.
        infection::cool_or_overheat(board, id, lesson == Some(Lesson::Outlast), log);
        if lesson.is_none() {
            movement::time_the_stay(board, id, log);
        }
        board[id].pass_a_turn();
    }
    if lesson.is_none() {
        things::restock(board, supply, log);
    }
}
