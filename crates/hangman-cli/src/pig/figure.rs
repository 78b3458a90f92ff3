//! The pig as geometry.

use std::f64::consts::TAU;

use crate::rules::LIVES;

/// To the right and down from the top left corner of the figure.
pub type Point = (f64, f64);

pub const SIZE: Point = (93.0, 65.0);

const RUMP: Point = (24.0, 2.0);
const NAPE: Point = (74.0, 2.0);
const HIP: Point = (24.0, 40.0);
const CHEST: Point = (74.0, 40.0);
const SNOUT: Point = (SIZE.0, 21.0);
const EYE: Point = (81.0, 18.5);
const EYE_RADIUS: f64 = 2.6;
/// How far each foot stands from the middle of its pair.
const STRIDE: f64 = 6.3;
const TAIL: Point = (10.4, 8.7);
const TAIL_TURNS: f64 = 1.75;
const TAIL_TIP_RADIUS: f64 = 1.6;

/// The points that the crayon passes in each stroke. It is lifted only where the figure leaves no
/// other way, which is why one hind leg is drawn upwards.
///
/// The eye is only a few dots wide, and looks round only if its centre and radius are whole dots.
pub fn strokes(dots_per_unit: f64) -> [Vec<Point>; LIVES] {
    let [eye_x, eye_y, eye_radius] =
        [EYE.0, EYE.1, EYE_RADIUS].map(|length| (length * dots_per_unit).round() / dots_per_unit);
    [
        vec![NAPE, RUMP],
        vec![RUMP, HIP],
        vec![HIP, CHEST],
        vec![CHEST, NAPE],
        vec![NAPE, SNOUT],
        vec![SNOUT, CHEST],
        vec![CHEST, foot(CHEST, STRIDE)],
        vec![CHEST, foot(CHEST, -STRIDE)],
        vec![foot(HIP, STRIDE), HIP],
        vec![HIP, foot(HIP, -STRIDE)],
        spiral((eye_x, eye_y), 1.0, [eye_radius; 2], dots_per_unit),
        spiral(TAIL, TAIL_TURNS, [RUMP.0 - TAIL.0, TAIL_TIP_RADIUS], dots_per_unit),
    ]
}

/// Where a leg that starts at this corner of the body meets the ground.
fn foot((x, _): Point, step: f64) -> Point {
    (x + step, SIZE.1)
}

/// Clockwise from the right of the centre, with a radius that changes evenly, in steps of about a
/// dot.
fn spiral((x, y): Point, turns: f64, [first, last]: [f64; 2], dots_per_unit: f64) -> Vec<Point> {
    let steps = (turns * TAU * first * dots_per_unit).max(4.0) as u32;
    let mut points = Vec::new();
    for step in 0..=steps {
        let way = f64::from(step) / f64::from(steps);
        let radius = first + (last - first) * way;
        let (sin, cos) = (way * turns * TAU).sin_cos();
        points.push((x + radius * cos, y + radius * sin));
    }
    points
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_crayon_is_lifted_only_for_a_new_leg_the_eye_and_the_tail() {
        let strokes = strokes(1.0);
        let is_lifted = |&number: &usize| strokes[number - 2].last() != strokes[number - 1].first();
        assert_eq!((2..=LIVES).filter(is_lifted).collect::<Vec<_>>(), [8, 9, 11, 12]);
    }

    #[test]
    fn the_figure_stays_within_its_size() {
        for (x, y) in strokes(1.0).into_iter().flatten() {
            assert!((0.0..=SIZE.0).contains(&x) && (0.0..=SIZE.1).contains(&y), "{x}, {y}");
        }
    }
}
