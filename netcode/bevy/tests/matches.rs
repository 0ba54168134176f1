//! A game that is not Tandem, played in a Bevy app with the plugin and nothing else.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use tandem_netcode::testing::Network;
use tandem_netcode::{Credentials, Driver, Lifecycle, LocalSession, Phase, RulesId, Simulation, Tick};
use tandem_netcode_bevy::{NetcodePlugin, Netplay, Predicted};

const FRAME: Duration = Duration::from_micros(16_667);
const LAST_TICK: u32 = 900;

/// The state is the tick, and the sum of each seat's inputs.
struct Sums;

impl Simulation for Sums {
    type State = (u32, [u32; 2]);
    type Input = u8;
    type Setup = ();
    type SeatOptions = ();

    fn rules() -> RulesId {
        RulesId::new("sums", 1)
    }
    fn start((): &()) -> Result<Self::State, String> {
        Ok(Default::default())
    }
    fn rematch(_: &Self::State) {}
    fn step((tick, sums): &mut Self::State, inputs: [u8; 2]) {
        (*tick, *sums) = (*tick + 1, [0, 1].map(|seat| sums[seat] + u32::from(inputs[seat])));
    }
    fn tick(state: &Self::State) -> Tick {
        Tick(state.0)
    }
    fn is_decided(state: &Self::State) -> bool {
        state.0 >= LAST_TICK
    }
}

fn app_with(lifecycle: Lifecycle<Sums>) -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, NetcodePlugin::<Netplay<Sums>>::default()))
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
        .insert_resource(Netplay::new(lifecycle));
    app
}

fn netplay(app: &mut App) -> &mut Netplay<Sums> {
    app.world_mut().resource_mut::<Netplay<Sums>>().into_inner()
}

fn predicted_after(frames: u32, app: &mut App) -> (u32, [u32; 2]) {
    (0..frames).for_each(|_| app.update());
    **app.world().resource::<Predicted<Sums>>()
}

fn local(session: LocalSession) -> Lifecycle<Sums> {
    Lifecycle::local(().into(), session).unwrap()
}

#[test]
fn an_app_that_crashes_gets_its_match_back_from_a_partner_with_no_engine_and_both_end_alike() {
    let network = Network::new();
    network.set_round_trip(Duration::from_millis(100));
    let mut hosts = Credentials::to_host("den".parse().unwrap(), "Ada", None);
    let host = |credentials: &Credentials| Lifecycle::host(network.link(0), credentials, ().into()).unwrap();
    let guests = Credentials::to_join(hosts.invitation.clone(), "Bo", None);
    let mut app = app_with(host(&hosts));
    let (mut guest, mut driver) = (Lifecycle::<Sums>::join(network.link(1), &guests), Driver::default());
    for frame in 0..2_400 {
        if frame == 500 {
            assert_eq!(guest.status().phase, Phase::Playing);
            hosts.ticket = netplay(&mut app).lifecycle.ticket().unwrap();
            drop(app);
            app = app_with(host(&hosts));
        }
        network.advance_to(FRAME * frame);
        netplay(&mut app).inputs = [(frame / 7) as u8; 2];
        if frame < 500 {
            netplay(&mut app).lifecycle.set_ready(true);
            guest.set_ready(true);
        }
        app.update();
        driver.frame(&mut guest, FRAME * frame, |_| [(frame / 5) as u8; 2], |_| {});
    }
    let result = |it: &Lifecycle<Sums>| (it.status().finished.unwrap().state, it.network_stats().desyncs);
    let ((tick, sums), desyncs) = result(&guest);
    assert!(tick == LAST_TICK && sums[0] > 0 && sums[1] > 0 && desyncs == 0);
    assert_eq!(result(&netplay(&mut app).lifecycle), result(&guest));
    assert!(netplay(&mut app).lifecycle.network_stats().rolled_back_ticks > 0);
}

#[test]
fn a_press_that_is_kept_until_it_is_played_counts_once_on_a_fast_monitor() {
    let mut app = app_with(local(LocalSession::SyncTest));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME / 4));
    netplay(&mut app).inputs = [1, 0];
    while !netplay(&mut app).has_played_inputs() {
        app.update();
    }
    netplay(&mut app).inputs = [0, 0];
    assert_eq!(predicted_after(200, &mut app).1, [1, 0]);
    assert_eq!(netplay(&mut app).lifecycle.status().phase, Phase::Playing);
}

#[test]
fn a_match_that_is_removed_or_replaced_stops() {
    let mut app = app_with(local(LocalSession::Plain));
    let before = predicted_after(30, &mut app);
    assert!(before.0 > 20);
    app.world_mut().remove_resource::<Netplay<Sums>>();
    assert_eq!(predicted_after(30, &mut app), before);

    app.insert_resource(Netplay::new(local(LocalSession::Plain)));
    let before = predicted_after(10, &mut app);
    assert!(before.0 <= 10);
    let credentials = Credentials::to_host("den".parse().unwrap(), "Ada", None);
    let waiting = Lifecycle::<Sums>::host(Network::new().link(0), &credentials, ().into()).unwrap();
    app.insert_resource(Netplay::new(waiting));
    assert_eq!(predicted_after(30, &mut app), before);
}
