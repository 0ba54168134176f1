//! Fixtures being struck, tripped, rung and drunk from.

use tandem_core::PlayerId;
use tandem_core::geometry::{Distance, Vector};

use super::{Combat, swell_fresh_pod};
use crate::actors::{Culprit, Player};
use crate::cues::CueKind;
use crate::hazards::{Force, Hazards, PatchKind};
use crate::journal::{Event, Journal, Notice};
use crate::layout::{FIXTURES, FixtureKind};

impl Combat<'_> {
    /// Sets off every fragile fixture within `reach` of `from` that a blow covers.
    pub(super) fn strike_fixtures(
        &mut self,
        by: PlayerId,
        from: Vector,
        reach: Distance,
        is_covered: impl Fn(Vector) -> bool,
    ) {
        let reach = reach + FIXTURES.radius_pixels.distance();
        for index in 0..self.hazards.fixtures.len() {
            let fixture = &self.hazards.fixtures[index];
            if fixture.position.is_within(reach, from)
                && fixture.is_fragile(self.now)
                && is_covered(fixture.position)
                && self.terrain.is_in_sight(from, fixture.position)
            {
                self.set_off(index, by);
            }
        }
    }

    /// Sets off the puffballs and glowcaps that a heavy tread passes.
    pub(crate) fn trip_fixtures(&mut self, seat: PlayerId) {
        let (place, reach) = (self.actors.players[seat].position, FIXTURES.tripping_pixels.distance());
        for kind in [FixtureKind::Puffball, FixtureKind::Glowcap] {
            if let Some(index) = self.hazards.fixture_near(self.now, kind, place, reach) {
                self.set_off(index, seat);
            }
        }
    }

    pub(crate) fn set_off(&mut self, index: usize, by: PlayerId) {
        let fixture = self.hazards.fixtures[index];
        let spot = fixture.spot();
        self.hazards.fixtures.edit(|fixtures| fixtures[index].set_off_at = Some(self.now));
        match fixture.kind {
            FixtureKind::Lamp => {
                self.journal.cue(CueKind::LampBroken, spot);
                self.stealth().make_noise(spot, FIXTURES.lamp_noise_tiles.distance());
            }
            FixtureKind::Bell => self.journal.cue(CueKind::TapCut, spot),
            FixtureKind::Puffball => self.spill(PatchKind::Spores, spot),
            FixtureKind::Vat => {
                let force = Force::Harm(FIXTURES.vat_points);
                self.hazards.prime_blast(self.now, spot, FIXTURES.vat_pixels, force, by);
                self.spill(PatchKind::Acid(Culprit::Acid), spot);
            }
            FixtureKind::Glowcap => {
                self.stealth().draw_attention(spot.position, FIXTURES.lamp_noise_tiles.distance())
            }
            FixtureKind::Locker | FixtureKind::Vent | FixtureKind::Fountain => {}
        }
    }

    /// Hatches the room's pods, and brings everything in earshot to `trouble`.
    pub(crate) fn ring_bell(&mut self, index: usize, trouble: Vector) {
        let bell = self.hazards.fixtures[index].spot();
        self.hazards.fixtures.edit(|fixtures| fixtures[index].set_off_at = Some(self.now));
        self.alarm.until = self.now + FIXTURES.alarm_ticks;
        if let Some(room) = self.floor.plot_at(bell.position.tile()).map(|plot| plot.id) {
            while swell_fresh_pod(self.now, &mut self.actors.pods, self.journal, room) {}
        }
        self.journal.cue_reaching(CueKind::Alarm, bell, FIXTURES.alarm_tiles.distance());
        self.stealth().draw_attention(trouble, FIXTURES.alarm_tiles.distance());
        self.journal.announce(Notice::Alarm);
        self.journal.events.push(Event::AlarmRung);
    }
}

pub(crate) fn drink_from(hazards: &mut Hazards, journal: &mut Journal, player: &mut Player, index: usize) {
    hazards.fixtures.edit(|fixtures| fixtures[index].drunk_by[player.seat] = true);
    player.heal(u8::MAX);
    journal.cue(CueKind::Healed, player.spot());
}
