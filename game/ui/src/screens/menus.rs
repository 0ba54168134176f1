//! The main menu: its title page, and which screen each of the others is.

mod accessibility;
mod account;
mod boards;
mod codex;
mod connection_test;
mod daily;
mod forms;
mod goals;
mod heroes;
mod hosting;
mod lists;
mod nearby;
mod new_game;
mod options;
mod partners;
mod profiles;
mod rebinding;
mod replays;
mod saves;
mod setup;
mod state;
mod statistics;

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect};
use tandem_sim::Mode;

use self::account::{AccountForm, admin};
pub(crate) use self::hosting::Hosted;
pub(crate) use self::state::MainMenu;
use super::equipment::Wearer;
use super::{BUTTON_HEIGHT, MIDDLE, bottom_row, column, editor};
use crate::model::{LocalPlayers, Platform, Request};
use crate::widgets::Menu;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Page {
    #[default]
    Title,
    Modes,
    Players,
    /// Whom to play the tutorial with.
    Classmate,
    /// For a game with these players, or with `None` for hosting.
    Setup(Option<LocalPlayers>),
    /// The chart on which a hull is chosen.
    Voyage,
    Equipment(Wearer),
    Whereabouts(Hosted),
    /// For the invitation of a game nearby.
    Waiting,
    ConnectionTest,
    SavedRuns,
    SavedRun(usize),
    SavedRunDeletion(usize),
    Replays,
    Profiles,
    ProfileDeletion,
    Statistics,
    Partners,
    Daily,
    Boards,
    Account,
    /// This step of it, from 0.
    AccountForm(AccountForm, usize),
    RecoveryCode,
    AccountDeletion,
    /// For the answer to what one of the account's pages, or a board, has asked for.
    ServerWait,
    /// This and the next four are an admin's.
    Accounts,
    Player,
    PlayerDeletion,
    Run,
    RunDeletion,
    Goals,
    Codex,
    /// The player's own.
    Maps,
    Editor,
    /// Over either of those.
    MapDialog,
    Options,
    Accessibility,
    Rebinding,
    Form(Form),
}

impl Page {
    /// Whether it can be open over a paused game.
    pub(crate) fn opens_in_pause(self) -> bool {
        matches!(
            self,
            Self::Options
                | Self::Accessibility
                | Self::Rebinding
                | Self::ConnectionTest
                | Self::Form(Form::Name | Form::Server)
        ) || self.hosted() == Some(Hosted::ThisGame)
    }

    /// What it leads to hosting.
    pub(crate) fn hosted(self) -> Option<Hosted> {
        if let Self::Whereabouts(it) | Self::Form(Form::PublicAddress(it)) = self { Some(it) } else { None }
    }
}

/// A page with a line to type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Join,
    /// From which a port has been forwarded by hand.
    PublicAddress(Hosted),
    Server,
    Seed,
    Name,
    NewProfile,
    ProfileName,
}

