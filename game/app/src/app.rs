//! The app's state, and a frame from the devices to the canvas.

mod account;
mod bookmark;
mod discovery;
mod driving;
mod maps;
mod party;
mod reloading;
mod replays;
mod requests;
mod spectating;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use tandem_match::watching::{Watch, is_for_watchers};
use tandem_match::{
    Controller, Driver, Failure, Match, Parting, PeerOptions, Phase, Replay, Services, TickClock,
};
use tandem_ui::{DeviceEvent, Platform, Ui};

use self::account::Accounts;
pub use self::bookmark::Bookmark;
use self::discovery::Discovery;
use self::maps::OpenMap;
use self::reloading::AssetFolder;
use self::replays::Watched;
use crate::launch::{Launch, Venue};
use crate::library::Library;
use crate::match_view;
use crate::settings::{StoredSettings, identity};

/// After a freeze, animations go on from where they were.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// The whole game. A shell calls [`frame`](Self::frame), and then shows what [`ui`](Self::ui) has drawn.
///
/// A shell whose engine runs GGRS calls these instead, in this order:
///
/// 1. [`handle`](Self::handle) for each event.
/// 2. [`poll`](Self::poll), and starts or stops a session as that orders.
/// 3. [`local_inputs`](Self::local_inputs), [`stepped`](Self::stepped) and [`report`](Self::report), as for a [`Match`].
/// 4. [`draw`](Self::draw).
pub struct App {
    ui: Ui,
    services: Services,
    /// What the shell has said of who we are online, which beats the settings.
    peer: PeerOptions,
    /// Who plays our seat in a match that the menus open.
    controller: Controller,
    settings: StoredSettings,
    library: Library,
    open_map: Option<OpenMap>,
    assets: Option<AssetFolder>,
    current: Option<Current>,
    /// In place of that.
    watch: Option<Watch>,
    /// One that has been left, until its goodbye has had time to go.
    left_watch: Option<(Watch, Duration)>,
    discovery: Discovery,
    accounts: Accounts,
    watched: Watched,
    /// Each holds files open, so only those that are still at work are kept.
    partings: Vec<Parting>,
    /// Why the last match broke off with nothing played to its end, if it did.
    failure: Option<Failure>,
    /// Whether an engine may still be running the session of a match that has been left.
    has_stale_session: bool,
    last_frame: Option<Duration>,
}

struct Current {
    game: Match,
    /// How many of its results the library has been read again for.
    results_shown: u32,
    /// These two are idle under an engine.
    driver: Driver,
    clock: TickClock,
}

/// Something that only the shell can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShellRequest {
    /// Put this on the clipboard, and answer with [`App::copied`].
    Copy(String),
    /// Answer with what is on the clipboard, through [`App::pasted`].
    Paste,
    /// Fill the screen, or stop doing so.
    FullScreen(bool),
    /// Hand the player a file.
    Download {
        /// What to call it.
        name: String,
        /// What it holds.
        bytes: Vec<u8>,
    },
    /// Let the player choose a file, and answer with [`App::open_bytes`].
    PickFile,
    /// [Close](App::close) the app.
    Quit,
}

/// What is left to do when an app has closed.
#[derive(Default)]
pub struct Closing {
    /// The saves and goodbyes to poll to their end.
    pub partings: Vec<Parting>,
    /// Why the last match could not be played to its end, if it could not.
    pub failure: Option<Failure>,
}

impl App {
    /// The title screen. If the settings cannot be read it has the defaults, and tells the player and `warn` why.
    pub fn new(services: Services, peer: PeerOptions, warn: impl FnOnce(&str)) -> Self {
        let (settings, mut ui) = StoredSettings::load(&services.data, warn);
        let mut library = Library::new(services.data.clone());
        library.refresh(&mut ui);
        let (assets, current, partings, failure, has_stale_session, last_frame) = Default::default();
        let mut app = Self {
            ui,
            services,
            peer,
            controller: Controller::Person,
            settings,
            library,
            open_map: None,
            assets,
            current,
            watch: None,
            left_watch: None,
            discovery: Discovery::default(),
            accounts: Accounts::default(),
            watched: Watched::default(),
            partings,
            failure,
            has_stale_session,
            last_frame,
        };
        app.find_last_party();
        app
    }

