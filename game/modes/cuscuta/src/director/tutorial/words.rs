//! What the tutorial says to each player.

use tandem_core::Party::{Pair, Solo};
use tandem_core::scene::Lesson;
use tandem_core::{Party, PlayerId};

use super::restarts::Cause;
use super::{Step, Tutorial};
use crate::actors::{Player, PlayerRole, Players};

pub(crate) fn lesson(tutorial: &Tutorial, players: &Players, viewer: &Player) -> Lesson {
    let (step, party) = (tutorial.step, players.party);
    let text = match step {
        Step::Revive if !viewer.is_standing() => {
            "You are down. Crawl to your partner with {move}: in a run they have only so long to revive you."
        }
        Step::Revive if players.iter().any(|player| !player.is_standing()) => {
            "Your partner is down! Stand beside them, and hold {interact} until they are up."
        }
        Step::Revive if tutorial.has_done.contains(&true) => {
            "Up again, with two hearts. Now the other way round."
        }
        _ if party == Pair && tutorial.is_waiting(viewer.seat) => step.waiting_text(),
        _ => step.text(party, viewer.choices.role),
    };
    let count = Step::rooms(party);
    Lesson { number: count.min(step.room().0 + 1), count, text: text.into() }
}

impl Tutorial {
    /// Why the room has started again, if that concerns the viewer.
    pub(crate) fn reason_for_restart(&self, party: Party, viewer: PlayerId) -> Option<&'static str> {
        let restart = self.restart?;
        match restart.cause {
            Cause::Spotted if restart.is_sent_back[viewer] => Some("It saw you. Try this room again"),
            Cause::Spotted if party == Pair && restart.is_sent_back[viewer.partner()] => {
                Some("It saw your partner, who tries this room again")
            }
            Cause::Spotted => None,
            Cause::Unguarded => Some("They have grown back for another try"),
            Cause::Mistimed => Some("Not together. Count to three, and try again"),
        }
    }
}

