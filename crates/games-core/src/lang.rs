//! The three languages, and the little grammar that messages need.

use std::fmt::Display;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// A language that every message exists in.
///
/// Exhaustive on purpose: a `match` that forgets a translation does not compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "clap would turn a line for each into a long help entry")]
pub enum Lang {
    Cs,
    Sk,
    En,
}

impl Lang {
    /// The ISO 639-1 code.
    pub fn code(self) -> &'static str {
        self.pick("cs", "sk", "en")
    }

    /// The one of three translations that is in this language.
    ///
    /// ```
    /// # use games_core::lang::Lang;
    /// assert_eq!(Lang::Sk.pick("kolo", "kolo", "round"), "kolo");
    /// ```
    pub fn pick<T>(self, cs: T, sk: T, en: T) -> T {
        match self {
            Self::Cs => cs,
            Self::Sk => sk,
            Self::En => en,
        }
    }

    /// A number with its noun. Czech and Slovak use `few` for 2 to 4; English never does.
    ///
    /// ```
    /// # use games_core::lang::Lang;
    /// assert_eq!(Lang::Cs.count(3, ["tah", "tahy", "tahů"]), "3 tahy");
    /// assert_eq!(Lang::Cs.count(22, ["tah", "tahy", "tahů"]), "22 tahů");
    /// assert_eq!(Lang::En.count(1, ["move", "moves", "moves"]), "1 move");
    /// ```
    pub fn count<N>(self, number: N, [one, few, many]: [&str; 3]) -> String
    where
        N: Copy + Display + TryInto<u8>,
    {
        let noun = match number.try_into() {
            Ok(1) => one,
            Ok(2..=4) if self != Self::En => few,
            _ => many,
        };
        format!("{number} {noun}")
    }

    /// A number with this language's decimal mark.
    pub fn decimal(self, number: impl Display) -> String {
        number.to_string().replace('.', self.pick(",", ",", "."))
    }

    /// A share of 1 as a percentage.
    ///
    /// ```
    /// # use games_core::lang::Lang;
    /// assert_eq!(Lang::Cs.percent(0.534, 1), "53,4 %");
    /// assert_eq!(Lang::En.percent(0.534, 0), "53%");
    /// ```
    pub fn percent(self, share: f64, decimals: usize) -> String {
        self.decimal(format_args!("{:.decimals$}", 100.0 * share)) + self.pick(" %", " %", "%")
    }

    /// Items joined as in a sentence.
    ///
    /// ```
    /// # use games_core::lang::Lang;
    /// assert_eq!(Lang::Cs.list(["Petr", "Pavel", "Jan"]), "Petr, Pavel a Jan");
    /// assert_eq!(Lang::En.list(["Jan"]), "Jan");
    /// ```
    pub fn list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        format!("{} {} {last}", items.join(", "), self.pick("a", "a", "and"))
    }

    /// The language of a code such as `cs`, or of a locale such as `sk_SK.UTF-8`.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['_', '-', '.', '@']).next()?;
        Self::from_str(code, true).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_names_its_language() {
        assert_eq!(Lang::of_locale("cs_CZ.UTF-8"), Some(Lang::Cs));
        assert_eq!(Lang::of_locale("SK"), Some(Lang::Sk));
        assert_eq!(Lang::of_locale("csb_PL"), None);
        assert_eq!(Lang::of_locale("C.UTF-8"), None);
    }
}
