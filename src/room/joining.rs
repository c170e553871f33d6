//! The routes by which a device comes in and leaves.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::{Value, json};

use super::connections::Line;
use super::device::Device;
use super::door::Standing;
use super::guard::{Sent, wait};
use super::refusal::Refusal;
use super::token::{Jar, Token};
use super::{Shared, limits};
use crate::locale::tr;
use crate::records::Code;
use crate::school::StudentId;

/// The device that asks. Anyone else is told where they stand, with status 401.
pub(super) struct Joined(pub(super) Arc<Device>);

#[derive(Deserialize)]
pub(super) struct ByCode {
    pub(super) code: String,
}

#[derive(Deserialize)]
pub(super) struct ByName {
    student: StudentId,
}

pub(super) async fn join(
    State(room): State<Arc<Shared>>,
    Extension(line): Extension<Arc<Line>>,
    Sent(ByCode { code }): Sent<ByCode>,
) -> Result<Response, Refusal> {
    wait(room.pace.codes.turn(line.peer, Instant::now())).await?;
    let Some(student) = room.door.holder_of(&Code::typed(&code)) else {
        if room.pace.wrong_codes.turn(line.peer, Instant::now()).is_none() {
            tokio::time::sleep(limits::WRONG_CODE_DELAY).await;
        }
        return Err(Refusal::WrongCode);
    };
    let token = Token::fresh();
    let hash = token.hash();
    room.change(move |records| records.keep_device(student, hash)).await?;
    if let Some(device) = room.door.device(hash) {
        device.attend(&room.host, &mut device.sights(&room.host)).await;
    }
    Ok(handing_over(&token))
}

pub(super) async fn names(State(room): State<Arc<Shared>>) -> Result<Json<Value>, Refusal> {
    let names = room.door.names().ok_or(Refusal::NamesNotOffered)?.into_iter();
    let students: Vec<_> = names.map(|(id, name)| json!({ "id": id, "name": name })).collect();
    Ok(Json(json!({ "students": students })))
}

/// The token is worth nothing until the teacher lets it in.
pub(super) async fn knock(
    State(room): State<Arc<Shared>>,
    Extension(line): Extension<Arc<Line>>,
    headers: HeaderMap,
    Sent(ByName { student }): Sent<ByName>,
) -> Result<Response, Refusal> {
    let token = Token::fresh();
    if let Some(earlier) = Jar::Student.token_in(&headers) {
        room.door.withdraw(earlier);
    }
    let is_heard = room.door.knock(token.hash(), student, line.peer);
    is_heard.then(|| handing_over(&token)).ok_or(Refusal::NamesNotOffered)
}

/// For a computer that the next student will use.
pub(super) async fn leave(
    State(room): State<Arc<Shared>>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    if let Some(token) = Jar::Student.token_in(&headers) {
        room.door.withdraw(token);
        if let Some(student) = room.door.device(token).map(|device| device.student) {
            room.change(move |records| records.forget_device(student)).await?;
            room.unjoin(student);
        }
    }
    Ok((Jar::Student.set(None), Json(json!({}))).into_response())
}

fn handing_over(token: &Token) -> Response {
    (Jar::Student.set(Some(token)), Json(json!({ "token": token.0 }))).into_response()
}

impl FromRequestParts<Arc<Shared>> for Joined {
    type Rejection = (StatusCode, Json<Value>);

    async fn from_request_parts(
        request: &mut Parts,
        room: &Arc<Shared>,
    ) -> Result<Self, Self::Rejection> {
        request.extensions.remove().map(Self).ok_or_else(|| {
            let token = Jar::Student.token_in(&request.headers);
            let (standing, knock) = match room.door.standing(token) {
                Standing::Unknown => ("unknown", None),
                Standing::Lapsed => ("lapsed", None),
                Standing::Refused => ("refused", None),
                Standing::Knocking { name, number } => {
                    ("knocking", Some(json!({ "name": name, "number": number })))
                }
            };
            let why = tr!(room.language, "room-lapsed");
            let names = room.door.offers_names();
            let body = json!({ "standing": standing, "knock": knock, "names": names, "why": why });
            (StatusCode::UNAUTHORIZED, Json(body))
        })
    }
}
