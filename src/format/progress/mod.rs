//! How far each learner has come, as a log that only grows, so that any two copies add up. It names
//! lessons and problems by their ids alone, and a release may add or reorder them.

mod learner;
mod version_1;

use serde::{Deserialize, Serialize};

pub use self::learner::{Attempt, Learner, Mark, OwnMistake, RatedGame};

const VERSION: u64 = 2;
/// Each is compared with every other, so a text with more counts as damaged.
const MAX_LEARNERS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Progress {
    version: u64,
    /// No two have an id or a name in common. They stand in the order of their names.
    learners: Vec<Learner>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, learners: Vec::new() }
    }
}

impl Progress {
    /// `None` if it is damaged, or from a later version.
    pub fn read(text: &str) -> Option<Self> {
        let learners = match serde_json::from_str(text) {
            Ok(Self { version: VERSION, learners }) if learners.len() <= MAX_LEARNERS => learners,
            _ => vec![version_1::read(text)?],
        };
        let mut progress = Self::default();
        progress.add_all(learners);
        Some(progress)
    }

    /// What the readable ones of `texts` add up to. `None` if they have too many learners.
    pub fn read_all(texts: &[String]) -> Option<Self> {
        let mut learners = Vec::new();
        for progress in texts.iter().filter_map(|text| Self::read(text)) {
            learners.extend(progress.learners);
            (learners.len() <= MAX_LEARNERS).then_some(())?;
        }
        let mut all = Self::default();
        all.add_all(learners);
        Some(all)
    }

    /// Equal progress gives the same text.
    pub fn write(&self) -> String {
        // Numbers, strings and lists of them cannot fail to serialise.
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn everyone(&self) -> &[Learner] {
        &self.learners
    }

    /// Those that have not been removed.
    pub fn learners(&self) -> impl Iterator<Item = &Learner> {
        self.learners.iter().filter(|learner| !learner.is_removed)
    }

    pub fn with_id(&self, id: u32) -> Option<&Learner> {
        self.learners().find(|it| it.ids.contains(&id))
    }

    /// The learner with this id if they are here, and otherwise the first.
    pub fn chosen(&self, id: Option<u32>) -> Option<&Learner> {
        id.and_then(|id| self.with_id(id)).or_else(|| self.learners().next())
    }

    pub fn add(&mut self, learner: Learner) {
        self.add_all(vec![learner]);
    }

    /// Merges what comes from elsewhere. Two learners without a name are taken for one person only
    /// if each is alone; otherwise the newcomer is given the `name` of its id. False, and nothing
    /// changes, if there would be too many.
    pub fn import(&mut self, mut other: Self, name: impl Fn(u32) -> String) -> bool {
        let is_one_to_one = self.learners.len() == 1 && other.learners.len() == 1;
        let has_unnamed = self.learners.iter().any(|it| it.name.is_empty());
        for learner in &mut other.learners {
            let is_known = self.learners.iter().any(|it| !it.ids.is_disjoint(&learner.ids));
            if learner.name.is_empty() && has_unnamed && !is_known && !is_one_to_one {
                learner.name = name(learner.ids.first().copied().unwrap_or_default());
            }
        }
        let mut all = self.clone();
        all.merge(other);
        let fits = all.learners.len() <= MAX_LEARNERS;
        if fits {
            *self = all;
        }
        fits
    }

    pub fn merge(&mut self, other: Self) {
        self.add_all(other.learners);
    }

    /// Ids come first, since an old copy may have a name that is now somebody else's.
    fn add_all(&mut self, more: Vec<Learner>) {
        self.learners.extend(more);
        self.join(|one, other| !one.ids.is_disjoint(&other.ids));
        self.join(|one, other| one.is_called(&other.name));
        self.learners.sort_by(|one, other| one.name.cmp(&other.name));
    }

    fn join(&mut self, are_same: fn(&Learner, &Learner) -> bool) {
        for mut learner in std::mem::take(&mut self.learners) {
            while let Some(index) = self.learners.iter().position(|it| are_same(it, &learner)) {
                learner.absorb(self.learners.swap_remove(index));
            }
            self.learners.push(learner);
        }
    }
}
