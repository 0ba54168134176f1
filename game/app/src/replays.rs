//! Hands the UI a replay to show.

use std::path::Path;

use anyhow::Result;
use tandem_match::{DataFolder, Replay, ReplayInfo};
use tandem_sim::{PlayerId, Ticks, scene::Scene};
use tandem_ui::{ReplayView, SceneSource, Ui};

pub(crate) fn watch(data: &DataFolder, file: &Path, ui: &mut Ui) -> Result<()> {
    let replay = Replay::open(&**data.storage(), file)?;
    let ReplayInfo { mode, party, names, viewer, ticks, .. } = replay.info().clone();
    let flaw = replay.flaw().map(ToString::to_string);
    let view = ReplayView {
        mode,
        party,
        names,
        viewer,
        ticks: replay.first_tick()..=ticks,
        scenes: Box::new(StoredScenes(replay)),
    };
    ui.watch(view).map_err(anyhow::Error::msg)?;
    flaw.into_iter().for_each(|flaw| ui.notify(flaw));
    Ok(())
}

struct StoredScenes(Replay);

impl SceneSource for StoredScenes {
    fn ticks_around(&self, tick: Ticks) -> (Ticks, Option<Ticks>) {
        self.0.ticks_around(tick)
    }

    fn scene(&mut self, seat: PlayerId, tick: Ticks) -> Result<Scene, String> {
        self.0.scene(seat, tick).map_err(|error| error.to_string())
    }
}
