//! The `mathduel` program.

// Double-clicked on Windows, it opens no console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    // Started from a console, it still prints there. This fails only where there is none.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    mathduel::run()
}
