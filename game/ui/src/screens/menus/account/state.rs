//! What the pages of the account, the daily run and the boards remember.

use tandem_sim::{Difficulty, Party};

use crate::model::GameChoice;
use crate::model::account::{AccountView, Fetched, Query};
use crate::screens::menus::lists::Paging;
use crate::widgets::Field;

pub(crate) struct AccountPages {
    pub(crate) view: AccountView,
    /// One for each step of the open form.
    pub(super) fields: [Field; 3],
    pub(crate) recovery_code: Option<String>,
    /// What this frame's page lacks.
    pub(crate) wanted: Option<Query>,
    /// At most one answer of each kind.
    fetched: Vec<(Query, Result<Fetched, String>)>,
    pub(in crate::screens::menus) paging: Paging,
    /// The run that the daily run's page shows.
    pub(in crate::screens::menus) daily: Option<GameChoice>,
    /// These three choose a board.
    pub(in crate::screens::menus) contest_index: usize,
    pub(in crate::screens::menus) difficulty: Difficulty,
    pub(in crate::screens::menus) party: Party,
    /// Where an admin's list of players begins.
    pub(super) first_name: Option<String>,
    /// The account and the run that an admin has open.
    pub(super) player: String,
    pub(super) run: String,
}

impl Default for AccountPages {
    fn default() -> Self {
        let (view, fields, recovery_code, wanted, fetched, paging) = Default::default();
        let (daily, contest_index, first_name, player, run) = Default::default();
        let (difficulty, party) = (Difficulty::Normal, Party::Solo);
        Self {
            view,
            fields,
            recovery_code,
            wanted,
            fetched,
            paging,
            daily,
            contest_index,
            difficulty,
            party,
            first_name,
            player,
            run,
        }
    }
}

impl AccountPages {
    pub(crate) fn set_view(&mut self, view: AccountView) {
        let asker = |it: &AccountView| (it.server.clone(), it.name.clone(), it.is_signed_in, it.today);
        if asker(&view) != asker(&self.view) {
            self.forget_answers();
        }
        self.view = view;
    }

    /// The answer to `query`. Until there is one, the app is asked for it.
    pub(in crate::screens::menus) fn fetch(&mut self, query: Query) -> Option<Result<Fetched, String>> {
        let answer = self.fetched.iter().find(|(asked, _)| *asked == query).map(|(_, answer)| answer.clone());
        if answer.is_none() {
            self.wanted.get_or_insert(query);
        }
        answer
    }

    pub(crate) fn set_fetched(&mut self, query: Query, answer: Result<Fetched, String>) {
        self.fetched.retain(|(asked, _)| std::mem::discriminant(asked) != std::mem::discriminant(&query));
        self.wanted.take_if(|wanted| *wanted == query);
        self.fetched.push((query, answer));
    }

    pub(crate) fn forget_lists(&mut self) {
        self.fetched.retain(|(asked, _)| !matches!(asked, Query::List { .. }));
    }

    pub(in crate::screens::menus) fn forget_answers(&mut self) {
        self.fetched.clear();
    }
}
