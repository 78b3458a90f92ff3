//! The game in lines: what is asked, how answers are read, and what is told.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::fmt::{Display, Write};

use games_core::play::{Console, Dialogue, Message, Reply, Series, Stop};
use games_core::text::{align_left, fold, sanitize, width};
use owo_colors::OwoColorize;

use crate::bot;
use crate::messages::Messages;
use crate::rules::{BadPlayers, Blackjack, Event, Illegal, Move, Player, TARGET, seat_players};

pub struct Croupier(pub Messages);

impl Croupier {
    pub fn ask_for_players(&self, console: &mut Console, bots: usize) -> Result<Vec<Player>, Stop> {
        let question = Message::new("players", format!("> {} ", self.0.ask_for_players()));
        console.ask(&question, |line| {
            // Bots alone would play the game away from someone who has only pressed Enter.
            let players = seat_players(line, 0).and_then(|_| seat_players(line, bots));
            players.map_err(|fault| {
                let reason = match fault {
                    BadPlayers::Nobody => "no_players",
                    BadPlayers::TooMany => "too_many_players",
                    BadPlayers::LongName(_) => "name_too_long",
                    BadPlayers::RepeatedName(_) => "repeated_name",
                };
                Message::new(reason, self.0.bad_players(&fault))
            })
        })
    }

    fn hand(&self, game: &Blackjack) -> Message {
        let total = game.table().hand().total;
        let cards = game.cards().iter().map(|&card| line(self.0.card(card)));
        Message::new("hand", line(self.0.sum(total)) + &cards.collect::<String>())
            .with("player", &game.names()[game.table().turn()])
            .with("total", total)
            .with("cards", game.cards())
    }

    /// The best hand first, and those who are bust last, without a place.
    fn standings(&self, game: &Blackjack) -> String {
        let hands = game.table().seats().iter().map(|seat| seat.hand);
        let mut rows: Vec<_> = names(game, 0..game.names().len()).into_iter().zip(hands).collect();
        rows.sort_by_key(|(_, hand)| Reverse(hand.strength()));
        let name_width = rows.iter().map(|(name, _)| width(name)).max().unwrap_or(0);
        let place_width = format!("{}.", rows.len()).len();
        let mut text = line(self.0.standings());
        for (name, hand) in &rows {
            let ahead = rows.partition_point(|(_, other)| other.strength() > hand.strength());
            let (place, remark) = if hand.is_bust() {
                (String::new(), format!(", {}", self.0.bust()))
            } else {
                (format!("{}.", ahead + 1), String::new())
            };
            let (name, cards) = (align_left(name, name_width), self.0.cards(hand.cards));
            text +=
                &line(format!("{place:>place_width$} {name}  {:2}  {cards}{remark}", hand.total));
        }
        text
    }
}

impl Dialogue for Croupier {
    type Game = Blackjack;

    const ACCENTED_CZECH: bool = false;

    fn opening(&self, series: &Series<Blackjack>) -> String {
        let (game, rounds, played) = (series.game(), series.setup().rounds, series.round().index());
        let is_resumed = !series.moves().is_empty();
        let mut text = String::new();
        if played == 0 || is_resumed {
            text += &line(self.0.in_the_game(&names(game, 0..game.names().len())));
        }
        if rounds > 1 {
            text += &line(self.0.round(played + 1, rounds).bold());
        }
        if is_resumed {
            text += &totals(game);
        }
        text
    }

    fn prompt(&self, game: &Blackjack) -> String {
        let name = sanitize(&game.names()[game.table().turn()]);
        format!("> {} ? [{}/{}/s] ", name.bold(), self.0.key(Move::Hit), self.0.key(Move::Stand))
    }

    /// Every language takes the words of all three, so that one script serves them all.
    fn read(&self, game: &Blackjack, line: &str) -> Result<Reply<Move>, Message> {
        match fold(line).as_str() {
            "a" | "y" | "ano" | "yes" | "hit" => Ok(Reply::Play(Move::Hit)),
            "n" | "ne" | "nie" | "no" | "stand" => Ok(Reply::Play(Move::Stand)),
            "s" | "soucet" | "sucet" | "sum" | "show" => Ok(Reply::Show(self.hand(game))),
            _ => Err(Message::new("unreadable", self.0.unreadable())),
        }
    }

    fn spell(&self, _: &Blackjack, &choice: &Move) -> String {
        self.0.key(choice).to_owned()
    }

    fn explain(&self, _: &Blackjack, illegal: &Illegal) -> String {
        match *illegal {}
    }

    fn narrate(&self, game: &Blackjack, event: &Event) -> String {
        match event {
            Event::Card { card, .. } => format!("< {}\n{}", self.0.card(*card), totals(game)),
            Event::Stand { player, total: TARGET } => {
                line(self.0.reaches_target(&sanitize(player)))
            }
            Event::Stand { .. } => String::new(),
            Event::Bust { player, total } => line(self.0.goes_bust(&sanitize(player), *total)),
        }
    }

    fn verdict(&self, series: &Series<Blackjack>) -> String {
        let game = series.game();
        let winners = names(game, game.table().leaders());
        let mut text = self.standings(game) + &line(self.0.round_winners(&winners));
        if series.setup().rounds > 1 {
            text += &line(format!("{} {}", self.0.score(), beside_names(game, series.score())));
            if series.is_finished() {
                text += &line(self.0.game_winners(&names(game, series.winners())));
            }
        }
        text
    }

    fn help(&self, _: &Blackjack) -> String {
        self.0.help().to_owned()
    }

    fn hint(&mut self, series: &Series<Blackjack>) -> Message {
        let table = series.game().table();
        let (busting, unseen) = (table.unseen().busting(table.hand().total), table.unseen().size());
        let choice = bot::choose(table);
        let text = line(self.0.bust_chance(busting, unseen)) + &line(self.0.advice(choice));
        Message::new("hint", text)
            .with("bust_chance", f64::from(busting) / f64::from(unseen))
            .with("busting_cards", busting)
            .with("unseen_cards", unseen)
            .with("move", choice)
    }

    fn computer_move(&mut self, series: &Series<Blackjack>) -> Option<Move> {
        let table = series.game().table();
        series.setup().players[table.turn()].bot.then(|| bot::choose(table))
    }
}

fn line(text: impl Display) -> String {
    format!("> {text}\n")
}

fn names(game: &Blackjack, players: impl IntoIterator<Item = usize>) -> Vec<Cow<'_, str>> {
    players.into_iter().map(|player| sanitize(&game.names()[player])).collect()
}

fn totals(game: &Blackjack) -> String {
    line(beside_names(game, game.table().seats().iter().map(|seat| seat.hand.total)))
}

/// `Petr 2 Pavel 11`
fn beside_names(game: &Blackjack, numbers: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for (name, number) in game.names().iter().zip(numbers) {
        write!(text, "{} {number} ", sanitize(name)).expect("a string takes any text");
    }
    text.pop();
    text
}
