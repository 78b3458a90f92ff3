//! What the engine has found in the positions of a game, and the mistakes that follow from it.

use std::collections::HashMap;

use gomoku_cli::engine::{Analysis, Score};
use gomoku_cli::rules::{Cell, Color, Outcome};

use super::line::Line;
use super::search::{Finding, Report};

/// How much of the chance to win a mistake costs at least, and a blunder.
const MISTAKE: f64 = 0.2;
const BLUNDER: f64 = 0.4;
/// Stands for the depth of a proof, which no estimate replaces.
const PROVEN: u32 = u32::MAX;

/// Positions are known by the moves that lead to them.
#[derive(Default)]
pub struct Findings {
    verdicts: HashMap<Vec<Cell>, Verdict>,
    best_lines: HashMap<Vec<Cell>, Vec<Analysis>>,
}

/// The result of the deepest search of a position.
#[derive(Clone, Copy)]
struct Verdict {
    blue_chance: f64,
    best: Option<Cell>,
    depth: u32,
}

/// A line as the graph and the list of moves show it.
pub struct Summary {
    /// Blue's chance at the start and after each move, where it is known.
    pub chances: Vec<Option<f64>>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The move's number, from 1.
    pub number: usize,
    pub player: Color,
    pub cell: Cell,
    pub better: Cell,
    pub is_blunder: bool,
}

impl Verdict {
    fn of_outcome(outcome: &Outcome) -> Self {
        let blue_chance = outcome.winner().map_or(0.5, |winner| chance_of(winner, 1.0));
        Self { blue_chance, best: None, depth: PROVEN }
    }

    fn of_line(mover: Color, line: &Analysis) -> Self {
        let depth = if let Score::Estimate(_) = line.score { line.depth } else { PROVEN };
        Self { blue_chance: chance_of(mover, line.score.chance()), best: Some(line.best), depth }
    }

    fn is_proven_win(self, color: Color) -> bool {
        self.depth == PROVEN && chance_of(color, self.blue_chance) > 0.5
    }
}

/// Turns blue's chance into that of a colour, and back.
pub fn chance_of(color: Color, chance: f64) -> f64 {
    match color {
        Color::Blue => chance,
        Color::Red => 1.0 - chance,
    }
}

impl Findings {
    pub fn add(&mut self, Report { moves, finding }: Report) {
        let verdict = match finding {
            Finding::Over(outcome) => Verdict::of_outcome(&outcome),
            Finding::Best(mover, line) => Verdict::of_line(mover, &line),
            Finding::Lines(mover, lines) => {
                let Some(verdict) = lines.first().map(|line| Verdict::of_line(mover, line)) else {
                    return;
                };
                // A search that begins again must not replace what an earlier visit found.
                let known = self.best_lines.entry(moves.clone()).or_default();
                if known
                    .first()
                    .is_none_or(|line| Verdict::of_line(mover, line).depth <= verdict.depth)
                {
                    *known = lines;
                }
                verdict
            }
        };
        let known = self.verdicts.entry(moves).or_insert(verdict);
        if known.depth <= verdict.depth {
            *known = verdict;
        }
    }

    /// The best lines after these moves, the best first; none until the engine has looked.
    pub fn best_lines(&self, moves: &[Cell]) -> &[Analysis] {
        self.best_lines.get(moves).map_or(&[], Vec::as_slice)
    }

    pub fn summary(&self, line: &Line) -> Summary {
        let verdicts = self.along(line);
        let first_judged = line.game().opening_stones().min(line.branch().unwrap_or(usize::MAX));
        let mistakes = (first_judged..line.moves().len()).filter_map(|ply| {
            mistake(
                ply + 1,
                line.turn_at(ply),
                line.moves()[ply],
                verdicts[ply]?,
                verdicts[ply + 1]?,
            )
        });
        Summary {
            mistakes: mistakes.collect(),
            chances: verdicts.iter().map(|verdict| Some((*verdict)?.blue_chance)).collect(),
        }
    }

    /// A move that is proven to win proves the position before it too.
    fn along(&self, line: &Line) -> Vec<Option<Verdict>> {
        let moves = line.moves();
        let mut verdicts: Vec<Option<Verdict>> =
            (0..=moves.len()).map(|ply| self.verdicts.get(&moves[..ply]).copied()).collect();
        for ply in (0..moves.len()).rev() {
            if let Some(win) =
                verdicts[ply + 1].filter(|after| after.is_proven_win(line.turn_at(ply)))
            {
                verdicts[ply] = Some(Verdict { best: Some(moves[ply]), ..win });
            }
        }
        verdicts
    }
}

/// The engine's own choice is never blamed: a fall after it only shows what a search overlooked.
fn mistake(
    number: usize,
    player: Color,
    cell: Cell,
    before: Verdict,
    after: Verdict,
) -> Option<Mistake> {
    let cost = chance_of(player, before.blue_chance) - chance_of(player, after.blue_chance);
    let better = before.best.filter(|&best| best != cell && cost >= MISTAKE)?;
    Some(Mistake { number, player, cell, better, is_blunder: cost >= BLUNDER })
}

impl Summary {
    pub fn mistake(&self, number: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.number == number)
    }
}

impl Mistake {
    pub fn sign(&self) -> &'static str {
        if self.is_blunder { "??" } else { "?" }
    }
}

#[cfg(test)]
mod tests {
    use gomoku_cli::record::{Format, Given};

    use super::*;

    /// Notes a score for the side to move after so many moves of the line.
    fn note(
        findings: &mut Findings,
        line: &Line,
        ply: usize,
        best: &str,
        score: Score,
        depth: u32,
    ) {
        let analysis =
            Analysis { best: best.parse().unwrap(), score, line: Vec::new(), depth, nodes: 0 };
        let finding = Finding::Lines(line.turn_at(ply), vec![analysis]);
        findings.add(Report { moves: line.moves()[..ply].to_vec(), finding });
    }

    #[test]
    fn a_move_is_blamed_for_what_it_cost_its_player_by_the_deepest_search() {
        let line = Line::new(Format::Moves.read("h8a1i8a2j8", Given::default()).unwrap().record);
        let mut findings = Findings::default();
        note(&mut findings, &line, 1, "i9", Score::Estimate(0), 9);
        note(&mut findings, &line, 2, "i8", Score::Estimate(200), 9);
        note(&mut findings, &line, 3, "j8", Score::Estimate(0), 9);
        note(&mut findings, &line, 3, "j8", Score::Estimate(-900), 2);
        note(&mut findings, &line, 5, "k8", Score::Loss { plies: 6 }, 1);
        let summary = findings.summary(&line);
        let blamed: Vec<_> = summary.mistakes.iter().map(|it| (it.number, it.sign())).collect();
        assert_eq!(blamed, [(2, "?"), (4, "??")]);
        assert_eq!((summary.chances[0], summary.chances[4]), (None, Some(1.0)));
    }
}
