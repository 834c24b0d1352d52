//! Numbers, and the nouns that agree with them.

use super::Say;
use crate::engine::go::Halves;
use crate::state::Language;

/// A noun's forms: Latvian for CLDR's zero, one and other; English for one and other.
#[derive(Clone, Copy)]
pub struct Noun([&'static str; 3], [&'static str; 2]);

impl Noun {
    pub const STONE: Self = Self(["kauliņu", "kauliņš", "kauliņi"], ["stone", "stones"]);
    pub const POINT: Self = Self(["punktu", "punkts", "punkti"], ["point", "points"]);
    /// After "par".
    pub const BY_POINT: Self = Self(["punktiem", "punktu", "punktiem"], ["point", "points"]);
    /// In the genitive: "ar 1 punkta pārsvaru".
    pub const OF_POINT: Self = Self(["punktu", "punkta", "punktu"], ["point", "points"]);
    /// In the locative: "3 gājienos".
    pub const IN_MOVE: Self = Self(["gājienos", "gājienā", "gājienos"], ["move", "moves"]);
    /// In the accusative, like the next two: "sagūsta 1 kauliņu".
    pub const STONE_TAKEN: Self = Self(["kauliņus", "kauliņu", "kauliņus"], ["stone", "stones"]);
    pub const POINT_LOST: Self = Self(["punktus", "punktu", "punktus"], ["point", "points"]);
    pub const MISTAKE_FOUND: Self = Self(["kļūdas", "kļūdu", "kļūdas"], ["mistake", "mistakes"]);
    pub const WIN: Self = Self(["uzvaru", "uzvara", "uzvaras"], ["win", "wins"]);
    pub const DRAW: Self = Self(["neizšķirtu", "neizšķirts", "neizšķirti"], ["draw", "draws"]);
    pub const CAPTURE: Self = Self(["gūstekņu", "gūsteknis", "gūstekņi"], ["capture", "captures"]);
    pub const LIBERTY: Self = Self(["elpu", "elpa", "elpas"], ["liberty", "liberties"]);
    pub const GAME: Self = Self(["partiju", "partija", "partijas"], ["game", "games"]);

    pub fn count(self, count: usize, language: Language) -> String {
        self.amount(Halves::whole(count), language)
    }

    pub fn amount(self, amount: Halves, language: Language) -> String {
        let whole = amount.is_whole().then_some(amount.0.unsigned_abs() / 2);
        let form = match (language, whole) {
            (Language::Latvian, Some(n)) if n % 10 == 0 || (11..=19).contains(&(n % 100)) => {
                self.0[0]
            }
            (Language::Latvian, Some(n)) if is_singular(n as usize) => self.0[1],
            (Language::Latvian, _) => self.0[2],
            (Language::English, Some(1)) => self.1[0],
            (Language::English, _) => self.1[1],
        };
        format!("{} {form}", amount.say(language))
    }
}

/// Whether Latvian takes the singular: 1, 21, 31, but not 11.
pub fn is_singular(count: usize) -> bool {
    count % 10 == 1 && count % 100 != 11
}

impl Say for Halves {
    fn say(&self, language: Language) -> String {
        match language {
            Language::Latvian => self.to_string().replace('.', ","),
            Language::English => self.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latvian_nouns_agree_with_their_number() {
        let said = [0, 2, 4, 13, 20, 22, 42, 222, -2]
            .map(|halves| Noun::POINT.amount(Halves(halves), Language::Latvian));
        assert_eq!(
            said,
            [
                "0 punktu",
                "1 punkts",
                "2 punkti",
                "6,5 punkti",
                "10 punktu",
                "11 punktu",
                "21 punkts",
                "111 punktu",
                "-1 punkts"
            ]
        );
    }

    #[test]
    fn english_has_the_singular_for_one_alone() {
        let said = [1, 2, 42].map(|halves| Noun::POINT.amount(Halves(halves), Language::English));
        assert_eq!(said, ["0.5 points", "1 point", "21 points"]);
    }
}
