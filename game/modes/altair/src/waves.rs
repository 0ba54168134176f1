//! The waves: the countdown, and the landing.

pub(crate) mod model;

use serde::{Deserialize, Serialize};
use tandem_core::{Party, Ticks, snapshot::Shared};

use crate::aliens::{Alien, Aliens, MOST_ALIENS};
use crate::cues::{CueKind, Cues, Source};
use crate::events::{Event, Log};
use crate::hull::{Hull, Parity, Ship};
use crate::map::{Map, WAVES, Wave};
use crate::record::Record;
use crate::towers::Towers;

/// Where the list of waves has got to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum WavePhase {
    /// A rush ends it early.
    Countdown { next: Wave, ends: Ticks },
    /// It lasts one gap past the last alien, so that two players who rush together call one wave.
    Landing { wave: Wave, landed: u32, next_at: Ticks },
    /// The last wave has landed.
    Over,
}

impl WavePhase {
    pub(crate) fn before(wave: Option<Wave>, now: Ticks) -> Self {
        wave.map_or(Self::Over, |next| Self::Countdown { next, ends: now + next.countdown })
    }

    pub(crate) fn countdown_left(&self, now: Ticks) -> Option<Ticks> {
        if let Self::Countdown { ends, .. } = self { Some(ends.since(now)) } else { None }
    }

    pub(crate) fn rush_bonus(&self, now: Ticks) -> u32 {
        self.countdown_left(now).unwrap_or_default().seconds() * WAVES.rush_scrap_per_minute / 60
    }
}

/// Ends the countdown, if there is one.
pub(crate) fn start_wave(
    phase: &mut WavePhase,
    record: &mut Record,
    log: &mut Log,
    hull: &Hull,
    ship: &Ship,
    towers: &Towers,
    now: Ticks,
) {
    let WavePhase::Countdown { next: wave, .. } = *phase else { return };
    *phase = WavePhase::Landing { wave, landed: 0, next_at: now };
    record.open_wave(
        model::predict(&wave, &towers.standing, hull, &ship.routes.for_wave(wave.number)),
        ship.scrap,
    );
    log.cues.at(CueKind::WaveStart, Source::Landing, ship.routes.landing);
    log.events.push(Event::WaveStarted { wave: wave.number, alien: wave.alien, count: wave.count });
}

/// Lands the wave's next alien when it is due, and after the last begins the next countdown.
pub(crate) fn land_aliens(
    phase: &mut WavePhase,
    aliens: &mut Aliens,
    cues: &mut Cues,
    map: &Map,
    party: Party,
    ship: &Ship,
    now: Ticks,
) {
    let WavePhase::Landing { wave, landed, next_at } = *phase else { return };
    if now < next_at || aliens.living.len() >= MOST_ALIENS {
        return;
    }
    *phase = if landed < wave.count {
        let alien = wave.new_alien(wave.bounty(landed), ship.routes.landing, now);
        land(alien.hardened(landed, ship.difficulty), aliens, cues);
        WavePhase::Landing { wave, landed: landed + 1, next_at: now + wave.gap }
    } else {
        WavePhase::before(map.waves_after(wave.number, party).next(), now)
    };
}

pub(crate) fn land(alien: Alien, aliens: &mut Aliens, cues: &mut Cues) {
    let cue = if alien.kind.tuning().boss { CueKind::BossLanded } else { CueKind::AlienLanded };
    cues.at(cue, Source::Alien(aliens.spawn(alien)), alien.tile);
}

/// Sets the doors and the landing for the wave with this number. Doors wait while they would shut an alien in.
pub(crate) fn prepare_hull(wave: u16, ship: &mut Ship, aliens: &mut Aliens, cues: &mut Cues) {
    if ship.routes.parity != Parity::of_wave(wave)
        && let Some(routes) = ship.routes.alternate()
        && aliens.living.iter().all(|alien| alien.field(&routes).steps(alien.tile).is_some())
    {
        aliens.living.iter_mut().for_each(|alien| alien.reroute(&routes));
        cues.at(CueKind::RoutesSwitched, Source::Landing, routes.landing);
        ship.routes = Shared::new(routes);
    }
}

/// Where a game has got to, in a few words.
pub(crate) fn place(waves_survived: u16) -> String {
    format!("Wave {}", u32::from(waves_survived) + 1)
}
