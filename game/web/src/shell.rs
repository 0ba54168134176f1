//! The app in a page: starting it, a frame, and doing what it asks.

mod address_bar;
mod clipboard;
mod devices;
mod dom;
mod files;
mod inspector;
mod network;
mod pacing;
mod pads;
mod painter;
mod speakers;
mod storage;
mod synthesiser;
mod text_field;
mod visibility;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use tandem_app::{App, ShellRequest};
use tandem_match::{PeerOptions, Phase, Role, Services};
use tandem_ui::{DeviceEvent, Platform};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{JSON, Reflect};

use self::address_bar::AddressBar;
use self::dom::{document, element, now, window};
use self::inspector::Inspector;
use self::network::BrowserNetwork;
use self::pads::Pads;
use self::painter::Painter;
use self::speakers::Speakers;
use self::storage::Keeper;
use crate::address::Address;

/// After this, the lobby shows what it is waiting for.
const LONGEST_SILENT_JOIN: Duration = Duration::from_millis(1500);

struct Shell {
    app: App,
    address_bar: AddressBar,
    keeper: Keeper,
    painter: Painter,
    speakers: Speakers,
    pads: Pads,
    inspector: Inspector,
    /// How many matches had been finished when `tandemResult` was last looked at.
    results: u32,
    loading_until: Option<Duration>,
    is_closed: bool,
}

/// The shell, as the page's listeners hold it.
#[derive(Clone)]
struct Handle(Rc<RefCell<Shell>>);

impl Handle {
    /// Does nothing for an event that a frame has itself caused, or once the page has crashed or closed.
    fn with(&self, action: impl FnOnce(&mut Shell)) {
        let Some(mut shell) = self.0.try_borrow_mut().ok().filter(|shell| !shell.is_closed) else { return };
        if shell.keeper.keep_leases() {
            action(&mut shell);
        } else {
            // It has slept while another tab played on, so nothing of its game may be stored.
            shell.is_closed = true;
            dom::drop_curtain("Your match has gone on in another tab. Reload this one to play here again.");
        }
    }

    fn send(&self, event: DeviceEvent) {
        self.with(|shell| shell.app.handle(event));
    }

    /// A page may start its sound, copy or fill the screen only in answer to a press, so that gets a frame at once.
    fn send_gesture(&self, event: DeviceEvent) {
        self.with(|shell| {
            shell.speakers.wake();
            shell.app.handle(event);
            shell.frame();
        });
    }
}

/// Starts the game on the page's canvas.
#[wasm_bindgen]
#[allow(unreachable_pub, reason = "the loader calls it")]
pub async fn start() -> Result<(), JsValue> {
    // The trap that follows has the loader say that the game has crashed.
    std::panic::set_hook(Box::new(|panic| {
        element::<web_sys::Element>("detail").set_text_content(Some(&panic.to_string()));
    }));
    let written_server = element::<web_sys::Element>("server").get_attribute("content").unwrap_or_default();
    let address = Address::new(&window().location().href()?, &written_server).map_err(|it| it.to_string())?;
    let (keeper, server) = (Keeper::open().await, address.server());
    let network =
        BrowserNetwork { address: address.clone(), server: server.as_ref().ok().cloned().flatten() };
    let platform =
        Platform::Browser { has_server: network.server.is_some(), keeps_data: keeper.is_lasting() };
    let peer = PeerOptions { name: address.parameter("name").map(str::to_owned), ..PeerOptions::default() };

    let mut app = App::new(Services { data: keeper.data(), network: Arc::new(network) }, peer, |_| {});
    app.set_platform(platform);
    app.set_controller(address.controller());
    app.set_full_screen(false);
    if address.parameter("inspect").is_some() {
        app.log_text();
    }
    let mut address_bar = AddressBar::new(address);
    for error in [server.err(), address_bar.follow(&mut app).err()].into_iter().flatten() {
        app.notify(error.to_string());
    }

    let loading_until = Some(now() + LONGEST_SILENT_JOIN);
    let (painter, (speakers, pads, inspector, results)) = (Painter::new()?, Default::default());
    let shell = Shell {
        app,
        address_bar,
        keeper,
        painter,
        speakers,
        pads,
        inspector,
        results,
        loading_until,
        is_closed: false,
    };
    let shell = Handle(Rc::new(RefCell::new(shell)));
    for listen in [devices::listen, text_field::listen, files::listen, visibility::listen, inspector::expose]
    {
        listen(&shell);
    }
    pacing::run(shell)
}

impl Shell {
    /// All of a frame but its picture, which a hidden tab has no use for.
    fn frame(&mut self) {
        let began = now();
        let requests = self.app.frame(began, self.pads.poll());
        requests.into_iter().for_each(|request| self.fulfil(request));
        self.speakers.play(self.app.ui().soundscape());
        self.keeper.update(&mut self.app);
        self.address_bar.show(&self.app);
        text_field::show(self.app.ui().text_field());
        self.publish_result();
        self.inspector.count_frame(began);
    }

    /// A link's loading screen stays for a moment, until the host answers. With no graphics card, a picture on every
    /// frame would make each step of the handshake wait its turn.
    fn paint(&mut self) {
        if let Some(deadline) = self.loading_until {
            let status = self.app.current_match().map(|game| game.status());
            let is_joining = status
                .is_some_and(|it| it.role == Some(Role::Guest) && matches!(it.phase, Phase::Connecting(_)));
            if is_joining && now() < deadline {
                return;
            }
            self.loading_until = None;
            dom::raise_curtain();
        }
        self.painter.paint(self.app.ui().canvas());
        self.inspector.count_painting(&self.app);
    }

    fn fulfil(&mut self, request: ShellRequest) {
        match request {
            ShellRequest::Copy(text) => self.app.copied(clipboard::copy(&text)),
            ShellRequest::Paste => clipboard::paste(&mut self.app),
            ShellRequest::FullScreen(false) => document().exit_fullscreen(),
            ShellRequest::FullScreen(true) => visibility::fill_screen(&mut self.app),
            ShellRequest::Download { name, bytes } => files::download(&name, &bytes),
            ShellRequest::PickFile => files::pick(),
            // Only a desktop's screens offer it.
            ShellRequest::Quit => {}
        }
    }

    /// For a script that drives the page.
    fn publish_result(&mut self) {
        let game = self.app.current_match();
        let results = game.map_or(0, |game| game.network_stats().matches);
        if std::mem::replace(&mut self.results, results) != results
            && let Some(Ok(result)) =
                game.and_then(|game| Some(JSON::parse(&game.result_json()?.to_string())))
        {
            Reflect::set(&window(), &"tandemResult".into(), &result).ok();
        }
    }
}
