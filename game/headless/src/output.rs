//! Results on stdout, for a person or for a script, and progress on a terminal.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use tandem_signaling::Log;

pub(crate) struct Output {
    json: bool,
    stderr: Log,
    /// It draws on stderr, and only if that is a terminal.
    pub(crate) progress: ProgressBar,
}

impl Output {
    pub(crate) fn new(json: bool, stderr: Log) -> Self {
        Self { json, stderr, progress: ProgressBar::no_length().with_finish(ProgressFinish::AndClear) }
    }

    /// Starts to count `unit`s, towards `total` if that is known.
    pub(crate) fn start_progress(&self, unit: &str, total: Option<u64>) -> &ProgressBar {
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

    /// Prints a command's result: `json` for a script, or else `text`.
    pub(crate) fn result(&self, json: &impl Serialize, text: impl Display) -> anyhow::Result<()> {
        Ok(if self.json { self.line(serde_json::to_string(json)?) } else { self.line(text) }?)
    }
}
