//! The root: iterative deepening and aspiration windows, for one line or several.

use std::cmp::Reverse;

use games_core::dice::Dice;

use super::depth::PLY;
use super::node::{Kind, Node};
use super::searcher::Searcher;
use super::selectivity::Standing;
use crate::engine::grid::{Spot, SpotSet};
use crate::engine::limits::Limits;
use crate::engine::score::{PROVEN, WIN};
use crate::engine::tactics::{Reply, Threat};
use crate::rules::Color;

const MAX_DEPTH: u32 = 80;
/// Iterations spent on a shorter win or a longer defence once the result is known.
const ITERATIONS_AFTER_PROOF: i32 = 3;
/// Where every move loses, this much bias counts as holding out for one more ply.
const BIAS_PER_PLY: i32 = 32;
/// The most noise that a bad position adds, in points and in times the usual noise. The second keeps
/// the top levels at full strength.
const MAX_EXTRA_NOISE: i32 = 500;
const MAX_EXTRA_FACTOR: i32 = 6;

/// What a search is for.
#[derive(Clone, Copy)]
pub struct Goal {
    /// How many of the best moves get an exact score.
    lines: usize,
    /// A move that has no alternative is returned without a search for its score.
    is_hasty: bool,
    depth: i32,
}

impl Goal {
    pub fn best_lines(lines: usize, limits: &Limits) -> Self {
        let depth = limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) as i32;
        Self { lines: lines.max(1), is_hasty: false, depth }
    }

    pub fn a_move(limits: &Limits) -> Self {
        Self { is_hasty: true, ..Self::best_lines(1, limits) }
    }
}

/// What a search has concluded about a move so far.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub best: Spot,
    pub score: i32,
    /// The last iteration that was finished.
    pub depth: i32,
}

#[derive(Clone, Copy)]
struct RootMove {
    spot: Spot,
    surprise: i32,
    /// Points added to its estimates, to vary the play.
    bias: i32,
    /// Its score when it was last among the best.
    score: i32,
}

/// A search between two iterations.
pub struct Root {
    mover: Color,
    goal: Goal,
    /// The best moves first, then those that were best before.
    moves: Vec<RootMove>,
    /// How many of the first moves need no search.
    settled: usize,
    threatened: bool,
    depth: i32,
    iterations_after_proof: i32,
}

impl Root {
    /// One for each line, the best first.
    pub fn verdicts(&self) -> Vec<Verdict> {
        let depth = self.depth.max(self.settled as i32);
        let mut verdicts: Vec<Verdict> = (self.lines().iter())
            .map(|line| Verdict { best: line.spot, score: line.score, depth })
            .collect();
        verdicts.sort_by_key(|verdict| Reverse(verdict.score));
        verdicts
    }

    /// Adds up to `noise` points to each move at random, and more in a bad position. There the best
    /// move is worth little more than the next, and always playing it would let one line, once
    /// found, win every game.
    pub fn vary(&mut self, noise: i32, dice: &mut Dice) {
        let deficit = (-self.moves[0].score).max(0);
        let extra = (deficit / 2).min(MAX_EXTRA_NOISE).min(MAX_EXTRA_FACTOR * noise);
        for candidate in &mut self.moves {
            candidate.bias = dice.below((noise + extra) as usize) as i32;
        }
    }

    fn lines(&self) -> &[RootMove] {
        &self.moves[..self.goal.lines.min(self.moves.len())]
    }

    fn is_finished(&self) -> bool {
        self.settled == self.lines().len()
            || self.depth == self.goal.depth
            || self.iterations_after_proof > ITERATIONS_AFTER_PROOF
            || self.goal.is_hasty && self.moves.len() == 1 && self.depth > 0
    }

    /// Puts a move whose score is known in front of the others.
    fn settle(&mut self, spot: Spot, score: i32) {
        self.moves.retain(|other| other.spot != spot);
        self.moves.insert(0, RootMove { spot, surprise: 0, bias: 0, score });
        self.settled = 1;
    }
}

