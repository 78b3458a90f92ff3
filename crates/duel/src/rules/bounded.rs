//! Numbers and lists that are held to their limits while a file is being read.

use std::fmt;

use serde::de::{Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

/// The most health, energy or strength.
pub const MAX_POINTS: u32 = 1_000_000_000;

/// A whole number, which some programs write as `200.0`.
pub fn points<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    struct Points;

    impl Visitor<'_> for Points {
        type Value = u32;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a whole number from 0 to {MAX_POINTS}")
        }

        fn visit_u64<E: Error>(self, number: u64) -> Result<u32, E> {
            let points = u32::try_from(number).ok().filter(|&points| points <= MAX_POINTS);
            points.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
        }

        fn visit_i64<E: Error>(self, negative: i64) -> Result<u32, E> {
            Err(E::invalid_value(Unexpected::Signed(negative), &self))
        }

        fn visit_f64<E: Error>(self, number: f64) -> Result<u32, E> {
            if number.fract() != 0.0 || !(0.0..=MAX_POINTS.into()).contains(&number) {
                return Err(E::invalid_value(Unexpected::Float(number), &self));
            }
            Ok(number as u32)
        }
    }

    deserializer.deserialize_u32(Points)
}

/// A list that is refused at its first item too many, before it can fill the memory.
pub struct AtMost<T, const LIMIT: usize>(pub Vec<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> AtMost<T, LIMIT> {
    pub fn read<D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for AtMost<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(deserializer).map(Self)
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for AtMost<T, LIMIT> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list, in [square brackets]")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Vec<T>, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.len() == LIMIT {
                return Err(Error::custom(format!("the list is longer than the limit of {LIMIT}")));
            }
            self.0.push(item);
        }
        Ok(self.0)
    }
}
