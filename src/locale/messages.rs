//! Looks up the embedded Fluent messages.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::Language;

pub(crate) type Argument<'a> = fluent_bundle::FluentValue<'a>;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// The message `id`, or `message.attribute`. Prefer the `tr!` macro.
pub(crate) fn message(language: Language, id: &str, arguments: &[(&str, Argument)]) -> String {
    let bundle = bundle(language);
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => bundle
            .get_message(id)
            .and_then(|message| message.get_attribute(attribute))
            .map(|attribute| attribute.value()),
        None => bundle.get_message(id).and_then(|message| message.value()),
    };
    debug_assert!(pattern.is_some(), "no message {id} in {language:?}");
    let Some(pattern) = pattern else {
        return id.to_owned();
    };
    let arguments: FluentArgs = arguments.iter().cloned().collect();
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id} in {language:?}: {errors:?}");
    text.into_owned()
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
        [const { OnceLock::new() }; _];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // Isolation marks serve right-to-left text, and the fonts have no glyph for them.
        bundle.set_use_isolating(false);
        let files = LOCALES.get_dir(language.tag()).into_iter().flat_map(Dir::files);
        for source in files.filter_map(|file| file.contents_utf8()) {
            let resource =
                FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
        }
        bundle
    })
}
