//! The bevy_ggrs driver. It runs the sessions that the app orders, and reports what they did.

use bevy::prelude::*;
use bevy_ggrs::{
    Checksum, ConfirmedFrameCount, GgrsPlugin, GgrsSchedule, LocalInputs, PlayerInputs, ReadInputs,
    RollbackApp, RollbackFrameCount, RollbackFrameRate, RunGgrsSystems, SaveWorld, SaveWorldSystems,
    SyncTestMismatch,
};
use tandem_match::{GgrsConfig, Match, Order, Report, Session};
use tandem_sim::{Game, Ticks};

use crate::shell::{Frame, Tandem};

type Running = bevy_ggrs::Session<GgrsConfig>;

/// The game that GGRS rolls back. It is one value, so no part of it can be left out of a snapshot.
#[derive(Resource, Clone, Deref, DerefMut)]
struct Predicted(Game);

pub(crate) fn plugin(app: &mut App) {
    let around_the_ticks = (apply_order.before(RunGgrsSystems), report.after(RunGgrsSystems));
    app.add_plugins(GgrsPlugin::<GgrsConfig>::new(Update))
        .rollback_resource_with_clone::<Predicted>()
        .configure_sets(Update, RunGgrsSystems.in_set(Frame::Ticks))
        .add_systems(Update, around_the_ticks.in_set(Frame::Ticks))
        .add_systems(ReadInputs, read_inputs)
        .add_systems(GgrsSchedule, step)
        .add_systems(SaveWorld, set_checksum.in_set(SaveWorldSystems::Snapshot))
        .add_observer(|mismatch: On<SyncTestMismatch>, mut tandem: ResMut<Tandem>| {
            tandem.sync_test_mismatched(&mismatch.mismatched_frames);
        });
}

fn apply_order(mut commands: Commands, mut tandem: ResMut<Tandem>, time: Res<Time<Real>>) {
    let speed = tandem.current_match().map(Match::speed).unwrap_or_default();
    commands
        .insert_resource(RollbackFrameRate(Ticks::PER_SECOND as usize * usize::from(speed.percent()) / 100));
    match tandem.poll(time.elapsed()) {
        Some(Order::Start(start)) => {
            let (session, game) = start.into_session();
            tandem.started(&game);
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

fn read_inputs(mut commands: Commands, mut tandem: ResMut<Tandem>, predicted: Res<Predicted>) {
    let inputs = tandem.local_inputs(&predicted);
    commands.insert_resource(LocalInputs::<GgrsConfig>(inputs.into_iter().collect()));
}

fn step(
    inputs: Res<PlayerInputs<GgrsConfig>>,
    frame: Res<RollbackFrameCount>,
    mut predicted: ResMut<Predicted>,
    mut tandem: ResMut<Tandem>,
) {
    // Whether an input is a guess differs between the peers, so the rules never learn it.
    let inputs = [inputs[0].0, inputs[1].0];
    predicted.step(inputs);
    // The count has already moved on to the frame that these inputs lead to.
    tandem.stepped(frame.0 - 1, inputs, &predicted);
}

/// Replaces bevy_ggrs's own checksum, which mixes in a count of entities that a headless partner does not have.
fn set_checksum(predicted: Res<Predicted>, mut checksum: ResMut<Checksum>) {
    *checksum = Checksum(predicted.checksum().into());
}

fn report(mut tandem: ResMut<Tandem>, session: Option<ResMut<Running>>) {
    match session.map(ResMut::into_inner) {
        Some(Running::P2P(session)) => tandem.report(Report::of_p2p(session)),
        Some(Running::SyncTest(session)) => tandem.report(Report::of_sync_test(session)),
        Some(Running::Spectator(_)) | None => {}
    }
}
