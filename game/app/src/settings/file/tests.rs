//! What is read from the settings file, and what a change leaves of it.

use std::fs;

use tandem_match::Disk;
use tempfile::TempDir;

use super::*;

fn file_of(text: impl AsRef<[u8]>) -> (SettingsFile, TempDir) {
    let folder = TempDir::new().unwrap();
    let file = SettingsFile { storage: Arc::new(Disk), path: folder.path().join("settings.toml") };
    fs::write(&file.path, text).unwrap();
    (file, folder)
}

fn settings(text: &str) -> Settings {
    toml::from_str(text).unwrap()
}

#[test]
fn the_template_is_the_defaults_and_names_every_setting() {
    assert_eq!(settings(TEMPLATE), Settings::default());
    assert!(toml::Table::try_from(Settings::default()).unwrap().keys().all(|key| TEMPLATE.contains(key)));
}

#[test]
fn a_file_from_notepad_reads_as_a_clean_one() {
    let (file, _folder) = file_of("\u{feff}name = \"Zoë\"  \r\n\r\nvolume = 40\r\nkeyboard = 'QWERTY'");
    let before = file.read().unwrap();
    assert_eq!(before, settings("name = 'Zoë'\nvolume = 40"));
    let after = settings("name = 'Zoë'\nvolume = 45");
    file.update(&before, &after).unwrap();
    assert_eq!(file.read().unwrap(), after);
}

#[test]
fn a_change_keeps_comments_and_what_was_edited_meanwhile() {
    let (file, _folder) = file_of("# Mine\nvolume = 40 # quiet\nshake = 0\n");
    let after = settings("volume = 55\nname = '\"a\\b\" é'\n[controls.altair.pad]\nrush = ['PadEast']");
    file.update(&settings("volume = 40"), &after).unwrap();
    let text = fs::read_to_string(&file.path).unwrap();
    assert!(text.starts_with("# Mine\nvolume = 55 # quiet\nshake = 0\n"), "{text}");
    assert!(text.contains("[controls.altair.pad]\nrush = [\"PadEast\"]"), "{text}");
    assert_eq!(file.read().unwrap().name, after.name);
    file.update(&after, &Settings::default()).unwrap();
    assert_eq!(file.read().unwrap(), settings("shake = 0"));
}

#[test]
fn a_broken_file_is_reported_with_its_line_and_never_overwritten() {
    for (text, complaint) in [
        ("name = 'x'\nvolume = 140", "line 2: 140 is not from 0 to 100"),
        ("\n\nvolum = 4", "line 3: unknown field `volum`"),
        ("palette = 'red'", "line 1: \"red\" is not standard, protanopia, deuteranopia or tritanopia"),
        ("name = unquoted", "line 1: "),
        ("[controls.cuscuta.whole]\ndodge = ['Spacebar']", "line 2: \"Spacebar\" is not a key"),
        ("[controls.cuscuta.whole]\nroll = ['x']", "line 2: there is no action \"roll\""),
        ("\n[controls.cuscuta.whole]\nup = ['x']\nheal = ['X']", "line 2: KeyX is bound to both up and heal"),
        (&"#".repeat(LIMIT_BYTES + 1), "over the limit"),
    ] {
        let (file, _folder) = file_of(text);
        let error = file.read().unwrap_err().to_string();
        assert!(error.contains("settings.toml") && error.contains(complaint), "{error}");
        assert!(file.create().is_ok() && file.update(&Settings::default(), &settings("shake = 5")).is_err());
        assert_eq!(fs::read_to_string(&file.path).unwrap(), text);
    }
}

#[test]
fn only_the_value_differs_however_the_file_was_saved() {
    for text in [
        "\u{feff}# Mine\r\nvolume = 40  # quiet\r\n\r\nname = 'Zoë'\r\n",
        "\u{feff}volume\t=\t40",
        "shake = 0\r\n\n\"volume\"=40\nice = [\r\n  'stun:a:1',\n]\r\n\r\n\n",
        "name = \"\"\"\r\nZoë\"\"\" \r\nvolume = 40\r\n[ controls.altair.pad ]\r\nrush = ['PadEast'] \r\n# End",
    ] {
        let (file, _folder) = file_of(text);
        for volume in ["100", "5"] {
            file.update(&settings("volume = 40"), &settings(&format!("volume = {volume}"))).unwrap();
            assert_eq!(fs::read_to_string(&file.path).unwrap(), text.replace("40", volume));
        }
    }
}

#[test]
fn a_new_line_ends_as_the_others_do() {
    let (file, _folder) = file_of("shake = 0\r\n\r\n# End\r\n");
    file.update(&Settings::default(), &settings("volume = 5")).unwrap();
    assert_eq!(fs::read_to_string(&file.path).unwrap(), "shake = 0\r\nvolume = 5\r\n\r\n# End\r\n");
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let (file, _folder) = file_of("volume = 40\n");
    let mut permissions = fs::metadata(&file.path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file.path, permissions).unwrap();
    let error = file.update(&Settings::default(), &settings("volume = 5")).unwrap_err().to_string();
    assert!(error.ends_with("settings.toml cannot be written: it is read-only."), "{error}");
}

#[test]
fn a_file_from_before_the_options_for_sight_gains_them_and_keeps_its_comments() {
    let old = "# Mine\nflashes = false # sore eyes\n\n[controls.altair.pad]\nrush = ['PadEast']\n";
    let (file, _folder) = file_of(old);
    let before = file.read().unwrap();
    let added = "brightness = 70\npalette = \"tritanopia\"\n";
    file.update(&before, &settings(&format!("{added}{old}"))).unwrap();
    assert_eq!(fs::read_to_string(&file.path).unwrap(), old.replace("eyes\n", &format!("eyes\n{added}")));
}
