//! The pages' own files, which are part of the program.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{Uri, header};
use axum::response::{Html, IntoResponse, Response};
use include_dir::{Dir, include_dir};

use super::Shared;
use super::refusal::Refusal;
use crate::locale::{Language, tr};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/room");
const FRAME: &str = include_str!("../../assets/room/index.html");
const ICON: &[u8] = include_bytes!("../../assets/icon.svg");

/// The messages that the scripts ask for.
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "gate-attack", "gate-continue", "pad-answer", "pad-key-base", "pad-key-cube-root",
    "pad-key-digits", "pad-key-erase", "pad-key-fraction", "pad-key-left", "pad-key-letters",
    "pad-key-power", "pad-key-right", "pad-key-root", "pad-key-space", "pad-key-square",
    "pad-keypad", "pad-read-as", "pad-right-answer", "pad-solution", "pad-submit", "room-absent",
    "room-absent-advice", "room-code", 
    "room-have-code", "room-join", "room-knocking", "room-lapsed", "room-life",
    "room-no-slip", "room-not-me", "room-offline", "room-photos-advice", "room-photos-reading",
    "room-photos-take", "room-photos-title", "room-pick-all", "room-pick-one",
    "room-refused", "room-sending", "room-table-advice", "room-table-over", "room-time-left", "room-unreachable",
    "room-waiting", "room-waiting-advice", "room-who", "tables-amount", "tables-atk",
    "tables-direct", "tables-gains", "tables-loses", "tables-monster", "ui-cancel",
];

pub(super) async fn file(State(room): State<Arc<Shared>>, uri: Uri) -> Result<Response, Refusal> {
    let name = uri.path().trim_start_matches('/');
    let (kind, bytes) = match (name, name.rsplit_once('.')) {
        ("", _) => return Ok(page("page.js", room.language)),
        ("photos", _) => return Ok(page("photos.js", room.language)),
        ("icon.svg", _) => ("image/svg+xml", ICON),
        (_, Some((_, "js"))) => ("text/javascript; charset=utf-8", contents(name)?),
        (_, Some((_, "css"))) => ("text/css; charset=utf-8", contents(name)?),
        (_, Some((_, "woff2"))) => ("font/woff2", contents(name)?),
        _ => return Err(Refusal::NotFound),
    };
    // Pictures and fonts are kept, so that they still show while the network is gone.
    let keeping = if kind.starts_with("text") { "no-cache" } else { "max-age=86400" };
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, keeping)], bytes).into_response())
}

fn contents(name: &str) -> Result<&'static [u8], Refusal> {
    Ok(FILES.get_file(name).ok_or(Refusal::NotFound)?.contents())
}

/// Only the program's own messages go into it.
fn page(script: &str, language: Language) -> Response {
    let words: BTreeMap<_, _> = WORDS.iter().map(|id| (id, tr!(language, id))).collect();
    let words = serde_json::to_string(&words).unwrap_or_default().replace('<', "\\u003c");
    let page = FRAME
        .replace("{language}", language.tag())
        .replace("{script}", script)
        .replace("{noscript}", &tr!(language, "room-needs-scripts"))
        .replace("{words}", &words);
    Html(page).into_response()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_scripts_get_just_the_messages_that_they_ask_for() {
        let scripts = FILES.files().filter(|file| file.path().extension().unwrap() == "js");
        let is_message = |text: &&str| {
            let area = text.split_once('-').map_or("", |(area, _)| area);
            ["gate", "pad", "room", "tables", "ui"].contains(&area)
        };
        let quoted = scripts.flat_map(|file| file.contents_utf8().unwrap().split('"'));
        assert_eq!(
            quoted.filter(is_message).collect::<BTreeSet<_>>(),
            WORDS.iter().copied().collect()
        );
    }
}
