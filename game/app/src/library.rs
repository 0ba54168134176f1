//! The profiles, saved runs and replays: showing them to the UI, and changing them for it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use tandem_match::account::Account;
use tandem_match::{
    Access, DataFolder, Listing, Precision, Profile, ProfileId, Profiles, ReplayInfo, SavedRun, SavedRunId,
    StoreError, Task,
};
use tandem_sim::{Difficulty, Mode, Party, Picks};
use tandem_ui::account::{DailyEntry, PartnerEntry};
use tandem_ui::{GameSummary, Records, ReplayEntry, Request, SavedRunEntry, Ui};

/// As many as the statistics have room for.
const GAMES_OF_HISTORY: u32 = 20;
/// Today's, alone and as a pair, with and without a server or two.
const DAILY_BESTS: u32 = 8;

type Listed = Result<Vec<Listing>, StoreError>;

/// The data folder, and what the items of the UI's lists are called in it.
pub(crate) struct Library {
    /// Whether something has been stored since it was read.
    pub(crate) is_stale: bool,
    /// How many times it has been read.
    pub(crate) readings: u32,
    data: DataFolder,
    /// If that is the one that every new player has, its account's, or else none.
    pub(crate) profile_name: Option<String>,
    profiles: Vec<ProfileId>,
    /// The profile that this app shows, whichever another copy of the game may have chosen since.
    pub(crate) chosen: Option<ProfileId>,
    /// The chosen profile's.
    pub(crate) accounts: Vec<Account>,
    pub(crate) saved_runs: Vec<SavedRunId>,
    /// What the chosen profile has earned, in each mode.
    pub(crate) hardest: BTreeMap<Mode, Difficulty>,
    replays: Vec<PathBuf>,
    /// In the background, since a replay that was cut short has to be read to its end.
    listing: Option<Task<Listed>>,
    listed: Listed,
    /// Each is told once, though every reading meets it again.
    errors: Vec<String>,
}

impl Library {
    pub(crate) fn new(data: DataFolder) -> Self {
        let (profile_name, profiles, chosen, saved_runs, replays, listing, errors) = Default::default();
        let (is_stale, listed, hardest) = (true, Ok(Vec::new()), BTreeMap::new());
        Self {
            is_stale,
            readings: 0,
            accounts: Vec::new(),
            data,
            profile_name,
            profiles,
            chosen,
            saved_runs,
            hardest,
            replays,
            listing,
            listed,
            errors,
        }
    }

    /// Reads everything anew. What cannot be read is left out, with a notice.
    pub(crate) fn refresh(&mut self, ui: &mut Ui) {
        (self.is_stale, self.readings) = (false, self.readings.wrapping_add(1));
        match self.data.replays() {
            Ok(replays) => self.listing = Some(replays.list_in_background()),
            Err(error) => self.listed = Err(error),
        }
        self.show(ui);
    }

    /// Shows the replays, if they have just been listed.
    pub(crate) fn poll(&mut self, ui: &mut Ui) {
        if let Some(listed) = self.listing.as_mut().and_then(Task::poll) {
            self.listed = listed;
            self.show(ui);
        }
    }

    /// Does what one of the UI's requests says to do with the lists that it was last shown. It ignores any other.
    pub(crate) fn apply(&mut self, request: Request, ui: &mut Ui) -> Result<()> {
        let (data, chosen) = (self.data.clone(), self.chosen.context("There is no profile."));
        match request {
            Request::PinReplay(index, is_pinned) => data.replays()?.pin(&self.replays[index], is_pinned)?,
            Request::ChooseProfile(index) => self.choose(self.profiles[index])?,
            Request::CreateProfile(name) => self.choose(data.profiles()?.create(&name)?.id)?,
            Request::RenameProfile(name) => data.profiles()?.rename(chosen?, &name)?,
            Request::DeleteProfile => data.profiles()?.delete(chosen?)?,
            Request::DeleteSavedRun(index) => data.profiles()?.delete_saved_run(self.saved_runs[index])?,
            _ => return Ok(()),
        }
        self.refresh(ui);
        Ok(())
    }

    /// Without a profile, equipment lasts until the game is closed.
    pub(crate) fn equip(&self, mode: Mode, players: &[Picks; 2]) -> Result<(), StoreError> {
        self.chosen.map_or(Ok(()), |id| self.data.profiles()?.equip(id, mode, players))
    }

    pub(crate) fn replay_path(&self, index: usize) -> PathBuf {
        self.replays[index].clone()
    }

