//! `mathduel` with no command.

use crate::cli::{Context, Outcome, Status};
use crate::locale::Language;
use crate::room::Listen;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// Draw the window on the processor, as is done by itself where OpenGL is missing
    #[arg(long)]
    no_opengl: bool,
    /// Where the window lets devices in: an address of this computer, with or without a port
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<Listen>,
}

/// `language` is the one named on the command line, which wins over the settings.
#[cfg(feature = "window")]
pub(super) fn run(arguments: Arguments, context: &Context, language: Option<Language>) -> Outcome {
    use crate::ui::{Renderer, open};
    let renderer = if arguments.no_opengl { Renderer::Software } else { Renderer::OpenGl };
    open(&context.data_dir, language, renderer, arguments.listen.unwrap_or(Listen::EVERYWHERE))?;
    Ok(Status::Success)
}

#[cfg(not(feature = "window"))]
pub(super) fn run(_: Arguments, context: &Context, _: Option<Language>) -> Outcome {
    eprintln!("{}", crate::locale::tr!(context.language, "window-not-built"));
    Ok(Status::BadInput)
}
