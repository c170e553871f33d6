//! The secret by which a browser is known again.

use axum::http::{HeaderMap, HeaderName, header};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use crate::records::TokenHash;

const A_YEAR: u32 = 365 * 24 * 60 * 60;

pub(super) struct Token(pub(super) String);

/// Which cookie holds it. A cookie knows no port, so it outlasts a change of one.
#[derive(Clone, Copy)]
pub(super) enum Jar {
    Student,
    Camera,
}

impl Token {
    pub(super) fn fresh() -> Self {
        Self(BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 18]>()))
    }

    pub(super) fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }
}

impl Jar {
    fn name(self) -> &'static str {
        match self {
            Self::Student => "mathduel",
            Self::Camera => "mathduel-camera",
        }
    }

    /// From `Authorization`, or else from the cookie.
    pub(super) fn token_in(self, headers: &HeaderMap) -> Option<TokenHash> {
        let texts = |name| headers.get_all(name).into_iter().filter_map(|it| it.to_str().ok());
        let mut bearers = texts(header::AUTHORIZATION).filter_map(|text| {
            text.split_once(' ').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        });
        let mut cookies = texts(header::COOKIE)
            .flat_map(|text| text.split(';'))
            .filter_map(|pair| pair.trim().split_once('='));
        let (_, token) = bearers.next().or_else(|| cookies.find(|it| it.0 == self.name()))?;
        Some(TokenHash::of(token.trim()))
    }

    /// With no token, the cookie is taken away.
    pub(super) fn set(self, token: Option<&Token>) -> [(HeaderName, String); 1] {
        let (value, age) = token.map_or(("", 0), |token| (&token.0, A_YEAR));
        let rules = format!("Max-Age={age}; Path=/api; HttpOnly; SameSite=Strict");
        [(header::SET_COOKIE, format!("{}={value}; {rules}", self.name()))]
    }
}
