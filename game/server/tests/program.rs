//! The `tandem-server` program. Cargo builds it for other packages' tests only because it has one of its own.

use std::io::{BufRead, BufReader, Write, read_to_string};
use std::net::TcpStream;
use std::process::{Command, Stdio};

#[test]
fn it_serves_the_signaling_routes_and_any_page_that_it_was_built_with() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tandem-server"));
    let mut server =
        command.env_clear().args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let port = line.split("127.0.0.1:").nth(1).unwrap().split('"').next().unwrap();
    let statuses = ["/ice", "/", "/KX7M4P", "/page/missing.js"].map(|path| {
        let mut stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
        read_to_string(stream).unwrap()[9..12].to_owned()
    });
    server.kill().and_then(|()| server.wait()).unwrap();
    let expected =
        if tandem_site::has_page() { ["200", "200", "200", "404"] } else { ["200", "404", "400", "404"] };
    assert_eq!(statuses, expected);
}
