//! The web worker that analyses decks.

fn main() {
    curveout::web::run_worker();
}
