//! The root: iterative deepening, aspiration windows and the line to show.

use super::node::{Kind, Node};
use super::{MAX_PLY, PLY, Searcher};
use crate::engine::grid::{Spot, SpotSet};
use crate::engine::score::{PROVEN, WIN};
use crate::engine::tactics::{Fives, Threat, shortest_win_within};
use crate::rules::Color;

const MAX_DEPTH: i32 = 80;
/// Iterations spent on a shorter win or a longer defence once the result is known.
const ITERATIONS_AFTER_PROOF: i32 = 3;
/// The nodes spent on shortening a win by fours.
const SHORTENING_NODES: u64 = 2_000;

/// What a search has concluded so far.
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
}

struct Root {
    mover: Color,
    /// The best move first, then those that were best before.
    moves: Vec<RootMove>,
    threatened: bool,
    verdict: Verdict,
}

impl Searcher<'_> {
    /// Searches until the budget ends or the result is certain. The board must not be full.
    ///
    /// `bias` is asked once for each move. With `hasty`, a move that has no alternative is returned
    /// without a search for its score.
    pub fn run(&mut self, mover: Color, hasty: bool, bias: impl FnMut() -> i32) -> Verdict {
        if let Some(verdict) = self.win_at_sight(mover) {
            return verdict;
        }
        let mut root = self.root(mover, bias);
        let mut iterations_after_proof = 0;
        for depth in 1..=MAX_DEPTH {
            self.iterate(&mut root, depth);
            if self.aborted {
                break;
            }
            root.verdict.depth = depth;
            iterations_after_proof += i32::from(root.verdict.score.abs() >= PROVEN);
            if iterations_after_proof > ITERATIONS_AFTER_PROOF || hasty && root.moves.len() == 1 {
                break;
            }
        }
        root.verdict
    }

    /// A five, or a win by continuous fours.
    fn win_at_sight(&mut self, mover: Color) -> Option<Verdict> {
        let line = self.line_of_fours(mover)?;
        Some(Verdict { best: line[0], score: WIN - line.len() as i32, depth: 1 })
    }

    fn line_of_fours(&mut self, mover: Color) -> Option<Vec<Spot>> {
        if let Fives::One(five) | Fives::Many(five, _) = self.position.fives(mover) {
            return Some(vec![five]);
        }
        self.fours.win(&mut self.position, mover)?;
        shortest_win_within(&mut self.position, mover, SHORTENING_NODES, self.budget.stop).or_else(
            || {
                let mut line: Vec<Spot> = self.fours.line().collect();
                let start = self.position.stones().len();
                for (&spot, color) in line.iter().zip([mover, mover.other()].into_iter().cycle()) {
                    self.position.place(spot, color);
                }
                if let Fives::Many(block, five) = self.position.fives(mover) {
                    line.extend([block, five]);
                }
                self.position.rewind(start);
                Some(line)
            },
        )
    }

    fn root(&mut self, mover: Color, mut bias: impl FnMut() -> i32) -> Root {
        let (spots, threatened) = match self.position.fives(mover.other()) {
            Fives::One(block) | Fives::Many(block, _) => (SpotSet::from_iter([block]), true),
            Fives::None => match self.fours.threat(&mut self.position, mover) {
                Threat::None => (self.position.candidates(), false),
                // All is lost, but the opponent may overlook the other three.
                Threat::Answers(answers) if answers.is_empty() => {
                    (self.position.open_four(mover.other()).into_iter().collect(), true)
                }
                Threat::Answers(answers) => (answers, true),
            },
        };
        let (score, hidden) = self.evaluate(mover);
        let mut queue = self.queue(&spots, mover, &hidden, 0);
        let moves: Vec<RootMove> = std::iter::from_fn(|| queue.pop())
            .map(|(spot, surprise)| RootMove { spot, surprise, bias: bias() })
            .collect();
        let verdict = Verdict { best: moves[0].spot, score, depth: 0 };
        Root { mover, moves, threatened, verdict }
    }

    /// One iteration, in a window around the last score that widens until the new one lies inside.
    fn iterate(&mut self, root: &mut Root, depth: i32) {
        let mut margin = if depth < 4 { WIN } else { self.params.aspiration.max(1) };
        let open = |bound: i32| if bound.abs() < PROVEN / 8 { bound } else { WIN * bound.signum() };
        let last = root.verdict.score;
        let (mut alpha, mut beta) = (open(last - margin), open(last + margin));
        if alpha >= beta {
            (alpha, beta) = (-WIN, WIN);
        }
        loop {
            let kind = Kind::Principal;
            let node = Node { mover: root.mover, alpha, beta, depth: depth * PLY, ply: 0, kind };
            let score = self.search_root(root, node);
            margin *= 2;
            if self.aborted || alpha < score && score < beta {
                return;
            } else if score <= alpha {
                alpha = open(score - margin);
            } else {
                beta = open(score + margin);
            }
        }
    }

    fn search_root(&mut self, root: &mut Root, mut node: Node) -> i32 {
        let mut best_score = -WIN;
        for index in 0..root.moves.len() {
            let RootMove { spot, surprise, bias } = root.moves[index];
            let biased =
                |score: i32, bias: i32| if score.abs() < PROVEN { score + bias } else { score };
            let window =
                Node { alpha: biased(node.alpha, -bias), beta: biased(node.beta, -bias), ..node };
            let depth = node.depth - self.cost(spot, root.mover, root.threatened);
            let reduction = (index > 0).then(|| self.reduction(node, surprise, root.threatened, 0));
            let score = biased(self.search_move(window, spot, depth, reduction), bias);
            if self.aborted {
                break;
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                node.alpha = score;
                root.verdict = Verdict { best: spot, score, ..root.verdict };
                root.moves[index].surprise = 0;
                root.moves[..=index].rotate_right(1);
            }
            if score >= node.beta {
                break;
            }
        }
        best_score
    }

    /// The play that is expected from `first` on, as far as the table remembers it.
    pub fn line(&mut self, first: Spot, mut mover: Color) -> Vec<Spot> {
        if let Some(line) = self.line_of_fours(mover).filter(|line| line[0] == first) {
            return line;
        }
        let start = self.position.stones().len();
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(spot) = next.filter(|_| line.len() < MAX_PLY as usize) {
            line.push(spot);
            self.position.place(spot, mover);
            mover = mover.other();
            if let Some(fours) = self.line_of_fours(mover) {
                line.extend(fours);
                break;
            }
            next = match self.position.fives(mover.other()) {
                Fives::One(block) | Fives::Many(block, _) => Some(block),
                Fives::None => (self.table.get(self.position.key(mover), 0))
                    .and_then(|entry| entry.best)
                    .filter(|&spot| self.position.is_empty(spot))
                    .or_else(|| self.position.open_four(mover.other())),
            };
        }
        self.position.rewind(start);
        line
    }
}
