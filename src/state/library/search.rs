//! Finding a game by its words, whatever their case and their accents.

pub struct Query(Vec<String>);

impl Query {
    pub fn new(typed: &str) -> Self {
        Self(fold(typed).split_whitespace().map(str::to_owned).collect())
    }

    /// Whether `text` holds every word. It is not asked for if there are none.
    pub fn finds(&self, text: impl FnOnce() -> String) -> bool {
        if self.0.is_empty() {
            return true;
        }
        let text = fold(&text());
        self.0.iter().all(|word| text.contains(word))
    }
}

/// Lower case, with Latvian letters as they are typed on a keyboard that lacks them.
fn fold(text: &str) -> String {
    const ACCENTED: &str = "āčēģīķļņšūž";
    const PLAIN: &str = "acegiklnsuz";
    let plain = |letter| ACCENTED.chars().zip(PLAIN.chars()).find(|&(it, _)| it == letter);
    text.to_lowercase().chars().map(|letter| plain(letter).map_or(letter, |(_, it)| it)).collect()
}
