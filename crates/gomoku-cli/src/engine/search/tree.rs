//! The search below the root.

use super::depth::PLY;
use super::entry::{Bound, Entry};
use super::lessons::Likeness;
use super::node::{Kind, Node};
use super::queue::MoveQueue;
use super::searcher::Searcher;
use super::selectivity::Standing;
use crate::engine::grid::{Spot, SpotSet};
use crate::engine::network::Glance;
use crate::engine::score::PROVEN;
use crate::engine::tactics::{Blocks, Reply, Threat};
use crate::rules::Color;

/// What is known of a node before its moves are tried.
struct Survey<'a> {
    threatened: bool,
    estimate: i32,
    /// The first visit leaves this. A later one does without, if the table has the ratings.
    fresh: Option<&'a Fresh<'a>>,
}

/// What a position's first visit found beside its entry.
struct Fresh<'a> {
    threat: Threat,
    glance: Glance<'a>,
}

/// Where a node has got to among its moves.
struct Picker {
    /// The table's move with its extension. It often cuts off before the others need rating.
    favourite: Option<(Spot, i32)>,
    /// The move to leave out of the others.
    skipped: Option<Spot>,
    others: Option<MoveQueue>,
    /// How many of the others have been taken.
    rank: u32,
    is_first: bool,
}

impl Picker {
    fn starting_with(favourite: Option<(Spot, i32)>) -> Self {
        let skipped = favourite.map(|(spot, _)| spot);
        Self { favourite, skipped, others: None, rank: 0, is_first: true }
    }

    fn without(spot: Spot) -> Self {
        Self { skipped: Some(spot), ..Self::starting_with(None) }
    }
}

/// A move to try, and how its depth differs from the usual.
struct Pick {
    spot: Spot,
    extension: i32,
    /// The first move has none.
    reduction: Option<i32>,
}

impl<'a> Searcher<'a> {
    fn search(&mut self, node: Node) -> i32 {
        if self.position.has_five(node.mover) {
            return node.win_in(1);
        }
        match self.position.reply(node.mover) {
            Reply::Free if self.position.is_full() || self.must_stop(node.ply) => 0,
            Reply::Free => self.search_unforced(node),
            Reply::Forced(blocks) => self.search_blocks(node, blocks),
            Reply::Lost => -node.win_in(2),
        }
    }

    /// The block of a four costs no depth and needs no evaluation.
    fn search_blocks(&mut self, node: Node, blocks: Blocks) -> i32 {
        self.play(blocks.first, node.mover);
        let score = -self.search(node.child(node.depth));
        self.position.undo();
        match blocks.second {
            Some(second) if score < node.beta && !self.aborted => {
                let node = Node { alpha: node.alpha.max(score), ..node };
                score.max(self.search_move(node, second, node.depth, Some(0)))
            }
            _ => score,
        }
    }

    fn search_unforced(&mut self, node: Node) -> i32 {
        // Nothing here can beat a shorter win that is known already.
        if node.alpha >= node.win_in(3) {
            return node.win_in(3);
        }
        if node.beta <= -node.win_in(4) {
            return -node.win_in(4);
        }

        let key = self.position.key(node.mover);
        // This goes first, while the table's entry is on its way from the memory.
        let likeness = Likeness::of(&self.position, node.mover);
        let (correction, mut fresh) = (self.lessons.correction(likeness, &self.params), None);
        let stored = self.table.get(key, node.ply).unwrap_or_else(|| {
            let entry = self.first_visit(node, &mut fresh);
            self.table.put(key, node.ply, entry);
            entry
        });
        if let Some(favourite) = stored.best {
            self.table.prefetch(self.position.key_after(favourite, node.mover));
        }
        let entry = stored.corrected(correction);
        let node = Node { depth: self.depth_for(node, &entry), ..node };
        if let Some(score) = self.score_without_moves(node, &entry) {
            return score;
        }
        self.table.ratings.prefetch(key);
        let searched =
            Entry { estimate: stored.estimate, ..self.expand(node, entry, fresh.as_ref()) };
        if !self.aborted {
            self.table.put(key, node.ply, searched);
            self.lessons.learn(likeness, &searched, &self.params);
        }
        searched.score
    }

    /// Searches the moves of a node that its entry does not settle.
    fn expand(&mut self, mut node: Node, entry: Entry, fresh: Option<&Fresh>) -> Entry {
        let survey =
            Survey { threatened: entry.threatened, estimate: entry.estimate.points, fresh };
        let depth = node.depth;
        let favourite = entry.best.filter(|&spot| self.position.is_empty(spot));
        // A node that no search has found a move for is probably not an important one.
        if favourite.is_none() && depth > 2 * PLY {
            node.depth -= self.params.unknown_reduction;
        }
        let favourite = favourite.map(|spot| (spot, self.extension(node, &survey, spot, entry)));

        let (score, best) = self.search_moves(node, &survey, Picker::starting_with(favourite));
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if score >= node.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let score = self.doubted(score, Node { depth, ..node });
        Entry { best: best.or(entry.best), score, bound, depth, ..entry }
    }

