//! The command-line arguments that the window and the headless program share.

use std::net::SocketAddr;

use clap::Args;
use tandem_netcode::{IceServers, Invitation, InvitationError, ServerUrl};
use tandem_sim::{Mode, Party, Setup};

/// What to play.
#[derive(Args, Clone, Debug)]
pub struct MatchArgs {
    /// Which game to play
    #[arg(long, default_value_t)]
    pub mode: Mode,
    /// The number that the game is generated from [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Which map to start on
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub level: u32,
}

impl MatchArgs {
    /// The setup that these ask for. A random seed has six digits at most, so that it can be read out.
    pub fn setup(&self, party: Party) -> Setup {
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        Setup { mode: self.mode, seed, level: self.level, party }
    }
}

impl Default for MatchArgs {
    fn default() -> Self {
        Self { mode: Mode::default(), seed: None, level: 1 }
    }
}

/// Where to make a room.
#[derive(Args, Clone, Debug, Default)]
pub struct HostArgs {
    /// The signaling server to use, instead of running one inside the game
    #[arg(long, value_name = "URL", conflicts_with = "listen")]
    pub server: Option<ServerUrl>,
    /// Where the server inside the game listens [default: 0.0.0.0:3536, or a free port if that is taken]
    #[arg(long, value_name = "ADDR")]
    pub listen: Option<SocketAddr>,
    /// Who we are, and how we can be reached.
    #[command(flatten)]
    pub peer: PeerArgs,
}

/// Which room to enter.
#[derive(Args, Clone, Debug, Default)]
pub struct JoinArgs {
    /// What the host sent you, or its room code alone with --server
    // Several words, because an invitation pasted with a space in it arrives as several.
    #[arg(required = true)]
    pub invitation: Vec<String>,
    /// The signaling server on which to look for a bare room code
    #[arg(long, value_name = "URL")]
    pub server: Option<ServerUrl>,
    /// Who we are, and how we can be reached.
    #[command(flatten)]
    pub peer: PeerArgs,
}

impl JoinArgs {
    pub(crate) fn read_invitation(&self) -> Result<Invitation, InvitationError> {
        Invitation::parse(&self.invitation.concat(), self.server.as_ref())
    }
}

/// What both sides of an online match can say about themselves.
#[derive(Args, Clone, Debug, Default)]
pub struct PeerArgs {
    /// The name that your partner sees [default: Player 1 or Player 2]
    #[arg(long, env = "TANDEM_NAME")]
    pub name: Option<String>,
    /// STUN and TURN servers, as stun:HOST:PORT or turn:HOST:PORT, for play between two networks
    #[arg(long, env = "TANDEM_ICE", value_name = "URL", value_delimiter = ',')]
    pub ice: Vec<String>,
    /// The user name for the TURN servers
    #[arg(long, env = "TANDEM_ICE_USERNAME", value_name = "TEXT")]
    pub ice_username: Option<String>,
    /// The password for the TURN servers
    #[arg(long, env = "TANDEM_ICE_PASSWORD", value_name = "TEXT", hide_env_values = true)]
    pub ice_password: Option<String>,
}

impl PeerArgs {
    pub(crate) fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    pub(crate) fn ice_servers(&self) -> IceServers {
        let Self { ice, ice_username, ice_password, .. } = self.clone();
        IceServers { urls: ice, username: ice_username, password: ice_password }
    }
}
