//! What can be done to one member of a set.

use crate::engine::{Game, Kind, Size, Symmetry};
use crate::format::save::Member;
use crate::state::shared::Refusal;
use crate::text::{Text, t};

/// The names of the two sides, as far as they can change places without changing the sentence.
const COLOURS: (&str, &str) = ("black", "white");
/// In a problem with stones, these name the marks on the board.
const MARKS: [(&str, &str); 5] = [
    ("krustiņi", "nullītes"),
    ("krustiņiem", "nullītēm"),
    ("krustiņu", "nullīšu"),
    ("krustiņus", "nullītes"),
    ("X", "O"),
];
/// "Melns" and "balts" are declined alike.
const STEMS: (&str, &str) = ("meln", "balt");
const ENDINGS: &str = "s a i u o ā ie ais os us am iem ajam ajiem ajā ajos ās as";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Retitle(String),
    MoveEarlier,
    MoveLater,
    Duplicate,
    Rotate,
    SwapColours,
    Delete,
}

impl Arrangement {
    /// Returns where the member then stands, if anywhere, and what to say of it.
    pub fn apply(
        self,
        members: &mut Vec<Member>,
        index: usize,
    ) -> Result<(Option<usize>, Text), Refusal> {
        let member = members.get(index).ok_or_else(|| t!(set_is_empty))?.clone();
        let mut replace = |change: &dyn Fn(Game) -> Option<Game>| {
            let unpacked = member.unpack()?;
            let game = change(unpacked.game).ok_or_else(|| t!(fault_unopenable))?;
            members[index] = Member::from_game(game.borrowed(), Vec::new());
            Ok::<_, Refusal>(())
        };
        Ok(match self {
            Self::Retitle(title) => {
                let mut unpacked = member.unpack()?;
                unpacked.game.set_title(title);
                let titled = Member::from_game(unpacked.game.borrowed(), unpacked.reviews);
                members[index] = Member { is_solved: member.is_solved, ..titled };
                (Some(index), Text::default())
            }
            Self::MoveEarlier | Self::MoveLater => {
                let to = if self == Self::MoveLater { index + 1 } else { index.saturating_sub(1) };
                let to = to.min(members.len() - 1);
                members.swap(index, to);
                (Some(to), t!(problem_moved, number = to + 1))
            }
            Self::Duplicate => {
                members.insert(index + 1, Member { is_solved: false, ..member });
                (Some(index + 1), t!(problem_duplicated, number = index + 2))
            }
            Self::Rotate => {
                replace(&|game| transform(&game, Symmetry::Rotation))?;
                (Some(index), t!(problem_rotated))
            }
            Self::SwapColours => {
                replace(&|game| transform(&game, Symmetry::ColourSwap))?;
                (Some(index), t!(colours_swapped))
            }
            Self::Delete => {
                members.remove(index);
                (None, t!(problem_deleted, number = index + 1))
            }
        })
    }
}

/// The points and the colours that its words name change with it.
fn transform(game: &Game, symmetry: Symmetry) -> Option<Game> {
    let (size, mut image) = (game.size(), symmetry.apply(game)?);
    let reword = |text: &str| -> String {
        let pieces = text.split_inclusive(|it: char| !it.is_alphanumeric());
        let piece = |piece: &str| {
            let word = piece.trim_end_matches(|it: char| !it.is_alphanumeric());
            let image = match symmetry {
                Symmetry::Rotation | Symmetry::Mirror => turned(word, size, symmetry),
                Symmetry::ColourSwap => opposite(word, game.kind()),
            };
            image.map_or_else(|| piece.to_owned(), |image| image + &piece[word.len()..])
        };
        pieces.map(piece).collect()
    };
    for node in image.ids() {
        image.rewrite(node, |said| said.comment = reword(&said.comment));
    }
    image.set_title(reword(&image.title()));
    Some(image)
}

fn turned(word: &str, size: Size, symmetry: Symmetry) -> Option<String> {
    let point = size.parse(word)?;
    Some(symmetry.size(size).name(symmetry.point(size, point)))
}

fn opposite(word: &str, kind: Kind) -> Option<String> {
    // Chinese, Japanese and Korean join the colour to the next word.
    let swapped = |sign| match sign {
        '黑' | '黒' => '白',
        '白' => '黑',
        '흑' => '백',
        '백' => '흑',
        other => other,
    };
    if word.chars().any(|sign| swapped(sign) != sign) {
        return Some(word.chars().map(swapped).collect());
    }
    let names = MARKS.into_iter().filter(|_| kind == Kind::Mnk).chain([COLOURS]);
    let (lower, both_ways) = (word.to_lowercase(), |(one, other)| [(one, other), (other, one)]);
    let whole = names.flat_map(both_ways).find(|&(it, _)| it == word || it == lower);
    let image = whole.map(|(_, other)| other.to_owned()).or_else(|| {
        both_ways(STEMS).into_iter().find_map(|(stem, other)| {
            let ending = lower
                .strip_prefix(stem)
                .filter(|it| ENDINGS.split(' ').any(|known| known == *it))?;
            Some(format!("{other}{ending}"))
        })
    })?;
    let mut letters = image.chars();
    let first = letters.next().filter(|_| word.starts_with(char::is_uppercase));
    Some(first.map_or_else(|| image.clone(), |first| first.to_uppercase().chain(letters).collect()))
}
