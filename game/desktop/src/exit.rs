//! Ending the program, with a goodbye to the partner and the right exit code.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
};

use bevy::{prelude::*, window::ExitSystems};
use tandem_app::Closing;
use tandem_match::{Parting, Phase};
use tandem_native::{Shutdown, wait_for_partings};

use crate::{
    engine::STDERR,
    shell::{Frame, Tandem},
};

/// With `is_scripted`, the program ends with its match. The world is gone when Bevy returns, so what is left to do
/// comes out through a channel.
pub(crate) fn prepare(app: &mut App, is_scripted: bool, shutdown: Shutdown) -> Receiver<Closing> {
    let (sender, closings) = mpsc::channel();
    let close = move |mut tandem: ResMut<Tandem>| drop(sender.send(tandem.close()));
    app.add_systems(PostUpdate, interrupt.run_if(move || shutdown.is_requested()))
        .add_systems(Last, close.run_if(on_message::<AppExit>).after(ExitSystems));
    if is_scripted {
        app.add_systems(Update, exit_at_the_end.after(Frame::Ticks).before(Frame::Draw));
    }
    closings
}

/// Waits for the saves and the goodbyes. Fails if the last match did.
pub(crate) fn settle(closings: &Receiver<Closing>) -> anyhow::Result<()> {
    let Closing { partings, failure } = closings.try_recv().unwrap_or_default();
    wait_for(partings);
    failure.map_or(Ok(()), |failure| Err(failure.into()))
}

/// Cmd+Q, the Dock's Quit and logging out on macOS bring no further frame. Bevy clears the world, and the system ends
/// the program before Bevy returns. After any other exit this finds nothing left to do.
impl Drop for Tandem {
    fn drop(&mut self) {
        // A goodbye would give up the seat that a crashed game comes back to.
        if !thread::panicking() {
            wait_for(self.close().partings);
        }
    }
}

fn wait_for(partings: Vec<Parting>) {
    wait_for_partings(partings, |notice| {
        STDERR.line(format_args!("warning: {notice}"));
        STDERR.finish();
    });
}

fn interrupt(mut tandem: ResMut<Tandem>, mut exit: MessageWriter<AppExit>) {
    tandem.interrupt();
    exit.write(AppExit::Success);
}

fn exit_at_the_end(tandem: Res<Tandem>, mut exit: MessageWriter<AppExit>) {
    let Some(game) = tandem.current_match() else { return };
    match game.result_json() {
        Some(result) => println!("{result}"),
        None if matches!(game.status().phase, Phase::Failed(_)) => {}
        None => return,
    }
    exit.write(AppExit::Success);
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use tempfile::TempDir;

    use super::*;
    use crate::command_line::CommandLine;

    /// A setting that has only just changed is stored by closing the app, and by nothing else.
    fn is_closed_by(ending: fn(World)) -> bool {
        let folder = TempDir::new().unwrap();
        let command_line = CommandLine::parse_from(["tandem", "--data-dir", folder.path().to_str().unwrap()]);
        let (mut app, mut world) = (command_line.open().unwrap(), World::new());
        app.set_full_screen(true);
        world.insert_resource(Tandem(app));
        thread::spawn(move || ending(world)).join().ok();
        command_line.open().unwrap().ui().settings().full_screen
    }

    #[test]
    fn a_world_that_is_cleared_with_no_last_frame_closes_the_app_and_a_crash_does_not() {
        assert!(is_closed_by(|mut world| {
            world.clear_all();
            // As when the system ends the program.
            std::mem::forget(world);
        }));
        assert!(!is_closed_by(|_world| panic!("a crash")));
    }
}
