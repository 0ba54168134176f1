//! The tab in which bots play the map.

use glam::ivec2;
use tandem_render::{Align, Rect};
use tandem_sim::altair::Map;
use tandem_sim::scene::Percent;
use tandem_sim::{CustomMap, Difficulty, Mode, PARTNER_BOT, Party, Picks, Setup};

use super::session::Session;
use super::trial::Trial;
use super::{Exit, details, report};
use crate::widgets::{self, Menu};

const PARTIES: [(Party, &str); 2] = [(Party::Solo, "alone"), (Party::Pair, "in a pair")];
const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Hard, Difficulty::Easy, Difficulty::Normal];
const GAMES: [u32; 4] = [10, 40, 100, 3];
const INVITATION: &str = "Bots play whole games on your map, as fast as this machine allows. Then a chart shows how \
    far each wave got, beside the measures of a good map. They are bots' results, and people will play differently.";

/// What has been chosen is an index into its list.
pub(super) struct BotsTab {
    bot: usize,
    party: usize,
    difficulty: usize,
    games: usize,
    /// Of the wave whose figures are written out.
    wave: usize,
    pub(super) trial: Option<Trial>,
}

impl BotsTab {
    pub(super) fn new() -> Self {
        let bot = Mode::Altair.bots().iter().position(|&bot| bot == PARTNER_BOT).unwrap_or(0);
        Self { bot, party: 0, difficulty: 0, games: 0, wave: 0, trial: None }
    }

    /// They play on behind the other tabs.
    pub(super) fn advance(&mut self, clock: f32) {
        self.trial.iter_mut().for_each(|trial| trial.advance(clock));
    }

    fn start(&mut self, map: Map) {
        let (bot, (party, company)) = (Mode::Altair.bots()[self.bot], PARTIES[self.party]);
        let difficulty = DIFFICULTIES[self.difficulty].answer();
        let setup = Setup {
            map: Some(CustomMap::Altair(map)),
            picks: [Picks::default().with(Difficulty::QUESTION, &difficulty), Picks::default()],
            ..Setup::new(Mode::Altair, 0, 1, party)
        };
        let title = format!("the {bot} bot {company} on {difficulty}");
        self.trial = Some(Trial::new(setup, bot, GAMES[self.games], title));
    }
}

pub(super) fn show(menu: &mut Menu, session: &mut Session, area: Rect) -> Option<Exit> {
    if session.review.map.is_none() && session.bots.trial.is_none() {
        details::refuse(menu, session, area);
        return None;
    }
    let (tab, bots) = (&mut session.bots, Mode::Altair.bots());
    let slot = |column: i32| Rect::new(area.x + column * 124, area.y, 120, 20);
    let running = tab.trial.as_mut().filter(|trial| trial.is_running());
    let is_chosen = menu.button(slot(0), if running.is_some() { "Cancel" } else { "Start the bots" });
    menu.explain(match (&running, &session.review.map) {
        (Some(_), _) => "Stops them. The games that are over still count.",
        (None, Some(_)) => "They play on while you look at the other tabs.",
        (None, None) => "They can play again once the mistakes are mended.",
    });
    match (running, session.review.map.clone()) {
        (Some(trial), _) if is_chosen => trial.cancel(),
        (None, Some(map)) if is_chosen => tab.start(map),
        _ => {}
    }
    let choices = [
        (
            format!("Bot: {}", bots[tab.bot]),
            &mut tab.bot,
            bots.len(),
            "Skilled builds mazes. The others play more simply.",
        ),
        (
            format!("Plays {}", PARTIES[tab.party].1),
            &mut tab.party,
            PARTIES.len(),
            "A pair meets larger waves.",
        ),
        (
            format!("On {}", DIFFICULTIES[tab.difficulty].answer()),
            &mut tab.difficulty,
            DIFFICULTIES.len(),
            "Your waves are those of hard. Easy and normal thin them out.",
        ),
        (
            format!("{} games", GAMES[tab.games]),
            &mut tab.games,
            GAMES.len(),
            "More take longer, and leave less to luck.",
        ),
    ];
    for (column, (label, index, count, about)) in (1..).zip(choices) {
        *index = menu.chooser(slot(column), &label, *index, count).unwrap_or(*index);
        menu.explain(about);
    }

    let below = Rect { y: area.y + 46, height: area.height - 46, ..area };
    if tab.trial.as_ref().is_none_or(|trial| trial.rows.is_empty()) {
        menu.canvas.paragraph(INVITATION, below.grown(-90), Align::Centre, "mint");
    }
    let trial = tab.trial.as_ref()?;
    let pen = ivec2(area.x, area.y + 29);
    if trial.is_running() {
        let (wave, waves) = (trial.wave(), session.draft.waves.len().max(trial.rows.len()) as u32 + 1);
        let words = format!("Game {} of {}, wave {}", trial.played + 1, trial.games, wave.max(1));
        menu.canvas.label(&words, pen, Align::Left, "cream");
        let done = Percent::of(trial.played * waves + wave.min(waves), trial.games * waves);
        widgets::meter(menu.canvas, Rect::new(pen.x + 140, pen.y, area.width - 141, 7), done, "cyan");
    } else {
        let words = format!("{} of {} games played, by {}.", trial.played, trial.games, trial.title);
        menu.canvas.label(&words, pen, Align::Left, "cream");
        if !trial.is_of(&session.review) {
            menu.canvas.label("The map has changed since.", pen.with_x(area.end().x), Align::Right, "amber");
        }
    }
    if !trial.rows.is_empty() {
        report::chart(menu, &trial.rows, &mut tab.wave, Rect { width: 360, ..below });
        report::measures(menu.canvas, trial, Rect { x: below.x + 376, width: below.width - 376, ..below });
    }
    None
}