    /// The canvas, the soundscape and the settings.
    pub fn ui(&self) -> &Ui {
        &self.ui
    }

    /// The match, while there is one.
    pub fn current_match(&self) -> Option<&Match> {
        self.current.as_ref().map(|current| &current.game)
    }

    /// Has the canvas keep its text from now on, so that a test can read the screen.
    pub fn log_text(&mut self) {
        self.ui.log_text();
    }

    /// Opens a match, which is recorded, and counts for the profile that the menus show.
    pub fn launch(&mut self, launch: Launch) -> Result<()> {
        match &launch.venue {
            Venue::Local(..) => {}
            Venue::Join(room) if is_for_watchers(&room.invitation) => {
                return self.spectate(room.invitation.clone());
            }
            _ => self.ensure_can_go_online()?,
        }
        let is_person = launch.controller == Controller::Person;
        let is_guest = matches!(launch.venue, Venue::Join(_)) && is_person;
        let mut game = launch.open(self.identity(), self.ui.settings(), &self.services)?;
        // A game whose rules can change under it could be neither replayed nor fairly counted.
        if self.assets.is_none() {
            game.store_in(&self.services.data, self.library.chosen);
        }
        // One who comes by a link or a command has been through no menu.
        if is_guest {
            game.set_hardest(self.library.hardest.clone());
            game.set_picks(self.ui.picks());
        }
        if is_person {
            game.keep_party();
        }
        self.enter(game);
        Ok(())
    }

    /// Takes a file that is in no storage. A map joins the player's own, and a replay is shown.
    pub fn open_bytes(&mut self, name: &Path, bytes: &[u8]) -> Result<()> {
        let is = |extension| name.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
        if is("toml") || (self.ui.is_listing_maps() && !is("replay")) {
            return self.import_map(&name.to_string_lossy(), bytes);
        }
        ensure!(self.current.is_none() && self.watch.is_none(), "Leave the match before you open a replay.");
        self.show_replay(Replay::from_bytes(name, bytes)?, None)
    }

    /// Says where the game is running, which is a desktop until then.
    pub fn set_platform(&mut self, platform: Platform) {
        self.ui.set_platform(platform);
    }

    /// Says who plays our seat in the matches that the menus open.
    pub fn set_controller(&mut self, controller: Controller) {
        self.controller = controller;
    }