    /// A listed replay's name and bytes.
    pub(crate) fn replay_file(&self, index: usize) -> Result<(String, Vec<u8>)> {
        let (file, mut bytes) = (&self.replays[index], Vec::new());
        self.data.storage().open(file, Access::Read)?.read_to_end(&mut bytes)?;
        Ok((file.file_name().unwrap_or_default().to_string_lossy().into(), bytes))
    }

    /// The chosen profile's newest save of the run that has this key.
    pub(crate) fn save_of(&self, run_key: &str) -> Option<SavedRunId> {
        let runs = self.data.profiles().ok()?.saved_runs(self.chosen?).ok()?;
        let is_of_it = |run: &SavedRun| {
            run.checkpoint.as_ref().is_ok_and(|it| it.setup(Party::Pair).run_key() == run_key)
        };
        runs.into_iter().find(is_of_it).map(|run| run.id)
    }

    pub(crate) fn choose(&mut self, id: ProfileId) -> Result<(), StoreError> {
        self.chosen = Some(id);
        self.data.profiles()?.choose(id)
    }

    fn show(&mut self, ui: &mut Ui) {
        let mut records = Records::default();
        let outcomes = [self.read_profiles(&mut records), self.read_replays(&mut records)];
        for error in outcomes.into_iter().filter_map(Result::err).map(|error| error.to_string()) {
            if !self.errors.contains(&error) {
                self.errors.push(error.clone());
                ui.notify(error);
            }
        }
        let own_name = records.profile().filter(|&name| name != Profile::DEFAULT_NAME).map(str::to_owned);
        self.profile_name = own_name.or(self.accounts.last().map(|account| account.name.clone()));
        self.hardest =
            records.careers.iter().filter_map(|(&mode, it)| Some((mode, it.hardest(mode)?))).collect();
        ui.set_records(records);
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
        self.accounts = profiles.accounts(chosen)?;
        records.partners = Vec::from_iter(profiles.partners(chosen)?.into_iter().map(|it| PartnerEntry {
            name: it.name,
            games: it.games,
            wins: it.wins,
            best_scores: it.best_scores,
        }));
        let runs = profiles.saved_runs(chosen)?.into_iter();
        (self.saved_runs, records.saved_runs) = runs.map(|run| (run.id, self.saved_run_entry(run))).unzip();
        for &mode in Mode::ALL {
            records.careers.insert(mode, profiles.career(chosen, mode)?);
            records.histories.insert(mode, self.history(&profiles, chosen, mode)?);
            let bests = profiles.daily_bests(chosen, mode, DAILY_BESTS)?.into_iter();
            records.dailies.extend(bests.map(|it| DailyEntry {
                mode,
                day: it.day,
                seed: it.seed,
                party: it.party,
                score: it.score,
            }));
        }
        Ok(())
    }

    fn read_replays(&mut self, records: &mut Records) -> Result<(), StoreError> {
        let listings = self.listed.clone()?.into_iter().map(|listing| {
            let game = listing.info.map(|info| self.summary(info)).map_err(|error| error.to_string());
            (listing.file, ReplayEntry { is_pinned: listing.is_pinned, game })
        });
        (self.replays, records.replays) = listings.unzip();
        Ok(())
    }

    fn age(&self, unix_seconds: u64) -> Duration {
        self.data.storage().now().saturating_sub(Duration::from_secs(unix_seconds))
    }

    fn saved_run_entry(&self, run: SavedRun) -> SavedRunEntry {
        SavedRunEntry {
            age: self.age(run.saved),
            played: run.played,
            place: run.place,
            is_exact: run.precision == Precision::Exact,
            checkpoint: run.checkpoint.map_err(|error| error.to_string()),
        }
    }

    fn history(
        &self,
        profiles: &Profiles,
        id: ProfileId,
        mode: Mode,
    ) -> Result<Vec<GameSummary>, StoreError> {
        let history = profiles.history(id, mode, GAMES_OF_HISTORY)?.into_iter().map(|game| GameSummary {
            mode,
            map: game.map.or(mode.level_name(game.level).map(str::to_owned)),
            seed: game.seed,
            party: game.party,
            partner: game.partner,
            age: self.age(game.finished),
            length: game.ticks,
            outcome: Some(game.outcome),
            difficulty: Some(game.difficulty),
            is_assisted: game.is_assisted,
        });
        Ok(history.collect())
    }

    fn summary(&self, info: ReplayInfo) -> GameSummary {
        GameSummary {
            mode: info.mode,
            map: if info.is_tutorial { Some("Tutorial".into()) } else { info.level_name },
            seed: info.seed,
            party: info.party,
            partner: (info.party == Party::Pair).then(|| info.names[info.viewer.partner().index()].clone()),
            age: self.age(info.started),
            length: info.ticks,
            outcome: info.own_outcome,
            difficulty: None,
            is_assisted: false,
        }
    }
}
