//! The command-line arguments that the window and the headless program share.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::Args;
use clap::builder::ArgPredicate;
use tandem_match::{
    Disk, GameOptions, HostOptions, JoinOptions, MapFile, Match, PeerOptions, Reach, Services, Storage,
};
use tandem_netcode::{IceServers, ServerUrl};
use tandem_sim::altair::Map;
use tandem_sim::{CustomMap, Difficulty, Mode, Picks};

/// What to play.
#[derive(Args, Clone, Debug)]
pub struct GameArgs {
    /// Which game to play
    #[arg(long, default_value_t, default_value_if("map", ArgPredicate::IsPresent, Mode::Altair.name()))]
    pub mode: Mode,
    /// The number that the game is generated from [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Which map or floor to start on
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub level: u32,
    /// An Altair map that someone wrote, to play in place of a level; a host sends it to the partner
    #[arg(long, value_name = "FILE", conflicts_with = "level")]
    pub map: Option<PathBuf>,
    /// Play the mode's tutorial; Cuscuta's and Altair's can be played by two
    #[arg(long, conflicts_with_all = ["seed", "level", "map"])]
    pub tutorial: bool,
    /// How hard the game is: easy, normal or hard [default: normal]
    #[arg(long, value_name = "NAME")]
    pub difficulty: Option<Difficulty>,
    /// Play on hard with this many named rules added, from 0 to 10
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub challenge: u8,
    /// One of the mode's choices, for both players or for each, such as kit=shade, role=scout,medic or assist=off,full
    #[arg(long, value_name = "NAME=A[,B]", value_parser = read_pick)]
    pub pick: Vec<(String, [String; 2])>,
    /// Play Outbreak without its medic: the same as --pick medic=no
    #[arg(long)]
    pub no_medic: bool,
    /// Hold Cuscuta's shared carnage bar at a value from 0 to 100, to see what it does
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=100))]
    pub pin_carnage: Option<u8>,
}

impl GameArgs {
    /// What these ask for. It reads the map's file, and an error is one line for the player.
    pub fn options(&self) -> Result<GameOptions> {
        let options = GameOptions {
            mode: self.mode,
            seed: self.seed,
            level: self.level,
            map: self.map.as_deref().map(read_map).transpose()?,
            picks: [0, 1].map(|seat| self.picks(seat)),
            pinned_carnage: self.pin_carnage,
            is_tutorial: self.tutorial,
            daily: None,
        };
        Ok(options.at_difficulty(self.difficulty, self.challenge)?)
    }

    fn picks(&self, seat: usize) -> Picks {
        let picked = self.pick.iter().map(|(name, answers)| (name.as_str(), answers[seat].as_str()));
        let all = picked.chain(self.no_medic.then_some(("medic", "no")));
        all.fold(Picks::default(), |picks, (name, answer)| picks.with(name, answer))
    }
}

fn read_pick(text: &str) -> Result<(String, [String; 2]), &'static str> {
    let text = text.to_lowercase();
    let (question, answers) = text.split_once('=').ok_or("write it as NAME=ANSWER, like kit=shade")?;
    let (first, second) = answers.split_once(',').unwrap_or((answers, answers));
    Ok((question.trim().to_owned(), [first, second].map(|answer| answer.trim().to_owned())))
}

fn read_map(file: &Path) -> Result<MapFile> {
    let text = (Disk.read_text(file, Map::LIMIT_BYTES))
        .map_err(|cause| anyhow!("Cannot read the map {}: {cause}", file.display()))?;
    Ok(MapFile { path: file.to_owned(), map: CustomMap::Altair(Map::parse(&file.to_string_lossy(), &text)?) })
}

/// Where to make a room.
#[derive(Args, Clone, Debug)]
pub struct HostArgs {
    /// The signaling server to use, instead of running one inside the game
    #[arg(long, value_name = "URL", conflicts_with_all = ["listen", "internet", "public_address"])]
    pub server: Option<ServerUrl>,
    /// Where the server inside the game listens [default: port 3536 of every address, or a free port if that is taken]
    #[arg(long, value_name = "ADDR")]
    pub listen: Option<SocketAddr>,
    /// Ask the router to forward the ports for a friend on the internet, and name the outside address
    #[arg(long)]
    pub internet: bool,
    /// Name this address, from which you have forwarded the port yourself, and ask the router nothing
    #[arg(long, value_name = "HOST[:PORT]", value_parser = Reach::forwarded_from)]
    pub public_address: Option<Reach>,
    /// Let up to eight friends watch, and print the link for them
    #[arg(long)]
    pub allow_watchers: bool,
    /// Who we are, and how we can be reached.
    #[command(flatten)]
    pub peer: PeerArgs,
}

impl HostArgs {
    /// What these ask for.
    pub fn options(&self) -> HostOptions {
        HostOptions {
            server: self.server.clone(),
            listen: self.listen,
            reach: self.public_address.clone().or(self.internet.then_some(Reach::Internet)),
            room_key: None,
            peer: self.peer.options(),
        }
    }

    /// Allows watchers if these say so, and gives the line to print after the [invitation's](crate::invitation_lines).
    pub fn admit_watchers(&self, game: &mut Match, services: &Services) -> Result<Option<String>> {
        game.allow_watchers(self.allow_watchers, services)?;
        Ok(game.watch_invitation().map(|link| format!("watch: {link}")))
    }
}

/// Which room to enter.
#[derive(Args, Clone, Debug)]
pub struct JoinArgs {
    /// What the host sent you, or its room code alone if the game is on this network or on --server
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
    /// What these ask for.
    pub fn options(&self) -> JoinOptions {
        let invitation = self.invitation.join(" ");
        JoinOptions { invitation, server: self.server.clone(), peer: self.peer.options() }
    }
}

/// What both sides of an online match can say about themselves.
#[derive(Args, Clone, Debug)]
pub struct PeerArgs {
    /// The name that your partner sees [default: Player 1 or Player 2]
    #[arg(long, env = "TANDEM_NAME")]
    pub name: Option<String>,
    /// STUN and TURN servers, as stun:HOST:PORT or turn:HOST:PORT, in place of those that the server names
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
    /// What these say.
    pub fn options(&self) -> PeerOptions {
        let Self { name, ice, ice_username, ice_password } = self.clone();
        PeerOptions { name, ice: IceServers { urls: ice, username: ice_username, password: ice_password } }
    }
}
