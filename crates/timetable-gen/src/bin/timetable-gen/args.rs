//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Parser, Subcommand};
use games_core::cli::CommonArgs;
use games_core::files::Encoding;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use timetable_gen::build::Format;
use timetable_gen::model::{self, Dates, Name, Term, TypedDate, TypedDates};
use timetable_gen::{import, settings};

const EXAMPLES: &str = "\
Examples:
  timetable-gen example -o vzor.json          a sample to start from
  timetable-gen vzor.json -o out.html         one page that stands alone
  timetable-gen school.xml --out-dir site     a page for every class, teacher and room
  timetable-gen school.xlsx --teacher NOV -o novak.html
  timetable-gen vzor.json --group Sk1,Nj --format ics --term 2026-09-01..2027-06-30 -o school.ics
  timetable-gen init school.xlsx              settings for a whole year, in timetable.toml
  timetable-gen build                         the site that they describe, with substitutions
  timetable-gen cover --date 3.11.2026        the open lessons, and who could take them
  timetable-gen free --date 3.11.2026 --hour 2
  timetable-gen solve uvazky.xlsx -o rozvrh.csv   a timetable from the teachers' loads
  timetable-gen check GPU001.TXT              who is booked twice
  timetable-gen desk                          all of it in the browser";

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
    #[command(after_help = "Examples:\n  timetable-gen example -o vzor.json")]
    Example(Example),
    /// Write a commented timetable.toml for this school year; never replaces one
    #[command(
        after_help = "Examples:\n  timetable-gen init rozvrh.xlsx\n  timetable-gen init --lang sk\n  timetable-gen init --next-year"
    )]
    Init(Init),
    /// Build the site that a timetable.toml describes
    #[command(
        after_help = "Examples:\n  timetable-gen build\n  timetable-gen build school/timetable.toml --today 2026-11-03"
    )]
    Build(Build),
    /// Build the site, and send what has changed to the hosting under [publish]
    #[command(
        after_help = "The password comes from TIMETABLE_GEN_PASSWORD or the system's keyring, or is asked for.\n\n\
            Examples:\n  timetable-gen publish\n  timetable-gen publish school/timetable.toml --remember"
    )]
    Publish(Publish),
    /// List the lessons that absences leave open, each with who could cover it; or propose the day
    #[command(
        after_help = "Examples:\n  timetable-gen cover --date 3.11.2026\n  timetable-gen cover --date 2026-11-02..2026-11-06 --propose -o suplovani/listopad.csv"
    )]
    Cover(Cover),
    /// List the teachers and rooms that have no lesson in an hour, changes counted
    #[command(
        after_help = "Examples:\n  timetable-gen free --hour 3\n  timetable-gen free school.xml --date 2026-11-03 --hour 2 --json"
    )]
    Free(Free),
    /// Write the staff room's sheet for a day, or the payroll's statement for a month or a range
    #[command(
        after_help = "Examples:\n  timetable-gen report --date 3.11. -o sborovna.html\n  timetable-gen report --month 2026-11 --format csv -o listopad.csv"
    )]
    Report(Report),
    /// List teachers and rooms booked for two lessons at once; exit 1 if there are any
    #[command(
        after_help = "Examples:\n  timetable-gen check timetable.toml\n  timetable-gen check school.xml --ignore-room DisV,mim"
    )]
    Check(Check),
    /// Make a timetable from the teachers' loads, or from a file of FET's
    #[command(
        after_help = "Examples:\n  timetable-gen solve uvazky.xlsx -o rozvrh.csv\n  timetable-gen solve uvazky.xlsx --rules pravidla.toml --keep rozvrh.csv -o jaro.csv\n  timetable-gen solve school.fet -o solved.fet"
    )]
    Solve(Solve),
    /// Work in the browser: draw any uploaded file, or keep a school's folder
    #[command(
        after_help = "Examples:\n  timetable-gen serve --open\n  timetable-gen serve my-school --open\n  timetable-gen serve school.xlsx --port 0"
    )]
    Serve(Serve),
    /// Show the desk in the browser, and start it unless it is running: what a double click does
    #[command(
        after_help = "Examples:\n  timetable-gen desk\n  timetable-gen desk my-school\n  timetable-gen desk school.xlsx"
    )]
    Desk(Desk),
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

