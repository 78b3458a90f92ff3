//! Everything that the game says, in Czech, Slovak and English.

use games_core::lang::Lang;
use games_core::text::quote;
use gomoku_cli::engine::Score;
use gomoku_cli::rules::{Cell, Color, Illegal, Outcome, Rule, Size};

use crate::diagram::letter;

#[derive(Clone, Copy, Debug)]
pub struct Messages(pub Lang);

/// Words of both modes.
impl Messages {
    pub fn color(self, color: Color) -> &'static str {
        match color {
            Color::Blue => self.0.pick("Modrý", "Modrý", "Blue"),
            Color::Red => self.0.pick("Červený", "Červený", "Red"),
        }
    }

    pub fn to_move(self, color: Color) -> String {
        format!(
            "{} ({}) {}",
            self.color(color),
            letter(color),
            self.0.pick("je na tahu", "je na ťahu", "to move")
        )
    }

    pub fn outcome(self, outcome: &Outcome) -> String {
        match outcome {
            Outcome::Won { color, .. } => {
                format!("{} {}", self.color(*color), self.0.pick("vyhrál!", "vyhral!", "wins!"))
            }
            Outcome::Drawn => self
                .0
                .pick(
                    "Remíza: deska je plná.",
                    "Remíza: doska je plná.",
                    "Draw: the board is full.",
                )
                .into(),
        }
    }

    pub fn illegal(self, illegal: &Illegal, size: Size) -> String {
        let corner = Cell { column: size.width() - 1, row: size.height() - 1 };
        match (illegal, self.0) {
            (Illegal::Occupied { cell }, Lang::Cs) => format!("Pole {cell} je obsazené."),
            (Illegal::Occupied { cell }, Lang::Sk) => format!("Políčko {cell} je obsadené."),
            (Illegal::Occupied { cell }, Lang::En) => format!("{cell} is taken."),
            (Illegal::OffBoard { cell }, Lang::Cs) => {
                format!("Pole {cell} leží mimo desku, která sahá od a1 po {corner}.")
            }
            (Illegal::OffBoard { cell }, Lang::Sk) => {
                format!("Políčko {cell} leží mimo dosky, ktorá siaha od a1 po {corner}.")
            }
            (Illegal::OffBoard { cell }, Lang::En) => {
                format!("{cell} is off the board, which runs from a1 to {corner}.")
            }
        }
    }

    pub fn hint(self, cell: Cell) -> String {
        format!("{} {cell}.", self.0.pick("Zkuste", "Skúste", "Try"))
    }

    pub fn score(self, score: &[u64]) -> String {
        let sides = Color::BOTH
            .iter()
            .zip(score)
            .map(|(&color, wins)| format!("{} {wins}", self.color(color)));
        format!(
            "{}: {}",
            self.0.pick("Skóre", "Skóre", "Score"),
            sides.collect::<Vec<_>>().join(", ")
        )
    }
}

/// Words of line mode.
impl Messages {
    pub fn unreadable(self, line: &str) -> String {
        let advice = self.0.pick(
            "není pole. Napište písmeno sloupce a číslo řádku, třeba c3, nebo /help.",
            "nie je políčko. Napíšte písmeno stĺpca a číslo riadka, napríklad c3, alebo /help.",
            "is not a cell. Type a column letter and a row number, such as c3, or /help.",
        );
        format!("{} {advice}", quote(line))
    }

    pub fn help(self, rule: Rule) -> String {
        let five = match rule {
            Rule::Freestyle => self.0.pick("aspoň pět", "aspoň päť", "five or more"),
            Rule::Standard | Rule::Renju => self.0.pick("přesně pět", "presne päť", "exactly five"),
        };
        match self.0 {
            Lang::Cs => format!(
                "Vyhrává, kdo má {five} svých značek v řadě: vodorovně, svisle nebo úhlopříčně.\n\
                 Tah je písmeno sloupce a číslo řádku, třeba c3.\n\
                 Na poli + ihned vyhrajete, na poli ! by vyhrál soupeř, [ ] je poslední tah.\n"
            ),
            Lang::Sk => format!(
                "Vyhráva ten, kto má {five} svojich značiek v rade: vodorovne, zvislo alebo šikmo.\n\
                 Ťah je písmeno stĺpca a číslo riadka, napríklad c3.\n\
                 Na políčku + ihneď vyhráte, na políčku ! by vyhral súper, [ ] je posledný ťah.\n"
            ),
            Lang::En => format!(
                "Get {five} of your stones in a line: across, down or diagonally.\n\
                 A move is a column letter and a row number, such as c3.\n\
                 On + you win at once, on ! your opponent would, and [ ] is the last move.\n"
            ),
        }
    }

    pub fn what_next(self) -> &'static str {
        self.0.pick(
            "Co dál? replay (přehrát), undo (zpět), new (nová hra), quit (konec): ",
            "Čo ďalej? replay (prehrať), undo (späť), new (nová hra), quit (koniec): ",
            "What next? replay, undo, new or quit: ",
        )
    }
}

/// Words of the full screen.
impl Messages {
    pub fn thinking(self, color: Color) -> String {
        format!(
            "{} ({}) {}",
            self.color(color),
            letter(color),
            self.0.pick("přemýšlí…", "premýšľa…", "is thinking…")
        )
    }

