//! Playing a stretch of a replay into a GIF, a little on each frame.

use std::ops::Range;

use tandem_render::{Canvas, Rect};
use tandem_sim::Ticks;

use super::Playback;
use super::gif_writer::GifWriter;
use crate::config::Settings;

/// Twenty pictures a second, as a replay has scenes. A GIF counts in hundredths of a second.
const HUNDREDTHS_A_PICTURE: u16 = 5;
/// What is rasterised in one frame.
const BAND_HEIGHT: i32 = Canvas::HEIGHT / 2;

pub(super) struct Filming {
    end: Ticks,
    canvas: Canvas,
    /// As much of the canvas as has been rasterised.
    pixels: Vec<[u8; 3]>,
    gif: GifWriter,
}

impl Playback {
    /// Cuts to the start of `stretch`, from where [`film_on`](Self::film_on) takes it.
    pub(crate) fn start_filming(&mut self, stretch: Range<Ticks>, settings: &Settings) -> Result<(), String> {
        self.is_paused = true;
        self.cut_to(self.seat(), stretch.start, settings)?;
        let gif = GifWriter::new(Canvas::WIDTH as u16, Canvas::HEIGHT as u16);
        self.filming = Some(Filming { end: stretch.end, canvas: Canvas::default(), pixels: Vec::new(), gif });
        Ok(())
    }

    pub(crate) fn stop_filming(&mut self) {
        self.filming = None;
    }

    /// Does a frame's share, and gives the file once that is whole.
    pub(crate) fn film_on(&mut self) -> Result<Option<Vec<u8>>, String> {
        let Some(mut filming) = self.filming.take_if(|_| self.seek.is_none()) else { return Ok(None) };
        let rows = filming.pixels.len() as i32 / Canvas::WIDTH;
        if rows == 0 {
            self.shoot(&mut filming.canvas)?;
        }
        if rows < Canvas::HEIGHT {
            filming.pixels.extend(filming.canvas.rasterise(Rect::new(0, rows, Canvas::WIDTH, BAND_HEIGHT)));
        } else {
            filming.gif.add(std::mem::take(&mut filming.pixels), HUNDREDTHS_A_PICTURE);
            if self.tick() >= filming.end || self.is_at_end() {
                return Ok(Some(filming.gif.finish()));
            }
        }
        self.filming = Some(filming);
        Ok(None)
    }

    /// Plays one picture's time at the game's own speed, and draws that.
    fn shoot(&mut self, canvas: &mut Canvas) -> Result<(), String> {
        let (seconds, speed) = (f32::from(HUNDREDTHS_A_PICTURE) / 100.0, self.speed);
        (self.speed, self.is_paused) = (1.0, false);
        let played = self.advance(seconds);
        canvas.clear();
        self.draw(canvas, None, seconds);
        (self.speed, self.is_paused) = (speed, true);
        played
    }
}
