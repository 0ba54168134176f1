//! Results on stdout, for a person or for a script, and progress on a terminal.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use tandem_match::{Driver, Frontend, Match};
use tandem_signaling::Log;
use tandem_sim::Game;

pub(crate) struct Output {
    json: bool,
    stderr: Log,
    /// It draws on stderr, and only if that is a terminal.
    progress: ProgressBar,
}

impl Output {
    pub(crate) fn new(json: bool, stderr: Log) -> Self {
        Self { json, stderr, progress: ProgressBar::no_length().with_finish(ProgressFinish::AndClear) }
    }

    /// Starts to count `unit`s, towards `total` if that is known.
    pub(crate) fn progress(&self, unit: &str, total: Option<u64>) -> &ProgressBar {
        let template = match total {
            Some(total) => {
                self.progress.set_length(total);
                format!("{{bar:30}} {{pos}}/{{len}} {unit} {{msg}}")
            }
            None => format!("{{spinner}} {{pos}} {unit} {{msg}}"),
        };
        self.progress.set_style(ProgressStyle::with_template(&template).expect("the template is fixed"));
        &self.progress
    }

    /// For a program that may end without dropping this.
    pub(crate) fn clear_progress(&self) {
        self.progress.finish_and_clear();
    }

    pub(crate) fn line(&self, line: impl Display) -> io::Result<()> {
        self.progress.suspend(|| writeln!(io::stdout(), "{line}"))
    }

    /// A line on stderr about something that does not stop the job.
    pub(crate) fn warning(&self, warning: impl Display) {
        self.progress.suspend(|| {
            self.stderr.line(format_args!("warning: {warning}"));
            self.stderr.finish();
        });
    }

    pub(crate) fn result(&self, result: &(impl Display + Serialize)) -> io::Result<()> {
        if self.json { self.line(serde_json::to_string(result)?) } else { self.line(result) }
    }

    /// Plays a frame, and shows each tick that it confirms: as progress, and with `events` as what happened in it.
    pub(crate) fn frame(
        &self,
        game: &mut Match,
        driver: &mut Driver,
        now: Duration,
        ticks: u32,
        events: bool,
    ) -> io::Result<()> {
        let mut printer = TickPrinter { output: self, events, printed: Ok(()) };
        game.frame(driver, now, ticks, &mut printer);
        printer.printed
    }
}

struct TickPrinter<'a> {
    output: &'a Output,
    events: bool,
    printed: io::Result<()>,
}

impl Frontend for TickPrinter<'_> {
    fn confirmed(&mut self, game: &Game) {
        self.output.progress.set_position(game.tick().0.into());
        if self.events && self.printed.is_ok() {
            self.printed = game.events().iter().try_for_each(|event| self.output.line(event));
        }
    }
}
