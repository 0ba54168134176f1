//! Sets scenes for tests.
