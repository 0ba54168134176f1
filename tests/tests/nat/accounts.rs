//! What either proxy has to pass on for accounts to work.

use std::fs;
use std::path::Path;

use tandem_tests::{Process, Site};
use tempfile::NamedTempFile;

/// Makes one with a slash in its name, sends more than a proxy takes by default, and deletes it.
pub(crate) fn use_an_account(from: &Site, url: &str, authority: &Path) {
    let call = |path: &str, arguments: &[&str]| {
        let mut curl = from.command("curl");
        curl.args("--noproxy * --retry 5 --retry-connrefused --cacert".split(' ')).arg(authority);
        Process::spawn(curl.args(arguments).arg(format!("{url}/api/{path}"))).finish()
    };
    let made = call("accounts", &["--data", r#"{"name": "a/b", "password": "a long one"}"#]).json_lines();
    let token = format!("-HAuthorization: Bearer {}", made[0]["token"].as_str().unwrap());
    assert_eq!(call("accounts/a%2Fb/stats", &[]).json_lines()[0]["games"], 0);

    let upload = NamedTempFile::new().unwrap();
    fs::write(&upload, vec![b'x'; 2 << 20]).unwrap();
    let refusal =
        call("runs", &[&token, "--data-binary", &format!("@{}", upload.path().display())]).json_lines();
    assert_eq!(refusal[0]["error"], "The run is not a Tandem replay.");
    assert_eq!(call("accounts/a%2Fb", &[&token, "-XDELETE", "-w%{http_code}"]).stdout, ["204"]);
}
