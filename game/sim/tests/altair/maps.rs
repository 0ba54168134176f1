//! Altair's map files, as their authors write and miswrite them.

use tandem_sim::altair::editing::{Draft, Forecast, Place, Review};
use tandem_sim::geometry::Tile;
use tandem_sim::{CustomMap, Game, Mode, Party, Setup, altair::Map};

const CLEAN: &str = r#"name = "Skiff"
hull = '''
 .L.
.....
.....
.....
..=..
.....
.....
A...B
.....
#.E.#
'''
waves = [
    { alien = "crawler", count = 4 },
    { alien = "ram", count = 2, health_percent = 150 },
]
"#;

fn parse(text: &str) -> Result<Map, String> {
    Map::parse("skiff.toml", text).map_err(|error| error.to_string())
}

fn start(mode: Mode, map: Map) -> Result<Game, String> {
    let setup = Setup { map: Some(CustomMap::Altair(map)), ..Setup::new(mode, 0, 1, Party::Solo) };
    Game::new(&setup).map_err(|error| error.to_string())
}

#[test]
fn a_map_as_people_really_save_it_is_the_same_map() {
    let (before_waves, _) = CLEAN.split_once("waves").unwrap();
    let variants = [
        CLEAN.replace('\n', "\r\n"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "  \n"),
        CLEAN.replace('\n', "\n    "),
        CLEAN.replace("'''\n .L.", "'''\n\n\u{a0}.l."),
        CLEAN.replace("'''", "\"\"\"").replace("\"ram\"", "\"Ram \""),
        format!(
            "{before_waves}[[waves]]\nalien='crawler'\ncount=4\n[[waves]]\nalien='ram'\ncount=2\nhealth_percent=150"
        ),
    ];
    for variant in variants {
        assert_eq!(parse(&variant), Ok(parse(CLEAN).unwrap()), "{variant:?}");
    }
}

#[test]
fn a_mistake_is_named_with_its_file_line_and_cause() {
    let mistakes = [
        ("\"Skiff\"", "Skiff", "1: "),
        ("Skiff", "", "1: the length of the name is 0, and has to be from 1 to 24"),
        ("Skiff", "\\u001b[2J", "1: the name holds the control character '\\u{1b}'"),
        ("..=..", "..x..", "7: 'x' is no tile: use . # = L E A B S 1 2 + ~ * or a space"),
        (" .L.", "\t.L.", "3: a tab in the hull could be any number of tiles wide: use spaces"),
        ("..=..", "..E..", "12: this is a second E, and only one tile can be the engines"),
        ("A...B", "....B", "2: the hull has no airlock: mark one tile A"),
        ("..=..", "#####", "12: no way leads from the landing to the engines"),
        ("..=..\n", "", "2: the hull's height is 9, and has to be from 10 to 20"),
        ("..=..", "................", "2: the hull's width is 16, and has to be from 5 to 15"),
        (
            " .L.\n.....\n.....\n.....",
            " ...\n.....\n.....\n..L..",
            "6: the landing has to be in the hull's top 3 rows",
        ),
        (".....\nA...B", "..A..\n....B", "9: it is 6 steps to the airlock and 11 to the engines"),
        ("\"ram\"", "\"rum\"", "16: there is no alien \"rum\": choose from crawler, skitter, ram"),
        ("count = 2", "count = 201", "16: wave 2's count is 201, and has to be from 1 to 200"),
        ("count = 4", "count = -4", "15: invalid value: integer `-4`"),
        ("health_percent", "health", "16: unknown field `health`"),
    ];
    for (right, wrong, expected) in mistakes {
        let text = CLEAN.replace(right, wrong);
        for text in [text.replace('\n', "\r\n"), text] {
            let error = parse(&text).unwrap_err();
            assert!(error.starts_with(&format!("skiff.toml:{expected}")), "{error}\nis not\n{expected}");
        }
    }
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let error = parse(&"[".repeat(Map::LIMIT_BYTES + 1)).unwrap_err();
    assert_eq!(error, "skiff.toml:1: a map may be at most 64 KiB long");
}

