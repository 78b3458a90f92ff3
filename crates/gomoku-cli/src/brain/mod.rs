//! The Gomocup protocol, by which a tournament manager drives the engine.

mod command;
mod game;
mod input;
mod listing;
mod reply;
mod session;
mod settings;

use std::io::{Read, Write};

use session::Session;

/// Answers commands until `END` or the end of the input.
pub fn run(input: impl Read + Send + 'static, mut output: impl Write) -> anyhow::Result<()> {
    let mut session = Session::default();
    for request in input::listen(input)? {
        let request = request?;
        if let Some(reply) = session.respond(request.command, &request.stop) {
            output.write_all(format!("{reply}\n").as_bytes())?;
            output.flush()?;
        }
    }
    Ok(())
}
