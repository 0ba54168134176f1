//! Taking a seat at the moment where a replay stands, and choosing with whom to play on.

use tandem_render::{Align, Colour, LINE_HEIGHT, Rect, first_words};
use tandem_sim::{Game, Party};

use super::{Turn, panel, playing_up_to};
use crate::model::replay::{ReplayRequest, Search, obstacle_to_playing_on};
use crate::model::{GameChoice, LocalPlayers, Request};
use crate::play::Playback;
use crate::screens::{Hosted, MainMenu, bottom_row};
use crate::widgets::Menu;

const PRACTICE: &str = "It is practice, and counts for nothing.";
/// With `None`, as the host.
const WAYS: [(&str, Option<LocalPlayers>, &str); 3] = [
    ("Alone", Some(LocalPlayers::Alone), "With no partner."),
    ("With a bot", Some(LocalPlayers::Bot), "A bot takes the other seat."),
    ("Host online", None, "Invite a friend to take the other seat."),
];

#[derive(Default)]
pub(super) struct Takeover {
    /// The game at that moment or why there is none, once it has been searched for.
    game: Option<Result<Box<Game>, String>>,
}

impl Takeover {
    pub(super) fn show(&mut self, menu: &mut Menu, playback: &mut Playback, state: &mut MainMenu) -> Turn {
        let (area, tick, seat) = (panel(menu.canvas, 72, 0), playback.tick(), playback.seat());
        let name = first_words(&playback.replay.names[seat.index()], 160);
        let heading = format!("Play on from {} in the seat of {name}. {PRACTICE}", tick.clock());
        menu.canvas.paragraph(&heading, area, Align::Centre, "cream");
        let ([ways @ .., back], line) = (bottom_row::<4>(area), Rect { y: area.y + LINE_HEIGHT + 6, ..area });

        let mut turn = Turn::Stay;
        let (words, colour) = match &self.game {
            None => {
                // A cut that is still on its way is playing the same inputs.
                let search = match playback.seek_reached() {
                    Some(reached) => Ok(Search::Reached(reached)),
                    None => playback.replay.scenes.search(tick),
                };
                let reached = if let Ok(Search::Reached(reached)) = search { reached } else { tick };
                match search {
                    Ok(Search::Reached(_)) => {}
                    Ok(Search::Found(game)) => (self.game, turn) = (Some(Ok(game)), Turn::Change),
                    Err(cause) => self.game = Some(Err(cause)),
                }
                (playing_up_to(tick, reached), "amber")
            }
            Some(Err(cause)) => (cause.clone(), "pink"),
            Some(Ok(game)) => {
                let mut said = (String::new(), "sage");
                for ((label, players, meaning), area) in WAYS.into_iter().zip(ways) {
                    let party = if players == Some(LocalPlayers::Alone) { Party::Solo } else { Party::Pair };
                    let (obstacle, is_chosen) =
                        (obstacle_to_playing_on(game, seat, party), menu.button(area, label));
                    if menu.focused() {
                        said = obstacle.map_or((meaning.into(), "sage"), |it| (it.into(), "pink"));
                    }
                    if obstacle.is_some() {
                        menu.canvas.fill(area.grown(-1), Colour::named("night").with_alpha(0.6));
                    } else if is_chosen {
                        let request = match players {
                            Some(players) => {
                                Some(Request::Play { choice: GameChoice::Moment { tick, seat }, players })
                            }
                            None => Hosted::Moment(tick, seat).begin(state),
                        };
                        turn = Turn::Leave(
                            request.unwrap_or(Request::Replay(ReplayRequest::ComeBackTo(tick, seat))),
                        );
                    }
                }
                said
            }
        };
        menu.canvas.paragraph(&words, line, Align::Centre, colour);
        if menu.back_button(back, "Back") { Turn::Back } else { turn }
    }
}
