//! What is each actor's own.

mod bosses;
mod enemies;
mod handing_over;
mod kinds;
mod players;
mod roles;
