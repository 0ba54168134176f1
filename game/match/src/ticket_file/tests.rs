//! Which ticket a command gets, and who else can read it.

use std::fs;
use std::time::SystemTime;

use tempfile::TempDir;

use super::*;

const FIRST_RELEASE: &str = r#"{
  "format": 1,
  "invitation": "ws://den:3536/KX7M4P",
  "ticket": {
    "token": "e47a1f60-2c8b-4d03-9a5e-7b1c3d8f6e22",
    "partner": "5b0e8c3a-71d4-4f29-b6a8-0c9e2d4f1a77",
    "unfinished": "9c1de2a4-0b7f-4c55-8e13-6a2f4d9b7c01"
  },
  "alias": "host resumed"
}"#;

fn claim(folder: &TempDir, command: &str) -> (TicketFile, Vec<Notice>) {
    let mut notices = Vec::new();
    (TicketFile::claim(&DataFolder::on_disk(folder.path()), command, &mut notices).unwrap(), notices)
}

fn stored(folder: &TempDir) -> (TicketFile, TicketRecord) {
    let (mut file, record) =
        (claim(folder, "host").0, TicketRecord::new("ws://den:3536/KX7M4P".into(), Ticket::random()));
    file.store(record.clone()).unwrap();
    (file, record)
}

#[test]
fn only_the_same_command_gets_a_ticket_back_and_only_once_its_owner_is_gone() {
    let folder = TempDir::new().unwrap();
    let (running, record) = stored(&folder);
    assert_eq!(claim(&folder, "host").0.record, None);
    drop(running);
    assert_eq!(claim(&folder, "join").0.record, None);
    assert_eq!(claim(&folder, "host").0.record, Some(record));
}

#[test]
fn resuming_the_run_of_a_crashed_match_gets_its_ticket() {
    let folder = TempDir::new().unwrap();
    let (mut file, record) = stored(&folder);
    let record = TicketRecord { alias: Some("resume".into()), ..record };
    file.store(record.clone()).unwrap();
    drop(file);
    assert_eq!(claim(&folder, "resume").0.record, Some(record));
}

#[test]
fn a_ticket_of_the_first_release_opens_whole() {
    let folder = TempDir::new().unwrap();
    fs::write(&claim(&folder, "host").0.path, FIRST_RELEASE).unwrap();
    let mut file = claim(&folder, "host").0;
    let record = file.record.clone().unwrap();
    assert_eq!(record.invitation, "ws://den:3536/KX7M4P");
    assert_eq!(record.alias.as_deref(), Some("host resumed"));
    let [old, new] = [serde_json::from_str(FIRST_RELEASE).unwrap(), serde_json::to_value(&record).unwrap()];
    assert!(["token", "unfinished"].iter().all(|field| old["ticket"][field] == new["ticket"][field]));
    assert!(new["ticket"]["partner"].is_object());
    file.store(TicketRecord::new(record.invitation, record.ticket)).unwrap();
    drop(file);
    assert_eq!(claim(&folder, "host").0.record.unwrap().ticket, record.ticket);
}

#[cfg(unix)]
#[test]
fn only_their_owner_can_read_tickets_be_they_new_or_left_open_by_the_first_release() {
    use std::os::unix::fs::PermissionsExt;

    let folder = TempDir::new().unwrap();
    let (tickets, old) = (folder.path().join("tickets"), folder.path().join("tickets/other.json"));
    fs::create_dir(&tickets).unwrap();
    fs::write(&old, FIRST_RELEASE).unwrap();
    fs::set_permissions(&tickets, PermissionsExt::from_mode(0o755)).unwrap();
    fs::set_permissions(&old, PermissionsExt::from_mode(0o644)).unwrap();
    let new = stored(&folder).0.path;
    let modes = [tickets, old, new].map(|path| path.metadata().unwrap().permissions().mode() & 0o777);
    assert_eq!(modes, [0o700, 0o600, 0o600]);
}

#[test]
fn yesterdays_ticket_is_thrown_away() {
    let folder = TempDir::new().unwrap();
    let path = stored(&folder).0.path;
    let file = fs::File::options().write(true).open(&path).unwrap();
    file.set_modified(SystemTime::now() - 2 * LIFETIME).unwrap();
    assert!(claim(&folder, "host").0.record.is_none() && !path.exists());
}

#[test]
fn a_damaged_or_newer_ticket_is_named_and_left_alone() {
    for (old, new, cause) in
        [("{", "}", "expected value"), ("\"format\": 2", "\"format\": 3", "newer version")]
    {
        let folder = TempDir::new().unwrap();
        let path = stored(&folder).0.path;
        let text = fs::read_to_string(&path).unwrap().replacen(old, new, 1);
        fs::write(&path, &text).unwrap();
        let (file, notices) = claim(&folder, "host");
        let said = notices[0].to_string();
        assert!(said.contains(cause) && said.contains(path.to_str().unwrap()), "{said}");
        assert_eq!((file.record, fs::read_to_string(&path).unwrap()), (None, text));
    }
}
