//! Lays hallways along the links, and makes side rooms of the lesser plots that they meet.

use tandem_core::geometry::{Grid, Tile, TileRect, find_path};

use super::{BLOCK_TILES, Doorway, FLOOR, Floor, Plot, Role, RoomId, tiles_of};
use crate::layout::{Cell, Terrain};

/// How many blocks of detour a hallway takes to keep out of another, which would lead players past a room.
const CROSSING_COST: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    Free,
    Plot,
    /// A hallway, and the depth of the deeper room that it leads to.
    Hallway(u8),
}

/// A block just outside a plot, from which a door could lead in.
#[derive(Clone, Copy)]
struct Port {
    block: Tile,
    inward: Tile,
}

struct Site {
    blocks: Grid<Block>,
    floor: Floor,
}

/// `main` and `lesser` are in blocks, and `plots` are the main ones in tiles.
pub(super) fn lay_hallways(
    plots: Vec<Plot>,
    links: Vec<[RoomId; 2]>,
    main: &[TileRect],
    lesser: &[TileRect],
) -> Floor {
    let all = || main.iter().chain(lesser);
    let far = all().map(|plot| plot.grown(FLOOR.gap_blocks).far_corner());
    let far = far.fold(Tile::default(), |far, corner| Tile::new(far.x.max(corner.x), far.y.max(corner.y)));
    let bounds = TileRect::spanning(Tile::default(), far);
    let mut blocks = Grid::filled(bounds.width as u16, bounds.height as u16, Block::Free);
    all().flat_map(|plot| plot.tiles()).for_each(|block| blocks.set(block, Block::Plot));

    let plan = Terrain::void(tiles_of(bounds).grown(1));
    let floor = Floor { links: links.clone(), ..Floor::unjoined(plots, plan) };
    let mut site = Site { blocks, floor };
    for link in links {
        site.lay_hallway(link, main);
    }
    let most = main.len() + usize::from(FLOOR.most_side_rooms);
    for &plot in lesser {
        if site.floor.plots.len() < most {
            site.adopt_if_met(plot);
        }
    }
    site.floor.doorways.sort_by_key(|doorway| doorway.room);
    site.floor
}

impl Site {
    fn lay_hallway(&mut self, link: [RoomId; 2], main: &[TileRect]) {
        let [from, to] = link.map(|room| self.free_ports(room, main[room.index()]));
        let starts: Vec<Tile> = from.iter().map(|port| port.block).collect();
        let steps_left = |block: Tile| to.iter().map(|port| port.block.steps_to(block)).min().unwrap_or(0);
        let cost = |block| match self.blocks.get(block)? {
            Block::Free => Some(1),
            Block::Hallway(_) => Some(CROSSING_COST),
            Block::Plot => None,
        };
        let path = find_path(self.blocks.bounds(), &starts, steps_left, cost)
            .expect("the gaps between plots are all joined");
        let [one, other] = link.map(|room| self.floor.plots[room.index()].depth);
        self.dig(&path, one.max(other));
        for (room, ports, end) in [(link[0], from, path[0]), (link[1], to, path[path.len() - 1])] {
            ports.into_iter().filter(|port| port.block == end).for_each(|port| self.hang_door(room, port));
        }
    }

    /// The ports on sides that have no door yet, so that a room has to be crossed from door to door.
    fn free_ports(&self, room: RoomId, plot: TileRect) -> Vec<Port> {
        let is_free = |port: &Port| self.floor.doorways_of(room).all(|doorway| doorway.inward != port.inward);
        let free: Vec<Port> = ports(plot).filter(is_free).collect();
        if free.is_empty() { ports(plot).collect() } else { free }
    }

    /// Makes a side room of a lesser plot if a hallway passes close by it.
    fn adopt_if_met(&mut self, plot: TileRect) {
        let starts: Vec<Tile> = ports(plot).map(|port| port.block).collect();
        let depth_at = |block| match self.blocks.get(block)? {
            Block::Hallway(depth) => Some(depth),
            Block::Free | Block::Plot => None,
        };
        let cost = |block| (self.blocks.get(block)? != Block::Plot).then_some(1);
        let near = plot.grown(FLOOR.meeting_blocks);
        let Some(spur) = find_path(near, &starts, |block| depth_at(block).is_none().into(), cost) else {
            return;
        };
        let port = ports(plot).find(|port| port.block == spur[0]);
        let (Some(port), Some(depth)) = (port, depth_at(spur[spur.len() - 1])) else { return };
        let id = RoomId(self.floor.plots.len() as u8);
        self.floor.plots.push(Plot { id, role: Role::Side, prize: None, depth, area: tiles_of(plot) });
        self.dig(&spur, depth);
        self.hang_door(id, port);
    }

    fn dig(&mut self, path: &[Tile], depth: u8) {
        for (&block, &before) in path.iter().zip(path.iter().take(1).chain(path)) {
            self.blocks.set(block, Block::Hallway(depth));
            self.floor.plan.fill(tiles_of(TileRect::spanning(block, before)), Cell::Hallway);
        }
    }

    fn hang_door(&mut self, room: RoomId, Port { block, inward }: Port) {
        let outside = tiles_of(TileRect::spanning(block, block));
        let into_wall = Tile::new(inward.x.max(0), inward.y.max(0)) * (BLOCK_TILES - 2) + inward;
        let (width, height) = (2 - inward.x.abs(), 2 - inward.y.abs());
        let area = TileRect { corner: outside.corner + into_wall, width, height };
        if self.floor.plan.at(area.corner) != Cell::Shut {
            self.floor.plan.fill(area, Cell::Shut);
            self.floor.doorways.push(Doorway { room, area, inward });
        }
    }
}

/// The ports near the middle of each side, from which a straight passage meets even the smallest room.
fn ports(plot: TileRect) -> impl Iterator<Item = Port> {
    let middle = |length: i32| (1..length - 1).filter(move |index| (2 * index + 1 - length).abs() <= 2);
    let port = move |x, y, inward| Port { block: plot.corner + Tile::new(x, y), inward };
    let columns = middle(plot.width)
        .flat_map(move |x| [port(x, -1, Tile::new(0, 1)), port(x, plot.height, Tile::new(0, -1))]);
    let rows = middle(plot.height)
        .flat_map(move |y| [port(-1, y, Tile::new(1, 0)), port(plot.width, y, Tile::new(-1, 0))]);
    columns.chain(rows)
}
