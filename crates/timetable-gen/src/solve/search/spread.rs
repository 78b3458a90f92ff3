//! Lessons that should be some days apart: how near they are, and how near they cannot help being.

use crate::solve::instance::MOST_DAYS;

/// Tries, after which the least is taken to be unknown. A subject's week needs a few hundred.
const EFFORT: u32 = 20_000;

/// How many lessons each day has.
pub struct Tally {
    lessons: [u16; MOST_DAYS],
    apart: usize,
}

impl Tally {
    pub fn new(apart: usize) -> Self {
        Self { lessons: [0; MOST_DAYS], apart }
    }

    /// The days that are lacking between a further lesson and each one so far.
    #[inline]
    pub fn add(&mut self, day: usize) -> u32 {
        let mut lacking = u32::from(self.lessons[day]) * self.apart as u32;
        for distance in 1..self.apart {
            let on = |day: usize| self.lessons.get(day).map_or(0, |&count| u32::from(count));
            let near = on(day.wrapping_sub(distance)) + on(day + distance);
            lacking += near * (self.apart - distance) as u32;
        }
        self.lessons[day] += 1;
        lacking
    }

    fn remove(&mut self, day: usize) {
        self.lessons[day] -= 1;
    }
}

/// No timetable lacks fewer days between these lessons, each given by the days open to it.
pub fn least_lacking(mut lessons: Vec<Vec<usize>>, apart: usize) -> u32 {
    lessons.sort_unstable();
    let mut trial = Trial { tally: Tally::new(apart), least: u32::MAX, tries: 0 };
    if lessons.len() > 2 * MOST_DAYS || lessons.iter().any(Vec::is_empty) {
        return 0;
    }
    trial.place(&lessons, 0, 0);
    if trial.tries > EFFORT { 0 } else { trial.least }
}

struct Trial {
    tally: Tally,
    least: u32,
    tries: u32,
}

impl Trial {
    /// The first lesson gets its open days from the `first` on, so that equal ones come in order.
    fn place(&mut self, lessons: &[Vec<usize>], first: usize, lacking: u32) {
        self.tries += 1;
        if lacking >= self.least || self.tries > EFFORT {
            return;
        }
        let [days, rest @ ..] = lessons else {
            self.least = lacking;
            return;
        };
        let is_repeated = rest.first() == Some(days);
        for (index, &day) in days.iter().enumerate().skip(first) {
            let more = self.tally.add(day);
            self.place(rest, if is_repeated { index } else { 0 }, lacking + more);
            self.tally.remove(day);
        }
    }
}
