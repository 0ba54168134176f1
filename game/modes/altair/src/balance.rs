//! What a designer measures: the figures of a good map, the table of its waves, and the benchmark.

mod benchmark;
mod wave_table;

use tandem_core::Outcome;

pub(crate) use self::benchmark::crowd;
pub use self::wave_table::WaveTable;
use crate::Altair;
use crate::hull::Routes;
use crate::record::{PlayerRecord, WaveRecord};
use crate::towers::TowerKind;

/// The measures of a good map, as far as the game has got. Its thirds are of the waves that have landed.
pub(crate) fn figures(game: &Altair) -> Vec<(&'static str, u32)> {
    let Altair { map, ship, record, .. } = game;
    let (waves, landed) = (&record.waves, record.waves.len());
    let third = |index: usize| mean_walked(&waves[landed * index / 3..landed * (index + 1) / 3]);
    let total = |count: fn(&PlayerRecord) -> u32| record.players.iter().map(count).sum::<u32>();
    let purchases: u32 = waves.iter().map(|wave| wave.purchases).sum();
    // The game's end cuts the latest wave short, so it may well be without a purchase.
    let idle_run =
        waves[..landed.saturating_sub(1)].split(|wave| wave.purchases > 0).map(<[_]>::len).max().unwrap_or(0);
    let bare_length = Routes::across(map.hull()).total_length();
    let deck = map.hull().deck().count();
    let damage = record.damage.map(|dealt| percent(dealt, record.damage.iter().sum::<u64>()));
    let lost_late = game.decided() == Some(Outcome::Lost)
        && map.wave_count().is_some_and(|count| landed * 3 > usize::from(count) * 2);
    let figures = [
        ("waves", landed as u32),
        ("seconds", game.now.seconds()),
        ("life", ship.life.iter().sum()),
        ("stars", ship.stars().into()),
        ("lost_in_last_third", lost_late.into()),
        ("towers", total(|player| player.towers)),
        ("upgrades", total(|player| player.upgrades)),
        ("moves", total(|player| player.moves)),
        ("purchases_per_100_waves", percent(purchases, landed as u64)),
        ("most_waves_without_purchase", idle_run as u32),
        ("two_waves_without_purchase_percent", if idle_run >= 2 { 100 } else { 0 }),
        ("most_spare_scrap", waves.iter().map(|wave| wave.spare_scrap).max().unwrap_or(0)),
        ("walked_first_third_percent", third(0)),
        ("walked_middle_third_percent", third(1)),
        ("walked_last_third_percent", third(2)),
        ("route_length_percent", percent(ship.routes.total_length(), bare_length)),
        ("deck_built_percent", percent(game.towers.standing.len() as u64, deck as u64)),
    ];
    figures.into_iter().chain(TowerKind::FIGURES.into_iter().zip(damage)).collect()
}

/// How far along their route the aliens of these waves got, as the mean of each wave's mean.
fn mean_walked(waves: &[WaveRecord]) -> u32 {
    let means = waves.iter().filter_map(WaveRecord::mean_walked);
    means.clone().sum::<u32>().checked_div(means.count() as u32).unwrap_or(0)
}

fn percent(part: impl Into<u64>, whole: impl Into<u64>) -> u32 {
    (part.into() * 100).checked_div(whole.into()).unwrap_or(0) as u32
}
