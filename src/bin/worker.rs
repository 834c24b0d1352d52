//! The Web Worker in which the opponents think.

fn main() {
    laukums::serve_opponents();
}
