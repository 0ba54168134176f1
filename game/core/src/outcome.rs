//! Winning and losing.

use serde::{Deserialize, Serialize};

/// How a decided game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The players won.
    Won,
    /// The players lost.
    Lost,
}
