//! Altair's music follows the waves, and its ambience what is on the hull.

use tandem_sim::{altair::hud::Hud, scene::Scene};
use tandem_sound::Stem;

use crate::soundtrack::{MUSIC, crowd, song, sounds, when};

pub(crate) fn stems(hud: &Hud, scene: &Scene) -> Vec<Stem> {
    let is_perilous = hud.boss.is_some() || hud.spots.iter().any(|spot| spot.in_danger);
    let parts = [("building", 1.0), ("wave", when(hud.aliens > 0)), ("peril", when(is_perilous))];
    // Any other stem of the hull is the hum of one kind of tower: `lasers` of those that look like `altair/laser`.
    let hums = sounds()
        .stem_names()
        .filter(|&(song, stem)| song == "hull" && !["engines", "aliens"].contains(&stem));
    let hums = hums.map(|(_, stem)| {
        let look = format!("altair/{}", stem.strip_suffix('s').unwrap_or(stem));
        (
            stem,
            crowd(3.0 * scene.sprites.iter().filter(|sprite| sprite.look.starts_with(&look)).count() as f32),
        )
    });
    let hull = [("engines", 1.0)].into_iter().chain(hums).chain([("aliens", crowd(hud.aliens as f32))]);
    song("altair", MUSIC, parts).chain(song("hull", 1.0, hull)).collect()
}

#[cfg(test)]
mod tests {
    use tandem_sim::{Bot, Game, Input, Mode, Party, PlayerId, Setup};

    use crate::tests::heard;

    #[test]
    fn altairs_towers_hum_and_its_waves_bring_the_drums() {
        let mut game = Game::new(&Setup::new(Mode::Altair, 1, 1, Party::Solo)).unwrap();
        assert_eq!(heard(&game.scene(PlayerId::One)), ["building", "engines"]);
        let mut bot = Bot::named(Mode::Altair, tandem_sim::PARTNER_BOT, 1, PlayerId::One).unwrap();
        let is_in_a_wave = (0..5000).any(|_| {
            game.step([bot.input(&game.view(PlayerId::One)), Input::default()]);
            matches!(
                heard(&game.scene(PlayerId::One))[..],
                ["building", "wave", "engines", "lasers" | "railguns" | "mortars", .., "aliens"]
            )
        });
        assert!(is_in_a_wave);
    }
}
