//! The player's own maps: their list, and the editor's frame round its tabs.

mod bots;
mod details;
mod dialogs;
mod hull;
mod list;
mod numbers;
mod report;
mod session;
mod trial;
mod waves;

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, paragraph_height, shortened};
use tandem_sim::altair::editing::{Draft, Mistake};
use tandem_sim::{CustomMap, Mode, PlayerId};

use self::dialogs::Dialog;
pub(super) use self::dialogs::show as dialog;
pub(super) use self::list::show as list;
use self::session::{Session, Tab};
use super::choosers::Pager;
use super::{MainMenu, Page};
use crate::devices::Key;
use crate::model::{LocalPlayers, MapList, MapRequest, MatchScreen, MatchView, Request};
use crate::widgets::{self, Menu};

/// The panel of a tab that shows the hull beside it, and of one that does not.
const NARROW: Rect = Rect::new(268, 30, 368, 326);
const WIDE: Rect = Rect::new(4, 30, 632, 326);

/// What the list and the editor keep between frames.
#[derive(Default)]
pub(crate) struct Editor {
    list: MapList,
    /// For each entry, how many mistakes it has.
    mistakes: Vec<usize>,
    is_listed: bool,
    pager: Pager,
    session: Option<Session>,
    /// Whether the list has yet to open the editor on that.
    is_session_new: bool,
    dialog: Option<Dialog>,
    /// The last map that was sent and kept.
    pub(crate) kept: Option<CustomMap>,
}

/// Where a tab leads.
enum Exit {
    Dialog(Dialog),
    /// With these players, or with `None` as the host.
    Play(Option<LocalPlayers>),
}

impl Editor {
    pub(crate) fn set_list(&mut self, list: MapList) {
        let count = |draft: &Draft| draft.mistakes().len();
        self.mistakes = list.entries.iter().map(|entry| entry.draft.as_ref().map_or(0, count)).collect();
        self.list = list;
    }

    pub(crate) fn begin(&mut self, file: String, draft: Draft) {
        (self.session, self.is_session_new) = (Some(Session::new(file, draft)), true);
    }

    pub(crate) fn confirm_saved(&mut self, outcome: Result<String, String>) {
        let Some(session) = &mut self.session else { return };
        session.unsaved = outcome.map(|file| session.file = file).err();
    }
}

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let Some(session) = &mut state.editor.session else {
        state.back();
        return None;
    };
    menu.canvas.fill(Canvas::BOUNDS, "night");
    let is_leaving = bar(menu, session);
    session.bots.advance(menu.seconds);
    let panel = if matches!(session.tab, Tab::Waves | Tab::Bots) { WIDE } else { NARROW };
    widgets::panel(menu.canvas, panel);
    let footer_height = if panel == WIDE { 24 } else { 36 };
    let area = Rect { height: panel.height - 14 - footer_height, ..panel.grown(-8) };
    let exit = match session.tab {
        Tab::Hull => hull::show(menu, session, area),
        Tab::Waves => waves::show(menu, session, area),
        Tab::Details => details::show(menu, session, area),
        Tab::Bots => bots::show(menu, session, area),
        Tab::Play => details::offer_play(menu, session, area),
    };
    let (words, colour) = match &session.unsaved {
        Some(cause) => (format!("Not saved: {cause}."), "pink"),
        None => (menu.explanation.clone().unwrap_or_default(), "sage"),
    };
    let footer = Rect { y: area.end().y + 4, height: footer_height, ..area };
    menu.canvas.paragraph(&words, footer, Align::Left, colour);

    if is_leaving {
        session.hull.pen.lift();
    }
    let (save, map) = (session.settle(), session.review.map.clone());
    match exit {
        _ if is_leaving && session.unsaved.is_some() => Dialog::Unsaved.open(state),
        // An edit that has yet to be stored might fail to be.
        _ if is_leaving && save.is_none() => state.back(),
        Some(Exit::Dialog(dialog)) => dialog.open(state),
        Some(Exit::Play(players)) => {
            state.choose_mode(Mode::Altair);
            state.open(Page::Setup(players));
            state.map = map.map(CustomMap::Altair);
        }
        None => {}
    }
    save
}

