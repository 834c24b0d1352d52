//! The editor.

use super::*;
use crate::engine::Shape;
use crate::state::edit::{Edit, EditorView};

pub const WHITE: Tool = Tool::Stone(Side::Second);

impl Tab {
    pub fn take(&mut self, tool: Tool) -> &mut Self {
        self.send(EditIntent::Choose(tool))
    }

    pub fn editor(&self) -> EditorView {
        self.app.view(Edit::view).unwrap()
    }

    pub fn write(&mut self, field: Field, text: &str) -> &mut Self {
        self.send(EditIntent::Write(field, text.to_owned()))
    }
}

/// The editor on five columns and three rows.
pub fn study(memory: &Memory) -> Tab {
    let mut app = memory.open("#/go");
    app.edit_go(|draft| (draft.size.columns, draft.size.rows) = ("5".into(), "3".into()));
    app.send(SetupIntent::NewPosition);
    app
}

#[test]
fn a_new_position_opens_with_the_black_stone_and_a_second_tap_takes_a_stone_off() {
    let mut app = study(&Memory::default());
    assert_eq!(app.run("A1 B1 C1 B1").take(WHITE).run("C1 E3").drawn(), "....O ..... X.O..");
    assert_eq!(app.take(Tool::Erase).run("A1").drawn(), "....O ..... ..O..");
    assert_eq!(app.sgf_moves(), "");
}

#[test]
fn every_edit_is_saved_at_once_and_can_be_undone() {
    let memory = Memory::default();
    let mut app = study(&memory);
    let edits: [&dyn Fn(&mut Tab); 10] = [
        &|app| _ = app.run("A1"),
        &|app| _ = app.send(EditIntent::GiveTurn(Side::Second)),
        &|app| _ = app.take(Tool::Shape(Shape::Circle)).run("A1"),
        &|app| _ = app.take(Tool::Letter).run("B2"),
        &|app| _ = app.write(Field::Comment, "W").write(Field::Comment, "Why?"),
        &|app| _ = app.write(Field::Rank(Side::First), "5k"),
        &|app| _ = app.take(Tool::Move).run("C2"),
        &|app| _ = app.run("back D2"),
        &|app| _ = app.send(EditIntent::Promote),
        &|app| _ = app.send(EditIntent::Cut),
    ];
    let file = |app: &mut Tab| app.download().unwrap().text;
    let mut files = vec![file(&mut app)];
    for edit in edits {
        edit(&mut app);
        assert_ne!(files.last(), Some(&file(&mut app)));
        assert_eq!(file(&mut memory.open("#/go")), file(&mut app));
        files.push(file(&mut app));
    }
    for earlier in files.iter().rev().skip(1) {
        assert_eq!(&file(app.run("undo")), earlier);
    }
    for later in files.iter().skip(1) {
        assert_eq!(&file(app.run("redo")), later);
    }
    assert_eq!(memory.saves().len(), 1);
}

#[test]
fn letters_and_numbers_take_the_first_that_is_free() {
    let mut app = study(&Memory::default());
    app.take(Tool::Letter).run("A1 B1 C1 A1 D1").take(Tool::Number).run("A2 B2");
    for (name, label) in [("D1", "A"), ("B1", "B"), ("C1", "C"), ("B2", "2")] {
        assert_eq!(app.at(name).figure, Some(Figure::Label(label.into())));
    }
}

#[test]
fn a_position_that_cannot_stand_is_refused() {
    let mut app = study(&Memory::default());
    app.run("A1").take(WHITE).run("A2 B1");
    assert_eq!(app.refusal(), Some(t!(smothered, name = "A1")));
    app.take(Tool::Move).run("E3 first").take(WHITE).run("E3");
    assert_eq!(app.refusal(), Some(t!(obstructs, name = "E3")));
    assert_eq!(app.drawn(), "..... O.... X....");
}

#[test]
fn editing_a_played_game_keeps_its_moves_and_its_result() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    app.run("A1 B1 C1 resign").send(Stage::Edit).run("back").send(EditIntent::Cut);
    assert_eq!(app.refusal(), Some(t!(played_moves_stay)));
    assert_eq!(app.take(WHITE).run("E3").remark(), Some(t!(set_up_aside)));
    assert_eq!(app.send(Stage::Game).run("return").result().unwrap(), "B+R");
    assert_eq!(app.drawn(), "..... ..... XOX..");

    app.send(Stage::Edit).take(Tool::Move).run("first D2").send(EditIntent::Promote);
    assert_eq!(app.remark(), Some(t!(promoted_with_result)));
    assert!(app.sgf_moves().starts_with("B+R (;B[db])"), "{}", app.sgf_moves());
    assert!(
        app.run("delete").sgf_moves().starts_with("B+R ;B[ac];W[bc];B[cc]"),
        "{}",
        app.sgf_moves()
    );
}

#[test]
fn any_position_is_played_on_as_a_new_game() {
    let memory = Memory::default();
    let mut app = study(&memory);
    app.run("A1 B1").send(EditIntent::GiveTurn(Side::Second));
    app.send(EditIntent::PlayOn { with_computer: true });
    assert!(matches!(app.screen(), Screen::Game(..)) && app.job().is_none());
    assert!(app.run("C2").job().unwrap().is_move());
    assert_eq!((app.drawn().as_str(), memory.saves().len()), ("..... ..O.. XX...", 2));
}

#[test]
fn the_computer_waits_while_its_game_is_edited() {
    let mut app = Memory::default().open("#/go");
    app.edit_go(|draft| draft.players.choose_opponent(Opponent::Computer));
    assert!(app.begin().run("E5").send(Stage::Edit).job().is_none());
    assert!(app.send(Stage::Game).job().is_some());
}

#[test]
fn an_edit_in_another_tab_makes_no_second_copy() {
    let memory = Memory::default();
    let mut app = study(&memory);
    memory.open("#/go").run("A1");
    app.check_storage().run("B1");
    assert_eq!((app.drawn().as_str(), memory.saves().len()), ("..... ..... XX...", 1));
}

#[test]
fn the_tree_marks_forks_and_comments_and_is_absent_from_a_plain_game() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    assert!(!app.run("A1 B1 undo C1").play().has_tree);
    assert!(app.paste("(;SZ[5];B[aa](;W[bb]C[x];B[cc])(;W[dd]))").play().has_tree);
    let tree = app.app.view(Play::tree).unwrap().unwrap();
    let nodes: Vec<_> = tree.nodes.iter().map(|it| (it.column, it.row, it.has_comment)).collect();
    assert_eq!(nodes, [(0, 0, false), (1, 0, false), (2, 0, true), (3, 0, false), (2, 1, false)]);
    app.send(Action::Look(Travel::To(tree.node_at(2, 1).unwrap())));
    assert!(app.at("D2").last);
}

#[test]
fn playing_on_from_a_won_capture_go_is_a_game_with_nothing_captured() {
    let mut app = small_go(&Memory::default(), RuleChoice::Capture);
    let stones = app.run("A2 A1 B1").drawn();
    assert!(app.is_over());
    app.send(Stage::Edit).send(EditIntent::PlayOn { with_computer: false });
    assert_eq!((app.drawn(), app.phase()), (stones, Phase::Moving));
    assert!(!app.run("D2").is_over());
}