    /// Says that the screen has been filled or given back, or has refused to be, whatever the app has asked for.
    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        self.ui.set_full_screen(is_full_screen);
    }

    /// Pauses a game that a person plays here with no partner to keep waiting.
    pub fn pause_if_local(&mut self) {
        let is_local = |game: &Match| game.invitation().is_none() || game.status().phase == Phase::PlayingOn;
        if self.controller == Controller::Person && self.current_match().is_some_and(is_local) {
            self.ui.pause();
        }
    }

    /// Tells the player something, for a few seconds.
    pub fn notify(&mut self, notice: String) {
        self.ui.notify(notice);
    }

    /// Says that another copy of the game has changed the profiles.
    pub fn reload_library(&mut self) {
        self.library.is_stale = true;
    }

    /// Takes an event for the next frame.
    pub fn handle(&mut self, event: DeviceEvent) {
        self.ui.handle(event);
    }

    /// Ends a frame: draws it, and does what the player has asked for on it. `now` is the time since any fixed moment.
    pub fn draw(&mut self, now: Duration) -> Vec<ShellRequest> {
        let elapsed = now.saturating_sub(self.last_frame.replace(now).unwrap_or(now));
        let was_full_screen = self.ui.settings().full_screen;
        self.pass_on_notices(now);
        self.follow_results();
        self.follow_assets(now);
        self.follow_account(now);
        self.follow_watch(now);
        self.follow_party();

        let names = self.watch.as_ref().map(Watch::names).unwrap_or_default();
        let watched = self.watch.as_ref().map(|watch| match_view::of_watch(watch, &names));
        let view = self.current.as_ref().map(|current| match_view::of(&current.game)).or(watched);
        let request = self.ui.frame(elapsed.min(LONGEST_FRAME).as_secs_f32(), view.as_ref());
        self.follow_interest(now);
        let for_shell = request.map_or(Ok(None), |request| self.fulfil(request));
        let for_shell = for_shell.map_err(|error| self.ui.refuse(error.to_string())).unwrap_or_default();

        self.settings.store_when_settled(&mut self.ui, elapsed);
        let is_full_screen = self.ui.settings().full_screen;
        let resize = (is_full_screen != was_full_screen).then_some(ShellRequest::FullScreen(is_full_screen));
        for_shell.into_iter().chain(resize).chain(self.follow_replay()).collect()
    }

    /// Leaves the match with its ticket kept, for a program that has been told to end. [`close`](Self::close) follows.
    pub fn interrupt(&mut self) {
        self.part(Match::interrupt);
    }

    /// Saves the game and stores the settings now, for an app that may be ended with no warning.
    pub fn save(&mut self) {
        self.with_match(Match::save);
        self.settings.store(&mut self.ui);
    }

    /// Puts the match aside and stores the settings, for an app that may be [reopened](Self::reopen) in a moment.
    pub fn suspend(&mut self) {
        self.part(Match::suspend);
        self.settings.store(&mut self.ui);
    }

    /// Leaves the match and stores the settings.
    pub fn close(&mut self) -> Closing {
        self.part(Match::step_out);
        self.end_connection_test();
        self.settings.store(&mut self.ui);
        Closing { partings: std::mem::take(&mut self.partings), failure: self.failure.take() }
    }

    fn identity(&self) -> PeerOptions {
        identity(&self.peer, self.ui.settings(), self.library.profile_name.as_deref())
    }

    fn ensure_can_go_online(&self) -> Result<()> {
        ensure!(self.assets.is_none(), "--assets is for local play. Start without it to play online.");
        Ok(())
    }

    fn enter(&mut self, game: Match) {
        self.part(Match::step_out);
        self.current =
            Some(Current { game, results_shown: 0, driver: Driver::default(), clock: TickClock::default() });
    }

    fn part(&mut self, how: fn(Match) -> Parting) {
        self.stop_spectating();
        let Some(Current { game, .. }) = self.current.take() else { return };
        let status = game.status();
        self.failure = match status.phase {
            Phase::Failed(failure) if status.finished.is_none() => Some(failure),
            _ => None,
        };
        self.partings.push(how(game));
        (self.has_stale_session, self.library.is_stale) = (true, true);
        self.find_last_party();
    }

    fn pass_on_notices(&mut self, now: Duration) {
        while let Some(notice) = self.current.as_mut().and_then(|current| current.game.take_notice()) {
            self.ui.notify(notice.to_string());
        }
        self.partings.retain_mut(|parting| !parting.poll(now, |notice| self.ui.notify(notice.to_string())));
    }

    /// Reads the library again when a match has been finished or left, and all that it stores has been written.
    fn follow_results(&mut self) {
        if let Some(Current { game, results_shown, .. }) = &mut self.current {
            let results = game.network_stats().matches;
            self.library.is_stale |= std::mem::replace(results_shown, results) != results;
        }
        let is_stored =
            self.partings.iter().all(Parting::is_stored) && self.current_match().is_none_or(Match::is_stored);
        if self.library.is_stale && is_stored {
            self.library.refresh(&mut self.ui);
        }
        self.library.poll(&mut self.ui);
    }
}
