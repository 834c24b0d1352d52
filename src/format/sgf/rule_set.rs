//! The rule sets that RU names, and the nearest of ours to each.

use crate::engine::go::Compensation::{self, Full, Nothing, OneLess};
use crate::engine::go::{Rules, Setup};

/// SGF has no names for these two.
const SIMPLE: &str = "Stones and captures";
const CAPTURE: &str = "Capture Go to ";

/// Which repetitions of the whole board are forbidden, beyond retaking a ko at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Superko {
    None,
    /// Those with the same side to move.
    Situational,
    Positional,
}

/// The rules that a game is played on by, and what its own rules allowed.
#[derive(Clone, Copy)]
pub(super) struct RuleSet {
    pub rules: Rules,
    pub superko: Superko,
    pub allows_suicide: bool,
    pub compensation: Compensation,
}

/// The rule sets that count area: how a word in the name begins, the superko rule, whether suicide
/// is allowed, and the compensation for a handicap.
const AREA_RULES: [(&[&str], Superko, bool, Compensation); 8] = [
    (&["chin", "cn", "中国", "中國"], Superko::Positional, false, Full),
    (&["aga", "bga", "french"], Superko::Situational, false, OneLess),
    (&["nz", "zealand", "newzealand"], Superko::Situational, true, Nothing),
    (&["tromp"], Superko::Positional, true, Nothing),
    // Ing's ko rule turns on the kind of ko, which a reader cannot judge.
    (&["goe", "ing"], Superko::None, true, Full),
    (&["kopositionalscorearea"], Superko::Positional, false, Nothing),
    (&["kosituationalscorearea"], Superko::Situational, false, Nothing),
    (&["kosimplescorearea"], Superko::None, false, Nothing),
];

impl RuleSet {
    /// Japanese unless `name` is known to be something else.
    pub fn named(name: &str) -> Self {
        let lower = name.to_ascii_lowercase();
        let words = lower.split([' ', '-', '_', '(']);
        let area = AREA_RULES.iter().find(|(stems, ..)| {
            words.clone().any(|word| stems.iter().any(|stem| word.starts_with(stem)))
        });
        let goal = name.strip_prefix(CAPTURE).and_then(|goal| goal.parse().ok());
        let rules = match goal.filter(|goal| Setup::CAPTURE_GOALS.contains(goal)) {
            Some(goal) => Rules::Capture(goal as u8),
            None if name == SIMPLE => Rules::Simple,
            None if area.is_some() => Rules::Chinese,
            None => Rules::Japanese,
        };
        let &(_, superko, suicide, compensation) =
            area.unwrap_or(&(&[], Superko::None, false, Full));
        // KataGo spells its rules out, as in `koSIMPLEscoreAREAtaxNONEsui1whbN-1`.
        let compensation = match lower.split_once("whbn") {
            Some((_, rest)) if rest.starts_with("-1") => OneLess,
            Some(_) => Full,
            None => compensation,
        };
        Self { rules, superko, allows_suicide: suicide || lower.contains("sui1"), compensation }
    }
}

pub(super) fn name(setup: Setup) -> String {
    match setup.rules() {
        Rules::Chinese if setup.compensation() == OneLess => "AGA".into(),
        Rules::Chinese if setup.compensation() == Nothing => "NZ".into(),
        Rules::Simple => SIMPLE.into(),
        Rules::Japanese => "Japanese".into(),
        Rules::Chinese => "Chinese".into(),
        Rules::Capture(goal) => format!("{CAPTURE}{goal}"),
    }
}