#[derive(Default, clap::Args)]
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

    /// How a cell of a grid reads, as '{subject} / {teacher}'; also {room}, {group}, {week},
    /// {class}, and \n for a new line. Repeat it, and the first that fits wins
    #[arg(long, value_name = "PATTERN")]
    pub cell: Vec<import::CellPattern>,

    /// Whom the titles, the sheets or the side of grids name; with {class} in --cell, teachers or rooms
    #[arg(long, value_name = "OWNERS")]
    pub grid_of: Option<import::GridOf>,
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
    pub holiday: Vec<TypedDates>,

    /// The school's time zone
    #[arg(long, value_name = "ZONE", default_value = Term::USUAL_ZONE, value_parser = model::zone)]
    #[arg(requires = "term")]
    pub timezone: TimeZone,

    /// Alternate L and S strictly from this odd week, not by ISO week numbers
    #[arg(long, value_name = "DATE", requires = "term")]
    pub odd_week: Option<TypedDate>,

    /// Other week labels, in the order in which they take turns
    #[arg(long, value_name = "LABELS", value_delimiter = ',', value_parser = Name::new)]
    #[arg(requires_all = ["term", "cycle_start"])]
    pub cycle: Vec<Name>,

    /// A day in a week of the cycle's first label
    #[arg(long, value_name = "DATE", requires = "cycle")]
    pub cycle_start: Option<TypedDate>,

    /// Stands in for the clock, so that a site's bytes do not depend on the day
    #[arg(long, value_name = "DATE", value_parser = model::date, requires = "out_dir")]
    pub today: Option<Date>,
}

#[derive(clap::Args)]
pub struct Example {
    /// Write to a new file instead of stdout
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Init {
    /// The school's timetable, in any format
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Start the coming school year in a new folder, from the timetable.toml that is here
    #[arg(long, conflicts_with = "today")]
    pub next_year: bool,

    /// Stands in for the clock, which picks the school year
    #[arg(long, value_name = "DATE", value_parser = model::date)]
    pub today: Option<Date>,
}

#[derive(clap::Args)]
pub struct Build {
    /// The settings
    #[arg(value_name = "FILE.toml", default_value = settings::FILE_NAME)]
    pub file: PathBuf,

    /// Write the site here, and not to the settings' out_dir
    #[arg(long, value_name = "DIR")]
    pub out_dir: Option<PathBuf>,

    /// Stands in for the clock, so that the site's bytes do not depend on the day
    #[arg(long, value_name = "DATE", value_parser = model::date)]
    pub today: Option<Date>,
}

#[derive(clap::Args)]
pub struct Publish {
    #[command(flatten)]
    pub build: Build,

    /// Keep the password in the system's keyring, once the hosting has accepted it
    #[arg(long)]
    pub remember: bool,
}

#[derive(clap::Args)]
pub struct Cover {
    /// The settings
    #[arg(value_name = "FILE.toml", default_value = settings::FILE_NAME)]
    pub file: PathBuf,

    /// A day or a range, as 3.11. or 2026-11-02..2026-11-06 [default: today]
    #[arg(long, value_name = "FIRST[..LAST]")]
    pub date: Option<TypedDates>,

    /// Print {"open":[…],"duties":[…]}
    #[arg(long, conflicts_with = "propose")]
    pub json: bool,

    /// Print a table of changes that settles them, as CSV
    #[arg(long)]
    pub propose: bool,

