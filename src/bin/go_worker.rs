//! The Web Worker that plays Go.

fn main() {
    laukums::serve_go();
}
