//! `include_dir!` cannot tell Cargo that a file was added or changed, so this script does.

fn main() {
    for embedded in ["assets", "cards", "question_banks"] {
        println!("cargo::rerun-if-changed={embedded}");
    }
}
