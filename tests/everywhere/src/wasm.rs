//! The way in and out for `replay.mjs`. A browser's WebAssembly has no files, so both go through one buffer.

#![allow(unsafe_code)]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Gives the buffer this length, and returns where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length_bytes: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length_bytes, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the recordings in the buffer with their checksums, and returns the length of those.
#[unsafe(no_mangle)]
extern "C" fn replay() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = crate::recording::replay(buffer).into_bytes();
        buffer.len()
    })
}
