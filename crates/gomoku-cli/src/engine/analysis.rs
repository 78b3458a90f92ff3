//! The engine at full strength: its memory, its threads and what it reports.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread::{self, Scope, ScopedJoinHandle};

use super::grid::has_move;
use super::limits::{Budget, Limits};
use super::network::Network;
use super::score::{PROVEN, Score};
use super::search::{Goal, Params, Searcher, Table, Verdict};
use crate::rules::{Board, Cell, Color};

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// A move, and what the search expects of it.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub best: Cell,
    pub score: Score,
    /// The expected play of both sides, beginning with `best`.
    pub line: Vec<Cell>,
    pub depth: u32,
    /// The stones that the search placed.
    pub nodes: u64,
}

/// A searcher that remembers its earlier searches.
pub struct Engine {
    network: Arc<Network>,
    params: Params,
    table: Table,
}

/// One question to the engine, as each of its threads gets it.
#[derive(Clone, Copy)]
struct Task<'a> {
    board: &'a Board,
    mover: Color,
    goal: Goal,
    budget: Budget<'a>,
}

/// A helper thread's conclusion, and its count of nodes.
type Helper<'scope> = ScopedJoinHandle<'scope, (Verdict, u64)>;
type Listener<'a> = &'a mut dyn FnMut(&[Analysis]);

impl Engine {
    /// `memory_bytes` is the size of the transposition table.
    pub fn new(memory_bytes: usize) -> Self {
        Self::custom(memory_bytes, Network::embedded(), Params::default())
    }

    /// An engine with other weights or parameters, for training and tuning.
    pub fn custom(memory_bytes: usize, network: Arc<Network>, params: Params) -> Self {
        Self { network, params, table: Table::new(memory_bytes) }
    }

    /// The best move and its score. `None` if the board is full or too large. The move is a
    /// forbidden one only if there is no other.
    pub fn search(
        &mut self,
        board: &Board,
        mover: Color,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        let goal = Goal::best_lines(1, limits);
        let task = Task { board, mover, goal, budget: Budget::start(limits, stop) };
        self.think(task, limits.threads, None).pop()
    }

    /// Like [`Self::search`], but a forced move is made at once, with only a rough score.
    pub fn play(
        &mut self,
        board: &Board,
        mover: Color,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        let goal = Goal::a_move(limits);
        let task = Task { board, mover, goal, budget: Budget::start(limits, stop) };
        self.think(task, limits.threads, None).pop()
    }

    /// Like [`Self::play`] on one thread, with lines from all over the search's tree: the positions
    /// that the network has to judge are much wilder than those of a game.
    pub fn explore(
        &mut self,
        board: &Board,
        mover: Color,
        limits: &Limits,
    ) -> Option<(Analysis, Vec<Vec<Cell>>)> {
        let (goal, stop) = (Goal::a_move(limits), AtomicBool::new(false));
        let task = Task { board, mover, goal, budget: Budget::start(limits, &stop) };
        self.table.grow_older();
        let mut searcher = has_move(board).then(|| self.searcher(task))?;
        searcher.samples = Some(Vec::new());
        let verdicts = search_to_end(&mut searcher, task, None);
        let (lines, nodes) = (searcher.samples.take()?, searcher.nodes());
        Some((describe(&mut searcher, &verdicts, mover, nodes).pop()?, lines))
    }

    /// The best few moves, the best first. There are fewer than `lines` where the others lose to a
    /// threat. `report` hears of them after each depth, and once more at the end.
    pub fn analyze(
        &mut self,
        board: &Board,
        mover: Color,
        lines: usize,
        limits: &Limits,
        stop: &AtomicBool,
        mut report: impl FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        let goal = Goal::best_lines(lines, limits);
        let task = Task { board, mover, goal, budget: Budget::start(limits, stop) };
        let analyses = self.think(task, limits.threads, Some(&mut report));
        if !analyses.is_empty() {
            report(&analyses);
        }
        analyses
    }

    /// Lazy SMP: all threads search the same root, and help each other through the table.
    fn think(&mut self, task: Task, threads: usize, listener: Option<Listener>) -> Vec<Analysis> {
        if !has_move(task.board) {
            return Vec::new();
        }
        self.table.grow_older();
        let finished = AtomicBool::new(false);
        let endless = Budget { nodes: u64::MAX, stop: &finished, ..task.budget };
        thread::scope(|scope| {
            let helpers = self.start_helpers(scope, Task { budget: endless, ..task }, threads);
            let mut main = self.searcher(task);
            let mut verdicts = search_to_end(&mut main, task, listener);
            finished.store(true, Ordering::Relaxed);

            let mut nodes = main.nodes();
            for (verdict, helper_nodes) in helpers.into_iter().flat_map(Helper::join) {
                nodes += helper_nodes;
                // Among several lines, a helper's move could appear twice.
                if let [only] = &mut verdicts[..] {
                    *only = sounder(*only, verdict);
                }
            }
            describe(&mut main, &verdicts, task.mover, nodes)
        })
    }

    fn start_helpers<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        task: Task<'scope>,
        threads: usize,
    ) -> Vec<Helper<'scope>> {
        // Counting the cores reads files, which a search on one thread should not wait for.
        let threads = if threads > 1 { threads.min(*CORES) } else { 1 };
        (1..threads)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, move || self.help(task)).ok())
            .collect()
    }

    fn help(&self, task: Task) -> (Verdict, u64) {
        let mut searcher = self.searcher(task);
        (search_to_end(&mut searcher, task, None)[0], searcher.nodes())
    }

    fn searcher<'a>(&'a self, task: Task<'a>) -> Searcher<'a> {
        Searcher::new(task.board, &self.network, &self.table, self.params, task.budget)
    }
}

/// The listener hears of each depth.
fn search_to_end(
    searcher: &mut Searcher,
    task: Task,
    mut listener: Option<Listener>,
) -> Vec<Verdict> {
    let mut root = searcher.root(task.mover, task.goal);
    while searcher.deepen(&mut root) {
        if let Some(listener) = &mut listener {
            let nodes = searcher.nodes();
            listener(&describe(searcher, &root.verdicts(), task.mover, nodes));
        }
    }
    root.verdicts()
}

fn describe(
    searcher: &mut Searcher,
    verdicts: &[Verdict],
    mover: Color,
    nodes: u64,
) -> Vec<Analysis> {
    let mut analyses = Vec::new();
    for verdict in verdicts {
        analyses.push(Analysis {
            best: verdict.best.into(),
            score: Score::from_points(verdict.score),
            line: searcher.line(verdict.best, mover).into_iter().map(Cell::from).collect(),
            depth: verdict.depth as u32,
            nodes,
        });
    }
    analyses
}

/// A proven win, else the deeper search.
fn sounder(first: Verdict, second: Verdict) -> Verdict {
    if soundness(second) > soundness(first) { second } else { first }
}

fn soundness(verdict: Verdict) -> (i32, i32) {
    (verdict.score.max(PROVEN), verdict.depth)
}
