//! One seat's scenes from one keyframe to the next, as patches.
//!
//! A scene is two streams. Its ground's cells are most of its size and seldom change, so they have one of their own,
//! which has an empty patch for as long as they stay the same.

use std::mem;

use serde::de::DeserializeOwned;
use tandem_sim::geometry::Grid;
use tandem_sim::scene::Scene;

use crate::bytes::{Bytes, Put};
use crate::error::Cause;
use crate::tree::{Differ, GRAIN, Tree};

#[derive(Default)]
pub(super) struct TrackWriter {
    scene: Differ,
    cells: Differ,
    last_cells: Option<Grid<u8>>,
}

impl TrackWriter {
    pub(super) fn write(&mut self, scene: Scene, patches: &mut Vec<u8>) -> Result<(), Cause> {
        let mut scene = rounded(scene);
        let cells = mem::take(&mut scene.ground.cells);
        patches.put_blob(&self.scene.patch_to(&scene)?);
        let is_same = self.last_cells.as_ref() == Some(&cells);
        patches.put_blob(&if is_same { Vec::new() } else { self.cells.patch_to(&cells)? });
        self.last_cells = Some(cells);
        Ok(())
    }
}

/// All that a replay loses: a cone's rays are kept to the nearest half pixel. Exact, they would be most of the file.
pub(super) fn rounded(mut scene: Scene) -> Scene {
    for ray in scene.cones.iter_mut().flat_map(|cone| &mut cone.rays) {
        ray.0 = (ray.0 + GRAIN / 2) / GRAIN * GRAIN;
    }
    scene
}

#[derive(Default)]
pub(super) struct TrackReader {
    pub(super) scene: Tree,
    pub(super) cells: Tree,
    /// What `cells` reads as, once that has been asked for.
    read_cells: Option<Grid<u8>>,
}

impl TrackReader {
    pub(super) fn advance(&mut self, patches: &mut Bytes) -> Result<(), Cause> {
        self.scene.apply(patches.take_blob()?)?;
        let cells = patches.take_blob()?;
        if !cells.is_empty() {
            self.read_cells = None;
            self.cells.apply(cells)?;
        }
        Ok(())
    }

    /// Passes over another seat's scene.
    pub(super) fn skip(patches: &mut Bytes) -> Result<(), Cause> {
        patches.take_blob().and_then(|_| patches.take_blob()).map(drop)
    }

    pub(super) fn scene(&mut self) -> Result<Scene, Cause> {
        let cells = self.read_cells.take().map_or_else(|| read(&self.cells), Ok)?;
        let mut scene: Scene = read(&self.scene)?;
        scene.ground.cells = self.read_cells.insert(cells).clone();
        Ok(scene)
    }
}

fn read<T: DeserializeOwned>(tree: &Tree) -> Result<T, Cause> {
    tree.read()
        .map_err(|error| Cause::Unreadable(format!("a scene is damaged, or from a newer version ({error})")))
}
