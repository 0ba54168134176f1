//! Where the game keeps its files.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use crate::profiles::copy_runs;
use crate::{
    Database, MapFolder, Memory, ProfileChoice, Profiles, ReplayLibrary, RunCopy, Scorekeeper, Storage,
    StoreError, Subject, Task, UnsentRun,
};

const DATABASE: &str = "profiles.sqlite";

/// A storage, and the folder in it that is the game's. Nothing is made until something is stored.
#[derive(Clone)]
pub struct DataFolder {
    storage: Arc<dyn Storage>,
    root: Option<PathBuf>,
    settings_folder: Option<PathBuf>,
}

impl DataFolder {
    /// A user with no home folder has no `root`. They can play, and are told that nothing can be stored.
    pub fn new(storage: Arc<dyn Storage>, root: Option<PathBuf>) -> Self {
        Self { storage, settings_folder: root.clone(), root }
    }

    /// An empty one, in a [`Memory`] of its own.
    pub fn in_memory() -> Self {
        Self::new(Arc::new(Memory::default()), Some("data".into()))
    }

    /// The one at `root` on the [`Disk`](crate::Disk).
    #[cfg(not(target_family = "wasm"))]
    pub fn on_disk(root: impl Into<PathBuf>) -> Self {
        Self::new(Arc::new(crate::Disk), Some(root.into()))
    }

    /// The same, for a platform that keeps settings apart.
    #[must_use]
    pub fn with_settings_in(self, folder: PathBuf) -> Self {
        Self { settings_folder: Some(folder), ..self }
    }

    /// What it is in.
    pub fn storage(&self) -> &Arc<dyn Storage> {
        &self.storage
    }

    /// Where the settings are, for [`Storage::read_text`] and [`Storage::rewrite`].
    pub fn settings_file(&self) -> io::Result<PathBuf> {
        path_in(&self.settings_folder, "settings.toml")
    }

    /// Opens its profiles, making the database or bringing it up to date. One that is damaged or newer is left alone.
    pub fn profiles(&self) -> Result<Profiles, StoreError> {
        Profiles::open(self.storage.clone(), &path_in(&self.root, DATABASE)?)
    }

    /// Does `work` on its profiles in the background.
    pub fn with_profiles<T: Send + 'static>(
        &self,
        work: impl Fn(&Profiles) -> Result<T, StoreError> + Send + 'static,
    ) -> Task<Result<T, StoreError>> {
        let data = self.clone();
        Task::start_on(&*self.storage, Subject::Database, move || work(&data.profiles()?))
    }

    /// Looks among its replays for those of `runs`, in the background. Those that may yet turn up are left out.
    pub fn copy_runs(&self, runs: Vec<UnsentRun>) -> Task<Vec<(UnsentRun, RunCopy)>> {
        let data = self.clone();
        Task::start(&*self.storage, move || {
            data.replays().map(|library| copy_runs(&*data.storage, &library, &runs)).unwrap_or_default()
        })
    }

    /// The connection to the database of its profiles, for a storage that has to copy that elsewhere.
    pub fn database(&self) -> io::Result<Database> {
        self.storage.connect(&path_in(&self.root, DATABASE)?)
    }

    /// Something to store a match's saves and results in one of its profiles.
    pub fn scorekeeper(&self, whose: ProfileChoice) -> Result<Scorekeeper, StoreError> {
        Ok(Scorekeeper::new(self.storage.clone(), path_in(&self.root, DATABASE)?, whose))
    }

    /// Its replays.
    pub fn replays(&self) -> Result<ReplayLibrary, StoreError> {
        Ok(ReplayLibrary::new(self.storage.clone(), path_in(&self.root, "replays")?))
    }

    /// The player's own maps.
    pub fn maps(&self) -> Result<MapFolder, StoreError> {
        Ok(MapFolder::new(self.storage.clone(), path_in(&self.root, "maps")?))
    }

    /// The folder of tickets, made if it is missing. They hold secrets, so only its owner may read it.
    pub fn tickets(&self) -> io::Result<PathBuf> {
        self.make("tickets").inspect(|folder| self.storage.make_private(folder))
    }

    /// The folder of desync reports, made if it is missing.
    pub fn desyncs(&self) -> io::Result<PathBuf> {
        self.make("desyncs")
    }

    fn make(&self, name: &str) -> io::Result<PathBuf> {
        let folder = path_in(&self.root, name)?;
        (self.storage.make_folder(&folder))
            .map_err(|cause| io::Error::new(cause.kind(), format!("{}: {cause}", folder.display())))?;
        Ok(folder)
    }
}

fn path_in(folder: &Option<PathBuf>, name: &str) -> io::Result<PathBuf> {
    Ok(folder.as_ref().ok_or(io::Error::other("there is no home folder"))?.join(name))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tandem_sim::{Mode, Party, PlayerId, SaveStatus, Ticks};

    use super::*;
    use crate::testing::{identity, new_game, played_by};
    use crate::{Destination, Recorder, Replay};

    #[test]
    fn a_match_in_memory_is_saved_recorded_listed_watched_and_resumed() {
        let memory = Arc::new(Memory::default());
        memory.set_now(Duration::from_secs(1234));
        let (data, mut game) = (DataFolder::new(memory.clone(), Some("data".into())), new_game(Mode::Altair));
        let (profiles, library) = (data.profiles().unwrap(), data.replays().unwrap());
        let recorder = Recorder::new(memory.clone(), Destination::Library(library.clone()));
        let mut scorekeeper = data.scorekeeper(ProfileChoice::Chosen).unwrap();
        recorder.begin_epoch(identity("a"), &game, false);
        scorekeeper.begin_epoch(identity("a"), None, &game);
        for (inputs, next) in played_by(tandem_sim::PARTNER_BOT, &game).take(70) {
            game = next;
            recorder.tick(inputs, &game);
            scorekeeper.tick(&game);
        }
        recorder.end_match(identity("a"), &game);
        scorekeeper.save();
        assert_eq!(scorekeeper.status(), SaveStatus::Saved { place: game.place(), played: game.played() });

        let listing = library.list_in_background().poll().unwrap().unwrap().remove(0);
        let info = listing.info.unwrap();
        assert_eq!((info.started, info.ticks, info.is_whole), (1234, Ticks(70), true));
        let mut replay = Replay::open(&*memory, &listing.file).unwrap();
        assert!(replay.scene(PlayerId::Two, Ticks(70)).unwrap() == game.scene(PlayerId::Two));
        assert_eq!(replay.verify(drop).unwrap().game.checksum(), game.checksum());

        let run = profiles.saved_runs(profiles.chosen().unwrap().id).unwrap().remove(0);
        let resumed = profiles.load_run(run.id, Party::Pair).unwrap().game;
        assert_eq!((run.saved, resumed.checksum()), (1234, game.checksum()));
    }
}
