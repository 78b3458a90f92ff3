//! The unit of depth.

/// The depth of one ordinary move.
pub const PLY: i32 = 100;
/// No line is followed further from the root, but for forced moves.
pub const MAX_PLY: i32 = 120;
