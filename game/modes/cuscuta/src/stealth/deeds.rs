//! What moves a player's carnage bar.

use crate::actors::{CARNAGE, Player};
use crate::cues::CueKind;
use crate::journal::{Count, Journal};

/// Something that moves a player's bar.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Deed {
    LoudKill,
    Spotted,
    SilentKill,
    UnseenCrossing,
}

pub(crate) fn credit(journal: &mut Journal, player: &mut Player, deed: Deed) {
    let (change, count) = match deed {
        Deed::LoudKill => (CARNAGE.loud_kill_bar, Count::LoudKills),
        Deed::Spotted => (CARNAGE.spotted_bar, Count::TimesSpotted),
        Deed::SilentKill => (CARNAGE.silent_kill_bar, Count::SilentKills),
        Deed::UnseenCrossing => (CARNAGE.unseen_crossing_bar, Count::UnseenCrossings),
    };
    let before = player.carnage;
    let after = before.moved(change);
    player.carnage = after;
    journal.count_up(player.seat, count, 1);
    if after != before {
        journal.cue(if after > before { CueKind::CarnageUp } else { CueKind::CarnageDown }, player.spot());
    }
}
