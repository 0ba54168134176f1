//! The command line, and the app that it asks for.

use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use clap_complete::Shell;
use tandem_app::{App, GameSource, Launch, Venue};
use tandem_match::{Invitation, LocalSession, Match, Tick};
use tandem_native::{DataArgs, GameArgs, HostArgs, JoinArgs, PeerArgs, invitation_lines, with_host_found};
use tandem_ui::LocalPlayers;

use crate::engine::STDERR;

/// Tandem: games for two friends. With no command it opens on the title screen.
#[derive(Parser, Debug)]
// Its own flags mean the same before a command as after one.
#[command(version, mut_args(|flag| flag.global(true)))]
pub(crate) struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    peer: PeerArgs,
    #[command(flatten)]
    data: DataArgs,
    /// Read tuning, art and sound from this folder, and again when they change; for local play
    #[arg(long, value_name = "DIR")]
    assets: Option<PathBuf>,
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
    /// Play a replay back, or watch two friends play
    Watch {
        /// The replay, or the friends' link or invitation
        #[arg(value_name = "FILE|INVITATION")]
        file: PathBuf,
    },
    /// Print the script with which a shell completes these commands
    Completions { shell: Shell },
}

#[derive(Args, Debug)]
struct What {
    #[command(flatten)]
    game: GameArgs,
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

impl CommandLine {
    /// The app, on the title screen or in whatever the command asks for.
    pub(crate) fn open(&self) -> anyhow::Result<App> {
        let mut app = App::new(self.data.services(), self.peer.options(), |warning| STDERR.line(warning));
        self.assets.clone().map_or(Ok(()), |folder| app.use_assets(folder))?;
        let launch = |app: &mut App, venue, ticks: Option<u32>, how: &How| {
            app.launch(Launch { venue, controller: how.bot.clone().into(), tick_limit: ticks.map(Tick) })
        };
        match &self.command {
            None | Some(Command::Completions { .. }) => {}
            Some(Command::Watch { file }) => match invitation_in(file) {
                Some(invitation) => app.spectate(invitation.to_owned())?,
                None => app.watch(file)?,
            },
            Some(Command::Play { what, partner, sync_test, how }) => {
                let players = match partner {
                    None => LocalPlayers::Alone,
                    Some(Partner::Bot) => LocalPlayers::Bot,
                    Some(Partner::Local) => LocalPlayers::Couch,
                };
                let session = if *sync_test { LocalSession::SyncTest } else { LocalSession::Plain };
                launch(
                    &mut app,
                    Venue::Local(GameSource::New(what.game.options()?), players, session),
                    what.ticks,
                    how,
                )?;
            }
            Some(Command::Host { what, room, how }) => {
                launch(
                    &mut app,
                    Venue::Host(GameSource::New(what.game.options()?), room.options()),
                    what.ticks,
                    how,
                )?;
                for line in app.current_match().map(invitation_lines).transpose()?.into_iter().flatten() {
                    println!("{line}");
                }
                if room.allow_watchers {
                    app.allow_watchers(true)?;
                }
                if let Some(invitation) = app.current_match().and_then(Match::watch_invitation) {
                    println!("watch: {invitation}");
                }
            }
            Some(Command::Join { room, how }) => {
                with_host_found(room.options(), |room| launch(&mut app, Venue::Join(room), None, how))?;
            }
        }
        Ok(app)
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

/// A file comes first, and so does the error for a replay that is missing.
fn invitation_in(argument: &Path) -> Option<&str> {
    let is_file =
        argument.exists() || argument.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"));
    argument.to_str().filter(|text| !is_file && Invitation::parse(text, None).is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn watch_takes_a_link_for_a_match_and_anything_else_for_a_file() {
        let arguments = ["http://den:3536/KX7M4P?watch", "den/KX7M4P", "den/KX7M4P.replay", "src", "missing"];
        assert_eq!(
            arguments.map(|it| invitation_in(Path::new(it)).is_some()),
            [true, true, false, false, false]
        );
    }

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
