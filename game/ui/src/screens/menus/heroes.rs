//! Each player's hero before a new game: a picture, and beside it all that their seat is asked.

use glam::ivec2;
use tandem_render::{Align, Rect, portrait};
use tandem_sim::{AskedOf, PlayerId};

use crate::model::LocalPlayers;
use crate::screens::{MainMenu, choosers, column, pictures};
use crate::widgets::Menu;

const CARD_HEIGHT: i32 = 130;
const CARD_GAP: i32 = 8;
const FRAME_WIDTH: i32 = 72;

/// A card for each of `seats`, with the last at the bottom of `area`.
pub(super) fn choose(
    menu: &mut Menu,
    state: &mut MainMenu,
    seats: &[PlayerId],
    players: Option<LocalPlayers>,
    area: Rect,
) {
    let mode = state.mode;
    for &seat in seats {
        let cards_below = (seats.len() - 1 - seat.index()) as i32;
        let y = area.end().y - CARD_HEIGHT - cards_below * (CARD_HEIGHT + CARD_GAP);
        let (card, picks) = (Rect { y, height: CARD_HEIGHT, ..area }, state.picks_for(mode));
        let name = match (seat, players) {
            (PlayerId::One, Some(LocalPlayers::Couch)) => "Player 1",
            (PlayerId::One, _) => "You",
            (_, Some(LocalPlayers::Bot)) => "The bot",
            _ => "Player 2",
        };
        menu.canvas.boxed(card, "ink", "deep");
        menu.canvas.label(
            name,
            ivec2(card.centre().x, card.y + 9),
            Align::Centre,
            pictures::colour_of(mode, &picks, seat),
        );

        let frame = Rect::new(card.x + 8, card.y + 25, FRAME_WIDTH, 96);
        if let Some(costume) = mode.costume(&picks, seat) {
            pictures::framed_hero(menu.canvas, &costume, frame, menu.seconds);
        }
        let mut next = column(Rect { x: frame.end().x + 8, width: card.width - FRAME_WIDTH - 24, ..frame });
        for question in mode.questions().iter().filter(|question| question.asked_of == AskedOf::EachSeat) {
            let (row, given) = (next(), question.answer_index(&picks, seat));
            if let Some(look) = question.answers[given].look {
                portrait(
                    menu.canvas,
                    look,
                    "idle",
                    ivec2(frame.centre().x, frame.end().y - 15),
                    menu.seconds,
                );
            }
            if let Some(answer) =
                choosers::answer(menu, row, question.title, (mode, question, given), &state.records)
            {
                state.pick(mode, seat.index(), question.name, answer.name);
            }
        }
    }
}
