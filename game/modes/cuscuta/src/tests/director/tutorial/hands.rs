//! What someone holds who follows a lesson and its mark.

use crate::actors::Task;
use crate::control::Interaction;
use crate::tests::*;

pub(super) struct Hands<'a> {
    pub(super) game: &'a Cuscuta,
    pub(super) seat: PlayerId,
}

impl Hands<'_> {
    pub(super) fn follow(&self, step: Step) -> Input {
        let (game, me) = (self.game, self.me());
        let (partner, interaction) =
            (&game.actors.players[self.seat.partner()], game.interactions().interaction(self.seat));
        let (guard, mark) = (self.nearest_guard(step), mark_of(&game.dungeon, step).unwrap_or(me.position));
        let lure = mark_of(&game.dungeon, Step::ThrowDecoy).unwrap();
        let is_door_guarded = self.guards(step).any(|guard| guard.y > lure.y + Distance::tiles(2).0);
        let can_take_down = |seat| game.takedown_victim(seat).is_some();
        match step {
            Step::Attack | Step::Rampage => self.slash(self.go(guard), guard),
            Step::Roll if self.is_at(mark, 2) => self.tap(self.go(mark), Button::Dodge),
            Step::Roll => self.go(mark),
            Step::Drink => self.tap(Input::default(), Button::Heal),
            Step::UseAbility => self.tap(Input::default(), Button::Ability),
            Step::TakeDown if can_take_down(self.seat) => self.tap(hold(Button::Crouch), Button::Interact),
            Step::TakeDown => self.creep(self.own_guard(step)),
            Step::ThrowDecoy | Step::SlipBy if step == Step::ThrowDecoy || is_door_guarded => {
                let aim = hold(Button::Crouch).with_aim(Some(me.position.angle_to(lure)));
                let is_through = me.position.x > lure.x + Distance::tiles(3).0;
                match (is_through && step == Step::SlipBy, self.is_at(lure, 7)) {
                    (true, _) => self.creep(self.onward(step)),
                    (false, true) => self.tap(aim, Button::Secondary),
                    (false, false) => self.creep(lure),
                }
            }
            Step::Provoke => self.go(guard),
            Step::Hide => self.hide(guard, mark),
            Step::LieLow | Step::Done => hold(Button::Crouch),
            Step::Crouch if game.dungeon.terrain.at(me.position.tile()) != Cell::Growth => {
                self.creep(self.area(step).middle())
            }
            Step::Crouch | Step::Cross | Step::SlipBy => self.creep(self.onward(step)),
            Step::Ping => self.tap(hold(Button::Crouch), Button::Ping),
            Step::Twin if can_take_down(self.seat) => {
                let is_partner_ready =
                    can_take_down(partner.seat) || matches!(partner.action, Action::Takedown { .. });
                let are_apart = game.takedown_victim(self.seat) != game.takedown_victim(partner.seat);
                match is_partner_ready && are_apart {
                    true => self.tap(hold(Button::Crouch), Button::Interact),
                    false => hold(Button::Crouch),
                }
            }
            Step::Twin => self.creep(self.own_guard(step)),
            Step::Revive if interaction == Some(Interaction::Work(Task::Revive)) => hold(Button::Interact),
            Step::Revive if !partner.is_standing() => self.go(partner.position),
            Step::Revive => Input::default(),
            Step::HandOver if me.action == Action::Work(Task::Offer) => {
                self.tap(hold(Button::Interact), Button::Heal)
            }
            Step::HandOver if interaction == Some(Interaction::Work(Task::Offer)) => {
                self.tap(Input::default(), Button::Interact)
            }
            Step::HandOver => self.go(partner.position),
            Step::Trial => {
                let plates =
                    game.director.teamwork.iter().flat_map(Teamwork::parts).map(|plate| plate.position);
                let claim = |plate: &Vector| {
                    (
                        me.position.distance_to(*plate) - partner.position.distance_to(*plate),
                        plate.x * if self.seat == One { 1 } else { -1 },
                    )
                };
                let plate = plates.min_by_key(claim).unwrap();
                if self.is_at(plate, 1) { Input::default() } else { self.go(plate) }
            }
            _ => self.go(self.onward(step)),
        }
    }

    pub(super) fn rush(&self, step: Step) -> Input {
        self.slash(self.go(self.onward(step)).with(Button::Sprint, true), self.nearest_guard(step))
    }

    fn hide(&self, guard: Vector, mark: Vector) -> Input {
        let (game, step) = (self.game, Step::Hide);
        let lockers = game.hazards.fixtures.iter().filter(|fixture| fixture.kind == FixtureKind::Locker);
        let free = lockers.map(|locker| locker.position).filter(|&at| !game.actors.players.is_occupied(at));
        let locker = free.min_by_key(|locker| locker.distance_to(mark)).unwrap_or(mark);
        let mut trails = game.actors.enemies.iter().filter_map(Enemy::trail);
        if game.actors.is_watched(game.run.tick) && trails.any(|trail| trail.quarry == self.seat) {
            let ends = game.dungeon.floor.doorways_of(step.room()).map(|way| way.stepped(1).middle());
            self.tap(self.go(ends.max_by_key(|end| end.distance_to(guard)).unwrap()), Button::Dodge)
        } else if self.me().is_in_locker() {
            Input::default()
        } else if matches!(game.interactions().interaction(self.seat), Some(Interaction::Hide(_))) {
            self.tap(Input::default(), Button::Interact)
        } else {
            self.go(locker)
        }
    }

    /// As far towards the next room as there is ground.
    fn onward(&self, step: Step) -> Vector {
        let Dungeon { terrain, floor, .. } = &self.game.dungeon;
        let way_in = floor.doorways_of(RoomId(step.room().0 + 1)).next();
        let way_on = floor.doorways_of(step.room()).last().unwrap();
        let ahead =
            way_in.into_iter().flat_map(|way| [way.stepped(1), way.stepped(-1)]).chain([way_on.stepped(1)]);
        ahead.into_iter().find(|tiles| !terrain.is_solid(tiles.corner)).unwrap().middle()
    }

    fn me(&self) -> &Player {
        &self.game.actors.players[self.seat]
    }

    fn area(&self, step: Step) -> TileRect {
        self.game.dungeon.floor.plots[step.room().index()].area
    }

    fn guards(&self, step: Step) -> impl Iterator<Item = Vector> {
        let Actors { enemies, sleepers, .. } = &self.game.actors;
        let all = enemies.iter().chain(sleepers.iter());
        all.filter(move |enemy| enemy.home == step.room()).map(|enemy| enemy.position)
    }

    fn nearest_guard(&self, step: Step) -> Vector {
        self.guards(step)
            .min_by_key(|at| at.distance_to(self.me().position))
            .unwrap_or(self.area(step).middle())
    }

    /// The first seat takes the upper, and the second the lower.
    fn own_guard(&self, step: Step) -> Vector {
        let own = self.guards(step).min_by_key(|at| if self.seat == One { at.y } else { -at.y });
        own.unwrap_or(self.me().position)
    }

    fn is_at(&self, place: Vector, tiles: i32) -> bool {
        self.me().position.is_within(Distance::tiles(tiles), place)
    }

    fn go(&self, goal: Vector) -> Input {
        let here = self.me().position;
        Input::default()
            .with_heading(self.game.dungeon.terrain.waypoint(here, goal).map(|next| here.angle_to(next)))
    }

    fn creep(&self, goal: Vector) -> Input {
        self.go(goal).with(Button::Crouch, true)
    }

    fn slash(&self, input: Input, guard: Vector) -> Input {
        input.with_slot(Some(0)).with(Button::Primary, self.is_at(guard, 2))
    }

    fn tap(&self, input: Input, button: Button) -> Input {
        input.with(button, self.game.run.tick.0.is_multiple_of(4))
    }
}
