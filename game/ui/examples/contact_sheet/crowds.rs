//! The most crowded moment of each minute of a game, which is where a fight is hardest to read.

use std::collections::BTreeMap;
use std::path::Path;

use tandem_render::Look;
use tandem_sim::PlayerId;
use tandem_sim::geometry::{Distance, Vector};
use tandem_sim::scene::{Scene, Sprite};
use tandem_ui::Canvas;

use crate::Fallible;

const AT_HAND: Distance = Distance::tiles(5);
/// Two who are further apart than this have half of a shared screen each.
const APART: Distance = Distance::tiles(28);

#[derive(Default)]
pub(crate) struct Crowds {
    /// By the name of its file: how crowded it is, and its own and its shared screen.
    worst: BTreeMap<String, (usize, [Canvas; 2])>,
}

impl Crowds {
    pub(crate) fn consider(&mut self, scene: &Scene, screens: [&Canvas; 2]) {
        let is_near = |position: Vector| (position - scene.focus).length() < AT_HAND;
        let bodies = scene.sprites.iter().filter(|sprite| is_near(sprite.position) && fights(sprite)).count();
        let threats = scene.threats.iter().filter(|threat| is_near(threat.position)).count();
        let crowding = 3 * (bodies + threats) + scene.cues.iter().filter(|cue| is_near(cue.position)).count();
        let partner = scene.sprites.iter().find(|sprite| sprite.id == PlayerId::Two.into());
        let name = match partner {
            Some(partner) if (partner.position - scene.focus).length() > APART => "apart".to_owned(),
            _ => format!("minute-{}", scene.tick.seconds() / 60 + 1),
        };
        if self.worst.get(&name).is_none_or(|worst| worst.0 < crowding) {
            self.worst.insert(name, (crowding, screens.map(Canvas::clone)));
        }
    }

    /// Prints how crowded each is.
    pub(crate) fn write(&self, folder: &Path) -> Fallible {
        for (name, (crowding, [own, shared])) in &self.worst {
            crate::save(own, &folder.join(format!("crowd-{name}.png")))?;
            crate::save(shared, &folder.join(format!("crowd-{name}-shared.png")))?;
            println!("crowd-{name}.png: {crowding}");
        }
        Ok(())
    }
}

fn fights(sprite: &Sprite) -> bool {
    sprite.pose != "dead" && Look::named(&sprite.look).is_some_and(Look::attacks)
}
