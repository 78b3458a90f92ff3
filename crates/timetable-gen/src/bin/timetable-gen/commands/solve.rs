//! `timetable-gen solve`, and what `check --loads` adds to `check`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use games_core::cli::{self, CtrlC, wrong_call};
use games_core::files;
use games_core::lang::Lang;
use games_core::text::sanitize;
use timetable_gen::import;
use timetable_gen::input::{Input, is_standard_stream};
use timetable_gen::model::School;
use timetable_gen::problem::{Problem, causes};
use timetable_gen::render::csv::csv;
use timetable_gen::solve::{self, File, Job, Options, Progress, Solution, Timetable, points};
use timetable_gen::words::{Say, words};

use super::Languages;
use crate::args::Solve;
use crate::searching::usual_options;
use crate::{disk, stderr};

const REDRAWN_EVERY: Duration = Duration::from_millis(200);

causes! {
    enum Refusal {
        Exists { file: String } => [
            "{file} už existuje; přepíše ho --force",
            "{file} už existuje; prepíše ho --force",
            "{file} exists; --force replaces it",
        ],
        NoFolder { file: String } => [
            "složka pro {file} neexistuje",
            "priečinok pre {file} neexistuje",
            "there is no folder for {file}",
        ],
        Ending { ending: &'static str } => [
            "výsledek je soubor .{ending}; zadejte -o s touto příponou",
            "výsledok je súbor .{ending}; zadajte -o s touto príponou",
            "the result is a .{ending} file; give -o a name with that ending",
        ],
    }
}

words! {
    enum News {
        Searching { seconds: u64, faults: usize } => [
            "{seconds} s: hledá se rozvrh, zbývá vyřešit {faults}",
            "{seconds} s: hľadá sa rozvrh, zostáva vyriešiť {faults}",
            "{seconds} s: looking for a timetable, {faults} left to mend",
        ],
        Improving { seconds: u64, points: String } => [
            "{seconds} s: trestné body {points}; Ctrl-C vezme tento rozvrh",
            "{seconds} s: trestné body {points}; Ctrl-C vezme tento rozvrh",
            "{seconds} s: {points} points against it; Ctrl-C takes this timetable",
        ],
        Placed { lessons: usize, points: String, seed: u64 } => [
            "Rozmístěné hodiny: {lessons}. Trestné body: {points}. Semínko: {seed}.",
            "Rozmiestnené hodiny: {lessons}. Trestné body: {points}. Semienko: {seed}.",
            "Lessons placed: {lessons}. Points against: {points}. Seed: {seed}.",
        ],
        UnmetWishes => ["Nesplněná přání:", "Nesplnené želania:", "Wishes that are not met:"],
        Moved { count: usize } => ["Přesunuté hodiny: {count}", "Presunuté hodiny: {count}", "Lessons moved: {count}"],
        Partial => [
            "Zapsaný rozvrh je neúplný:",
            "Zapísaný rozvrh je neúplný:",
            "The timetable that was written is partial:",
        ],
        Faults => [
            "Odchylky od úvazků a pravidel:",
            "Odchýlky od úväzkov a pravidiel:",
            "Departures from the loads and the rules:",
        ],
        NoFaults => [
            "Rozvrh odpovídá úvazkům a pravidlům.",
            "Rozvrh zodpovedá úväzkom a pravidlám.",
            "The timetable keeps to the loads and the rules.",
        ],
        FaultCount { count: usize } => [
            "počet odchylek od úvazků a pravidel: {count}",
            "počet odchýlok od úväzkov a pravidiel: {count}",
            "departures from the loads and the rules: {count}",
        ],
    }
}

pub fn run(args: &Solve, langs: Languages) -> Result<()> {
    let (started, lang) = (Instant::now(), langs.messages);
    let job = read_job(args, lang)?;
    let output = args.output.as_deref().filter(|path| !is_standard_stream(path));
    if let Some(path) = output {
        check_output(path, job.ending(), args.force)?;
    }
    let usual = usual_options();
    let options = Options {
        seed: args.seed.unwrap_or(usual.seed),
        threads: args.threads.map_or(usual.threads, usize::from),
        first: args.first,
        partial: args.partial,
    };
    let (ctrl_c, mut line) = (CtrlC::catch(), ProgressLine::new(lang));
    let solution = job.solve(options, lang, langs.pages, &mut |progress| {
        let elapsed = started.elapsed();
        line.show(progress, elapsed);
        elapsed < args.time && !ctrl_c.was_pressed()
    });
    line.clear();
    let solution = solution?;
    if solution.failure.is_none() || args.partial {
        write(&solution.timetable, output, args.force, langs.pages)?;
        // With stderr gone there is nobody left to tell.
        let _ = report(&mut io::stderr().lock(), &solution, options.seed, lang);
    }
    match solution.failure {
        Some(reasons) => bail!(reasons),
        None => Ok(()),
    }
}

fn read(path: &Path) -> Result<File> {
    let input = Input::from(path);
    Ok(File { name: input.name(), bytes: disk::read([&input]).read(&input)? })
}

