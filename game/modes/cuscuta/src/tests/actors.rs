//! What is each actor's own.

mod bosses;
mod enemies;
mod kinds;
mod players;
