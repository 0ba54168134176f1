//! The pause screen, with the controls.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, line_height, shortened, wrap};
use tandem_sim::{Assist, PlayerId, SaveStatus, Speed};

use super::overlay::connection;
use super::{
    Hosted, MIDDLE, MainMenu, Page, PartyMenu, PartyPage, choosers, column, dialog, guests, pictures,
};
use crate::config::ModeText;
use crate::devices::Nav;
use crate::model::{MatchScreen, MatchView, Platform, Request};
use crate::play::Play;
use crate::widgets::{self, Menu};

const BUTTONS_WIDTH: i32 = 150;
const ABOUT_ASSIST_HEIGHT: i32 = 40;

pub(crate) fn pause(
    menu: &mut Menu,
    view: &MatchView,
    play: &mut Play,
    state: &mut MainMenu,
    party: &mut PartyMenu,
) -> Option<Request> {
    let (text, keys) = (ModeText::of(play.mode()), play.controls());
    let table = widgets::control_table_size(text);
    let open_room = view.online.as_ref().filter(|online| online.has_stand_in && online.obstacle().is_none());
    let has_guest = view.online.as_ref().is_some_and(|online| online.has_guest);
    let width = BUTTONS_WIDTH + keys.len() as i32 * (table.x + 20) + 52;
    let status = match &view.online {
        Some(online) if let Some(obstacle) = online.obstacle().filter(|_| online.has_stand_in) => {
            wrap(obstacle, width - 32).iter().map(ToString::to_string).collect()
        }
        Some(online) if online.has_stand_in => {
            vec![format!("The bot's seat is open at {}", online.to_share())]
        }
        Some(_) if view.screen != MatchScreen::Play => vec![view.message.clone()],
        Some(online) => {
            let doing = match play.partner_in_a_menu() {
                Some(_) if text.plans_in_a_pause => "holding the pause too",
                Some(_) => "in the menus too",
                None => "waiting for you",
            };
            let name = shortened(view.name(online.seat.partner()), 200);
            vec![format!("{name} is {doing}"), connection(online)]
        }
        None => Vec::new(),
    };
    let status: Vec<_> =
        status.into_iter().map(|line| (line, "sage")).chain(what_is_saved(view, &state.platform)).collect();
    let top = if keys.len() > 1 { 16 } else { 0 };
    let asked = play.game().speed_asked_by(view.seat().partner());
    let is_slower = |&asked: &Speed| asked < state.settings.game_speed.min(party.agreed_speed);
    let slower = asked.filter(|_| view.online.is_some()).filter(is_slower);
    let buttons_height = if has_guest && open_room.is_some() { 150 } else { 125 };
    let buttons_height = buttons_height
        + 25 * i32::from(slower.is_some())
        + 25 * i32::from(text.plans_in_a_pause)
        + play.assists().len() as i32 * 25
        + ABOUT_ASSIST_HEIGHT * i32::from(!play.assists().is_empty());
    let height = table.y.max(buttons_height)
        + top
        + status.iter().map(|(line, _)| line_height(line)).sum::<i32>()
        + 62;
    let area = dialog(menu.canvas, "Paused", "cream", width, height.min(Canvas::HEIGHT - 4));
    let mut place = ivec2(MIDDLE, area.end().y + 5);
    for &(ref line, colour) in status.iter().rev() {
        place.y -= line_height(line);
        menu.canvas.label(&shortened(line, area.width), place, Align::Centre, colour);
    }
    for (seat, own_keys) in PlayerId::BOTH.into_iter().zip(keys) {
        let corner = area.corner() + ivec2(BUTTONS_WIDTH + 26 + seat.index() as i32 * (table.x + 20), top);
        widgets::control_table(menu.canvas, text, own_keys, corner);
        if keys.len() > 1 {
            let above = corner + ivec2(table.x / 2, -top);
            let worn = view.setup.map(|setup| pictures::colour_of(setup.mode, &setup.picks, seat));
            menu.canvas.label(view.name(seat), above, Align::Centre, worn.unwrap_or(Colour::of_seat(seat)));
        }
    }

    let mut next = column(Rect { width: BUTTONS_WIDTH, ..area });
    if menu.back_button(next(), "Resume") || menu.devices.asks(Nav::Pause) {
        play.resume();
    }
    if text.plans_in_a_pause && menu.button(next(), "Plan orders") {
        (play.is_in_menu, play.is_planning) = (false, true);
    }
    if let Some(speed) = slower {
        menu.button(next(), &format!("Agree to {}% speed", speed.percent()))
            .then(|| party.agreed_speed = speed);
    }
    let invites = view.can_invite && menu.button(next(), "Invite a friend");
    let invitation = invites.then(|| Hosted::ThisGame.begin(state)).flatten();
    let copied = open_room.filter(|online| menu.copy_button(next(), online.copy_label()));
    if menu.button(next(), "Options") {
        state.open(Page::Options);
        state.rebinding.mode = play.mode();
    }
    let label = if view.online.is_some() { "Restart, chat and more" } else { "Restart or change game" };
    menu.button(next(), label).then(|| party.open(PartyPage::Home));
    let leaves = menu.button(next(), view.leave_label());
    let removal = has_guest.then(|| guests::remove_button(menu, state, next(), "Remove guest")).flatten();
    let mut changed = None;
    for (player, seat) in play.assists().into_iter().enumerate() {
        changed = choose_assist(menu, play, state, player, seat, next()).or(changed);
    }
    if let Some(words) = menu.explanation.take() {
        let below = Rect { height: ABOUT_ASSIST_HEIGHT, ..next() };
        menu.canvas.paragraph(&words, below, Align::Centre, "sage");
    }
    let copy = copied.map(|online| Request::Copy(online.to_share().into()));
    invitation.or(copy).or(removal).or(changed).or(leaves.then_some(Request::Leave))
}

