//! All that the routes parse, with no socket, for fuzzing.

use axum::http::{HeaderMap, HeaderValue, header};
use serde::de::DeserializeOwned;

use super::answering::{Answer, Preview, TableOrder};
use super::joining::{ByCode, ByName};
use super::photos::Claim;
use super::token::Jar;
use super::{given, guard, limits};
use crate::bank::{Key, Origin, Posed, PosedChoice};
use crate::locale::Language;
use crate::math::{self, Kind};
use crate::records::Code;

/// Takes three lines as the values of `Host`, `Origin` and the token's headers, and the rest as a
/// body. Gives how many of the parsers took their part.
pub(crate) fn parse_as_routes_do(bytes: &[u8]) -> usize {
    let mut lines = bytes.splitn(4, |&byte| byte == b'\n');
    let [host, origin, token, body] = [(); 4].map(|()| lines.next().unwrap_or_default());
    let values = [
        (header::HOST, host),
        (header::ORIGIN, origin),
        (header::AUTHORIZATION, token),
        (header::COOKIE, token),
    ];
    let header = |(name, value)| Some((name, HeaderValue::from_bytes(value).ok()?));
    let headers: HeaderMap = values.into_iter().filter_map(header).collect();
    let body = &body[..body.len().min(limits::BODY_BYTES)];
    // A fuzzer seldom finds the JSON around an answer, so the bare body is handed in too.
    hand_in(&String::from_utf8_lossy(body), host.len());
    let taken = [
        guard::is_for_this_room(&headers, [127, 0, 0, 1].into()),
        Jar::Student.token_in(&headers).is_some(),
        read(body).map(|ByCode { code }| Code::typed(&code).to_string()).is_some(),
        read::<ByName>(body).is_some(),
        read::<Claim>(body).is_some(),
        read::<TableOrder>(body).is_some(),
        read::<Answer>(body).is_some_and(|answer| hand_in(&answer.given, host.len())),
    ];
    taken.into_iter().filter(|&is_taken| is_taken).count()
}

fn read<T: DeserializeOwned>(body: &[u8]) -> Option<T> {
    serde_json::from_slice(body).ok()
}

/// `variant` picks the kind of question and its language.
fn hand_in(given: &str, variant: usize) -> bool {
    let given: String = given.chars().take(limits::ANSWER_CHARACTERS).collect();
    let choices = || ["$x^2$", "B"].map(|it| PosedChoice { text: it.into(), right: true }).into();
    let typed = Kind::ALL.map(|kind| Key::Typed(math::Key::new(kind, "1").into()));
    let keys =
        [&typed[..], &[Key::Choice(choices()), Key::Choices(choices()), Key::Truth(true)]].concat();
    let posed = Posed {
        origin: Origin::default(),
        language: Language::ALL[variant / keys.len() % Language::ALL.len()],
        prompt: String::new(),
        figure: None,
        key: keys[variant % keys.len()].clone(),
        solution: String::new(),
        mistakes: Vec::new(),
    };
    let question = posed.shown();
    let preview = serde_json::to_string(&Preview::of(&question, &given));
    preview.is_ok() && given::response(&question, &given).is_some()
}
