//! A player's account on a server: signing in, sending results, and fetching boards.
