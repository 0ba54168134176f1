//! Loads the settings, stores them when they change, and puts the window's share of them into effect.

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};
use tandem_headless::{DataFolder, PeerArgs};
use tandem_netcode::ServerUrl;
use tandem_ui::{Settings, Stage};

use crate::{Frame, Staged, archive::Archive, settings_file::SettingsFile};

/// A slider that is being dragged changes on every frame.
const SECONDS_BEFORE_STORING: f32 = 0.5;

/// The file, and what it is known to hold.
#[derive(Resource)]
pub(crate) struct Stored {
    file: Option<SettingsFile>,
    settings: Settings,
    seconds_behind: f32,
    last_trouble: Option<String>,
}

/// A stage with the stored settings. If they cannot be read it has the defaults, and says why.
pub(crate) fn load(data: &DataFolder) -> (Stage, Stored) {
    let file = data.settings_file().map(SettingsFile);
    let read = file
        .as_ref()
        .map_err(ToString::to_string)
        .and_then(|file| file.read().map_err(|error| error.to_string()));
    let settings = read.clone().unwrap_or_default();
    let mut stage = Stage::new(settings.clone());
    if let Err(cause) = read {
        crate::engine::STDERR.line(&cause);
        stage.notify(format!("{cause} The game uses its default settings until that is mended."));
    }
    // If this fails, so will the first change, and that is the time to say so.
    file.iter().for_each(|file| drop(file.create()));
    (stage, Stored { file: file.ok(), settings, seconds_behind: 0.0, last_trouble: None })
}

/// Who we are online: what the command line says, or else the settings, or else the profile.
pub(crate) fn identity(given: &PeerArgs, settings: &Settings, archive: &Archive) -> PeerArgs {
    let set = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    let PeerArgs { name, ice, ice_username, ice_password } = given.clone();
    PeerArgs {
        name: name.or(set(&settings.name)).or(archive.profile_name.clone()),
        ice: if ice.is_empty() { settings.ice.clone() } else { ice },
        ice_username: ice_username.or(set(&settings.ice_username)),
        ice_password: ice_password.or(set(&settings.ice_password)),
    }
}

pub(crate) fn server(settings: &Settings) -> anyhow::Result<Option<ServerUrl>> {
    let server = settings.server().map(str::parse).transpose();
    server.map_err(|cause| anyhow::anyhow!("The server in the settings is of no use. {cause}"))
}

pub(crate) fn window_mode(settings: &Settings) -> WindowMode {
    if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, fit_window.in_set(Frame::Draw))
        .add_systems(Last, store.after(bevy::window::ExitSystems));
}

fn fit_window(stage: Res<Staged>, window: Single<&mut Window>) {
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(window_mode(stage.settings()));
}

fn store(
    mut stage: ResMut<Staged>,
    mut stored: ResMut<Stored>,
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
) {
    let Stored { file: Some(file), settings, seconds_behind, last_trouble } = &mut *stored else { return };
    *seconds_behind = if stage.settings() == settings { 0.0 } else { *seconds_behind + time.delta_secs() };
    if stage.settings() == settings || (*seconds_behind < SECONDS_BEFORE_STORING && exits.is_empty()) {
        return;
    }
    let trouble = file.update(settings, stage.settings()).err().map(|cause| cause.to_string());
    *settings = stage.settings().clone();
    if let Some(cause) = trouble.as_ref().filter(|_| trouble != *last_trouble) {
        stage.notify(format!("{cause} Your changes last until you quit."));
    }
    *last_trouble = trouble;
}
