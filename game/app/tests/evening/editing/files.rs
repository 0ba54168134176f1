//! Map files that come from elsewhere, go elsewhere, or change behind the editor's back.

use std::time::Duration;

use tandem_app::ShellRequest;
use tandem_match::{DataFolder, testing::services};
use tandem_ui::Platform;

use super::*;
use crate::Player;

#[test]
fn a_file_that_was_changed_outside_is_spared_and_the_edits_go_to_another() {
    let (mut evening, theirs) = (editing(&["Author"], RAFT), RAFT.replace("by hand", "by a friend"));
    evening.put(HOST, FILE, theirs.as_bytes());
    evening.click(HOST, "Waves");
    evening.click(HOST, "Add");
    evening.shows("raft.toml has been changed outside this editor");
    evening.click(HOST, "Add");
    evening.shows("Saved as raft-2.toml");
    assert_eq!((evening.files(HOST).len(), evening.text(FILE)), (2, theirs));
    assert_eq!(evening.text("raft-2.toml").matches("crawler").count(), 3);
}

#[test]
fn changes_that_cannot_be_stored_are_not_left_unseen() {
    let (mut evening, root) = (Evening::of(&["Author"]), tempfile::tempdir().unwrap());
    let (folder, mut services) = (root.path().join("maps"), services(&evening.network, 0));
    services.data = DataFolder::on_disk(root.path());
    services.data.maps().unwrap().add("Raft", RAFT).unwrap();
    evening.players[HOST] = Player::new(services, "Author", |it| panic!("{it}"));
    evening.list_maps();
    evening.click(HOST, "Raft");
    std::fs::remove_dir_all(&folder).unwrap();
    std::fs::write(&folder, "in the way").unwrap();
    evening.drag(MouseRight, tile(5, 14), tile(5, 14));
    evening.click(HOST, "Back");
    evening.shows("Your last changes are not saved");
    std::fs::remove_file(&folder).unwrap();
    evening.click(HOST, "Try again");
    evening.shows("Saved as raft.toml");
    assert_eq!(evening.text(FILE), RAFT.replace("#.E", " .E"));
}

#[test]
fn a_map_is_copied_renamed_and_deleted_only_when_that_is_confirmed() {
    let mut evening = editing(&["Author"], RAFT);
    evening.click(HOST, "Back");
    evening.click(HOST, "Copy");
    evening.enter("Sloop");
    evening.click(HOST, "Rename");
    evening.enter("Dinghy");
    let named = |file: &str, name| (file.to_owned(), RAFT.replace("Raft", name));
    for (answer, left) in [("Keep it", 2), ("Delete it", 1)] {
        assert_eq!(evening.files(HOST), [named(FILE, "Dinghy"), named("sloop.toml", "Sloop")]);
        evening.click(HOST, "Delete");
        evening.click(HOST, answer);
        assert_eq!(evening.files(HOST).len(), left);
    }
    assert!(!evening.players[HOST].screen().contains("Dinghy"));
}

#[test]
fn a_file_that_cannot_be_read_is_listed_with_its_cause_and_left_alone() {
    let mut evening = Evening::of(&["Author"]);
    let utf_16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    evening.put(HOST, "a.toml", &utf_16(&format!("\u{feff}{RAFT}")));
    evening.put(HOST, "b.TOML", &utf_16(RAFT));
    evening.put(HOST, "c.toml", RAFT.replace("A...B", "A.x.B").as_bytes());
    let before = evening.files(HOST);
    evening.list_maps();
    for cause in ["a.toml:1: this is not UTF-8", "b.TOML:1: this is not UTF-8", "c.toml:11: 'x' is no tile"] {
        evening.shows(cause);
    }
    evening.point_at(HOST, Rect::new(100, 56, 2, 2));
    evening.send(HOST, DeviceEvent::tap(MouseLeft));
    evening.shows("New map");
    assert_eq!(evening.files(HOST), before);
}

#[test]
fn in_a_browser_a_map_comes_and_goes_as_a_file() {
    let (mut evening, text) = (Evening::of(&["Author"]), RAFT.replace('\n', "\r\n"));
    evening.players[HOST].app.set_platform(Platform::Browser { has_server: true, keeps_data: true });
    evening.list_maps();
    let app = &mut evening.players[HOST].app;
    let refusal = app.open_bytes(Path::new("notes.txt"), b"milk").unwrap_err().to_string();
    assert!(refusal.starts_with("notes.txt:1: "), "{refusal}");
    (0..2).for_each(|_| app.open_bytes(Path::new("../sent.toml"), text.as_bytes()).unwrap());
    evening.frame();
    assert_eq!(evening.files(HOST), [(FILE.into(), text.clone())]);

    let app = &mut evening.players[HOST].app;
    let download = ShellRequest::Download { name: FILE.into(), bytes: text.into_bytes() };
    for (label, request) in [("Save", download), ("Open a file", ShellRequest::PickFile)] {
        let area = app.ui().canvas().text_log().iter().find(|line| line.0 == label).unwrap().1;
        let click = [DeviceEvent::Tapped(area.centre().as_vec2())];
        assert_eq!(app.frame(Duration::from_secs(60), click), [request]);
    }
}
