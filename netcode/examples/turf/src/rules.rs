//! Two rollers paint a floor for a minute. Whoever has more of it wins.

use serde::{Deserialize, Serialize};
use tandem_netcode::{RulesId, Simulation, TICKS_PER_SECOND, Tick};

const SIDE: u8 = 20;
const LAST_TICK: u32 = 60 * TICKS_PER_SECOND;
/// An input is a place in these: standing still, and then W, A, S and D.
const MOVES: [(i8, i8); 5] = [(0, 0), (0, -1), (-1, 0), (0, 1), (1, 0)];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Turf {
    tick: u32,
    rollers: [(u8, u8); 2],
    /// The seat that painted each tile last.
    floor: [[Option<u8>; SIDE as usize]; SIDE as usize],
}

impl Simulation for Turf {
    type State = Self;
    type Input = u8;
    type Setup = ();
    type SeatOptions = ();

    fn rules() -> RulesId {
        RulesId::new("Turf", 1)
    }
    fn start((): &()) -> Result<Self, String> {
        Ok(Self { rollers: [(4, 4), (15, 15)], ..Self::default() })
    }
    fn rematch(_: &Self) {}
    fn step(game: &mut Self, inputs: [u8; 2]) {
        game.tick = game.tick.saturating_add(1);
        for seat in (0..2).filter(|_| game.tick.is_multiple_of(6)) {
            let (x, y) = moved(game.rollers[seat], inputs[seat]);
            (game.rollers[seat], game.floor[y as usize][x as usize]) = ((x, y), Some(seat as u8));
        }
    }
    fn tick(game: &Self) -> Tick {
        Tick(game.tick)
    }
    fn is_decided(game: &Self) -> bool {
        game.tick >= LAST_TICK
    }
}

/// Any input and any place lead to a tile, since both can come from the network.
fn moved((x, y): (u8, u8), input: u8) -> (u8, u8) {
    let (right, down) = MOVES[usize::from(input) % MOVES.len()];
    (x.saturating_add_signed(right).min(SIDE - 1), y.saturating_add_signed(down).min(SIDE - 1))
}

impl Turf {
    /// What the stand-in holds: the way to a tile that is not yet its own, or else another way each second.
    pub fn bot(&self, seat: usize) -> u8 {
        let is_gain = |(x, y): (u8, u8)| self.floor[y as usize][x as usize] != Some(seat as u8);
        (1..5).find(|&way| is_gain(moved(self.rollers[seat], way))).unwrap_or((self.tick / 60 % 4) as u8 + 1)
    }

    pub fn draw(&self) -> String {
        let tile = |x: u8, y: u8| match self.rollers.iter().position(|&roller| roller == (x, y)) {
            Some(seat) => ["P1", "P2"][seat],
            None => {
                self.floor[y as usize][x as usize].map_or(" .", |seat| if seat == 0 { "##" } else { "~~" })
            }
        };
        let floor =
            String::from_iter((0..SIDE).flat_map(|y| (0..SIDE).map(move |x| tile(x, y)).chain(["\n"])));
        let [one, two] =
            [0, 1].map(|seat| self.floor.iter().flatten().filter(|it| **it == Some(seat)).count());
        format!(
            "{floor}P1 {one}, P2 {two}, {} s left",
            LAST_TICK.saturating_sub(self.tick) / TICKS_PER_SECOND
        )
    }
}
