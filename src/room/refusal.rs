//! Why a request is not served.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::locale::{Language, tr};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Refusal {
    /// Its `Host` or its `Origin` is not this room.
    Foreign,
    NotFound,
    Malformed,
    TooLarge,
    TooSlow,
    TooMany,
    WrongCode,
    NamesNotOffered,
    PhotoLinkUsed,
    /// The lesson or the reader of cards has said why.
    Because(String),
    /// Nothing is wrong with the request, which may be tried again.
    NotSaved,
}

impl Refusal {
    fn explained(self, language: Language) -> (StatusCode, String) {
        let (status, id) = match self {
            Self::Because(why) => return (StatusCode::CONFLICT, why),
            Self::Foreign => (StatusCode::FORBIDDEN, "room-foreign"),
            Self::NotFound => (StatusCode::NOT_FOUND, "room-not-found"),
            Self::Malformed => (StatusCode::BAD_REQUEST, "room-malformed"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "room-too-large"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "room-unreachable"),
            Self::TooMany => (StatusCode::TOO_MANY_REQUESTS, "room-too-many"),
            Self::WrongCode => (StatusCode::FORBIDDEN, "room-wrong-code"),
            Self::NamesNotOffered => (StatusCode::FORBIDDEN, "room-names-not-offered"),
            Self::PhotoLinkUsed => (StatusCode::FORBIDDEN, "room-photos-link-used"),
            Self::NotSaved => (StatusCode::SERVICE_UNAVAILABLE, "room-not-saved"),
        };
        (status, tr!(language, id))
    }

    pub(super) fn worded(self, language: Language) -> Response {
        let (status, why) = self.explained(language);
        let mut response = (status, Json(json!({ "why": why }))).into_response();
        if status == StatusCode::TOO_MANY_REQUESTS {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("2"));
        }
        response
    }
}

/// The guard, which knows the room's language, puts it into words.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        axum::Extension(self).into_response()
    }
}
