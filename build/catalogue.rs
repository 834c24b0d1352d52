//! One language's file: Fluent's messages, with variables and plural selectors.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser;

use crate::{Result, plurals};

pub struct Catalogue {
    pub entries: BTreeMap<String, Compiled>,
}

pub struct Compiled {
    pub arguments: BTreeSet<String>,
    /// Rust for a `&[Piece]`, which names each argument by its index in `arguments`.
    pub pattern: String,
}

impl Catalogue {
    pub fn parse(source: &str, rules: &plurals::Rules) -> Result<Self> {
        let resource = parser::parse_runtime(source).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].split('\n').count();
            format!("line {line}: {}", errors[0])
        })?;
        let mut entries = BTreeMap::new();
        for entry in &resource.body {
            let Entry::Message(Message { id, value: Some(pattern), .. }) = entry else {
                return Err("every entry must be a key with a text".into());
            };
            let mut arguments = BTreeSet::new();
            collect_arguments(pattern, &mut arguments);
            let pattern = Compiler { arguments: &arguments, rules }
                .pattern(pattern)
                .map_err(|error| format!("{}: {error}", id.name))?;
            if entries.insert(id.name.to_owned(), Compiled { arguments, pattern }).is_some() {
                return Err(format!("{} stands twice", id.name).into());
            }
        }
        Ok(Self { entries })
    }

    /// Fails unless this has the keys of `model`, each with the same arguments.
    pub fn compare(&self, model: &Self) -> Result<()> {
        for (key, Compiled { arguments, .. }) in &model.entries {
            let entry = self.entries.get(key).ok_or_else(|| format!("{key} is missing"))?;
            if entry.arguments != *arguments {
                return Err(format!("{key} must use the arguments {arguments:?}").into());
            }
        }
        match self.entries.keys().find(|key| !model.entries.contains_key(*key)) {
            Some(key) => Err(format!("{key} is in no other language").into()),
            None => Ok(()),
        }
    }
}

fn collect_arguments(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| collect_arguments(&variant.value, found));
        }
    }
}

struct Compiler<'a> {
    arguments: &'a BTreeSet<String>,
    rules: &'a plurals::Rules,
}

impl Compiler<'_> {
    fn pattern(&self, pattern: &Pattern<&str>) -> Result<String> {
        let pieces = pattern.elements.iter().map(|element| self.piece(element));
        Ok(format!("&[{}]", pieces.collect::<Result<Vec<_>>>()?.join(", ")))
    }

    fn piece(&self, element: &PatternElement<&str>) -> Result<String> {
        let expression = match element {
            PatternElement::TextElement { value } => return Ok(format!("Piece::Words({value:?})")),
            PatternElement::Placeable { expression } => expression,
        };
        match expression {
            Expression::Inline(inline) => Ok(format!("Piece::Argument({})", self.index(inline)?)),
            Expression::Select { selector, variants } => {
                let mut variants: Vec<_> = variants.iter().collect();
                variants.sort_by_key(|variant| variant.default);
                let variants = variants.into_iter().map(|variant| self.variant(variant));
                let variants = variants.collect::<Result<Vec<_>>>()?.join(", ");
                Ok(format!("Piece::Select({}, &[{variants}])", self.index(selector)?))
            }
        }
    }

    fn variant(&self, Variant { key, value, default }: &Variant<&str>) -> Result<String> {
        let case = match key {
            _ if *default => "Case::Default".to_owned(),
            VariantKey::NumberLiteral { value } => {
                format!("Case::Exactly({})", value.parse::<u8>()?)
            }
            VariantKey::Identifier { name } => format!("Case::Form({})", self.rules.form(name)?),
        };
        Ok(format!("({case}, {})", self.pattern(value)?))
    }

    fn index(&self, expression: &InlineExpression<&str>) -> Result<usize> {
        let InlineExpression::VariableReference { id } = expression else {
            return Err("only a $variable may stand between braces".into());
        };
        Ok(self.arguments.iter().take_while(|name| *name != id.name).count())
    }
}
