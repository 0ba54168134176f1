//! The bevy_ggrs driver. It runs the sessions that a match orders, and reports what they did.

use std::marker::PhantomData;

use bevy::prelude::*;
use bevy_ggrs::{
    Checksum, ConfirmedFrameCount, GgrsPlugin, GgrsSchedule, LocalInputs, LocalPlayers, PlayerInputs,
    ReadInputs, RollbackApp, RollbackFrameCount, RunGgrsSystems, SaveWorld, SaveWorldSystems,
    SyncTestMismatch,
};
use tandem_netcode::{GgrsConfig, Order, Report, Session, Simulation};

use crate::Driven;

type Running<S> = bevy_ggrs::Session<GgrsConfig<S>>;

/// Drives the resource `D` on every frame in which it exists. It adds bevy_ggrs's plugin, and needs Bevy's `TimePlugin`.
pub struct NetcodePlugin<D>(PhantomData<D>);

/// The network and the ticks of a frame, in [`Update`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NetcodeSystems;

/// The game to draw. A rollback can change anything in it, even who has won.
///
/// It is inserted when a session starts, and stands still between sessions.
#[derive(Resource, Deref)]
pub struct Predicted<S: Simulation>(S::State);

impl<S: Simulation> Clone for Predicted<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<D> Default for NetcodePlugin<D> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<D: Driven> Plugin for NetcodePlugin<D> {
    fn build(&self, app: &mut App) {
        let around_the_ticks = (apply_order::<D>.before(RunGgrsSystems), report::<D>.after(RunGgrsSystems));
        app.add_plugins(GgrsPlugin::<GgrsConfig<D::Game>>::new(Update))
            .rollback_resource_with_clone::<Predicted<D::Game>>()
            .configure_sets(Update, RunGgrsSystems.in_set(NetcodeSystems))
            .add_systems(Update, around_the_ticks.in_set(NetcodeSystems))
            .add_systems(ReadInputs, read_inputs::<D>)
            .add_systems(GgrsSchedule, step::<D>)
            .add_systems(SaveWorld, set_checksum::<D::Game>.in_set(SaveWorldSystems::Snapshot))
            .add_observer(|mismatch: On<SyncTestMismatch>, mut driven: ResMut<D>| {
                driven.sync_test_mismatched(&mismatch.mismatched_frames);
            });
    }
}

fn apply_order<D: Driven>(mut commands: Commands, driven: Option<ResMut<D>>, time: Res<Time<Real>>) {
    let Some(mut driven) = driven else { return commands.remove_resource::<Running<D::Game>>() };
    match driven.poll(time.elapsed()) {
        Some(Order::Start(start)) => {
            let (session, state) = start.into_session();
            driven.started(&state);
            commands.insert_resource(Predicted::<D::Game>(state));
            // bevy_ggrs does not notice that one session has replaced another.
            commands.insert_resource(RollbackFrameCount(0));
            commands.insert_resource(ConfirmedFrameCount(-1));
            commands.insert_resource(match session {
                Session::P2P(session) => Running::P2P(session),
                Session::SyncTest(session) => Running::SyncTest(session),
            });
        }
        Some(Order::Stop) => commands.remove_resource::<Running<D::Game>>(),
        None => {}
    }
}

fn read_inputs<D: Driven>(
    mut commands: Commands,
    mut driven: ResMut<D>,
    predicted: Res<Predicted<D::Game>>,
    local_seats: Res<LocalPlayers>,
) {
    let inputs = driven.begin_tick(&predicted.0);
    let by_seat = local_seats.0.iter().map(|&seat| (seat, inputs[seat])).collect();
    commands.insert_resource(LocalInputs::<GgrsConfig<D::Game>>(by_seat));
}

fn step<D: Driven>(
    inputs: Res<PlayerInputs<GgrsConfig<D::Game>>>,
    frame: Res<RollbackFrameCount>,
    mut predicted: ResMut<Predicted<D::Game>>,
    mut driven: ResMut<D>,
) {
    // Whether an input is a guess differs between the peers, so the rules never learn it.
    let inputs = [inputs[0].0, inputs[1].0];
    D::Game::step(&mut predicted.0, inputs);
    // The count has already moved on to the frame that these inputs lead to.
    driven.stepped(frame.0 - 1, inputs, &predicted.0);
}

/// Replaces bevy_ggrs's own checksum, which mixes in a count of entities that a partner with no engine does not have.
fn set_checksum<S: Simulation>(predicted: Res<Predicted<S>>, mut checksum: ResMut<Checksum>) {
    *checksum = Checksum(S::checksum(&predicted.0).into());
}

fn report<D: Driven>(mut driven: If<ResMut<D>>, session: Option<ResMut<Running<D::Game>>>) {
    match session.map(ResMut::into_inner) {
        Some(Running::P2P(session)) => driven.report(Report::of_p2p(session)),
        Some(Running::SyncTest(session)) => driven.report(Report::of_sync_test(session)),
        Some(Running::Spectator(_)) | None => {}
    }
}
