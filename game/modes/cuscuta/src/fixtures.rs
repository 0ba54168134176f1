//! What is fixed in a room and can be used, broken or set off: lamps, lockers, bells and each floor's traps.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta, Event,
    blasts::Force,
    blows::Culprit,
    cues::{CueKind, Spot},
    eruptions::Eruption,
    news::Notice,
    patches::PatchKind,
    tuning,
    tuning::{Pixels, Tiles},
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Distance, Tile, Vector},
    scene::{SpriteId, ThreatShape},
};

/// Vents are looked at this often, and their beats are multiples of it.
const VENT_CHECK: u32 = 20;
/// A vent further than this from every player is still.
const VENT_RANGE: Distance = Distance::tiles(16);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub(crate) reach_pixels: Pixels,
    pub(crate) radius_pixels: Pixels,
    tripping_pixels: Pixels,
    lamp_noise_tiles: Tiles,
    pub(crate) bell_cut_ticks: Ticks,
    pub(crate) alarm_ticks: Ticks,
    alarm_tiles: Tiles,
    vent_every_ticks: Ticks,
    vent_wind_up_ticks: Ticks,
    vent_pixels: Pixels,
    vent_half_hearts: u8,
    vat_pixels: Pixels,
    vat_points: u16,
    glowcap_ticks: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FixtureKind {
    /// Broken, it leaves shadow.
    Lamp,
    /// Hides a player.
    Locker,
    /// A Crier rings it, once.
    Bell,
    /// Bursts into spores when it is struck or passed upright.
    Puffball,
    /// Erupts on a beat.
    Vent,
    /// Blows up when it is struck, and leaves acid.
    Vat,
    /// Lights up for a while when it is struck or passed upright.
    Glowcap,
    /// Heals each player fully, once.
    Fountain,
}

impl FixtureKind {
    const LOOKS_AND_SIGNS: [(&str, char); 8] = [
        ("cuscuta/lamp", '!'),
        ("cuscuta/locker", '['),
        ("cuscuta/bell", '&'),
        ("cuscuta/puffball", ':'),
        ("cuscuta/vent", '@'),
        ("cuscuta/vat", '8'),
        ("cuscuta/glowcap", '\''),
        ("cuscuta/fountain", '?'),
    ];

