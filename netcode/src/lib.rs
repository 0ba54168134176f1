//! A two-player rollback match over WebRTC: link, lobby, epochs and the confirmed timeline.
