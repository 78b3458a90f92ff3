//! Everything around a game's rules: line mode, `--json` events, undo, saving and replay.
//!
//! A program implements [`Game`] for its rules and [`Dialogue`] for its words, and calls [`run`].
//! This is a whole game, in which the player who takes the last match wins:
//!
//! ```no_run
#![doc = include_str!("../../examples/nim.rs")]
//! ```

mod args;
mod console;
mod dialogue;
mod events;
mod game;
mod input;
mod message;
mod parting;
mod phrases;
mod run;
mod save;
mod series;
mod session;

pub use args::{Delay, PlayArgs, ReplayArgs};
pub use console::{Console, Stop};
pub use dialogue::{Dialogue, Reply};
pub use game::{Game, Round, Status};
pub use input::{Line, Lines};
pub use message::Message;
pub use run::{replay, run};
pub use series::Series;
pub use session::Session;
