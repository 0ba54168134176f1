//! The `watch` command.

use std::mem::discriminant;
use std::num::NonZeroU32;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use clap::Args;
use serde::Serialize;
use tandem_match::watching::{self, WatchFrontend, WatchPhase};
use tandem_match::{LinkPath, Services, Summary};
use tandem_native::{JoinArgs, with_host_found};
use tandem_sim::{Game, Ticks};

use crate::output::Output;
use crate::runner::TickPrinter;

const FRAME_INTERVAL: Duration = Duration::from_millis(16);
/// For the link's threads to send it.
const GOODBYE_TIME: Duration = Duration::from_millis(100);

#[derive(Args)]
pub(crate) struct Watch {
    /// How many matches to watch to their end
    #[arg(long, value_name = "N", default_value_t = NonZeroU32::MIN)]
    matches: NonZeroU32,
    /// Print each event as a line of JSON
    #[arg(long)]
    events: bool,
    #[command(flatten)]
    room: JoinArgs,
}

/// A summary, and the tick from which the match was watched.
#[derive(Serialize)]
struct WatchSummary {
    #[serde(flatten)]
    game: Summary,
    first_tick: Ticks,
    path: Option<LinkPath>,
}

/// What has been seen of one match.
struct Seen<'a> {
    printer: TickPrinter<'a>,
    /// The match, as its setup's `run_key`, and its first tick that was shown.
    from: Option<(String, Ticks)>,
    result: Option<Summary>,
}

impl WatchFrontend for Seen<'_> {
    fn started(&mut self, game: &Game) {
        let run = game.setup().run_key();
        let earlier = self.from.take().filter(|(earlier, tick)| *earlier == run && *tick <= game.tick());
        self.from = earlier.or(Some((run, game.tick())));
    }

    fn stepped(&mut self, game: &Game) {
        self.printer.print(game);
    }

    fn finished(&mut self, game: &Game) {
        self.result = Some(Summary::of(game));
    }
}

impl Watch {
    pub(crate) fn execute(self, services: &Services, output: &Output) -> Result<()> {
        let mut watch =
            with_host_found(self.room.options(), |room| Ok(watching::Watch::open(&room, services)?))?;
        output.start_progress("ticks", None);
        let began = Instant::now();
        let outcome = (0..self.matches.get()).try_for_each(|_| self.one_match(&mut watch, began, output));
        watch.say_goodbye();
        thread::sleep(GOODBYE_TIME);
        outcome
    }

    fn one_match(&self, watch: &mut watching::Watch, began: Instant, output: &Output) -> Result<()> {
        let mut seen = Seen { printer: TickPrinter::new(output, self.events), from: None, result: None };
        let (mut phase_shown, mut path) = (None, None);
        loop {
            watch.frame(began.elapsed(), &mut seen);
            seen.printer.check()?;
            path = watch.path().or(path);
            if let (Some(game), Some((_, first_tick))) = (seen.result.take(), &seen.from) {
                let summary = WatchSummary { game, first_tick: *first_tick, path };
                return output.result(&summary, &summary.game);
            }
            let phase = watch.phase();
            let is_new = phase_shown.replace(discriminant(&phase)) != Some(discriminant(&phase));
            match phase {
                WatchPhase::Ended(why) => bail!(why),
                phase if is_new && !self.events => output.line(phase)?,
                _ => {}
            }
            thread::sleep(FRAME_INTERVAL);
        }
    }
}