/// For the first or second `player` at this screen. The game hears of it through their input, and a rematch through
/// the request.
fn choose_assist(
    menu: &mut Menu,
    play: &Play,
    state: &mut MainMenu,
    player: usize,
    (seat, assist): (PlayerId, Assist),
    area: Rect,
) -> Option<Request> {
    let (mode, question) = (play.mode(), play.mode().question(Assist::QUESTION)?);
    let title =
        if play.is_shared() { format!("Player {} assist", seat.index() + 1) } else { question.title.into() };
    let given = state.assist(mode, player).unwrap_or(assist) as usize;
    let answer = choosers::answer(menu, area, &title, (mode, question, given), &state.records)?;
    state.pick(mode, player, question.name, answer.name);
    Some(Request::SendPicks)
}

/// Two lines with their colours, whatever the state, so that the buttons stay where they are.
fn what_is_saved(view: &MatchView, platform: &Platform) -> [(String, &'static str); 2] {
    let way_on = match &view.online {
        Some(online) if !online.has_stand_in => "Either of you can go on from here, with Continue a run.",
        _ => "You can go on from here later, with Continue a run.",
    };
    let (first, colour, second) = match &view.save_status {
        SaveStatus::Saved { .. } | SaveStatus::Pending
            if matches!(platform, Platform::Browser { keeps_data: false, .. }) =>
        {
            (
                "This game is lost when the tab is closed or reloaded.".into(),
                "pink",
                "This browser lets the game store nothing.",
            )
        }
        SaveStatus::Saved { place, played } => {
            (format!("Saved after {} of play: {}.", played.clock(), place.to_lowercase()), "mint", way_on)
        }
        SaveStatus::Pending => ("Saving...".into(), "mint", way_on),
        SaveStatus::Failed(cause) => ("This game cannot be saved.".into(), "pink", cause.as_str()),
        SaveStatus::Off if view.setup.is_some_and(|setup| setup.is_tutorial) => {
            ("The tutorial is not saved.".into(), "sage", "You can start it again at any time.")
        }
        SaveStatus::Off if view.setup.is_some_and(|setup| setup.is_practice) => {
            ("This is practice.".into(), "sage", "It is not saved, and counts for nothing.")
        }
        SaveStatus::Off => ("This game is not saved.".into(), "sage", "It does not count for a profile."),
    };
    [(first, colour), (second.to_owned(), "sage")]
}
