//! The teacher's phone as a camera for answer cards. A photo is handed on, and never stored.

use std::sync::{Arc, Mutex};

use axum::Json;
use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use super::guard::{Sent, read_body};
use super::refusal::Refusal;
use super::status::Photos;
use super::token::{Jar, Token};
use super::{Shared, limits, locked};
use crate::records::TokenHash;

/// Gives a sentence for the phone: what was read, or why nothing was.
pub(super) type Reader = Arc<dyn Fn(&[u8]) -> Result<String, String> + Send + Sync>;

pub(super) struct Camera {
    loan: Mutex<Option<Loan>>,
    /// Two, so that an upload that stalled does not hold up the next.
    uploads: Semaphore,
}

struct Loan {
    key: Key,
    reader: Reader,
}

/// The class sees the projector too, so the link's secret is traded once for a token.
#[derive(PartialEq)]
enum Key {
    Secret(TokenHash),
    Token(TokenHash),
}

#[derive(Deserialize)]
pub(super) struct Claim {
    secret: String,
}

impl Camera {
    pub(super) fn new() -> Self {
        Self { loan: Mutex::default(), uploads: Semaphore::new(2) }
    }

    /// Gives the secret. Any earlier phone is out.
    pub(super) fn offer(&self, reader: Reader) -> Token {
        let secret = Token::fresh();
        *locked(&self.loan) = Some(Loan { key: Key::Secret(secret.hash()), reader });
        secret
    }

    pub(super) fn withdraw(&self) {
        locked(&self.loan).take();
    }

    pub(super) fn status(&self) -> Photos {
        match *locked(&self.loan) {
            None => Photos::Off,
            Some(Loan { key: Key::Secret(_), .. }) => Photos::Offered,
            Some(Loan { key: Key::Token(_), .. }) => Photos::Claimed,
        }
    }

    fn trade(&self, secret: &str) -> Option<Token> {
        let (mut loan, token) = (locked(&self.loan), Token::fresh());
        let loan = loan.as_mut().filter(|loan| loan.key == Key::Secret(TokenHash::of(secret)))?;
        loan.key = Key::Token(token.hash());
        Some(token)
    }

    fn reader_for(&self, headers: &HeaderMap) -> Option<Reader> {
        let key = Key::Token(Jar::Camera.token_in(headers)?);
        locked(&self.loan).as_ref().filter(|it| it.key == key).map(|it| Arc::clone(&it.reader))
    }
}

pub(super) async fn claim(
    State(room): State<Arc<Shared>>,
    headers: HeaderMap,
    Sent(Claim { secret }): Sent<Claim>,
) -> Result<Response, Refusal> {
    if room.camera.reader_for(&headers).is_some() {
        return Ok(Json(json!({})).into_response());
    }
    let token = room.camera.trade(&secret).ok_or(Refusal::PhotoLinkUsed)?;
    room.door.wake();
    Ok((Jar::Camera.set(Some(&token)), Json(json!({ "token": token.0 }))).into_response())
}

pub(super) async fn receive(
    State(room): State<Arc<Shared>>,
    request: Request,
) -> Result<Json<Value>, Refusal> {
    let reader = room.camera.reader_for(request.headers()).ok_or(Refusal::PhotoLinkUsed)?;
    let _turn = room.camera.uploads.try_acquire().map_err(|_| Refusal::TooMany)?;
    let photo = read_body(request.into_body(), limits::PHOTO_BYTES, limits::PHOTO_TIME).await?;
    let read = tokio::task::spawn_blocking(move || reader(&photo)).await;
    let news = read.map_err(|_| Refusal::Malformed)?.map_err(Refusal::Because)?;
    Ok(Json(json!({ "news": news })))
}
