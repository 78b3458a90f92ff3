//! What `list`, `solve` and `simulate` print.

use owo_colors::OwoColorize;

use super::Tables;
use super::columns::Column::{Left, Right};
use super::columns::{align, line, plain};
use crate::rules::{Creature, Species};
use crate::simulate::Tally;
use crate::solve::Matchup;

/// A chance this far from even is coloured as a good or a bad match-up.
const CLEAR_EDGE: f64 = 0.055;

impl Tables {
    pub fn roster(self, creatures: &[Species]) -> String {
        let [health, energy] = [self.say.health(), self.say.energy()].map(str::to_lowercase);
        let card = |(number, species): (usize, &Species)| {
            let Species { name, health: max_health, energy: max_energy, .. } = species;
            let title = format!("{number}. {name}: {health} {max_health}, {energy} {max_energy}");
            self.attacks(&title, &Creature::new(name.clone(), species))
        };
        (1..).zip(creatures).map(card).collect::<Vec<_>>().join("\n")
    }

    pub fn matchup(self, matchup: &Matchup) -> String {
        let mut names = matchup.creatures.clone();
        if names[0] == names[1] {
            names.iter_mut().zip(1..).for_each(|(name, number)| *name += &format!(" {number}"));
        }
        let decimals = if matchup.exact { 4 } else { 0 };
        let row = |name: &str, chance: f64| {
            let [one, other] = [chance, 1.0 - chance].map(|it| self.say.0.percent(it, decimals));
            vec![self.say.begins(name), one, other]
        };
        let heading = vec![String::new(), names[0].clone(), names[1].clone()];
        let rows = [heading, row(&names[0], matchup.first), row(&names[1], matchup.second)];
        let table = plain(&[Left(0), Right(12), Right(12)], &rows);
        format!("{}\n{table}", self.say.chance_to_win(matchup.exact))
    }

    /// Each row lacks the creature against itself.
    pub fn pairs(self, matchups: &[Vec<Matchup>]) -> String {
        let count = matchups.len();
        let percent = |chance: f64, is_exact: bool| {
            format!("{}{:.0}", if is_exact { "" } else { "~" }, 100.0 * chance)
        };
        let numbers = (1..=count).map(|number| number.to_string());
        let heading = [String::new()].into_iter().chain(numbers).chain([self.say.mean().into()]);
        let mut rows = vec![heading.collect::<Vec<_>>()];
        for (index, row) in matchups.iter().enumerate() {
            let mut cells = vec![super::entry(index + 1, count, &row[0].creatures[0])];
            cells.extend(row.iter().map(|matchup| percent(matchup.mean(), matchup.exact)));
            cells.insert(index + 1, "-".to_owned());
            let mean = row.iter().map(Matchup::mean).sum::<f64>() / row.len() as f64;
            cells.push(percent(mean, row.iter().all(|matchup| matchup.exact)));
            rows.push(cells);
        }
        let columns = [vec![Left(0)], vec![Right(5); count], vec![Right(8)]].concat();
        let mut rows = align(&columns, &rows);
        for (index, (cells, row)) in rows[1..].iter_mut().zip(matchups).enumerate() {
            for (column, matchup) in (0..count).filter(|&column| column != index).zip(row) {
                let cell = &mut cells[column + 1];
                match matchup.mean() - 0.5 {
                    edge if edge >= CLEAR_EDGE => *cell = cell.green().to_string(),
                    edge if edge <= -CLEAR_EDGE => *cell = cell.red().to_string(),
                    _ => {}
                }
            }
        }
        let table: String = rows.iter().map(|row| line(row)).collect();
        let is_exact = matchups.iter().flatten().all(|matchup| matchup.exact);
        let key = if is_exact { String::new() } else { format!("~ {}\n", self.say.estimate()) };
        format!("{}\n{table}{key}{}\n", self.say.chance_to_win(true), self.say.row_against_column())
    }

    pub fn tally(self, tally: &Tally) -> String {
        let row = |name: &str, level: String, count: u64| {
            let share = self.say.0.percent(count as f64 / tally.matches as f64, 2);
            vec![name.to_owned(), level, count.to_string(), share]
        };
        let side = |side: usize| {
            let level = self.say.level(tally.levels[side], tally.exact);
            row(&tally.creatures[side], level, tally.wins[side])
        };
        let heading =
            [""].into_iter().chain(self.say.tally_headings()).map(str::to_owned).collect();
        let rows = [heading, side(0), side(1), row(self.say.draws(), String::new(), tally.draws)];
        let table = plain(&[Left(0), Left(0), Right(10), Right(10)], &rows);
        format!("{table}{}, --seed {}\n", self.say.matches(tally.matches), tally.seed)
    }
}
