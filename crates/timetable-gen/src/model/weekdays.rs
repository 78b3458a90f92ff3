//! What the days of the week are called.

use std::collections::HashMap;
use std::sync::LazyLock;

use games_core::text::fold;
use jiff::civil::Weekday;

use super::Name;

/// Czech, Slovak and English, from Monday on, as [`fold`] leaves them.
const FAMILIAR: [&[&str]; 7] = [
    &["1", "po", "pon", "pondeli", "pondelok", "mo", "mon", "monday"],
    &["2", "ut", "ute", "uto", "utery", "utorok", "tu", "tue", "tues", "tuesday"],
    &["3", "st", "str", "streda", "we", "wed", "weds", "wednesday"],
    &["4", "ct", "ctv", "ctvrtek", "stv", "stvrtok", "th", "thu", "thur", "thurs", "thursday"],
    &["5", "pa", "pat", "patek", "pi", "pia", "piatok", "fr", "fri", "friday"],
    &["6", "so", "sob", "sobota", "sa", "sat", "saturday"],
    &["7", "ne", "ned", "nedele", "nedela", "su", "sun", "sunday"],
];

/// One language's names, from Sunday on.
struct Locale {
    full: &'static [&'static str],
    short: &'static [&'static str],
}

macro_rules! locales {
    ($($locale:ident)+) => {
        &[$(Locale {
            full: pure_rust_locales::$locale::LC_TIME::DAY,
            short: pure_rust_locales::$locale::LC_TIME::ABDAY,
        }),+]
    };
}

/// The languages of Europe, and others whose schools use the same programs.
const LOCALES: &[Locale] = locales! {
    sq_AL eu_ES be_BY bs_BA br_FR bg_BG ca_ES hr_HR da_DK nl_NL et_EE fo_FO fi_FI fr_FR fy_NL gl_ES
    de_DE el_GR hu_HU is_IS ga_IE it_IT lv_LV lt_LT lb_LU mk_MK mt_MT nb_NO nn_NO pl_PL pt_PT ro_RO
    ru_RU gd_GB sr_RS sr_RS_latin sl_SI es_ES sv_SE tr_TR uk_UA cy_GB hy_AM ka_GE az_AZ kk_KZ
    ar_EG ar_SA fa_IR he_IL id_ID ms_MY ja_JP ko_KR zh_CN th_TH vi_VN
};

static FOREIGN: LazyLock<HashMap<String, Weekday>> =
    LazyLock::new(|| LOCALES.iter().flat_map(|locale| keyed(locale.full)).collect());

fn keyed(names: &[&str]) -> impl Iterator<Item = (String, Weekday)> {
    names.iter().map(|name| key(name)).zip(Weekday::Sunday.cycle_forward())
}

/// A name without its case, accents and punctuation, or the `-feira` that Portuguese may add.
fn key(name: &str) -> String {
    // Neither letter decomposes, and keyboards without them are common.
    let letters = fold(name).replace('ł', "l").replace('ı', "i");
    let letters: String = letters.chars().filter(|c| c.is_alphanumeric()).collect();
    letters.strip_suffix("feira").unwrap_or(&letters).to_owned()
}

/// A weekday in Czech, Slovak or English in any form, or by its full name in another language.
pub fn weekday_named(name: &Name) -> Option<Weekday> {
    familiar(name).or_else(|| FOREIGN.get(&key(name.as_str())).copied())
}

/// Whether this is a weekday in a language that pages can translate from.
pub fn is_familiar(name: &Name) -> bool {
    familiar(name).is_some()
}

fn familiar(name: &Name) -> Option<Weekday> {
    let name = name.as_str().trim_end_matches('.');
    // Only its accent tells the Slovak Thursday, Št, from Wednesday, St.
    if name.to_lowercase() == "št" {
        return Some(Weekday::Thursday);
    }
    let folded = fold(name);
    let mut week = Weekday::Monday.cycle_forward().zip(FAMILIAR);
    week.find(|(_, names)| names.contains(&folded.as_str())).map(|(weekday, _)| weekday)
}

/// The weekdays of a whole week's abbreviations, such as `Mo Di Mi Do Fr`. One alone could be of
/// any language, so there must be several, and every language that has them all must agree.
pub fn weekdays_abbreviated(names: &[&Name]) -> Option<Vec<Weekday>> {
    const FEWEST: usize = 4;
    if names.len() < FEWEST {
        return None;
    }
    let keys: Vec<_> = names.iter().map(|name| key(name.as_str())).collect();
    let mut readings = LOCALES.iter().filter_map(|locale| {
        keys.iter().map(|key| abbreviated(key, locale)).collect::<Option<Vec<_>>>()
    });
    let first = readings.next()?;
    readings.all(|reading| reading == first).then_some(first)
}

/// The one day that a language shortens so, or whose name begins so.
fn abbreviated(key: &str, locale: &Locale) -> Option<Weekday> {
    let short = keyed(locale.short).filter(|(name, _)| name == key);
    let begun = keyed(locale.full).filter(|(name, _)| key.len() > 1 && name.starts_with(key));
    only(short).or_else(|| only(begun))
}

fn only(mut days: impl Iterator<Item = (String, Weekday)>) -> Option<Weekday> {
    let (_, day) = days.next()?;
    days.next().is_none().then_some(day)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> Vec<Name> {
        text.split(' ').map(|name| Name::new(name).unwrap()).collect()
    }

    fn school_week() -> Vec<Weekday> {
        Weekday::Monday.cycle_forward().take(5).collect()
    }

    #[test]
    fn no_full_name_means_two_days() {
        for locale in LOCALES {
            for (name, day) in locale.full.iter().zip(Weekday::Sunday.cycle_forward()) {
                assert_eq!(weekday_named(&Name::new(name).unwrap()), Some(day), "{name}");
            }
        }
    }

    #[test]
    fn full_names_are_known_however_they_are_typed() {
        for week in [
            "Luni Marti Miercuri Joi Vineri",
            "MONTAG Dienstag Mittwoch Donnerstag Freitag",
            "Segunda-feira Terça Quarta quinta-feira Sexta",
            "Poniedzialek Wtorek Środa Czwartek Piątek",
            "Понеділок Вівторок Середа Четвер П’ятниця",
            "PAZARTESİ SALI ÇARŞAMBA Perşembe Cuma",
        ] {
            let days: Option<Vec<_>> = names(week).iter().map(weekday_named).collect();
            assert_eq!(days, Some(school_week()), "{week}");
        }
    }

    #[test]
    fn abbreviations_are_known_only_as_a_week() {
        let read = |week| weekdays_abbreviated(&names(week).iter().collect::<Vec<_>>());
        for week in ["Mo Di Mi Do Fr", "Lun. Mar. Mer. Jeu. Ven.", "Пн Вт Ср Чт Пт"] {
            assert_eq!(read(week), Some(school_week()), "{week}");
        }
        assert_eq!(read("Di Do"), None);
        assert_eq!(read("A B C D E"), None);
    }
}
