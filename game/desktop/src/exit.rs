//! Ending the program, with a goodbye to the partner and the right exit code.

use std::sync::mpsc::{self, Receiver};

use bevy::{prelude::*, window::ExitSystems};
use tandem_app::Closing;
use tandem_match::Phase;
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
    wait_for_partings(partings, |notice| {
        STDERR.line(format_args!("warning: {notice}"));
        STDERR.finish();
    });
    failure.map_or(Ok(()), |failure| Err(failure.into()))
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
