//! Turns the predicted game's steps, rollbacks included, into one smooth scene a frame.

use std::collections::VecDeque;

use tandem_render::Smoothing;
use tandem_sim::scene::Scene;
use tandem_sim::{Game, PlayerId, Ticks};

/// How many recent games are kept: enough to find the last one shown after the slowest frame.
const HISTORY_LENGTH: usize = 32;

/// The recent past of the predicted game, as one player sees it.
#[derive(Debug)]
pub(super) struct SceneHistory {
    seat: PlayerId,
    /// One game for each recent tick, the newest last. Never empty.
    games: VecDeque<Game>,
    stepped: bool,
    shown_tick: Ticks,
    earlier: Scene,
    latest: Scene,
    /// How far the picture has got from `earlier` to `latest`.
    share: f32,
    smoothing: Smoothing,
}

impl SceneHistory {
    pub(super) fn new(game: &Game, seat: PlayerId) -> Self {
        let scene = game.scene(seat);
        Self {
            seat,
            games: VecDeque::from([game.clone()]),
            stepped: false,
            shown_tick: game.tick(),
            earlier: scene.clone(),
            latest: scene,
            share: 0.0,
            smoothing: Smoothing::default(),
        }
    }

    /// Takes the game after a step. A tick that it has seen before means a rollback.
    pub(super) fn record(&mut self, game: &Game) {
        self.games.retain(|kept| kept.tick() < game.tick());
        if self.games.len() == HISTORY_LENGTH {
            self.games.pop_front();
        }
        self.games.push_back(game.clone());
        self.stepped = true;
    }

    pub(super) fn newest(&self) -> &Game {
        &self.games[self.games.len() - 1]
    }

    /// The scene to show, `seconds` after the last.
    pub(super) fn advance(&mut self, seconds: f32) -> Scene {
        let ticks_run = self.newest().tick().since(self.shown_tick);
        if std::mem::take(&mut self.stepped) {
            self.catch_up();
        }
        // The driver's tick accumulator is out of reach here. This copy of it has the same income and outgo,
        // and the clamp pulls it into phase within a few frames and holds the picture still in a stall.
        let ticks_a_second = Ticks::PER_SECOND as f32 * f32::from(self.newest().speed().percent()) / 100.0;
        self.share = (self.share + seconds * ticks_a_second - ticks_run.0 as f32).clamp(0.0, 1.0);
        self.smoothing.advance(seconds);
        self.smoothing.between(&self.earlier, &self.latest, self.share)
    }

    pub(super) fn share(&self) -> f32 {
        self.share
    }

    fn catch_up(&mut self) {
        let scene_at =
            |tick: Ticks| Some(self.games.iter().find(|game| game.tick() == tick)?.scene(self.seat));
        let newest = self.newest().tick();
        let replayed = scene_at(self.shown_tick);
        if let Some(replayed) = &replayed {
            self.smoothing.correct(&self.latest, replayed);
        }
        let before = newest.since(Ticks(1));
        let earlier = if before == self.shown_tick { replayed } else { scene_at(before) };
        self.latest = self.newest().scene(self.seat);
        self.earlier = earlier.unwrap_or_else(|| self.latest.clone());
        self.shown_tick = newest;
    }
}

#[cfg(test)]
mod tests {
    use tandem_sim::Input;
    use tandem_sim::geometry::Angle;

    use super::*;
    use crate::tests::new_game;

    const TICK_SECONDS: f32 = 1.0 / 60.0;

    fn play(history: &mut SceneHistory, mut game: Game, input: Input, ticks: u32) -> Game {
        for _ in 0..ticks {
            game.step([input, Input::default()]);
            history.record(&game);
        }
        game
    }

    #[test]
    fn a_rollback_does_not_make_the_picture_jump() {
        let start = new_game();
        let mut history = SceneHistory::new(&start, PlayerId::One);
        play(&mut history, start.clone(), Input::default(), 10);
        let predicted = history.advance(TICK_SECONDS).focus;
        let truth =
            play(&mut history, start, Input::default().with_heading(Some(Angle(0))), 10).scene(PlayerId::One);
        assert_ne!(truth.focus, predicted);
        history.share = 1.0;
        assert_eq!(history.advance(0.0).focus, predicted);
        assert_eq!(history.advance(1.0).focus, truth.focus);
    }

    #[test]
    fn a_steady_walk_is_even_at_144_frames_a_second() {
        let walking = Input::default().with_heading(Some(Angle(0)));
        let mut game = new_game();
        let mut history = SceneHistory::new(&game, PlayerId::One);
        let mut places = Vec::new();
        for frame in 1..=60 {
            let due = frame * 60 / 144 - game.tick().0;
            game = play(&mut history, game, walking, due);
            places.push(history.advance(1.0 / 144.0).focus.x);
        }
        let strides: Vec<i32> = places[35..].windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(strides.iter().all(|stride| *stride > 0 && stride.abs_diff(strides[0]) <= 2), "{strides:?}");
    }
}
