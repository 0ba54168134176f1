//! Leaving a match and leaving the program, with a goodbye to the partner and the right exit code.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use serde_json::json;
use tandem_headless::{Match, OnlineSummary, Parting, Shutdown, Summary};
use tandem_netcode::{Failure, Phase};

use crate::{Current, Frame, Staged, engine::STDERR, rollback::Running};

/// The matches that have been left. It is shared with `main`, because the world is gone when the app returns.
#[derive(Resource, Clone, Default)]
pub(crate) struct Departures(Arc<Mutex<Left>>);

#[derive(Default)]
struct Left {
    count: usize,
    /// Each holds threads and files open, so only those that may still be at work are kept.
    partings: Vec<Parting>,
    /// Why the last match broke off with nothing played to its end, if it did.
    failure: Option<Failure>,
}

impl Departures {
    fn left(&self) -> MutexGuard<'_, Left> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn count(&self) -> usize {
        self.left().count
    }

    pub(crate) fn are_stored(&self) -> bool {
        self.left().partings.iter().all(Parting::is_stored)
    }

    /// Waits for the saves and the goodbyes. Fails if the last match did.
    pub(crate) fn settle(self) -> anyhow::Result<()> {
        let Left { partings, failure, .. } = std::mem::take(&mut *self.left());
        for mut parting in partings {
            parting.wait_until_stored();
            std::iter::from_fn(|| parting.take_notice())
                .for_each(|notice| STDERR.line(format_args!("warning: {notice}")));
            STDERR.finish();
            parting.wait();
        }
        failure.map_or(Ok(()), |failure| Err(failure.into()))
    }
}

/// With `scripted`, the program ends with its match.
pub(crate) fn plugin(scripted: bool, shutdown: Shutdown) -> impl Plugin {
    move |app: &mut App| {
        let shutdown = shutdown.clone();
        app.add_systems(PostUpdate, interrupt.run_if(move || shutdown.is_requested()));
        app.add_systems(Last, leave_match.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems));
        app.add_systems(Update, follow_partings.in_set(Frame::Devices));
        if scripted {
            app.add_systems(Update, exit_at_the_end.after(Frame::Ticks).run_if(resource_exists::<Current>));
        }
    }
}

fn follow_partings(departures: Res<Departures>, mut stage: ResMut<Staged>) {
    departures.left().partings.retain_mut(|parting| {
        let is_over = parting.is_over();
        std::iter::from_fn(|| parting.take_notice()).for_each(|notice| stage.notify(notice.to_string()));
        !is_over
    });
}

pub(crate) fn leave_match(world: &mut World) {
    part(world, Match::leave);
}

fn interrupt(world: &mut World) {
    part(world, Match::interrupt);
    world.write_message(AppExit::Success);
}

fn part(world: &mut World, how: fn(Match) -> Parting) {
    world.remove_resource::<Running>();
    let Some(Current(game)) = world.remove_resource() else { return };
    let status = game.status();
    let failure = match status.phase {
        Phase::Failed(failure) if status.finished.is_none() => Some(failure),
        _ => None,
    };
    let mut left = world.resource::<Departures>().left();
    (left.count, left.failure) = (left.count + 1, failure);
    left.partings.push(how(game));
}

fn exit_at_the_end(current: Res<Current>, mut exit: MessageWriter<AppExit>) {
    let status = current.status();
    match (status.finished, status.role) {
        (Some(finished), Some(_)) => {
            println!("{}", json!(OnlineSummary::of(&finished.state, current.network_stats())))
        }
        (Some(finished), None) => println!("{}", json!(Summary::of(&finished.state))),
        (None, _) if matches!(status.phase, Phase::Failed(_)) => {}
        (None, _) => return,
    }
    exit.write(AppExit::Success);
}
