//! A tab with the game in it: reading its screen, and real clicks, touches and keys.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::Browser;
use crate::process::PATIENCE;

const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// All that is written on the page. The canvas's part needs `inspect` in the address.
const SCREEN: &str =
    "document.body.innerText + (window.tandemInspect?.().text.map(it => it[0]).join(' ') ?? '')";

/// One of a browser's tabs.
pub struct Tab<'a> {
    browser: &'a Browser,
    context: Value,
}

impl<'a> Tab<'a> {
    /// The picture is drawn by the processor, so it is as small as it can be.
    pub(super) fn new(browser: &'a Browser, context: Value) -> Self {
        let tab = Self { browser, context };
        tab.resize(640, 360);
        tab
    }

    fn call(&self, method: &str, mut parameters: Value) -> Value {
        parameters["context"] = self.context.clone();
        self.browser.call(method, parameters)
    }

    /// Returns before the game has loaded.
    pub fn go_to(&self, url: &str) {
        self.call("browsingContext.navigate", json!({ "url": url, "wait": "interactive" }));
    }

    /// As the button does.
    pub fn reload(&self) {
        self.call("browsingContext.reload", json!({ "wait": "interactive" }));
    }

    /// Brings it to the front, which hides the others.
    pub fn show(&self) {
        self.call("browsingContext.activate", json!({}));
    }

    /// As its cross does.
    pub fn close(self) {
        self.call("browsingContext.close", json!({ "promptUnload": true }));
    }

    /// In CSS pixels.
    pub fn resize(&self, width: u32, height: u32) {
        self.call("browsingContext.setViewport", json!({ "viewport": { "width": width, "height": height } }));
    }

    /// The value of an expression, or of the promise that it gives. `undefined` is null.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        let answer = self.evaluate(&format!("(async () => JSON.stringify(await ({expression}) ?? null))()"));
        answer["value"].as_str().expect("a string").parse().expect("JSON")
    }

    #[track_caller]
    fn evaluate(&self, expression: &str) -> Value {
        let parameters =
            json!({ "expression": expression, "target": { "context": self.context }, "awaitPromise": true });
        let mut answer = self.browser.call("script.evaluate", parameters);
        assert!(answer["type"] == "success", "{expression}\n{answer}");
        answer["result"].take()
    }

    /// Waits until an expression is neither null nor false, and gives it.
    #[track_caller]
    pub fn wait_for(&self, expression: &str) -> Value {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let value = self.eval(expression);
            if !value.is_null() && value != false {
                return value;
            }
            let screen = self.screen();
            assert!(
                Instant::now() < deadline && !screen.contains("has crashed"),
                "{expression}\nwith: {screen}"
            );
            thread::sleep(POLL_INTERVAL);
        }
    }

    /// All that is written on it.
    pub fn screen(&self) -> String {
        self.eval(SCREEN).as_str().expect("a string").to_owned()
    }

    /// Waits until that has `text` in it.
    #[track_caller]
    pub fn wait_for_text(&self, text: &str) {
        self.wait_for(&format!("({SCREEN}).includes({})", json!(text)));
    }

    /// Waits until a match has been confirmed up to this tick, and gives the tick that it is at.
    #[track_caller]
    pub fn wait_for_tick(&self, tick: u64) -> u64 {
        self.wait_for(&format!("window.tandemInspect?.().tick >= {tick} && tandemInspect().tick"))
            .as_u64()
            .expect("a tick")
    }

    /// Waits for the end of the match.
    #[track_caller]
    pub fn result(&self) -> Value {
        self.wait_for("window.tandemResult")
    }

    /// Waits for a line that begins with `text`, and gives the point of the canvas in its middle.
    #[track_caller]
    pub fn find(&self, text: &str) -> [i64; 2] {
        let line = self.wait_for(&format!(
            "document.getElementById('curtain').hidden && tandemInspect().text.findLast(it => it[0].startsWith({}))",
            json!(text)
        ));
        [1, 2].map(|index| line[index].as_i64().expect("a coordinate"))
    }

    /// With the mouse, on such a line.
    #[track_caller]
    pub fn click(&self, text: &str) {
        self.press("mouse", &[self.find(text)], Duration::ZERO);
    }

    /// With a finger.
    #[track_caller]
    pub fn tap(&self, text: &str) {
        self.press("touch", &[self.find(text)], Duration::ZERO);
    }

    /// Puts a `mouse` or a `touch` down at the first point of the canvas, moves it through the rest, and holds it.
    pub fn press(&self, pointer: &str, points: &[[i64; 2]], held: Duration) {
        let area = self.eval("document.getElementById('game').getBoundingClientRect()");
        let side = |name: &str| area[name].as_f64().expect("a number");
        let on_page = |start, at: i64| (side(start) + at as f64 * side("width") / 640.0) as i64;
        let moves = points
            .iter()
            .map(|&[x, y]| json!({ "type": "pointerMove", "x": on_page("x", x), "y": on_page("y", y) }));
        let mut actions = Vec::from_iter(moves);
        actions.insert(1, json!({ "type": "pointerDown", "button": 0 }));
        actions.push(json!({ "type": "pause", "duration": held.as_millis() }));
        actions.push(json!({ "type": "pointerUp", "button": 0 }));
        self.perform(json!({ "type": "pointer", "id": pointer, "parameters": { "pointerType": pointer }, "actions": actions }));
    }

    /// Taps a key for each character. WebDriver has characters of its own for keys such as Enter.
    pub fn type_text(&self, text: &str) {
        let actions = text
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        self.perform(json!({ "type": "key", "id": "keyboard", "actions": Vec::from_iter(actions) }));
    }

    /// Holds the keys of these characters down together.
    pub fn hold_keys(&self, keys: &str, held: Duration) {
        let all = |kind| keys.chars().map(move |key| json!({ "type": kind, "value": key }));
        let actions = all("keyDown")
            .chain([json!({ "type": "pause", "duration": held.as_millis() })])
            .chain(all("keyUp"));
        self.perform(json!({ "type": "key", "id": "keyboard", "actions": Vec::from_iter(actions) }));
    }

    fn perform(&self, source: Value) {
        self.call("input.performActions", json!({ "actions": [source] }));
    }

    /// As the dialog of the game's "Open a file" would.
    pub fn choose_file(&self, file: &Path) {
        let picker = self.evaluate("document.getElementById('picker')");
        self.call(
            "input.setFiles",
            json!({ "element": { "sharedId": picker["sharedId"] }, "files": [file] }),
        );
    }

    /// Writes `NAME.png` in the folder that `TANDEM_SCREENSHOTS` names, if it names one.
    pub fn screenshot(&self, name: &str) {
        if let Some(folder) = env::var_os("TANDEM_SCREENSHOTS") {
            let answer = self.call("browsingContext.captureScreenshot", json!({}));
            let png = BASE64_STANDARD.decode(answer["data"].as_str().expect("a string")).expect("base64");
            fs::write(Path::new(&folder).join(name).with_added_extension("png"), png)
                .expect("a folder to write in");
        }
    }
}
