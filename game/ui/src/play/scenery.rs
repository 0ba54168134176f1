//! The world of one match, with each cue's effects started once.

use std::{borrow::Cow, collections::BTreeSet};

use tandem_sim::{
    Ticks,
    scene::{Cue, Name, Scene, SpriteId},
};

use crate::{
    canvas::Canvas,
    world::{Comfort, Framing, World},
};

/// A [`World`] that is told of each cue once, however many frames show it and rollbacks replay it.
#[derive(Default)]
pub(super) struct Scenery {
    world: World,
    played: PlayedCues,
}

impl Scenery {
    pub(super) fn set_comfort(&mut self, comfort: Comfort) {
        self.world.set_comfort(comfort);
    }

    /// Returns the cues that are new.
    pub(super) fn advance<'a>(&mut self, scene: &'a Scene, seconds: f32) -> Vec<&'a Cue> {
        if !scene.stands_still() {
            self.world.advance(seconds);
        }
        self.played.fresh(scene).inspect(|cue| self.world.play(cue, scene)).collect()
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, framing: Framing) {
        self.world.draw(canvas, scene, framing);
    }
}

#[derive(Default)]
struct PlayedCues(BTreeSet<(Ticks, Name, SpriteId)>);

impl PlayedCues {
    fn fresh<'a>(&mut self, scene: &'a Scene) -> impl Iterator<Item = &'a Cue> {
        self.0.retain(|&(tick, ..)| scene.tick.since(tick) <= Cue::LIFETIME + Cue::LIFETIME);
        scene.cues.iter().filter(|cue| self.0.insert((cue.tick, cue.kind.clone(), cue.source)))
    }
}

/// The first scene, with whatever else the others at this screen can see.
pub(super) fn united(scenes: &[Scene]) -> Cow<'_, Scene> {
    fn unite<T: Clone>(ours: &mut Vec<T>, theirs: &[T], same: impl Fn(&T, &T) -> bool) {
        let ours_alone = ours.len();
        for their in theirs {
            if !ours[..ours_alone].iter().any(|our| same(our, their)) {
                ours.push(their.clone());
            }
        }
    }
    let mut scene = Cow::Borrowed(&scenes[0]);
    for other in &scenes[1..] {
        let scene = scene.to_mut();
        unite(&mut scene.sprites, &other.sprites, |ours, theirs| ours.id == theirs.id);
        unite(&mut scene.cones, &other.cones, |ours, theirs| ours.source == theirs.source);
        unite(&mut scene.threats, &other.threats, PartialEq::eq);
        unite(&mut scene.beams, &other.beams, PartialEq::eq);
        unite(&mut scene.lights, &other.lights, PartialEq::eq);
        unite(&mut scene.cues, &other.cues, PartialEq::eq);
    }
    scene
}

#[cfg(test)]
mod tests {
    use tandem_sim::{Button, Input, PlayerId};

    use super::*;
    use crate::fixtures::new_game;

    #[test]
    fn a_cue_that_is_replayed_eight_times_is_played_once() {
        let mut played = PlayedCues::default();
        let mut rolls = 0;
        for depth in 4..12 {
            let mut game = new_game();
            (0..depth)
                .for_each(|_| game.step([Input::default().with(Button::Dodge, true), Input::default()]));
            rolls += played.fresh(&game.scene(PlayerId::One)).filter(|cue| cue.kind == "roll").count();
        }
        assert_eq!(rolls, 1);
    }

    #[test]
    fn what_both_players_see_is_drawn_once() {
        let scenes = PlayerId::BOTH.map(|seat| new_game().scene(seat));
        let scene = united(&scenes);
        let ids: BTreeSet<_> = scene.sprites.iter().map(|sprite| sprite.id).collect();
        assert!(ids.contains(&PlayerId::Two.into()));
        assert_eq!(ids.len(), scene.sprites.len());
    }
}
