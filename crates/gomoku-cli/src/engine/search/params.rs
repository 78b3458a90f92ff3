//! The numbers that steer the search. Depths are in hundredths of a ply.

macro_rules! params {
    ($($(#[$doc:meta])* $name:ident = $value:expr, step $step:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Params {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Default for Params {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Params {
            /// Each number with its name and a change that is just large enough to matter.
            pub fn knobs(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

params! {
    /// The depth that an answer to a threat uses up; any other move uses a ply.
    answer_cost = 105, step 20;
    /// The depth that a four and its block use up.
    four_cost = 61, step 20;
    /// The depth that a move making an open three uses up.
    three_cost = 36, step 20;
    /// A move that beats alpha at a reduction above this is tried at half of it next.
    halfway_reduction = 762, step 120;
    /// The reduction for each halving of a move's chance of being the best.
    reduction = 85, step 10;
    /// And for each doubling of its place in the order of the moves.
    rank_reduction = 121, step 20;
    /// The reduction of every move but the first.
    reduction_base = -125, step 30;
    /// The change to that where a cutoff is expected.
    cut_reduction = -61, step 40;
    /// Less reduction on the principal variation.
    principal_relief = 139, step 40;
    /// More reduction for an answer to a threat.
    answer_reduction = 86, step 40;
    /// More reduction for each 400 points by which the estimate is below alpha.
    deficit_reduction = 122, step 30;
    /// Less for each 400 points by which the moves tried so far fell short of the estimate.
    letdown_relief = 148, step 40;
    /// The depth that a node loses when it seems to be 400 points or more above beta.
    lead_reduction = 50, step 25;
    /// The depth that a node above beta gains for 400 points more downside than usual.
    risk_extension = 109, step 40;
    /// An entry of the table counts for this much more depth than it has.
    table_slack = 44, step 30;
    /// A move reduced this far below the horizon is not tried.
    pruning_depth = 155, step 40;
    /// The lead over beta that ends the search of a node, and its growth with each ply.
    futility_base = 1, step 40;
    futility_slope = 113, step 25;
    /// The percentage of an unusual downside that is added to it, and its growth with each ply.
    downside_base = 40, step 40;
    downside_slope = 17, step 15;
    /// The extra lead needed under a threat.
    futility_threatened = 404, step 80;
    /// The deficit below alpha that ends the search of a node, and its growth with each ply.
    razor_base = 371, step 90;
    razor_slope = 184, step 60;
    /// The percentage of an unusual upside that is added to it, and its growth with each ply.
    upside_base = 90, step 50;
    upside_slope = 24, step 25;
    /// The reduction of a node for which the table has no move.
    unknown_reduction = 68, step 35;
    /// The promise added to the move that last caused a cutoff at the same ply.
    killer_bonus = 41, step 40;
    /// To the one that last did so after the opponent's same move.
    counter_bonus = 126, step 40;
    /// The most promise that a cell's record of cutoffs adds.
    history_bonus = 243, step 50;
    /// The extension of a move that is much better than all the others.
    singular_extension = 35, step 35;
    /// How much better that is.
    singular_margin = 37, step 45;
    /// The least depth at which to look for such a move.
    singular_depth = 1098, step 100;
    /// The 256ths of each lesson's points that are added to an estimate.
    lesson_share = 34, step 12;
    /// The 256ths of the way that a lesson moves towards each new error.
    lesson_rate = 62, step 20;
    /// The largest error that it learns from.
    lesson_limit = 400, step 110;
    /// The percentage of a lead over beta that a node of no depth gives up. A deeper one keeps more.
    lead_doubt = 60, step 25;
    /// The depth that each iteration adds.
    stride = 145, step 30;
    /// Half the width of the first aspiration window.
    aspiration = 40, step 18;
}