    pub fn seeking_hint(self) -> &'static str {
        self.0.pick("Hledám tah…", "Hľadám ťah…", "Looking…")
    }

    pub fn nothing_to_undo(self) -> &'static str {
        self.0.pick("Není co vrátit.", "Nie je čo vrátiť.", "Nothing to undo.")
    }

    pub fn not_saved(self) -> &'static str {
        self.0.pick("Hra není uložena!", "Hra nie je uložená!", "Not saved!")
    }

    pub fn replaying(self, shown: usize, moves: usize) -> String {
        format!("{} {shown}/{moves}", self.0.pick("Záznam: tah", "Záznam: ťah", "Replay: move"))
    }

    pub fn replay_button(self) -> &'static str {
        self.0.pick("[ Přehrát ]", "[ Prehrať ]", "[ Replay ]")
    }

    pub fn new_game_button(self) -> &'static str {
        self.0.pick("[ Nová hra ]", "[ Nová hra ]", "[ New game ]")
    }

    /// Keys and what they do, those that matter least first.
    pub fn keys_while_playing(self) -> Vec<(&'static str, &'static str)> {
        let place =
            self.0.pick(("Klik/Enter", "táhne"), ("Klik/Enter", "ťahá"), ("Click/Enter", "place"));
        vec![place, self.undo_key(), ("?", self.0.pick("rada", "rada", "hint")), self.quit_key()]
    }

    pub fn keys_at_the_end(self) -> Vec<(&'static str, &'static str)> {
        let replay = ("r", self.0.pick("přehrát", "prehrať", "replay"));
        vec![self.undo_key(), replay, ("n", self.0.pick("nová", "nová", "new")), self.quit_key()]
    }

    pub fn keys_in_a_replay(self) -> Vec<(&'static str, &'static str)> {
        vec![self.0.pick(
            ("Libovolná klávesa", "zastaví"),
            ("Ľubovoľný kláves", "zastaví"),
            ("Any key", "stops"),
        )]
    }

    fn undo_key(self) -> (&'static str, &'static str) {
        ("Backspace", self.0.pick("zpět", "späť", "undo"))
    }

    fn quit_key(self) -> (&'static str, &'static str) {
        ("q", self.0.pick("konec", "koniec", "quit"))
    }
}

/// Words of `analyze` and `solve`.
impl Messages {
    pub fn best_move(self, cell: Cell) -> String {
        format!("{}: {cell}", self.0.pick("Nejlepší tah", "Najlepší ťah", "Best move"))
    }

    pub fn evaluation(self, score: Score, mover: Color) -> String {
        let verdict = match score {
            Score::Win { plies } => self.wins_within(mover, plies.div_ceil(2)),
            Score::Loss { plies } => self.wins_within(mover.other(), plies.div_ceil(2)),
            Score::Estimate(points) => {
                format!("{points:+} ({})", self.0.pick("odhad", "odhad", "estimate"))
            }
        };
        format!("{}: {verdict}", self.0.pick("Hodnocení", "Hodnotenie", "Score"))
    }

    fn wins_within(self, color: Color, moves: u16) -> String {
        let color = self.color(color);
        match self.0 {
            Lang::Cs => format!("{color} vyhraje nejpozději svým {moves}. tahem"),
            Lang::Sk => format!("{color} vyhrá najneskôr svojím {moves}. ťahom"),
            Lang::En => {
                format!("{color} wins within {}", self.0.count(moves, ["move", "moves", "moves"]))
            }
        }
    }

    pub fn line(self, line: &[Cell]) -> String {
        let cells: Vec<String> = line.iter().map(Cell::to_string).collect();
        format!("{}: {}", self.0.pick("Varianta", "Variant", "Line"), cells.join(" "))
    }

    pub fn fours(self, mover: Color, line: Option<&[Cell]>) -> String {
        let color = self.color(mover);
        let Some(line) = line else {
            let none = self.0.pick(
                "nemá výhru sérií čtveřic.",
                "nemá výhru sériou štvoríc.",
                "has no win by continuous fours.",
            );
            return format!("{color} {none}");
        };
        let moves = line.len().div_ceil(2);
        let win = match self.0 {
            Lang::Cs => format!("{color} vyhraje sérií čtveřic svým {moves}. tahem."),
            Lang::Sk => format!("{color} vyhrá sériou štvoríc svojím {moves}. ťahom."),
            Lang::En => format!(
                "{color} wins by continuous fours in {}.",
                self.0.count(moves, ["move", "moves", "moves"])
            ),
        };
        format!("{win}\n{}", self.line(line))
    }

    pub fn already_over(self) -> &'static str {
        self.0.pick(
            "Hra už skončila; dřívější pozici vybere --moves N.",
            "Hra sa už skončila; skoršiu pozíciu vyberie --moves N.",
            "The game is over; --moves N takes an earlier position.",
        )
    }

    pub fn no_mistakes(self) -> &'static str {
        self.0.pick(
            "Hledání nenašlo zahozenou výhru ani tah do vynucené prohry.",
            "Hľadanie nenašlo zahodenú výhru ani ťah do vynútenej prehry.",
            "The search found no move that threw away a forced win or walked into a forced loss.",
        )
    }

    pub fn move_label(self, number: usize, color: Color, cell: Cell) -> String {
        format!("{} {number}, {} {cell}", self.0.pick("Tah", "Ťah", "Move"), self.color(color))
    }

    pub fn missed_win(self, better: Cell) -> String {
        match self.0 {
            Lang::Cs => format!("zahodil vynucenou výhru; vyhrával tah {better}"),
            Lang::Sk => format!("zahodil vynútenú výhru; vyhrával ťah {better}"),
            Lang::En => format!("threw away a forced win, which began with {better}"),
        }
    }

    pub fn forced_loss(self, better: Cell) -> String {
        match self.0 {
            Lang::Cs => format!("vede k vynucené prohře; lepší byl tah {better}"),
            Lang::Sk => format!("vedie k vynútenej prehre; lepší bol ťah {better}"),
            Lang::En => format!("walked into a forced loss; {better} was better"),
        }
    }
}
