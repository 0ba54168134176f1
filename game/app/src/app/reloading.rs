//! Playing with a designer's folder of assets, and following its changes.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Error, Result};
use tandem_match::{Match, read_assets};
use tandem_sim::assets::Texts;
use tandem_sim::{Game, tuning_hash};
use tandem_ui::replace_assets;

use super::App;

const READING_INTERVAL: Duration = Duration::from_millis(250);

pub(super) struct AssetFolder {
    path: PathBuf,
    /// What it held when it was last read, sound or not, so that each mistake is told once.
    seen: Result<Texts, String>,
    /// Whether that is new. It is used once a second reading agrees, since a file can be caught half written.
    is_pending: bool,
    read_at: Duration,
}

impl App {
    /// Takes tuning, maps, art and sound from this folder, now and whenever it changes, for the whole program.
    /// The app then plays only on this machine, and stores no game. Call it before a match is opened.
    pub fn use_assets(&mut self, path: PathBuf) -> Result<()> {
        let seen = read_assets(&**self.services.data.storage(), &path);
        seen.clone().and_then(replace_assets).map_err(Error::msg)?;
        self.assets = Some(AssetFolder { path, seen, is_pending: false, read_at: Duration::ZERO });
        Ok(())
    }

    pub(super) fn follow_assets(&mut self, now: Duration) {
        let Some(folder) = self.assets.as_mut().filter(|it| now >= it.read_at + READING_INTERVAL) else {
            return;
        };
        let found = read_assets(&**self.services.data.storage(), &folder.path);
        folder.read_at = now;
        let has_changed = std::mem::replace(&mut folder.seen, found.clone()) != found;
        if !std::mem::replace(&mut folder.is_pending, has_changed) || has_changed {
            return;
        }
        let tuning = tuning_hash();
        let notice = match found.and_then(replace_assets) {
            Err(mistake) => mistake,
            Ok(()) if tuning == tuning_hash() || self.current_match().is_none_or(can_go_on) => {
                "Reloaded.".into()
            }
            Ok(()) => match self.current_match().and_then(Match::restarted) {
                Some(game) => {
                    self.enter(game);
                    "Reloaded. The game starts over, since it cannot go on under these rules.".into()
                }
                None => {
                    self.part(Match::leave);
                    "Reloaded. The game has ended, since it cannot go on under these rules.".into()
                }
            },
        };
        // Which saves can go on from their very tick, or at all, depends on the rules.
        self.library.is_stale |= tuning != tuning_hash();
        self.ui.notify(notice);
    }
}

/// A sync test would play old ticks again under the new rules. Any other game needs only to be one that they allow.
fn can_go_on(game: &Match) -> bool {
    !game.is_sync_test() && game.confirmed().is_none_or(|state| Game::from_bytes(&state.to_bytes()).is_ok())
}