pub(crate) fn show_page(menu: &mut Menu, state: &mut MainMenu, page: Page) -> Option<Request> {
    state.account.wanted = None;
    let request = match page {
        Page::Title => title(menu, state),
        Page::Modes => new_game::choose_mode(menu, state, Mode::ALL),
        Page::Players => new_game::choose_players(menu, state),
        Page::Classmate => new_game::choose_classmate(menu, state),
        Page::Setup(players) => setup::show(menu, state, players),
        Page::Voyage => setup::choose_hull(menu, state),
        Page::Equipment(wearer) => setup::equip(menu, state, wearer),
        Page::Whereabouts(hosted) => hosting::ask(menu, state, hosted),
        Page::Waiting => nearby::wait(menu, state),
        Page::ConnectionTest => connection_test::show(menu, state),
        Page::SavedRuns => saves::list(menu, state),
        Page::SavedRun(index) => saves::resume(menu, state, index),
        Page::SavedRunDeletion(index) => saves::confirm_deletion(menu, state, index),
        Page::Replays => replays::show(menu, state),
        Page::Profiles => profiles::list(menu, state),
        Page::ProfileDeletion => profiles::confirm_deletion(menu, state),
        Page::Statistics => statistics::show(menu, state),
        Page::Partners => partners::show(menu, state),
        Page::Daily => daily::show(menu, state),
        Page::Boards => boards::show(menu, state),
        Page::Account => account::show(menu, state),
        Page::AccountForm(form, step) => account::forms::show(menu, state, form, step),
        Page::RecoveryCode => account::show_recovery_code(menu, state),
        Page::AccountDeletion => account::confirm_deletion(menu, state),
        Page::ServerWait => account::wait(menu, state),
        Page::Accounts => admin::list_players(menu, state),
        Page::Player => admin::show_player(menu, state),
        Page::PlayerDeletion => admin::confirm_player_deletion(menu, state),
        Page::Run => admin::show_run(menu, state),
        Page::RunDeletion => admin::confirm_run_deletion(menu, state),
        Page::Goals => goals::show(menu, state),
        Page::Codex => codex::show(menu, state),
        Page::Maps => editor::list(menu, state),
        Page::Editor => editor::show(menu, state),
        Page::MapDialog => editor::dialog(menu, state),
        Page::Options => options::show(menu, state),
        Page::Accessibility => accessibility::show(menu, state),
        Page::Rebinding => rebinding::show(menu, state),
        Page::Form(form) => forms::show(menu, state, form),
    };
    if request.is_some() {
        state.refusal = None;
    }
    request
}

/// The ways to the open mode's goals and codex, if it has any.
fn collection_buttons(menu: &mut Menu, state: &mut MainMenu, [goals, codex]: [Rect; 2]) {
    if state.mode.prizes().next().is_some() {
        state.page_button(menu, goals, "Goals", Page::Goals);
        menu.explain(match goals::are_totals(state.mode) {
            true => "What there is to earn, and how near you are. Lost runs count too.",
            false => "What there is to earn, and how.",
        });
    }
    if !state.mode.codex().is_empty() {
        state.page_button(menu, codex, "Codex", Page::Codex);
        menu.explain("All that you have met, and how to deal with it.");
    }
}

fn title(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let corner = ivec2(Canvas::WIDTH - 6, Canvas::HEIGHT - 13);
    menu.canvas.label(env!("CARGO_PKG_VERSION"), corner, Align::Right, "steel");

    let has_saves = !state.records.saved_runs.is_empty();
    let mut next = column(Rect::new(MIDDLE - 86, if has_saves { 196 } else { 212 }, 172, 0));
    let pages = [
        Some(("Play", Page::Modes)),
        Some(("Join a friend", Page::Form(Form::Join))),
        has_saves.then_some(("Continue a run", Page::SavedRuns)),
    ];
    for (label, page) in pages.into_iter().flatten() {
        state.page_button(menu, next(), label, page);
    }
    let ([replays, statistics], [options, quit]) = (bottom_row(next()), bottom_row(next()));
    for (area, label, page) in [
        (replays, "Replays", Page::Replays),
        (statistics, "Statistics", Page::Statistics),
        (options, "Options", Page::Options),
    ] {
        state.page_button(menu, area, label, page);
    }
    // A page cannot close its tab.
    let can_quit = state.platform == Platform::Desktop;
    let is_chosen = menu.button(quit, if can_quit { "Quit" } else { "Full screen" });
    state.settings.full_screen ^= is_chosen && !can_quit;
    let profile = state.records.profile().map_or("No profile".into(), |name| format!("Profile: {name}"));
    let view = &state.account.view;
    let account = view
        .name
        .as_ref()
        .filter(|_| view.is_signed_in)
        .map_or("Account".into(), |name| format!("Account: {name}"));
    let height = BUTTON_HEIGHT - 2;
    let row =
        bottom_row::<2>(Rect { x: MIDDLE - 176, width: 352, ..next() }).map(|area| Rect { height, ..area });
    state.page_button(menu, row[0], &account, Page::Account);
    state.page_button(menu, row[1], &profile, Page::Profiles);
    (is_chosen && can_quit).then_some(Request::Quit)
}
