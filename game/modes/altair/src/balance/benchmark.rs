//! The hull that the benchmark plays: a late wave's towers, and as many aliens as are asked for.

use tandem_core::{Brain as _, Controls, PlayerId, Random};

use crate::Altair;
use crate::aliens::{Alien, AlienKind};
use crate::bots::{Brain, View};
use crate::map::Wave;
use crate::players::Player;
use crate::waves::WavePhase;

const LATE_WAVE: u16 = 12;
/// Further from its weak spot than any alien walks or leaps while it is measured.
const STEPS_LEFT: usize = 14;
/// No alien dies of the towers meanwhile.
const HEALTH_PERCENT: u32 = 1_000_000;

/// Has bots build until a late wave, and then strings aliens of every kind but the boss along the routes.
pub(crate) fn crowd(game: &mut Altair, count: u16) {
    build_up(game);
    (game.waves, game.players.seats) = (WavePhase::Over, game.players.seats.each_ref().map(Player::at_rest));
    game.aliens.living.clear();
    let Some(wave) = game.map.wave(1, game.party) else { return };
    let mut random = Random::stream(0, "stress", 0);
    let kinds = AlienKind::ALL.into_iter().filter(|kind| !kind.tuning().boss);
    for alien in kinds.cycle().take(count.into()) {
        let path: Vec<_> = game.ship.routes.path(alien.tuning().target).collect();
        let early = &path[..path.len().saturating_sub(STEPS_LEFT)];
        let tile = random.pick(early).copied().unwrap_or(game.ship.routes.landing);
        let wave = Wave { alien, health_percent: HEALTH_PERCENT, ..wave };
        let still_ticks = random.below(20) as u16;
        game.aliens.spawn(Alien { still_ticks, ..wave.new_alien(0, tile, game.now) });
    }
}

fn build_up(game: &mut Altair) {
    let brain = |seat| Brain::named(tandem_core::PARTNER_BOT, Random::stream(0, "bot", seat as u32));
    let (mut brains, mut controls) = (PlayerId::BOTH.map(brain), [Controls::default(); 2]);
    while game.record.wave() < LATE_WAVE && game.decided().is_none() {
        for &seat in game.party.seats() {
            let now = brains[seat].as_mut().map(|brain| brain.input(&View::new(game, seat)));
            let controls = &mut controls[seat];
            *controls = Controls { now: now.unwrap_or_default(), before: controls.now };
        }
        game.run_frame(controls);
    }
}
