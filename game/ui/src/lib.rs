//! Tandem's widgets, screens and bindings, and the HUD and music of each mode.
//!
//! There is no engine in here, and no network, file or clock. A [`Ui`] takes device events, the steps of the
//! predicted game and a [`MatchView`], and gives inputs, [`Request`]s, a [`Canvas`] and a [`Soundscape`]. So every
//! screen can be driven and looked at in a test that takes milliseconds.
//!
//! Each module uses only those before it: `model`, `devices`, `config`, `controls`, `widgets`, `soundtrack`, `hud`,
//! `modes`, `play`, `screens`, `ui`.

mod config;
mod controls;
mod devices;
mod hud;
mod model;
mod modes;
mod play;
mod reload;
mod screens;
mod soundtrack;
#[cfg(test)]
mod tests;
mod ui;
mod widgets;

pub use config::Settings;
pub use devices::{DeviceEvent, Key, Keystroke, Modifiers, PadEvent, PadId, Stick, Touch, TouchPhase};
pub use model::{
    ConnectionTestView, GameChoice, GameSummary, Interest, JoinRequestView, LocalPlayers, MapEntry, MapList,
    MapRequest, Mark, MatchScreen, MatchView, NearbyEntry, OnlineView, PartyRequest, Platform, Reachability,
    Records, ReplayEntry, ReplayView, Request, Route, SavedRunEntry, SceneSource, Whereabouts, account,
    replay,
};
pub use reload::replace_assets;
pub use soundtrack::sounds;
pub use tandem_render::{Atlas, Canvas, Rect, Vertex};
pub use tandem_sound::{Mixer, Soundscape};
pub use ui::Ui;
pub use widgets::TextField;
