//! Watches the embedded folders, which `include_dir!` cannot, and gives the Windows build its icon.

fn main() {
    for embedded in ["assets", "cards", "question_banks"] {
        println!("cargo::rerun-if-changed={embedded}");
    }
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("assets/icon.ico");
        resource.set("ProductName", "Math Duel").set("FileDescription", "Math Duel");
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the program will have no icon: {error}");
        }
    }
}
