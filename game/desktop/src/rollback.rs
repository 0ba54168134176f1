//! The bevy_ggrs driver. It runs the sessions that the match orders, and reports what they did.

use bevy::prelude::*;
use bevy_ggrs::{
    Checksum, ConfirmedFrameCount, GgrsPlugin, GgrsSchedule, LocalInputs, PlayerInputs, ReadInputs,
    RollbackApp, RollbackFrameCount, RunGgrsSystems, SaveWorld, SaveWorldSystems, SyncTestMismatch,
};
use tandem_headless::{Controller, GgrsConfig, Match};
use tandem_netcode::{Order, Report, Session};
use tandem_sim::{Game, PlayerId};

use crate::{Current, Frame, Staged};

pub(crate) type Running = bevy_ggrs::Session<GgrsConfig>;

/// The game that GGRS rolls back. It is one value, so no part of it can be left out of a snapshot.
#[derive(Resource, Clone, Deref, DerefMut)]
struct Predicted(Game);

pub(crate) fn plugin(app: &mut App) {
    let around_the_ticks = (obey.before(RunGgrsSystems), report.after(RunGgrsSystems));
    app.add_plugins(GgrsPlugin::<GgrsConfig>::new(Update))
        .rollback_resource_with_clone::<Predicted>()
        .configure_sets(Update, RunGgrsSystems.in_set(Frame::Ticks))
        .add_systems(Update, around_the_ticks.in_set(Frame::Ticks).run_if(resource_exists::<Current>))
        .add_systems(ReadInputs, read_inputs)
        .add_systems(GgrsSchedule, step)
        .add_systems(SaveWorld, set_checksum.in_set(SaveWorldSystems::Snapshot))
        .add_observer(|mismatch: On<SyncTestMismatch>, mut current: ResMut<Current>| {
            current.sync_test_mismatched(&mismatch.mismatched_frames);
        });
}

fn apply(
    mut commands: Commands,
    mut current: ResMut<Current>,
    mut stage: ResMut<Staged>,
    time: Res<Time<Real>>,
) {
    match current.poll(time.elapsed()) {
        Some(Order::Start(start)) => {
            let (session, game) = start.into_session();
            stage.begin(&game, &seats_on_screen(&current, &game));
            commands.insert_resource(Predicted(game));
            // bevy_ggrs does not notice that one session has replaced another.
            commands.insert_resource(RollbackFrameCount(0));
            commands.insert_resource(ConfirmedFrameCount(-1));
            commands.insert_resource(match session {
                Session::P2P(session) => Running::P2P(session),
                Session::SyncTest(session) => Running::SyncTest(session),
            });
        }
        Some(Order::Stop) => commands.remove_resource::<Running>(),
        None => {}
    }
}

/// The people on this machine, or else the bot that is being watched.
fn seats_on_screen(current: &Match, game: &Game) -> Vec<PlayerId> {
    let taken = game.setup().party.seats().iter().copied();
    let people: Vec<_> =
        taken.filter(|&seat| current.controller(seat) == Some(&Controller::Person)).collect();
    if people.is_empty() { vec![current.viewer()] } else { people }
}

fn read_inputs(
    mut commands: Commands,
    mut current: ResMut<Current>,
    mut stage: ResMut<Staged>,
    predicted: Res<Predicted>,
) {
    let inputs = current.local_inputs(&predicted, || stage.take_inputs());
    commands.insert_resource(LocalInputs::<GgrsConfig>(inputs.into_iter().collect()));
}

fn step(
    inputs: Res<PlayerInputs<GgrsConfig>>,
    frame: Res<RollbackFrameCount>,
    mut predicted: ResMut<Predicted>,
    mut current: ResMut<Current>,
    mut stage: ResMut<Staged>,
) {
    // Whether an input is a guess differs between the peers, so the rules never learn it.
    let inputs = [inputs[0].0, inputs[1].0];
    predicted.step(inputs);
    // The count has already moved on to the frame that these inputs lead to.
    current.stepped(frame.0 - 1, inputs, &predicted);
    stage.stepped(&predicted);
}

/// Replaces bevy_ggrs's own checksum, which mixes in a count of entities that a headless partner does not have.
fn set_checksum(predicted: Res<Predicted>, mut checksum: ResMut<Checksum>) {
    *checksum = Checksum(predicted.checksum().into());
}

fn report(mut current: ResMut<Current>, session: Option<ResMut<Running>>) {
    match session.map(ResMut::into_inner) {
        Some(Running::P2P(session)) => current.report(Report::of_p2p(session)),
        Some(Running::SyncTest(session)) => current.report(Report::of_sync_test(session)),
        Some(Running::Spectator(_)) | None => {}
    }
}
