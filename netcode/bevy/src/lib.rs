//! Runs [`tandem_netcode`]'s matches in a Bevy app, on bevy_ggrs.
//!
//! Add a [`NetcodePlugin`], and insert a [`Netplay`] when the player hosts or joins. Set its inputs before
//! [`NetcodeSystems`], and draw the [`Predicted`] game after them.
//!
//! ```
//! use bevy::prelude::*;
//! use tandem_netcode::Simulation;
//! use tandem_netcode_bevy::{NetcodePlugin, NetcodeSystems, Netplay, Predicted};
//!
//! fn plugin<Game: Simulation<Input = u8>>(app: &mut App) {
//!     app.add_plugins(NetcodePlugin::<Netplay<Game>>::default())
//!         .add_systems(Update, read_keys::<Game>.before(NetcodeSystems))
//!         .add_systems(Update, draw::<Game>.after(NetcodeSystems));
//! }
//!
//! fn read_keys<Game: Simulation<Input = u8>>(keys: Res<ButtonInput<KeyCode>>, mut netplay: If<ResMut<Netplay<Game>>>) {
//!     if let Some(role) = netplay.lifecycle.status().role {
//!         netplay.inputs[role.seat()] = keys.pressed(KeyCode::Space).into();
//!     }
//! }
//!
//! fn draw<Game: Simulation>(game: If<Res<Predicted<Game>>>) {
//!     info!("at tick {}", Game::tick(&game));
//! }
//! ```
//!
//! The rules stay in [`Simulation::step`](tandem_netcode::Simulation::step), and the whole game in one resource.
//! Entities only show it. A partner who rejoins is sent that resource and nothing else, so keep no state in components
//! that bevy_ggrs rolls back. In return a Bevy app can play against a program with no engine.
//!
//! A window that is not in front still has a partner who waits for it, so use `WinitSettings::continuous()`.

mod driven;
mod netplay;
mod plugin;

pub use driven::Driven;
pub use netplay::Netplay;
pub use plugin::{NetcodePlugin, NetcodeSystems, Predicted};
