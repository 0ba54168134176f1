//! What a fight leaves on the floor.

use std::collections::VecDeque;

use glam::IVec2;

use crate::{
    art::{Colour, Picture},
    canvas::{Canvas, Style},
    units,
    world::ground::Terrain,
};

const MOST_MARKS: usize = 1200;

pub(crate) struct Mark {
    pub(crate) picture: &'static Picture,
    pub(crate) frame: usize,
    pub(crate) tint: Colour,
    pub(crate) position: IVec2,
    pub(crate) reflected: bool,
}

/// The oldest first.
#[derive(Default)]
pub(crate) struct Stains(VecDeque<Mark>);

impl Stains {
    pub(crate) fn add(&mut self, mark: Mark) {
        if self.0.len() == MOST_MARKS {
            self.0.pop_front();
        }
        self.0.push_back(mark);
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, terrain: &Terrain) {
        let near = terrain.view.grown(units::TILE);
        for mark in &self.0 {
            if near.contains(mark.position) && terrain.has_floor(units::tile_at(mark.position)) {
                let style = Style { flip_x: mark.reflected, ..Style::tinted(mark.tint) };
                canvas.stamp(mark.picture, mark.frame, mark.position, style);
            }
        }
    }
}