/// The name, the tabs, undo and redo. Returns whether the player wants to leave.
fn bar(menu: &mut Menu, session: &mut Session) -> bool {
    menu.canvas.label(&shortened(&session.draft.name, 158), ivec2(6, 5), Align::Left, "cream");
    let (status, colour) = match session.unsaved {
        Some(_) => ("Not saved!".into(), "pink"),
        None => (format!("Saved as {}", session.file), "steel"),
    };
    menu.canvas.label(&shortened(&status, 158), ivec2(6, 18), Align::Left, colour);
    for (column, (tab, title, about)) in (0..).zip(Tab::ALL) {
        let area = Rect::new(170 + column * 53, 4, 50, 20);
        if menu.card(area) {
            session.tab = tab;
            session.hull.pen.lift();
        }
        menu.explain(about);
        let colour = if session.tab == tab { Colour::named("amber") } else { menu.text_colour() };
        menu.canvas.label(title, area.centre() - ivec2(0, 4), Align::Centre, colour);
        if session.tab == tab {
            menu.canvas.fill(Rect::new(area.x + 2, area.end().y - 3, area.width - 4, 2), "amber");
        }
        if session.review.mistakes.iter().any(|it| Tab::of(it.place) == tab) {
            warning(menu.canvas, ivec2(area.end().x - 3, area.y + 3));
        }
    }
    if menu.shortcut(Rect::new(446, 4, 58, 20), "Undo", &[Key::KeyZ, Key::PadLeftBumper, Key::Undo]) {
        session.undo();
    }
    menu.explain("Takes back the last change, as Ctrl+Z does.");
    if menu.shortcut(Rect::new(507, 4, 58, 20), "Redo", &[Key::KeyY, Key::PadNorth, Key::Again]) {
        session.redo();
    }
    menu.explain("Makes it again, as Ctrl+Y does.");
    let is_leaving = menu.back_button(Rect::new(572, 4, 64, 20), "Back");
    menu.explain("To your maps. Every change is saved as you make it.");
    is_leaving
}

/// The sign of a mistake.
fn warning(canvas: &mut Canvas, centre: IVec2) {
    canvas.boxed(Rect::at(centre - ivec2(3, 5), ivec2(7, 11)), "red", "red");
    canvas.text("!", centre - ivec2(Canvas::text_width("!") / 2, 3), "white");
}

fn sentence(mistake: &Mistake) -> String {
    let mut letters = mistake.cause.chars();
    format!("{}{}.", letters.next().unwrap_or_default().to_uppercase(), letters.as_str())
}

/// As many as there is room for.
fn list_mistakes(canvas: &mut Canvas, mistakes: &[Mistake], area: Rect) {
    let mut line = Rect { x: area.x + 12, width: area.width - 12, ..area };
    for (index, mistake) in mistakes.iter().enumerate() {
        let words = sentence(mistake);
        line.height = paragraph_height(&words, line.width);
        if line.end().y + if index + 1 < mistakes.len() { 14 } else { 0 } > area.end().y {
            return canvas.label(
                &format!("And {} more.", mistakes.len() - index),
                line.corner(),
                Align::Left,
                "pink",
            );
        }
        warning(canvas, ivec2(area.x + 3, line.y + 3));
        canvas.paragraph(&words, line, Align::Left, "pink");
        line.y += line.height + 2;
    }
}

fn sent_map<'a>(view: &MatchView<'a>) -> Option<&'a CustomMap> {
    let played = view.finished.filter(|_| view.screen != MatchScreen::Lobby).map(|game| game.setup());
    played.or(view.setup)?.map.as_ref().filter(|_| view.seat() == PlayerId::Two)
}

/// Whether the match is on a map that the player was sent.
pub(super) fn has_map_to_keep(view: &MatchView) -> bool {
    sent_map(view).is_some()
}

/// The button that keeps it.
pub(super) fn keep_button(
    menu: &mut Menu,
    state: &mut MainMenu,
    area: Rect,
    view: &MatchView,
) -> Option<Request> {
    let map = sent_map(view)?;
    let is_chosen =
        menu.button(area, if state.editor.kept.as_ref() == Some(map) { "Map kept" } else { "Keep this map" });
    menu.explain("Adds it to your own maps, to play, host or change.");
    is_chosen.then(|| Request::Map(MapRequest::Keep(map.clone())))
}
