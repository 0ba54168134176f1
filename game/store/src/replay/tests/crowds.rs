//! The largest scenes that the rules allow.

use tandem_sim::geometry::Vector;
use tandem_sim::scene::{Cue, Gauge, Percent, Scene, Sprite, SpriteId};
use tandem_sim::{Mode, PlayerId};

use crate::bytes::Bytes;
use crate::replay::track::{TrackReader, TrackWriter};
use crate::testing::new_game;

/// No snapshot of Altair may have more, and its waves stop far short of this.
const MOST_ALIENS: u32 = 1 << 15;

fn crowd(first_id: u32) -> Scene {
    let mut scene = new_game(Mode::Altair).scene(PlayerId::One);
    for id in (first_id..first_id + MOST_ALIENS).map(SpriteId) {
        let position = Vector { x: id.0 as i32, y: 0 };
        let (badge, gauge) = (Some("badge/shielded".into()), Some(Gauge::Health(Percent(9))));
        let look = "altair/mite".into();
        scene.sprites.push(Sprite { id, look, position, badge, gauge, ..Sprite::default() });
        let (tick, direction, radius) = Default::default();
        scene.cues.push(Cue { tick, kind: "altair/split".into(), source: id, position, direction, radius });
    }
    scene
}

#[test]
fn the_most_aliens_read_back_each_with_a_cue_though_half_are_replaced_at_once() {
    let (mut writer, mut reader) = (TrackWriter::default(), TrackReader::default());
    for scene in [0, MOST_ALIENS / 2].map(crowd) {
        let mut patches = Vec::new();
        writer.write(scene.clone(), &mut patches).unwrap();
        assert!(patches.len() < 3 << 20, "two seats' scenes fit in a record that is nearly full");
        reader.advance(&mut Bytes(&patches)).unwrap();
        assert!(reader.scene().unwrap() == scene);
    }
}
