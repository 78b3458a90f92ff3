//! The words of tables.

use games_core::text::sanitize;

use super::Messages;
use crate::rules::{Attack, Illegal, Level};

impl Messages {
    pub fn health(self) -> &'static str {
        self.0.pick("Zdraví", "Zdravie", "Health")
    }

    pub fn energy(self) -> &'static str {
        self.0.pick("Energie", "Energia", "Energy")
    }

    pub fn attack_headings(self) -> [&'static str; 4] {
        let [name, strength, possibility] = self.0.pick(
            ["Název", "Síla", "Šance"],
            ["Názov", "Sila", "Šanca"],
            ["Name", "Strength", "Possibility"],
        );
        [name, strength, possibility, self.energy()]
    }

    pub fn attacks(self) -> &'static str {
        self.0.pick("Útoky (síla)", "Útoky (sila)", "Attacks (strength)")
    }

    pub fn effect(self) -> &'static str {
        self.0.pick("Účinek", "Účinok", "Effect")
    }

    /// A word for each thing that an attack does beside its damage, with any amount.
    pub fn effects(self, attack: &Attack) -> Vec<(&'static str, Option<u32>)> {
        let mut effects = Vec::new();
        if attack.heal > 0 {
            effects.push((self.0.pick("léčí", "lieči", "heals"), Some(attack.heal)));
        }
        if attack.drain > 0 {
            effects.push((self.0.pick("vysává", "vysáva", "drains"), Some(attack.drain)));
        }
        if attack.stun {
            effects.push((self.0.pick("omráčí", "omráči", "stuns"), None));
        }
        effects
    }

    pub fn rest_name(self) -> &'static str {
        self.0.pick("Odpočinek", "Oddych", "Rest")
    }

    pub fn guard_name(self) -> &'static str {
        self.0.pick("Štít", "Štít", "Guard")
    }

    pub fn guard_effect(self) -> &'static str {
        self.0.pick("ztlumí příští zásah", "stlmí ďalší zásah", "halves the next hit")
    }

    /// Beside the name of a creature whose guard is up.
    pub fn on_guard(self) -> &'static str {
        self.0.pick("[štít]", "[štít]", "[guard]")
    }

    /// Why an offer cannot be taken, in a few words.
    pub fn objection(self, illegal: &Illegal) -> &'static str {
        match illegal {
            Illegal::NoSuchAttack => "",
            Illegal::NotEnoughEnergy { .. } | Illegal::NotEnoughEnergyToGuard { .. } => {
                self.0.pick("málo energie", "málo energie", "not enough energy")
            }
            Illegal::EnergyIsFull => {
                self.0.pick("energie je plná", "energia je plná", "energy is full")
            }
            Illegal::AlreadyGuarding => self.0.pick("štít už má", "štít už má", "already up"),
        }
    }

    pub fn best(self) -> &'static str {
        self.0.pick("nejlepší", "najlepší", "best")
    }

    pub fn chance_to_win(self, is_exact: bool) -> String {
        let heading = self.0.pick(
            "Šance na výhru při nejlepší hře obou stran",
            "Šanca na výhru pri najlepšej hre oboch strán",
            "Chance to win if both play their best",
        );
        if is_exact { format!("{heading}:") } else { format!("{heading} ({}):", self.estimate()) }
    }

    pub fn estimate(self) -> &'static str {
        self.0.pick("odhad", "odhad", "estimate")
    }

    pub fn begins(self, name: &str) -> String {
        let name = sanitize(name);
        self.0.pick(format!("začíná {name}"), format!("začína {name}"), format!("{name} begins"))
    }

    pub fn row_against_column(self) -> &'static str {
        self.0.pick(
            "Řádek proti sloupci, v procentech; kdo začne, určí los.",
            "Riadok proti stĺpcu, v percentách; kto začne, určí žreb.",
            "Row against column, in percent; chance decides who begins.",
        )
    }

    pub fn mean(self) -> &'static str {
        self.0.pick("průměr", "priemer", "mean")
    }

    pub fn tally_headings(self) -> [&'static str; 3] {
        self.0.pick(
            ["Úroveň", "Výhry", "Podíl"],
            ["Úroveň", "Výhry", "Podiel"],
            ["Level", "Wins", "Share"],
        )
    }

    /// A level is called what the flags call it, in every language.
    pub fn level(self, level: Level, is_exact: bool) -> String {
        match level {
            Level::Random => "random".to_owned(),
            Level::Greedy => "greedy".to_owned(),
            Level::Perfect if is_exact => "perfect".to_owned(),
            Level::Perfect => format!("perfect ({})", self.estimate()),
        }
    }

    pub fn draws(self) -> &'static str {
        self.0.pick("Remízy", "Remízy", "Draws")
    }

    pub fn matches(self, count: u64) -> String {
        let nouns = self.0.pick(
            ["zápas", "zápasy", "zápasů"],
            ["zápas", "zápasy", "zápasov"],
            ["match", "matches", "matches"],
        );
        self.0.count(count, nouns)
    }

    pub fn possibility(self, possibility: f64) -> String {
        // Written out, the smallest would take over 300 columns.
        let text =
            if possibility < 1e-6 { format!("{possibility:e}") } else { possibility.to_string() };
        self.0.decimal(text)
    }

    /// The possibility as a percentage, which children know better, unless it is tiny.
    pub fn possibility_in_percent(self, possibility: f64) -> String {
        if possibility < 1e-6 {
            return self.possibility(possibility);
        }
        self.0.decimal((possibility * 1e8).round() / 1e6) + self.0.pick(" %", " %", "%")
    }
}
