//! An admin's pages: every player, each one's runs, and deleting either.

use tandem_render::{Align, Rect};

use super::AccountForm;
use crate::model::Request;
use crate::model::account::{AccountRequest, List};
use crate::screens::menus::lists;
use crate::screens::{MainMenu, Page, bottom_row, confirm, dialog};
use crate::widgets::Menu;

pub(in crate::screens::menus) fn list_players(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "Players", "cream", 560, 352);
    let [earlier, later, find, back] = bottom_row(area);
    state.page_button(menu, find, "Find", Page::AccountForm(AccountForm::Find, 0));
    state.back_button(menu, back);
    let list = List::Accounts(state.account.first_name.clone());
    state.account.player = lists::show(menu, state, list, area, [earlier, later])?.id;
    state.open(Page::Player);
    None
}

pub(in crate::screens::menus) fn show_player(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, &state.account.player, "cream", 560, 352);
    let [earlier, later, delete, back] = bottom_row(area);
    state.back_button(menu, back);
    state.page_button(menu, delete, "Delete player", Page::PlayerDeletion);
    let list = List::Runs(state.account.player.clone());
    state.account.run = lists::show(menu, state, list, area, [earlier, later])?.id;
    state.open(Page::Run);
    None
}

pub(in crate::screens::menus) fn show_run(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, &format!("A run by {}", state.account.player), "cream", 380, 150);
    let about = ("Deleting it takes it off its board, for both players of a pair.", "cream");
    let (words, colour) = state.refusal.as_deref().map_or(about, |refusal| (refusal, "pink"));
    menu.canvas.paragraph(words, Rect { height: 60, ..area }, Align::Centre, colour);
    let [watch, delete, back] = bottom_row(area);
    let watches = menu.button(watch, "Watch");
    state.page_button(menu, delete, "Delete", Page::RunDeletion);
    state.back_button(menu, back);
    let (id, names) = (state.account.run.clone(), vec![state.account.player.clone()]);
    watches.then_some(Request::Account(AccountRequest::Watch { id, names }))
}

pub(in crate::screens::menus) fn confirm_player_deletion(
    menu: &mut Menu,
    state: &mut MainMenu,
) -> Option<Request> {
    let name = state.account.player.clone();
    let words = format!("The server will forget \"{name}\" for good, and take their runs off the boards.");
    confirm(menu, state, "Delete the player?", &words)
        .then_some(Request::Account(AccountRequest::DeleteAccount(name)))
}

pub(in crate::screens::menus) fn confirm_run_deletion(
    menu: &mut Menu,
    state: &mut MainMenu,
) -> Option<Request> {
    let request = Request::Account(AccountRequest::DeleteRun(state.account.run.clone()));
    confirm(menu, state, "Delete the run?", "It will be gone from its board for good.").then_some(request)
}
