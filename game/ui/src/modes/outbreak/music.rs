//! Outbreak's music, which follows the infection, the chase and the quota.

use tandem_sim::outbreak::hud::Hud;
use tandem_sim::scene::Scene;
use tandem_sound::Stem;

use crate::soundtrack::{MUSIC, song, when};

/// The share of the quota from which the end is in sight.
const LAST_PUSH: f32 = 0.8;

pub(crate) fn stems(hud: &Hud, scene: &Scene) -> Vec<Stem> {
    let infection = (f32::from(scene.intensity.0) / 50.0).min(1.0);
    let parts = [
        ("errand", when(hud.opening_left.0 == 0)),
        ("horde", infection),
        ("chase", when(hud.is_hunted)),
        ("last_push", when(f32::from(hud.delivered) >= LAST_PUSH * f32::from(hud.quota))),
    ];
    let city = [("night", 1.0), ("groans", infection)];
    song("outbreak", MUSIC, parts).chain(song("outbreak_city", 1.0, city)).collect()
}

#[cfg(test)]
mod tests {
    use tandem_sim::scene::Hud;
    use tandem_sim::{Mode, Party, PlayerId};

    use crate::soundtrack::sounds;
    use crate::tests::{game_of, heard};

    #[test]
    fn the_music_follows_the_infection_the_chase_and_the_quota() {
        let mut scene = game_of(Mode::Outbreak, Party::Solo).scene(PlayerId::One);
        assert_eq!(heard(&scene), ["night"]);
        let Hud::Outbreak(hud) = &mut scene.hud else { unreachable!() };
        (hud.opening_left.0, hud.is_hunted, hud.delivered, scene.intensity.0) = (0, true, hud.quota - 1, 50);
        assert_eq!(heard(&scene), ["errand", "horde", "chase", "last_push", "night", "groans"]);
        let all = sounds().stem_names().filter(|(song, _)| song.starts_with("outbreak"));
        assert_eq!(heard(&scene).len(), all.count());
    }
}
