//! What every request passes before a route sees it, and what every response carries.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use serde::de::DeserializeOwned;

use super::connections::{Line, Worth};
use super::refusal::Refusal;
use super::token::Jar;
use super::{Shared, limits};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";
const USUAL_HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// A small body of JSON.
pub(super) struct Sent<T>(pub(super) T);

pub(super) async fn guard(
    State(room): State<Arc<Shared>>,
    Extension(line): Extension<Arc<Line>>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = match admit(&room, &line, &mut request).await {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.worded(room.language),
    };
    if let Some(refusal) = response.extensions_mut().remove::<Refusal>() {
        response = refusal.worded(room.language);
    }
    for (name, value) in USUAL_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Leaves the device that asks, if it is one, in the request.
async fn admit(room: &Shared, line: &Line, request: &mut Request) -> Result<(), Refusal> {
    if !is_for_this_room(request.headers(), line.local) {
        return Err(Refusal::Foreign);
    }
    let token = Jar::Student.token_in(request.headers());
    let device = || room.door.device(token?);
    wait(match device() {
        Some(device) => {
            line.set_worth(Worth::Device);
            room.pace.devices.turn(device.student, Instant::now())
        }
        None => room.pace.strangers.turn(line.peer, Instant::now()),
    })
    .await?;
    if let Some(device) = device() {
        request.extensions_mut().insert(device);
    }
    Ok(())
}

pub(super) async fn wait(turn: Option<Duration>) -> Result<(), Refusal> {
    let time = turn.ok_or(Refusal::TooMany)?;
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
    Ok(())
}

/// A name is refused, since any web site can point its own at this computer.
pub(super) fn is_for_this_room(headers: &HeaderMap, local: IpAddr) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else {
        return false;
    };
    let is_ours = |authority: Authority| match authority.host() {
        "localhost" => local.is_loopback(),
        address => address.trim_matches(['[', ']']).parse() == Ok(local),
    };
    let own_origin = format!("http://{host}");
    !host.contains('@')
        && host.parse().is_ok_and(is_ours)
        && headers.get_all(header::ORIGIN).iter().all(|origin| *origin == own_origin)
}

pub(super) async fn read_body(body: Body, most: usize, time: Duration) -> Result<Bytes, Refusal> {
    if axum::body::HttpBody::size_hint(&body).lower() > most as u64 {
        return Err(Refusal::TooLarge);
    }
    let read = tokio::time::timeout(time, axum::body::to_bytes(body, most)).await;
    read.map_err(|_| Refusal::TooSlow)?.map_err(|_| Refusal::TooLarge)
}

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Sent<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let bytes = read_body(request.into_body(), limits::BODY_BYTES, limits::BODY_TIME).await?;
        serde_json::from_slice(&bytes).map(Self).map_err(|_| Refusal::Malformed)
    }
}
