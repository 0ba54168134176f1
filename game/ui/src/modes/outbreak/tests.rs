//! Outbreak's HUD on real scenes.

use glam::Vec2;
use tandem_render::{Viewport, pixels};
use tandem_sim::scene;
use tandem_sim::{Bots, Game, Mode, Party, Picks, Setup};

use super::*;
use crate::tests::drawn_hud;

/// The city's 24 squares by 13, in pixels.
const CITY: Vec2 = Vec2::new(576.0, 312.0);
/// How far over the top street a part reaches that is carried along it.
const OVERHANG: Vec2 = Vec2::new(0.0, 15.0);

#[test]
fn the_hud_hides_no_street_nor_what_is_carried_along_the_top_one_and_two_players_advice_fits() {
    let mut has_had_news = false;
    for roles in [["survivor", "medic"], ["zombie", "survivor"]] {
        let picks = roles.map(|role| Picks::default().with("role", role));
        let mut game = Game::new(&Setup { picks, ..Setup::new(Mode::Outbreak, 1, 2, Party::Pair) }).unwrap();
        let mut bots = Bots::named(game.setup(), ["novice"; 2]).unwrap();
        for _ in 0..20 {
            (0..200).for_each(|_| bots.step(&mut game));
            let scenes = PlayerId::BOTH.map(|seat| game.scene(seat));
            let viewport = Viewport { area: Canvas::BOUNDS, centre: pixels(scenes[0].focus) };
            let corner = Canvas::BOUNDS.centre().as_vec2() - viewport.centre;
            for viewers in [&scenes[..1], &scenes] {
                let canvas = drawn_hud(viewers, &[viewport; 2][..viewers.len()]);
                for triangle in canvas.indices().as_chunks::<3>().0 {
                    let [a, b, c] =
                        triangle.map(|index| Vec2::from(canvas.vertices()[index as usize].position));
                    let covers =
                        a.max(b).max(c).cmpgt(corner - OVERHANG) & a.min(b).min(c).cmplt(corner + CITY);
                    assert!(!covers.all(), "{a} {b} {c} at {:?}", game.tick());
                }
            }
            for scene in &scenes {
                let scene::Hud::Outbreak(hud) = &scene.hud else { unreachable!() };
                assert!(Canvas::text_width(&hud.advice) + 13 <= MIDDLE, "{}", hud.advice);
                has_had_news |= hud.news.is_some();
            }
        }
    }
    assert!(has_had_news);
}
