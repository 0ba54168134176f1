//! Which keys do what: the defaults in `assets/controls/`, and a player's changes to them.

mod holding;

use std::collections::{BTreeMap, BTreeSet};

use include_dir::include_dir;
use serde::{Deserialize, Serialize};
use tandem_sim::assets::Asset;
use tandem_sim::{Mode, PlayerId};

use self::holding::HoldModes;
use super::{Action, read_mode_files};
use crate::devices::{Device, Key};

/// What a player has to play with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Layout {
    /// The keyboard and the mouse.
    #[default]
    Whole,
    /// The left of a shared keyboard, and the mouse.
    Left,
    Right,
    Pad,
}

impl Layout {
    pub(crate) const ALL: [Self; 4] = [Self::Whole, Self::Pad, Self::Left, Self::Right];

    /// The keys of one of two players at this screen, or with `None` of a lone player.
    pub(crate) fn of(shared_seat: Option<PlayerId>) -> Self {
        shared_seat.map_or(Self::Whole, |seat| [Self::Left, Self::Right][seat.index()])
    }

    /// The layouts that are in use together with this one, itself included, and so can have no key in common.
    fn with_neighbour(self) -> Vec<Self> {
        match self {
            Self::Left => vec![self, Self::Right],
            Self::Right => vec![self, Self::Left],
            Self::Whole | Self::Pad => vec![self],
        }
    }

    /// For an action whose default keys have all been chosen for others.
    fn spare_keys(self) -> &'static [Key] {
        match self {
            Self::Whole | Self::Left => &[Key::KeyZ, Key::KeyT],
            Self::Right => &[Key::KeyY, Key::Semicolon],
            Self::Pad => &[],
        }
    }

    pub(crate) fn can_have(self, key: Key) -> bool {
        key.can_be_bound() && (key.device() == Device::Pad) == (self == Self::Pad)
    }
}

/// The keys of each action in one layout. Prompts show the first that is on the device in use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Action, Vec<Key>>")]
pub(crate) struct Bindings(BTreeMap<Action, Vec<Key>>);

impl TryFrom<BTreeMap<Action, Vec<Key>>> for Bindings {
    type Error = String;

    fn try_from(keys: BTreeMap<Action, Vec<Key>>) -> Result<Self, String> {
        let bindings = Self(keys);
        let pairs = bindings.iter().flat_map(|(action, keys)| keys.iter().map(move |&key| (action, key)));
        for (action, key) in pairs {
            if let Some(other) = bindings.action_of(key).filter(|&other| other != action) {
                let [key, first, second] = [key.name(), other.name(), action.name()];
                return Err(format!("{key} is bound to both {first} and {second}"));
            }
        }
        Ok(bindings)
    }
}

impl Bindings {
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Action, &[Key])> {
        self.0.iter().map(|(action, keys)| (*action, keys.as_slice()))
    }

    pub(crate) fn keys_of(&self, action: Action) -> &[Key] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn action_of(&self, key: Key) -> Option<Action> {
        self.iter().find_map(|(action, keys)| keys.contains(&key).then_some(action))
    }

    pub(crate) fn add(&mut self, action: Action, keys: &[Key]) {
        self.0.entry(action).or_default().extend(keys);
    }

    /// An action that has none gets one of `free`, or else the last of an action that has several.
    fn give_each_a_key(&mut self, mut free: impl Iterator<Item = Key>) {
        let keyless = self.iter().filter(|(_, keys)| keys.is_empty()).map(|(action, _)| action);
        for action in Vec::from_iter(keyless) {
            let key = free.next().or_else(|| self.0.values_mut().rfind(|keys| keys.len() > 1)?.pop());
            self.add(action, key.as_slice());
        }
    }
}

type Layouts = BTreeMap<Layout, Bindings>;

static DEFAULTS: Asset<BTreeMap<Mode, Layouts>> = Asset::of(&["controls/"], || {
    read_mode_files("controls", &include_dir!("$CARGO_MANIFEST_DIR/../../assets/controls"))
});

/// The actions whose keys a player has changed. The others follow the defaults of whichever release is running.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rebindings(BTreeMap<Mode, Changes>);

/// A player's changes to one mode's controls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Changes {
    whole: Option<Bindings>,
    left: Option<Bindings>,
    right: Option<Bindings>,
    pad: Option<Bindings>,
    #[serde(skip_serializing_if = "HoldModes::is_empty")]
    holding: HoldModes,
}

impl Changes {
    fn of(&self, layout: Layout) -> Option<&Bindings> {
        [&self.whole, &self.left, &self.right, &self.pad][layout as usize].as_ref()
    }

