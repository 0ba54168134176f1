//! A looping GIF, each of whose frames has only what differs from the one before.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::palette::Palette;

const CANNOT_FAIL: &str = "it writes to memory, and every frame has a palette";

pub(super) struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    /// The last picture, before it was given a palette.
    last: Vec<[u8; 3]>,
}

impl GifWriter {
    pub(super) fn new(width: u16, height: u16) -> Self {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).expect(CANNOT_FAIL);
        encoder.set_repeat(Repeat::Infinite).expect(CANNOT_FAIL);
        Self { encoder, width: width.into(), last: Vec::new() }
    }

    /// Takes a whole picture, row by row.
    pub(super) fn add(&mut self, pixels: Vec<[u8; 3]>, hundredths: u16) {
        let is_new = |place: usize| self.last.get(place) != Some(&pixels[place]);
        let [left, top, right, bottom] = self.bounds(pixels.len(), is_new);
        let places = || (top..bottom).flat_map(|y| y * self.width + left..y * self.width + right);
        let palette = Palette::of(places().map(|place| pixels[place]));
        let clear = palette.colours.len() as u8;
        let frame = |shows_through: bool| {
            let index =
                |place| if shows_through && !is_new(place) { clear } else { palette.index_of(pixels[place]) };
            let mut frame = Frame {
                delay: hundredths,
                dispose: DisposalMethod::Keep,
                transparent: shows_through.then_some(clear),
                left: left as u16,
                top: top as u16,
                width: (right - left) as u16,
                height: (bottom - top) as u16,
                palette: Some([palette.colours.as_flattened(), &[0; 3]].concat()),
                buffer: places().map(index).collect(),
                ..Frame::default()
            };
            frame.make_lzw_pre_encoded();
            frame
        };
        // Once the camera moves, the pixels that happen to stay break up the patterns of the tiles.
        let smaller = std::cmp::min_by_key(frame(false), frame(true), |frame| frame.buffer.len());
        self.encoder.write_lzw_pre_encoded_frame(&smaller).expect(CANNOT_FAIL);
        self.last = pixels;
    }

    /// The sides of the least rectangle that holds all that is new. A frame has at least one pixel.
    fn bounds(&self, count: usize, is_new: impl Fn(usize) -> bool) -> [usize; 4] {
        let mut sides = None;
        for (y, start) in (0..count).step_by(self.width).enumerate() {
            let mut columns = (0..self.width).filter(|x| is_new(start + x));
            if let Some(first) = columns.next() {
                let [left, _, right, bottom] = sides.get_or_insert([first, y, 0, 0]);
                (*left, *bottom) = (first.min(*left), y + 1);
                *right = (columns.next_back().unwrap_or(first) + 1).max(*right);
            }
        }
        sides.unwrap_or([0, 0, 1, 1])
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(CANNOT_FAIL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_covers_what_has_changed_and_lets_the_rest_show_through() {
        let (mut gif, mut dice) = (GifWriter::new(40, 30), fastrand::Rng::with_seed(1));
        let mut picture = Vec::from_iter((0..1200).map(|_| [dice.u8(..50) * 4, 0, 0]));
        gif.add(picture.clone(), 5);
        gif.add(picture.clone(), 5);
        (picture[2 * 40 + 33], picture[20 * 40 + 4]) = ([0, 200, 0], [0, 0, 200]);
        gif.add(picture, 5);

        let file = gif.finish();
        let frames = gif::DecodeOptions::new().read_info(&file[..]).unwrap().into_iter();
        let frames = Vec::from_iter(frames.map(Result::unwrap));
        let areas = Vec::from_iter(frames.iter().map(|it| [it.left, it.top, it.width, it.height]));
        assert_eq!(areas, [[0, 0, 40, 30], [0, 0, 1, 1], [4, 2, 30, 19]]);
        let drawn = frames[2].buffer.iter().filter(|&&index| Some(index) != frames[2].transparent);
        let palette = frames[2].palette.as_ref().unwrap().as_chunks::<3>().0;
        assert_eq!(
            Vec::from_iter(drawn.map(|&index| palette[usize::from(index)])),
            [[0, 200, 0], [0, 0, 200]]
        );
    }
}
