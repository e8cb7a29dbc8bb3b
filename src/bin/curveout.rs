//! The command line.

fn main() -> std::process::ExitCode {
    curveout::cli::run()
}
