//! The search for a timetable, which runs beside the pages and ends in a step like any other.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use games_core::lang::Lang;
use timetable_gen::folder::Part;
use timetable_gen::problem::{Result, causes, require};
use timetable_gen::solve::board::{Board, Found, Freedom};
use timetable_gen::solve::{self, Progress, to_a_tenth};
use timetable_gen::words::{Say, words};

use super::{Draft, Snapshot};
use crate::searching::usual_options;

/// From the first valid timetable on. She can stop it sooner.
const IMPROVING: Duration = Duration::from_secs(30);
/// Mending a draft that she is working on must not feel like waiting.
const MENDING: Duration = Duration::from_secs(3);
/// A school with no timetable by then needs other rules more than it needs more time.
const GIVING_UP: Duration = Duration::from_secs(120);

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
        Worse { is: String, was: String } => [
            "Nový návrh je horší: trestné body {is} místo {was}. Ten lepší obnovíte tlačítkem Vrátit",
            "Nový návrh je horší: trestné body {is} namiesto {was}. Ten lepší obnovíte tlačidlom Vrátiť",
            "The new draft is worse: {is} points against it instead of {was}. Undo brings the better one back",
        ],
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
    /// When it first had a valid timetable.
    found: Option<Instant>,
    freedom: Freedom,
    is_stopped: bool,
}

impl Running {
    fn new(freedom: Freedom, started: Instant) -> Self {
        Self { started, progress: Progress::Faults(0), found: None, freedom, is_stopped: false }
    }

    fn note(&mut self, progress: Progress, now: Instant) {
        self.progress = progress;
        if let Progress::Cost(_) = progress {
            self.found.get_or_insert(now);
        }
    }

    /// How much it has used of the time for finding a timetable, or then for improving it, up to 1.
    pub fn share(&self, now: Instant) -> f64 {
        let (since, limit) = match (self.found, self.freedom) {
            (None, _) => (self.started, GIVING_UP),
            (Some(found), Freedom::Anything) => (found, IMPROVING),
            (Some(found), Freedom::AsLittleAsItCan) => (found, MENDING),
        };
        now.duration_since(since).div_duration_f64(limit).min(1.0)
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
        let running = Some(Running::new(freedom, Instant::now()));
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
        board.search(freedom, usual_options(), &mut |progress| {
            self.state().running.as_mut().is_some_and(|running| {
                let now = Instant::now();
                running.note(progress, now);
                !running.is_stopped && running.share(now) < 1.0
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
        Freedom::Anything => {
            made(found.cost, start.planning.board()?.and_then(Board::cost_if_valid), start.lang)
        }
        Freedom::AsLittleAsItCan => Done::Mended { moved: found.moved },
    };
    Ok(done.say(start.lang))
}

/// A search that was stopped early may be far behind the valid draft that it replaces.
fn made(cost: u64, replaced: Option<u64>, lang: Lang) -> Done {
    match replaced {
        Some(was) if to_a_tenth(was) < to_a_tenth(cost) => {
            Done::Worse { is: points(cost, lang), was: points(was, lang) }
        }
        _ => Done::Made,
    }
}

/// To a tenth, since `192.783` reads as thousands.
pub fn points(cost: u64, lang: Lang) -> String {
    solve::points(to_a_tenth(cost), lang)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timetable_that_is_found_late_has_all_its_time_to_improve() {
        for (freedom, limit) in
            [(Freedom::Anything, IMPROVING), (Freedom::AsLittleAsItCan, MENDING)]
        {
            let mut running = Running::new(freedom, Instant::now());
            let found = running.started + GIVING_UP / 2;
            running.note(Progress::Faults(1), found);
            assert_eq!(running.share(found), 0.5);
            running.note(Progress::Cost(9), found);
            running.note(Progress::Cost(8), found + limit / 2);
            let shares = [found, found + limit / 2, found + limit].map(|now| running.share(now));
            assert_eq!(shares, [0.0, 0.5, 1.0]);
        }
    }

    #[test]
    fn a_worse_draft_is_announced_with_both_scores() {
        let said = |cost, replaced| made(cost, replaced, Lang::Cs).say(Lang::Cs);
        assert!(said(144_600_000, Some(9_100_000)).contains("144,6 místo 9,1"));
        for replaced in [None, Some(9_099_999), Some(144_600_000)] {
            assert_eq!(said(9_100_000, replaced), "Sestaven návrh rozvrhu");
        }
    }
}
