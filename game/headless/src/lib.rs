//! Tandem matches without a window.