fn read_job(args: &Solve, lang: Lang) -> Result<Job> {
    let paths = [Some(&args.file), args.rules.as_ref(), args.keep.as_ref()];
    if paths.into_iter().flatten().filter(|path| is_standard_stream(path)).count() > 1 {
        return Err(wrong_call("only one file can come from stdin"));
    }
    let optional = |path: Option<&Path>| path.map(read).transpose();
    let options = import::Options { encoding: args.encoding, ..import::Options::default() };
    let (file, rules, kept) =
        (read(&args.file)?, optional(args.rules.as_deref())?, optional(args.keep.as_deref())?);
    let mut warnings = Vec::new();
    let job = Job::read(file, rules, kept, &options, &mut warnings);
    stderr::warn(&warnings, lang);
    Ok(job?)
}

/// Before the search, so that none is made in vain.
fn check_output(path: &Path, ending: &'static str, force: bool) -> Result<(), Problem> {
    const OTHER_FORMATS: [&str; 8] = ["csv", "fet", "xlsx", "xls", "ods", "html", "json", "toml"];
    let file = path.display().to_string();
    let own = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if own != ending && OTHER_FORMATS.contains(&own.as_str()) {
        Err(Refusal::Ending { ending }.into())
    } else if path.is_dir() || path.is_file() && !force {
        Err(Refusal::Exists { file }.into())
    } else if path.parent().is_some_and(|folder| folder != "" && !folder.is_dir()) {
        Err(Refusal::NoFolder { file }.into())
    } else {
        Ok(())
    }
}

fn write(timetable: &Timetable, output: Option<&Path>, force: bool, pages: Lang) -> Result<()> {
    let text = match timetable {
        Timetable::Fet(text) => text,
        Timetable::School(school) => &csv(school, pages),
    };
    match output {
        None => Ok(io::stdout().write_all(text.as_bytes())?),
        // What exists and is no file is a device or a pipe.
        Some(path) if force || path.exists() && !path.is_file() => {
            files::write(path, text.as_bytes())
        }
        Some(path) => files::create(path, text.as_bytes()),
    }
}

fn report(out: &mut impl Write, solution: &Solution, seed: u64, lang: Lang) -> io::Result<()> {
    if solution.failure.is_some() {
        return list(out, &News::Partial, &solution.faults, lang);
    }
    list(out, &News::UnmetWishes, &solution.unmet_wishes, lang)?;
    if let Some(moved) = &solution.moved {
        writeln!(out, "{}", News::Moved { count: moved.len() }.say(lang))?;
        moved.iter().try_for_each(|line| writeln!(out, "  {}", sanitize(line)))?;
    }
    let (lessons, points) = (solution.lessons, points(solution.cost, lang));
    writeln!(out, "{}", News::Placed { lessons, points, seed }.say(lang))
}

/// Nothing at all where there are no `items`.
fn list(out: &mut impl Write, heading: &News, items: &[Problem], lang: Lang) -> io::Result<()> {
    if !items.is_empty() {
        writeln!(out, "{}", heading.say(lang))?;
    }
    items.iter().try_for_each(|item| writeln!(out, "  {}", sanitize(&item.say(lang))))
}

/// Prints how a timetable stands to the loads, and fails if it departs from them.
pub fn check_loads(
    school: &School,
    (loads, rules): (&Path, Option<&Path>),
    options: &import::Options,
    lang: Lang,
) -> Result<()> {
    let (files, mut warnings) = ((read(loads)?, rules.map(read).transpose()?), Vec::new());
    let audit = solve::audit(school, files, options, lang, &mut warnings);
    stderr::warn(&warnings, lang);
    let (audit, mut out) = (audit?, cli::stdout());
    let written = list(&mut out, &News::UnmetWishes, &audit.unmet_wishes, lang)
        .and_then(|()| list(&mut out, &News::Faults, &audit.faults, lang));
    // The verdict stands even if nobody reads the whole report.
    if !audit.faults.is_empty() {
        bail!(News::FaultCount { count: audit.faults.len() }.say(lang));
    }
    written?;
    Ok(writeln!(out, "{}", News::NoFaults.say(lang))?)
}

/// One line of a terminal, written over and over.
struct ProgressLine {
    lang: Lang,
    /// None where stderr is no terminal.
    next: Option<Duration>,
    width: usize,
}

impl ProgressLine {
    fn new(lang: Lang) -> Self {
        Self { lang, next: io::stderr().is_terminal().then_some(REDRAWN_EVERY), width: 0 }
    }

    fn show(&mut self, progress: Progress, elapsed: Duration) {
        if self.next.is_none_or(|next| elapsed < next) {
            return;
        }
        self.next = Some(elapsed + REDRAWN_EVERY);
        let seconds = elapsed.as_secs();
        let news = match progress {
            Progress::Faults(faults) => News::Searching { seconds, faults },
            Progress::Cost(cost) => News::Improving { seconds, points: points(cost, self.lang) },
        };
        self.draw(&news.say(self.lang));
    }

    fn clear(&mut self) {
        if self.width > 0 {
            // A terminal has echoed Ctrl-C as two more characters.
            self.width += "^C".len();
            self.draw("");
            let _ = write!(io::stderr(), "\r");
        }
    }

    /// Spaces wipe the last line, since an old Windows console shows an escape as text.
    fn draw(&mut self, text: &str) {
        let _ = write!(io::stderr(), "\r{text:width$}", width = self.width);
        self.width = self.width.max(text.chars().count());
    }
}
