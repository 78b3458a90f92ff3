//! How the depth is shared out: which nodes end early, and what each move uses up or loses.

use super::depth::{MAX_PLY, PLY};
use super::entry::Entry;
use super::node::{Kind, Node};
use super::searcher::Searcher;
use crate::engine::grid::Spot;
use crate::engine::network::BIT;
use crate::engine::score::PROVEN;
use crate::rules::Color;

/// The upside or downside of an ordinary position, for which the plain margins hold.
const USUAL_REACH: i32 = 200;
/// The points to which the parameters' changes of depth refer.
const SPAN: i32 = 400;
/// The place in the order at which a move neither loses nor gains depth for its place.
const NEUTRAL_RANK: u32 = 2;

/// What a node knows about a move that did not come from the table.
#[derive(Clone, Copy)]
pub struct Standing {
    pub surprise: i32,
    /// Its place in the network's order, from 1.
    pub rank: u32,
    pub is_answer: bool,
    /// How far the node's estimate is below alpha.
    pub deficit: i32,
    /// How far the best of the moves before it fell short of that estimate.
    pub letdown: i32,
}

impl Standing {
    /// The root's moves are told apart by their surprise alone.
    pub fn at_root(surprise: i32, is_answer: bool) -> Self {
        Self { surprise, rank: NEUTRAL_RANK, is_answer, deficit: 0, letdown: 0 }
    }
}

impl Searcher<'_> {
    /// A node that seems to reach beta gets less depth for a large lead, and more for a large downside.
    pub(super) fn depth_for(&self, node: Node, entry: &Entry) -> i32 {
        let lead = entry.outlook() - node.beta;
        if lead < 0 {
            return node.depth;
        }
        let risk = (entry.estimate.downside - USUAL_REACH).min(SPAN);
        let params = &self.params;
        node.depth + (params.risk_extension * risk - params.lead_reduction * lead.min(SPAN)) / SPAN
    }

    /// The node's score, if its entry is all that it needs.
    #[inline(always)]
    pub(super) fn score_without_moves(&self, node: Node, entry: &Entry) -> Option<i32> {
        let is_trusted = self.is_deep_enough(node, entry) || entry.is_proof();
        if is_trusted && entry.settles(node.alpha, node.beta) {
            Some(entry.score)
        } else if node.depth <= 0 || node.ply >= MAX_PLY {
            Some(entry.outlook())
        } else {
            self.is_hopeless_or_safe(node, entry).then(|| self.doubted(entry.outlook(), node))
        }
    }

    /// Brings a score above beta nearer to it, since a shallow search overrates its lead.
    pub(super) fn doubted(&self, score: i32, node: Node) -> i32 {
        if score.abs() >= PROVEN || node.beta.abs() >= PROVEN {
            return score;
        }
        score - (score - node.beta).max(0) * self.params.lead_doubt.min(PLY) / (PLY + node.depth)
    }

    /// Whether the search behind `entry` can stand in for that of the node.
    fn is_deep_enough(&self, node: Node, entry: &Entry) -> bool {
        let was_searched = node.kind != Kind::Principal && entry.depth > 0;
        node.depth <= 0 || was_searched && entry.depth + self.params.table_slack >= node.depth
    }

    /// Futility and razoring: whether the window is further away than the depth left could carry.
    fn is_hopeless_or_safe(&self, node: Node, entry: &Entry) -> bool {
        if node.kind == Kind::Principal || node.beta.abs() >= PROVEN {
            return false;
        }
        let outlook = entry.outlook();
        outlook - self.safe_lead(node, entry) >= node.beta
            || outlook + self.hopeless_deficit(node, entry.estimate.upside) <= node.alpha
    }

    fn safe_lead(&self, node: Node, entry: &Entry) -> i32 {
        let params = &self.params;
        let usual = at_depth(node, params.futility_base, params.futility_slope);
        let percent = at_depth(node, params.downside_base, params.downside_slope);
        let by_threat = if entry.threatened { params.futility_threatened } else { 0 };
        usual + by_threat + unusual_part(entry.estimate.downside, percent)
    }

    fn hopeless_deficit(&self, node: Node, upside: i32) -> i32 {
        let params = &self.params;
        let usual = at_depth(node, params.razor_base, params.razor_slope);
        let percent = at_depth(node, params.upside_base, params.upside_slope);
        usual + unusual_part(upside, percent)
    }

    /// The depth that a move uses up even if it is the best.
    pub(super) fn cost(&self, spot: Spot, mover: Color, threatened: bool) -> i32 {
        let prospects = self.position.prospects(spot, mover);
        if prospects.fours > 0 {
            self.params.four_cost
        } else if threatened {
            self.params.answer_cost
        } else if prospects.threes > 0 {
            self.params.three_cost
        } else {
            PLY
        }
    }

    /// The depth that a move loses for being unlikely, until it proves good.
    pub(super) fn reduction(&self, kind: Kind, standing: Standing) -> i32 {
        let params = &self.params;
        let by_chance = params.reduction_base + params.reduction * standing.surprise / BIT;
        let by_kind = match kind {
            Kind::Principal => -params.principal_relief,
            Kind::Cut => params.cut_reduction,
            Kind::All => 0,
        };
        let by_threat = if standing.is_answer { params.answer_reduction } else { 0 };
        let by_deficit = params.deficit_reduction * standing.deficit.clamp(-SPAN, 2 * SPAN) / SPAN;
        let doublings = standing.rank.ilog2() as i32 - NEUTRAL_RANK.ilog2() as i32;
        let by_rank = params.rank_reduction * doublings;
        let relief = params.letdown_relief * standing.letdown.clamp(0, 2 * SPAN) / SPAN;
        ((by_chance + by_kind + by_threat + by_deficit).max(0) + by_rank - relief).max(0)
    }
}

/// A parameter that grows with each ply that the node has left.
fn at_depth(node: Node, base: i32, slope: i32) -> i32 {
    base + slope * node.depth / PLY
}

/// A share of what an upside or a downside has beyond the usual.
fn unusual_part(reach: i32, percent: i32) -> i32 {
    (reach - USUAL_REACH) * percent / 100
}
