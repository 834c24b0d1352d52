//! The Web Worker that works out a file's encoding: too heavy to download unless a file needs it.

fn main() {
    laukums::serve_decoder();
}
