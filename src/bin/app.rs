//! The page.

fn main() {
    curveout::web::run_page();
}
