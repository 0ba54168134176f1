//! Fetching what the open screen shows of the server's: the daily run, a board or an admin's list.

use std::time::Duration;

use tandem_match::account::{Answer, Call, Server, Trouble};
use tandem_sim::Mode;
use tandem_ui::Ui;
use tandem_ui::account::{Contest, Fetched, List, Query};

/// So that holding a chooser's key does not ask for every board on the way.
const LEAST_INTERVAL: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(super) struct Fetcher {
    asked: Option<(Query, Call)>,
    not_before: Duration,
}

/// The server has not taken our token.
pub(super) struct Unauthorized;

impl Fetcher {
    pub(super) fn follow(
        &mut self,
        server: Option<&Server>,
        ui: &mut Ui,
        now: Duration,
    ) -> Result<(), Unauthorized> {
        self.asked.take_if(|(query, _)| ui.query() != Some(query));
        if let (None, Some(server), Some(query)) = (&self.asked, server, ui.query())
            && now >= self.not_before
        {
            (self.asked, self.not_before) = (Some((query.clone(), ask(server, query))), now + LEAST_INTERVAL);
        }
        let Some(answer) = self.asked.as_ref().and_then(|(_, call)| call.poll()) else { return Ok(()) };
        let Some((query, _)) = self.asked.take() else { return Ok(()) };
        let fetched = answer.and_then(|answer| read(&query, &answer));
        let is_unauthorized = matches!(fetched, Err(Trouble::Unauthorized(_)));
        ui.set_fetched(query, fetched.map_err(|trouble| trouble.to_string()));
        if is_unauthorized { Err(Unauthorized) } else { Ok(()) }
    }
}

fn ask(server: &Server, query: &Query) -> Call {
    let (list, after) = match query {
        Query::Api => return server.daily(Mode::default()),
        Query::Daily(mode) => return server.daily(*mode),
        Query::List { list, after } => (list, after.as_deref()),
    };
    match list {
        List::Accounts(first) => server.accounts(after.or(first.as_deref())),
        List::Runs(name) => server.runs_of(name, after),
        List::Board(mode, contest, party) => {
            let (date, level, difficulty) = match contest {
                Contest::Daily(day) => (Some(day.to_string()), None, None),
                Contest::Level(level, difficulty) => {
                    (None, Some(level.to_string()), Some(difficulty.answer()))
                }
            };
            let party = party.seats().len().to_string();
            let [date, level, difficulty] = [&date, &level, &difficulty].map(Option::as_deref);
            let parameters = [
                ("date", date),
                ("level", level),
                ("difficulty", difficulty),
                ("party", Some(&party)),
                ("after", after),
            ];
            server.board(*mode, &parameters)
        }
    }
}

fn read(query: &Query, answer: &Answer) -> Result<Fetched, Trouble> {
    match query {
        Query::Api => answer.daily().map(|_| Fetched::Api),
        Query::Daily(_) => answer.daily().map(|daily| Fetched::Daily(daily.date, daily.seed)),
        Query::List { list: List::Board(..), .. } => answer.board().map(Fetched::Board),
        Query::List { list: List::Accounts(_), .. } => answer.accounts().map(Fetched::Accounts),
        Query::List { list: List::Runs(_), .. } => answer.runs().map(Fetched::Runs),
    }
}
