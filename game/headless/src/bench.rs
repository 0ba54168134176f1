//! The `bench` command.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use ggrs::{GgrsRequest, SessionBuilder};
use serde_json::json;
use tandem_match::GgrsConfig;
use tandem_native::GameArgs;
use tandem_sim::{Game, Input, Party};

use crate::output::Output;

const ROLLBACK_TICKS: usize = 8;
/// Each begins with the same crowd, before which idle players would not last much longer.
const SAMPLES: u32 = 10;

#[derive(Args)]
pub(crate) struct Bench {
    #[command(flatten)]
    game: GameArgs,
    /// How many enemies are awake
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=4000))]
    actors: u16,
}

impl Bench {
    pub(crate) fn execute(self, output: &Output) -> Result<()> {
        let setup = self.game.options()?.setup(Party::Pair);
        let (progress, mut frames) = (output.start_progress("bouts", Some(SAMPLES.into())), Vec::new());
        for _ in 0..SAMPLES {
            // Not a clone, which would remember the paths that the last bout found.
            frames.extend(time_frames(Game::crowded(&setup, self.actors)?)?);
            progress.inc(1);
        }
        frames.sort();
        let (actors, micros) = (self.actors, frames[frames.len() / 2].as_nanos() as f64 / 1000.0);
        let text =
            format!("With {actors} actors, a rollback of {ROLLBACK_TICKS} ticks takes {micros:.0} µs.");
        output.result(&json!({ "actors": actors, "rollback_us": micros }), text)
    }
}

/// How long each frame of a sync test takes, from the first that rolls back.
fn time_frames(mut game: Game) -> Result<Vec<Duration>> {
    let builder = SessionBuilder::<GgrsConfig>::new().with_max_prediction_window(ROLLBACK_TICKS + 1);
    let mut session = builder.with_check_distance(ROLLBACK_TICKS).start_synctest_session()?;
    let mut frames = Vec::new();
    for _ in 0..tandem_sim::CROWD_LASTS.0 {
        let began = Instant::now();
        (0..2).try_for_each(|seat| session.add_local_input(seat, Input::default()))?;
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(game.clone()), Some(game.checksum().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    game = cell.load().expect("GGRS loads only what it has had saved");
                }
                GgrsRequest::AdvanceFrame { inputs } => game.step([inputs[0].0, inputs[1].0]),
            }
        }
        frames.push(began.elapsed());
    }
    // The rules of a decided game stand still, which would flatter them.
    ensure!(
        game.outcome().is_none(),
        "The game ended while it was being measured. Try another seed or level."
    );
    Ok(frames.split_off(ROLLBACK_TICKS + 1))
}