impl Step {
    /// For one of a pair who has done it before the other.
    fn waiting_text(self) -> &'static str {
        match self {
            _ if self.leads_on() => "Wait for your partner: the next door opens once you are both through.",
            Self::Attack | Self::TakeDown | Self::ThrowDecoy | Self::Rampage => {
                "Well done. Wait for your partner to do it too: until then you cannot be seen, or hurt anything."
            }
            Self::Crouch | Self::Hide => "You are hidden. Stay low, and wait for your partner to hide too.",
            Self::HandOver => "Weapons and gadgets go the same way. Wait for your partner to hand one back.",
            _ => "Well done. Wait for your partner to try it.",
        }
    }

    fn text(self, party: Party, role: PlayerRole) -> &'static str {
        match (self, party) {
            (Self::Walk, _) => {
                "A vine has taken the laboratory. Move with {move}, and step up to the marked door."
            }
            (Self::Attack, Solo) => {
                "Two of its Stalks have their backs to you. Cut them down with {primary}."
            }
            (Self::Attack, Pair) => {
                "Two of its Stalks have their backs to you. Cut down one each with {primary}."
            }
            (Self::ReadBar, _) => {
                "Your carnage bar rose: loud kills and being spotted raise it. Going unseen lowers it. Walk on."
            }
            (Self::Roll, _) => "Acid! A roll takes you through danger unhurt: run at it and press {dodge}.",
            (Self::Drink, _) => "You are short of hearts. Drink your potion with {heal}.",
            (Self::UseAbility, _) => ability_text(party, role),
            (Self::Sprint, _) => "Hold {sprint} to hurry on. The rings show how far your steps are heard.",
            (Self::Crouch, _) => {
                "That cone is what the Stalk sees. Crouch with {crouch}, and creep into the tall growth."
            }
            (Self::Cross, _) => {
                "You are hidden. Stay low all the way to the door: a room crossed unseen lowers your bar."
            }
            (Self::TakeDown, Solo) => {
                "A Hulk is hard to fight. Crouch, creep up behind it, and take it down with {interact}."
            }
            (Self::TakeDown, Pair) => {
                "Hulks are hard to fight. Crouch, creep up behind one each, and take it down with {interact}."
            }
            (Self::LeaveBody, _) => "Not a sound, and your bar fell again. Go on to the next room.",
            (Self::ThrowDecoy, _) => {
                "A Lash guards the door. Keep out of its cone, and throw a decoy at the mark with {secondary}."
            }
            (Self::SlipBy, _) => {
                "It has gone to look. Slip by behind its back, and throw another if you need to."
            }
            (Self::Provoke, Solo) => {
                "Being spotted is not the end. Walk into this Hulk's cone, and let it see you."
            }
            (Self::Provoke, Pair) => {
                "Being spotted is not the end. One of you: walk into this Hulk's cone, and let it see you."
            }
            (Self::Hide, _) => {
                "Run out of its sight! Then get into a locker with {interact}, or crouch in the growth."
            }
            (Self::LieLow, _) => "The outline marks where it last saw you. Stay hidden until it gives up.",
            (Self::GrowRoom, Solo) => {
                "The next room does not exist yet. It will grow from your bar as you step up to its door."
            }
            (Self::GrowRoom, Pair) => {
                "The next room does not exist yet. It will grow from your shared bar as you step up to its door."
            }
            (Self::Rampage, _) => {
                "You hid, so it grew watchers: too many to sneak past, but frail. Kill loudly until your bar is high!"
            }
            (Self::GrowAgain, Solo) => {
                "It has tasted blood. Step up to the next door, and see what it grows from that."
            }
            (Self::GrowAgain, Pair) => {
                "The shared bar leans to the higher of your two, so one loud player feeds it. See what grows next."
            }
            (Self::Finish, _) => {
                "You killed, so it grew brutes: deadly, but half blind. Crouch along the wall to the way out."
            }
            (Self::Ping, _) => {
                "Two Hulks, one each. Face yours and point it out with {ping}: your partner sees the mark too."
            }
            (Self::Twin, _) => {
                "Creep up behind one each, and press {interact} together. A twin takedown leaves no bodies."
            }
            (Self::Revive, _) => {
                "Whoever runs out of hearts goes down, until the other revives them. Get ready."
            }
            (Self::HandOver, _) => {
                "Share what you carry. Stand facing your partner, hold {interact}, and give a potion with {heal}."
            }
            (Self::GoToTrial, _) => {
                "Each floor has a trial room, which seals the boss's door until a pair passes it. One lies ahead."
            }
            (Self::Trial, _) => "This trial is the plates. Stand on one each, and stay until the gate opens.",
            (Self::Done, _) => "Every room grows against your habit. Keep the vine guessing.",
        }
    }
}

fn ability_text(party: Party, role: PlayerRole) -> &'static str {
    use PlayerRole::{Bruiser, Medic, Scout, Trickster};
    match (role, party) {
        (Scout, Solo) => "Each role has an ability. A scout's hides you for a moment: press {ability}.",
        (Scout, Pair) => {
            "Each role has an ability. A scout's hides you, and your partner for longer: press {ability}."
        }
        (Medic, Solo) => "Each role has an ability. A medic's heals you: press {ability}.",
        (Medic, Pair) => {
            "Each role has an ability. A medic's heals you, and your partner more: press {ability}."
        }
        (Bruiser, Solo) => "Each role has an ability. A bruiser's shields you from a hit: press {ability}.",
        (Bruiser, Pair) => {
            "Each role has an ability. A bruiser's shields you, and your partner more: press {ability}."
        }
        (Trickster, Solo) => {
            "Each role has an ability. A trickster's dazes the enemies round you: press {ability}."
        }
        (Trickster, Pair) => {
            "Each role has an ability. A trickster's dazes enemies round you and your partner: press {ability}."
        }
    }
}
