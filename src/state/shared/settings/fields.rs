//! The settings as the named texts that are stored. The names and spellings here are the format.

use super::{Aid, BackupAdvice, Preferences, Settings, ThinkingTime};
use crate::engine::{Grade, Kind, Level, Seat, Side, TimeControl, mnk};
use crate::state::shared::Stage;
use crate::state::shared::draft::{CLOCKS, PlayersDraft, RuleChoice, SizeDraft};
use crate::state::shared::tab_memory::key;
use crate::text::Language;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(pub Vec<(String, String)>);

impl Fields {
    /// What is missing or unreadable keeps its default.
    pub fn read(&self) -> Settings {
        let mut settings = Settings::default();
        visit(&mut settings, &mut |name, field| {
            if let Some((_, text)) = self.0.iter().find(|(known, _)| known == name) {
                field.read(text);
            }
        });
        settings
    }

    /// Names that this release does not know are left as they are.
    pub fn write(&mut self, settings: &Settings) {
        visit(&mut settings.clone(), &mut |name, field| {
            self.0.retain(|(known, _)| known != name);
            self.0.extend(field.spell().map(|text| (name.to_owned(), text)));
        });
    }
}

type Visitor<'a> = &'a mut dyn FnMut(&str, &mut dyn Field);

/// Offers every field under its name, so that reading and writing share one list.
fn visit(
    Settings {
        preferences,
        mnk,
        five,
        go,
        beaten,
        resume,
        backup,
        pupil,
        learner,
        lesson,
        trained,
    }: &mut Settings,
    field: Visitor,
) {
    visit_preferences(preferences, field);
    visit_form(Kind::Mnk, &mut mnk.size, &mut mnk.players, field);
    field("mnk.win-length", &mut mnk.win_length);
    field("mnk.mark-1", &mut mnk.marks[Side::First]);
    field("mnk.mark-2", &mut mnk.marks[Side::Second]);
    field("mnk.early-draw", &mut mnk.early_draw);
    visit_form(Kind::Five, &mut five.size, &mut five.players, field);
    field("five.rules", &mut five.rules);
    field("five.swap2", &mut five.has_swap2);
    visit_form(Kind::Go, &mut go.size, &mut go.players, field);
    field("go.rules", &mut go.rules);
    field("go.komi", &mut go.komi);
    field("go.handicap", &mut go.handicap);
    field("go.capture-goal", &mut go.capture_goal);
    field("go.beaten", beaten);
    field("go.member", &mut resume[Kind::Go].member);
    field("backup-advice", backup);
    field("pupil", pupil);
    field("learner", learner);
    field("lesson", lesson);
    field("trained", trained);
    for kind in Kind::ALL {
        field(&key(kind, "game"), &mut resume[kind].key);
        field(&key(kind, "stage"), &mut resume[kind].stage);
    }
}

fn visit_preferences(preferences: &mut Preferences, field: Visitor) {
    field("language", &mut preferences.language);
    field("thinking-seconds", &mut preferences.thinking_time);
    field("face-to-face", &mut preferences.is_face_to_face);
    field("sound", &mut preferences.sound);
    for (aid, name) in [
        (Aid::Liberties, "go.show-liberties"),
        (Aid::Atari, "go.show-atari"),
        (Aid::Numbers, "go.show-numbers"),
        (Aid::Estimate, "go.show-estimate"),
    ] {
        let mut is_on = preferences.aids.shows(aid);
        field(name, &mut is_on);
        preferences.aids = preferences.aids.with(aid, is_on);
    }
}

fn visit_form(kind: Kind, size: &mut SizeDraft, players: &mut PlayersDraft, field: Visitor) {
    field(&key(kind, "columns"), &mut size.columns);
    field(&key(kind, "rows"), &mut size.rows);
    for (side, name, seat) in
        [(Side::First, "name-1", "seat-1"), (Side::Second, "name-2", "seat-2")]
    {
        field(&key(kind, name), &mut players.names[side]);
        field(&key(kind, seat), &mut players.seats[side]);
    }
    field(&key(kind, "grade"), &mut players.grade);
    field(&key(kind, "clock"), &mut players.clock);
}

