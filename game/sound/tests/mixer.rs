//! What comes out of the mixer.

use std::sync::LazyLock;

use tandem_sound::{Library, Mixer, OneShot, Soundscape, Stem, Volumes};

const RATE: u32 = 16_000;
static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::read(&Default::default()).unwrap());

fn shot(name: &'static str, pan: f32) -> OneShot {
    OneShot { name: name.into(), gain: 1.0, pan }
}

fn playing(shots: Vec<OneShot>, stems: Vec<Stem>) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    mixer.hear(&Soundscape { library: Some(&LIBRARY), shots, stems, ..Soundscape::default() });
    mixer
}

/// The loudest sample on each side in the next `seconds`.
fn peaks(mixer: &mut Mixer, seconds: f32) -> [f32; 2] {
    let samples = (0..(RATE as f32 * seconds) as u32).map(|_| mixer.sample());
    samples.fold([0.0; 2], |[left, right], sample| {
        assert!(sample.iter().all(|side| side.is_finite()));
        [left.max(sample[0].abs()), right.max(sample[1].abs())]
    })
}

#[test]
fn every_effect_can_be_heard_needs_no_limiting_and_ends() {
    for name in LIBRARY.effect_names() {
        let mut mixer = playing(vec![shot(name, 0.0)], Vec::new());
        let [peak, _] = peaks(&mut mixer, 6.0);
        assert!((0.01..0.85).contains(&peak), "{name} peaks at {peak}");
        assert!(peaks(&mut mixer, 0.1)[0] < 0.001, "{name} goes on");
    }
}

#[test]
fn every_stem_can_be_heard_and_fades_when_it_is_no_longer_named() {
    for (song, name) in LIBRARY.stem_names() {
        let mut mixer = playing(Vec::new(), vec![Stem { song, name, gain: 1.0 }]);
        let [peak, _] = peaks(&mut mixer, 8.0);
        assert!((0.005..0.6).contains(&peak), "{song}.{name} peaks at {peak}");
        mixer.hear(&Soundscape::default());
        peaks(&mut mixer, 4.0);
        assert!(peaks(&mut mixer, 0.1)[0] < 0.001, "{song}.{name} goes on");
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let stems = LIBRARY.stem_names().map(|(song, name)| Stem { song, name, gain: 1.0 }).collect();
    let [left, right] =
        peaks(&mut playing(LIBRARY.effect_names().map(|name| shot(name, -1.0)).collect(), stems), 2.0);
    assert!(left > 0.85 && left.max(right) <= 0.91, "{left}, {right}");
}

#[test]
fn an_effect_comes_from_its_side() {
    let [left, right] = peaks(&mut playing(vec![shot("swing", 0.8)], Vec::new()), 0.2);
    assert!(right > 3.0 * left, "{left}, {right}");
}

#[test]
fn a_hundred_shots_in_one_frame_are_no_louder_than_one() {
    let [one, hundred] =
        [1, 100].map(|count| peaks(&mut playing(vec![shot("laser_shot", 0.0); count], Vec::new()), 0.3));
    assert_eq!(one, hundred);
}

#[test]
fn a_name_with_no_sound_is_silent() {
    let stem = Stem { song: "from a later release", name: "tune", gain: 1.0 };
    assert!(peaks(&mut playing(vec![shot("from a later release", 0.0)], vec![stem]), 0.1)[0] < 1e-6);
}

#[test]
fn each_volume_silences_its_own_sounds_and_ambience_goes_with_the_effects() {
    let heard = |volumes: Volumes| {
        let stem = |song, name| (Vec::new(), vec![Stem { song, name, gain: 1.0 }]);
        let sounds = [stem("menu", "tune"), stem("hull", "engines"), (vec![shot("swing", 0.0)], Vec::new())];
        sounds.map(|(shots, stems)| {
            let mut mixer = Mixer::new(RATE);
            mixer.hear(&Soundscape { library: Some(&LIBRARY), shots, stems, volumes });
            peaks(&mut mixer, 1.0)[0] > 1e-6
        })
    };
    let full = Volumes::default();
    assert_eq!(heard(Volumes { music: 0.0, ..full }), [false, true, true]);
    assert_eq!(heard(Volumes { effects: 0.0, ..full }), [true, false, false]);
    assert_eq!(heard(Volumes { master: 0.0, ..full }), [false; 3]);
    assert_eq!(heard(Volumes { master: 7.0, music: f32::NAN, effects: -1.0 }), [false; 3]);
}

#[test]
fn a_volume_that_is_cut_glides_down() {
    let stems = vec![Stem { song: "hull", name: "engines", gain: 1.0 }];
    let [mut steady, mut cut] = [(); 2].map(|()| playing(Vec::new(), stems.clone()));
    assert_eq!(peaks(&mut steady, 2.0), peaks(&mut cut, 2.0));
    let volumes = Volumes { master: 0.0, ..Volumes::default() };
    cut.hear(&Soundscape { stems, volumes, ..Soundscape::default() });
    assert!(peaks(&mut cut, 0.002)[0] > 0.9 * peaks(&mut steady, 0.002)[0]);
    peaks(&mut cut, 0.1);
    assert_eq!(peaks(&mut cut, 0.1), [0.0; 2]);
}
