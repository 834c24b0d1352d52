//! A board as SVG, for a file or a worksheet: black on white, so that it prints well.

use super::{BoardView, Claim, Figure, Geometry, PointView, outline};
use crate::engine::{Kind, Side};

/// The caption's letters are sized so that about this many fit a line.
const LINE_LENGTH: usize = 52;
const CROSS: &str = "M-27-27l54 54m0-54-54 54";
const NOUGHT: &str = "M0-31a31 31 0 0 0 0 62 31 31 0 0 0 0-62";

pub fn picture(board: &BoardView, caption: &str) -> String {
    let geometry = Geometry::of(board, true);
    let margin = geometry.margin() * 3 / 2;
    let (width, height) = (geometry.width() + 2 * margin, geometry.height() + 2 * margin);
    let (lines, leading) = (wrap(caption), width / 22);
    let full_height =
        height + leading * lines.len() as i32 + if lines.is_empty() { 0 } else { leading };

    let coordinates = geometry.coordinates().into_iter();
    let coordinates =
        coordinates.map(|(name, x, y)| text(&name, (x, y), geometry.margin(), "#000"));
    let points = board.shown().filter(|(_, view)| **view != PointView::default());
    let points = points.map(|(at, view)| point(board.kind, geometry.centre(at), view));
    let caption = lines.iter().zip(1..).map(|(line, number)| {
        text(
            line,
            (geometry.width() / 2, height - margin + leading * number),
            leading * 3 / 4,
            "#000",
        )
    });
    let segments: String = board.segments.iter().map(|&it| geometry.segment(it)).collect();
    let go_lines = [path(&geometry.edge(), 5, "#000"), path(&geometry.stars(), 18, "#000")];
    let drawing = [
        path(&geometry.lines(), 2, "#000"),
        if board.kind.has_stones() { go_lines.concat() } else { String::new() },
        points.collect(),
        path(&segments, 7, "#777"),
        coordinates.chain(caption).collect(),
    ];
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="600" height="{}" viewBox="-{margin} -{margin} {width} {full_height}" font-family="sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
<rect x="-{margin}" y="-{margin}" width="{width}" height="{full_height}" fill="#fff"/>
{}
</svg>
"##,
        600 * full_height / width,
        drawing.join("\n"),
    )
}

fn point(kind: Kind, (x, y): (i32, i32), view: &PointView) -> String {
    let colour = |side| if side == Side::First { "#000" } else { "#fff" };
    let ink = view.stone.filter(|_| kind.has_stones()).map_or("#000", |side| colour(side.other()));
    let mut parts = Vec::new();
    match (view.stone, &view.figure) {
        (Some(side), figure) if kind == Kind::Mnk => {
            let shape = if side == Side::First { CROSS } else { NOUGHT };
            parts.push(path(shape, 9, if figure.is_some() { "#bbb" } else { "#000" }));
        }
        (Some(side), _) => {
            parts.push(format!(
                r##"<circle r="47" fill="{}" stroke="#000" stroke-width="3"/>"##,
                colour(side)
            ));
        }
        (None, None | Some(Figure::Branch(_) | Figure::Candidate(_))) => {}
        (None, Some(_)) => parts.push(r##"<circle r="34" fill="#fff"/>"##.to_owned()),
    }
    let label =
        |label: &str| text(label, (0, 0), (160 / label.chars().count().max(3) as i32).max(28), ink);
    parts.extend(match &view.figure {
        Some(Figure::Shape(shape)) => Some(format!(
            r#"<g transform="translate(-50 -50)">{}</g>"#,
            path(outline(*shape), 7, ink)
        )),
        Some(Figure::Label(words)) => Some(label(words)),
        Some(Figure::MoveNumber(number)) => Some(label(&number.to_string())),
        // The next moves would give a problem's answer away.
        Some(Figure::Branch(_) | Figure::Found | Figure::Candidate(_)) | None => None,
    });
    if let Some(Claim::Territory(side)) = view.claim {
        parts.push(format!(
            r##"<path d="M-15-15h30v30h-30z" fill="{}" stroke="#777" stroke-width="3"/>"##,
            colour(side)
        ));
    }
    if view.selected {
        parts.push(path("M-48-48h96v96h-96z", 5, "#777"));
    }
    let opacity = if view.dead || view.dimmed { 0.4 } else { 1.0 };
    format!(r#"<g transform="translate({x} {y})" opacity="{opacity}">{}</g>"#, parts.concat())
}

fn path(shape: &str, width: i32, colour: &str) -> String {
    format!(r#"<path d="{shape}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
}

fn text(words: &str, (x, y): (i32, i32), size: i32, colour: &str) -> String {
    // XML has no way to write these.
    let words =
        words.replace(|it: char| it.is_control() || matches!(it, '\u{FFFE}' | '\u{FFFF}'), " ");
    let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        r#"<text x="{x}" y="{}" font-size="{size}" fill="{colour}">{words}</text>"#,
        y + size * 7 / 20
    )
}

/// SVG does not break lines by itself.
fn wrap(caption: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in caption.lines() {
        let mut line = String::new();
        for piece in paragraph.split_inclusive(|it: char| it == ' ' || it >= '\u{3000}') {
            if !line.is_empty() && columns(&line) + columns(piece.trim_end()) > LINE_LENGTH {
                lines.push(std::mem::take(&mut line));
            }
            line += piece;
        }
        lines.push(line);
    }
    lines
}

/// East Asian letters are twice as wide.
fn columns(text: &str) -> usize {
    text.chars().map(|letter| if letter >= '\u{3000}' { 2 } else { 1 }).sum()
}
