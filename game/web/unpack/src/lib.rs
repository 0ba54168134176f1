//! Unpacks the game while it arrives.
//!
//! With gzip it is half as large again, and browsers take Brotli only over https. So it travels as lzip.
#![cfg(target_family = "wasm")]

use lzma_rust2::{Action, LzipStream};
use wasm_bindgen::prelude::*;

const STEP_BYTES: usize = 64 << 10;

/// One file that is being unpacked.
#[wasm_bindgen]
pub struct Unpacker(LzipStream);

#[wasm_bindgen]
impl Unpacker {
    /// At the start of the file.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only the loader makes one")]
    pub fn new() -> Self {
        Self(LzipStream::new(false))
    }

    /// Takes the next bytes, or none after the last, and gives what they unpack to.
    pub fn push(&mut self, mut packed: &[u8]) -> Result<Vec<u8>, JsError> {
        let action = if packed.is_empty() { Action::Finish } else { Action::Run };
        let (mut unpacked, mut buffer) = (Vec::new(), vec![0; STEP_BYTES]);
        loop {
            let step = self.0.process(packed, &mut buffer, action)?;
            if step.bytes_consumed + step.bytes_produced == 0 {
                return Ok(unpacked);
            }
            packed = &packed[step.bytes_consumed..];
            unpacked.extend_from_slice(&buffer[..step.bytes_produced]);
        }
    }
}
