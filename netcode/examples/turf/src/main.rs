//! Turf in a terminal.

use std::{env, error::Error, fs, sync::mpsc, thread, time::Duration, time::Instant};

use console::Term;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = <[String; 3]>::try_from(Vec::from_iter(env::args())).ok();
    let [_, role, address] = arguments
        .filter(|it| it[1] == "host" || it[1] == "join")
        .ok_or("Usage: turf host SERVER | join INVITATION")?;
    let file = format!("turf-{role}.json");
    let mut stored = fs::read_to_string(&file).unwrap_or_default();
    let mut peer = turf::Peer::open(role == "host", &address, &stored)?;
    let ((sender, keys), began) = (mpsc::channel(), Instant::now());
    let keyboard = thread::spawn(move || {
        while Term::stdout().read_char().is_ok_and(|key| sender.send(key).is_ok() && key != 'q') {}
    });
    Term::stdout().clear_screen()?;
    // A terminal is raw while a key is awaited, so even a failure waits for Q.
    while !(peer.is_over() && keyboard.is_finished()) {
        keys.try_iter().for_each(|key| peer.press(key));
        // From the top, clearing the rest of each line and then of the screen.
        println!("\x1b[H{}\x1b[J", peer.frame(began.elapsed().as_secs_f64()).replace('\n', "\x1b[K\n"));
        if std::mem::replace(&mut stored, peer.to_store()) != stored {
            // Only its owner can read a temporary file, and no crash leaves half of one.
            let new = tempfile::NamedTempFile::new_in(".")?;
            fs::write(&new, &stored)?;
            new.persist(&file)?;
        }
        thread::sleep(Duration::from_millis(8));
    }
    Ok(())
}
