//! From the flags to a game with its first word.

use games_core::cli;
use games_core::dice::Seed;
use games_core::lang::Lang;
use games_core::play::{Console, Series, Stop};

use crate::args::SetupArgs;
use crate::dialogue;
use crate::messages::Messages;
use crate::rules::{Chooser, Hangman, MAX_ROUNDS, Setup, Source, Word};
use crate::words::Dealer;

/// For teams whose list, or second player, would never run out.
const WORDS_TO_A_TEAM: u64 = 3;

pub fn new_game(
    args: &SetupArgs,
    lang: Lang,
    seed: Seed,
    console: &mut Console,
) -> Result<Series<Hangman>, Stop> {
    let mut setup = args.to_setup(lang)?;
    let dealer = Dealer::new(&setup);
    if let (Some(length), 0) = (setup.length, dealer.words_left()) {
        return Err(cli::wrong_call(format!("no word of the list fits --length {length}")).into());
    }
    setup.rounds = planned_words(&setup, &dealer, args.word.as_ref());
    let deal = match &args.word {
        Some(word) => word.clone().into(),
        None if setup.chooser == Chooser::SecondPlayer => {
            dialogue::ask_for_word(console, Messages(lang), &setup, 0)?.into()
        }
        None => dealer.deal(&setup, seed.dice("first word", 0, 0)).expect("the list has a word"),
    };
    Ok(Series::new(seed, setup, deal)?)
}

/// The words that the game will have: as many as were asked for, but no more than there are. A list
/// in order, or for teams, is played to its end.
fn planned_words(setup: &Setup, dealer: &Dealer, first: Option<&Word>) -> Option<u64> {
    let is_asked = setup.chooser == Chooser::SecondPlayer;
    let has_own_words = matches!(setup.source, Source::Own(_)) && !is_asked;
    let wanted = match (setup.rounds, setup.teams.len() as u64) {
        (Some(rounds), _) => rounds,
        (None, 0) if !setup.in_order => return None,
        (None, _) if has_own_words => MAX_ROUNDS,
        (None, teams) => teams * WORDS_TO_A_TEAM,
    };
    let available =
        dealer.words_left() + usize::from(first.is_some_and(|word| !dealer.holds(word)));
    Some(if is_asked { wanted } else { wanted.min(available as u64) })
}
