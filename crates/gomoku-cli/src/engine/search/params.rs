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
    answer_cost = 75, step 20;
    /// The depth that a four and its block use up.
    four_cost = 40, step 20;
    /// The depth that a move making an open three uses up.
    three_cost = 58, step 20;
    /// How far below the horizon an open three is still answered.
    three_horizon = 0, step 60;
    /// A move that beats alpha at a reduction above this is tried at half of it next.
    halfway_reduction = 550, step 120;
    /// The reduction for each halving of a move's chance of being the best.
    reduction = 63, step 10;
    /// How much that grows with ten plies of depth.
    reduction_growth = 40, step 12;
    /// The reduction of every move but the first.
    reduction_base = -25, step 30;
    /// More reduction where a cutoff was expected.
    cut_reduction = -50, step 40;
    /// Less reduction on the principal variation.
    principal_relief = 170, step 40;
    /// Less reduction for an answer to a threat.
    answer_relief = 25, step 40;
    /// More reduction for each 400 points by which the estimate is below alpha.
    deficit_reduction = 72, step 30;
    /// A move reduced this far below the horizon is not tried.
    pruning_depth = 120, step 40;
    /// The lead over beta that ends the search of a node, and its growth with each ply.
    futility_base = -30, step 40;
    futility_slope = 100, step 25;
    /// The extra lead needed when facing an open three.
    futility_threatened = 250, step 80;
    /// The deficit below alpha that ends the search of a node, and its growth with each ply.
    razor_base = 240, step 90;
    razor_slope = 170, step 60;
    /// The reduction of a node for which the table has no move.
    unknown_reduction = 25, step 35;
    /// The promise added to the move that last caused a cutoff at the same ply.
    killer_bonus = 100, step 40;
    /// The most promise that a cell's record of cutoffs adds.
    history_bonus = 190, step 50;
    /// The extension of a move that is much better than all the others.
    singular_extension = 40, step 35;
    /// How much better that is.
    singular_margin = 80, step 45;
    /// The least depth at which to look for such a move.
    singular_depth = 500, step 100;
    /// Half the width of the first aspiration window.
    aspiration = 32, step 18;
}
