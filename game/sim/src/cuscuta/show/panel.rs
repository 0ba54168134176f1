//! The HUD's figures: bars, belts and the map.

use crate::{
    Button, Party, Ticks,
    cuscuta::{
        Cuscuta,
        boss::Boss,
        carnage::Perk,
        doors::DoorState,
        floor::{Plot, Role},
        hud::{BeltItem, Hud, MapRoom, PlayerHud, RoomMark},
        loot::{Item, Supply},
        player::{Action, Player},
        tuning,
        weapons::Weapon,
    },
    scene::Percent,
};

const GADGETS: [(Button, Item, Supply); 3] = [
    (Button::Heal, Item::Potion, Supply::Potions),
    (Button::Boost, Item::Serum, Supply::Serums),
    (Button::Secondary, Item::Decoy, Supply::Decoys),
];

impl Cuscuta {
    pub(super) fn hud(&self, viewer: &Player) -> Hud {
        Hud {
            players: self.players.iter().map(|player| self.corner_of(player)).collect(),
            shared_carnage: self.shared_carnage().percent(),
            objective: self.objective(viewer).into(),
            prompt: self.prompt(viewer).map(|(button, text)| (button, text.into())),
            notice: self.notice_for(viewer),
            boss: self.boss.as_ref().map(|boss| (Boss::NAME.into(), boss.life())),
            rooms: self.floor.plots.iter().filter_map(|plot| self.on_map(plot)).collect(),
            pings: self.players.iter().filter_map(|player| Some(player.ping?.0)).collect(),
            floor: "The Laboratory".into(),
            level: 1,
            ..Hud::default()
        }
    }

    fn corner_of(&self, player: &Player) -> PlayerHud {
        let (tuning, belt) = (tuning(), &player.belt);
        let carried = |look: &'static str, supply: Option<Supply>| BeltItem {
            look: look.into(),
            count: supply.map(|supply| belt.count(supply)),
        };
        PlayerHud {
            position: player.position,
            health: player.health,
            full_health: tuning.player.half_hearts,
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
            gadgets: GADGETS
                .map(|(button, item, supply)| (button, carried(item.look(), Some(supply))))
                .into(),
            mutations: Vec::new(),
            buff: Percent::of(player.buffed_until.since(self.tick).0, tuning.gadgets.serum_ticks.0),
            down: match player.action {
                Action::Down => Some(tuning.rescue.crawl_ticks.since(player.age)),
                Action::Lost => Some(Ticks::ZERO),
                _ => None,
            },
        }
    }

    pub(in crate::cuscuta) fn on_map(&self, plot: &Plot) -> Option<MapRoom> {
        self.doors.iter().find(|door| door.way.room == plot.id && door.state != DoorState::Unseen)?;
        let room = self.grown_room(plot.id);
        let mark = match plot.role {
            Role::Boss => RoomMark::Boss,
            Role::Teamwork if self.party == Party::Pair && self.is_boss_sealed() => RoomMark::Teamwork,
            _ if room.is_some() => RoomMark::Grown,
            _ => RoomMark::Ungrown,
        };
        Some(MapRoom { area: room.map_or(plot.area, |room| room.area), mark })
    }
}
