//! Measures the page: its size, the time from opening a link to the lobby, and a frame's time on the main thread.

use std::time::Duration;

use serde_json::Value;
use tandem_tests::{BadLink, Browser, Engine, Friends, headless, server};

const RUNS: usize = 5;
const MEGABITS_A_SECOND: u32 = 20;
const HOME_TO_HOME: BadLink = BadLink { round_trip_ms: 20, loss_percent: 0, jitter_ms: 0 };
/// The scenes that the window's stopwatch is read on.
const SCENES: [&str; 4] =
    ["mode=cuscuta&level=3&pin-carnage=100", "mode=altair", "mode=outbreak", "mode=racers"];
const SCENE_TICKS: u64 = 1200;

fn main() {
    for engine in [Engine::Chromium, Engine::Firefox] {
        let mut runs = Vec::from_iter((0..RUNS).map(|_| open_a_link(engine)));
        runs.sort();
        let ((median, bytes), (slowest, _)) = (runs[RUNS / 2], runs[RUNS - 1]);
        println!("{engine:?}: {bytes} bytes, and in the lobby after {median:.2?}, at most {slowest:.2?}");
        time_frames(engine);
    }
}

/// A browser that has been open for a moment and has never seen the page.
fn open_a_link(engine: Engine) -> (Duration, u64) {
    let Friends { near, far, .. } = &Friends::over(HOME_TO_HOME);
    near.limit_upload(MEGABITS_A_SECOND);
    let (mut host, browser) = (headless(near, "host --bot idle"), Browser::start(engine, far));
    let tab = browser.new_tab();
    std::thread::sleep(Duration::from_secs(8));
    tab.go_to(&host.link());
    // Asking sooner would take the processor from it.
    std::thread::sleep(Duration::from_secs(4));
    let lobby_at = duration(&tab.wait_for("window.tandemInspect?.().lobby_ms"));
    let bytes = tab.eval("performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0)");
    (lobby_at, bytes.as_u64().expect("a count"))
}

fn time_frames(engine: Engine) {
    let Friends { far, cloud, .. } = &Friends::default();
    let ((_server, home), browser) = (server(cloud, ""), Browser::start(engine, far));
    let tab = browser.new_tab();
    for scene in SCENES {
        tab.go_to(&format!("{home}?play&{scene}&seed=1&bot=skilled&partner=bot"));
        tab.wait_for_tick(1);
        // It starts the sound.
        tab.type_text("z");
        std::thread::sleep(Duration::from_secs(SCENE_TICKS / 60));
        let frames = tab.eval("tandemInspect().frame_ms");
        let mut frames = Vec::from_iter(frames.as_array().expect("a list").iter().map(duration));
        frames.sort();
        let [median, slow] = [50, 99].map(|percent| frames[frames.len() * percent / 100]);
        println!("{engine:?}, {scene}: a frame takes {median:.1?}, and 99 in 100 at most {slow:.1?}");
    }
}

fn duration(milliseconds: &Value) -> Duration {
    Duration::from_secs_f64(milliseconds.as_f64().expect("a time") / 1000.0)
}
