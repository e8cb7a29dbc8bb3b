//! The Magic page and its workers.

fn main() {
    curveout::web::run_magic();
}
