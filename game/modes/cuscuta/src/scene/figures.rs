//! What is counted to measure the balance.

use tandem_core::Outcome;
use tandem_core::PlayerId::{One, Two};

use crate::actors::{BossKind, Culprit, EnemyKind, Third};
use crate::journal::Count;
use crate::state::Cuscuta;

pub(crate) fn figures(game: &Cuscuta) -> Vec<(&'static str, u32)> {
    let (record, finale) = (&game.journal.record, game.journal.finale);
    let total = |count| match count {
        // Both seats count these.
        Count::SecondsApart | Count::TwinTakedowns => record.count(One, count),
        _ => record.count(One, count) + record.count(Two, count),
    };
    let mut figures = vec![
        ("seconds", game.run.tick.seconds()),
        ("floor_reached", game.level().number().into()),
        ("bosses_killed", record.bosses_killed),
        ("rooms_grown", record.rooms_grown.iter().sum()),
        ("rooms_grown_at_low_bar", record.rooms_grown[Third::Stealth as usize]),
        ("rooms_grown_at_high_bar", record.rooms_grown[Third::Carnage as usize]),
        ("mutations", game.actors.players.iter().map(|player| player.mutations.iter().count() as u32).sum()),
        ("shared_carnage", game.shared_carnage().percent().0.into()),
        ("boss_reached", game.boss.is_some().into()),
        ("first_boss_reached", (game.boss.is_some() || record.bosses_killed > 0).into()),
        ("first_seat_times_downed", record.count(One, Count::TimesDowned)),
        ("first_seat_kills", record.count(One, Count::LoudKills) + record.count(One, Count::SilentKills)),
        ("second_seat_rooms_opened_alone", record.count(Two, Count::RoomsOpenedAlone)),
    ];
    figures.extend(Count::ALL.map(|(count, name, _)| (name, total(count))));
    let killer = record.culprit.filter(|_| finale.is_some_and(|(outcome, _)| outcome == Outcome::Lost));
    let enemies = EnemyKind::ALL.map(|kind| (kind.killer_figure(), Culprit::Enemy(kind)));
    let suspects = enemies.into_iter().chain([("killed_by_acid", Culprit::Acid)]);
    figures.extend(suspects.map(|(name, suspect)| (name, (killer == Some(suspect)).into())));
    let boss = killer.filter(|&killer| killer == Culprit::Boss).map(|_| game.level().habitat().boss);
    figures.extend(BossKind::ALL.map(|kind| (kind.killer_figure(), (boss == Some(kind)).into())));
    figures
}
