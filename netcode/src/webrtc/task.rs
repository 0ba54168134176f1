//! A future on a thread of its own.

use std::sync::Once;
use std::{panic, thread};

use futures::future::{AbortHandle, abortable};

const THREAD_NAME: &str = "tandem-link";
/// How smol names the threads on which WebRTC runs its own tasks.
const LIBRARY_THREAD_PREFIX: &str = "smol-";

/// Dropping it stops the future.
pub(super) struct Task(AbortHandle);

impl Task {
    /// A panic ends only the thread, which matters because matchbox unwraps what a peer sends, a bad SDP for one.
    pub(super) fn spawn(future: impl Future<Output: Send> + Send + 'static) -> Self {
        let (future, handle) = abortable(future);
        log_link_panics();
        (thread::Builder::new().name(THREAD_NAME.into()))
            .spawn(|| futures::executor::block_on(future).is_ok())
            .expect("the system can start a thread");
        Self(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// matchbox panics over things as ordinary as a peer who quits while the line opens. The line closes, and the
/// lifecycle tells the player what that means, so the panic belongs in the log. Any other thread's is shown as before.
fn log_link_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let show = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match thread::current().name() {
            Some(name) if name == THREAD_NAME || name.starts_with(LIBRARY_THREAD_PREFIX) => {
                tracing::info!(%panic, "a line has broken");
            }
            _ => show(panic),
        }));
    });
}

#[cfg(test)]
mod tests {
    use std::env;
    use std::process::Command;

    use futures::channel::oneshot;

    use super::*;

    /// The hook is the whole process's, and writes to its stderr, so the test runs itself again to read that.
    #[test]
    fn a_links_panic_is_not_printed_and_any_other_is() {
        if env::var_os("TANDEM_PANIC").is_some() {
            let (alive, ended) = oneshot::channel::<()>();
            let _task = Task::spawn(async move {
                let _alive = alive;
                panic!("the link's");
            });
            futures::executor::block_on(ended).unwrap_err();
            panic!("the game's");
        }
        let mut again = Command::new(env::current_exe().unwrap());
        let output = again.args(["a_links_panic", "--nocapture"]).env("TANDEM_PANIC", "1").output().unwrap();
        let printed = String::from_utf8_lossy(&output.stderr);
        assert!(printed.contains("the game's") && !printed.contains("the link's"), "{printed}");
    }
}