impl Searcher<'_> {
    /// Begins a search. The board must not be full.
    pub fn root(&mut self, mover: Color, goal: Goal) -> Root {
        let mut root = Root {
            mover,
            goal,
            moves: Vec::new(),
            settled: 0,
            threatened: false,
            depth: 0,
            iterations_after_proof: 0,
        };
        let win = self.line_of_fours(mover);
        if win.is_none() || goal.lines > 1 && !self.position.has_five(mover) {
            self.list_moves(&mut root);
        }
        if let Some(line) = win {
            root.settle(line[0], WIN - line.len() as i32);
        } else if !self.position.allows(root.moves[0].spot, mover) {
            // Only forbidden cells are left, and playing one loses.
            root.moves.truncate(1);
            root.settle(root.moves[0].spot, 1 - WIN);
        }
        root
    }

    /// Searches one stride deeper. `false` once the budget is spent or the result is certain.
    pub fn deepen(&mut self, root: &mut Root) -> bool {
        if root.is_finished() {
            return false;
        }
        for rank in root.settled..root.lines().len() {
            self.iterate(root, rank);
            if self.aborted {
                return false;
            }
        }
        root.depth += 1;
        let is_proven = root.lines().iter().all(|line| line.score.abs() >= PROVEN);
        root.iterations_after_proof += i32::from(is_proven);
        true
    }

    fn list_moves(&mut self, root: &mut Root) {
        let (mover, reply) = (root.mover, self.position.reply(root.mover));
        let threat = match reply {
            Reply::Free => self.fours.threat(&mut self.position, mover),
            Reply::Forced(_) | Reply::Lost => Threat::None,
        };
        let answers = self.answers_at_root(mover, reply, &threat);
        root.threatened = answers.is_some();
        let spots = answers.unwrap_or_else(|| self.position.candidates());
        let spots = self.position.playable(&spots, mover);
        let (estimate, queue) = self.rate_afresh(&spots, mover, &threat);
        root.moves = queue
            .map(|(spot, surprise)| RootMove { spot, surprise, bias: 0, score: estimate.points })
            .collect();
    }

    /// `None` if nothing threatens.
    fn answers_at_root(&self, mover: Color, reply: Reply, threat: &Threat) -> Option<SpotSet> {
        Some(match reply {
            Reply::Forced(blocks) => blocks.set(),
            Reply::Lost => SpotSet::from_iter(self.position.fives(mover.other()).first()),
            // All is lost, but the opponent may overlook the other three.
            Reply::Free if threat.answers()?.is_empty() => {
                SpotSet::from_iter(self.position.open_four(mover.other()))
            }
            Reply::Free => *threat.answers()?,
        })
    }

    /// Finds the best of the moves from `rank` on, in a window around the last score that widens
    /// until the new one lies inside.
    fn iterate(&mut self, root: &mut Root, rank: usize) {
        let depth = PLY + root.depth * self.params.stride;
        let mut margin = if root.depth < 3 { WIN } else { self.params.aspiration.max(1) };
        let last = root.moves[rank].score;
        let (mut alpha, mut beta) = (window_edge(last - margin), window_edge(last + margin));
        if alpha >= beta {
            (alpha, beta) = (-WIN, WIN);
        }
        loop {
            let kind = Kind::Principal;
            let node = Node { mover: root.mover, alpha, beta, depth, ply: 0, kind };
            let score = self.search_root(&mut root.moves[rank..], root.threatened, node);
            margin *= 2;
            if self.aborted || alpha < score && score < beta {
                return;
            } else if score <= alpha {
                alpha = window_edge(score - margin);
            } else {
                beta = window_edge(score + margin);
            }
        }
    }

    /// Brings each move that beats alpha to the front.
    fn search_root(&mut self, moves: &mut [RootMove], threatened: bool, mut node: Node) -> i32 {
        let mut best_score = -WIN;
        for index in 0..moves.len() {
            let RootMove { spot, surprise, bias, .. } = moves[index];
            let window =
                Node { alpha: biased(node.alpha, -bias), beta: biased(node.beta, -bias), ..node };
            let depth = node.depth - self.cost(spot, node.mover, threatened);
            let standing = Standing::at_root(surprise, threatened);
            let reduction = (index > 0).then(|| self.reduction(node.kind, standing));
            let score = biased(self.search_move(window, spot, depth, reduction), bias);
            if self.aborted {
                break;
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                node.alpha = score;
                moves[index] = RootMove { surprise: 0, score, ..moves[index] };
                moves[..=index].rotate_right(1);
            }
            if score >= node.beta {
                break;
            }
        }
        best_score
    }
}

/// A window that reaches towards the proofs is opened all the way on that side.
fn window_edge(score: i32) -> i32 {
    if score.abs() < PROVEN / 8 { score } else { WIN * score.signum() }
}

/// A win keeps its score, so that the shortest one is played.
fn biased(score: i32, bias: i32) -> i32 {
    if score >= PROVEN {
        score
    } else if score <= -PROVEN {
        score + bias / BIAS_PER_PLY
    } else {
        score + bias
    }
}
