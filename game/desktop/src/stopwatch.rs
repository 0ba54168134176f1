//! Logs how long the launch and the frames take, under `RUST_LOG=tandem::stopwatch=info`.

use std::time::{Duration, Instant};

use bevy::{diagnostic::FrameCount, prelude::*, time::TimeSystems};

const FRAMES_TO_A_LINE: usize = 600;

#[derive(Resource, Clone)]
pub(crate) struct Stopwatch {
    launched: Instant,
    frame_began: Instant,
    frames: Vec<Duration>,
}

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self { launched: Instant::now(), frame_began: Instant::now(), frames: Vec::new() }
    }
}

impl Plugin for Stopwatch {
    /// Bevy draws after `Last`, so a frame's time is that of everything else.
    fn build(&self, app: &mut App) {
        app.insert_resource(self.clone())
            .add_systems(
                First,
                (|mut watch: ResMut<Self>| watch.frame_began = Instant::now()).after(TimeSystems),
            )
            .add_systems(Last, end_frame);
    }
}

fn end_frame(mut watch: ResMut<Stopwatch>, count: Res<FrameCount>) {
    let Stopwatch { launched, frame_began, frames } = &mut *watch;
    frames.push(frame_began.elapsed());
    // The first frames go to compiling shaders, and show nothing.
    if count.0 == 5 {
        info!("on the screen {:.2?} after launch", launched.elapsed());
    }
    if frames.len() == FRAMES_TO_A_LINE {
        frames.sort();
        let [median, slow] = [50, 99].map(|percent| frames[FRAMES_TO_A_LINE * percent / 100]);
        info!("a frame takes {median:.2?}, and 99 in 100 at most {slow:.2?}");
        frames.clear();
    }
}
