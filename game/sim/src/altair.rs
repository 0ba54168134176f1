//! Altair, the tower defence on the hull of a freighter.

pub mod hud;
