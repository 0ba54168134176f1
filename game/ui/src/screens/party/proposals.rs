//! Asking the partner to agree to something, and being asked.

use tandem_render::{Align, Rect, shortened};
use tandem_sim::PlayerId;
use tandem_sim::evening::{PartyStatus, Proposal};

use crate::config::ModeText;
use crate::devices::Key;
use crate::model::{MatchScreen, MatchView, PartyRequest, Request};
use crate::screens::{bottom_row, dialog};
use crate::widgets::Menu;

pub(super) fn asked(menu: &mut Menu, status: &PartyStatus, view: &MatchView) -> Option<Request> {
    let (proposal, name) = (status.asked?, shortened(view.name(view.seat().partner()), 140));
    let is_playing = !matches!(view.screen, MatchScreen::Lobby | MatchScreen::Result);
    let after = match proposal {
        Proposal::Practice => " It counts for nothing.",
        Proposal::GiveSeat(_) if view.seat() == PlayerId::Two => " You would watch.",
        Proposal::Restart | Proposal::Lobby | Proposal::Game { .. } if is_playing => {
            " This game would end here."
        }
        _ => "",
    };
    let area = show(menu, "Shall we?", &format!("{name} would like to {}.{after}", deed(proposal, status)));
    let [yes, no] = bottom_row(area);
    let (agrees, declines) =
        (menu.shortcut(yes, "Agree", &[Key::Enter, Key::PadSouth]), menu.back_button(no, "Not now"));
    // The key that agrees also chooses whichever button has the focus.
    (agrees || declines).then_some(Request::Party(PartyRequest::Reply(!declines)))
}

pub(super) fn waiting(menu: &mut Menu, status: &PartyStatus, view: &MatchView) -> Option<Request> {
    let name = shortened(view.name(view.seat().partner()), 140);
    let area =
        show(menu, "Asking", &format!("Waiting for {name} to agree to {}.", deed(status.proposed?, status)));
    menu.back_button(bottom_row::<3>(area)[1], "Cancel")
        .then_some(Request::Party(PartyRequest::Suggest(None)))
}

fn show(menu: &mut Menu, heading: &str, words: &str) -> Rect {
    let area = dialog(menu.canvas, heading, "amber", 380, 124);
    menu.canvas.paragraph(words, area, Align::Centre, "cream");
    area
}

/// It follows `to`.
fn deed(proposal: Proposal, status: &PartyStatus) -> String {
    let watcher = |id| status.watchers.iter().find(|it| it.0 == id).map_or("a watcher", |it| &it.1);
    match proposal {
        Proposal::Restart => "restart this game".into(),
        Proposal::Retry => {
            format!("retry from {}", status.checkpoint.as_deref().unwrap_or("the checkpoint").to_lowercase())
        }
        Proposal::Practice => "practise the last half minute".into(),
        Proposal::Lobby => "go back to the lobby".into(),
        Proposal::Game { mode, .. } => format!("play {}", ModeText::of(mode).title),
        Proposal::GiveSeat(id) => format!("give {} the second seat", watcher(id)),
        Proposal::RemoveWatcher(id) => format!("remove {}", watcher(id)),
    }
}
