//! The whole of Tandem as one function of a frame, with no window.
