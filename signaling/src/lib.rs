//! Tandem's matchbox signaling server.
