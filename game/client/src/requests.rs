//! Runs the stage's frame, and does what the player asks for on it.

use anyhow::Context;
use arboard::Clipboard;
use bevy::prelude::*;
use tandem_headless::{Controller, DataFolder, HostArgs, JoinArgs, Match, MatchArgs, MatchError, PeerArgs};
use tandem_netcode::LocalSession;
use tandem_sim::{Bot, Party};
use tandem_stage::{Choice, Company, DeviceEvent, Request};

use crate::{Current, Frame, Staged, exit, rollback::Running, situation};

/// Who we are in the online matches that the menus open.
#[derive(Resource, Clone)]
pub(crate) struct Identity {
    pub(crate) peer: PeerArgs,
    pub(crate) data: DataFolder,
}

pub(crate) fn plugin(app: &mut App) {
    // It is kept open because on X11 what was copied is gone once it closes.
    app.insert_non_send(Clipboard::new().ok()).add_systems(Update, draw.pipe(answer).in_set(Frame::Stage));
}

/// The party and the second seat's controller for a match on this machine.
pub(crate) fn seating(company: Company) -> (Party, Controller) {
    match company {
        Company::Alone => (Party::Solo, Controller::Person),
        Company::Bot => (Party::Pair, Controller::Bot(Bot::PARTNER.into())),
        Company::Couch => (Party::Pair, Controller::Person),
    }
}

fn draw(
    mut stage: ResMut<Staged>,
    mut current: Option<ResMut<Current>>,
    session: Option<Res<Running>>,
    time: Res<Time>,
) -> Option<Request> {
    while let Some(notice) = current.as_mut().and_then(|current| current.take_notice()) {
        stage.notify(notice.to_string());
    }
    let sync_test = matches!(session.as_deref(), Some(Running::SyncTest(_)));
    stage.frame(time.delta_secs(), current.as_ref().map(|current| situation::of(current, sync_test)).as_ref())
}

fn answer(In(request): In<Option<Request>>, world: &mut World) {
    if let Some(Err(error)) = request.map(|request| fulfil(request, world)) {
        world.resource_mut::<Staged>().refuse(error.to_string());
    }
}

fn fulfil(request: Request, world: &mut World) -> anyhow::Result<()> {
    let Identity { peer, data } = world.resource::<Identity>().clone();
    match request {
        Request::Play { choice, company } => {
            let (party, partner) = seating(company);
            let setup = arguments(choice).setup(party)?;
            world.insert_resource(Current(Match::local(
                setup,
                [Controller::Person, partner],
                LocalSession::Plain,
            )?));
        }
        Request::Host { choice, server } => {
            let game =
                Match::host(&arguments(choice), None, Controller::Person, &room_on(server, peer)?, &data)?;
            world.insert_resource(Current(game));
        }
        Request::Invite { server } => {
            world.resource_mut::<Current>().invite(&room_on(server, peer)?, &data)?
        }
        Request::Join(invitation) => {
            let room = JoinArgs { invitation: vec![invitation], server: None, peer };
            world.insert_resource(Current(Match::join(Controller::Person, &room, &data)?));
        }
        Request::Ready(ready) => world.resource_mut::<Current>().set_ready(ready),
        Request::Propose { mode, level, ready } => {
            let mut current = world.resource_mut::<Current>();
            let party = current.status().setup.map_or(Party::Pair, |setup| setup.party);
            current.propose(MatchArgs { mode, level, ..default() }.setup(party)?)?;
            current.set_ready(ready);
        }
        Request::PlayOn => world.resource_mut::<Current>().play_on(),
        Request::ReturnToLobby => world.resource_mut::<Current>().return_to_lobby(),
        Request::Leave => exit::leave_match(world),
        Request::Copy(text) => with_clipboard(world, |clipboard| clipboard.set_text(text))?,
        Request::Paste => {
            let text = with_clipboard(world, Clipboard::get_text)?;
            world.resource_mut::<Staged>().handle(DeviceEvent::Pasted(text));
        }
        Request::Quit => drop(world.write_message(AppExit::Success)),
    }
    Ok(())
}

fn arguments(Choice { mode, level, seed }: Choice) -> MatchArgs {
    MatchArgs { mode, level, seed, ..default() }
}

fn room_on(server: Option<String>, peer: PeerArgs) -> Result<HostArgs, MatchError> {
    Ok(HostArgs { server: server.map(|text| text.parse()).transpose()?, listen: None, peer })
}

fn with_clipboard<T>(
    world: &mut World,
    deed: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>,
) -> anyhow::Result<T> {
    let clipboard = world.non_send_mut::<Option<Clipboard>>().into_inner();
    Ok(deed(clipboard.as_mut().context("This desktop has no clipboard that the game can use.")?)?)
}
