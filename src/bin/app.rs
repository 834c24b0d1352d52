//! The page.

fn main() {
    laukums::start_page();
}
