//! One key's patterns in every language, as Rust for a `Phrase` of `src/text/phrase.rs`.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

use crate::Result;
use crate::plurals::Rules;

const HOLES: std::ops::RangeInclusive<char> = '\u{10}'..='\u{1F}';

pub struct Phrase<'a> {
    arguments: &'a BTreeSet<&'a str>,
    patterns: Vec<String>,
    holes: Vec<String>,
}

impl<'a> Phrase<'a> {
    pub fn new(arguments: &'a BTreeSet<&'a str>) -> Self {
        Self { arguments, patterns: Vec::new(), holes: Vec::new() }
    }

    /// Adds the next language.
    pub fn add(&mut self, pattern: &Pattern<&str>, rules: &Rules) -> Result<()> {
        let pattern = self.pattern(pattern, rules)?;
        self.patterns.push(pattern);
        Ok(())
    }

    pub fn code(&self) -> String {
        let (patterns, holes) =
            (self.patterns.iter().map(|it| it.escape_debug().to_string()), self.holes.join(", "));
        // Not `\0`, which looks like an octal escape before a digit.
        let patterns = patterns.collect::<Vec<_>>().join("\\x00");
        format!("Phrase {{ patterns: \"{patterns}\", holes: &[{holes}] }}")
    }

    fn pattern(&mut self, pattern: &Pattern<&str>, rules: &Rules) -> Result<String> {
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text.push_str(value),
                PatternElement::Placeable { expression } => {
                    text.push(self.hole(expression, rules)?);
                }
            }
        }
        Ok(text)
    }

    fn hole(&mut self, expression: &Expression<&str>, rules: &Rules) -> Result<char> {
        let hole = match expression {
            Expression::Inline(inline) => format!("Hole::Argument({})", self.index(inline)?),
            Expression::Select { selector, variants } => {
                let mut variants: Vec<_> = variants.iter().collect();
                variants.sort_by_key(|variant| variant.default);
                let variants = variants.into_iter().map(|variant| self.variant(variant, rules));
                let variants = variants.collect::<Result<Vec<_>>>()?.join(", ");
                format!("Hole::Select({}, &[{variants}])", self.index(selector)?)
            }
        };
        if !self.holes.contains(&hole) {
            self.holes.push(hole.clone());
        }
        let found = HOLES.zip(&self.holes).find(|(_, known)| **known == hole);
        Ok(found.ok_or("too many variables and selectors")?.0)
    }

    fn variant(&mut self, variant: &Variant<&str>, rules: &Rules) -> Result<String> {
        let case = match variant.key {
            _ if variant.default => "Case::Default".to_owned(),
            VariantKey::NumberLiteral { value } => {
                format!("Case::Exactly({})", value.parse::<u8>()?)
            }
            VariantKey::Identifier { name } => format!("Case::Form({})", rules.form(name)?),
        };
        Ok(format!("({case}, {:?})", self.pattern(&variant.value, rules)?))
    }

    fn index(&self, expression: &InlineExpression<&str>) -> Result<usize> {
        let InlineExpression::VariableReference { id } = expression else {
            return Err("only a $variable may stand between braces".into());
        };
        Ok(self.arguments.iter().take_while(|&&name| name != id.name).count())
    }
}
