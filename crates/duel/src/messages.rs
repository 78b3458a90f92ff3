//! Every sentence, in the three languages.
//!
//! Czech and Slovak verbs are in the present tense, which has no gender, and a name is always the
//! subject or follows a noun such as "útok", so it needs no other case.

use games_core::lang::Lang;
use games_core::text::{quote, sanitize};
use owo_colors::OwoColorize;

use crate::rules::{Level, MAX_TURNS, Regen};

#[derive(Clone, Copy)]
pub struct Messages(pub Lang);

/// The game.
impl Messages {
    pub fn choose_creature(self, player: usize) -> String {
        self.0.pick(
            format!("Hráč {player} volí bytost: "),
            format!("Hráč {player} volí bytosť: "),
            format!("Player {player}, choose your creature: "),
        )
    }

    pub fn computer_chooses(self, player: usize, name: &str) -> String {
        let name = sanitize(name);
        self.0.pick(
            format!("Hráč {player} (počítač) volí bytost: {name}\n"),
            format!("Hráč {player} (počítač) volí bytosť: {name}\n"),
            format!("Player {player} (the computer) chooses {name}.\n"),
        )
    }

    pub fn no_such_creature(self, count: usize, suggestion: Option<&str>) -> String {
        let advice = self.0.pick(
            format!("Napište jméno bytosti nebo její číslo od 1 do {count}."),
            format!("Napíšte meno bytosti alebo jej číslo od 1 do {count}."),
            format!("Type a creature's name, or its number from 1 to {count}."),
        );
        let perhaps = self.0.pick("Možná", "Možno", "Did you mean");
        suggestion
            .map_or_else(|| advice.clone(), |name| format!("{perhaps} {}? {advice}", quote(name)))
    }

    pub fn legend(self) -> String {
        let legend = self.0.pick(
            "Útok zvolíte jeho číslem. /help vysvětlí pravidla, /hint poradí.",
            "Útok zvolíte jeho číslom. /help vysvetlí pravidlá, /hint poradí.",
            "Choose an attack by its number. /help explains the rules, /hint gives the odds.",
        );
        legend.dimmed().to_string()
    }

    pub fn choose_attack(self) -> &'static str {
        self.0.pick("Vyberte útok: ", "Vyberte útok: ", "Choose the attack: ")
    }

    pub fn computer_attacks(self) -> &'static str {
        self.0.pick("Počítač volí útok: ", "Počítač volí útok: ", "The computer chooses: ")
    }

    pub fn no_such_attack(self, count: usize) -> String {
        self.0.pick(
            format!("Napište název útoku nebo jeho číslo od 1 do {count}."),
            format!("Napíšte názov útoku alebo jeho číslo od 1 do {count}."),
            format!("Type an attack's name, or its number from 1 to {count}."),
        )
    }

    pub fn not_enough_energy(self, name: &str, attack: &str, cost: u32, energy: u32) -> String {
        self.0.pick(
            format!("Málo energie: útok {attack} stojí {cost}, ale {name} má jen {energy}."),
            format!("Málo energie: útok {attack} stojí {cost}, ale {name} má len {energy}."),
            format!("Not enough energy: {attack} costs {cost}, but {name} has only {energy}."),
        )
    }

    pub fn hit(self, name: &str, attack: &str, target: &str, damage: u32) -> String {
        let target = sanitize(target);
        let points = |nouns| self.0.count(damage, nouns);
        let effect = self.0.pick(
            format!("Zásah! {target} ztrácí {} zdraví!", points(["bod", "body", "bodů"])),
            format!("Zásah! {target} stráca {} zdravia!", points(["bod", "body", "bodov"])),
            format!("{target} was hit and lost {damage} health!"),
        );
        format!("> {}.\n> {}\n", self.uses(name, attack), effect.red())
    }

    pub fn miss(self, name: &str, attack: &str) -> String {
        let missed = self.0.pick("ale míjí cíl!", "ale míňa cieľ!", "but missed!");
        format!("> {}, {}\n", self.uses(name, attack), missed.magenta())
    }

    fn uses(self, name: &str, attack: &str) -> String {
        let verb = self.0.pick("používá útok", "používa útok", "used");
        format!("{} {verb} {}", sanitize(name), sanitize(attack))
    }

    pub fn rest(self, name: &str) -> String {
        let rests = self.0.pick(
            "nemá energii na žádný útok a odpočívá.",
            "nemá energiu na žiadny útok a oddychuje.",
            "had no energy for any attack and rested.",
        );
        format!("> {} {rests}\n", sanitize(name))
    }

    pub fn winner(self, name: &str) -> String {
        let sentence = format!("{} {}!", sanitize(name), self.0.pick("vyhrává", "vyhráva", "won"));
        format!("{}\n", sentence.green().bold())
    }

    pub fn draw(self, is_out_of_turns: bool) -> String {
        let sentence = if is_out_of_turns {
            self.0.pick(
                format!("Remíza: nerozhodlo ani {MAX_TURNS} tahů."),
                format!("Remíza: nerozhodlo ani {MAX_TURNS} ťahov."),
                format!("A draw: {MAX_TURNS} turns decided nothing."),
            )
        } else {
            String::from(self.0.pick(
                "Remíza: nikdo už nemá energii na útok.",
                "Remíza: nikto už nemá energiu na útok.",
                "A draw: neither has the energy to attack again.",
            ))
        };
        format!("{}\n", sentence.bold())
    }

    pub fn help(self, regen: Regen) -> String {
        let rules = self.0.pick(
            "Útok zvolíte číslem nebo názvem. Vyhrává, kdo soupeři vezme všechno zdraví.\n\
             Síla je zdraví, které vezme zásah, a šance 0,9 znamená devět zásahů z deseti.\n\
             Energii stojí i útok, který mine. Kdo nemá na žádný útok, odpočívá.",
            "Útok zvolíte číslom alebo názvom. Vyhráva, kto súperovi vezme všetko zdravie.\n\
             Sila je zdravie, ktoré vezme zásah, a šanca 0,9 znamená deväť zásahov z desiatich.\n\
             Energiu stojí aj útok, ktorý netrafí. Kto nemá na žiadny útok, oddychuje.",
            "Choose an attack by number or name. Take all the other's health to win.\n\
             Strength is the health that a hit takes; possibility 0.9 is nine hits in ten.\n\
             A miss costs energy too. A creature that can pay for no attack rests.",
        );
        let energy = match regen.0 {
            0 => String::from(self.0.pick(
                "Energie se v této hře neobnovuje.",
                "Energia sa v tejto hre neobnovuje.",
                "Energy does not come back in this game.",
            )),
            share => self.0.pick(
                format!("Po soupeřově tahu přibude {share} % zbývající energie, nejméně 1."),
                format!("Po súperovom ťahu pribudne {share} % zvyšnej energie, najmenej 1."),
                format!(
                    "After the other's turn you gain {share}% of the energy you have, at least 1."
                ),
            ),
        };
        format!("{rules}\n{energy}\n")
    }
}

/// The words of tables.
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

    pub fn too_dear(self) -> &'static str {
        self.0.pick("málo energie", "málo energie", "not enough energy")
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
}
