//! Spectators of a pair of peers.
