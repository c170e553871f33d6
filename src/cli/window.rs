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
    /// Start in the editor of questions
    #[arg(long, hide = true)]
    editor: bool,
}

/// `language` is the one named on the command line, which wins over the settings.
#[cfg(feature = "window")]
pub(super) fn run(arguments: Arguments, context: &Context, language: Option<Language>) -> Outcome {
    use crate::ui::{FirstScreen, Renderer, open};
    let renderer = if arguments.no_opengl { Renderer::Software } else { Renderer::OpenGl };
    let listen = arguments.listen.unwrap_or(Listen::EVERYWHERE);
    let first = if arguments.editor { FirstScreen::Editor } else { FirstScreen::Usual };
    open(&context.data_dir, language, renderer, listen, first)?;
    Ok(Status::Success)
}

#[cfg(not(feature = "window"))]
pub(super) fn run(_: Arguments, context: &Context, _: Option<Language>) -> Outcome {
    eprintln!("{}", crate::locale::tr!(context.language, "window-not-built"));
    Ok(Status::BadInput)
}
