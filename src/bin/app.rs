//! The page and its workers. They are one program, so a page can never meet another version's worker.

fn main() {
    match web_sys::window() {
        Some(_) => curveout::web::run_page(),
        None => curveout::web::run_worker(),
    }
}
