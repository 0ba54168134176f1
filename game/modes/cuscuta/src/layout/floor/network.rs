//! Which main plots are joined: a Delaunay triangulation, its minimum spanning tree, and a few loops.

use delaunator::{EMPTY, Point, next_halfedge, prev_halfedge, triangulate};
use tandem_core::{Random, geometry::Tile};

use super::RoomId;

type Edge = [RoomId; 2];

pub(super) struct Network {
    plots: u8,
    pub(super) links: Vec<Edge>,
    /// The triangulation's other edges, the shortest first.
    pub(super) spare: Vec<Edge>,
}

impl Network {
    /// Kruskal's algorithm over the triangulation of `points`.
    pub(super) fn spanning_tree(points: &[Tile]) -> Self {
        let mut edges = delaunay_edges(points);
        edges.sort_by_key(|&[one, other]| (square(points[one.index()] - points[other.index()]), one, other));
        let mut groups: Vec<usize> = (0..points.len()).collect();
        let (links, spare) = edges.into_iter().partition(|edge| {
            let [kept, merged] = edge.map(|end| groups[end.index()]);
            groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
            kept != merged
        });
        Self { plots: points.len() as u8, links, spare }
    }

    /// The two ends of the tree's longest walk. Both are leaves, so no room lies behind the boss.
    pub(super) fn farthest_ends(&self) -> [RoomId; 2] {
        let farthest_from = |from| {
            let hops = self.hops_from(from);
            (0..self.plots).map(RoomId).max_by_key(|id| hops[id.index()]).unwrap_or(from)
        };
        let start = farthest_from(RoomId(0));
        [start, farthest_from(start)]
    }

    /// Puts back `percent` of the spare edges, from among the shorter ones and never to the boss.
    pub(super) fn restore_loops(&mut self, boss: RoomId, percent: u32, random: &mut Random) {
        let wanted = ((self.spare.len() as u32 * percent + 50) / 100) as usize;
        let mut choice: Vec<Edge> =
            self.spare.iter().copied().filter(|edge| !edge.contains(&boss)).take(2 * wanted).collect();
        random.shuffle(&mut choice);
        choice.truncate(wanted);
        self.spare.retain(|edge| !choice.contains(edge));
        self.links.extend(choice);
    }

    /// How many links lie between `from` and each plot.
    pub(super) fn hops_from(&self, from: RoomId) -> Vec<u8> {
        let mut hops = vec![self.plots; self.plots.into()];
        hops[from.index()] = 0;
        for [one, other] in (0..self.plots).flat_map(|_| &self.links).map(|link| link.map(RoomId::index)) {
            hops[one] = hops[one].min(hops[other] + 1);
            hops[other] = hops[other].min(hops[one] + 1);
        }
        hops
    }
}

/// The edges that are in every Delaunay triangulation of `points`.
///
/// Where four points lie on one circle, either diagonal would do, and which one delaunator takes may
/// differ between toolchains. Neither is ever in the spanning tree, so both are left out.
fn delaunay_edges(points: &[Tile]) -> Vec<Edge> {
    let floats: Vec<Point> =
        points.iter().map(|point| Point { x: point.x.into(), y: point.y.into() }).collect();
    let mesh = triangulate(&floats);
    let edge = |one: usize, other: usize| [one.min(other), one.max(other)].map(|end| RoomId(end as u8));
    if mesh.triangles.is_empty() {
        // Points on one line make no triangle, and the hull lists them in order.
        return mesh.hull.windows(2).map(|pair| edge(pair[0], pair[1])).collect();
    }
    let is_kept = |&half: &usize| {
        let twin = mesh.halfedges[half];
        let corners = || [half, next_halfedge(half), prev_halfedge(half), prev_halfedge(twin)];
        twin == EMPTY
            || (half < twin && !share_a_circle(corners().map(|corner| points[mesh.triangles[corner]])))
    };
    let halves = (0..mesh.triangles.len()).filter(is_kept);
    halves.map(|half| edge(mesh.triangles[half], mesh.triangles[next_halfedge(half)])).collect()
}

fn share_a_circle([a, b, c, d]: [Tile; 4]) -> bool {
    let (a, b, c) = (a - d, b - d, c - d);
    let cross = |one: Tile, other: Tile| i64::from(one.x * other.y - one.y * other.x);
    square(a) * cross(b, c) + square(b) * cross(c, a) + square(c) * cross(a, b) == 0
}

fn square(offset: Tile) -> i64 {
    (offset.x.pow(2) + offset.y.pow(2)).into()
}
