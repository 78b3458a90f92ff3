//! The Gomocup protocol, by which a tournament manager drives the engine.

mod command;
mod session;
mod settings;

use std::io::{BufRead, Write};

use games_core::play::{Line, Lines};

use command::{Command, Reply};
use session::Session;

/// Answers commands until `END` or the end of the input.
pub fn run(input: impl BufRead, mut output: impl Write) -> anyhow::Result<()> {
    let (mut lines, mut session) = (Lines::new(input), Session::default());
    while let Some(line) = lines.read()? {
        let command = match line {
            // `INFO folder` may come in any encoding, and must get no reply.
            Line::Text(text) | Line::Garbled(text) => Command::parse(&text),
            _ => Err(Reply::Unknown("the line is too long")),
        };
        if matches!(command, Ok(Command::End)) {
            break;
        }
        if let Some(reply) = session.respond(command) {
            output.write_all(format!("{reply}\n").as_bytes())?;
            output.flush()?;
        }
    }
    Ok(())
}
