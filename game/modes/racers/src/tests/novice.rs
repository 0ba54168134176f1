//! The `novice` bot's fixed faults.

use super::*;

fn bot(name: &str) -> Brain {
    Brain::named(name, Random::stream(1, "bot", 0)).unwrap()
}

#[test]
fn the_novice_steers_in_eight_directions_and_never_uses_the_handbrake() {
    let [novice, skilled] = ["novice", "skilled"].map(|name| {
        let (mut game, mut bot) = (TestGame::of(&start(1, Party::Solo)), bot(name));
        let (mut headings, mut drifts) = (BTreeSet::new(), false);
        for _ in 0..1800 {
            let input = bot.input(&game.state.view(One));
            headings.extend(input.heading().map(|heading| heading.0));
            drifts |= input.holds(Button::Dodge);
            game.hold(input, 1);
        }
        (headings, drifts)
    });
    assert!(novice.0.len() > 4 && novice.0.iter().all(|heading| heading % (1 << 13) == 0) && !novice.1);
    assert!(skilled.0.len() > 8 && skilled.1);
}

#[test]
fn the_novice_does_nothing_about_a_tree_for_27_ticks() {
    let [unchanged, changed] = [false, true].map(|has_tree| {
        let (mut game, mut bot) = (TestGame::alone(), bot("novice"));
        let inputs = (0..100).map(|tick| {
            if has_tree && tick == 50 {
                let tree = Obstacle { kind: Tree, position: game.buggy().position + ahead(18), broken: None };
                game.state.hazards.obstacles.edit(|obstacles| obstacles.push(tree));
            }
            bot.input(&game.wait(1).state.view(One))
        });
        inputs.collect::<Vec<_>>()
    });
    let first = unchanged.iter().zip(&changed).position(|(one, other)| one != other).unwrap();
    // It then holds its last choice for up to 12 ticks, as `skilled` does.
    assert!((50 + 27..50 + 27 + 12).contains(&first), "{first}");
}
