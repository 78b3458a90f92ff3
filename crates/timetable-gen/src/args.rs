//! The command line.

use std::path::PathBuf;

use anyhow::Context;
use clap::{ArgGroup, Parser, Subcommand, ValueEnum};
use games_core::cli::CommonArgs;
use games_core::files::Encoding;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::import;
use crate::model::{self, Dates, Name};

const EXAMPLES: &str = "\
Examples:
  timetable-gen example > vzor.json           a sample to start from
  timetable-gen vzor.json > out.html          one page that stands alone
  timetable-gen school.xml --out-dir site     a page for every class, teacher and room
  timetable-gen school.xlsx --teacher NOV -o novak.html
  timetable-gen vzor.json --group Sk1,Nj --format ics --term 2026-09-01..2027-06-30 -o school.ics
  timetable-gen check GPU001.TXT              who is booked twice
  timetable-gen serve                         upload files in the browser";

/// Turns a school timetable into a web page, a site or a calendar.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
#[command(subcommand_negates_reqs = true, arg_required_else_help = true)]
#[command(override_usage = "timetable-gen [OPTIONS] <FILE>...\n       timetable-gen <COMMAND>")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub generate: Generate,

    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a sample timetable in JSON
    #[command(after_help = "Examples:\n  timetable-gen example > vzor.json")]
    Example,
    /// List teachers and rooms booked for two lessons at once; exit 1 if there are any
    #[command(after_help = "Examples:\n  timetable-gen check school.xml --ignore-room DisV,mim")]
    Check(Check),
    /// Serve a page on this computer that draws any file you upload
    #[command(
        after_help = "Examples:\n  timetable-gen serve\n  timetable-gen serve school.xlsx --port 0"
    )]
    Serve(Serve),
}

#[derive(clap::Args)]
pub struct Generate {
    /// JSON, CSV, xlsx, or an export of Bakaláři, aSc, Untis or FET; - is stdin
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,

    /// Write to a file instead of stdout
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Write index.html and timetable.css; for a school, a whole site
    #[arg(long, value_name = "DIR", conflicts_with_all = ["output"])]
    pub out_dir: Option<PathBuf>,

    /// What to write
    #[arg(long, default_value = "html", ignore_case = true)]
    pub format: Format,

    /// Add your own CSS rules
    #[arg(long, value_name = "FILE")]
    pub css: Option<PathBuf>,

    /// The school's name, for the pages of a site
    #[arg(long, value_name = "TEXT", value_parser = Name::new)]
    pub title: Option<Name>,

    #[command(flatten)]
    pub reading: Reading,

    #[command(flatten)]
    pub selection: Selection,

    #[command(flatten)]
    pub calendar: Calendar,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Html,
    Json,
    Csv,
    Ics,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct Reading {
    /// The format of the files, where their content misleads
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    pub input_format: Option<import::Format>,

    /// The encoding of text files, such as windows-1252, where the guess is wrong
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,

    /// The names that the file gives the days, from Monday on
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = Name::new)]
    pub days: Vec<Name>,

    /// Bell times: a table, Bakaláři's parameters, or JSON such as {"1": "8:00 – 8:45"}
    #[arg(long, value_name = "FILE")]
    pub hours: Option<PathBuf>,

    /// How a cell of a grid reads, as '{subject} / {teacher}'; also {room}, {group}, {week}, and
    /// \n for a new line. Repeat it, and the first that fits wins
    #[arg(long, value_name = "PATTERN")]
    pub cell: Vec<import::CellPattern>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Whose timetable", group = ArgGroup::new("owner"))]
pub struct Selection {
    /// One class; from FET, any year, group or subgroup
    #[arg(long, value_name = "NAME", group = "owner")]
    pub class: Option<String>,

    /// One teacher
    #[arg(long, value_name = "NAME", group = "owner")]
    pub teacher: Option<String>,

    /// One room
    #[arg(long, value_name = "NAME", group = "owner")]
    pub room: Option<String>,

    /// Only these groups, and what the whole class has
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub group: Vec<String>,

    /// Only the weeks with this label, such as L or S; or only this term of aSc
    #[arg(long, value_name = "LABEL")]
    pub week: Option<String>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Calendars (--format ics, or --out-dir)")]
pub struct Calendar {
    /// The first and the last day of school, as 2026-09-01..2027-06-30
    #[arg(long, value_name = "FIRST..LAST", value_parser = Dates::term)]
    pub term: Option<Dates>,

    /// A day or a range with no lessons; may be repeated
    #[arg(long, value_name = "FIRST[..LAST]", value_delimiter = ',', requires = "term")]
    pub holiday: Vec<Dates>,

    /// The school's time zone
    #[arg(long, value_name = "ZONE", default_value = "Europe/Prague", value_parser = zone)]
    #[arg(requires = "term")]
    pub timezone: TimeZone,

    /// Alternate L and S strictly from this odd week, not by ISO week numbers
    #[arg(long, value_name = "DATE", requires = "term", value_parser = model::date)]
    pub odd_week: Option<Date>,

    /// Other week labels, in the order in which they take turns
    #[arg(long, value_name = "LABELS", value_delimiter = ',', value_parser = Name::new)]
    #[arg(requires_all = ["term", "cycle_start"])]
    pub cycle: Vec<Name>,

    /// A day in a week of the cycle's first label
    #[arg(long, value_name = "DATE", requires = "cycle", value_parser = model::date)]
    pub cycle_start: Option<Date>,
}

fn zone(name: &str) -> anyhow::Result<TimeZone> {
    let zone = TimeZone::get(name.trim()).ok().filter(|zone| zone.iana_name().is_some());
    zone.context("there is no such time zone; names look like Europe/Bratislava")
}

#[derive(clap::Args)]
pub struct Check {
    /// The school's timetable, in any format; - is stdin
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,

    /// Places that are no room, and may hold several lessons
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub ignore_room: Vec<String>,

    #[command(flatten)]
    pub reading: Reading,
}

#[derive(clap::Args)]
pub struct Serve {
    /// Shown at first, and again whenever it changes [default: the sample]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// The port on 127.0.0.1; 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = 8017)]
    pub port: u16,

    /// Add your own CSS rules
    #[arg(long, value_name = "FILE")]
    pub css: Option<PathBuf>,

    #[command(flatten)]
    pub reading: Reading,
}
