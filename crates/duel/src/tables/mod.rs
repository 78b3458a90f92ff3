//! The tables of a match: the creatures' state, the attacks on offer, the menu and the hint.

mod columns;
mod reports;

use games_core::text::{sanitize, width};
use owo_colors::{AnsiColors, OwoColorize};

use self::columns::Column::{Left, Right};
use self::columns::{align, line, plain};
use crate::messages::Messages;
use crate::rules::{Attack, Creature, Match, Species};

/// The width of the assignment's frame, which only long names stretch.
const FRAME_WIDTH: usize = 61;
const BAR_WIDTH: u64 = 12;

#[derive(Clone, Copy)]
pub struct Tables {
    pub say: Messages,
    /// A person is watching, and gets bars and marks that a script would trip over.
    pub on_terminal: bool,
}

impl Tables {
    /// Health and energy, the creature on turn first.
    pub fn status(self, game: &Match) -> String {
        let creatures = [game.attacker(), game.defender()];
        let heading = ["", self.say.health(), self.say.energy()].map(str::to_owned).into();
        let rows = creatures.map(|creature| {
            let health = format!("{}/{}", creature.health, creature.max_health);
            vec![
                creature.name.clone(),
                health,
                format!("{}/{}", creature.energy, creature.max_energy),
            ]
        });
        let rows = [&[heading][..], &rows].concat();
        if !self.on_terminal {
            return plain(&[Left(22), Right(9), Right(12)], &rows);
        }
        let mut rows = align(&[Left(16), Right(9), Right(10)], &rows);
        rows[0][1] += &" ".repeat(1 + BAR_WIDTH as usize);
        for (row, creature) in rows[1..].iter_mut().zip(creatures) {
            let is_low = creature.health <= creature.max_health / 4;
            let color = if is_low { AnsiColors::Red } else { AnsiColors::Green };
            row[1] += &bar(creature.health, creature.max_health, color);
            row[2] += &bar(creature.energy, creature.max_energy, AnsiColors::Cyan);
        }
        format!("\n{}", rows.iter().map(|row| line(row)).collect::<String>())
    }

    /// A creature's attacks, in a frame under a title.
    pub fn attacks(self, title: &str, creature: &Creature) -> String {
        let row = |(number, attack): (usize, &Attack)| {
            let possibility = self.say.possibility(attack.possibility);
            let (strength, energy) = (attack.strength.to_string(), attack.energy.to_string());
            vec![entry(number, creature.attacks.len(), &attack.name), strength, possibility, energy]
        };
        let heading = self.say.attack_headings().map(str::to_owned).into();
        let rows: Vec<_> =
            [heading].into_iter().chain((1..).zip(&creature.attacks).map(row)).collect();
        let rows = align(&[Left(23), Right(10), Right(14), Right(9)], &rows);

        let title = sanitize(title);
        let inner = FRAME_WIDTH.max(width(&rows[0].concat())).max(width(&title) + 8) - 2;
        let dashes = inner - width(&title) - 2;
        let (before, after) = ("-".repeat(dashes / 2), "-".repeat(dashes.div_ceil(2)));
        let mut text = format!("+{before} {} {after}+\n{}", title.bold(), line(&rows[0]));
        for (row, attack) in rows[1..].iter().zip(&creature.attacks) {
            text += &if self.on_terminal && !creature.can_pay(attack) {
                format!("{}\n", format!("{}  ({})", row.concat(), self.say.too_dear()).dimmed())
            } else {
                line(row)
            };
        }
        format!("{text}+{}+\n", "-".repeat(inner))
    }

    /// A line for each creature, to choose from.
    pub fn menu(self, creatures: &[Species]) -> String {
        let row = |(number, creature): (usize, &Species)| {
            let strengths = creature.attacks.iter().map(|attack| attack.strength.to_string());
            vec![
                entry(number, creatures.len(), &creature.name),
                creature.health.to_string(),
                creature.energy.to_string(),
                format!("  {}", strengths.collect::<Vec<_>>().join(", ")),
            ]
        };
        let attacks = format!("  {}", self.say.attacks());
        let heading =
            ["", self.say.health(), self.say.energy(), &attacks].map(str::to_owned).into();
        let rows: Vec<_> = [heading].into_iter().chain((1..).zip(creatures).map(row)).collect();
        plain(&[Left(18), Right(9), Right(9), Left(0)], &rows)
    }

    /// The chance to win with each attack that has one, and which is the `best`.
    pub fn hint(self, attacks: &[Attack], chances: &[Option<f64>], best: usize) -> String {
        let row = |(index, attack): (usize, &Attack)| {
            let (chance, remark) = match chances[index] {
                Some(chance) if index == best => (self.say.0.percent(chance, 1), self.say.best()),
                Some(chance) => (self.say.0.percent(chance, 1), ""),
                None => (String::new(), self.say.too_dear()),
            };
            vec![entry(index + 1, attacks.len(), &attack.name), chance, remark.to_owned()]
        };
        let rows: Vec<_> = attacks.iter().enumerate().map(row).collect();
        let mut rows = align(&[Left(23), Right(10), Left(0)], &rows);
        rows[best] = vec![rows[best].concat().trim_end().green().to_string()];
        rows.iter().map(|row| line(row)).collect()
    }
}

/// `2 -- Static field`, in a list of `count`.
fn entry(number: usize, count: usize, name: &str) -> String {
    format!("{number:>digits$} -- {name}", digits = count.to_string().len())
}

/// It is empty only at 0.
fn bar(value: u32, maximum: u32, color: AnsiColors) -> String {
    let full = (u64::from(value) * BAR_WIDTH).div_ceil(u64::from(maximum.max(1)));
    let (full, empty) = ("■".repeat(full as usize), "·".repeat((BAR_WIDTH - full) as usize));
    format!(" {}{}", full.color(color), empty.dimmed())
}
