//! A phone's touches and keyboard, a gamepad, sound, and the whole screen.

use std::time::Duration;

use tandem_tests::Engine;

use crate::{ENTER, ESCAPE, Visit};

#[test]
fn a_phone_names_itself_builds_a_tower_and_finishes_a_lesson_by_touch() {
    let Visit { browser, home, .. } = &Visit::with(Engine::Chromium);
    let tab = browser.open(home);
    tab.resize(844, 390);
    ["Options", "Name:"].into_iter().for_each(|label| tab.tap(label));
    tab.tap("The profile's");
    // This is what brings up a phone's keyboard.
    tab.wait_for("document.activeElement.id == 'field'");
    tab.type_text("Zoë");
    tab.screenshot("phone-field");
    tab.type_text(ENTER);
    tab.find("Name: Zoë");

    ["Back", "Play", "A stealth dungeon", "Learn to play"].into_iter().for_each(|label| tab.tap(label));
    tab.find("Stick");
    tab.screenshot("phone-tutorial");
    tab.press("touch", &[[80, 220], [130, 220]], Duration::from_secs(4));
    tab.wait_for_text("Cut them down with Attack");
    tab.press("touch", &[[626, 12]], Duration::ZERO);
    tab.find("Resume");

    tab.go_to(&format!("{home}&play&mode=altair&seed=1"));
    tab.wait_for_tick(1);
    tab.press("touch", &[[320, 150]], Duration::ZERO);
    tab.find("2 taps");
    tab.screenshot("phone-altair");
    tab.press("touch", &[[320, 150]], Duration::ZERO);
    tab.find("Scrap");
    tab.screenshot("phone-altair-built");

    for (mode, button) in [("outbreak", "Dash"), ("racers", "Brake")] {
        tab.go_to(&format!("{home}&play&mode={mode}&partner=bot"));
        tab.wait_for_tick(1);
        tab.press("touch", &[[80, 220], [130, 220]], Duration::ZERO);
        tab.tap(button);
        tab.screenshot(&format!("phone-{mode}"));
    }
}

/// WebDriver has no gamepad, so the page is given one in the browser's own form.
#[test]
fn a_gamepad_drives_the_menus() {
    let Visit { browser, home, .. } = &Visit::with(Engine::Chromium);
    browser.preload(
        "window.pad = { index: 0, axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
         navigator.getGamepads = () => [window.pad, null];",
    );
    let tab = browser.open(home);
    tab.wait_for_text("A gamepad is connected");
    let frames = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))";
    for (part, on, off) in [("axes[1]", "1", "0"), ("buttons[0].pressed", "true", "false")] {
        tab.eval(&format!("(pad.{part} = {on}, await {frames}, pad.{part} = {off}, await {frames})"));
    }
    tab.wait_for_text("Type it here");
    tab.eval("window.pad = null");
    tab.wait_for_text("A gamepad is disconnected");
}

#[test]
fn a_click_starts_the_sound_and_fills_the_screen_and_a_lost_picture_comes_back() {
    let Visit { browser, home, .. } = &Visit::with(Engine::Chromium);
    let tab = browser.open(home);
    tab.find("Play");
    assert_eq!(tab.eval("tandemInspect().loudest_sample"), 0);
    tab.click("Full screen");
    tab.wait_for("document.fullscreenElement && tandemInspect().loudest_sample > 0.01");
    tab.eval("document.exitFullscreen()");
    tab.click("Options");
    tab.find("Full screen: off");
    tab.type_text(ESCAPE);

    tab.eval("(window.gl = document.getElementById('game').getContext('webgl2'), window.loss = gl.getExtension('WEBGL_lose_context'), loss.loseContext())");
    tab.wait_for("gl.isContextLost()");
    tab.eval("loss.restoreContext()");
    tab.wait_for(
        "new Promise(done => requestAnimationFrame(() => {
            const row = new Uint8Array(4 * 640);
            gl.readPixels(0, 180, 640, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
            done(new Set(row).size > 10);
        }))",
    );
}
