//! Every sentence, in the three languages.
//!
//! Czech has no accents, as in the assignment. Verbs are in the present tense, which has no gender,
//! and a name is always the subject, so it needs no other case.

use games_core::lang::Lang;
use games_core::text::{align_left, align_right, quote, width};
use owo_colors::OwoColorize;

use crate::rules::{BadPlayers, Card, MAX_NAME_CHARS, MAX_PLAYERS, Move, Suit, TARGET};
use crate::simulate::Report;

/// Names given to these methods are already sanitized.
#[derive(Clone, Copy)]
pub struct Messages(pub Lang);

impl Messages {
    pub fn english_offer() -> String {
        "For English, start with --lang en".dimmed().to_string()
    }

    pub fn legend(self) -> String {
        let legend = self.0.pick(
            "a = dalsi kartu, n = stojim, s = moje karty, /help = pravidla",
            "a = ďalšiu kartu, n = stojím, s = moje karty, /help = pravidlá",
            "y = take a card, n = stand, s = my cards, /help = the rules",
        );
        legend.dimmed().to_string()
    }

    pub fn ask_for_players(self) -> &'static str {
        self.0.pick("zadej hrace:", "zadajte hráčov:", "enter the players:")
    }

    pub fn bad_players(self, fault: &BadPlayers) -> String {
        match fault {
            BadPlayers::Nobody => self
                .0
                .pick(
                    "Zadejte aspon jedno jmeno, treba: Petr, Pavel, Jan",
                    "Zadajte aspoň jedno meno, napríklad: Peter, Pavol, Ján",
                    "Give at least one name, as in: Peter, Paul, John",
                )
                .to_owned(),
            BadPlayers::TooMany => self.0.pick(
                format!("Hrat muze nejvyse {MAX_PLAYERS} hracu."),
                format!("Hrať môže najviac {MAX_PLAYERS} hráčov."),
                format!("At most {MAX_PLAYERS} players can play."),
            ),
            BadPlayers::LongName(name) => self.0.pick(
                format!("Jmeno {} ma vice nez {MAX_NAME_CHARS} znaku.", quote(name)),
                format!("Meno {} má viac ako {MAX_NAME_CHARS} znakov.", quote(name)),
                format!("The name {} has more than {MAX_NAME_CHARS} characters.", quote(name)),
            ),
            BadPlayers::RepeatedName(name) => self.0.pick(
                format!("Jmeno {} se opakuje; kazdy potrebuje jine.", quote(name)),
                format!("Meno {} sa opakuje; každý potrebuje iné.", quote(name)),
                format!("The name {} is repeated; each player needs their own.", quote(name)),
            ),
        }
    }

    pub fn in_the_game(self, names: &[impl AsRef<str>]) -> String {
        let words = match names {
            [_] => self.0.pick("ve hre je", "v hre je", "in the game is"),
            _ => self.0.pick("ve hre jsou", "v hre sú", "in the game are"),
        };
        format!("{words} {}", self.0.list(names.iter().map(AsRef::as_ref)))
    }

    pub fn round(self, number: u64, rounds: u64) -> String {
        format!("{} {number}/{rounds}", self.0.pick("kolo", "kolo", "round"))
    }

    pub fn key(self, choice: Move) -> &'static str {
        match choice {
            Move::Hit => self.0.pick("a", "a", "y"),
            Move::Stand => "n",
        }
    }

    pub fn unreadable(self) -> &'static str {
        self.0.pick(
            "Odpovezte a (dalsi kartu), n (stojim), nebo s (moje karty).",
            "Odpovedzte a (ďalšiu kartu), n (stojím) alebo s (moje karty).",
            "Answer y (take a card), n (stand) or s (my cards).",
        )
    }

    pub fn card(self, card: Card) -> String {
        let suit = match card.suit {
            Suit::Spades => self.0.pick("Piky", "Pika", "Spades"),
            Suit::Hearts => self.0.pick("Srdce", "Srdce", "Hearts"),
            Suit::Diamonds => self.0.pick("Kara", "Káro", "Diamonds"),
            Suit::Clubs => self.0.pick("Kriz", "Kríž", "Clubs"),
        };
        let name = format!("{suit} {}", card.rank());
        if card.suit.is_red() { name.red().to_string() } else { name }
    }

    pub fn cards(self, count: u8) -> String {
        let nouns = self.0.pick(
            ["karta", "karty", "karet"],
            ["karta", "karty", "kariet"],
            ["card", "cards", "cards"],
        );
        self.0.count(count, nouns)
    }

    pub fn sum(self, total: u8) -> String {
        format!("{}: {total}", self.0.pick("Soucet", "Súčet", "Sum"))
    }

    pub fn bust(self) -> String {
        self.0.pick("trop", "trop", "bust").red().to_string()
    }

    pub fn goes_bust(self, name: &str, total: u8) -> String {
        format!("{name} {} {total}: {}", self.0.pick("ma", "má", "has"), self.bust())
    }

    pub fn reaches_target(self, name: &str) -> String {
        self.0.pick(
            format!("{name} ma {TARGET} a stoji"),
            format!("{name} má {TARGET} a stojí"),
            format!("{name} has {TARGET} and stands"),
        )
    }

    pub fn standings(self) -> &'static str {
        self.0.pick("poradi:", "poradie:", "standings:")
    }

    pub fn score(self) -> &'static str {
        self.0.pick("skore:", "skóre:", "score:")
    }

    pub fn round_winners(self, names: &[impl AsRef<str>]) -> String {
        let list = self.0.list(names.iter().map(AsRef::as_ref));
        let sentence = match (names.len(), self.0) {
            (0, lang) => {
                return lang.pick("nikdo nevyhrava", "nikto nevyhráva", "nobody wins").into();
            }
            (1, Lang::Cs) => format!("vyhrava {list}"),
            (1, Lang::Sk) => format!("vyhráva {list}"),
            (1, Lang::En) => format!("{list} wins"),
            (_, Lang::Cs) => format!("vyhravaji {list}"),
            (_, Lang::Sk) => format!("vyhrávajú {list}"),
            (_, Lang::En) => format!("{list} win"),
        };
        sentence.green().bold().to_string()
    }

    pub fn game_winners(self, names: &[impl AsRef<str>]) -> String {
        format!("{} {}", self.0.pick("celkove", "celkovo", "overall,"), self.round_winners(names))
    }

    pub fn bust_chance(self, busting: u32, unseen: u32) -> String {
        let chance = self.0.percent(f64::from(busting) / f64::from(unseen), 1);
        self.0.pick(
            format!("riziko tropu: {chance} ({busting}/{unseen} zbylych karet)"),
            format!("riziko tropu: {chance} ({busting}/{unseen} zvyšných kariet)"),
            format!("chance of going bust: {chance} ({busting} of the {unseen} cards left)"),
        )
    }

    pub fn advice(self, choice: Move) -> String {
        let words = match choice {
            Move::Hit => {
                self.0.pick("rada: vzit kartu", "rada: vziať kartu", "advice: take a card")
            }
            Move::Stand => self.0.pick("rada: stat", "rada: stáť", "advice: stand"),
        };
        format!("{words} ({})", self.key(choice))
    }

    pub fn help(self) -> &'static str {
        self.0.pick(
            "Vyhrava nejvyssi soucet do 21, pri shode mensi pocet karet. Pres 21 je trop.\n\
             Karty 2 az 10 plati podle cisla, J, Q a K za 10, eso vzdy za 11.\n\
             \x20 a  vzit jednu kartu\n\
             \x20 n  stat do konce kola\n\
             \x20 s  ukazat svuj soucet a karty\n",
            "Vyhráva najvyšší súčet do 21, pri zhode menší počet kariet. Nad 21 je trop.\n\
             Karty 2 až 10 platia podľa čísla, J, Q a K za 10, eso vždy za 11.\n\
             \x20 a  vziať jednu kartu\n\
             \x20 n  stáť do konca kola\n\
             \x20 s  ukázať svoj súčet a karty\n",
            "The highest total up to 21 wins, then the fewest cards. Over 21 is bust.\n\
             Cards 2 to 10 count their number, J, Q and K count 10, an ace always 11.\n\
             \x20 y  take one card\n\
             \x20 n  stand for the rest of the round\n\
             \x20 s  show your sum and your cards\n",
        )
    }

    pub fn simulation(self, report: &Report) -> String {
        let row = |strategy: &str, wins: &str, interval: &str| {
            let line = format!("{}{}   {interval}", align_left(strategy, 12), align_right(wins, 9));
            format!("{}\n", line.trim_end())
        };
        let [strategy, wins, interval] = self.0.pick(
            ["Strategie", "Vyhry", "95% interval"],
            ["Stratégia", "Výhry", "95 % interval"],
            ["Strategy", "Wins", "95% interval"],
        );
        let mut text = row(strategy, wins, interval).trim_end().bold().to_string() + "\n";
        for tally in &report.players {
            let [low, high] = tally.interval.map(|bound| self.0.percent(bound, 2));
            let low = align_right(&low, width(&self.0.percent(0.1, 2)));
            let interval = format!("{low} {} {high}", self.0.pick("az", "až", "to"));
            text +=
                &row(&tally.strategy.to_string(), &self.0.percent(tally.win_rate, 2), &interval);
        }
        let nobody = self.0.pick("nikdo", "nikto", "nobody");
        text += &row(nobody, &self.0.percent(report.no_winner_rate, 2), "");
        let nouns = self.0.pick(
            ["kolo", "kola", "kol"],
            ["kolo", "kolá", "kôl"],
            ["round", "rounds", "rounds"],
        );
        let rounds = self.0.count(report.rounds, nouns);
        format!("{text}{rounds}, --seed {}\n", report.seed)
    }
}
