//! One language's file: Fluent's messages, with variables and plural selectors.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use fluent_syntax::parser;

use crate::Result;

pub struct Catalogue<'a>(pub BTreeMap<&'a str, Pattern<&'a str>>);

impl<'a> Catalogue<'a> {
    pub fn parse(source: &'a str) -> Result<Self> {
        let resource = parser::parse_runtime(source).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].split('\n').count();
            format!("line {line}: {}", errors[0])
        })?;
        let mut patterns = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(Message { id, value: Some(pattern), .. }) = entry else {
                return Err("every entry must be a key with a text".into());
            };
            if patterns.insert(id.name, pattern).is_some() {
                return Err(format!("{} stands twice", id.name).into());
            }
        }
        Ok(Self(patterns))
    }

    /// Fails unless this has the keys of `model`, each with the same arguments.
    pub fn compare(&self, model: &Self) -> Result<()> {
        for (key, expected) in &model.0 {
            let pattern = self.0.get(key).ok_or_else(|| format!("{key} is missing"))?;
            if arguments(pattern) != arguments(expected) {
                return Err(
                    format!("{key} must use the variables {:?}", arguments(expected)).into()
                );
            }
        }
        match self.0.keys().find(|key| !model.0.contains_key(*key)) {
            Some(key) => Err(format!("{key} is in no other language").into()),
            None => Ok(()),
        }
    }
}

pub fn arguments<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| arguments(&variant.value)));
        }
    }
    found
}