    /// Looks for a win by fours and for a threat without an answer, and else asks the network.
    fn first_visit(&mut self, node: Node, fresh: &mut Option<Fresh<'a>>) -> Entry {
        if let Some(plies) = self.fours.win(&mut self.position, node.mover) {
            return Entry::proven(node.win_in(plies), self.fours.first_move());
        }
        let threat = self.fours.threat(&mut self.position, node.mover);
        if threat.answers().is_some_and(SpotSet::is_empty) {
            return Entry::proven(-node.win_in(4), None);
        }
        let (estimate, glance) = self.evaluate(node.mover, &threat);
        let threatened = threat.answers().is_some();
        *fresh = Some(Fresh { threat, glance });
        Entry { threatened, ..Entry::estimated(estimate) }
    }

    /// Singular extension: a move gets more depth if a shallow search finds no other near it.
    fn extension(&mut self, node: Node, survey: &Survey, favourite: Spot, entry: Entry) -> i32 {
        let trusted = entry.bound != Bound::AtMost && entry.depth >= node.depth - 3 * PLY;
        if node.depth < self.params.singular_depth || !trusted || entry.score.abs() >= PROVEN {
            return 0;
        }
        let beta = entry.score - self.params.singular_margin;
        let others = Node { alpha: beta - 1, beta, depth: node.depth / 2, kind: Kind::All, ..node };
        let (score, _) = self.search_moves(others, survey, Picker::without(favourite));
        if score < beta { self.params.singular_extension } else { 0 }
    }

    /// The best score, and its move if that beat alpha.
    fn search_moves(
        &mut self,
        mut node: Node,
        survey: &Survey,
        mut picker: Picker,
    ) -> (i32, Option<Spot>) {
        // With no answer to a threat, an open four follows.
        let (mut best_score, mut best) = (-node.win_in(4), None);
        while let Some(Pick { spot, extension, reduction }) =
            self.pick(&mut picker, node, survey, best_score)
        {
            let depth = node.depth + extension - self.cost(spot, node.mover, survey.threatened);
            let score = self.search_move(node, spot, depth, reduction);
            if self.aborted {
                break;
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                (node.alpha, best) = (score, Some(spot));
            }
            if score >= node.beta {
                self.history.reward(spot, node.depth, self.context(node.mover, node.ply));
                break;
            }
            if node.kind == Kind::Cut {
                self.history.punish(spot, node.mover, node.depth);
            }
        }
        self.spare_queues.extend(picker.others);
        (best_score, best)
    }

    #[inline(always)]
    fn pick(
        &mut self,
        picker: &mut Picker,
        node: Node,
        survey: &Survey,
        best_score: i32,
    ) -> Option<Pick> {
        let is_first = std::mem::take(&mut picker.is_first);
        if let Some((spot, extension)) = picker.favourite.take() {
            return Some(Pick { spot, extension, reduction: None });
        }
        let others = picker.others.get_or_insert_with(|| self.rate(node, survey));
        let (spot, surprise) = others.find(|&(spot, _)| {
            Some(spot) != picker.skipped && self.position.allows(spot, node.mover)
        })?;
        if let Some(next) = others.peek() {
            self.table.prefetch(self.position.key_after(next, node.mover));
        }
        picker.rank += 1;
        let standing = Standing {
            surprise,
            rank: picker.rank,
            is_answer: survey.threatened,
            deficit: node.alpha - survey.estimate,
            letdown: if is_first { 0 } else { survey.estimate - best_score },
        };
        let reduction = self.reduction(node.kind, standing);
        // Moves that are too unlikely for the depth left go untried, unless all others lose.
        if best_score > -PROVEN && node.depth - reduction < PLY - self.params.pruning_depth {
            return None;
        }
        Some(Pick { spot, extension: 0, reduction: (!is_first).then_some(reduction) })
    }

    fn rate(&mut self, node: Node, survey: &Survey) -> MoveQueue {
        if let Some(Fresh { threat, glance }) = survey.fresh {
            return self.queue(node.mover, node.ply, threat, Some(glance));
        }
        let threat = if survey.threatened {
            self.fours.threat(&mut self.position, node.mover)
        } else {
            Threat::None
        };
        self.queue(node.mover, node.ply, &threat, None)
    }

    /// Principal variation search. The first move has no `reduction` and gets the whole window; a
    /// later one must first beat alpha in a reduced search, and then in a full one.
    pub(super) fn search_move(
        &mut self,
        node: Node,
        spot: Spot,
        depth: i32,
        reduction: Option<i32>,
    ) -> i32 {
        self.play(spot, node.mover);
        let score = match reduction {
            None => -self.search(node.child(depth)),
            Some(reduction) => self.search_later_move(node, depth, reduction),
        };
        self.position.undo();
        score
    }

    fn search_later_move(&mut self, node: Node, depth: i32, reduction: i32) -> i32 {
        let mut score = -self.search(node.scout(depth - reduction));
        let is_far_reduced = reduction > self.params.halfway_reduction && depth > reduction / 2;
        if node.wants_second_look(score) && is_far_reduced {
            score = -self.search(node.scout(depth - reduction / 2));
        }
        if node.wants_second_look(score) && reduction > 0 && depth > 0 {
            let kind = if node.kind == Kind::Cut { Kind::All } else { Kind::Cut };
            score = -self.search(Node { kind, ..node.scout(depth) });
        }
        if node.kind == Kind::Principal && score > node.alpha && score < node.beta {
            score = -self.search(node.child(depth));
        }
        score
    }

    fn play(&mut self, spot: Spot, mover: Color) {
        self.table.prefetch(self.position.key_after(spot, mover));
        self.position.place(spot, mover);
    }
}
