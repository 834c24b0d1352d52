//! A node's annotations, to and from the properties that spell them.

use super::value;
use crate::engine::{Annotations, Markup, PerSide, PointSet, Property, Seconds, Shape, Side, Size};

const TIME_LEFT: PerSide<&str> = PerSide::new("BL", "WL");
const MARKUP: [(&str, Markup); 6] = [
    ("TR", Markup::Shape(Shape::Triangle)),
    ("SQ", Markup::Shape(Shape::Square)),
    ("CR", Markup::Shape(Shape::Circle)),
    ("MA", Markup::Shape(Shape::Cross)),
    ("TB", Markup::Territory(Side::First)),
    ("TW", Markup::Territory(Side::Second)),
];

/// A value that cannot be read stays among the unknown properties, under its name.
pub(super) fn read(size: Size, properties: Vec<Property>) -> Annotations {
    let mut annotations = Annotations::default();
    for mut property in properties {
        property.values.retain(|value| !take(&mut annotations, size, &property.name, value));
        if !property.values.is_empty() {
            annotations.unknown.push(property);
        }
    }
    annotations.markup.sort_by_key(|&(kind, _)| MARKUP.iter().position(|&(_, it)| it == kind));
    annotations
}

/// False if `annotations` has no place for the value.
fn take(annotations: &mut Annotations, size: Size, name: &str, value: &str) -> bool {
    if let Some(&(_, kind)) = MARKUP.iter().find(|(known, _)| *known == name) {
        let points = value::points(size, value);
        annotations.mark(kind, points);
        return points != PointSet::default();
    }
    if let Some(side) = Side::BOTH.into_iter().find(|&side| TIME_LEFT[side] == name) {
        let seconds = read_seconds(value).filter(|_| annotations.time_left[side].is_none());
        annotations.time_left[side] = annotations.time_left[side].or(seconds);
        return seconds.is_some();
    }
    match name {
        "C" => append(&mut annotations.comment, "\n", value),
        "N" => append(&mut annotations.name, " ", value),
        "LB" => match value::label(size, value) {
            Some((point, text)) => annotations.labels.push((point, text.to_owned())),
            None => return false,
        },
        _ => return false,
    }
    true
}

fn append(text: &mut String, separator: &str, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        *text += separator;
    }
    *text += more;
}

/// No name comes twice, unless the unknown properties have it twice.
pub(super) fn write(annotations: &Annotations) -> Vec<Property> {
    let text = |text: &String| Some(text.clone()).filter(|text| !text.is_empty()).into_iter();
    let label = |(point, text): &(_, String)| format!("{}:{text}", value::spell(*point));
    let mut typed: Vec<(&str, Vec<String>)> = vec![("N", text(&annotations.name).collect())];
    for side in Side::BOTH {
        typed.push((
            TIME_LEFT[side],
            annotations.time_left[side].iter().map(spell_seconds).collect(),
        ));
    }
    for (name, kind) in MARKUP {
        typed.push((name, annotations.marked(kind).iter().map(value::spell).collect()));
    }
    typed.push(("LB", annotations.labels.iter().map(label).collect()));
    typed.push(("C", text(&annotations.comment).collect()));

    let mut properties = annotations.unknown.clone();
    for (name, values) in typed.into_iter().filter(|(_, values)| !values.is_empty()) {
        match properties.iter_mut().find(|unread| unread.name == name) {
            Some(unread) => drop(unread.values.splice(..0, values)),
            None => properties.push(Property { name: name.to_owned(), values }),
        }
    }
    properties
}

/// Only what [`spell_seconds`] gives back to the letter.
fn read_seconds(text: &str) -> Option<Seconds> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{whole}{fraction}").parse().ok()?;
    let seconds = Seconds { digits, decimals: fraction.len().try_into().ok()? };
    (spell_seconds(&seconds) == text).then_some(seconds)
}

fn spell_seconds(&Seconds { digits, decimals }: &Seconds) -> String {
    let decimals = usize::from(decimals);
    let mut text = format!("{digits:0width$}", width = decimals + 1);
    if decimals > 0 {
        text.insert(text.len() - decimals, '.');
    }
    text
}
