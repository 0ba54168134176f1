//! What the plugin asks of the resource that holds a match.

use std::time::Duration;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy_ggrs::ggrs::Frame;
use tandem_netcode::{Order, Report, Simulation};

type StateOf<D> = <<D as Driven>::Game as Simulation>::State;
type InputsOf<D> = [<<D as Driven>::Game as Simulation>::Input; 2];

/// A resource with a [`Lifecycle`](tandem_netcode::Lifecycle) somewhere inside it.
///
/// [`Netplay`](crate::Netplay) is one. Implement it to have a hand in each tick, for bots, replays or spectators. The
/// methods are in the order of a frame, and each has to reach the lifecycle's of the same name.
pub trait Driven: Resource<Mutability = Mutable> {
    /// The rules.
    type Game: Simulation;

    /// Begins a frame. When one lifecycle has replaced another, it has to order the other's session stopped.
    fn poll(&mut self, now: Duration) -> Option<Order<Self::Game>>;
    /// The session that it ordered has started from `state`. The lifecycle need not be told.
    fn started(&mut self, _state: &StateOf<Self>) {}
    /// A tick is due. Of the inputs that it returns, only the seats played here count.
    fn begin_tick(&mut self, predicted: &StateOf<Self>) -> InputsOf<Self>;
    /// The predicted game has been stepped, for the first time or again after a rollback.
    fn stepped(&mut self, frame: Frame, inputs: InputsOf<Self>, predicted: &StateOf<Self>);
    /// In a sync test, these frames had other checksums the second time.
    fn sync_test_mismatched(&mut self, frames: &[Frame]);
    /// Ends a frame in which there was a session.
    fn report(&mut self, report: Report);
}
