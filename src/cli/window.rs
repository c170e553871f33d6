//! `mathduel` with no command.

use crate::cli::{Context, Outcome, Status};
use crate::locale::Language;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// Draw the window on the processor, as is done by itself where OpenGL is missing
    #[arg(long)]
    no_opengl: bool,
}

/// `language` is the one named on the command line, which wins over the settings.
#[cfg(feature = "window")]
pub(super) fn run(arguments: Arguments, context: &Context, language: Option<Language>) -> Outcome {
    use crate::ui::{Renderer, open};
    let renderer = if arguments.no_opengl { Renderer::Software } else { Renderer::OpenGl };
    open(&context.data_dir, language, renderer)?;
    Ok(Status::Success)
}

#[cfg(not(feature = "window"))]
pub(super) fn run(_: Arguments, context: &Context, _: Option<Language>) -> Outcome {
    eprintln!("{}", crate::locale::tr!(context.language, "window-not-built"));
    Ok(Status::BadInput)
}
