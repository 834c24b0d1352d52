//! The Web Worker that plays tic-tac-toe.

fn main() {
    laukums::serve_line_games();
}
