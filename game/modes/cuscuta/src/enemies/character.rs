//! What one kind of enemy has to say for itself, and where it may depart from the common behaviour.

use super::{Enemy, Stats};
use crate::{
    Cuscuta,
    blows::Blow,
    cues::CueKind,
    terrain::Terrain,
    tuning::{DegreesPerSecond, Tiles},
};
use tandem_core::{
    Ticks,
    geometry::{Distance, Vector},
    scene::ThreatShape,
};

/// How a hunter moves while it sees its quarry and is not attacking.
pub(crate) enum Footwork {
    Close,
    Hold,
    Circle,
    Retreat,
}

/// One kind of enemy: its tuning, and what it does that the others do not.
pub(crate) trait Character {
    /// What the defeat screen says of it.
    fn advice(&self) -> &'static str;

    fn stats(&self) -> &Stats;

    /// Where its attack starts and what it covers, if it lands as it is aimed now.
    fn threat(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape);

    /// Called on each tick of its strike. Most land what they have shown, once.
    fn strike(&self, enemy: &mut Enemy, game: &mut Cuscuta) {
        if enemy.age == Ticks::ZERO {
            game.land_attack(enemy, CueKind::Strike);
        }
    }

    /// Unless it knows better, it comes well within the range of its attack and stays there.
    fn footwork(&self, gap: Distance) -> Footwork {
        if gap > self.stats().attack.range_pixels.distance() * 2 / 3 {
            Footwork::Close
        } else {
            Footwork::Hold
        }
    }

    /// Called on each tick that its body is free, before it patrols, hunts or searches. Says whether it has
    /// used the tick.
    fn scheme(&self, _enemy: &mut Enemy, _game: &mut Cuscuta) -> bool {
        false
    }

    /// Called on each tick that it stands at an end of its beat.
    fn keep_watch(&self, _enemy: &mut Enemy) {}

    /// Called when a blow kills it, as opposed to a takedown.
    fn burst(&self, _enemy: &Enemy, _game: &mut Cuscuta) {}

    /// Whether a blow glances off it.
    fn blocks(&self, _enemy: &Enemy, _blow: &Blow) -> bool {
        false
    }

    /// A sign over its head that matters more than how alert it is.
    fn badge(&self, _enemy: &Enemy, _game: &Cuscuta) -> Option<&'static str> {
        None
    }

    /// How often it calls again while it sees its quarry, if it does.
    fn calls_every(&self) -> Option<Ticks> {
        None
    }

    /// How fast it turns, if that is slower than the others.
    fn turn_rate(&self) -> Option<DegreesPerSecond> {
        None
    }

    /// How far it hears, in percent of what others do, if it hunts by ear.
    fn hearing_percent(&self) -> Option<i32> {
        None
    }

    /// How far its light reaches, if it carries one.
    fn lantern(&self) -> Option<Tiles> {
        None
    }

    /// Whether it waits in disguise, misses whoever crouches, and needs no time to be sure of the rest.
    fn lurks(&self) -> bool {
        false
    }

    /// Whether it is ever off its guard, short of being dazed.
    fn can_be_surprised(&self) -> bool {
        !self.is_unwavering()
    }

    /// Whether nothing dazes or surprises it, and it keeps to one quarry until the other hurts it.
    fn is_unwavering(&self) -> bool {
        false
    }
}
