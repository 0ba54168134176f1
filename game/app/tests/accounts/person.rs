//! A person at an app, who reads its screen and clicks on what it says.

use std::time::Duration;

use tandem_app::{App, ShellRequest};
use tandem_match::{PeerOptions, Phase, Services};
use tandem_sim::{Career, Mode};
use tandem_ui::{DeviceEvent, Key};

/// Several ticks, since it is drawing that takes a test its time.
const FRAME: Duration = Duration::from_millis(250);
const MOST_FRAMES_OF_WAITING: u32 = 6_000;

pub(crate) struct Person {
    pub(crate) app: App,
    pub(crate) services: Services,
    pub(crate) clipboard: String,
    now: Duration,
    /// What passes of real time in a frame of waiting.
    pub(crate) real_pause: Duration,
}

impl Person {
    /// On the title screen, with `server` in their settings.
    pub(crate) fn new(services: Services, server: &str) -> Self {
        let settings = services.data.settings_file().unwrap();
        services.data.storage().rewrite(&settings, &format!("server = '{server}'")).unwrap();
        let mut app = App::new(services.clone(), PeerOptions::default(), |it| panic!("{it}"));
        app.log_text();
        Self { app, services, clipboard: String::new(), now: Duration::ZERO, real_pause: Duration::ZERO }
    }

    pub(crate) fn screen(&self) -> String {
        let mut lines =
            Vec::from_iter(self.app.ui().canvas().text_log().iter().map(|(line, _)| line.as_str()));
        // A line with a shadow is written twice.
        lines.dedup();
        lines.join(" ")
    }

    pub(crate) fn send(&mut self, events: impl IntoIterator<Item = DeviceEvent>) {
        self.now += FRAME;
        for request in self.app.frame(self.now, events) {
            let ShellRequest::Copy(text) = request else { panic!("nobody has asked for {request:?}") };
            self.clipboard = text;
        }
    }

    pub(crate) fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.send([]);
            self.send(DeviceEvent::tap(key));
        }
        self.send([]);
    }

    #[track_caller]
    pub(crate) fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..MOST_FRAMES_OF_WAITING {
            if is_so(self) {
                return;
            }
            std::thread::sleep(self.real_pause);
            self.send([]);
        }
        panic!("still: {}", self.screen());
    }

    #[track_caller]
    pub(crate) fn until_shown(&mut self, text: &str) {
        self.until(|person| person.screen().contains(text));
    }

    /// Clicks on each in turn, once it is a whole line of the screen. Of two such lines it takes the later.
    #[track_caller]
    pub(crate) fn click(&mut self, labels: &[&str]) {
        for label in labels {
            let place = |person: &Self| {
                let log = person.app.ui().canvas().text_log();
                log.iter().rfind(|(line, _)| line == label).map(|(_, area)| area.centre().as_vec2())
            };
            self.until(|person| place(person).is_some());
            self.send(place(self).map(DeviceEvent::PointerMoved));
            self.tap(&[Key::MouseLeft]);
        }
    }

    /// Answers a form's steps.
    pub(crate) fn fill(&mut self, lines: &[&str]) {
        for &line in lines {
            self.send([]);
            self.send([DeviceEvent::Typed(line.into())]);
            self.tap(&[Key::Enter]);
        }
    }

    /// From the title and back to it. The recovery code is left on the clipboard.
    pub(crate) fn sign_up(&mut self, name: &str, password: &str) {
        self.click(&["Account", "Sign up"]);
        self.fill(&[name, password]);
        self.click(&["Copy", "I have kept it"]);
        self.until_shown("Every game has been sent.");
        self.click(&["Back"]);
    }

    /// From the title to the page that asks who plays Altair.
    pub(crate) fn open_altair(&mut self) {
        self.click(&["Play"]);
        self.tap(&[Key::Tab, Key::Enter]);
    }

    /// From the title. It returns the seed.
    pub(crate) fn lose_the_daily_run(&mut self) -> u64 {
        self.open_altair();
        self.click(&["Daily run", "Alone"]);
        self.lose()
    }

    /// Until the aliens that they hurry along have won. It returns the seed.
    pub(crate) fn lose(&mut self) -> u64 {
        self.until(|person| person.is_in(&Phase::Playing));
        (0..4).for_each(|_| self.send([]));
        self.tap(&[Key::KeyF, Key::KeyR]);
        self.until(|person| person.is_in(&Phase::Finished));
        self.app.current_match().unwrap().status().finished.unwrap().state.setup().seed
    }

    /// Closes the game, and opens it again with the same settings.
    pub(crate) fn restart(&mut self) {
        let (server, real_pause) = (self.app.ui().settings().server.clone(), self.real_pause);
        self.app.close();
        *self = Self { real_pause, ..Self::new(self.services.clone(), &server) };
    }

    pub(crate) fn career(&self) -> Career {
        let profiles = self.services.data.profiles().unwrap();
        profiles.career(profiles.chosen().unwrap().id, Mode::Altair).unwrap()
    }

    fn is_in(&self, phase: &Phase) -> bool {
        self.app.current_match().is_some_and(|game| game.status().phase == *phase)
    }
}
