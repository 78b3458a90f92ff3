//! Against one rival: minimax on the totals and the numbers of cards.

use std::sync::LazyLock;

use super::chase::Chase;
use super::pair_values::PairValues;
use super::shares::Shares;
use crate::rules::{CardCounts, Hand, Seat};

/// A rival with nobody else to fear stands as soon as it is ahead.
static CHASE: LazyLock<Chase> = LazyLock::new(|| Chase::new(0));

/// The share of the player who is to decide, while both may still draw.
static BOTH_PLAYING: LazyLock<PairValues> = LazyLock::new(|| PairValues::new(best_share));

pub fn shares(hand: Hand, rival: Seat, unseen: &CardCounts) -> Shares {
    weigh(&BOTH_PLAYING, hand, rival, unseen)
}

fn best_share(both_playing: &PairValues, hand: Hand, rival: Hand) -> f64 {
    let rival = Seat { hand: rival, is_playing: true };
    let Shares { hit, stand } = weigh(both_playing, hand, rival, &CardCounts::ONE_DECK);
    hit.max(stand)
}

fn weigh(both_playing: &PairValues, hand: Hand, rival: Seat, unseen: &CardCounts) -> Shares {
    let hit = unseen.mean(|value| match hand.with(value) {
        hand if hand.is_bust() => 0.0,
        hand if hand.is_complete() => CHASE.share(hand, rival),
        hand if rival.is_playing => 1.0 - both_playing.get(rival.hand, hand),
        hand => 1.0 - CHASE.share(rival.hand, Seat { hand, is_playing: true }),
    });
    Shares { hit, stand: CHASE.share(hand, rival) }
}