    fn of_mut(&mut self, layout: Layout) -> &mut Option<Bindings> {
        match layout {
            Layout::Whole => &mut self.whole,
            Layout::Left => &mut self.left,
            Layout::Right => &mut self.right,
            Layout::Pad => &mut self.pad,
        }
    }
}

impl Rebindings {
    /// The actions that the mode has keys for.
    pub(crate) fn actions(mode: Mode) -> BTreeSet<Action> {
        DEFAULTS[&mode].values().flat_map(|layout| layout.0.keys().copied()).collect()
    }

    fn changed(&self, mode: Mode, layout: Layout) -> impl Iterator<Item = (Action, &[Key])> {
        self.0.get(&mode).and_then(|changes| changes.of(layout)).into_iter().flat_map(Bindings::iter)
    }

    /// A key that the player has chosen for one action is taken from any that has it by default. If that leaves an
    /// action with none, as it can one that a later release has added, it gets a key that is free, or else the second
    /// key of another that the player has not changed.
    pub(crate) fn bindings(&self, mode: Mode, layout: Layout) -> Bindings {
        let defaults = |layout| DEFAULTS[&mode].get(&layout).into_iter().flat_map(Bindings::iter);
        let chosen = layout.with_neighbour().into_iter().flat_map(|layout| self.changed(mode, layout));
        let chosen: Vec<Key> = chosen.flat_map(|(_, keys)| keys).copied().collect();
        let is_unchanged = |action| self.changed(mode, layout).all(|(changed, _)| changed != action);
        let left = |keys: &[Key]| keys.iter().copied().filter(|key| !chosen.contains(key)).collect();
        let unchanged = defaults(layout).filter(|&(action, keys)| is_unchanged(action) && !keys.is_empty());
        let mut bindings = Bindings(unchanged.map(|(action, keys)| (action, left(keys))).collect());

        let is_a_default = |key: &Key| {
            layout.with_neighbour().into_iter().flat_map(defaults).any(|(_, keys)| keys.contains(key))
        };
        let spare = layout.spare_keys().iter().filter(|key| !is_a_default(key));
        let freed = defaults(layout).filter(|&(action, _)| !is_unchanged(action)).flat_map(|(_, keys)| keys);
        bindings.give_each_a_key(spare.chain(freed).copied().filter(|key| !chosen.contains(key)));
        bindings.0.extend(self.changed(mode, layout).map(|(action, keys)| (action, keys.to_vec())));
        bindings
    }

    /// Puts `key` first, in place of the action's first on the same device. An action that would be left with no
    /// key on that device gets the one that was freed.
    pub(crate) fn bind(&mut self, mode: Mode, layout: Layout, action: Action, key: Key) {
        let mut keys = self.bindings(mode, layout).keys_of(action).to_vec();
        let on_its_device = keys.iter().position(|old| old.device() == key.device());
        let replaced = keys.iter().position(|&old| old == key).or(on_its_device);
        let freed = replaced.map(|place| keys.remove(place));
        keys.insert(0, key);
        for their_layout in layout.with_neighbour() {
            let theirs = self.bindings(mode, their_layout);
            let Some(loser) = theirs.action_of(key).filter(|&it| (their_layout, it) != (layout, action))
            else {
                continue;
            };
            let mut left: Vec<_> = theirs.keys_of(loser).iter().copied().filter(|&old| old != key).collect();
            left.extend(freed.filter(|_| left.iter().all(|old| old.device() != key.device())));
            self.set(mode, their_layout, loser, left);
        }
        self.set(mode, layout, action, keys);
    }

    fn set(&mut self, mode: Mode, layout: Layout, action: Action, keys: Vec<Key>) {
        self.change(mode, |changes| {
            _ = changes.of_mut(layout).get_or_insert_default().0.insert(action, keys)
        });
    }

    pub(crate) fn reset(&mut self, mode: Mode, layout: Layout) {
        self.change(mode, |changes| {
            layout.with_neighbour().into_iter().for_each(|it| *changes.of_mut(it) = None)
        });
    }

    fn change(&mut self, mode: Mode, change: impl FnOnce(&mut Changes)) {
        change(self.0.entry(mode).or_default());
        self.0.retain(|_, changes| *changes != Changes::default());
    }
}

#[cfg(test)]
mod tests {
    use tandem_sim::Button;

    use super::*;

