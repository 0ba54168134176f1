//! RIC Racers' music, its siren and its weather. The engines are cues, which follow a car's speed faster than a
//! stem can fade.

use tandem_render::pixels;
use tandem_sim::racers::hud::{Hud, Side, Signal, Weather};
use tandem_sim::scene::{Percent, Scene};
use tandem_sound::Stem;

use crate::soundtrack::{MUSIC, song, when};

/// In pixels between the cars. The siren is unheard past the first, and the music closes in within the second.
const SIREN_CARRIES: f32 = 520.0;
const CORNERED: f32 = 130.0;
/// The cop's own siren never stops, so it is kept down.
const OWN_SIREN: f32 = 0.35;
const NEARLY_WRECKED: Percent = Percent(33);

pub(crate) fn stems(hud: &Hud, _: &Scene) -> Vec<Stem> {
    let is_on = hud.signal == Signal::Green && !hud.is_over;
    let chasing = hud.opponent.filter(|_| is_on && hud.new_cop_in.is_none());
    let gap = chasing.map_or(f32::INFINITY, |other| pixels(other.position).distance(pixels(hud.position)));
    let siren = match hud.side {
        Side::Buggy => (1.0 - gap / SIREN_CARRIES).max(0.0).powi(2),
        Side::Cop => OWN_SIREN * when(is_on && hud.new_cop_in.is_none()),
    };
    let is_cornered = gap < CORNERED || (is_on && hud.health <= NEARLY_WRECKED);
    let band = [("idling", when(!hud.is_over)), ("running", when(is_on)), ("cornered", when(is_cornered))];
    let sky = match hud.weather {
        Weather::Sunny => "birds",
        Weather::Night => "crickets",
        Weather::Rain => "rain",
        Weather::Snow => "wind",
    };
    song("racers", MUSIC, band).chain(song("racers_campus", 1.0, [("siren", siren), (sky, 1.0)])).collect()
}
