//! A log that never makes a program wait, whatever becomes of its reader.
//!
//! tracing-appender is not used, because at exit it prints to stdout if its queue is full, which is when that blocks.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use tracing_subscriber::fmt::MakeWriter;

/// Lines that would make the queue longer are dropped.
const MAX_QUEUED_BYTES: usize = 1 << 20;
const FINISH_TIMEOUT: Duration = Duration::from_secs(1);

/// Lines on their way to an output, which a thread of their own writes to. Each write is kept or dropped whole.
#[derive(Clone)]
pub struct Log(Arc<Queue>);

#[derive(Default)]
struct Queue {
    /// Bytes stay here until they have been written.
    bytes: Mutex<Vec<u8>>,
    changed: Condvar,
}

impl Log {
    /// Starts the thread, which lasts as long as the program.
    pub fn to(output: impl Write + Send + 'static) -> Self {
        let log = Self(Arc::default());
        let queue = Arc::clone(&log.0);
        thread::spawn(move || queue.drain_into(output));
        log
    }

    /// Adds a line of plain text.
    pub fn line(&self, line: impl Display) {
        self.0.push(format!("{line}\n").as_bytes());
    }

    /// Gives what is queued up to a second to be written, as before the program ends.
    pub fn finish(&self) {
        drop(self.0.changed.wait_timeout_while(self.0.lock(), FINISH_TIMEOUT, |bytes| !bytes.is_empty()));
    }
}

impl Queue {
    fn push(&self, line: &[u8]) {
        let mut bytes = self.lock();
        if bytes.len() + line.len() <= MAX_QUEUED_BYTES {
            bytes.extend(line);
            self.changed.notify_all();
        }
    }

    fn drain_into(&self, mut output: impl Write) {
        loop {
            let waited = self.changed.wait_while(self.lock(), |bytes| bytes.is_empty());
            let batch = waited.unwrap_or_else(PoisonError::into_inner).clone();
            // An output that is closed or full has nowhere to say so.
            output.write_all(&batch).and_then(|()| output.flush()).ok();
            self.lock().drain(..batch.len());
            self.changed.notify_all();
        }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Log {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.push(line);
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl MakeWriter<'_> for Log {
    type Writer = Self;

    fn make_writer(&self) -> Self {
        self.clone()
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};

    use super::*;

    #[test]
    fn a_reader_who_is_late_gets_the_first_lines_whole_and_in_order_and_misses_the_rest() {
        let (reader, writer) = io::pipe().unwrap();
        let (log, line) = (Log::to(writer), |number| format!("{number:999}"));
        (0..5000).for_each(|number| log.line(line(number)));
        assert!(log.0.lock().len() <= MAX_QUEUED_BYTES);
        assert!(BufReader::new(reader).lines().take(1000).map(Result::unwrap).eq((0..1000).map(line)));
    }
}
