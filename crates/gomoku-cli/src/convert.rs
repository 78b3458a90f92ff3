//! `convert`: a game in another form.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use games_core::{cli, files};
use gomoku_cli::record::Format;

use crate::args::ConvertArgs;
use crate::source;

pub fn run(args: &ConvertArgs) -> anyhow::Result<()> {
    let record = source::record(&args.record, args.board.given())?;
    let text = args.to.write(&record).with_context(|| args.record.display().to_string())?;
    if args.to == Format::Moves && !record.flags().is_empty() {
        cli::warn(format!("moves hold no size or rule; read them with{}", record.flags()));
    }
    let Some(path) = &args.output else {
        return Ok(cli::stdout().write_all(text.as_bytes())?);
    };
    ensure!(
        !is_same_file(path, &args.record),
        "{}: this is the file being read; write to another",
        path.display()
    );
    files::write(path, text.as_bytes())
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// Fails for a name that promises a record, since a save is always our own JSON.
pub fn check_save_name(path: &Path) -> anyhow::Result<()> {
    let form = match Format::of_name(path) {
        Some(Format::Psq) => "psq",
        Some(Format::Sgf) => "sgf",
        Some(Format::Moves) | None => return Ok(()),
    };
    let (record, save) = (path.display(), path.with_extension("json"));
    bail!(
        "a saved game is JSON: save to {0}, and then run gomoku-cli convert {0} --to {form} -o {record}",
        save.display()
    )
}
