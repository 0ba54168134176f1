//! Every sound is captioned, or says why not.

use tandem_sound::{Caption, Library};

#[test]
fn every_sound_has_a_caption_of_its_kind_or_a_reason_for_none() {
    let library = Library::read(&Default::default()).unwrap();
    for name in library.effect_names() {
        let caption = library.caption(name);
        assert!(
            !matches!(caption, None | Some(Caption::State(_) | Caption::Level(_))),
            "{name}: {caption:?}"
        );
    }
    for name in library.stem_names().map(|(song, stem)| format!("{song}/{stem}")) {
        let caption = library.caption(&name);
        assert!(
            !matches!(caption, None | Some(Caption::Warning(_) | Caption::Event(_))),
            "{name}: {caption:?}"
        );
    }
}

#[test]
fn a_caption_for_no_sound_is_refused_with_its_line() {
    for name in ["gunshoot", "menu/drums"] {
        let file = ("sound/captions/new.toml".to_owned(), format!("\n'{name}' = 'own'").into());
        let error = Library::read(&[file].into()).unwrap_err();
        assert_eq!(error, format!("sound/captions/new.toml, line 2: there is no sound `{name}`"));
    }
}