    pub(crate) fn look(self) -> &'static str {
        Self::LOOKS_AND_SIGNS[self as usize].0
    }

    /// Its sign in a report.
    pub(crate) fn sign(self) -> char {
        Self::LOOKS_AND_SIGNS[self as usize].1
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Fixture {
    id: SpriteId,
    pub(crate) kind: FixtureKind,
    pub(crate) position: Vector,
    /// When it was last broken, rung or lit.
    pub(crate) set_off_at: Option<Ticks>,
    /// Who has drunk from it.
    pub(crate) drunk_by: [bool; 2],
}

impl Fixture {
    pub(crate) fn new(id: SpriteId, kind: FixtureKind, tile: Tile) -> Self {
        Self { id, kind, position: tile.centre(), set_off_at: None, drunk_by: [false; 2] }
    }

    pub(crate) fn spot(&self) -> Spot {
        Spot::at(self.id, self.position)
    }

    /// Whether it has not been set off. A glowcap is so again once it has dimmed.
    pub(crate) fn is_intact(&self, now: Ticks) -> bool {
        let has_dimmed =
            |at| self.kind == FixtureKind::Glowcap && now.since(at) >= tuning().fixtures.glowcap_ticks;
        self.set_off_at.is_none_or(has_dimmed)
    }

    /// Whether a blow would do anything to it.
    pub(crate) fn is_fragile(&self, now: Ticks) -> bool {
        !matches!(self.kind, FixtureKind::Locker | FixtureKind::Vent | FixtureKind::Fountain)
            && self.is_intact(now)
    }
}

impl Cuscuta {
    /// The index of an intact fixture of a kind within `reach` of `place`.
    pub(crate) fn fixture_near(&self, kind: FixtureKind, place: Vector, reach: Distance) -> Option<usize> {
        self.fixtures.iter().position(|fixture| {
            fixture.kind == kind && fixture.position.is_within(reach, place) && fixture.is_intact(self.tick)
        })
    }

    /// Sets off every fragile fixture within `reach` of `from` that a blow covers.
    pub(crate) fn strike_fixtures(
        &mut self,
        by: PlayerId,
        from: Vector,
        reach: Distance,
        is_covered: impl Fn(Vector) -> bool,
    ) {
        let reach = reach + tuning().fixtures.radius_pixels.distance();
        for index in 0..self.fixtures.len() {
            let fixture = &self.fixtures[index];
            if fixture.position.is_within(reach, from)
                && fixture.is_fragile(self.tick)
                && is_covered(fixture.position)
                && self.terrain.is_in_sight(from, fixture.position)
            {
                self.set_off(index, by);
            }
        }
    }

    /// Sets off the puffballs and glowcaps that a heavy tread passes.
    pub(crate) fn trip_fixtures(&mut self, seat: PlayerId) {
        let (place, reach) = (self.players[seat].position, tuning().fixtures.tripping_pixels.distance());
        for kind in [FixtureKind::Puffball, FixtureKind::Glowcap] {
            if let Some(index) = self.fixture_near(kind, place, reach) {
                self.set_off(index, seat);
            }
        }
    }

    pub(crate) fn set_off(&mut self, index: usize, by: PlayerId) {
        let (tuning, fixture) = (&tuning().fixtures, self.fixtures[index]);
        let spot = fixture.spot();
        self.fixtures.edit(|fixtures| fixtures[index].set_off_at = Some(self.tick));
        match fixture.kind {
            FixtureKind::Lamp => {
                self.cue(CueKind::LampBroken, spot);
                self.make_noise(spot, tuning.lamp_noise_tiles.distance());
            }
            FixtureKind::Bell => self.cue(CueKind::TapCut, spot),
            FixtureKind::Puffball => self.spill(PatchKind::Spores, spot),
            FixtureKind::Vat => {
                self.prime_blast(spot, tuning.vat_pixels, Force::Harm(tuning.vat_points), by);
                self.spill(PatchKind::Acid(Culprit::Acid), spot);
            }
            FixtureKind::Glowcap => self.draw_attention(spot.position, tuning.lamp_noise_tiles.distance()),
            FixtureKind::Locker | FixtureKind::Vent | FixtureKind::Fountain => {}
        }
    }

    pub(crate) fn drink_from(&mut self, index: usize, seat: PlayerId) {
        self.fixtures.edit(|fixtures| fixtures[index].drunk_by[seat.index()] = true);
        self.players[seat].heal(u8::MAX);
        self.cue(CueKind::Healed, self.players[seat].spot());
    }

    /// While the alarm lasts every enemy on the floor is wary, even in rooms that grow meanwhile.
    pub(crate) fn is_alarmed(&self) -> bool {
        self.tick < self.alarm_until
    }

    /// Hatches the room's pods, and brings everything in earshot to `trouble`.
    pub(crate) fn ring_bell(&mut self, index: usize, trouble: Vector) {
        let (tuning, bell) = (&tuning().fixtures, self.fixtures[index].spot());
        self.fixtures.edit(|fixtures| fixtures[index].set_off_at = Some(self.tick));
        self.alarm_until = self.tick + tuning.alarm_ticks;
        if let Some(room) = self.floor.plot_at(bell.position.tile()).map(|plot| plot.id) {
            while self.swell_fresh_pod(room) {}
        }
        self.cue_reaching(CueKind::Alarm, bell, tuning.alarm_tiles.distance());
        self.draw_attention(trouble, tuning.alarm_tiles.distance());
        self.announce(Notice::Alarm);
        self.events.push(Event::AlarmRung);
    }

    pub(crate) fn work_vents(&mut self) {
        if !self.tick.0.is_multiple_of(VENT_CHECK) || self.boss.as_ref().is_some_and(|boss| boss.health == 0)
        {
            return;
        }
        let tuning = &tuning().fixtures;
        let beat = |vent: &Fixture| (self.tick.0 / VENT_CHECK).wrapping_add(vent.id.0);
        let due = self.fixtures.iter().filter(|fixture| {
            fixture.kind == FixtureKind::Vent
                && beat(fixture).is_multiple_of(tuning.vent_every_ticks.0 / VENT_CHECK)
                && self.players.iter().any(|player| player.position.is_within(VENT_RANGE, fixture.position))
        });
        let shape = ThreatShape::Disc { radius: tuning.vent_pixels.distance() };
        self.eruptions.extend(due.map(|vent| {
            Eruption::new(
                vent.spot(),
                shape,
                tuning.vent_wind_up_ticks,
                tuning.vent_half_hearts,
                Culprit::Acid,
            )
        }));
    }
}
