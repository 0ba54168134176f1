//! The command line, and the match that it asks for.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use clap_complete::Shell;
use tandem_headless::{Controller, DataFolder, HostArgs, JoinArgs, Match, MatchArgs, MatchError, PeerArgs};
use tandem_netcode::{LocalSession, MatchSettings, Tick};
use tandem_sim::{Party, Setup};
use tandem_ui::{Company, Stage};

use crate::{archive::Archive, requests::seating, settings, watching::watch};

/// Tandem: games for two friends. With no command it opens on the title screen.
#[derive(Parser, Debug)]
// Its own flags mean the same before a command as after one.
#[command(version, mut_args(|flag| flag.global(true)))]
pub(crate) struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    pub(crate) peer: PeerArgs,
    #[command(flatten)]
    pub(crate) data: DataFolder,
    /// Open the window at this many times 640x360 [default: 2, or what fits the monitor]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=8))]
    pub(crate) scale: Option<u32>,
}

#[derive(Subcommand, Debug)]
enum Command {
    /// Play on this machine
    Play {
        #[command(flatten)]
        what: What,
        /// Who takes the second seat [default: nobody]
        #[arg(long)]
        partner: Option<Partner>,
        /// Roll back and replay every tick, and stop if one comes out differently
        #[arg(long)]
        sync_test: bool,
        #[command(flatten)]
        how: How,
    },
    /// Make a room, and print the invitation to it
    Host {
        #[command(flatten)]
        what: What,
        #[command(flatten)]
        room: HostArgs,
        #[command(flatten)]
        how: How,
    },
    /// Enter a friend's room
    Join {
        #[command(flatten)]
        room: JoinArgs,
        #[command(flatten)]
        how: How,
    },
    /// Play a replay back
    Watch {
        /// The replay
        file: PathBuf,
    },
    /// Print the script with which a shell completes these commands
    Completions { shell: Shell },
}

#[derive(Args, Debug)]
struct What {
    #[command(flatten)]
    game: MatchArgs,
    /// End the match after this many ticks, if it is not decided sooner
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
}

#[derive(Args, Debug)]
struct How {
    /// Let this bot play for you
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// When the match ends, print its result as one line of JSON and exit
    #[arg(long)]
    json: bool,
}

#[derive(ValueEnum, Clone, Copy, Debug)]
enum Partner {
    /// The computer
    Bot,
    /// A friend at the same screen
    Local,
}

impl What {
    fn terms(&self, party: Party) -> Result<MatchSettings<Setup>, MatchError> {
        Ok(MatchSettings { setup: self.game.setup(party)?, tick_limit: self.ticks.map(Tick) })
    }
}

impl CommandLine {
    /// The match that it asks for, if any. A replay goes straight to the stage.
    pub(crate) fn open(&self, stage: &mut Stage, archive: &Archive) -> anyhow::Result<Option<Match>> {
        let peer = settings::identity(&self.peer, stage.settings(), archive);
        let mut game = match &self.command {
            None | Some(Command::Completions { .. }) => return Ok(None),
            Some(Command::Watch { file }) => return watch(file, stage).map(|()| None),
            Some(Command::Play { what, partner, sync_test, how }) => {
                let (party, partner) = seating(match partner {
                    None => Company::Alone,
                    Some(Partner::Bot) => Company::Bot,
                    Some(Partner::Local) => Company::Couch,
                });
                let session = if *sync_test { LocalSession::SyncTest } else { LocalSession::Plain };
                Match::local(what.settings(party)?, [how.controller(), partner], session)?
            }
            Some(Command::Host { what, room, how }) => {
                let server = if room.server.is_some() || room.listen.is_some() {
                    room.server.clone()
                } else {
                    settings::server(stage.settings())?
                };
                let room = HostArgs { server, peer, ..room.clone() };
                let game =
                    Match::host(&what.game, what.ticks.map(Tick), how.controller(), &room, &self.data)?;
                game.invitation().inspect(|invitation| println!("invitation: {invitation}"));
                game
            }
            Some(Command::Join { room, how }) => {
                let server = room.server.clone().or(settings::server(stage.settings()).ok().flatten());
                Match::join(how.controller(), &JoinArgs { server, peer, ..room.clone() }, &self.data)?
            }
        };
        archive.store(&mut game);
        Ok(Some(game))
    }

    /// The shell that it asks for completions for, in place of a game.
    pub(crate) fn shell(&self) -> Option<Shell> {
        if let Some(Command::Completions { shell }) = self.command { Some(shell) } else { None }
    }

    pub(crate) fn is_scripted(&self) -> bool {
        match &self.command {
            Some(Command::Play { how, .. } | Command::Host { how, .. } | Command::Join { how, .. }) => {
                how.json
            }
            _ => false,
        }
    }
}

impl How {
    fn controller(&self) -> Controller {
        self.bot.clone().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_means_the_same_on_either_side_of_a_command() {
        let flags = "--name Ada --ice stun:a:1,stun:b:2 --scale 3";
        for command in ["", "play", "host", "join ROOM"] {
            for line in [format!("tandem {flags} {command}"), format!("tandem {command} {flags}")] {
                let parsed = CommandLine::try_parse_from(line.split_whitespace()).unwrap();
                assert_eq!(parsed.peer.name.as_deref(), Some("Ada"), "{line}");
                assert_eq!(parsed.peer.ice, ["stun:a:1", "stun:b:2"], "{line}");
                assert_eq!(parsed.scale, Some(3), "{line}");
            }
        }
    }
}