    fn assert_no_key_does_two_things(rebindings: &Rebindings) {
        for (&mode, layout) in Mode::ALL.iter().flat_map(|mode| Layout::ALL.map(|layout| (mode, layout))) {
            let mut taken = BTreeSet::new();
            for part in layout.with_neighbour() {
                for &key in rebindings.bindings(mode, part).iter().flat_map(|(_, keys)| keys) {
                    assert!(taken.insert(key) && layout.can_have(key), "{key:?} in {mode}, {layout:?}");
                }
            }
        }
    }

    #[test]
    fn no_key_does_two_things_even_for_two_players_and_after_any_rebinding() {
        let (mut rebindings, mut random) = (Rebindings::default(), fastrand::Rng::with_seed(1));
        for _ in 0..200 {
            assert_no_key_does_two_things(&rebindings);
            let layout = random.choice([Layout::Whole, Layout::Left, Layout::Right]).unwrap();
            let action = random.choice(Rebindings::actions(Mode::Cuscuta)).unwrap();
            let key = random.choice([Key::KeyW, Key::KeyK, Key::Space, Key::KeyZ, Key::MouseLeft, Key::KeyE]);
            rebindings.bind(Mode::Cuscuta, layout, action, key.unwrap());
        }
    }

    #[test]
    fn a_file_that_had_given_the_abilitys_key_to_another_action_still_has_a_key_for_the_ability() {
        let rebindings: Rebindings = toml::from_str(
            r#"[cuscuta]
            whole = { dodge = ["KeyX", "MouseBack"] }
            left = { heal = ["KeyH"], ping = ["KeyY"] }
            pad = { heal = ["PadUp", "PadNorth"] }"#,
        )
        .unwrap();
        let keys =
            |layout| rebindings.bindings(Mode::Cuscuta, layout).keys_of(Action::Button(Button::Ability))[0];
        assert_eq!(Layout::ALL.map(keys), [Key::KeyZ, Key::PadLeft, Key::KeyX, Key::Semicolon]);
        assert_no_key_does_two_things(&rebindings);
    }

    #[test]
    fn a_file_that_had_taken_the_keys_of_altairs_last_slots_still_has_keys_for_them() {
        let rebindings: Rebindings = toml::from_str(
            r#"[altair]
            whole = { rush = ["KeyT", "Digit6"], ping = ["KeyV", "Digit7"], ability = ["KeyU", "Digit8"] }
            right = { rush = ["KeyI"], ping = ["KeyH"], ability = ["KeyU"] }
            pad = { rush = ["PadSelect"] }"#,
        )
        .unwrap();
        for layout in Layout::ALL {
            let bindings = rebindings.bindings(Mode::Altair, layout);
            assert!(Action::SLOTS[5..].iter().all(|&slot| !bindings.keys_of(slot).is_empty()), "{layout:?}");
        }
        assert_no_key_does_two_things(&rebindings);
    }

    #[test]
    fn a_file_that_had_taken_the_keys_for_talking_keeps_them_and_can_still_talk() {
        let layouts = r#"whole = { dodge = ["KeyG", "MouseMiddle"] }
            left = { dodge = ["KeyG", "MouseMiddle"] }
            right = { dodge = ["KeyN"] }
            pad = { dodge = ["PadNorth", "PadRightStick"] }"#;
        let rebindings: Rebindings =
            toml::from_str(&format!("[outbreak]\n{layouts}\n[racers]\n{layouts}")).unwrap();
        for (mode, layout) in
            Layout::ALL.into_iter().flat_map(|it| [(Mode::Outbreak, it), (Mode::Racers, it)])
        {
            let (bindings, default) =
                (rebindings.bindings(mode, layout), Rebindings::default().bindings(mode, layout));
            assert_eq!(
                bindings.action_of(default.keys_of(Action::PING)[0]),
                Some(Action::Button(Button::Dodge))
            );
            assert_eq!(bindings.keys_of(Action::PING).len(), 1, "{mode}, {layout:?}");
        }
        assert_no_key_does_two_things(&rebindings);
    }

    #[test]
    fn taking_another_actions_only_key_swaps_the_two() {
        let (mut rebindings, [roll, heal]) =
            (Rebindings::default(), [Button::Dodge, Button::Heal].map(Action::Button));
        rebindings.bind(Mode::Cuscuta, Layout::Whole, roll, Key::KeyR);
        let bindings = rebindings.bindings(Mode::Cuscuta, Layout::Whole);
        assert_eq!([roll, heal].map(|action| bindings.keys_of(action)), [[Key::KeyR], [Key::Space]]);
        rebindings.reset(Mode::Cuscuta, Layout::Whole);
        assert_eq!(rebindings, Rebindings::default());
    }
}
