//! The people whom a profile has played with, and what they have done together.

use std::collections::BTreeMap;

use tandem_sim::Mode;

use super::{MOST_NAME_CHARS, ProfileId, Profiles};
use crate::StoreError;
use crate::error::printable;

/// What a match calls a seat whose person has no name.
const NAMELESS: [&str; 2] = ["Player 1", "Player 2"];
const BOTS: [&str; 3] = ["Bot", "Bot 1", "Bot 2"];

/// Somebody who has had the other seat. They are known by their name alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Partner {
    /// What they were called.
    pub name: String,
    /// How many games the two have played to the end.
    pub games: u32,
    /// How many of those the profile won.
    pub wins: u32,
    /// The highest score in each mode that has had one. A custom map has none.
    pub best_scores: BTreeMap<Mode, u32>,
}

impl Profiles {
    /// A profile's partners, the latest first.
    pub fn partners(&self, id: ProfileId) -> Result<Vec<Partner>, StoreError> {
        let query =
            "SELECT partner, mode, count(*), sum(is_won), max(iif(map IS NULL, score, NULL)) FROM games
            WHERE profile = ?1 AND is_together GROUP BY partner, mode
            ORDER BY max(max(finished)) OVER (PARTITION BY partner) DESC, partner";
        self.read(|database| {
            let (mut query, mut partners) = (database.prepare(query)?, Vec::<Partner>::new());
            for row in query.query_map([id.0], |row| row.try_into())? {
                let (name, mode, games, wins, score): (String, String, u32, u32, Option<u32>) = row?;
                let name = printable(&name, MOST_NAME_CHARS);
                let known = partners.pop_if(|last| last.name == name);
                let mut partner = known.unwrap_or(Partner { name, ..Partner::default() });
                (partner.games, partner.wins) = (partner.games + games, partner.wins + wins);
                partner.best_scores.extend(mode.parse().ok().zip(score));
                partners.push(partner);
            }
            Ok(partners)
        })
    }
}

/// Whether a seat of this name was a partner's. Where it is not known whether a bot played it, the name has to tell.
pub(super) fn is_partner(name: Option<&str>, is_bot: Option<bool>) -> bool {
    name.is_some_and(|name| !NAMELESS.contains(&name) && !is_bot.unwrap_or(BOTS.contains(&name)))
}
