//! Getting back into a match after the app has been started anew, as a reload does.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tandem_match::{Controller, GameOptions, HostOptions, LocalSession, MapFile, Phase, Role};
use tandem_sim::{CustomMap, Day, Mode, Party, Picks, PlayerId};
use tandem_ui::LocalPlayers;

use super::App;
use crate::launch::{GameSource, Launch, Venue};

/// Which match an app is hosting or playing by itself. It holds no secret and no game: the data folder has those.
///
/// A guest needs none, since the invitation leads back to the seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    place: Place,
    mode: Mode,
    level: u32,
    #[serde(default)]
    map: Option<CustomMap>,
    seed: u64,
    is_tutorial: bool,
    #[serde(default)]
    daily: Option<Day>,
    #[serde(default)]
    picks: [Picks; 2],
    #[serde(default)]
    allows_watchers: bool,
    /// What its saves are known by, once it has begun.
    run_key: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Place {
    Local(LocalPlayers),
    Room { key: String },
}

impl App {
    /// For the match as it stands, if there is anything to go back to.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let game = self.current_match()?;
        let (status, is_over) = (game.status(), game.status().phase == Phase::Finished);
        let setup = status.setup.filter(|_| !matches!(status.phase, Phase::Failed(_)))?;
        let place = match (status.role, setup.party, game.controller(PlayerId::Two)) {
            (Some(Role::Host), ..) => Place::Room { key: game.room_key()?.to_owned() },
            (Some(Role::Guest), ..) => return None,
            _ if is_over || setup.is_practice => return None,
            (None, Party::Solo, _) => Place::Local(LocalPlayers::Alone),
            (None, Party::Pair, Some(Controller::Person)) => Place::Local(LocalPlayers::Couch),
            (None, Party::Pair, _) => Place::Local(LocalPlayers::Bot),
        };
        let is_before_play = matches!(status.phase, Phase::Connecting(_) | Phase::Lobby);
        let has_begun = !is_over && (!is_before_play || setup.resumes.is_some());
        let (mode, level, seed, is_tutorial) = (setup.mode, setup.level, setup.seed, setup.is_tutorial);
        Some(Bookmark {
            place,
            mode,
            level,
            map: setup.map.clone(),
            seed,
            is_tutorial,
            daily: setup.daily,
            picks: setup.picks.clone(),
            allows_watchers: game.allows_watchers(),
            run_key: has_begun.then(|| setup.run_key()),
        })
    }

    /// Opens that match again: in the same room, and from its last save.
    pub fn reopen(&mut self, bookmark: Bookmark) -> Result<()> {
        let Bookmark { place, mode, level, map, seed, is_tutorial, daily, picks, allows_watchers, run_key } =
            bookmark;
        let source = match run_key.filter(|_| !is_tutorial).and_then(|key| self.library.save_of(&key)) {
            Some(save) => GameSource::Saved(save),
            None => GameSource::New(GameOptions {
                mode,
                level,
                map: map.map(|map| MapFile { path: map.name().into(), map }),
                seed: Some(seed),
                picks,
                is_tutorial,
                daily,
                ..GameOptions::default()
            }),
        };
        let venue = match place {
            Place::Local(players) => Venue::Local(source, players, LocalSession::Plain),
            Place::Room { key } => {
                let room = HostOptions { room_key: Some(key), ..HostOptions::default() };
                Venue::Host(source, room)
            }
        };
        self.launch(Launch { venue, controller: self.controller.clone(), tick_limit: None })?;
        if allows_watchers { self.allow_watchers(true) } else { Ok(()) }
    }
}
