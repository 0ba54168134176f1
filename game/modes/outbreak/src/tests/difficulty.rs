//! What the difficulties change, and the `novice` bot's fixed faults.

use super::*;
use crate::minds::think_short;

fn ladder(roles: [&str; 2], party: Party) -> [Board; 3] {
    ["easy", "normal", "hard"].map(|difficulty| {
        let [host, guest] = roles.map(|role| Picks::default().with("role", role));
        let picks = [host.with("difficulty", difficulty), guest];
        Outbreak::new(&Start { picks, ..Start::new(1, 1, party) }).board
    })
}

fn sleep(board: &Board) -> u8 {
    board[ZERO].halt.unwrap().turns_left
}

#[test]
fn an_easier_game_opens_more_gently_and_adds_to_the_dodge_of_players_alone() {
    let [easy, normal, hard] = ladder(["survivor"; 2], Party::Solo);
    assert!(sleep(&easy) > sleep(&normal) && sleep(&normal) > sleep(&hard));
    assert!(easy[BOLT].dodge > hard[BOLT].dodge && normal[BOLT].dodge > hard[BOLT].dodge);
    assert_eq!(easy[PIP].dodge, hard[PIP].dodge);
}

#[test]
fn an_easier_game_gives_a_lone_zombie_more_time_and_no_handicap() {
    let [easy, normal, hard] = ladder(["zombie", "survivor"], Party::Solo);
    assert!(easy.quota > normal.quota && normal.quota > hard.quota && hard.quota == hard.city().quota);
    assert_eq!(sleep(&easy), sleep(&hard));
    let [easy, _, hard] = ladder(["zombie", "survivor"], Party::Pair);
    assert!(
        easy.quota <= hard.quota && sleep(&easy) > sleep(&hard),
        "against a player, it helps the survivors"
    );
}

#[test]
fn a_zombies_reach_allows_for_its_longer_rests() {
    let reaches = ladder(["survivor"; 2], Party::Solo)
        .map(|board| Robot { halt: None, ..board[ZERO].clone() }.reach().nth(11).unwrap());
    assert!(reaches[0] < reaches[2], "{reaches:?}");
}

#[test]
fn the_novice_turns_towards_a_new_part_one_turn_after_skilled_would() {
    let turns = ["skilled", "novice"].map(|name| {
        let mut game = TestGame::on_street("survivor", "..........B");
        let mut bot = Brain::named(name, Random::stream(1, "bot", 0)).unwrap();
        (0..6).position(|turn| {
            game.state.board.lying.clear();
            if turn >= 3 {
                game.put_a_thing_on(street(9));
            }
            let input = bot.input(&game.state.view(PlayerId::One));
            game.wait(1);
            input.heading() == Some(Direction::Left.angle())
        })
    });
    assert_eq!(turns, [Some(3), Some(4)]);
}

#[test]
fn one_who_underrates_a_zombies_reach_keeps_a_part_that_it_should_have_thrown() {
    let throws = |short_by| {
        let mut throws = 0;
        for heat in 0..tuning().zombies.heat {
            let mut game = TestGame::on_street("watch", "Z.B");
            game.state.board[ZERO].kind = Kind::Zombie { heat, has_bitten: false };
            game.state.board[ZERO].spare = 10;
            game.give_a_thing(BOLT);
            throws += u32::from(think_short(&game.state.board, BOLT, short_by).throws);
        }
        throws
    };
    assert!(throws(1) < throws(0), "{} {}", throws(1), throws(0));
}
