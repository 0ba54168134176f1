//! Tandem's shell for browsers: WebGL2, the page's devices and its storage, round `tandem-app`.
//!
//! Nothing here decides anything, and plain GGRS drives the app as it does a headless peer. `page/loader.js` calls
//! `start`. Only `address` needs no browser, so it alone is built, and tested, for other targets.

#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page has an address"))]
mod address;
#[cfg(target_family = "wasm")]
mod letters;
#[cfg(target_family = "wasm")]
mod shell;
