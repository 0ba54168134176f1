//! Loading the settings, and storing them when they change.

mod file;

use std::time::Duration;

use tandem_match::{DataFolder, IceServers, PeerOptions};
use tandem_ui::{Settings, Ui};

use self::file::SettingsFile;
pub(crate) use self::file::in_the_form_of;

/// A slider that is being dragged changes on every frame.
const WAIT_BEFORE_STORING: Duration = Duration::from_millis(500);

/// The file, and what it is known to hold.
pub(crate) struct StoredSettings {
    file: Option<SettingsFile>,
    settings: Settings,
    behind_for: Duration,
    last_error: Option<String>,
}

impl StoredSettings {
    /// With a UI that has them. If they cannot be read it has the defaults, and says why.
    pub(crate) fn load(data: &DataFolder, warn: impl FnOnce(&str)) -> (Self, Ui) {
        let file = data.settings_file().map(|path| SettingsFile { storage: data.storage().clone(), path });
        let read = file.as_ref().map_err(ToString::to_string);
        let read = read.and_then(|file| file.read().map_err(|error| error.to_string()));
        let settings = read.clone().unwrap_or_default();
        let mut ui = Ui::new(settings.clone());
        if let Err(cause) = read {
            warn(&cause);
            ui.notify(format!("{cause} The game uses its default settings until that is mended."));
        }
        // If this fails, so will the first change, and that is the time to say so.
        file.iter().for_each(|file| drop(file.create()));
        (Self { file: file.ok(), settings, behind_for: Duration::ZERO, last_error: None }, ui)
    }

    pub(crate) fn store_when_settled(&mut self, ui: &mut Ui, elapsed: Duration) {
        self.behind_for =
            if *ui.settings() == self.settings { Duration::ZERO } else { self.behind_for + elapsed };
        if self.behind_for >= WAIT_BEFORE_STORING {
            self.store(ui);
        }
    }

    pub(crate) fn store(&mut self, ui: &mut Ui) {
        let Some(file) = self.file.as_ref().filter(|_| *ui.settings() != self.settings) else { return };
        let error = file.update(&self.settings, ui.settings()).err().map(|cause| cause.to_string());
        self.settings = ui.settings().clone();
        if let Some(cause) = error.as_ref().filter(|_| error != self.last_error) {
            ui.notify(format!("{cause} Your changes last until you quit."));
        }
        self.last_error = error;
    }
}

/// Who we are online: what the shell says, or else the settings, or else the profile.
pub(crate) fn identity(given: &PeerOptions, settings: &Settings, profile_name: Option<&str>) -> PeerOptions {
    let set = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    let PeerOptions { name, ice: IceServers { urls, username, password } } = given.clone();
    let ice = IceServers {
        urls: if urls.is_empty() { settings.ice.clone() } else { urls },
        username: username.or(set(&settings.ice_username)),
        password: password.or(set(&settings.ice_password)),
    };
    PeerOptions { name: name.or(set(&settings.name)).or(profile_name.map(str::to_owned)), ice }
}
