//! `timetable-gen example`.

use std::io::{self, Write};

use games_core::files;
use timetable_gen::input::{SAMPLE, is_standard_stream};

use crate::args::Example;

pub fn run(args: &Example) -> anyhow::Result<()> {
    match args.output.as_deref() {
        // A file of that name is most likely the sample, with the user's own lessons in it by now.
        Some(path) if !is_standard_stream(path) => files::create(path, SAMPLE.as_bytes()),
        _ => Ok(io::stdout().write_all(SAMPLE.as_bytes())?),
    }
}
