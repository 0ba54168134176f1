//! What to play and with whom, as plain values that a menu builds as easily as a command line.

use std::net::SocketAddr;
use std::path::PathBuf;

use tandem_netcode::{IceServers, InvitationError, ServerUrl};
use tandem_sim::{CustomMap, Day, Difficulty, Mode, Party, Picks, Setup, SetupError};

/// What to play. Unlike a [`Setup`] it can leave the seed to chance.
#[derive(Clone, Debug)]
pub struct GameOptions {
    /// Which game.
    pub mode: Mode,
    /// With `None`, each setup has a random one.
    pub seed: Option<u64>,
    /// Which map or floor to start on, from 1.
    pub level: u32,
    /// A map to play in place of the level.
    pub map: Option<MapFile>,
    /// Each seat's answers to the mode's questions.
    pub picks: [Picks; 2],
    /// Holds Cuscuta's shared bar at a value.
    pub pinned_carnage: Option<u8>,
    /// Whether to play the mode's tutorial, which has a seed of its own.
    pub is_tutorial: bool,
    /// The day whose run to play. Its seed decides all else, and with none it has the day's own.
    pub daily: Option<Day>,
}

/// A map that somebody wrote.
#[derive(Clone, Debug)]
pub struct MapFile {
    /// Where it was read from, as the player named it.
    pub path: PathBuf,
    /// What it holds.
    pub map: CustomMap,
}

/// Where to make a room.
#[derive(Clone, Debug, Default)]
pub struct HostOptions {
    /// With `None`, the program runs one of its own.
    pub server: Option<ServerUrl>,
    /// Where that one listens, if not in the usual place.
    pub listen: Option<SocketAddr>,
    /// Whom that one is for, if the player has said. Otherwise it is for this network.
    pub reach: Option<Reach>,
    /// The [`room_key`](crate::Match::room_key) of an earlier run, to return to its room whatever is played there now.
    pub room_key: Option<String>,
    /// Who we are.
    pub peer: PeerOptions,
}

/// Where the friend is, for a server inside the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    /// On this network, where the game is listed.
    Lan,
    /// On the internet. The router is asked to forward the ports.
    Internet,
    /// On the internet, from where the player has forwarded this address to us by hand.
    Forwarded(ServerUrl),
}

impl Reach {
    /// Reads a home's public address. A name alone is on the usual port, since no certificate goes with it.
    pub fn forwarded_from(address: &str) -> Result<Self, InvitationError> {
        let port = if address.contains(':') { "" } else { ":3536" };
        format!("{}{port}", address.trim().trim_end_matches(['/', '.'])).parse().map(Self::Forwarded)
    }
}

/// Which room to enter.
#[derive(Clone, Debug, Default)]
pub struct JoinOptions {
    /// As it was typed or pasted.
    pub invitation: String,
    /// Where to look for a bare room code.
    pub server: Option<ServerUrl>,
    /// Who we are.
    pub peer: PeerOptions,
}

/// What both sides of an online match can say about themselves.
#[derive(Clone, Debug, Default)]
pub struct PeerOptions {
    /// What the partner sees, in place of Player 1 or Player 2.
    pub name: Option<String>,
    /// STUN and TURN servers, in place of those that the signaling server names.
    pub ice: IceServers,
}

impl Default for GameOptions {
    fn default() -> Self {
        let picks = Default::default();
        Self {
            mode: Mode::default(),
            seed: None,
            level: 1,
            map: None,
            picks,
            pinned_carnage: None,
            is_tutorial: false,
            daily: None,
        }
    }
}

impl GameOptions {
    /// The same at the difficulty that is `named`, or at a `challenge` above 0, which is hard. In RIC Racers, a
    /// colour that has been picked overrules it.
    pub fn at_difficulty(mut self, named: Option<Difficulty>, challenge: u8) -> Result<Self, SetupError> {
        let difficulty = match (named, challenge) {
            (_, 0) => named,
            _ if !self.mode.has_challenges() => return Err(SetupError::NoChallenges(self.mode)),
            (None | Some(Difficulty::Hard), 1..=Difficulty::CHALLENGES) => {
                Some(Difficulty::Challenge(challenge))
            }
            (None | Some(Difficulty::Hard), _) => {
                return Err(SetupError::Contradiction("a challenge is a number from 0 to 10"));
            }
            (Some(_), _) => {
                return Err(SetupError::Contradiction(
                    "a challenge is played on hard: leave out the difficulty, or the challenge",
                ));
            }
        };
        let [mut host, guest] = self.picks;
        if let Some(difficulty) = difficulty {
            host = host.with(Difficulty::QUESTION, &difficulty.answer());
        }
        host = self.mode.with_colour_as_difficulty(host)?;
        // Naming the default has to give the very game that leaving it out does.
        if host.given(Difficulty::QUESTION) == Some(&Difficulty::Normal.answer()) {
            host = host.without(Difficulty::QUESTION);
        }
        let guest = self.mode.with_colour_as_difficulty(guest)?;
        // Only the host's counts, but a wrong answer is left for the setup's check to name.
        let is_known = guest.check(self.mode.name(), self.mode.questions()).is_ok();
        self.picks = [host, if is_known { guest.without(Difficulty::QUESTION) } else { guest }];
        Ok(self)
    }

    /// The setup that these ask for. A random seed has six digits at most, so that it can be read out.
    pub fn setup(&self, party: Party) -> Setup {
        if let Some(day) = self.daily {
            return Setup::daily(self.mode, day, self.seed.unwrap_or(day.seed(self.mode)), party);
        }
        let seed = self.is_tutorial.then(|| Setup::tutorial(self.mode).seed).or(self.seed);
        let seed = seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        Setup {
            map: self.map.as_ref().map(|file| file.map.clone()),
            picks: self.picks.clone(),
            pinned_carnage: self.pinned_carnage,
            is_tutorial: self.is_tutorial,
            ..Setup::new(self.mode, seed, self.level, party)
        }
        .with_empty_seat_readied()
    }

    /// The same for the same options, even if they leave the seed to chance.
    pub(crate) fn fingerprint(&self) -> String {
        format!("{} {} {:?} {:?}", self.mode, self.level, self.seed, self.map.as_ref().map(|file| &file.path))
    }
}

impl HostOptions {
    /// What the ticket for hosting `game` is filed under. An earlier release's has to be found, so it never changes.
    pub(crate) fn fingerprint(&self, game: &str) -> String {
        format!("host {game} {:?} {:?}", self.server, self.listen)
    }
}