trait Field {
    /// `None` if nothing is to be stored.
    fn spell(&self) -> Option<String>;
    /// Leaves the value as it is if `text` spells none.
    fn read(&mut self, text: &str);
}

impl Field for String {
    fn spell(&self) -> Option<String> {
        Some(self.clone())
    }

    fn read(&mut self, text: &str) {
        text.clone_into(self);
    }
}

impl Field for Option<String> {
    fn spell(&self) -> Option<String> {
        self.clone()
    }

    fn read(&mut self, text: &str) {
        *self = Some(text.to_owned());
    }
}

macro_rules! number_field {
    ($number:ty) => {
        impl Field for Option<$number> {
            fn spell(&self) -> Option<String> {
                Some(self.map(|number| number.to_string()).unwrap_or_default())
            }

            fn read(&mut self, text: &str) {
                *self = text.parse().ok();
            }
        }
    };
}

number_field!(u32);
number_field!(usize);

/// A field with few enough values to list.
trait Choice: Copy {
    fn all() -> Vec<Self>;
    fn word(self) -> String;
}

impl<T: Choice> Field for T {
    fn spell(&self) -> Option<String> {
        Some(self.word())
    }

    fn read(&mut self, text: &str) {
        *self = Self::all().into_iter().find(|value| value.word() == text).unwrap_or(*self);
    }
}

impl Choice for bool {
    fn all() -> Vec<Self> {
        vec![false, true]
    }

    fn word(self) -> String {
        if self { "on" } else { "off" }.to_owned()
    }
}

impl Choice for Language {
    fn all() -> Vec<Self> {
        Self::all().collect()
    }

    fn word(self) -> String {
        self.tag().to_owned()
    }
}

impl Choice for ThinkingTime {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn word(self) -> String {
        self.seconds().to_string()
    }
}

impl Choice for BackupAdvice {
    fn all() -> Vec<Self> {
        vec![Self::NotDue, Self::Due, Self::Given]
    }

    fn word(self) -> String {
        ["not-due", "due", "given"][self as usize].to_owned()
    }
}

impl Choice for Stage {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn word(self) -> String {
        self.name().to_owned()
    }
}

impl Choice for mnk::Rules {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn word(self) -> String {
        ["freestyle", "exact", "renju"][self as usize].to_owned()
    }
}

impl Choice for RuleChoice {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn word(self) -> String {
        let word = match self {
            Self::Simple => "simple",
            Self::Japanese => "japanese",
            Self::Chinese => "chinese",
            Self::Capture => "capture",
        };
        word.to_owned()
    }
}

impl Choice for Grade {
    fn all() -> Vec<Self> {
        Self::all().collect()
    }

    fn word(self) -> String {
        match self.level() {
            level if Self::from(level) != self => self.number().to_string(),
            Level::Easy => "easy".to_owned(),
            Level::Medium => "medium".to_owned(),
            Level::Hard => "hard".to_owned(),
        }
    }
}

impl Choice for Option<Grade> {
    fn all() -> Vec<Self> {
        Grade::all().map(Some).collect()
    }

    fn word(self) -> String {
        self.map(Choice::word).unwrap_or_default()
    }
}

impl Choice for Seat {
    fn all() -> Vec<Self> {
        Grade::all().map(Self::Computer).chain([Self::Local, Self::Remote]).collect()
    }

    fn word(self) -> String {
        match self {
            Self::Local => "person".to_owned(),
            Self::Remote => "friend".to_owned(),
            Self::Computer(grade) => grade.word(),
        }
    }
}

impl Choice for Option<TimeControl> {
    fn all() -> Vec<Self> {
        CLOCKS.into_iter().map(Some).chain([None]).collect()
    }

    fn word(self) -> String {
        match self {
            None => "off".to_owned(),
            Some(TimeControl::Fischer { main, increment }) => format!("{main}+{increment}"),
            Some(TimeControl::ByoYomi { main, periods, period }) => {
                format!("{main}+{periods}x{period}")
            }
        }
    }
}