    /// Write that table to a new file
    #[arg(short, long, value_name = "FILE", requires = "propose")]
    pub output: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Free {
    /// The settings, or the school's timetable in any format
    #[arg(value_name = "FILE", default_value = settings::FILE_NAME)]
    pub files: Vec<PathBuf>,

    /// The day, as 2026-11-03 or 3.11.2026 [default: today]
    #[arg(long, value_name = "DATE")]
    pub date: Option<TypedDate>,

    /// The hour's number
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = import::hour)]
    pub hour: model::Hour,

    /// Print {"teachers":[…],"rooms":[…]}
    #[arg(long)]
    pub json: bool,

    /// Places that are no room
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub ignore_room: Vec<String>,

    #[command(flatten)]
    pub reading: Reading,
}

#[derive(clap::Args)]
pub struct Report {
    /// The school's settings
    #[arg(value_name = "FILE", default_value = settings::FILE_NAME)]
    pub file: PathBuf,

    /// A day for its sheet, or a range such as 2026-09-01..2027-01-31 for its statement [default: today]
    #[arg(long, value_name = "DATE[..DATE]")]
    pub date: Option<TypedDates>,

    /// The statement of a month, as 2026-11
    #[arg(long, value_parser = timetable_gen::report::month, conflicts_with = "date")]
    pub month: Option<Dates>,

    /// What to write; CSV and JSON are always the statement
    #[arg(long, default_value = "html", ignore_case = true)]
    pub format: ReportFormat,

    /// Write to a file instead of stdout
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum ReportFormat {
    Html,
    Csv,
    Json,
}

#[derive(clap::Args)]
pub struct Check {
    /// The settings, or the school's timetable in any format; - is stdin
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,

    /// Places that are no room, and may hold several lessons
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub ignore_room: Vec<String>,

    /// Also list the hours that these teachers' loads have more or less of, and broken rules
    #[arg(long, value_name = "FILE")]
    pub loads: Option<PathBuf>,

    /// The school's own rules, as for solve
    #[arg(long, value_name = "FILE.toml", requires = "loads")]
    pub rules: Option<PathBuf>,

    #[command(flatten)]
    pub reading: Reading,
}

#[derive(clap::Args)]
pub struct Solve {
    /// A table of class, subject, hours and teacher; or a .fet file; - is stdin
    #[arg(value_name = "FILE")]
    pub file: PathBuf,

    /// Write to a new file instead of stdout: CSV for loads, .fet for FET
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Replace the output file if it exists
    #[arg(long, requires = "output")]
    pub force: bool,

    /// The school's own musts and wishes
    #[arg(long, value_name = "FILE.toml")]
    pub rules: Option<PathBuf>,

    /// Move as few lessons of this timetable as can be, and list them
    #[arg(long, value_name = "OLD")]
    pub keep: Option<PathBuf>,

    /// Search for at most so many seconds
    #[arg(long, value_name = "S", default_value = "30", value_parser = seconds)]
    pub time: Duration,

    /// Stop at the first valid timetable
    #[arg(long)]
    pub first: bool,

    /// Where no whole timetable is found, write the best partial one; the exit code is still 1
    #[arg(long)]
    pub partial: bool,

    /// With --first and --threads 1, the same seed gives the same timetable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Threads to use [default: every core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    pub threads: Option<u8>,

    /// The encoding of text files, such as windows-1252, where the guess is wrong
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

#[derive(Default, clap::Args)]
pub struct Serve {
    /// A school's folder or its timetable.toml; or a timetable's files, which are shown again
    /// whenever they change [default: the sample]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// The port on 127.0.0.1; 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = 8017)]
    pub port: u16,

    /// Start the browser
    #[arg(long)]
    pub open: bool,

    /// Stands in for the clock
    #[arg(long, value_name = "DATE", value_parser = model::date)]
    pub today: Option<Date>,

    /// Add your own CSS rules
    #[arg(long, value_name = "FILE")]
    pub css: Option<PathBuf>,

    #[command(flatten)]
    pub reading: Reading,
}

#[derive(clap::Args)]
pub struct Desk {
    /// A school's folder or its timetable.toml, or a timetable's files [default: the last school]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
}
