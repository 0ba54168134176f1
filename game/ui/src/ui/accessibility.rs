//! What the options for sight and hearing do to every frame.
//!
//! Large text and captions work from what the frame has drawn, so no screen or HUD has to know of them.

mod band;
mod captions;
mod news;
mod passages;
mod placing;
mod reader;
#[cfg(test)]
mod tests;

use glam::Vec2;
use tandem_render::Rect;

use self::band::Band;
use self::captions::Captions;
use self::news::News;
use self::passages::Passage;
use self::reader::Reader;
use super::{Screen, Ui};
use crate::devices::Device;

#[derive(Default)]
pub(super) struct State {
    captions: Captions,
    band: Band,
    news: News,
    /// With the screen that it was opened on.
    reader: Option<(Screen, Reader)>,
    /// What the last frame said, and the last frame of play, whose HUD a pause hides.
    passages: Vec<Passage>,
    passages_of_play: Vec<Passage>,
}

impl Ui {
    pub(super) fn prepare_canvas(&mut self) {
        let settings = &self.main_menu.settings;
        self.canvas.set_sight(settings.sight());
        if settings.large_text || settings.captions {
            self.canvas.take_notes();
        }
        if settings.large_text && !self.screen.is_gameplay() && !self.main_menu.is_listening() {
            self.read_keys_of_reader();
        } else {
            self.accessibility.reader = None;
        }
    }

    /// The reader and the band lie over the screen, so they keep from it the presses that are meant for them.
    fn read_keys_of_reader(&mut self) {
        let State { reader, band, passages, passages_of_play, .. } = &mut self.accessibility;
        reader.take_if(|(screen, _)| *screen != self.screen);
        let on_band = self.devices.click().map(|click| click.as_ivec2()).filter(|&click| band.covers(click));
        if let Some((_, open)) = reader {
            if !open.follow(&self.devices) {
                *reader = None;
            }
        } else if on_band.is_some_and(|click| self.focus.point_at(click)) {
            // The band now leaves that control, and the next tap can choose it.
        } else if on_band.is_some() || Reader::KEYS.iter().any(|&key| self.devices.pressed(key)) {
            let hud = passages_of_play.iter().filter(|_| self.screen == Screen::Pause);
            *reader = Some((self.screen, Reader::of(passages.iter().chain(hud))));
        } else {
            return;
        }
        self.devices.end_frame();
    }

    pub(super) fn finish_canvas(&mut self, seconds: f32) {
        let (is_large, has_captions) = (self.canvas.sight().large_text, self.main_menu.settings.captions);
        self.accessibility.passages = if is_large { passages::of(self.canvas.notes()) } else { Vec::new() };
        // These are the world's own sounds, which neither muting nor a volume has touched.
        let heard = match (&self.viewer, &self.play) {
            _ if !has_captions => None,
            (Some(viewer), _) => Some(viewer.playback.soundscape()),
            (_, play) => {
                play.as_ref().filter(|_| self.screen.is_gameplay()).map(|play| play.soundscape(true))
            }
        };
        match heard {
            Some(soundscape) => {
                let taken = self.taken_in_play();
                self.accessibility.captions.hear(&soundscape, seconds);
                self.accessibility.captions.draw(&mut self.canvas, &taken);
            }
            None => self.accessibility.captions = Captions::default(),
        }
        if !is_large {
            return self.accessibility.band.hide();
        }
        if let Some((_, reader)) = &self.accessibility.reader {
            reader.draw(&mut self.canvas, &self.devices);
        } else if self.screen.is_gameplay() || self.viewer.as_ref().is_some_and(|it| !it.shows_controls()) {
            self.enlarge_news(seconds);
        } else {
            self.enlarge_focus(seconds);
        }
        self.draw_pointer();
    }

    /// The HUD as it has been drawn so far, and the players.
    fn taken_in_play(&self) -> Vec<Rect> {
        let notes = self.canvas.notes();
        notes.lines.iter().map(|line| line.area).chain(notes.boxes.iter().copied()).collect()
    }

    fn enlarge_news(&mut self, seconds: f32) {
        let taken = self.taken_in_play();
        let State { band, news, passages, passages_of_play, .. } = &mut self.accessibility;
        match news.latest(passages, seconds) {
            Some(words) => band.draw_in_play(&mut self.canvas, words, &taken, seconds),
            None => band.hide(),
        }
        passages_of_play.clone_from(passages);
    }

    fn enlarge_focus(&mut self, seconds: f32) {
        let State { band, news, passages, .. } = &mut self.accessibility;
        if self.play.is_none() {
            *news = News::default();
        }
        let focused = self.focus.area().unwrap_or_default();
        let pointer =
            self.devices.pointer().filter(|_| self.devices.in_use() == Device::Mouse).map(Vec2::floor);
        let pointer = pointer.map(|it| it.as_ivec2()).filter(|&it| !focused.contains(it) && !band.covers(it));
        let pointed =
            pointer.and_then(|it| passages.iter().rfind(|passage| passage.area.grown(2).contains(it)));
        let words = match self.notices.showing().or(pointed.map(|passage| passage.text.as_str())) {
            Some(words) => words.to_owned(),
            None => {
                let on_control = passages.iter().filter(|passage| focused.contains(passage.area.centre()));
                let explanation = self.main_menu.refusal.as_deref().or(self.focus.explanation.as_deref());
                let explanation =
                    explanation.filter(|&it| !on_control.clone().any(|passage| passage.text == it));
                Vec::from_iter(on_control.map(|passage| passage.text.as_str()).chain(explanation)).join(" · ")
            }
        };
        let lines = self.canvas.notes().lines.iter().map(|line| line.area);
        let taken: Vec<Rect> = lines.chain(self.focus.areas()).collect();
        let key = self.devices.label_of(Reader::KEYS);
        band.draw_in_menu(&mut self.canvas, &words, key, focused, &taken, seconds);
    }
}
