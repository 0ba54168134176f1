//! The account's page: who is signed in, and what can be done about that.

pub(super) mod admin;
pub(super) mod forms;
mod state;

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect};

pub(crate) use self::forms::AccountForm;
pub(crate) use self::state::AccountPages;
use crate::model::Request;
use crate::model::account::{AccountRequest, AccountView, Query};
use crate::screens::{BUTTON_HEIGHT, Form, MainMenu, Page, bottom_row, column, confirm, dialog, help};
use crate::widgets::Menu;

pub(super) const NO_SERVER: &str =
    "Accounts and boards are kept on a Tandem server, and none is set. Choose Server, and type its address.";
const ABOUT: &str = "Nobody needs an account to play. One keeps this profile's statistics, stars and unlocks for your \
    other machines, and puts its runs on the boards under your name.";

/// What one of the page's buttons does.
enum Deed {
    Open(Page),
    Ask(AccountRequest),
}

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    state.account.fields = Default::default();
    if state.account.recovery_code.is_some() {
        state.open(Page::RecoveryCode);
    }
    let view = state.account.view.clone();
    let heading = view.name.as_deref().filter(|_| view.is_signed_in).unwrap_or("Account");
    let area = dialog(menu.canvas, heading, "cream", 460, 300);
    let (words, warning) = standing(state, &view);
    menu.canvas.paragraph(&words, Rect { height: 42, ..area }, Align::Centre, "mint");
    menu.canvas.paragraph(&warning, Rect { y: area.y + 42, height: 42, ..area }, Align::Centre, "amber");

    let (mut next, mut request) = (column(Rect { y: area.y + 88, ..area }), None);
    let mut row = [area; 2];
    for (index, (label, meaning, deed)) in choices(state, &view).into_iter().enumerate() {
        if index % 2 == 0 {
            row = bottom_row(next());
        }
        match (menu.button(row[index % 2], &label), deed) {
            (false, _) => {}
            (true, Deed::Open(page)) => state.open(page),
            (true, Deed::Ask(asked)) => request = Some(Request::Account(asked)),
        }
        menu.explain(meaning);
    }
    state.back_button(menu, bottom_row::<3>(area)[1]);
    help(menu, state, "", Rect { y: area.end().y - 58, height: 36, ..area });
    request
}

/// Who is signed in, and what is amiss.
fn standing(state: &mut MainMenu, view: &AccountView) -> (String, String) {
    let server = view.server.as_deref().unwrap_or_default();
    let words = match (&view.name, view.is_signed_in) {
        (Some(_), true) => return (format!("You are signed in on {server}."), view.progress.clone()),
        (Some(name), false) => {
            format!("This profile belongs to {name}, who is signed out. Its games are kept.")
        }
        (None, _) => ABOUT.into(),
    };
    let warning = match (&view.obstacle, &view.server) {
        (Some(obstacle), _) => obstacle.clone(),
        (None, None) => NO_SERVER.into(),
        (None, Some(_)) => {
            state.account.fetch(Query::Api).and_then(Result::err).unwrap_or_else(|| view.progress.clone())
        }
    };
    (words, warning)
}

fn choices(state: &MainMenu, view: &AccountView) -> Vec<(String, &'static str, Deed)> {
    let form = |form| Deed::Open(Page::AccountForm(form, 0));
    let mut choices = Vec::new();
    let mut add = |label: &str, meaning, deed| choices.push((label.to_owned(), meaning, deed));
    if view.is_signed_in {
        add(
            "Sync now",
            "Send what waits, and fetch what you have played elsewhere.",
            Deed::Ask(AccountRequest::Sync),
        );
        add("Change password", "It signs out your other machines.", form(AccountForm::ChangePassword));
        add(
            "Sign out",
            "This profile keeps its games, and sends new ones when you are back.",
            Deed::Ask(AccountRequest::SignOut),
        );
        add(
            "Sign out everywhere",
            "For a machine that you have lost, or left signed in.",
            Deed::Ask(AccountRequest::SignOutEverywhere),
        );
        add(
            "Delete my account",
            "It asks first. This profile keeps its games.",
            Deed::Open(Page::AccountDeletion),
        );
        if view.is_admin {
            add(
                "Players",
                "You are an admin: list and delete players and their runs.",
                Deed::Open(Page::Accounts),
            );
        }
        return choices;
    }
    if view.server.is_some() && view.obstacle.is_none() {
        let attaches = match view.name {
            Some(_) => "Another account than this profile's gets a profile of its own.",
            None => "This profile's games join the account's. For somebody else, make a new profile first.",
        };
        add("Sign in", attaches, form(AccountForm::SignIn));
        add("Sign up", attaches, form(AccountForm::SignUp));
        add(
            "Forgot password",
            "The recovery code that you were given replaces it.",
            form(AccountForm::Recover),
        );
    }
    add(&state.server_label(), "Where accounts and boards are kept.", Deed::Open(Page::Form(Form::Server)));
    if view.name.is_some() {
        add(
            "Detach this profile",
            "Frees it, with its games, to join another account.",
            Deed::Ask(AccountRequest::Detach),
        );
    }
    choices
}

pub(super) fn show_recovery_code(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "Your recovery code", "cream", 460, 190);
    let words = "Keep it somewhere safe. It is the only way back into your account if you forget the password, and \
        it is shown only this once.";
    menu.canvas.paragraph(words, area, Align::Centre, "mint");
    let (code, frame) = (state.account.recovery_code.clone()?, Rect { y: area.y + 44, height: 40, ..area });
    menu.canvas.boxed(frame, "ink", "amber");
    if Canvas::large_text_width(&code) < frame.width - 8 {
        menu.canvas.heading(&code, frame.centre() - ivec2(0, 7), "white");
    } else {
        menu.canvas.paragraph(&code, frame.grown(-8), Align::Centre, "white");
    }
    help(menu, state, "", Rect { y: frame.end().y, height: 24, ..area });
    // Escape does not close it, since nothing brings it back.
    let [copy, kept] = bottom_row(area);
    let copies = menu.copy_button(copy, "Copy");
    if menu.button(kept, "I have kept it") {
        state.account.recovery_code = None;
        state.back();
    }
    copies.then_some(Request::Copy(code))
}

pub(super) fn confirm_deletion(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let name = state.account.view.name.clone().unwrap_or_default();
    let words = format!(
        "The server will forget \"{name}\" for good, and take its runs off the boards. This profile keeps its games."
    );
    confirm(menu, state, "Delete your account?", &words)
        .then_some(Request::Account(AccountRequest::DeleteAccount(name)))
}

pub(super) fn wait(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "One moment", "cream", 360, 130);
    menu.canvas.paragraph(
        &state.awaited,
        Rect { height: area.height - BUTTON_HEIGHT, ..area },
        Align::Centre,
        "mint",
    );
    // A second Enter, meant for the form, must not cancel it.
    (menu.back_button(bottom_row::<3>(area)[1], "Cancel") && menu.seconds > 0.25).then(|| state.back());
    None
}
