//! Has bevy_ggrs run the sessions that the app orders.

use std::time::Duration;

use bevy::prelude::*;
use bevy_ggrs::{RollbackFrameRate, ggrs};
use tandem_match::{Match, Order, Report};
use tandem_netcode_bevy::{Driven, NetcodePlugin, NetcodeSystems};
use tandem_sim::{Game, Input, Ticks};

use crate::shell::{Frame, Tandem};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(NetcodePlugin::<Tandem>::default())
        .configure_sets(Update, NetcodeSystems.in_set(Frame::Ticks))
        .add_systems(Update, set_speed.in_set(Frame::Ticks).before(NetcodeSystems));
}

fn set_speed(mut commands: Commands, tandem: Res<Tandem>) {
    let speed = tandem.current_match().map(Match::speed).unwrap_or_default();
    commands
        .insert_resource(RollbackFrameRate(Ticks::PER_SECOND as usize * usize::from(speed.percent()) / 100));
}

impl Driven for Tandem {
    type Game = tandem_match::Tandem;

    fn poll(&mut self, now: Duration) -> Option<Order<Self::Game>> {
        self.0.poll(now)
    }

    fn started(&mut self, game: &Game) {
        self.0.started(game);
    }

    fn begin_tick(&mut self, predicted: &Game) -> [Input; 2] {
        self.0.local_inputs(predicted)
    }

    fn stepped(&mut self, frame: ggrs::Frame, inputs: [Input; 2], predicted: &Game) {
        self.0.stepped(frame, inputs, predicted);
    }

    fn sync_test_mismatched(&mut self, frames: &[ggrs::Frame]) {
        self.0.sync_test_mismatched(frames);
    }

    fn report(&mut self, report: Report) {
        self.0.report(report);
    }
}
