//! Makes a timetable, from a table of loads or from a file of FET's.
//!
//! `loads` and `fet` each read their files into an `instance`, which `search` solves. The plain
//! checker in `check` judges every result, and `report` puts it into the user's terms.

mod by_hand;
mod check;
mod conflict;
mod fet;
#[cfg(test)]
mod fuzz;
mod instance;
mod loads;
mod report;
mod search;
mod starts;
mod task;

use games_core::lang::Lang;

use crate::import::recognise::{Syntax, syntax};
use crate::import::source::Source;
use crate::import::table::Spreadsheet;
use crate::import::{self, Importer};
use crate::model::School;
use crate::problem::{At, Cause, Place, Problem, Result, causes, require};
use fet::FetFile;
use instance::{Constraint, Instance, Placement, Placements, Rule, Weight};
pub use loads::{Audit, board, rows, rule_book};
use loads::{Lessons, Loads};
pub use report::{points, to_a_tenth};
pub use search::{Options, Progress};
use task::Task;

/// More than any other wishes that one move could meet, so that no lesson moves for their sake.
const MOVED: Weight = Weight::Wish(100 * Weight::POINT);
const OTHER_ROOM: Weight = Weight::Wish(20 * Weight::POINT);

causes! {
    enum BadCall {
        Json => [
            "řešit lze tabulku úvazků nebo soubor .fet, ne JSON",
            "riešiť možno tabuľku úväzkov alebo súbor .fet, nie JSON",
            "a table of loads or a .fet file can be solved, but not JSON",
        ],
        RulesOfFet => [
            "soubor programu FET má pravidla v sobě; zvláštní soubor pravidel patří k tabulce úvazků",
            "súbor programu FET má pravidlá v sebe; osobitný súbor pravidiel patrí k tabuľke úväzkov",
            "a file of FET's holds its own rules; a file of rules goes with a table of loads",
        ],
        NotATable => [
            "úvazky musí být tabulka",
            "úväzky musia byť tabuľka",
            "the loads must be a table",
        ],
        NothingToKeep => [
            "v tomto rozvrhu není žádná z hodin, které se mají rozmístit",
            "v tomto rozvrhu nie je žiadna z hodín, ktoré sa majú rozmiestniť",
            "this timetable has none of the lessons that are to be placed",
        ],
    }
}

/// A file's name, for messages, and its bytes.
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// All that a timetable is made from.
pub struct Job {
    task: Task,
    form: Form,
    /// Where the timetable that is to be kept has each activity. Empty if there is none.
    earlier: Placements,
}

enum Form {
    Fet(FetFile),
    Loads(Lessons),
}

/// A timetable in the form of its input.
pub enum Timetable {
    Fet(String),
    School(Box<School>),
}

pub struct Solution {
    /// Whole and valid, unless there is a `failure`.
    pub timetable: Timetable,
    /// Why there is no valid timetable, a line at a time.
    pub failure: Option<String>,
    pub lessons: usize,
    /// What keeps the timetable from being whole and valid.
    pub faults: Vec<Problem>,
    pub unmet_wishes: Vec<Problem>,
    /// Of the unmet wishes. See [`points`].
    pub cost: u64,
    /// Each lesson that is not where the kept timetable has it. None without such a timetable.
    pub moved: Option<Vec<String>>,
}

enum Input {
    Fet(String),
    Loads(Loads),
}

fn read_input(
    file: File,
    rules: Option<File>,
    options: &import::Options,
    warnings: &mut Vec<Problem>,
) -> Result<Input> {
    let mut source = Source::new(&file.name, 0, options);
    let place = source.place();
    let spreadsheet = match syntax(file.bytes, options).at(|| place.clone())? {
        Syntax::Json(_) => return Err(BadCall::Json.at(place)),
        Syntax::Xml(text) => {
            require!(rules.is_none(), BadCall::RulesOfFet.at(place));
            return Ok(Input::Fet(text));
        }
        Syntax::Workbook(bytes) => Spreadsheet::Workbook(bytes),
        Syntax::Delimited(text) => Spreadsheet::Text(text),
    };
    let mut loads = Loads::read(spreadsheet, &mut source).at(|| place)?;
    warnings.extend(source.into_warnings());
    if let Some(File { name, bytes }) = rules {
        let place = Place::File(name);
        loads
            .read_rules(&import::decode(&bytes, options.encoding).at(|| place.clone())?, &place)?;
    }
    Ok(Input::Loads(loads))
}

/// How a timetable stands to a table of `loads` and its `rules`.
pub fn audit(
    school: &School,
    (loads, rules): (File, Option<File>),
    options: &import::Options,
    lang: Lang,
    warnings: &mut Vec<Problem>,
) -> Result<Audit> {
    let place = Place::File(loads.name.clone());
    // The format that the user names is the timetable's.
    let options = import::Options { format: None, ..options.clone() };
    match read_input(loads, rules, &options, warnings)? {
        Input::Loads(loads) => loads.audit(school, lang, warnings),
        Input::Fet(_) => Err(BadCall::NotATable.at(place)),
    }
}