#[test]
fn a_map_that_arrives_in_a_setup_is_checked_again() {
    let sent = serde_json::to_string(&parse(CLEAN).unwrap()).unwrap();
    let received = |text: &str| serde_json::from_str::<Map>(text).unwrap();
    assert!(start(Mode::Altair, received(&sent)).is_ok());
    for (right, wrong, cause) in [
        ("\"Landing\"", "\"Deck\"", "no landing"),
        ("\"width\":5", "\"width\":0", "width is 0"),
        ("\"count\":4", "\"count\":4000000000", "count is 4000000000"),
    ] {
        let error = start(Mode::Altair, received(&sent.replace(right, wrong))).unwrap_err();
        assert!(error.starts_with("the map cannot be played") && error.contains(cause), "{error}");
    }
    assert!(start(Mode::Cuscuta, received(&sent)).unwrap_err().contains("it is for altair"));
}

#[test]
fn the_example_in_the_manual_is_a_map() {
    let (_, example) = include_str!("../../../../docs/maps.md").split_once("```toml\n").unwrap();
    assert_eq!(parse(example.split_once("```").unwrap().0).unwrap().name(), "The Skiff");
}

#[test]
fn a_draft_has_all_its_mistakes_at_once_each_on_its_tile_or_wave() {
    let text =
        CLEAN.replace("A...B", "A#..B").replace(".....\nA", "#....\nA").replace(".....\n#.E", "#....\n#.E");
    let draft = Draft::parse("", &text.replace("count = 2", "count = 0").replace("Skiff", "")).unwrap();
    let review = Review::of(&draft);
    let airlock = Tile::new(5, 12);
    let places = Vec::from_iter(review.mistakes.iter().map(|mistake| mistake.place));
    assert_eq!(places, [Place::Key("name"), Place::Tile(airlock), Place::WaveKey(1, "count")]);
    assert_eq!(
        (draft.mark(airlock), review.stages[0].steps, review.map),
        ('A', [Some(9), None, Some(9)], None)
    );
}

#[test]
fn what_a_hull_has_one_of_is_moved_and_the_airlocks_image_is_the_bridge() {
    let mut draft = Draft::parse("", CLEAN).unwrap();
    draft.draw('A', Tile::new(5, 13), Some(Tile::new(9, 13)));
    draft.draw('E', Tile::new(6, 14), Some(Tile::new(8, 14)));
    (0..9).for_each(|_| draft.shift(Tile::new(1, 1)));
    assert_eq!(draft.rows()[7..], [".....", "A...B", "#E..#"]);
    assert_eq!(draft.bounds().corner, Tile::new(10, 10), "it stops at the sheet's edge");
}

#[test]
fn a_forecast_is_the_formula_for_the_lasers_that_the_scrap_so_far_buys() {
    // One lane, with room for four lasers beside it that each cover 3.25 tiles.
    let hull = "  L\n  =\n  =\n .=.\n .=.\n  =\n  =\n  =\nA===B\n  E";
    let wave = "{ alien = 'crawler', count = 9, health_percent = 400, scrap = 60 },";
    let text = format!("name = 'Lane'\nhull = '''\n{hull}'''\nwaves = [{}]", wave.repeat(3));
    // N = 8 L / (h - L), where h is 30 and L is 9.75 or 13.
    // All nine are stopped while h is at most 17 L / 9, which is 18 or 24 hits.
    let expected = [(3, 3, 6), (4, 6, 8), (4, 6, 8)].map(|(lasers, stopped, margin_tenths)| Forecast {
        lasers,
        capacity: Some(stopped),
        margin_tenths,
    });
    assert_eq!(Review::of(&Draft::parse("", &text).unwrap()).forecasts, expected);
}
