//! The HUD's words: what to do now, which button would help, and what the dungeon has just done.

use crate::{
    Button, Party, Ticks,
    cuscuta::{
        Cuscuta,
        boss::{Boss, Mood},
        doors::DoorState,
        enemies::Family,
        floor::{Role, RoomId},
        hud,
        loot::Supply,
        news::Notice,
        player::{Action, Player, Task},
        tuning,
    },
    geometry::Distance,
    scene::Name,
};

const NOTICE_LIFE: Ticks = Ticks(300);
/// Enemies this near decide what the viewer is taught.
const AT_HAND: Distance = Distance::tiles(10);

impl Cuscuta {
    pub(super) fn objective(&self, viewer: &Player) -> &'static str {
        let partner = self.players.partner_of(viewer.seat).map(|partner| partner.action);
        match (viewer.action, partner) {
            _ if self.finale.is_some() => "",
            (Action::Down, None) => "Crawl to safety and get up",
            (Action::Down, Some(_)) => "Crawl to your partner",
            (Action::Lost, _) => "You return when your partner finishes a room",
            (_, Some(Action::Down)) => "Revive your partner",
            (_, Some(Action::Lost)) if self.boss.is_none() => {
                "Clear or cross a room to bring your partner back"
            }
            _ => self.boss.as_ref().map_or_else(|| self.floor_objective(viewer), boss_objective),
        }
    }

    fn floor_objective(&self, viewer: &Player) -> &'static str {
        let is_known = |role| self.floor.plot_for(role).and_then(|plot| self.on_map(plot)).is_some();
        let is_at_lock =
            self.teamwork.is_some_and(|lock| viewer.visit.is_some_and(|visit| visit.room == lock.room));
        match (self.is_boss_sealed(), is_known(Role::Boss)) {
            _ if self.doors.iter().all(|door| door.state != DoorState::Open) => {
                "Take your gear, then step up to a door"
            }
            (true, _) if is_at_lock => "Stand on both plates at once",
            (true, _) if is_known(Role::Teamwork) => "Go together to the lock room on the map",
            (true, true) => "The heart's door is sealed: find the lock room",
            (true, false) => "Find the lock room that seals the heart",
            (false, _) if self.boss_wait > Ticks::ZERO => "Both of you: gather at the heart's door",
            (false, true) => "Go to the heart's door on the map",
            (false, false) => "Find the heart of the vine",
        }
    }

    pub(super) fn prompt(&self, viewer: &Player) -> Option<(Button, &'static str)> {
        let is_low =
            viewer.health * 3 <= tuning().player.half_hearts && viewer.belt.count(Supply::Potions) > 0;
        match self.task_at_hand(viewer.seat) {
            _ if self.finale.is_some() => None,
            _ if !viewer.is_standing() => {
                (viewer.lone_revives > 0).then_some((Button::Interact, "Hold: get up (once only)"))
            }
            _ if self.takedown_victim(viewer.seat).is_some() => Some((Button::Interact, "Take down")),
            Some((Task::Revive, _)) => Some((Button::Interact, "Hold: revive")),
            Some((Task::Cut(_), _)) => Some((Button::Interact, "Hold: cut the tap")),
            None if is_low => Some((Button::Heal, "Drink a potion")),
            None => self.lesson(viewer),
        }
    }

    /// The first button that would be of use here and has never been tried.
    fn lesson(&self, viewer: &Player) -> Option<(Button, &'static str)> {
        let near = || self.enemies.iter().filter(|enemy| enemy.position.is_within(AT_HAND, viewer.position));
        let is_hunted = near().any(|enemy| enemy.is_hunting());
        let (is_alone, is_sneaking) = (near().next().is_none(), near().next().is_some() && !is_hunted);
        let is_at_start = self.is_sheltered(viewer.seat);
        let has = |supply| viewer.belt.count(supply) > 0;
        let faces_brute = is_sneaking && near().any(|enemy| enemy.kind.stats().family == Family::Brute);
        let faces_boss = self.boss.as_ref().is_some_and(Boss::is_awake);
        let lessons = [
            (Button::Primary, "Attack", is_at_start || is_hunted),
            (Button::Dodge, "Roll through danger", is_at_start || is_hunted),
            (Button::Crouch, "Crouch: silent, and seen only up close", is_at_start || is_sneaking),
            (Button::Next, "Change weapon: the bow kills silently", !is_hunted && has(Supply::Arrows)),
            (Button::Secondary, "Throw a decoy to turn their backs", faces_brute && has(Supply::Decoys)),
            (Button::Boost, "Take the serum: faster and stronger", faces_boss && has(Supply::Serums)),
            (Button::Sprint, "Sprint: fast, but heard from afar", is_alone && viewer.visit.is_none()),
            (
                Button::Ping,
                "Point something out",
                is_alone && viewer.visit.is_none() && self.party == Party::Pair,
            ),
        ];
        let due = lessons.into_iter().find(|&(button, _, is_apt)| is_apt && !viewer.learned.holds(button));
        due.map(|(button, text, _)| (button, text))
    }

    pub(super) fn notice_for(&self, viewer: &Player) -> Option<hud::Notice> {
        let (notice, age) = self.notice.map(|(notice, at)| (notice, self.tick.since(at)))?;
        let by_seat = |seat, own: &'static str, other| if seat == viewer.seat { own } else { other }.into();
        let text = match notice {
            _ if age >= NOTICE_LIFE || self.finale.is_some() => return None,
            Notice::Grown(room) => self.account_of(room)?,
            Notice::CrossedUnseen(seat) => by_seat(seat, "You crossed unseen", "Your partner crossed unseen"),
            Notice::BodyFound => "They have found a body".into(),
            Notice::Downed(seat) => by_seat(seat, "You are down", "Your partner is down"),
            Notice::Returned(seat) => by_seat(seat, "You are back", "Your partner is back"),
            Notice::Unsealed => "The vault is open, and the heart's door is unsealed".into(),
            Notice::BossWoke => "The Haustorium is awake".into(),
            Notice::BossBlinded => "It is blinded and has lost you".into(),
            Notice::TapCutUnseen => "Cut unseen: it bleeds heavily".into(),
        };
        Some(hud::Notice { text, age })
    }

    /// What the dungeon grew, and why.
    fn account_of(&self, id: RoomId) -> Option<Name> {
        let room = self.grown_room(id)?;
        if !room.taps.is_empty() {
            return Some("The heart of the vine. Keep out of its gaze".into());
        }
        let measures = room.measures();
        let bar = measures.shared.percent().0;
        let reason = match bar {
            0..34 => "You hid, so it grew eyes",
            34..67 => "It cannot read you yet",
            _ => "You killed, so it grew muscle",
        };
        let counts = [(measures.watchers, "watcher"), (measures.brutes, "brute")]
            .into_iter()
            .filter(|count| count.0 > 0);
        let counts: Vec<String> = counts
            .map(|(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }))
            .collect();
        Some(format!("{reason} (carnage {bar}): {}", counts.join(", ")).into())
    }
}

fn boss_objective(boss: &Boss) -> &'static str {
    match (boss.mood, boss.uncut_taps().next()) {
        (Mood::Dormant, Some(_)) => "Cut its taps without being seen",
        (Mood::Blinded, Some(_)) => "Cut its taps while it is blind",
        (_, Some(_)) => "Kill it. Uncut taps heal it",
        (_, None) => "Kill the Haustorium",
    }
}
