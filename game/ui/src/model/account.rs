//! What the screens are told of the account, the daily run and the boards, and what they ask about those.

use std::fmt;

use tandem_api::{AccountList, Board, Credentials, PasswordChange, Recovery, RunList};
use tandem_sim::{Day, Difficulty, Mode, Party};

pub use super::records::{DailyEntry, PartnerEntry};

/// The chosen profile's account on the server that is set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AccountView {
    /// What the server is called, if there is one.
    pub server: Option<String>,
    /// Why no account can be used, as a sentence.
    pub obstacle: Option<String>,
    /// That of the account which the profile is attached to.
    pub name: Option<String>,
    /// Whether it has a token.
    pub is_signed_in: bool,
    /// Whether it can list and delete others.
    pub is_admin: bool,
    /// What waits to be sent and why, as a sentence.
    pub progress: String,
    /// By this machine's clock.
    pub today: Day,
}

impl Default for AccountView {
    fn default() -> Self {
        let (server, obstacle, name, is_signed_in, is_admin, progress) = Default::default();
        Self { server, obstacle, name, is_signed_in, is_admin, progress, today: Day(0) }
    }
}

/// Something that the player has asked for on one of those screens.
#[derive(Clone, PartialEq, Eq)]
pub enum AccountRequest {
    /// Make an account, and attach the profile to it.
    SignUp(Credentials),
    /// Attach the profile to an account.
    SignIn(Credentials),
    /// Replace a forgotten password, and sign in.
    Recover(Recovery),
    /// Replace the password.
    ChangePassword(PasswordChange),
    /// Revoke this machine's token.
    SignOut,
    /// Revoke every machine's.
    SignOutEverywhere,
    /// Forget an account that is signed out.
    Detach,
    /// Send and fetch now.
    Sync,
    /// Delete the account of this name: our own, or as an admin anyone's.
    DeleteAccount(String),
    /// Delete the run of this id, as an admin.
    DeleteRun(String),
    /// Fetch a run and show it.
    Watch {
        /// Which.
        id: String,
        /// The accounts that have sent it.
        names: Vec<String>,
    },
}

/// It leaves out the fields, so that no log can show a password.
impl fmt::Debug for AccountRequest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        std::mem::discriminant(self).fmt(formatter)
    }
}

/// Something that a screen shows and the server has. Each `after` is the `next` of the page before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    /// Whether it keeps accounts at all.
    Api,
    /// Today's run.
    Daily(Mode),
    /// A page of a list.
    List {
        /// Which.
        list: List,
        /// With `None`, its first.
        after: Option<String>,
    },
}

/// A list that the server gives a page at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum List {
    /// Ranked runs.
    Board(Mode, Contest, Party),
    /// For an admin: the accounts, from this name on.
    Accounts(Option<String>),
    /// For an admin: the runs of this account.
    Runs(String),
}

/// What a board's runs have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// They are this day's.
    Daily(Day),
    /// They began on this level.
    Level(u32, Difficulty),
}

/// The answer to a [`Query`].
#[derive(Clone, Debug)]
pub enum Fetched {
    /// It keeps accounts.
    Api,
    /// The server's date, and its seed.
    Daily(Day, u64),
    /// A page of a board.
    Board(Board),
    /// A page of the accounts.
    Accounts(AccountList),
    /// A page of an account's runs.
    Runs(RunList),
}
