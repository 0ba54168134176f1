//! Shows the stage what is stored, and runs its errands among the profiles, saved runs and replays.

use std::{
    path::PathBuf,
    thread::{self, JoinHandle},
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result};
use bevy::prelude::*;
use tandem_headless::{DataFolder, Match};
use tandem_sim::{Mode, Party};
use tandem_store::{
    Listing, LoadedRun, Precision, Profile, ProfileId, Profiles, ReplayInfo, SavedRun, SavedRunId, StoreError,
};
use tandem_ui::{Errand, GameSummary, Records, ReplayEntry, SavedRunEntry, Stage};

use crate::{Current, Frame, Staged, exit::Departures, watching::watch};

/// As many as the statistics have room for.
const GAMES_OF_HISTORY: u32 = 20;

type Listed = Result<Vec<Listing>, StoreError>;

/// The data folder, and what the items of the stage's lists are called in it.
#[derive(Resource)]
pub(crate) struct Archive {
    pub(crate) data: DataFolder,
    /// Unless it is the one that every new player has.
    pub(crate) profile_name: Option<String>,
    profiles: Vec<ProfileId>,
    chosen: Option<ProfileId>,
    saved_runs: Vec<SavedRunId>,
    replays: Vec<PathBuf>,
    /// A thread reads the folder, since a replay that was cut short has to be read to its end.
    listing: Option<JoinHandle<Listed>>,
    listed: Listed,
    /// Each is told once, though every reading meets it again.
    troubles: Vec<String>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_matches.in_set(Frame::Devices));
}

/// Reads again when a match has been finished or left, and all that it stores has been written.
fn follow_matches(
    mut archive: ResMut<Archive>,
    mut stage: ResMut<Staged>,
    current: Option<Res<Current>>,
    departures: Res<Departures>,
    mut seen: Local<(u32, usize)>,
) {
    let ended = (current.as_ref().map_or(0, |current| current.network_stats().matches), departures.count());
    if ended != *seen && departures.are_stored() && current.is_none_or(|current| current.is_stored()) {
        *seen = ended;
        archive.show(&mut stage);
    }
    if let Some(listing) = archive.listing.take_if(|listing| listing.is_finished()) {
        archive.listed = listing.join().expect("listing does not panic");
        archive.show_as_listed(&mut stage);
    }
}

impl Archive {
    pub(crate) fn new(data: DataFolder) -> Self {
        let (profile_name, profiles, chosen, saved_runs, replays, troubles) = default();
        Self {
            data,
            profile_name,
            profiles,
            chosen,
            saved_runs,
            replays,
            listing: None,
            listed: Ok(Vec::new()),
            troubles,
        }
    }

    /// Reads everything anew. What cannot be read is left out, with a notice.
    pub(crate) fn show(&mut self, stage: &mut Stage) {
        let data = self.data.clone();
        self.listing = Some(thread::spawn(move || data.replays()?.list()));
        self.show_as_listed(stage);
    }

    fn show_as_listed(&mut self, stage: &mut Stage) {
        let mut records = Records::default();
        for error in [self.read_profiles(&mut records), self.read_replays(&mut records)]
            .into_iter()
            .filter_map(Result::err)
        {
            if !self.troubles.contains(&error.to_string()) {
                self.troubles.push(error.to_string());
                stage.notify(error.to_string());
            }
        }
        self.profile_name =
            records.profile().filter(|&name| name != Profile::DEFAULT_NAME).map(str::to_owned);
        stage.set_records(records);
    }

