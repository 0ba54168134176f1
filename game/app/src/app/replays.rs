//! Watching a replay, playing on from it, and saving a stretch of it as a GIF.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Error, Result, bail};
use tandem_match::{Phase, Replay, ReplayInfo};
use tandem_sim::scene::Scene;
use tandem_sim::{Game, Party, PlayerId, Ticks};
use tandem_ui::replay::{Detour, ReplayRequest, Search, obstacle_to_playing_on};
use tandem_ui::{ReplayView, SceneSource};

use super::{App, ShellRequest};

/// The replay that is shown, or has been left for practice.
#[derive(Default)]
pub(super) struct Watched {
    replay: Option<SharedReplay>,
    names: [String; 2],
    /// Where it is shown again when the practice is over.
    way_back: Option<(Ticks, PlayerId)>,
}

/// The viewer reads the scenes of the same file in which the app finds a game.
#[derive(Clone)]
struct SharedReplay(Arc<Mutex<Replay>>);

impl App {
    /// Shows a replay.
    pub fn watch(&mut self, file: &Path) -> Result<()> {
        self.show_replay(Replay::open(&**self.services.data.storage(), file)?, None)
    }

    /// Shows one that is open already. `new_names` replace those that it has for its seats.
    pub(super) fn show_replay(&mut self, replay: Replay, new_names: Option<[String; 2]>) -> Result<()> {
        let names = new_names.unwrap_or_else(|| replay.info().names.clone());
        let (flaw, replay) = (replay.flaw().map(ToString::to_string), SharedReplay(Arc::new(replay.into())));
        self.ui.watch(replay.view(&names)).map_err(Error::msg)?;
        self.watched = Watched { replay: Some(replay), names, way_back: None };
        flaw.into_iter().for_each(|flaw| self.ui.notify(flaw));
        Ok(())
    }

    /// The game at this tick of the replay that was last shown, for `party`, with whoever sat in `seat` first.
    pub(super) fn moment(&mut self, tick: Ticks, seat: PlayerId, party: Party) -> Result<Game> {
        self.watched.way_back = Some((tick, seat));
        let game = self.open_replay()?.game(tick)?;
        if let Some(obstacle) = obstacle_to_playing_on(&game, seat, party) {
            bail!(obstacle);
        }
        Ok(game.resumed(seat, party))
    }

    /// Leads back to the replay from a practice, and closes its file when there is no way back.
    pub(super) fn follow_replay(&mut self) -> Option<ShellRequest> {
        let Watched { replay, names, way_back } = &mut self.watched;
        let is_kept = match (&self.current, *way_back) {
            (_, None) => self.ui.is_watching(),
            (Some(current), Some(_)) => {
                let status = current.game.status();
                // Until a friend has come, another way to meet may have to be tried.
                if !matches!(status.phase, Phase::Connecting(_) | Phase::Failed(_)) {
                    self.ui.stop_hosting_a_moment();
                }
                status.setup.is_none_or(|setup| setup.is_practice)
            }
            (None, Some((tick, seat))) => match self.ui.detour() {
                Detour::Over => {
                    *way_back = None;
                    let shown = self.ui.watch(replay.as_ref()?.view(names));
                    let shown = shown.and_then(|()| self.ui.come_back_to(tick, seat));
                    shown.map_err(|cause| self.ui.notify(cause)).is_ok()
                }
                detour => detour == Detour::Hosting,
            },
        };
        if !is_kept {
            self.watched = Watched::default();
        }
        None
    }

    pub(super) fn fulfil_for_replay(&mut self, request: ReplayRequest) -> Result<Option<ShellRequest>> {
        match request {
            ReplayRequest::ComeBackTo(tick, seat) => self.watched.way_back = Some((tick, seat)),
            ReplayRequest::DownloadGif(start, bytes) => {
                return Ok(Some(ShellRequest::Download { name: self.gif_name(start)?, bytes }));
            }
            ReplayRequest::SaveGif(start, bytes) => {
                let saved = self.save_gif(start, &bytes);
                self.ui.saved_gif(saved.map_err(|error| error.to_string()));
            }
        }
        Ok(None)
    }

    fn save_gif(&self, start: Ticks, bytes: &[u8]) -> Result<String> {
        Ok(self.services.data.replays()?.save_gif(&self.gif_name(start)?, bytes)?.display().to_string())
    }

    /// No player's text is part of it.
    fn gif_name(&self, start: Ticks) -> Result<String> {
        let ReplayInfo { mode, seed, .. } = *self.open_replay()?.info();
        let seconds = start.seconds();
        Ok(format!("{mode}-{seed}-{}m{:02}s.gif", seconds / 60, seconds % 60))
    }

    fn open_replay(&self) -> Result<MutexGuard<'_, Replay>> {
        Ok(self.watched.replay.as_ref().context("No replay is open.")?.lock())
    }
}

impl SharedReplay {
    fn lock(&self) -> MutexGuard<'_, Replay> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn view(&self, names: &[String; 2]) -> ReplayView {
        let replay = self.lock();
        let ReplayInfo { mode, party, viewer, ticks, .. } = *replay.info();
        let (ticks, scenes) = (replay.first_tick()..=ticks, Box::new(self.clone()));
        ReplayView { mode, party, names: names.clone(), viewer, ticks, scenes }
    }
}

impl SceneSource for SharedReplay {
    fn ticks_around(&self, tick: Ticks) -> (Ticks, Option<Ticks>) {
        self.lock().ticks_around(tick)
    }

    fn scene(&mut self, seat: PlayerId, tick: Ticks) -> Result<Scene, String> {
        self.lock().scene(seat, tick).map_err(|error| error.to_string())
    }

    fn approach(&mut self, tick: Ticks) -> Result<Option<Ticks>, String> {
        let mut replay = self.lock();
        if replay.has_scenes() { Ok(None) } else { replay.approach(tick).map_err(|error| error.to_string()) }
    }

    fn search(&mut self, tick: Ticks) -> Result<Search, String> {
        let mut replay = self.lock();
        let search = replay.approach(tick).and_then(|reached| match reached {
            Some(reached) => Ok(Search::Reached(reached)),
            None => replay.game(tick).map(|game| Search::Found(Box::new(game))),
        });
        search.map_err(|error| error.to_string())
    }
}
