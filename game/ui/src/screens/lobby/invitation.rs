//! The top of the lobby: what to send a friend, as text and as a code for a phone's camera.

use glam::ivec2;
use qrcode::{Color, EcLevel, QrCode};
use tandem_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, paragraph_height};
use tandem_sim::PlayerId;

use crate::devices::Device;
use crate::model::{OnlineView, Reachability};
use crate::widgets::Menu;

/// Enough for 78 bytes at two pixels a module.
const QR_SIDE: i32 = 78;
const QUIET_MODULES: i32 = 3;

/// It keeps the code of the last link, which is too slow to make on every frame.
#[derive(Default)]
pub(super) struct InvitationCard(Option<(String, QrCode)>);

impl InvitationCard {
    pub(super) fn draw(&mut self, menu: &mut Menu, online: &OnlineView, mut area: Rect) {
        let (canvas, is_phone) = (&mut *menu.canvas, menu.devices.in_use() == Device::Touch);
        if let Some(obstacle) = online.obstacle() {
            let colour = if online.reachability == Reachability::AskingRouter { "amber" } else { "pink" };
            canvas.boxed(area, "ink", "deep");
            let height = paragraph_height(obstacle, area.width - 16);
            let lines = Rect { y: area.centre().y - height / 2 + 2, height, ..area.grown(-8) };
            return canvas.paragraph(obstacle, lines, Align::Centre, colour);
        }
        if self.0.as_ref().map(|(link, _)| link) != online.link.as_ref() {
            let encode = |link: &String| QrCode::with_error_correction_level(link, EcLevel::L).ok();
            self.0 = online.link.as_ref().and_then(|link| Some((link.clone(), encode(link)?)));
        }
        if let Some((_, code)) = self.0.as_ref().filter(|_| online.seat == PlayerId::One) {
            area.width -= QR_SIDE + 8;
            draw_code(canvas, code, Rect::new(area.end().x + 8, area.y - 8, QR_SIDE, QR_SIDE));
        }
        let (middle, (words, colour)) = (area.centre().x, caption(online, is_phone));
        canvas.label(words, ivec2(middle, area.y), Align::Centre, colour);
        let (text, area) = (online.to_share(), Rect { y: area.y + 14, height: area.height - 14, ..area });
        canvas.boxed(area, "ink", "deep");
        if Canvas::large_text_width(text) < area.width - 8 {
            return canvas.heading(text, area.centre() - ivec2(0, 7), "cyan");
        }
        canvas.heading(&online.code, ivec2(middle, area.y + 5), "cyan");
        let lines = Rect { y: area.y + 24, height: 2 * LINE_HEIGHT, ..area.grown(-4) };
        canvas.paragraph(text, lines, Align::Centre, Colour::WHITE);
    }
}

fn caption(online: &OnlineView, is_phone: bool) -> (&'static str, &'static str) {
    let is_local = ["//localhost", "//127.", "//[::1]"].iter().any(|host| online.invitation.contains(host));
    match &online.link {
        _ if online.seat != PlayerId::One => ("Your invitation", "mint"),
        Some(_) if is_local => ("Only this machine can open it. Host by its network address.", "amber"),
        _ if online.reachability == Reachability::Unconfirmed => {
            ("Send your friend this. If it does not open, look at your firewall.", "amber")
        }
        Some(_) if online.reachability == Reachability::Forwarded => {
            ("Your router lets your friend in. Send them this link.", "mint")
        }
        // It freezes the page while its owner is in a chat.
        Some(_) if is_phone => ("Send your friend this link, and come straight back here.", "mint"),
        Some(_) => ("Send your friend this link. It plays in any browser.", "mint"),
        None if online.lacks_page => {
            ("Send this invitation. Your friend needs the game: there is no page for browsers.", "mint")
        }
        None => ("Send your friend this invitation", "mint"),
    }
}

fn draw_code(canvas: &mut Canvas, code: &QrCode, area: Rect) {
    let modules = code.width() as i32;
    let pitch = area.width / (modules + 2 * QUIET_MODULES);
    let corner = area.centre() - modules * pitch / 2;
    canvas.fill(area, Colour::WHITE);
    for (index, _) in (0..).zip(code.to_colors()).filter(|(_, colour)| *colour == Color::Dark) {
        let module = corner + ivec2(index % modules, index / modules) * pitch;
        canvas.fill(Rect::at(module, ivec2(pitch, pitch)), "ink");
    }
}
