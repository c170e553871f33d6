//! The state of a student's page, once or as server-sent events.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use tokio::time::timeout;

use super::connections::Line;
use super::device::{Device, Sights};
use super::joining::Joined;
use super::{Shared, limits, state};

/// The device counts as connected until this is dropped.
struct Stream {
    room: Arc<Shared>,
    device: Arc<Device>,
    line: Arc<Line>,
    sights: Sights,
    has_begun: bool,
}

pub(super) async fn state(State(room): State<Arc<Shared>>, Joined(device): Joined) -> Response {
    let json = describe(&room, &device, &mut device.sights(&room.host)).await;
    ([(header::CONTENT_TYPE, "application/json")], json).into_response()
}

pub(super) async fn events(
    State(room): State<Arc<Shared>>,
    Extension(line): Extension<Arc<Line>>,
    Joined(device): Joined,
) -> Response {
    device.add_stream(&line);
    room.door.wake();
    let sights = device.sights(&room.host);
    let stream = Stream { room, device, line, sights, has_begun: false };
    let events = stream::unfold(stream, async |mut stream| {
        let event = stream.next().await?;
        Some((Ok::<_, Infallible>(event), stream))
    });
    ([(header::CONTENT_TYPE, "text/event-stream")], Body::from_stream(events)).into_response()
}

async fn describe(room: &Shared, device: &Device, sights: &mut Sights) -> String {
    let sight = device.attend(&room.host, sights).await;
    serde_json::to_string(&state::of(room, &device.name, sight.as_deref())).unwrap_or_default()
}

impl Stream {
    async fn next(&mut self) -> Option<String> {
        if std::mem::replace(&mut self.has_begun, true) {
            match timeout(limits::HEARTBEAT, self.sights.change()).await {
                Ok(true) => {}
                Ok(false) => return None,
                Err(_) => return Some(":\n\n".to_owned()),
            }
        }
        let state = describe(&self.room, &self.device, &mut self.sights).await;
        (!self.device.is_out()).then(|| format!("data: {state}\n\n"))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.device.remove_stream(&self.line);
        self.room.door.wake();
    }
}
