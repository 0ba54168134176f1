//! The colours of one frame of a GIF.
//!
//! They are chosen from the picture's own and never mixed or dithered, so that flat pixel art stays flat.

/// One more index is needed, for what shows through.
const MOST_COLOURS: usize = 255;
/// Colours that agree in this many bits of each channel count as one.
const BITS: u32 = 6;

pub(super) struct Palette {
    pub(super) colours: Vec<[u8; 3]>,
    /// By [`bucket`].
    indices: Vec<u8>,
}

/// One of the picture's colours, and the nearest that has been chosen.
struct Used {
    colour: [u8; 3],
    pixels: u32,
    nearest: u8,
    squared_distance: u32,
}

impl Palette {
    /// Takes next, again and again, the colour whose pixels are furthest off in all.
    pub(super) fn of(pixels: impl Iterator<Item = [u8; 3]>) -> Self {
        let (mut counts, mut used) = (vec![0; 1 << (3 * BITS)], Vec::new());
        for colour in pixels {
            let count = &mut counts[bucket(colour)];
            if *count == 0 {
                used.push(Used { colour, pixels: 0, nearest: 0, squared_distance: u32::MAX });
            }
            *count += 1;
        }
        used.iter_mut().for_each(|it| it.pixels = counts[bucket(it.colour)]);

        let (mut colours, mut indices) = (Vec::new(), vec![0; counts.len()]);
        let error = |it: &&Used| u64::from(it.pixels) * u64::from(it.squared_distance);
        while colours.len() < MOST_COLOURS
            && let Some(&Used { colour, squared_distance: 1.., .. }) = used.iter().max_by_key(error)
        {
            for it in &mut used {
                let squared_distance = squared_distance(it.colour, colour);
                if squared_distance < it.squared_distance {
                    (it.nearest, it.squared_distance) = (colours.len() as u8, squared_distance);
                }
            }
            colours.push(colour);
        }
        used.iter().for_each(|it| indices[bucket(it.colour)] = it.nearest);
        Self { colours, indices }
    }

    /// Of a colour that the picture has.
    pub(super) fn index_of(&self, colour: [u8; 3]) -> u8 {
        self.indices[bucket(colour)]
    }
}

fn bucket([red, green, blue]: [u8; 3]) -> usize {
    let top = |channel: u8| usize::from(channel >> (8 - BITS));
    (top(red) << BITS | top(green)) << BITS | top(blue)
}

fn squared_distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    let squared = |channel: usize| u32::from(one[channel].abs_diff(other[channel])).pow(2);
    squared(0) + squared(1) + squared(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn among_too_many_colours_a_common_one_and_a_lone_bright_one_stay_exact_and_the_rest_near() {
        let shades = (0..1000_u32).map(|n| [n % 10, n / 10 % 10, n / 100].map(|step| 4 * step as u8));
        let (floor, spark) = ([20, 24, 28], [255, 255, 0]);
        let palette = Palette::of(shades.clone().chain([floor; 500]).chain([spark]));
        let shown = |colour| palette.colours[usize::from(palette.index_of(colour))];
        assert_eq!((palette.colours.len(), shown(floor), shown(spark)), (MOST_COLOURS, floor, spark));
        assert!(shades.into_iter().all(|colour| squared_distance(shown(colour), colour) <= 32));
    }
}
