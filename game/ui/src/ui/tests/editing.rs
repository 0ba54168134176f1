//! The layout of the map editor.

use tandem_sim::altair::Map;
use tandem_sim::altair::editing::{Draft, DraftWave};

use super::*;

#[test]
fn a_pad_reaches_every_control_of_every_tab_whatever_the_map() {
    let sound = Draft::parse("", &Map::template(Some(1))).unwrap();
    let mut long = sound.clone();
    long.waves = vec![DraftWave::first(); Draft::MOST_WAVES];
    long.draw('1', tandem_sim::geometry::Tile::new(7, 7), None);
    let blank = Draft::parse("", "name = ''\nhull = ''\nwaves = []").unwrap();
    let mut absurd = long.clone();
    (absurd.waves[0].numbers, absurd.percents) = ([Some(u32::MAX); 5], [Some(u32::MAX); 3]);
    for (draft, least) in
        [(sound, [28, 34, 13, 13, 12]), (long, [29, 35, 13, 13, 12]), (blank, [8; 5]), (absurd, [8; 5])]
    {
        let mut ui = Ui::default();
        ui.edit_map("a.toml".into(), draft);
        ui.main_menu.jump(&[Page::Editor]);
        for (tab, least) in least.into_iter().enumerate() {
            ui.frame(FRAME, None);
            ui.focus.put_on(tab);
            assert_eq!(tap(&mut ui, None, &[PadSouth]), [], "looking changes nothing");
            assert!(ui.focus.checked_controls(&format!("tab {tab}")) >= least, "tab {tab}");
        }
    }
}
