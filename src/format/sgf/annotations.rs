//! A node's annotations, to and from the properties that spell them.

use super::value;
use crate::engine::{
    Annotations, Flag, Markup, PerSide, PointSet, Property, Seconds, Segment, Shape, Side, Size,
};

const TIME_LEFT: PerSide<&str> = PerSide::new("BL", "WL");
const STRESSES: [&str; 3] = ["", "1", "2"];
const MARKUP: [(&str, Markup); 7] = [
    ("TR", Markup::Shape(Shape::Triangle)),
    ("SQ", Markup::Shape(Shape::Square)),
    ("CR", Markup::Shape(Shape::Circle)),
    ("MA", Markup::Shape(Shape::Cross)),
    ("TB", Markup::Territory(Side::First)),
    ("TW", Markup::Territory(Side::Second)),
    ("SL", Markup::Selected),
];
/// WV is that of problem collections, and the last two are our own.
const FLAGS: [(&str, Flag); 9] = [
    ("TE", Flag::Good),
    ("BM", Flag::Bad),
    ("DO", Flag::Doubtful),
    ("IT", Flag::Interesting),
    ("GB", Flag::GoodFor(Side::First)),
    ("GW", Flag::GoodFor(Side::Second)),
    ("WV", Flag::WrongLine),
    ("QU", Flag::Question),
    ("NQ", Flag::NoQuestion),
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
    // In the order in which they are written, so that a node reads back as it was.
    let (arrows, lines): (Vec<_>, _) = annotations.segments.iter().partition(|it| it.is_arrow);
    annotations.segments = [arrows, lines].concat();
    let markup = MARKUP.iter().map(|&(_, kind)| (kind, annotations.marked(kind)));
    annotations.markup = markup.filter(|(_, points)| !points.is_empty()).collect();
    annotations
}

/// False if `annotations` has no place for the value.
fn take(annotations: &mut Annotations, size: Size, name: &str, value: &str) -> bool {
    if let Some(&(_, kind)) = MARKUP.iter().find(|(known, _)| *known == name) {
        let points = value::points(size, value);
        annotations.mark(kind, points);
        return !points.is_empty();
    }
    if let Some(side) = Side::BOTH.into_iter().find(|&side| TIME_LEFT[side] == name) {
        return set_once(&mut annotations.time_left[side], read_seconds(value));
    }
    if let Some(&(_, flag)) = FLAGS.iter().find(|(known, _)| *known == name) {
        let stress = STRESSES.iter().position(|stress| *stress == value.trim());
        return annotations.add_flag(flag, stress.unwrap_or(1) as u8);
    }
    match name {
        "C" => append(&mut annotations.comment, "\n", value),
        "N" => append(&mut annotations.name, " ", value),
        "LB" => match value::label(size, value) {
            Some((point, text)) => annotations.labels.push((point, text.to_owned())),
            None => return false,
        },
        "AR" | "LN" => match value::segment(size, value) {
            Some((from, to)) => {
                annotations.segments.push(Segment { from, to, is_arrow: name == "AR" })
            }
            None => return false,
        },
        "DD" => return add_points(&mut annotations.dimmed, size, value),
        "VW" => return add_points(&mut annotations.view, size, value),
        "MN" => return set_once(&mut annotations.number, value.trim().parse().ok()),
        _ => return false,
    }
    true
}

/// An empty value is a list of no points.
fn add_points(list: &mut Option<PointSet>, size: Size, value: &str) -> bool {
    let points = value::points(size, value);
    let is_read = !points.is_empty() || value.trim().is_empty();
    if is_read {
        *list.get_or_insert_default() |= points;
    }
    is_read
}

fn set_once<T>(field: &mut Option<T>, value: Option<T>) -> bool {
    let is_taken = field.is_none() && value.is_some();
    if is_taken {
        *field = value;
    }
    is_taken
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
    for (name, is_arrow) in [("AR", true), ("LN", false)] {
        let segments = annotations.segments.iter().filter(|it| it.is_arrow == is_arrow);
        let spell = |it: &Segment| format!("{}:{}", value::spell(it.from), value::spell(it.to));
        typed.push((name, segments.map(spell).collect()));
    }
    for (name, list) in [("DD", annotations.dimmed), ("VW", annotations.view)] {
        typed.push((name, list.map(|points| value::spell_all(&points)).unwrap_or_default()));
    }
    typed.push(("MN", annotations.number.iter().map(u32::to_string).collect()));
    for (name, flag) in FLAGS {
        let set = annotations.flags.iter().filter(|(known, _)| *known == flag);
        let stresses = set.filter_map(|&(_, stress)| STRESSES.get(usize::from(stress)));
        typed.push((name, stresses.map(|&stress| stress.to_owned()).collect()));
    }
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
