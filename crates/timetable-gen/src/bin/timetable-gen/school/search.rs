//! The search for a timetable, which runs beside the pages and ends in a step like any other.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use timetable_gen::folder::Part;
use timetable_gen::problem::{Result, causes, require};
use timetable_gen::solve::board::{Board, Found, Freedom};
use timetable_gen::solve::{Options, Progress};
use timetable_gen::words::{Say, words};

use super::{Draft, Snapshot};

/// As on the command line. She can stop it sooner.
const IMPROVING: Duration = Duration::from_secs(30);
/// Mending a draft that she is working on must not feel like waiting.
const MENDING: Duration = Duration::from_secs(3);
/// A school with no timetable by then needs other rules more than it needs more time.
const GIVING_UP: Duration = Duration::from_secs(120);
/// More bring little, since each searches on its own.
const MOST_THREADS: usize = 8;

causes! {
    pub enum Unsearched {
        UnderWay => [
            "Právě se hledá rozvrh. Počkejte, nebo hledání zastavte.",
            "Práve sa hľadá rozvrh. Počkajte alebo hľadanie zastavte.",
            "A timetable is being searched for. Wait, or stop the search.",
        ],
        Overtaken => [
            "Během hledání se změnily úvazky, podmínky nebo návrh, a tak se výsledek neuložil. Spusťte ho znovu.",
            "Počas hľadania sa zmenili úväzky, podmienky alebo návrh, a tak sa výsledok neuložil. Spustite ho znova.",
            "The loads, the rules or the draft changed during the search, so its result was not saved. Start it again.",
        ],
    }
}

words! {
    enum Done {
        Made => ["Sestaven návrh rozvrhu", "Zostavený návrh rozvrhu", "A draft of the timetable was made"],
        Mended { moved: usize } => [
            "Návrh dopočítán; přesunuté hodiny: {moved}",
            "Návrh dopočítaný; presunuté hodiny: {moved}",
            "The draft was completed; lessons moved: {moved}",
        ],
        Partial => ["Uložen neúplný návrh", "Uložený neúplný návrh", "A partial draft was saved"],
    }
}

/// All of it may be lost with the program: the page has confirmed none of it.
#[derive(Default)]
pub struct Search(Mutex<State>);

#[derive(Default)]
struct State {
    running: Option<Running>,
    /// Why the last one found or saved nothing, and the version of the files that this is true of.
    failure: Option<(String, String)>,
    /// How many have begun or ended.
    turns: usize,
}

#[derive(Clone, Copy)]
pub struct Running {
    pub started: Instant,
    pub progress: Progress,
    freedom: Freedom,
    is_stopped: bool,
}

impl Running {
    /// How long it may take in all, as things stand.
    pub fn limit(&self) -> Duration {
        match (self.progress, self.freedom) {
            (Progress::Faults(_), _) => GIVING_UP,
            (Progress::Cost(_), Freedom::Anything) => IMPROVING,
            (Progress::Cost(_), Freedom::AsLittleAsItCan) => MENDING,
        }
    }
}

impl Search {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn running(&self) -> Option<Running> {
        self.state().running
    }

    /// Differs whenever a page has to be drawn again.
    pub fn turns(&self) -> usize {
        self.state().turns
    }

    /// That of the last search, while the files are what it left.
    pub fn failure(&self, now: &Snapshot) -> Option<String> {
        let (text, version) = self.state().failure.clone()?;
        (version == now.planning.version(&Part::ALL)).then_some(text)
    }

    /// It has to be followed by [`Self::run`] and [`Self::end`].
    pub fn begin(&self, freedom: Freedom) -> Result<()> {
        let mut state = self.state();
        require!(state.running.is_none(), Unsearched::UnderWay);
        let (started, progress) = (Instant::now(), Progress::Faults(0));
        let running = Some(Running { started, progress, freedom, is_stopped: false });
        *state = State { running, failure: None, turns: state.turns + 1 };
        Ok(())
    }

    /// It ends soon after, with the best that it has.
    pub fn stop(&self) {
        if let Some(running) = &mut self.state().running {
            running.is_stopped = true;
        }
    }

    pub fn run(&self, board: &Board, freedom: Freedom) -> Found {
        let options = Options {
            seed: RandomState::new().hash_one(0),
            threads: thread::available_parallelism().map_or(1, |it| MOST_THREADS.min(it.get())),
            first: false,
            partial: false,
        };
        board.search(freedom, options, &mut |progress| {
            self.state().running.as_mut().is_some_and(|running| {
                running.progress = progress;
                !running.is_stopped && running.started.elapsed() < running.limit()
            })
        })
    }

    pub fn end(&self, failure: Option<String>, now: &Snapshot) {
        let mut state = self.state();
        let failure = failure.map(|text| (text, now.planning.version(&Part::ALL)));
        *state = State { running: None, failure, turns: state.turns + 1 };
    }
}

/// The step that keeps what was `found` from the files as they were at the `start`. A partial
/// timetable is better than none, but replaces no draft.
pub fn save(
    draft: &mut Draft,
    start: &Snapshot,
    found: &Found,
    freedom: Freedom,
) -> Result<String> {
    let versions = [start, draft.before].map(|it| it.planning.version(&Part::ALL));
    require!(versions[0] == versions[1], Unsearched::Overtaken);
    let is_blank = start.planning.table(Part::Draft)?.is_empty();
    if found.failure.is_none() || is_blank && !found.draft.is_empty() {
        draft.set_rows(Part::Draft, &found.draft)?;
    }
    let done = match freedom {
        _ if found.failure.is_some() => Done::Partial,
        Freedom::Anything => Done::Made,
        Freedom::AsLittleAsItCan => Done::Mended { moved: found.moved },
    };
    Ok(done.say(start.lang))
}
