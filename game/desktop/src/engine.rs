//! As much of Bevy as the game needs, on whichever graphics driver there is.

use std::sync::{Arc, LazyLock};

use anyhow::Context;
use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    camera::CameraPlugin,
    ecs::schedule::SingleThreadedExecutor,
    log::{BoxedFmtLayer, Level, LogPlugin, tracing_subscriber::fmt},
    mesh::MeshPlugin,
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::{DisplayHandleWrapper, WinitSettings},
};
use tandem_signaling::Log;

/// Neither a frame nor the embedded server waits for whoever reads it.
pub(crate) static STDERR: LazyLock<Log> = LazyLock::new(|| Log::to(std::io::stderr()));

const NO_DRIVER: &str = "There is no graphics driver that the game can draw with. Install one for Vulkan or \
    OpenGL 3.3, such as Debian's and Ubuntu's mesa-vulkan-drivers. To play without a window, use tandem-headless.";

/// An app that can draw, and has no window yet.
pub(crate) fn app() -> anyhow::Result<App> {
    let mut app = App::new();
    // These call it an error when a driver or a service is missing that the game does without.
    let filter = "webrtc=off,wgpu_hal=off,sctk_adwaita=off".into();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: None, ..default() })
            .set(LogPlugin { level: Level::ERROR, filter, fmt_layer, ..default() })
            // It would show every frame one frame late, to overlap work of which there is next to none.
            .disable::<PipelinedRenderingPlugin>()
            // `Shutdown` has the signals, SIGTERM among them.
            .disable::<TerminalCtrlCHandlerPlugin>()
            // These follow, once there is a connection to the desktop to find a driver with.
            .disable::<RenderPlugin>()
            .disable::<ImagePlugin>()
            .disable::<MeshPlugin>()
            .disable::<CameraPlugin>(),
    );
    let render = RenderPlugin { render_creation: open_driver(app.world().resource())?, ..default() };
    app.add_plugins((render, ImagePlugin::default(), MeshPlugin, CameraPlugin, OneThread))
        // A window that is not in front still has a partner who waits for its inputs.
        .insert_resource(WinitSettings::continuous());
    Ok(app)
}

fn fmt_layer(_: &mut App) -> Option<BoxedFmtLayer> {
    Some(Box::new(fmt::Layer::default().with_writer(STDERR.clone())))
}

/// Bevy's own way panics if there is no driver, and does not tell OpenGL of the desktop, so that it cannot present.
fn open_driver(desktop: &DisplayHandleWrapper) -> anyhow::Result<RenderCreation> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(
        desktop.0.clone(),
    )));
    let power_preference =
        wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance);
    let adapter =
        block_on(instance.request_adapter(&wgpu::RequestAdapterOptions { power_preference, ..default() }))
            .context(NO_DRIVER)?;
    let about = adapter.get_info();
    info!("drawing with {} through {}", about.name, about.backend);
    let (device, queue) = block_on(
        adapter.request_device(&wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() }),
    )
    .map_err(|cause| anyhow::anyhow!("The graphics driver for {} did not start: {cause}", about.name))?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(about)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

/// Runs a schedule's systems one after another. They are so short that waking other threads costs more.
struct OneThread;

impl Plugin for OneThread {
    fn build(&self, _: &mut App) {}

    /// By now every other plugin has added its schedules.
    fn finish(&self, app: &mut App) {
        let serialise = |world: &mut World| {
            for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        };
        serialise(app.world_mut());
        serialise(app.sub_app_mut(RenderApp).world_mut());
    }
}
