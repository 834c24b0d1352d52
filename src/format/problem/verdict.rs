//! A verdict in a comment's own words. It opens the comment, or is a sentence of its own.

use super::marks::Ruling;

const RIGHT: &str = "right correct pareizi pareizs pareiza pareizais pareizā malacis richtig korrekt \
    верно правильно";
const WRONG: &str = "wrong incorrect fail failure failed nepareizi nepareizs nepareiza kļūda \
    falsch неверно неправильно";
/// These may come before a verdict.
const LEADING: &str = "also and yes no sorry good well done that this the it is isn s you are re very \
    quite arī jā nē diemžēl labi tas tā šis šī ir ļoti pilnīgi gluži auch ja тоже да";
/// So may these, which make a right one wrong.
const DENYING: &str = "not t almost nearly nav ne gandrīz nicht fast не почти";
/// These may stand on either side of it.
const NOUNS: &str =
    "answer move solution line variation too again atbilde gājiens risinājums variants";
/// What follows these is the reason for a verdict.
const REASONING: &str = "because since jo tāpēc weil";

/// Chinese, Japanese and Korean, whose words stand without spaces.
const GLUED: [(Ruling, &str); 2] = [
    (Ruling::Right, "正解 正确 正確 정해 정답"),
    (Ruling::Wrong, "失败 失敗 不正解 不正确 错误 錯誤 실패 오답"),
];
/// What may follow those: "diagram", "answer", "it is", and a number.
const GLUED_ENDINGS: &str = "图圖図答案了ですした입니다도一二三四五";

/// Of two verdicts, the wrong one stands.
pub fn of(comment: &str) -> Option<Ruling> {
    let comment = comment.to_lowercase().replace(" - ", "–");
    let sentences = comment.split_inclusive(|it| ".!?\n()。！？".contains(it));
    let sentences = sentences.filter(|it| it.contains(char::is_alphabetic)).enumerate();
    let statements = sentences.filter(|(_, it)| !it.ends_with(['?', '？']) && !names_a_move(it));
    let marks = statements.flat_map(|(number, sentence)| {
        let alone = sentence.split(['–', '—', '，']).filter_map(whole);
        alone.chain(opening(sentence).filter(|_| number == 0))
    });
    marks.min()
}

/// As in "Correct: B1", which speaks of another move than its own.
fn names_a_move(sentence: &str) -> bool {
    let named = sentence.split_once([':', '–', '—']).and_then(|(_, rest)| rest.split(',').next());
    named.is_some_and(|named| matches!(words(named)[..], [word] if is_point(word)))
}

/// "Correct idea" praises less than the move, but "Wrong direction" is wrong all the same.
fn opening(sentence: &str) -> Option<Ruling> {
    let mut clauses = sentence.split([',', ':', ';', '–', '—']).map(words);
    let clause = clauses.find(|words| !words.iter().all(|word| is_among(word, LEADING)))?;
    let (mark, rest) = begin(&clause)?;
    let mut rest = rest.iter().take_while(|word| !is_among(word, REASONING));
    (is_among(clause[0], WRONG) || rest.all(|word| is_trailing(word))).then_some(mark)
}

/// The verdict of a text that is nothing else.
fn whole(text: &str) -> Option<Ruling> {
    let words = words(text);
    let spaced = begin(&words).filter(|(_, rest)| rest.iter().all(|word| is_trailing(word)));
    spaced.map(|(mark, _)| mark).or_else(|| glued(words.first()?))
}

/// The verdict that `words` begin with, and the words after it.
fn begin<'a>(words: &'a [&'a str]) -> Option<(Ruling, &'a [&'a str])> {
    let is_filler = |word| [LEADING, DENYING, NOUNS].into_iter().any(|list| is_among(word, list));
    let at = words.iter().position(|word| !is_filler(word))?;
    let is_denied = words[..at].iter().any(|word| is_among(word, DENYING));
    let mark = match (is_among(words[at], RIGHT), is_among(words[at], WRONG), is_denied) {
        (true, _, false) => Ruling::Right,
        (true, _, true) | (_, true, false) => Ruling::Wrong,
        _ => return None,
    };
    Some((mark, &words[at + 1..]))
}

fn glued(text: &str) -> Option<Ruling> {
    GLUED.into_iter().find_map(|(mark, words)| {
        let rest = words.split(' ').find_map(|word| text.strip_prefix(word))?;
        rest.chars().all(|it| it.is_numeric() || GLUED_ENDINGS.contains(it)).then_some(mark)
    })
}

fn words(text: &str) -> Vec<&str> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn is_trailing(word: &str) -> bool {
    is_among(word, NOUNS) || word.parse::<u8>().is_ok()
}

/// Such as "b1", or the label "b".
fn is_point(word: &str) -> bool {
    let number = word.strip_prefix(|it: char| it.is_ascii_lowercase());
    number.is_some_and(|number| number.is_empty() || number.parse::<u8>().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_all(comments: &str, mark: Option<Ruling>) {
        for comment in comments.split(" | ") {
            assert_eq!(of(comment.trim()), mark, "{comment}");
        }
    }

    #[test]
    fn a_verdict_opens_a_comment_or_stands_as_a_sentence() {
        assert_all(
            "Correct! | CORRECT answer | That's right. | Right, one eye is left. | Also correct | \
            Pareizi! | Jā, pareizi | Arī pareizi, bet garāk. | Baltie mirst. Pareizi! | Ko (correct) | \
            Correct because white is dead | Correct. B1 would be wrong. | Pareizā atbilde! | Labi, pareizi! | Well done, correct! | Correct: a ko | \
            黑先活，正解 | 正解 | 【正解图】 | 정해입니다",
            Some(Ruling::Right),
        );
        assert_all(
            "Incorrect | Not Correct | That isn't correct | Wrong. Correct is B1. | Nepareizi! | \
            Gandrīz pareizi, bet baltie izdzīvo. | Tas nav pareizi | Two eyes - wrong | \
            Šis gājiens ir nepareizs. | Right, but White gets a ko. Wrong. | \
            Wrong direction | 失败 | 不正解 | 실패",
            Some(Ruling::Wrong),
        );
    }

    #[test]
    fn the_same_word_inside_a_sentence_is_none() {
        assert_all(
            "Baltie atbild pareizi un izdzīvo. | The correct move is B1. | Correct is B1 | \
            Correction | the right side | Right side is bigger | Right away white lives | Correct? | \
            Pareizi būtu A1. | Pareizā atbilde: B1 | Correct answer: B1 | Not wrong | 正解は左 | \
            Pareiza doma, bet par lēnu. | Correct shape but White lives. | Pareizi – B8. | \
            Pareizi atbildot, baltie izdzīvo. | Pareiza atbilde no baltajiem | 正确答案在A位 | \
            正解图中黑1才是要点 | White lives. White answers correctly. | Nothing is wrong here",
            None,
        );
    }
}
