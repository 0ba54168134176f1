//! Altair's music follows the waves, and its ambience what is on the hull.

use tandem_sim::altair::hud::Hud;
use tandem_sim::scene::Scene;
use tandem_sound::Stem;

use crate::soundtrack::{MUSIC, crowd, song, sounds, when};

pub(crate) fn stems(hud: &Hud, scene: &Scene) -> Vec<Stem> {
    let is_perilous = hud.boss.is_some() || hud.spots.iter().any(|spot| spot.in_danger);
    let parts = [("building", 1.0), ("wave", when(hud.aliens > 0)), ("peril", when(is_perilous))];
    // Any other stem of the hull is the hum of one kind of tower: `lasers` of those that look like `altair/laser`.
    let is_hum = |&(song, stem): &(&str, &str)| song == "hull" && !["engines", "aliens"].contains(&stem);
    let hums = sounds().stem_names().filter(is_hum).map(|(_, stem)| {
        let look = format!("altair/{}", stem.strip_suffix('s').unwrap_or(stem));
        let towers = scene.sprites.iter().filter(|sprite| sprite.look.starts_with(&look));
        (stem, crowd(3.0 * towers.count() as f32))
    });
    let hull = [("engines", 1.0)].into_iter().chain(hums).chain([("aliens", crowd(hud.aliens as f32))]);
    song("altair", MUSIC, parts).chain(song("hull", 1.0, hull)).collect()
}

#[cfg(test)]
mod tests {
    use tandem_sim::{Bots, Mode, Party, PlayerId};

    use crate::tests::{game_of, heard};

    #[test]
    fn altairs_towers_hum_and_its_waves_bring_the_drums() {
        let mut game = game_of(Mode::Altair, Party::Solo);
        assert_eq!(heard(&game.scene(PlayerId::One)), ["building", "engines"]);
        let mut bot = Bots::skilled(game.setup());
        let is_in_a_wave = (0..5000).any(|_| {
            bot.step(&mut game);
            matches!(
                heard(&game.scene(PlayerId::One))[..],
                ["building", "wave", "engines", "lasers" | "railguns" | "mortars", .., "aliens"]
            )
        });
        assert!(is_in_a_wave);
    }
}
