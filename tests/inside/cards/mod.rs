//! Cards and decks: the built-in ones, their text, and a teacher's own files.

mod built_in;
mod files;
mod legality;
mod maths;
mod text;
mod trial;

use std::sync::LazyLock;

use crate::cards::Collection;

static BUILT_IN: LazyLock<Collection> = LazyLock::new(Collection::built_in);
