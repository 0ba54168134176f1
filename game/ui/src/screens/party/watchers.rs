//! Who is watching, and the players' say over them.

use glam::ivec2;
use tandem_render::{Align, Canvas, LINE_HEIGHT, Rect, shortened};
use tandem_sim::PlayerId;
use tandem_sim::evening::Proposal;

use super::{PartyMenu, score};
use crate::model::{MatchScreen, MatchView, PartyRequest, Request};
use crate::screens::{bottom_row, dialog};
use crate::widgets::Menu;

const ROW_PITCH: i32 = 22;

pub(super) fn draw_names(canvas: &mut Canvas, watchers: &[(u32, String)], area: Rect) {
    if !watchers.is_empty() {
        score::list(canvas, "Watching", &Vec::from_iter(watchers.iter().map(|(_, name)| name.clone())), area);
    }
}

impl PartyMenu {
    pub(super) fn show_watchers(&mut self, menu: &mut Menu, view: &MatchView) -> Option<Request> {
        let (link, is_host) = (self.status.watch_invitation.clone(), view.seat() == PlayerId::One);
        let area = dialog(
            menu.canvas,
            "Watchers",
            "cream",
            460,
            150 + ROW_PITCH * self.status.watchers.len() as i32,
        );
        let (words, colour) = match (&self.refusal, &link) {
            (Some(refusal), _) => (&**refusal, "pink"),
            (None, Some(_)) => ("Friends can watch by this link. It gives nobody a seat.", "mint"),
            (None, None) if is_host => {
                ("Up to eight more friends can watch, in a browser or in the game.", "mint")
            }
            (None, None) => ("The host has not allowed watchers.", "mint"),
        };
        menu.canvas.paragraph(words, area, Align::Centre, colour);
        let shown = Rect { y: area.y + 26, height: 3 * LINE_HEIGHT, ..area };
        menu.canvas.paragraph(link.as_deref().unwrap_or_default(), shown, Align::Centre, "cyan");

        let ([switch, copy, back], mut request) = (bottom_row(area), None);
        if is_host
            && menu.button(switch, if link.is_some() { "Send them all away" } else { "Allow watchers" })
        {
            request = Some(Request::Party(PartyRequest::AllowWatchers(link.is_none())));
        }
        let label = if self.has_copied { "Copied" } else { "Copy link" };
        request = link.filter(|_| menu.copy_button(copy, label)).map(Request::Copy).or(request);
        self.back_button(menu, back);

        let is_between_games = matches!(view.screen, MatchScreen::Lobby | MatchScreen::Result);
        for (row, (id, name)) in (0..).zip(&self.status.watchers) {
            let remove = Rect::new(area.end().x - 80, area.y + 64 + row * ROW_PITCH, 80, 18);
            let seat = Rect { x: remove.x - 136, width: 130, ..remove };
            menu.canvas.label(&shortened(name, 190), ivec2(area.x, remove.y + 5), Align::Left, "cream");
            if is_between_games
                && menu.button(seat, if is_host { "Give the second seat" } else { "Give my seat" })
            {
                request = Some(Proposal::GiveSeat(*id).into());
            }
            if menu.button(remove, "Remove") {
                request = Some(Proposal::RemoveWatcher(*id).into());
            }
        }
        request
    }
}
