//! The Magic page's workers for all that can wait until after the first result.

fn main() {
    curveout::web::run_search();
}
