//! The full screen.

mod board;
mod layout;
mod play;
mod status;
mod view;

use std::io::Write;
use std::time::Duration;

use games_core::cli;
use games_core::play::{Series, Session, Stop};
use games_core::screen::window_size;
use gomoku_cli::rules::{Gomoku, Size};

use crate::diagram;
use crate::dialogue::LineMode;
use play::Table;
use view::View;

/// The board that fills the window but for the status line, unless the window is too small for any.
pub fn board_filling_window() -> Option<Size> {
    let (width, height) = window_size();
    layout::board_filling((width, height - 1))
}

/// Plays games until the player leaves. `delay` paces a replay.
pub fn play(session: &mut Session<LineMode>, delay: Duration) -> Result<(), Stop> {
    Table::new(View::open(session.dialogue)?, &mut session.series, delay).run()?;
    session.console.say(&result(&session.series, session.dialogue))
}

/// Shows every game of a record, until a key stops it.
pub fn replay(series: &Series<Gomoku>, looks: LineMode, delay: Duration) -> anyhow::Result<()> {
    let mut view = View::open(looks)?;
    for (_, moves) in series.rounds() {
        if !view.replay(Gomoku::new(series.setup())?, moves, delay)? {
            break;
        }
    }
    drop(view);
    Ok(cli::stdout().write_all(result(series, looks).as_bytes())?)
}

/// What stays on the normal screen.
fn result(series: &Series<Gomoku>, looks: LineMode) -> String {
    diagram::around_stones(series.game(), looks.shows_marks) + &looks.standing(series)
}
