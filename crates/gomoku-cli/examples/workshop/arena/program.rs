//! The manager's side of the Gomocup protocol.

use std::fmt;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, ensure};
use gomoku_cli::rules::{Cell, Rule, Size};

/// How long after its time a silent program is given up on.
const GRACE: Duration = Duration::from_secs(10);
/// Some programs print their move a moment before they listen again, and lose what comes sooner.
const BREATHER: Duration = Duration::from_millis(3);
const DEFAULT_TURN: Duration = Duration::from_millis(100);

/// How to run a program.
#[derive(Clone)]
pub struct Entrant {
    command: String,
    pub turn: Duration,
    other_info: Vec<(String, String)>,
}

impl FromStr for Entrant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut fields = text.split(';');
        let command = fields.next().unwrap_or_default().to_owned();
        let mut entrant = Self { command, turn: DEFAULT_TURN, other_info: Vec::new() };
        for field in fields {
            match field.split_once('=').with_context(|| format!("{field} is not KEY=VALUE"))? {
                ("timeout_turn", time) => entrant.turn = Duration::from_millis(time.parse()?),
                (key, value) => entrant.other_info.push((key.to_owned(), value.to_owned())),
            }
        }
        Ok(entrant)
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.command)
    }
}

pub struct Program {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    patience: Duration,
    /// When it last moved.
    moved: Option<Instant>,
}

impl Program {
    pub fn start(entrant: &Entrant, size: Size, rule: Rule) -> Result<Self> {
        let mut words = entrant.command.split_whitespace();
        let mut command = Command::new(words.next().context("the command is empty")?);
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("cannot run {entrant}"))?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let lines = BufReader::new(stdout).split(b'\n').map_while(Result::ok);
            let mut lines = lines.map(|line| String::from_utf8_lossy(&line).trim().to_owned());
            lines.all(|line| !is_reply(&line) || sender.send(line).is_ok())
        });
        let mut program =
            Self { child, input, output, patience: entrant.turn + GRACE, moved: None };

        let start = match (size.width(), size.height()) {
            (width, height) if width == height => format!("START {width}\n"),
            (width, height) => format!("RECTSTART {width},{height}\n"),
        };
        program.expect_ok(&start).with_context(|| format!("{entrant} did not start"))?;
        let mut info = format!("INFO rule {}\n", u8::from(rule == Rule::Standard));
        info += &format!("INFO timeout_turn {}\n", entrant.turn.as_millis());
        // Not every program takes 0 to mean no limit.
        info += "INFO timeout_match 100000000\nINFO time_left 100000000\n";
        info.extend(entrant.other_info.iter().map(|(key, value)| format!("INFO {key} {value}\n")));
        // The second start is answered only once the settings have taken effect, off the clock.
        program
            .expect_ok(&(info + &start))
            .with_context(|| format!("{entrant} refused its settings"))?;
        Ok(program)
    }

    /// The program's move after `moves`, and how long it took. It is asked twice if need be, since
    /// on a busy machine the breather may be too short.
    pub fn reply(&mut self, moves: &[Cell]) -> Result<(Cell, Duration)> {
        let point = |cell: &Cell| format!("{},{}", cell.column, cell.row);
        let request = match moves.last() {
            None => "BEGIN\n".to_owned(),
            Some(last) if self.moved.is_some() => format!("TURN {}\n", point(last)),
            Some(_) => {
                let owners = (1..=moves.len()).rev().map(|age| 1 + age % 2);
                let stones = moves
                    .iter()
                    .zip(owners)
                    .map(|(cell, owner)| format!("{},{owner}\n", point(cell)));
                format!("BOARD\n{}DONE\n", stones.collect::<String>())
            }
        };
        self.time_move(&request).or_else(|_| self.time_move(&request))
    }

    fn time_move(&mut self, request: &str) -> Result<(Cell, Duration)> {
        thread::sleep(
            self.moved.map_or(Duration::ZERO, |moved| BREATHER.saturating_sub(moved.elapsed())),
        );
        let start = Instant::now();
        let answer = self.ask(request)?;
        let time = start.elapsed();
        self.moved = Some(Instant::now());
        Ok((parse_move(&answer).with_context(|| format!("answered {answer:?}"))?, time))
    }

    fn expect_ok(&mut self, request: &str) -> Result<()> {
        let answer = self.ask(request)?;
        ensure!(answer == "OK", "it answered {answer:?}");
        Ok(())
    }

    fn ask(&mut self, request: &str) -> Result<String> {
        self.input.write_all(request.as_bytes()).context("it stopped reading")?;
        self.output.recv_timeout(self.patience).context("it gave no answer")
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Either fails only if the process is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Programs also print their thoughts, and not always after `MESSAGE` or `DEBUG`.
fn is_reply(line: &str) -> bool {
    let starts = |word| line.starts_with(word);
    line == "OK" || starts("ERROR") || starts("UNKNOWN") || parse_move(line).is_some()
}

fn parse_move(line: &str) -> Option<Cell> {
    let (column, row) = line.split_once(',')?;
    Some(Cell { column: column.trim().parse().ok()?, row: row.trim().parse().ok()? })
}
