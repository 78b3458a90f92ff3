//! The computer player. It sees a [`CardTable`], and so never the order of the shoe.
//!
//! It weighs its share of the win after standing against that after one more card. That card comes
//! from those really unseen; later ones are taken to come from a full deck.

mod chase;
mod crowd;
mod heads_up;
mod pair_values;
mod shares;

use crate::rules::{CardTable, Move};

/// With less than this, standing is never better while a rival can still draw.
const LOWEST_STAND: u8 = 12;

pub fn choose(table: &CardTable) -> Move {
    let hand = table.hand();
    let (mut rivals, mut playing, mut last_rival) = (0, 0, None);
    for rival in table.rivals() {
        if !rival.is_playing && rival.hand.strength() > hand.strength() {
            return Move::Hit;
        }
        rivals += 1;
        playing += usize::from(rival.is_playing);
        last_rival = Some(rival);
    }
    if playing > 0 && hand.total < LOWEST_STAND {
        return Move::Hit;
    }
    let shares = match last_rival {
        None => return Move::Stand,
        Some(rival) if rivals == 1 => heads_up::shares(hand, rival, table.unseen()),
        Some(_) => crowd::shares(table),
    };
    if shares.hit > shares.stand { Move::Hit } else { Move::Stand }
}

#[cfg(test)]
mod tests {
    use games_core::dice::Seed;

    use super::*;

    fn choice(players: usize, turns: &[u8]) -> Move {
        choose(&CardTable::after(players, turns))
    }

    #[test]
    fn it_never_stands_behind_a_rival_who_has_stood() {
        let mut dice = Seed::new(1).dice("test", 0, 0);
        let mut behind = 0;
        for round in 0..5000 {
            let mut table = CardTable::new(2 + round % 7, 0);
            let mut shoe: Vec<_> = crate::rules::Card::decks(1).collect();
            dice.shuffle(&mut shoe);
            while !table.is_over() {
                let mine = table.hand().strength();
                if table.rivals().any(|rival| !rival.is_playing && rival.hand.strength() > mine) {
                    behind += 1;
                    assert_eq!(choose(&table), Move::Hit, "{table:?}");
                }
                if dice.chance(0.3) { table.stand() } else { table.hit(shoe.remove(0).value()) }
            }
        }
        assert!(behind > 1000);
    }

    #[test]
    fn it_takes_a_win_that_is_certain() {
        assert_eq!(choice(2, &[2, 11, 2, 11]), Move::Stand);
        assert_eq!(choice(3, &[5, 4, 3, 6, 0, 0]), Move::Stand);
    }

    #[test]
    fn it_breaks_a_low_tie_and_keeps_a_high_one() {
        assert_eq!(choice(2, &[0]), Move::Hit);
        assert_eq!(choice(2, &[10, 10, 2, 2, 0]), Move::Hit);
        assert_eq!(choice(2, &[10, 10, 9, 9, 0]), Move::Stand);
    }

    #[test]
    fn it_risks_more_against_a_crowd() {
        assert_eq!(choice(2, &[10, 9, 7, 4]), Move::Stand);
        let crowd: Vec<u8> = [10, 9].into_iter().chain([10; 18]).collect();
        let second_cards = [7].into_iter().chain([2, 3, 4].into_iter().cycle().take(19));
        assert_eq!(
            choice(20, &crowd.into_iter().chain(second_cards).collect::<Vec<_>>()),
            Move::Hit
        );
    }
}
