use games_core::dice::{Dice, Seed};
use games_core::play::Game;

use super::hint::{hint_among, untried_letters};
use super::{Survey, survey};
use crate::rules::{Alphabet, Hangman, LIVES, Letter, Word, WordList, group_by_answer};

const ALPHABET: Alphabet = Alphabet::PLAIN;

fn hint_after(list: &str, word: &str, guesses: &[&str]) -> Option<(char, usize, usize)> {
    let mut game = Hangman::hiding(word, ALPHABET);
    for guess in guesses {
        game.play(&guess.parse().unwrap()).unwrap();
    }
    let hint = hint_among(game.seen(), &WordList::of(list))?;
    Some((hint.letter.symbol().chars().next()?, hint.containing, hint.fitting))
}

#[test]
fn a_hint_counts_only_the_words_that_fit() {
    let list = "cat\ncot\ncut\ndog\ntot\ncats\nc-t";
    assert_eq!(hint_after(list, "cot", &[]), Some(('t', 4, 5)));
    assert_eq!(hint_after(list, "cot", &["t"]), Some(('c', 3, 3)));
    assert_eq!(hint_after(list, "cot", &["t", "c", "a", "cut"]), Some(('o', 1, 1)));
}

#[test]
fn a_word_from_elsewhere_gets_common_letters_while_there_are_any() {
    assert_eq!(hint_after("ab\nb", "zebra", &[]), Some(('b', 0, 0)));
    assert_eq!(hint_after("ab\nb", "zebra", &["b", "a"]), None);
}

#[test]
fn an_alphabet_of_more_than_64_letters_is_solved_too() {
    let list: String = ('一'..).take(200).map(|c| format!("{c}\n")).collect();
    let survey = survey(&WordList::of(&list), 70, ALPHABET);
    assert_eq!((survey.words, survey.won), (200, 70));
}

fn random_list(dice: &mut Dice, alphabet: &str, words: usize, length: usize) -> WordList {
    let alphabet: Vec<char> = alphabet.chars().collect();
    let mut word =
        |_| (0..length).map(|_| dice.pick(&alphabet).unwrap()).collect::<String>() + "\n";
    WordList::of(&(0..words).map(&mut word).collect::<String>())
}

/// The most words that any play wins, by trying every letter at every turn.
fn most_wins(words: Vec<&Word>, tried: &[Letter], lives: usize) -> usize {
    if lives == 0 {
        return 0;
    }
    let wins_after = |(letter, _)| {
        let tried = [tried, &[letter]].concat();
        let groups = group_by_answer(words.clone(), letter, ALPHABET).into_iter();
        groups
            .map(|(answer, words)| most_wins(words, &tried, lives - usize::from(answer.is_empty())))
            .sum()
    };
    let letters = untried_letters(words.iter().copied(), tried, ALPHABET);
    letters.into_iter().map(wins_after).max().unwrap_or(words.len())
}

/// With five letters, the search leaves out none.
#[test]
fn on_a_small_alphabet_the_hints_win_all_that_can_be_won() {
    for seed in 0..30 {
        let mut dice = Seed::new(seed).dice("list", 0, 0);
        let (list, lives) = (random_list(&mut dice, "abcdeé", 20, 2), 1 + dice.below(3));
        let best = most_wins(list.iter().collect(), &[], lives);
        assert_eq!(survey(&list, lives, ALPHABET).won, best, "{list:?} with {lives} lives");
    }
}

#[test]
fn the_survey_agrees_with_playing_each_word_by_the_hints() {
    let list = random_list(&mut Seed::new(1).dice("list", 0, 0), "abcdefghijklmnopqrř", 30, 1);
    let more = random_list(&mut Seed::new(2).dice("list", 0, 0), "abcdefghijklmnopqrř", 40, 3);
    let list = WordList::try_from([&list[..], &more[..]].concat()).unwrap();
    let play = |word: &Word| {
        let mut game = Hangman::hiding(&word.to_string(), ALPHABET);
        while !game.status().is_over() {
            game.play(&hint_among(game.seen(), &list).unwrap().letter.into()).unwrap();
        }
        Survey { words: 1, won: game.is_won().into(), mistakes: game.seen().mistakes }
    };
    let played: Survey = list.iter().map(play).sum();
    assert_eq!(survey(&list, LIVES, ALPHABET), played);
    assert!(played.lost() > 0, "the list is too easy to test losing");
}
