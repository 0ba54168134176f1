//! How each mode is presented, from `assets/text/modes.toml`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;
use tandem_sim::Mode;

use crate::controls::Action;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Blurb {
    pub(crate) title: String,
    pub(crate) emblem: String,
    pub(crate) tagline: String,
    pub(crate) story: String,
    /// Looks and their poses.
    pub(crate) cast: Vec<(String, String)>,
    /// Actions and what they do.
    pub(crate) controls: Vec<(Vec<Action>, String)>,
}

static BLURBS: LazyLock<BTreeMap<Mode, Blurb>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/text/modes.toml"))
        .unwrap_or_else(|error| panic!("assets/text/modes.toml: {error}"))
});

impl Blurb {
    pub(crate) fn of(mode: Mode) -> &'static Self {
        &BLURBS[&mode]
    }
}
