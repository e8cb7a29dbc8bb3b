//! The Magic page's tabs that can wait until one is opened.

fn main() {
    curveout::web::run_panels();
}
