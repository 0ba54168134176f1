//! Doing what the player asks for on a screen.

use anyhow::{Context, Result};
use tandem_match::{GameOptions, HostOptions, LocalSession, MapFile, Match, Reach, Role, ServerUrl};
use tandem_sim::{Mode, Party, PlayerId};
use tandem_ui::{DeviceEvent, GameChoice, LocalPlayers, Request, Whereabouts};

use super::{App, ShellRequest};
use crate::launch::{GameSource, Launch, Venue, completed};

impl App {
    /// Takes what came of a [`ShellRequest::Copy`]. An error is a sentence for the player.
    pub fn copied(&mut self, outcome: Result<()>) {
        match outcome {
            Ok(()) => self.ui.confirm_copy(),
            Err(error) => self.ui.refuse(error.to_string()),
        }
    }

    /// Takes what came of a [`ShellRequest::Paste`]. An error is a sentence for the player.
    pub fn pasted(&mut self, text: Result<String>) {
        match text {
            Ok(text) => self.handle(DeviceEvent::Pasted(text)),
            Err(error) => self.ui.refuse(error.to_string()),
        }
    }

    pub(super) fn fulfil(&mut self, request: Request) -> Result<Option<ShellRequest>> {
        match request {
            Request::Play { choice, players } => {
                let party = if players == LocalPlayers::Alone { Party::Solo } else { Party::Pair };
                let source = self.source(choice, party)?;
                self.launch_from_menu(Venue::Local(source, players, LocalSession::Plain))?;
            }
            Request::Host(mut choice, whereabouts) => {
                // Online, each player brings their own.
                if let GameChoice::New { picks, .. } = &mut choice {
                    *picks = Default::default();
                }
                let source = self.source(choice, Party::Pair)?;
                let room = self.in_last_room(room_for(whereabouts)?);
                self.launch_from_menu(Venue::Host(source, room))?;
            }
            Request::Invite(whereabouts) => {
                self.ensure_can_go_online()?;
                let room = self.in_last_room(room_for(whereabouts)?);
                let room = completed(room, self.identity(), self.ui.settings())?;
                self.current.as_mut().context("The match has ended.")?.game.invite(&room, &self.services)?;
            }
            Request::UseServer(address) => {
                if !address.is_empty() {
                    address.parse::<ServerUrl>()?;
                }
                self.ui.use_server(address);
            }
            Request::Join(invitation) => self.join(invitation)?,
            Request::AskToJoin(address) => self.ask_to_join(&address)?,
            Request::Answer { id, admits } => self.with_match(|game| game.answer(id, admits)),
            Request::RemoveGuest => self.with_match(Match::remove_guest),
            Request::TryRouter => self.try_router()?,
            Request::TestAgain => self.end_connection_test(),
            Request::Ready(ready) => self.with_match(|game| game.set_ready(ready)),
            Request::Propose { mode, level, seed, is_tutorial, ready } => {
                let game = &mut self.current.as_mut().context("The match has ended.")?.game;
                let offer = game.status().setup;
                let party = offer.as_ref().map_or(Party::Pair, |setup| setup.party);
                let picks = offer.filter(|setup| setup.mode == mode).map(|setup| setup.picks.clone());
                let picks = picks.unwrap_or_default();
                game.propose(
                    GameOptions { mode, level, seed, is_tutorial, picks, ..GameOptions::default() }
                        .setup(party),
                )?;
                game.set_ready(ready);
            }
            Request::Retry => self.current.as_mut().context("The match has ended.")?.game.retry()?,
            Request::Rematch => self.with_match(Match::rematch),
            Request::SendPicks => self.send_picks(),
            Request::Equip(mode, players) => {
                self.send_picks();
                self.library.equip(mode, &players)?;
            }
            Request::PlayOn => self.with_match(Match::play_on),
            Request::ReturnToLobby => self.with_match(Match::return_to_lobby),
            Request::Party(request) => self.fulfil_for_party(request)?,
            Request::Leave => self.part(Match::step_out),
            Request::Copy(text) => return Ok(Some(ShellRequest::Copy(text))),
            Request::Paste => return Ok(Some(ShellRequest::Paste)),
            Request::DownloadReplay(index) => {
                let (name, bytes) = self.library.replay_file(index)?;
                return Ok(Some(ShellRequest::Download { name, bytes }));
            }
            Request::WatchReplay(index) => self.watch(&self.library.replay_path(index))?,
            Request::PickReplay => return Ok(Some(ShellRequest::PickFile)),
            Request::Map(request) => return self.fulfil_for_maps(request),
            Request::Account(request) => return self.fulfil_for_account(request),
            Request::Replay(request) => return self.fulfil_for_replay(request),
            Request::Quit => return Ok(Some(ShellRequest::Quit)),
            Request::ChooseProfile(_)
            | Request::CreateProfile(_)
            | Request::RenameProfile(_)
            | Request::DeleteProfile
            | Request::DeleteSavedRun(_)
            | Request::PinReplay(..) => self.library.apply(request, &mut self.ui)?,
        }
        Ok(None)
    }

    /// Not a setup, whose seed would be new: the same choice leads a host back to a match after a crash.
    fn source(&mut self, choice: GameChoice, party: Party) -> Result<GameSource> {
        Ok(match choice {
            GameChoice::Moment { tick, seat } => {
                GameSource::Practice(Box::new(self.moment(tick, seat, party)?))
            }
            GameChoice::New { mode, level, map, seed, picks } => {
                let map = map.map(|map| MapFile { path: map.name().into(), map });
                GameSource::New(GameOptions { mode, level, map, seed, picks, ..GameOptions::default() })
            }
            GameChoice::Daily { mode, day, seed } => GameSource::New(GameOptions {
                mode,
                seed: Some(seed),
                daily: Some(day),
                ..GameOptions::default()
            }),
            GameChoice::Tutorial(mode) => {
                GameSource::New(GameOptions { mode, is_tutorial: true, ..GameOptions::default() })
            }
            GameChoice::Saved(index) => GameSource::Saved(self.library.saved_runs[index]),
        })
    }

    pub(super) fn launch_from_menu(&mut self, venue: Venue) -> Result<()> {
        // Such a tutorial has its own part for the player.
        let is_scripted = matches!(&venue, Venue::Local(GameSource::New(game), ..) if game.is_tutorial && !game.mode.has_tutorial_for_two());
        self.launch(Launch { venue, controller: self.controller.clone(), tick_limit: None })?;
        if !is_scripted {
            self.send_picks();
        }
        Ok(())
    }

    fn send_picks(&mut self) {
        let picks = self.ui.picks();
        self.with_match(|game| {
            let is_guest = game.status().role == Some(Role::Guest);
            // A guest answers everything, or they would inherit what the guest before them chose.
            let completed = |mode: Mode| {
                let own = picks.get(&mode).cloned().unwrap_or_default();
                (mode, if is_guest { own.completed(mode.questions(), PlayerId::Two) } else { own })
            };
            game.set_picks(Mode::ALL.iter().copied().map(completed).collect());
        });
    }
}

fn room_for(whereabouts: Whereabouts) -> Result<HostOptions> {
    let reach = match whereabouts {
        Whereabouts::ThisNetwork => Some(Reach::Lan),
        Whereabouts::Internet => Some(Reach::Internet),
        Whereabouts::Forwarded(address) => Some(Reach::forwarded_from(&address)?),
        Whereabouts::Server => None,
    };
    Ok(HostOptions { reach, ..HostOptions::default() })
}
