//! How long the review board takes to answer a key while the engine analyses. The argument is the
//! `gomoku-cli` to measure.

#[cfg(unix)]
fn main() -> std::io::Result<()> {
    use std::io::Write;

    let binary = std::env::args_os().nth(1).expect("the binary is given");
    let binary = std::fs::canonicalize(binary)?;
    for (columns, rows) in [(80, 24), (200, 50)] {
        let mut times = measure::steps(&binary, columns, rows);
        times.sort();
        let [median, worst] =
            [times.len() / 2, times.len() - 1].map(|index| times[index].as_secs_f64() * 1000.0);
        writeln!(
            std::io::stdout(),
            "{median:9.1} ms, at worst {worst:.1} ms  a key on the review board at {columns} x {rows}"
        )?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
mod measure {
    use std::path::Path;
    use std::time::{Duration, Instant};

    use test_support::Call;

    /// Long enough for the searches that a key starts to be in full flow at the next one.
    const PAUSE: Duration = Duration::from_millis(40);

    /// From each key that steps through a game to the whole frame that shows the step.
    pub fn steps(binary: &Path, columns: u16, rows: u16) -> Vec<Duration> {
        let (game, moves) = long_game(binary);
        let mut terminal = Call::of(binary).args(["review", &game]).terminal(columns, rows);
        terminal.wait_for("Chance to win");
        let backwards = (0..moves).rev().map(|ply| ("\x1b[D", ply));
        let forwards = (1..=moves).map(|ply| ("\x1b[C", ply));
        let mut times = Vec::new();
        for (key, ply) in backwards.chain(forwards) {
            terminal.stays_silent(PAUSE);
            let pressed = Instant::now();
            terminal.send(key);
            terminal.wait_for(&format!(" {ply}/{moves} "));
            times.push(pressed.elapsed());
        }
        times
    }

    /// The longest of some games between two computers, and the number of its moves.
    fn long_game(binary: &Path) -> (String, usize) {
        let games = (1..=5).map(|seed| {
            let flags = format!("--opening swap2 --computer both --level 6 --json --seed {seed}");
            let output = Call::of(binary).args(flags.split(' ')).run().success();
            let moves = output.last_event()["position"].as_str().unwrap_or_default().to_owned();
            (moves, output.events_named("move").len())
        });
        games.max_by_key(|&(_, moves)| moves).expect("games were played")
    }
}
