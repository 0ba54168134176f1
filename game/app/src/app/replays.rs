//! Watching a replay, playing on from it, and saving a stretch of it as a GIF.

use std::path::Path;

use anyhow::{Error, Result};
use tandem_match::{Replay, ReplayInfo};
use tandem_sim::scene::Scene;
use tandem_sim::{Game, Party, PlayerId, Ticks};
use tandem_ui::replay::ReplayRequest;
use tandem_ui::{ReplayView, SceneSource};

use super::{App, ShellRequest};

#[derive(Default)]
pub(super) struct Watched {}

impl App {
    /// Shows a replay.
    pub fn watch(&mut self, file: &Path) -> Result<()> {
        self.show_replay(Replay::open(&**self.services.data.storage(), file)?, None)
    }

    /// Shows one that is open already. `new_names` replace those that it has for its seats.
    pub(super) fn show_replay(&mut self, replay: Replay, new_names: Option<[String; 2]>) -> Result<()> {
        let ReplayInfo { mode, party, names, viewer, ticks, .. } = replay.info().clone();
        let (ticks, flaw) = (replay.first_tick()..=ticks, replay.flaw().map(ToString::to_string));
        let (names, scenes) = (new_names.unwrap_or(names), Box::new(StoredScenes(replay)));
        self.ui.watch(ReplayView { mode, party, names, viewer, ticks, scenes }).map_err(Error::msg)?;
        flaw.into_iter().for_each(|flaw| self.ui.notify(flaw));
        Ok(())
    }

    /// The game at this tick of the replay that was last shown, for `party`, with whoever sat in `seat` first.
    pub(super) fn moment(&mut self, _tick: Ticks, _seat: PlayerId, _party: Party) -> Result<Game> {
        anyhow::bail!("No replay is open.")
    }

    pub(super) fn follow_replay(&mut self) -> Option<ShellRequest> {
        None
    }

    pub(super) fn fulfil_for_replay(&mut self, request: ReplayRequest) -> Result<Option<ShellRequest>> {
        match request {}
    }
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
