//! The two short tabs: the keys of the whole map, and playing it.

use glam::ivec2;
use tandem_render::{Align, Rect};
use tandem_sim::altair::editing::{PERCENT_KEYS, Place};

use super::dialogs::Dialog;
use super::numbers::Number;
use super::session::Session;
use super::{Exit, hull, list_mistakes, sentence, warning};
use crate::model::LocalPlayers;
use crate::screens::column;
use crate::widgets::Menu;

pub(super) fn show(menu: &mut Menu, session: &mut Session, area: Rect) -> Option<Exit> {
    hull::picture(menu, session);
    let (mut next, mut exit) = (column(area), None);
    let texts = [
        (
            "name",
            format!("Name: {}", session.draft.name),
            "What the lobby and the lists call it.",
            Dialog::Name,
        ),
        ("briefing", "Briefing".into(), "What the players read until the first wave.", Dialog::Briefing),
    ];
    for (key, label, about, dialog) in texts {
        let row = next();
        exit = menu.button(row, &label).then_some(Exit::Dialog(dialog)).or(exit);
        let mistake = session.review.mistakes.iter().find(|it| it.place == Place::Key(key));
        menu.explain(&mistake.map_or(about.into(), sentence));
        mistake.iter().for_each(|_| warning(menu.canvas, ivec2(row.end().x - 2, row.y + 3)));
    }
    let (briefing, [top, _, _]) = (&session.draft.briefing, [next(), next(), next()]);
    let (words, colour) =
        if briefing.is_empty() { ("It has none yet.", "steel") } else { (&**briefing, "cream") };
    menu.canvas.paragraph(words, Rect { y: top.y + 4, height: 66, ..top }, Align::Centre, colour);
    for index in 0..PERCENT_KEYS.len() {
        exit = Number::OfMap(index).show(menu, session, next()).or(exit);
    }
    exit
}

pub(super) fn offer_play(menu: &mut Menu, session: &mut Session, area: Rect) -> Option<Exit> {
    hull::picture(menu, session);
    if session.review.map.is_none() {
        refuse(menu, session, area);
        return None;
    }
    let (mut next, mut exit) = (column(area), None);
    for (label, about, players) in [
        ("Play alone", "You lead every crew.", Some(LocalPlayers::Alone)),
        ("With a bot", "A bot is your partner.", Some(LocalPlayers::Bot)),
        ("Two on this screen", "Share the keyboard, or use gamepads.", Some(LocalPlayers::Couch)),
        ("Host online", "Your friend is sent the map, and can keep it.", None),
    ] {
        exit = menu.button(next(), label).then_some(Exit::Play(players)).or(exit);
        menu.explain(about);
    }
    exit
}

/// Says why the map cannot be played.
pub(super) fn refuse(menu: &mut Menu, session: &Session, area: Rect) {
    menu.canvas.label("It can be played once these are mended:", area.corner() + 2, Align::Left, "cream");
    list_mistakes(
        menu.canvas,
        &session.review.mistakes,
        Rect { y: area.y + 20, height: area.height - 20, ..area },
    );
}
