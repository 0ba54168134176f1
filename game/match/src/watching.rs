//! Watching somebody else's match. The host's side begins at [`Match::allow_watchers`](crate::Match::allow_watchers).

use std::fmt::{self, Display};
use std::time::Duration;

use tandem_netcode::{Invitation, LinkPath, Shown, Spectator, SpectatorPhase, TICKS_PER_SECOND};
pub use tandem_netcode::{MAX_WATCHERS, WatcherId, WatcherInfo};
use tandem_sim::Game;

use crate::{JoinOptions, MatchError, Services, Tandem};

/// Whether text that was typed or pasted is a watchers' link or invitation, and not the players'.
pub fn is_for_watchers(text: &str) -> bool {
    Invitation::is_for_watchers(text)
}

/// Whoever is shown the game in a [`frame`](Watch::frame). `()` is shown nothing.
pub trait WatchFrontend {
    /// What is shown goes on from `game`: a new match, or the same one after a resync.
    fn started(&mut self, game: &Game);

    /// The game has been stepped. No tick is ever played again.
    fn stepped(&mut self, game: &Game);

    /// A match has ended in `game`, decided or at its last tick.
    fn finished(&mut self, _game: &Game) {}
}

impl WatchFrontend for () {
    fn started(&mut self, _: &Game) {}

    fn stepped(&mut self, _: &Game) {}
}

/// Where a watcher is. It displays as a line for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WatchPhase {
    /// The host has yet to be reached.
    Connecting,
    /// The players are between games.
    Waiting,
    /// A game is being shown.
    Watching,
    /// The host has been lost, and is being looked for.
    Reconnecting,
    /// Nothing more will happen. This says why, and what to try.
    Ended(String),
}

impl Display for WatchPhase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Connecting => "Connecting to the host",
            Self::Waiting => "Waiting for the players to start a game",
            Self::Watching => "Watching",
            Self::Reconnecting => "Reconnecting to the host",
            Self::Ended(why) => why,
        })
    }
}

/// A watcher's side of a host's matches, from one to the next. No method blocks.
pub struct Watch {
    spectator: Spectator<Tandem>,
}

// An engine keeps it where any of its threads can reach it.
const _: fn(&Watch) -> &(dyn Send + Sync) = |watch| watch;

impl Watch {
    /// Takes the watchers' link or invitation. The players' will do too, and takes no seat.
    pub fn open(options: &JoinOptions, services: &Services) -> Result<Self, MatchError> {
        let known_server = options.server.clone().or(services.network.default_server());
        let invitation = Invitation::parse(&options.invitation, known_server.as_ref())?;
        let link = services.network.link(options.peer.ice.clone(), None)?;
        Ok(Self {
            spectator: Spectator::new(link, invitation, options.peer.name.as_deref().unwrap_or_default()),
        })
    }

    /// Handles the network, and plays the ticks that are due. `now` is real time since any fixed moment.
    pub fn frame(&mut self, now: Duration, frontend: &mut impl WatchFrontend) {
        self.spectator.poll(now);
        self.spectator.play(self.tick_duration(), &mut |shown, game| match shown {
            Shown::Started => frontend.started(game),
            Shown::Stepped => frontend.stepped(game),
            Shown::Finished => frontend.finished(game),
        });
    }

    /// How long a tick lasts, at the speed that the players have agreed on.
    pub fn tick_duration(&self) -> Duration {
        let percent = self.game().map(Game::speed).unwrap_or_default().percent();
        Duration::from_secs(100) / (TICKS_PER_SECOND * u32::from(percent))
    }

    /// Where we are.
    pub fn phase(&self) -> WatchPhase {
        match self.spectator.phase() {
            SpectatorPhase::Connecting => WatchPhase::Connecting,
            SpectatorPhase::Waiting => WatchPhase::Waiting,
            SpectatorPhase::Watching => WatchPhase::Watching,
            SpectatorPhase::Reconnecting => WatchPhase::Reconnecting,
            SpectatorPhase::Ended(end) => WatchPhase::Ended(end.to_string()),
        }
    }

    /// The game that is being shown, or between games the last.
    pub fn game(&self) -> Option<&Game> {
        self.spectator.game()
    }

    /// The players', by seat.
    pub fn names(&self) -> [String; 2] {
        [0, 1].map(|seat| match &self.spectator.names()[seat] {
            name if name.is_empty() => format!("Player {}", seat + 1),
            name => name.clone(),
        })
    }

    /// How packets travel, once that is known.
    pub fn path(&self) -> Option<LinkPath> {
        self.spectator.path()
    }

    /// An invitation for [`Match::join`](crate::Match::join), once for each time that the host has offered us a seat.
    pub fn take_seat_offer(&mut self) -> Option<String> {
        self.spectator.take_seat_offer().map(|invitation| invitation.to_string())
    }

    /// What [`open`](Self::open) takes in order to come back. It follows the host to a new link.
    pub fn invitation(&self) -> String {
        Invitation::marked_for_watchers(&self.spectator.invitation().to_string())
    }

    /// Tells the host that our place is free, which takes a real link a moment, and ends the watching.
    pub fn say_goodbye(&mut self) {
        self.spectator.leave();
    }

    /// Stops watching. If the goodbye has not had its moment, the host finds out within ten seconds.
    pub fn leave(mut self) {
        self.say_goodbye();
    }
}