    fn read_profiles(&mut self, records: &mut Records) -> Result<(), StoreError> {
        let profiles = self.data.profiles()?;
        (self.profiles, records.profiles) =
            profiles.list()?.into_iter().map(|profile| (profile.id, profile.name)).unzip();
        // Another copy of the game may have chosen another since, which is its own affair.
        let chosen = self
            .chosen
            .filter(|id| self.profiles.contains(id))
            .map_or_else(|| profiles.chosen().map(|it| it.id), Ok)?;
        (self.chosen, records.chosen) =
            (Some(chosen), self.profiles.iter().position(|&id| id == chosen).unwrap_or(0));
        let runs = profiles.saved_runs(chosen)?.into_iter();
        (self.saved_runs, records.saved_runs) = runs.map(|run| (run.id, saved_run_entry(run))).unzip();
        for &mode in Mode::ALL {
            records.careers.insert(mode, profiles.career(chosen, mode)?);
            records.histories.insert(mode, history(&profiles, chosen, mode)?);
        }
        Ok(())
    }

    fn read_replays(&mut self, records: &mut Records) -> Result<(), StoreError> {
        let listings = self.listed.clone()?.into_iter().map(|listing| {
            let game = listing.info.map(summary).map_err(|error| error.to_string());
            (listing.file, ReplayEntry { is_pinned: listing.is_pinned, game })
        });
        (self.replays, records.replays) = listings.unzip();
        Ok(())
    }

    /// Has a match recorded, and counted for the profile that this window shows.
    pub(crate) fn store(&self, game: &mut Match) {
        self.chosen.into_iter().for_each(|profile| game.play_as(profile));
        game.store_in(&self.data);
    }

    /// The game of a saved run in the stage's list.
    pub(crate) fn load_run(&self, index: usize, party: Party) -> Result<LoadedRun, StoreError> {
        self.data.profiles()?.load_run(self.saved_runs[index], party)
    }

    fn choose(&mut self, id: ProfileId) -> Result<(), StoreError> {
        self.chosen = Some(id);
        self.data.profiles()?.choose(id)
    }

    pub(crate) fn run(&mut self, errand: Errand, stage: &mut Stage) -> Result<()> {
        let chosen = self.chosen.context("There is no profile.");
        match errand {
            Errand::Watch(index) => return watch(&self.replays[index], stage),
            Errand::Pin(index, is_pinned) => self.data.replays()?.pin(&self.replays[index], is_pinned)?,
            Errand::ChooseProfile(index) => self.choose(self.profiles[index])?,
            Errand::CreateProfile(name) => self.choose(self.data.profiles()?.create(&name)?.id)?,
            Errand::RenameProfile(name) => self.data.profiles()?.rename(chosen?, &name)?,
            Errand::DeleteProfile => self.data.profiles()?.delete(chosen?)?,
            Errand::DeleteSavedRun(index) => {
                self.data.profiles()?.delete_saved_run(self.saved_runs[index])?
            }
        }
        self.show(stage);
        Ok(())
    }
}

fn age(unix_seconds: u64) -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().saturating_sub(Duration::from_secs(unix_seconds))
}

fn saved_run_entry(run: SavedRun) -> SavedRunEntry {
    SavedRunEntry {
        age: age(run.saved),
        played: run.played,
        place: run.place,
        is_exact: run.precision == Precision::Exact,
        checkpoint: run.checkpoint.map_err(|error| error.to_string()),
    }
}

fn history(profiles: &Profiles, id: ProfileId, mode: Mode) -> Result<Vec<GameSummary>, StoreError> {
    let history = profiles.history(id, mode, GAMES_OF_HISTORY)?.into_iter().map(|game| GameSummary {
        mode,
        map: game.map.or(mode.level_name(game.level).map(str::to_owned)),
        seed: game.seed,
        party: game.party,
        partner: game.partner,
        age: age(game.finished),
        length: game.ticks,
        outcome: Some(game.outcome),
    });
    Ok(history.collect())
}

fn summary(info: ReplayInfo) -> GameSummary {
    GameSummary {
        mode: info.mode,
        map: if info.is_tutorial { Some("Tutorial".into()) } else { info.level_name },
        seed: info.seed,
        party: info.party,
        partner: (info.party == Party::Pair).then(|| info.names[info.viewer.partner().index()].clone()),
        age: age(info.started),
        length: info.ticks,
        outcome: info.own_outcome,
    }
}
