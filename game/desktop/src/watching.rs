//! Hands the stage a replay to show.

use std::path::Path;

use anyhow::Result;
use tandem_sim::{PlayerId, Ticks, scene::Scene};
use tandem_store::{Replay, ReplayInfo};
use tandem_ui::{Film, Footage, Stage};

pub(crate) fn watch(file: &Path, stage: &mut Stage) -> Result<()> {
    let replay = Replay::open(file)?;
    let ReplayInfo { mode, party, names, viewer, ticks, .. } = replay.info().clone();
    let flaw = replay.flaw().map(ToString::to_string);
    let film = Film {
        mode,
        party,
        names,
        viewer,
        ticks: replay.first_tick()..=ticks,
        footage: Box::new(Stored(replay)),
    };
    stage.watch(film).map_err(anyhow::Error::msg)?;
    flaw.into_iter().for_each(|flaw| stage.notify(flaw));
    Ok(())
}

struct Stored(Replay);

impl Footage for Stored {
    fn ticks_around(&self, tick: Ticks) -> (Ticks, Option<Ticks>) {
        self.0.ticks_around(tick)
    }

    fn scene(&mut self, seat: PlayerId, tick: Ticks) -> Result<Scene, String> {
        self.0.scene(seat, tick).map_err(|error| error.to_string())
    }
}
