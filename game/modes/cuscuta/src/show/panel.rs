//! The HUD's figures: bars, belts and the map.

use crate::{
    Cuscuta,
    boss::Boss,
    carnage::Perk,
    doors::DoorState,
    enemies::Kind,
    floor::{Plot, Prize, Role},
    hud::{BeltItem, Hud, MapRoom, PlayerHud, RoomMark, Tension},
    loot::{Item, Supply},
    mutations::Mutation,
    player::{Action, Interaction, Player},
    tuning,
    weapons::Weapon,
};
use tandem_core::{
    Button, Ticks,
    geometry::Distance,
    scene::{Alertness, Card, Percent},
};

/// Enemies this near set the music.
const EARSHOT: Distance = Distance::tiles(20);
const CARD_LIFE: Ticks = Ticks(240);

impl Cuscuta {
    pub(super) fn hud(&self, viewer: &Player) -> Hud {
        Hud {
            players: self.players.iter().map(|player| self.corner_of(player)).collect(),
            shared_carnage: self.shared_carnage().percent(),
            objective: self.objective(viewer).into(),
            prompt: self.prompt(viewer).map(|(button, text)| (button, text.into())),
            notice: self.notice_for(viewer),
            boss: self
                .boss
                .as_ref()
                .filter(|_| self.stairs().is_none())
                .map(|boss| (format!("The {}", boss.kind.name()).into(), boss.life())),
            rooms: self.floor.plots.iter().filter_map(|plot| self.on_map(plot)).collect(),
            pings: self.players.iter().filter_map(|player| Some(player.ping?.0)).collect(),
            floor_name: self.floor.level.name().into(),
            level: self.floor.level.number(),
            floor_age: self.tick.since(self.record.arrivals.last().copied().unwrap_or_default()),
            tension: self.tension(viewer),
            alarm: self.is_alarmed().then(|| self.alarm_until.since(self.tick)),
            hunter: self
                .enemies
                .iter()
                .find(|enemy| enemy.kind == Kind::Dogbane)
                .map(|hunter| hunter.position),
            teamwork: self
                .open_trial()
                .filter(|trial| viewer.is_in(trial.room))
                .map(|trial| trial.progress()),
            card: self.card_for(viewer),
        }
    }

    pub(super) fn tension(&self, viewer: &Player) -> Tension {
        let near = self.enemies.iter().filter(|enemy| enemy.position.is_within(EARSHOT, viewer.position));
        let tensions = near.map(|enemy| match enemy.alertness() {
            Alertness::Alert => Tension::Hunted,
            Alertness::Suspicious => Tension::Suspicious,
            Alertness::Calm => Tension::Rest,
        });
        let is_at_rest = self.is_resting() || self.is_sheltered(viewer.seat) || self.stairs().is_some();
        match () {
            () if self.boss.as_ref().is_some_and(Boss::is_awake) => Tension::Boss,
            () => tensions.fold(if is_at_rest { Tension::Rest } else { Tension::Calm }, Tension::max),
        }
    }

    /// What Interact would take or, for a few seconds, what has just been walked over.
    fn card_for(&self, viewer: &Player) -> Option<Card> {
        match self.interaction(viewer.seat) {
            Some(Interaction::Choose(index)) => self.pickups[index].item.card(),
            _ => viewer.found.filter(|&(_, at)| self.tick.since(at) < CARD_LIFE)?.0.card(),
        }
    }

    fn corner_of(&self, player: &Player) -> PlayerHud {
        let (tuning, belt) = (tuning(), &player.belt);
        let carried = |look: &'static str, supply: Option<Supply>| BeltItem {
            look: look.into(),
            count: supply.map(|supply| belt.count(supply)),
        };
        let gadgets = [
            (Button::Heal, Item::Potion, Supply::Potions),
            (Button::Boost, Item::Serum, Supply::Serums),
            (Button::Secondary, Item::Gadget(belt.gadget), Supply::Gadgets),
        ];
        PlayerHud {
            position: player.position,
            health: player.health,
            full_health: player.full_health(),
            carnage: player.carnage.percent(),
            perk: player
                .carnage
                .perk()
                .map(|perk| if perk == Perk::Ghost { "Ghost" } else { "Butcher" }.into()),
            weapons: belt
                .weapons()
                .map(Weapon::arm)
                .map(|arm| carried(arm.look(), arm.ammunition()))
                .collect(),
            wielded: belt.slot_of(belt.wielded()).unwrap_or(0),
            gadgets: gadgets
                .map(|(button, item, supply)| (button, carried(item.look(), Some(supply))))
                .into(),
            mutations: player
                .mutations
                .iter()
                .filter_map(|mutation| Item::Mutation(mutation).card())
                .collect(),
            buff: Percent::of(player.buffed_until.since(self.tick).0, tuning.gadgets.serum_ticks.0),
            down: match player.action {
                Action::Down => Some(tuning.rescue.crawl_ticks.since(player.age)),
                Action::Lost => Some(Ticks::ZERO),
                _ => None,
            },
        }
    }

    pub(crate) fn on_map(&self, plot: &Plot) -> Option<MapRoom> {
        let is_sensed = self.players.iter().any(|player| player.has(Mutation::Antennae));
        self.doors
            .iter()
            .find(|door| door.way.room == plot.id && (is_sensed || door.state != DoorState::Unseen))?;
        let room = self.grown_room(plot.id);
        let mark = match plot.role {
            Role::Boss => RoomMark::Boss,
            Role::Teamwork if self.is_boss_sealed() => RoomMark::Teamwork,
            Role::Side => match plot.prize? {
                Prize::Shrine => RoomMark::Shrine,
                Prize::Armoury => RoomMark::Armoury,
                Prize::Clinic => RoomMark::Clinic,
                Prize::Altar => RoomMark::Altar,
            },
            _ if room.is_some() => RoomMark::Grown,
            _ => RoomMark::Ungrown,
        };
        Some(MapRoom { area: room.map_or(plot.area, |room| room.area), mark })
    }
}
