//! Watching a match that two others play.
