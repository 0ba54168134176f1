//! The replay viewer.

use tandem_sim::Ticks;
use tandem_sim::geometry::Angle;
use tandem_sim::scene::Scene;

use super::*;
use crate::ReplayView;
use crate::model::SceneSource;
use crate::play::Playback;

/// Both seats' scenes of every third tick. Those past `readable` are damaged.
struct InMemory {
    scenes: Vec<[Scene; 2]>,
    readable: Ticks,
}

impl SceneSource for InMemory {
    fn ticks_around(&self, tick: Ticks) -> (Ticks, Option<Ticks>) {
        let index = tick.0 / 3;
        (Ticks(3 * index), (index + 1 < self.scenes.len() as u32).then_some(Ticks(3 * index + 3)))
    }

    fn scene(&mut self, seat: PlayerId, tick: Ticks) -> Result<Scene, String> {
        let scene = (tick <= self.readable).then(|| self.scenes[tick.0 as usize / 3][seat.index()].clone());
        scene.ok_or("It is damaged".into())
    }
}

/// Half a minute, in which the first player walks to the right.
fn watching(readable: Ticks) -> Ui {
    let (mut game, mut ui) = (new_game(), Ui::default());
    let shoot = |_| {
        let scenes = PlayerId::BOTH.map(|seat| game.scene(seat));
        (0..3).for_each(|_| game.step([Input::default().with_heading(Some(Angle(0))), Input::default()]));
        scenes
    };
    let scenes = Box::new(InMemory { scenes: (0..=600).map(shoot).collect(), readable });
    let (names, ticks) = (["Host", "Guest"].map(String::from), Ticks(0)..=Ticks(1800));
    let (mode, party, viewer) = (Mode::Cuscuta, Party::Pair, PlayerId::One);
    ui.watch(ReplayView { mode, party, names, viewer, ticks, scenes }).unwrap();
    ui
}

fn playback(ui: &Ui) -> &Playback {
    &ui.viewer.as_ref().unwrap().playback
}

#[test]
fn twenty_scenes_a_second_move_on_every_frame() {
    let mut ui = watching(Ticks(1800));
    let places = [(); 20].map(|()| ui.frame(FRAME, None).map_or(playback(&ui).scene().focus.x, |_| 0));
    assert!(places[6..].is_sorted_by(|earlier, later| earlier < later), "{places:?}");
}

#[test]
fn the_viewer_pauses_seeks_hurries_changes_player_and_closes() {
    let mut ui = watching(Ticks(1800));
    tap(&mut ui, None, &[Space, ArrowRight, ArrowRight, ArrowLeft]);
    ui.frame(5.0, None);
    assert_eq!(playback(&ui).tick().seconds(), 10);
    tap(&mut ui, None, &[PadDown, PadRight, PadRight, PadDown, PadRight, PadStart]);
    ui.frame(5.0, None);
    assert_eq!((playback(&ui).tick().seconds(), playback(&ui).scene().viewer), (20, PlayerId::Two));
    ui.frame(9.0, None);
    assert!(playback(&ui).is_at_end());
    tap(&mut ui, None, &[Escape, Unidentified]);
    assert_eq!(ui.screen, Screen::default());
}

#[test]
fn a_replay_plays_up_to_its_damage() {
    let mut ui = watching(Ticks(60));
    (0..100).for_each(|_| _ = ui.frame(FRAME, None));
    assert!(playback(&ui).is_at_end() && playback(&ui).tick() == Ticks(60));
    assert_eq!(ui.viewer.as_mut().unwrap().playback.advance(FRAME), Ok(()), "it is told once");
}
