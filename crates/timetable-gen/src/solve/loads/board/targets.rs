//! What would come of moving a lesson to each time, in the user's words.

use super::{Board, Time};
use crate::folder::Cells;
use crate::problem::{Problem, Result, causes};
use crate::solve::by_hand::{Move, Obstacle, Position};
use crate::solve::report;
use crate::words::{Say, words};

causes! {
    enum Closed {
        EndOfDay => ["blok se do konce dne nevejde", "blok sa do konca dňa nezmestí", "the block would outlast the day"],
        Pinned { lesson: String } => [
            "překáží připnutá hodina {lesson}",
            "prekáža pripnutá hodina {lesson}",
            "the pinned lesson {lesson} is in the way",
        ],
    }
}

words! {
    enum Consequence {
        Swaps { lessons: String } => ["vymění se s: {lessons}", "vymení sa s: {lessons}", "changes places with: {lessons}"],
        PushesOut { lessons: String } => ["bez místa zůstane: {lessons}", "bez miesta zostane: {lessons}", "left without a place: {lessons}"],
        Breaks { rule: Problem } => ["poruší se: {rule}", "poruší sa: {rule}", "breaks: {rule}"],
    }
}

pub struct Target {
    pub time: Time,
    pub effect: Effect,
    /// What else would happen, or why it cannot.
    pub remarks: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// No must suffers, and the cost of the unmet wishes grows by so much.
    Fits {
        swaps: bool,
        cost: i64,
    },
    /// It leaves a lesson without a place or a must broken, which a search may mend.
    Disturbs,
    Closed,
}

impl Board {
    /// For each time of the week.
    pub fn targets(&self, id: usize) -> Vec<Target> {
        let target = |time| match self.best_move(id, time) {
            Ok(made) => Target { time, effect: effect(&made), remarks: self.consequences(&made) },
            Err(why) => Target { time, effect: Effect::Closed, remarks: vec![why.say(self.lang)] },
        };
        self.times().map(target).collect()
    }

    /// The draft with this lesson there, and the other lessons that have had to give way. It is
    /// pinned, or the next search might take it back.
    pub fn moving(&self, id: usize, time: Time) -> Result<(Vec<Cells>, String)> {
        let Move { after, swapped, pushed_out, .. } = self.best_move(id, time)?;
        let mut pinned = self.pinned.clone();
        pinned[id] = true;
        let others = report::activities(&self.plan.task, &[swapped, pushed_out].concat());
        Ok((self.rows(&after, &pinned), others))
    }

    pub(super) fn best_move(&self, id: usize, time: Time) -> Result<Move> {
        let task = &self.plan.task;
        let position = Position {
            instance: &task.instance,
            constraints: &task.instance.constraints[..self.first_pin],
            placements: &self.placements,
            pinned: &self.pinned,
        };
        position.moving(id, time.day, time.hour).map_err(|obstacle| match obstacle {
            Obstacle::EndOfDay => Closed::EndOfDay.into(),
            Obstacle::Rule(origin) => task.rules[origin].clone(),
            Obstacle::Pinned(other) => {
                Closed::Pinned { lesson: task.activity_names[other].clone() }.into()
            }
        })
    }

    fn consequences(&self, made: &Move) -> Vec<String> {
        let task = &self.plan.task;
        let mut all = Vec::new();
        if !made.swapped.is_empty() {
            all.push(Consequence::Swaps { lessons: report::activities(task, &made.swapped) });
        }
        if made.pushed_out.is_empty() {
            let rules = made.broken.iter().map(|&origin| task.rules[origin].clone());
            all.extend(rules.map(|rule| Consequence::Breaks { rule }));
        } else {
            // The holes that it leaves break rules too, but only until they are filled.
            all.push(Consequence::PushesOut {
                lessons: report::activities(task, &made.pushed_out),
            });
        }
        all.iter().map(|consequence| consequence.say(self.lang)).collect()
    }
}

fn effect(made: &Move) -> Effect {
    if made.pushed_out.is_empty() && made.broken.is_empty() {
        Effect::Fits { swaps: !made.swapped.is_empty(), cost: made.cost }
    } else {
        Effect::Disturbs
    }
}
