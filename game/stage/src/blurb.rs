//! How each mode is presented, from `assets/text/`.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::include_dir;
use serde::Deserialize;
use tandem_sim::{Mode, Setup};

use crate::{
    controls::{Action, Steering},
    mode_files,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Blurb {
    pub(crate) title: String,
    pub(crate) emblem: String,
    pub(crate) tagline: String,
    pub(crate) story: String,
    /// Looks and their poses.
    pub(crate) cast: Vec<(String, String)>,
    pub(crate) steering: Steering,
    /// Actions and what they do.
    pub(crate) controls: Vec<(Vec<Action>, String)>,
}

static BLURBS: LazyLock<BTreeMap<Mode, Blurb>> =
    LazyLock::new(|| mode_files::read("text", &include_dir!("$CARGO_MANIFEST_DIR/../../assets/text")));

impl Blurb {
    pub(crate) fn of(mode: Mode) -> &'static Self {
        &BLURBS[&mode]
    }
}

/// The mode of `setup`, with its map if it has several.
pub(crate) fn full_title(setup: &Setup) -> String {
    let mode = &Blurb::of(setup.mode).title;
    map_title(setup).map_or(mode.clone(), |map| format!("{mode}: {map}"))
}

/// What the map of `setup` is called, in a mode that has several.
pub(crate) fn map_title(setup: &Setup) -> Option<String> {
    setup.map.as_ref().map(|map| map.name().to_owned()).or_else(|| level_title(setup.mode, setup.level))
}

pub(crate) fn level_title(mode: Mode, level: u32) -> Option<String> {
    Some(format!("{level}. {}", mode.level_name(level)?))
}
