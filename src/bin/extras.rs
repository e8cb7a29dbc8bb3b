//! The other three tools' pages and their workers.

fn main() {
    curveout::web::run_extras();
}
