//! The match in lines: what is asked, how answers are read, and what is told.

use std::cell::OnceCell;

use games_core::dice::Seed;
use games_core::play::{Console, Dialogue, Message, Reply, Series, Stop};

use crate::bot::{Arena, Bot, Position};
use crate::messages::Messages;
use crate::roster::{Roster, number_of};
use crate::rules::{Attack, Event, Illegal, Level, Match, Setup, Species};
use crate::solve::rounded;
use crate::tables::Tables;

/// People choose from the menu. The computer then takes any creature that is still free.
pub fn choose_creatures(
    console: &mut Console,
    tables: Tables,
    roster: &Roster,
    computers: [Option<Level>; 2],
    seed: Seed,
) -> Result<[Species; 2], Stop> {
    let (say, all) = (tables.say, roster.creatures());
    if computers.contains(&None) {
        console.say(&tables.menu(all))?;
    }
    let mut chosen = [None; 2];
    for side in (0..2).filter(|&side| computers[side].is_none()) {
        let question = Message::new("creature", say.choose_creature(side + 1))
            .with("side", side + 1)
            .with("choices", roster.names().collect::<Vec<_>>());
        chosen[side] = Some(console.ask(&question, |line| {
            let refusal = || say.no_such_creature(all.len(), roster.suggest(line));
            roster.find(line).ok_or_else(|| Message::new("no_such_creature", refusal()))
        })?);
    }
    for side in (0..2).filter(|&side| computers[side].is_some()) {
        let free: Vec<_> = all.iter().filter(|&it| Some(it) != chosen[1 - side]).collect();
        let creature = seed.dice("creature", 0, side as u64).pick(&free).map_or(&all[0], |it| it);
        console.say(&say.computer_chooses(side + 1, &creature.name))?;
        chosen[side] = Some(creature);
    }
    Ok(chosen.map(|creature| creature.expect("a person or the computer has chosen").clone()))
}

pub struct Referee {
    pub say: Messages,
    tables: Tables,
    bot: OnceCell<Bot>,
}

impl Referee {
    pub fn new(tables: Tables) -> Self {
        Self { say: tables.say, tables, bot: OnceCell::new() }
    }

    fn bot(&self, setup: &Setup) -> &Bot {
        let Setup { creatures, regen, .. } = setup;
        self.bot.get_or_init(|| Bot::new(Arena { creatures: creatures.clone(), regen: *regen }))
    }
}

impl Dialogue for Referee {
    type Game = Match;

    fn scene(&self, game: &Match) -> String {
        self.tables.status(game) + &self.tables.attacks(&game.attacker().name, game.attacker())
    }

    fn prompt(&self, game: &Match) -> String {
        let is_computer = game.computer().is_some();
        if is_computer { self.say.computer_attacks() } else { self.say.choose_attack() }.to_owned()
    }

    fn read(&self, game: &Match, line: &str) -> Result<Reply<usize>, Message> {
        let attacks = &game.attacker().attacks;
        let number = number_of(line, attacks.iter().map(|attack| attack.name.as_str()));
        let refusal = || Message::new("unreadable", self.say.no_such_attack(attacks.len()));
        number.map(Reply::Play).ok_or_else(refusal)
    }

    fn spell(&self, _: &Match, number: &usize) -> String {
        number.to_string()
    }

    fn explain(&self, game: &Match, illegal: &Illegal) -> String {
        let attacker = game.attacker();
        match illegal {
            Illegal::NoSuchAttack => self.say.no_such_attack(attacker.attacks.len()),
            Illegal::NotEnoughEnergy { attack, cost, energy } => {
                self.say.not_enough_energy(&attacker.name, attack, *cost, *energy)
            }
        }
    }

    fn narrate(&self, _: &Match, event: &Event) -> String {
        match event {
            Event::Attack { player, attack, hit: true, target, damage } => {
                self.say.hit(player, attack, target, *damage)
            }
            Event::Attack { player, attack, .. } => self.say.miss(player, attack),
            Event::Rest { player } => self.say.rest(player),
        }
    }

    fn verdict(&self, series: &Series<Match>) -> String {
        let verdict = match series.winners().first() {
            Some(&winner) => self.say.winner(&series.players()[winner]),
            None => self.say.draw(series.game().is_out_of_turns()),
        };
        self.tables.status(series.game()) + &verdict
    }

    fn help(&self, game: &Match) -> String {
        self.say.help(game.regen())
    }

    fn hint(&mut self, series: &Series<Match>) -> Message {
        let (bot, at) = (self.bot(series.setup()), Position::of(series.game()));
        let attacker = series.game().attacker();
        let chance = |attack: &Attack| {
            attacker.can_pay(attack).then(|| rounded(bot.chance_with(at, attack)))
        };
        let chances: Vec<_> = attacker.attacks.iter().map(chance).collect();
        let (best, _) = bot.best(at).expect("a creature that cannot attack is not asked");
        let table = self.tables.hint(&attacker.attacks, &chances, best);
        Message::new("hint", format!("{}\n{table}", self.say.chance_to_win(bot.is_exact())))
            .with("chances", chances)
            .with("move", best + 1)
            .with("exact", bot.is_exact())
    }

    fn computer_move(&mut self, series: &Series<Match>) -> Option<usize> {
        let at = Position::of(series.game());
        let level = series.game().computer()?;
        let (index, _) =
            self.bot(series.setup()).choose(level, at, &mut series.dice("computer"))?;
        Some(index + 1)
    }
}
