//! The usual way to use bevy_ggrs, with next to no rules: what its bookkeeping alone costs.
//!
//! Each actor is an entity with four small components, which are saved and hashed one type at a time.

use std::hash::Hash;
use std::time::{Duration, Instant};

use bevy::{ecs::component::Mutable, prelude::*, time::TimeUpdateStrategy};
use bevy_ggrs::{LocalInputs, RollbackFrameCount, prelude::*};
use clap::Parser;

const ROLLBACK_TICKS: usize = 8;
const FRAMES: usize = 2_000;

type NoInput = GgrsConfig<u8>;

/// Prints the median microseconds of a sync-test frame that rolls back 8 ticks.
#[derive(Parser)]
struct Cli {
    /// How many entities there are
    actors: u16,
}

#[derive(Component, Clone, Copy, Hash)]
struct Place(IVec2);

#[derive(Component, Clone, Copy, Hash)]
struct Stride(IVec2);

#[derive(Component, Clone, Copy, Hash)]
struct Life(u32);

/// An array is hashed in one piece. A vector, hashed number by number, would make the baseline a tenth slower.
#[derive(Component, Clone, Copy, Hash)]
struct Memory([i32; 4]);

fn main() -> Result {
    let mut app = game(Cli::parse().actors)?;
    let mut times = Vec::with_capacity(FRAMES);
    while app.world().resource::<RollbackFrameCount>().0 < FRAMES as i32 {
        let began = Instant::now();
        app.update();
        times.push(began.elapsed());
    }
    let middle = times.len() / 2;
    println!("{}", times.select_nth_unstable(middle).1.as_micros());
    Ok(())
}

fn game(actors: u16) -> Result<App> {
    let session = SessionBuilder::<NoInput>::new()
        .with_max_prediction_window(ROLLBACK_TICKS + 1)
        .with_check_distance(ROLLBACK_TICKS)
        .start_synctest_session()?;
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, GgrsPlugin::<NoInput>::default()))
        .add_plugins((
            rolled_back::<Place>,
            rolled_back::<Stride>,
            rolled_back::<Life>,
            rolled_back::<Memory>,
        ))
        // One tick to an update, however long that takes.
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60))
        .insert_resource(Session::SyncTest(session))
        .add_systems(ReadInputs, |mut commands: Commands| {
            commands.insert_resource(LocalInputs::<NoInput>([(0, 0), (1, 0)].into_iter().collect()));
        })
        .add_systems(GgrsSchedule, |mut walkers: Query<(&mut Place, &Stride)>| {
            walkers.iter_mut().for_each(|(mut place, stride)| place.0 += stride.0);
        });
    for index in 0..i32::from(actors) {
        let place = Place(IVec2::splat(index));
        app.world_mut().spawn((Rollback, place, Stride(IVec2::X), Life(100), Memory([index; 4])));
    }
    Ok(app)
}

fn rolled_back<Part: Component<Mutability = Mutable> + Copy + Hash>(app: &mut App) {
    app.rollback_component_with_copy::<Part>().checksum_component_with_hash::<Part>();
}
