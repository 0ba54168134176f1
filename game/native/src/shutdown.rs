//! Putting off the end of the program, even on SIGTERM and Ctrl+C, until its matches are saved and left.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use tandem_match::{Notice, Parting};

/// Longer than a wait for the database and a goodbye take.
const GRACE: Duration = Duration::from_secs(15);
const WATCHDOG_INTERVAL: Duration = Duration::from_millis(500);
const PARTING_POLL_INTERVAL: Duration = Duration::from_millis(4);

/// Whether the program has been told to end. A second signal ends it at once, and so does a long delay.
#[derive(Clone)]
pub struct Shutdown {
    /// The signal's number, or 0.
    signal: Arc<AtomicUsize>,
}

impl Shutdown {
    /// From now on, the program has to ask [`is_requested`](Self::is_requested).
    pub fn listen() -> io::Result<Self> {
        let (signal, is_repeat) = (Arc::<AtomicUsize>::default(), Arc::<AtomicBool>::default());
        for number in [SIGINT, SIGTERM] {
            // These run in order, so the first finds the flag as the signal before left it.
            flag::register_conditional_default(number, Arc::clone(&is_repeat))?;
            flag::register(number, Arc::clone(&is_repeat))?;
            flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        let shutdown = Self { signal };
        let watchdog = shutdown.clone();
        // The main thread may be stuck, such as on a pipe that nobody reads.
        thread::spawn(move || {
            while !watchdog.is_requested() {
                thread::sleep(WATCHDOG_INTERVAL);
            }
            thread::sleep(GRACE);
            watchdog.finish()
        });
        Ok(shutdown)
    }

    /// Whether a signal has come.
    pub fn is_requested(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// Ends the program by the signal, if one has come, since that is how a shell knows to stop its script.
    pub fn finish(&self) -> io::Result<()> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            number => low_level::emulate_default_handler(number as c_int),
        }
    }
}

/// Blocks until each has finished its files and its goodbye, and tells `warn` of whatever could not be stored.
pub fn wait_for_partings(partings: impl IntoIterator<Item = Parting>, mut warn: impl FnMut(Notice)) {
    let mut partings: Vec<_> = partings.into_iter().map(|parting| (parting.last_polled(), parting)).collect();
    let began = Instant::now();
    while !partings.is_empty() {
        thread::sleep(PARTING_POLL_INTERVAL);
        partings.retain_mut(|(from, parting)| !parting.poll(*from + began.elapsed(), &mut warn));
    }
}
