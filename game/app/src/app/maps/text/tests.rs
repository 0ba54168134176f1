//! What an edit leaves of a file that a person wrote.

use tandem_sim::Mode;
use tandem_sim::geometry::Tile;

use super::*;

const HEAD: &str = "# By hand\nname = 'Raft'  # for now\n# Never ends\nendless_growth_percent = 5\nhull = '''\n  .L.\n  A.B\n''' # small\n";
const LIST: &str = r#"waves = [ # three
    # Gentle
    { alien = "Crawler", count = 4 }, # first
    {count=0x10,alien="ram"},

    # The end
    { alien = "mite", count = 9, scrap = 5 } # last
    # More to come
]
"#;
const TABLES: &str = "\n# Gentle\n[[waves]] # first\nalien = 'crawler'\ncount = 4 # few\n\n[[waves]]\ncount = 2\nalien = 'ram'\nscrap = 1 # mean\n";

fn after(text: &str, edit: impl Fn(&mut Draft)) -> String {
    let mut draft = Draft::parse("", text).unwrap();
    edit(&mut draft);
    edited(text, &draft).unwrap()
}

#[test]
fn an_edit_changes_its_own_value_and_no_other_byte() {
    let plain = format!("{HEAD}{LIST}");
    for text in [plain.replace('\n', "\r\n"), format!("\u{feff}{}", plain.trim_end()), plain] {
        assert_eq!(after(&text, |_| {}), text);
        assert_eq!(after(&text, |draft| draft.shift(Tile::new(1, 1))), text);
        assert_eq!(after(&text, |draft| draft.name = "Ark".into()), text.replace("'Raft'", "\"Ark\""));
        assert_eq!(after(&text, |draft| draft.draw('~', Tile::new(7, 10), None)), text.replace("A.B", "A~B"));
        assert_eq!(after(&text, |draft| draft.waves[0].numbers[0] = Some(7)), text.replace("= 4", "= 7"));
        let with_gap = text.replace("= 4 }", "= 4, gap_ms = 90 }");
        assert_eq!(after(&text, |draft| draft.waves[0].numbers[2] = Some(90)), with_gap);
        assert_eq!(after(&text, |draft| draft.waves[2].numbers[4] = None), text.replace(", scrap = 5", ""));
    }
}

#[test]
fn comments_follow_their_wave_in_a_list() {
    let text = after(&format!("{HEAD}{LIST}"), |draft| {
        draft.waves.reverse();
        draft.waves.insert(1, DraftWave::first());
    });
    let expected = r#"waves = [ # three

    # The end
    { alien = "mite", count = 9, scrap = 5 }, # last
    { alien = "crawler", count = 5 },
    {count=0x10,alien="ram"},
    # Gentle
    { alien = "Crawler", count = 4 } # first
    # More to come
]
"#;
    assert_eq!(text, format!("{HEAD}{expected}"));
}

#[test]
fn comments_follow_their_wave_in_tables_and_outlive_a_key_that_is_taken_out() {
    let text = after(&format!("{HEAD}{TABLES}"), |draft| {
        draft.waves.reverse();
        (draft.waves[0].numbers[4], draft.percents[0]) = (None, None);
    });
    let waves = "\n# mean\n[[waves]]\ncount = 2\nalien = 'ram'\n\n# Gentle\n[[waves]] # first\nalien = 'crawler'\ncount = 4 # few\n";
    let head = HEAD.replace("# Never ends\nendless_growth_percent = 5\n", "");
    assert_eq!(text, format!("{head}{waves}# Never ends\n"));
}

#[test]
fn whatever_is_done_to_a_draft_its_text_says_the_same() {
    let one_line = "waves = [{ alien = 'ram', count = 1 }, { alien = 'mite', count = 2 }, # two\n{ alien = 'ram', # big\n count = 3, # few\n gap_ms = 70 }]";
    let mut random = fastrand::Rng::with_seed(1);
    for original in [LIST, TABLES, one_line].map(|waves| format!("{HEAD}{waves}")) {
        let mut draft = Draft::parse("", &original).unwrap();
        for _ in 0..100 {
            let (index, number) =
                (random.usize(..draft.waves.len()), random.bool().then(|| random.u32(..999)));
            match random.u8(..12) {
                0 => draft.waves.insert(index, DraftWave::first()),
                1 if draft.waves.len() > 3 => drop(draft.waves.remove(index)),
                2 | 3 => draft.waves.swap(index, 0),
                4 => draft.waves[index].set_kind(random.usize(..)),
                5 => draft.briefing = "\"'''\\ # [[waves]]".chars().skip(random.usize(..4)).collect(),
                6 => draft.percents[random.usize(..3)] = number,
                7 => draft.draw(
                    Draft::marks()[random.usize(..14)],
                    Tile::new(random.i32(0..15), random.i32(0..20)),
                    None,
                ),
                _ => draft.waves[index].numbers[random.usize(1..5)] = number,
            }
            let read = Draft::parse("", &edited(&original, &draft).unwrap()).unwrap();
            let said = |it: &Draft| {
                let waves = Vec::from_iter(it.waves.iter().map(|wave| (wave.kind(), wave.numbers)));
                (it.briefing.clone(), it.rows(), it.percents, waves)
            };
            assert_eq!(said(&read), said(&draft));
        }
    }
}

#[test]
fn every_level_is_the_same_map_when_it_is_written_anew() {
    for level in (1..=Mode::Altair.levels()).map(Some).chain([None]) {
        let map = Map::parse("", &Map::template(level)).unwrap();
        assert_eq!(Map::parse("", &new(&Draft::of(&map).unwrap()).unwrap()), Ok(map));
    }
}
