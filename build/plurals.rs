//! CLDR's plural rules, worked out at build time so that the page carries only their answers.

use fixed_decimal::Decimal;
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};

use crate::Result;

/// The rules look at a number's last two digits, and at whether it has more.
const TABLE_LENGTH: usize = 200;

const FORMS: [(&str, PluralCategory); 6] = [
    ("zero", PluralCategory::Zero),
    ("one", PluralCategory::One),
    ("two", PluralCategory::Two),
    ("few", PluralCategory::Few),
    ("many", PluralCategory::Many),
    ("other", PluralCategory::Other),
];

pub struct Rules(PluralRules);

impl Rules {
    pub fn of(tag: &str) -> Result<Self> {
        let locale = tag.parse::<Locale>().map_err(|error| format!("{tag}: {error}"))?;
        Ok(Self(PluralRules::try_new_cardinal(locale.into()).map_err(|error| error.to_string())?))
    }

    /// Rust for the fields of a `Locale` that give the form of each number.
    pub fn tables(&self) -> Result<String> {
        Ok(format!("wholes: {:?}, halves: {:?}", self.table("")?, self.table(".5")?))
    }

    /// The index of the form with this name. It fails for one that the language never takes.
    pub fn form(&self, name: &str) -> Result<usize> {
        let used = [self.table("")?, self.table(".5")?].concat();
        let index = FORMS.iter().position(|(known, _)| *known == name);
        Ok(index.filter(|it| used.contains(it)).ok_or(format!("no number takes [{name}]"))?)
    }

    fn table(&self, fraction: &str) -> Result<Vec<usize>> {
        let form = |number| {
            let category = self.0.category_for(&format!("{number}{fraction}").parse::<Decimal>()?);
            Ok(FORMS.iter().take_while(|(_, it)| *it != category).count())
        };
        (0..TABLE_LENGTH).map(form).collect()
    }
}