impl Job {
    /// `kept` is a timetable to stay as near to as can be: in any format for loads, and a solved
    /// file of FET's for one of FET's.
    pub fn read(
        file: File,
        rules: Option<File>,
        kept: Option<File>,
        options: &import::Options,
        warnings: &mut Vec<Problem>,
    ) -> Result<Self> {
        let place = Place::File(file.name.clone());
        let kept_place = kept.as_ref().map(|kept| Place::File(kept.name.clone()));
        let job = match read_input(file, rules, options, warnings)? {
            Input::Fet(text) => {
                let (task, file) = fet::read(&text).at(|| place)?;
                let old = kept.map(|kept| read_fet(kept, options)).transpose()?;
                let earlier = old.map(|old| file.places_in(&task, &old)).unwrap_or_default();
                Self { task, form: Form::Fet(file), earlier }
            }
            Input::Loads(loads) => {
                let old = kept.map(|kept| read_school(kept, options, warnings)).transpose()?;
                let (task, lessons, earlier) = loads.into_task(old.as_ref(), warnings)?;
                let earlier = if old.is_some() { earlier } else { Vec::new() };
                Self { task, form: Form::Loads(lessons), earlier }
            }
        };
        if let Some(place) = kept_place {
            require!(job.earlier.iter().any(Option::is_some), BadCall::NothingToKeep.at(place));
        }
        Ok(job)
    }

    /// How a file of its timetable ends.
    pub fn ending(&self) -> &'static str {
        match self.form {
            Form::Fet(_) => "fet",
            Form::Loads(_) => "csv",
        }
    }

    /// Searches for as long as `goes_on` says, or until nothing more is to be gained. The `lang` is
    /// that of the messages, and `pages` that of the timetable.
    pub fn solve(
        &self,
        options: Options,
        lang: Lang,
        pages: Lang,
        goes_on: &mut dyn FnMut(Progress) -> bool,
    ) -> Result<Solution> {
        let tied = tied_to(&self.task.instance, &self.earlier);
        let outcome = search::search(&tied, &self.earlier, options, goes_on);
        let (task, placements) = (&self.task, &outcome.placements);
        let verdict = check::check(&task.instance, placements);
        assert!(verdict.clashes.is_empty(), "the search has booked something twice");
        assert!(outcome.failure.is_some() || verdict.is_valid(), "the search has broken a must");
        let mut faults = report::unplaced(task, &verdict.unplaced);
        faults.extend(report::breaches(task, &verdict.broken_musts));
        Ok(Solution {
            timetable: match &self.form {
                Form::Fet(file) => Timetable::Fet(file.write(task, placements)),
                Form::Loads(lessons) => {
                    Timetable::School(lessons.school(placements, pages)?.into())
                }
            },
            failure: outcome.failure.map(|failure| report::failure(task, &failure, lang)),
            lessons: placements.len(),
            faults,
            unmet_wishes: report::breaches(task, &verdict.broken_wishes),
            cost: verdict.cost,
            moved: (!self.earlier.is_empty()).then(|| self.moves(placements, lang)),
        })
    }

    fn moves(&self, placements: &[Option<Placement>], lang: Lang) -> Vec<String> {
        let describe = |id: usize, at: Placement| {
            let time = match &self.form {
                Form::Fet(file) => file.time_name(at),
                Form::Loads(lessons) => lessons.time_name(at, lang),
            };
            report::place(&self.task, &time, &self.task.instance.activities[id].rooms[at.room])
        };
        let both = self.earlier.iter().zip(placements).enumerate();
        let placed = both.filter_map(|(id, (was, is))| Some((id, (*was)?, (*is)?)));
        let lines = placed.filter(|(_, was, is)| was != is).map(|(id, was, is)| {
            format!(
                "{}: {} → {}",
                self.task.activity_names[id],
                describe(id, was),
                describe(id, is)
            )
        });
        lines.collect()
    }
}

/// The instance with a wish for each lesson to stay where it was.
fn tied_to(instance: &Instance, earlier: &[Option<Placement>]) -> Instance {
    let mut instance = instance.clone();
    for (id, was) in earlier.iter().enumerate() {
        let Some(Placement { day, hour, room }) = *was else { continue };
        let elsewhere = Rule::AvoidStarts(instance.slots(|d, h| (d, h) != (day, hour)));
        for (rule, weight) in [(elsewhere, MOVED), (Rule::Rooms(vec![room]), OTHER_ROOM)] {
            // Only a must's origin is ever asked for.
            let tie = Constraint { activities: vec![id], rule, weight, origin: 0 };
            instance.constraints.push(tie);
        }
    }
    instance
}

fn read_fet(File { name, bytes }: File, options: &import::Options) -> Result<FetFile> {
    let read = import::decode(&bytes, options.encoding).and_then(|text| fet::read(&text));
    Ok(read.at(|| Place::File(name))?.1)
}

fn read_school(
    file: File,
    options: &import::Options,
    warnings: &mut Vec<Problem>,
) -> Result<School> {
    let mut importer = Importer::new(options);
    importer.read(&file.name, file.bytes)?;
    let imported = importer.finish()?;
    warnings.extend(imported.warnings);
    Ok(imported.school)
}
