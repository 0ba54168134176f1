//! Tests of grown rooms.
