//! Runs the stage's frame, and does what the player asks for on it.

use bevy::prelude::*;
use tandem_headless::{Controller, HostArgs, JoinArgs, Match, MatchArgs, PeerArgs};
use tandem_netcode::{LocalSession, ServerUrl};
use tandem_sim::{Bot, Party, Setup};
use tandem_ui::{Company, DeviceEvent, GameChoice, Request};

use crate::{
    Current, Frame, Staged, archive::Archive, clipboard::Clipboard, exit, rollback::Running, settings,
    situation,
};

/// What the command line has said of who we are online.
#[derive(Resource)]
pub(crate) struct Identity(pub(crate) PeerArgs);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.pipe(answer).in_set(Frame::Stage));
}

/// The party and the second seat's controller for a match on this machine.
pub(crate) fn seating(company: Company) -> (Party, Controller) {
    match company {
        Company::Alone => (Party::Solo, Controller::Person),
        Company::Bot => (Party::Pair, Controller::Bot(tandem_sim::PARTNER_BOT.into())),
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
    let data = world.resource::<Archive>().data.clone();
    match request {
        Request::Play { choice, company } => {
            let (party, partner) = seating(company);
            let (seats, session) = ([Controller::Person, partner], LocalSession::Plain);
            let game = match choice {
                GameChoice::New { mode, level, seed, ref picks } => {
                    let setup = MatchArgs { mode, level, seed, ..default() }.setup(party)?;
                    Match::local(Setup { picks: picks.clone(), ..setup }, seats, session)?
                }
                GameChoice::Tutorial(mode) => Match::local(Setup::tutorial(mode), seats, session)?,
                GameChoice::Saved(index) => {
                    let run = world.resource::<Archive>().load_run(index, party)?;
                    Match::resume_locally(run, None, seats, session)?
                }
            };
            enter(world, game, !matches!(choice, GameChoice::Tutorial(_)));
        }
        Request::Host(choice) => {
            let (host, room) = (Controller::Person, room(world)?);
            let game = match choice {
                // Not a setup, whose seed would be new: the same choice leads back to a match after a crash.
                GameChoice::New { mode, level, seed, .. } => {
                    Match::host(&MatchArgs { mode, level, seed, ..default() }, None, host, &room, &data)?
                }
                GameChoice::Tutorial(_) => anyhow::bail!("A tutorial is for one player."),
                GameChoice::Saved(index) => {
                    let run = world.resource::<Archive>().load_run(index, Party::Pair)?;
                    Match::resume_as_host(run, None, host, &room, &data)?
                }
            };
            enter(world, game, true);
        }
        Request::UseServer { address, invites } => {
            Some(&address)
                .filter(|address| !address.is_empty())
                .map(|address| address.parse::<ServerUrl>())
                .transpose()?;
            world.resource_mut::<Staged>().use_server(address);
            if invites {
                let room = room(world)?;
                world.resource_mut::<Current>().invite(&room, &data)?;
            }
        }
        Request::Join(invitation) => {
            let server = settings::server(world.resource::<Staged>().settings());
            let room =
                JoinArgs { invitation: vec![invitation], server: server.ok().flatten(), peer: peer(world) };
            enter(world, Match::join(Controller::Person, &room, &data)?, true);
        }
        Request::Ready(ready) => world.resource_mut::<Current>().set_ready(ready),
        Request::Propose { mode, level, seed, ready } => {
            let mut current = world.resource_mut::<Current>();
            let party = current.status().setup.map_or(Party::Pair, |setup| setup.party);
            current.propose(MatchArgs { mode, level, seed, ..default() }.setup(party)?)?;
            current.set_ready(ready);
        }
        Request::SendPicks => {
            let picks = world.resource::<Staged>().picks().clone();
            world.resource_mut::<Current>().set_picks(picks);
        }
        Request::PlayOn => world.resource_mut::<Current>().play_on(),
        Request::ReturnToLobby => world.resource_mut::<Current>().return_to_lobby(),
        Request::Leave => exit::leave_match(world),
        Request::Copy(text) => {
            Clipboard::of(world).copy(&text)?;
            world.resource_mut::<Staged>().confirm_copy();
        }
        Request::Paste => {
            let text = Clipboard::of(world).paste()?;
            world.resource_mut::<Staged>().handle(DeviceEvent::Pasted(text));
        }
        Request::Errand(errand) => {
            world.resource_scope(|world, mut archive: Mut<Archive>| {
                archive.run(errand, &mut world.resource_mut::<Staged>())
            })?;
        }
        Request::Quit => drop(world.write_message(AppExit::Success)),
    }
    Ok(())
}

fn enter(world: &mut World, mut game: Match, brings_picks: bool) {
    world.resource::<Archive>().store(&mut game);
    if brings_picks {
        game.set_picks(world.resource::<Staged>().picks().clone());
    }
    world.insert_resource(Current(game));
}

fn peer(world: &World) -> PeerArgs {
    settings::identity(
        &world.resource::<Identity>().0,
        world.resource::<Staged>().settings(),
        world.resource(),
    )
}

fn room(world: &World) -> anyhow::Result<HostArgs> {
    Ok(HostArgs {
        server: settings::server(world.resource::<Staged>().settings())?,
        listen: None,
        peer: peer(world),
    })
}
