//! The state of a student's page, once or as server-sent events.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::stream;

use super::connections::Line;
use super::device::Device;
use super::joining::Joined;
use super::{Shared, limits};

/// The device counts as connected until this is dropped.
struct Stream {
    room: Arc<Shared>,
    device: Arc<Device>,
    line: Arc<Line>,
    has_begun: bool,
}

pub(super) async fn state(Joined(device): Joined) -> Response {
    let json = describe(&device);
    ([(header::CONTENT_TYPE, "application/json")], json).into_response()
}

pub(super) async fn events(
    State(room): State<Arc<Shared>>,
    Extension(line): Extension<Arc<Line>>,
    Joined(device): Joined,
) -> Response {
    device.add_stream(&line);
    room.door.wake();
    let stream = Stream { room, device, line, has_begun: false };
    let events = stream::unfold(stream, async |mut stream| {
        let event = stream.next().await?;
        Some((Ok::<_, Infallible>(event), stream))
    });
    ([(header::CONTENT_TYPE, "text/event-stream")], Body::from_stream(events)).into_response()
}

fn describe(device: &Device) -> String {
    let name = &device.name;
    serde_json::json!({ "round": null, "open": false, "stage": "waiting", "name": name })
        .to_string()
}

impl Stream {
    async fn next(&mut self) -> Option<String> {
        if std::mem::replace(&mut self.has_begun, true) {
            tokio::time::sleep(limits::HEARTBEAT).await;
            return Some(":\n\n".to_owned());
        }
        let state = describe(&self.device);
        (!self.device.is_out()).then(|| format!("data: {state}\n\n"))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.device.remove_stream(&self.line);
        self.room.door.wake();
    }
}
