//! The file that says where two peers' games came to differ.

use std::io;
use std::path::PathBuf;

use serde::Serialize;
use tandem_netcode::{Desync, Role, Tick};
use tandem_sim::{Game, RULES_VERSION, Setup};
use tandem_store::{Access, DataFolder};

use crate::Tandem;

/// What matters most comes first, since the states run to thousands of lines.
#[derive(Serialize)]
struct Report<'a> {
    summary: String,
    tick: Tick,
    /// With our value first.
    field: Option<String>,
    written_by: Role,
    rules_version: u32,
    setup: &'a Setup,
    ours: &'a Game,
    theirs: Option<&'a Game>,
}

pub(crate) fn write(data: &DataFolder, role: Role, desync: &Desync<Tandem>) -> io::Result<PathBuf> {
    let Desync { tick, is_first, ours, theirs } = desync;
    let field = theirs.as_ref().and_then(|theirs| ours.first_difference(theirs));
    let summary = match (&field, theirs) {
        (Some(field), _) if *is_first => format!("The games first differ at tick {tick}, in {field}."),
        (Some(field), _) => {
            format!("The games differ at tick {tick}, the oldest that both still had, in {field}.")
        }
        (None, Some(_)) => {
            format!("The confirmed games agree up to tick {tick}: a predicted one went wrong.")
        }
        (None, None) => {
            format!("The games differ by tick {tick}. The partner's never came: see their report.")
        }
    };
    let (setup, theirs, rules_version) = (ours.setup(), theirs.as_ref(), RULES_VERSION);
    let report = Report { summary, tick: *tick, field, written_by: role, rules_version, setup, ours, theirs };
    let seconds = data.storage().now().as_secs();
    let name = format!("{seconds}-{}-{}-tick-{tick}-{role:?}.json", setup.mode, setup.seed).to_lowercase();
    let path = data.desyncs()?.join(name);
    let mut file = data.storage().open(&path, Access::UpdateOrCreate)?;
    file.set_len(0)?;
    file.write_all(&serde_json::to_vec_pretty(&report)?)?;
    Ok(path)
}
