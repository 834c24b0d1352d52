//! CLDR's plural rules, worked out at build time so that the page carries only their answers.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::Result;

/// The rules look at a number's last two digits, and at whether it has more.
const TABLE_LENGTH: usize = 200;

const FORMS: [(&str, PluralCategory); 6] = [
    ("zero", PluralCategory::ZERO),
    ("one", PluralCategory::ONE),
    ("two", PluralCategory::TWO),
    ("few", PluralCategory::FEW),
    ("many", PluralCategory::MANY),
    ("other", PluralCategory::OTHER),
];

pub struct Rules(PluralRules);

impl Rules {
    pub fn of(tag: &str) -> Result<Self> {
        Ok(Self(PluralRules::create(tag.parse::<LanguageIdentifier>()?, PluralRuleType::CARDINAL)?))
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
            let category = self.0.select(format!("{number}{fraction}").as_str())?;
            Ok(FORMS.iter().take_while(|(_, it)| *it != category).count())
        };
        (0..TABLE_LENGTH).map(form).collect()
    }
}
