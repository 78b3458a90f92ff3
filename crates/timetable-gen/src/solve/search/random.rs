//! The search's chance: SplitMix64, which is fast and gives the same numbers on every machine.

pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// From 0 to just under a `bound` that fits in 32 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.word() >> 32) * bound as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Roughly exponential, with this mean. It takes the logarithm from a number's bits, since
    /// floating-point functions differ between machines.
    pub fn exponential(&mut self, mean: i64) -> i64 {
        let word = self.word() | 1;
        let halvings = word.leading_zeros();
        let in_256ths = 256 * u64::from(halvings) + (!word << halvings << 1 >> 56);
        // The natural logarithm of 2 is 177 / 256.
        (in_256ths as i64 * 177 * mean) >> 16
    }
}
