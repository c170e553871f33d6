//! The routes by which a student works on a question, and plays at a table.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::guard::Sent;
use super::joining::Joined;
use super::refusal::Refusal;
use super::typeset::Rich;
use super::{Shared, given, limits, state};
use crate::bank::Shown;
use crate::duel::Seat;
use crate::gate::{Aim, Attack, Move, OwnRound, OwnStage};
use crate::host::Fault;
use crate::lesson::{Command, Outcome, Place, StudentView, TableCommand};
use crate::locale::{Worded, tr};
use crate::school::ChallengeId;

#[derive(Deserialize)]
pub(super) struct Answer {
    /// Anything that is no open round's id is only late.
    round: Value,
    pub(super) given: String,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub(super) enum Receipt {
    Stored { why: Option<String> },
    Retype { why: String },
    Closed { why: String },
}

#[derive(Default, Serialize)]
pub(super) struct Preview {
    reading: Option<Rich>,
    why: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum TableOrder {
    Attack {
        is_direct: bool,
        atk: u32,
    },
    /// From the Life Points that the page showed, so that it cannot count twice.
    Life {
        seat: usize,
        from: u32,
        by: i64,
    },
    Close {
        round: ChallengeId,
    },
}

impl Answer {
    fn round_in<'a>(&self, view: Option<&'a StudentView>) -> Option<&'a OwnRound> {
        let id = ChallengeId::deserialize(&self.round).ok()?;
        view?.round.as_ref().filter(|round| round.id == id)
    }

    fn is_too_long(&self) -> bool {
        self.given.chars().count() > limits::ANSWER_CHARACTERS
    }
}

pub(super) async fn answer(
    State(room): State<Arc<Shared>>,
    Joined(device): Joined,
    Sent(answer): Sent<Answer>,
) -> Result<Json<Receipt>, Refusal> {
    let (language, sight) = (room.language, device.sight(&room.host).await);
    let closed = || Receipt::Closed { why: tr!(language, "room-closed") };
    let retype = |why| Receipt::Retype { why };
    let receipt = match answer.round_in(sight.as_deref()) {
        Some(OwnRound { given: Some(_), .. }) => {
            Receipt::Stored { why: Some(tr!(language, "room-first-stands")) }
        }
        Some(OwnRound { stage: OwnStage::Open(_), .. }) if answer.is_too_long() => {
            retype(tr!(language, "room-answer-too-long", limit = limits::ANSWER_CHARACTERS))
        }
        Some(OwnRound { stage: OwnStage::Open(_), id, question, .. }) => {
            let Some(response) = given::response(question, &answer.given) else {
                return Ok(Json(retype(tr!(language, "room-no-such-choice"))));
            };
            match device.give(&room.host, Command::Gate(*id, Move::Answer(response))).await {
                Ok(Outcome::Done) => Receipt::Stored { why: None },
                Ok(Outcome::HandedBack(reason)) => retype(reason.words(language)),
                Err(Fault::Records(_)) => return Err(Refusal::NotSaved),
                Err(_) => closed(),
            }
        }
        _ => closed(),
    };
    Ok(Json(receipt))
}

/// It knows no key, so it tells nothing of one.
pub(super) async fn preview(
    State(room): State<Arc<Shared>>,
    Joined(device): Joined,
    Sent(answer): Sent<Answer>,
) -> Json<Preview> {
    let sight = device.sight(&room.host).await;
    let read = move || {
        let round = answer.round_in(sight.as_deref()).filter(|_| !answer.is_too_long())?;
        Some(Preview::of(&round.question, &answer.given))
    };
    Json(spawn_blocking(read).await.ok().flatten().unwrap_or_default())
}

impl Preview {
    pub(super) fn of(question: &Shown, typed: &str) -> Self {
        let language = question.language;
        match question.preview(typed) {
            Ok(latex) => Self { reading: Rich::maths(&latex, language), why: None },
            Err(reason) => Self { reading: None, why: Some(reason.words(language)) },
        }
    }
}

/// Apart from the state, which is sent again at every change, since a picture can be large.
pub(super) async fn figure(
    State(room): State<Arc<Shared>>,
    Joined(device): Joined,
    uri: Uri,
) -> Result<Response, Refusal> {
    let sight = device.sight(&room.host).await;
    let draw = move || {
        let round = sight.as_ref()?.round.as_ref()?;
        let figure = round.question.figure.as_ref()?;
        let is_wanted = state::Figure::of(round)?.url == uri.path_and_query()?.as_str();
        is_wanted.then(|| room.typesetter.figure(figure, round.question.language).to_string())
    };
    let svg = spawn_blocking(draw).await.ok().flatten().ok_or(Refusal::NotFound)?;
    let keeping = (header::CACHE_CONTROL, "private, max-age=3600");
    Ok(([(header::CONTENT_TYPE, "image/svg+xml"), keeping], svg).into_response())
}

pub(super) async fn table(
    State(room): State<Arc<Shared>>,
    Joined(device): Joined,
    Sent(order): Sent<TableOrder>,
) -> Result<Json<Value>, Refusal> {
    let sight = device.sight(&room.host).await;
    let command = sight.and_then(|view| order.command(&view));
    let command = command.ok_or_else(|| Refusal::Because(tr!(room.language, "room-no-table")))?;
    match device.give(&room.host, command).await {
        Ok(_) => Ok(Json(json!({}))),
        Err(Fault::Records(_)) => Err(Refusal::NotSaved),
        Err(fault) => Err(Refusal::Because(fault.words(room.language))),
    }
}

impl TableOrder {
    /// The page never names a table: it can only mean the student's own.
    fn command(self, view: &StudentView) -> Option<Command> {
        let table = view.table.as_ref()?.number;
        Some(match self {
            Self::Attack { is_direct, atk } => {
                let aim = if is_direct { Aim::Direct } else { Aim::Monster };
                let by = Place { table, seat: view.seat? };
                Command::Table(TableCommand::Attack(by, Attack { aim, atk, stars: None }))
            }
            Self::Life { seat, from, by } => {
                let place = Place { table, seat: *Seat::BOTH.get(seat)? };
                Command::Table(TableCommand::ChangeLife { place, from, by })
            }
            Self::Close { round } => Command::CloseGate(round),
        })
    }
}
