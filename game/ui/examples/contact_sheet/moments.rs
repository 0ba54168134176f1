//! Moments of two bots' game as its players would see them, and what its frames cost.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Instant;

use glam::Vec2;
use tandem_sim::geometry::Distance;
use tandem_sim::scene::{Scene, Sprite};
use tandem_sim::{Bots, Game, PlayerId, Ticks};
use tandem_ui::{Canvas, DeviceEvent, Key, MatchScreen, MatchView, Ui};

use crate::Fallible;
use crate::crowds::Crowds;

/// Few enough that no cue is missed.
const TICKS_PER_FRAME: u32 = 6;
const FRAME_SECONDS: f32 = TICKS_PER_FRAME as f32 / Ticks::PER_SECOND as f32;

/// Plays until the last of `seconds`, or the end of the game.
pub(crate) fn write(folder: &Path, mut game: Game, seconds: &BTreeSet<u32>) -> Fallible {
    let best = game.setup().mode.bots().last().ok_or("the mode has no bots")?;
    let (mut bots, mut own, mut shared) =
        (Bots::named(game.setup(), [best; 2])?, Ui::default(), Ui::default());
    own.begin(&game, &[PlayerId::One]);
    shared.begin(&game, &PlayerId::BOTH);
    let save = |ui: &Ui, name: &str| crate::save(ui.canvas(), &folder.join(format!("{name}.png")));
    let (mut met, mut costs, mut crowds) = (BTreeSet::new(), Vec::new(), Crowds::default());
    while game.outcome().is_none() && seconds.last().is_some_and(|&last| game.tick().seconds() < last) {
        (0..TICKS_PER_FRAME).for_each(|_| bots.step(&mut game));
        own.stepped(&game);
        let (playing, start) = (view(&game, MatchScreen::Play), Instant::now());
        own.frame(FRAME_SECONDS, Some(&playing));
        let milliseconds = start.elapsed().as_secs_f32() * 1000.0;
        costs.push([own.canvas().indices().len() as f32 / 3.0, overdraw(own.canvas()), milliseconds]);
        shared.stepped(&game);
        shared.frame(FRAME_SECONDS, Some(&playing));
        let (second, scene) = (game.tick().seconds(), game.scene(PlayerId::One));
        crowds.consider(&scene, [own.canvas(), shared.canvas()]);
        for name in close_by(&scene).filter(|name| met.insert(name.clone())) {
            save(&own, &format!("first/{name}"))?;
        }
        if game.tick().0.is_multiple_of(Ticks::PER_SECOND) && seconds.contains(&second) {
            save(&own, &format!("game-{second}"))?;
            own.handle(DeviceEvent::Pressed(Key::Tab));
            own.read_controls();
            own.frame(0.0, Some(&playing));
            save(&own, &format!("game-{second}-tab"))?;
            own.handle(DeviceEvent::Released(Key::Tab));
            own.read_controls();
            save(&shared, &format!("game-{second}-shared"))?;
        }
    }
    if game.outcome().is_some() {
        own.frame(2.0, Some(&view(&game, MatchScreen::Result)));
        save(&own, "result")?;
    }
    print_costs(&mut costs);
    crowds.write(folder)
}

fn view(game: &Game, screen: MatchScreen) -> MatchView<'_> {
    MatchView {
        screen,
        message: String::new(),
        setup: Some(game.setup()),
        finished: (screen == MatchScreen::Result).then_some(game),
        retry: None,
        names: [Some("Host"), Some("Guest")],
        can_invite: false,
        online: None,
        save_status: tandem_sim::SaveStatus::Off,
        sync_test: false,
    }
}

/// A file name for each sprite that is near the middle of the screen, and for each aura.
fn close_by(scene: &Scene) -> impl Iterator<Item = String> {
    let is_close = |sprite: &&Sprite| (sprite.position - scene.focus).length() < Distance::tiles(7);
    let name = |sprite: &Sprite| format!("{}-{}", sprite.look.replace('/', "-"), sprite.phase);
    let auras = scene.sprites.iter().flat_map(|sprite| &sprite.auras).map(|aura| aura.replace('/', "-"));
    scene.sprites.iter().filter(is_close).map(name).chain(auras)
}

/// How many times over the canvas's triangles would cover it.
fn overdraw(canvas: &Canvas) -> f32 {
    let area = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|index| Vec2::from(canvas.vertices()[index as usize].position));
        (b - a).perp_dot(c - a).abs() / 2.0
    };
    canvas.indices().as_chunks().0.iter().map(area).sum::<f32>() / (Canvas::WIDTH * Canvas::HEIGHT) as f32
}

fn print_costs(costs: &mut [[f32; 3]]) {
    for (column, name) in ["triangles", "screens filled", "milliseconds"].into_iter().enumerate() {
        costs.sort_by(|left, right| left[column].total_cmp(&right[column]));
        if let [Some(median), Some(high)] = [50, 99].map(|percent| costs.get(costs.len() * percent / 100)) {
            println!("{name} a frame: median {:.2}, 99th percentile {:.2}", median[column], high[column]);
        }
    }
}
