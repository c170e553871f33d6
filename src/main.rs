//! The `mathduel` program.

fn main() -> std::process::ExitCode {
    mathduel::run()
}
