//! The window on other drivers, monitors and desktops.

use super::*;

/// Where the loaders are told to look for drivers.
const NO_VULKAN: (&str, &str) = ("VK_ICD_FILENAMES", "/nonexistent");
const NO_OPENGL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent");

impl Display {
    /// How many of the screen's columns have something other than black in them.
    fn columns_drawn_on(&self) -> usize {
        // An XWD file ends with its pixels, which have a byte to spare.
        let file = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let (pixels, _) = file[file.len() - 4 * SCREEN_WIDTH * SCREEN_HEIGHT..].as_chunks::<4>();
        let is_drawn_on =
            |x: &usize| pixels[*x..].iter().step_by(SCREEN_WIDTH).any(|pixel| pixel[..3] != [0; 3]);
        (0..SCREEN_WIDTH).filter(is_drawn_on).count()
    }
}

#[test]
fn the_picture_fills_a_window_that_fits_a_scaled_monitor_with_vulkan_or_with_opengl() {
    let mut network = Network::new();
    for missing in [NO_OPENGL, NO_VULKAN] {
        let (display, here) = (Display::open(), network.host());
        let _window = Process::spawn(display.tandem(&here).envs([missing, ("WINIT_X11_SCALE_FACTOR", "2")]));
        eventually("the picture", || (display.columns_drawn_on() == SCREEN_WIDTH * 7 / 8).then_some(()));
    }
}

#[test]
fn no_graphics_driver_is_a_message_and_not_a_panic() {
    let (display, mut network) = (Display::open(), Network::new());
    let here = network.host();
    let window = Process::spawn(display.tandem(&here).envs([NO_VULKAN, NO_OPENGL]));
    window.finish().expect_failure(1, "no graphics driver");
}

#[test]
fn alt_and_enter_switch_to_full_screen() {
    let (display, mut network, data) = (Display::open(), Network::new(), TempDir::new().unwrap());
    let here = network.host();
    let _window = Process::spawn(display.tandem(&here).arg("--data-dir").arg(data.path()));
    display.xdotool("search --sync --onlyvisible --name ^Tandem$ windowfocus --sync key alt+Return");
    eventually("the setting", || {
        fs::read_to_string(data.path().join("settings.toml"))
            .ok()?
            .contains("full_screen = true")
            .then_some(())
    });
}

#[test]
fn a_window_that_wayland_does_not_show_is_joined_and_plays() {
    let (mut network, runtime) = (Network::new(), TempDir::new().unwrap());
    let (here, there) = (network.host(), network.host());
    // With no output it never asks for another frame, just as for a window that is hidden.
    let mut weston = here.command("weston");
    weston.args(["--backend=headless-backend.so", "--no-config", "--socket=wayland"]);
    weston.arg("--no-outputs").env("XDG_RUNTIME_DIR", runtime.path());
    let _weston = Process::spawn(&mut weston);
    eventually("weston", || runtime.path().join("wayland").exists().then_some(()));

    let mut tandem = here.command(TANDEM);
    tandem.env("XDG_RUNTIME_DIR", runtime.path()).env("WAYLAND_DISPLAY", "wayland").env_remove("DISPLAY");
    let mut window = Process::spawn(tandem.args(["host", "--bot", "skilled", "--ticks", "60", "--json"]));
    let invitation = window.invitation();
    let guest = headless(&there, &["join", &invitation, "--bot", "skilled"]).finish().json();
    assert_eq!((&guest["ticks"], &guest["checksum"]), (&60.into(), &window.finish().json()["checksum"]));
}
