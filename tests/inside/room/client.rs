//! Just enough HTTP to be a device, on the loopback address.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

use serde_json::Value;

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) port: u16,
    /// Each with its line end.
    headers: String,
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    /// In lower case.
    pub(crate) head: String,
    pub(crate) body: String,
}

pub(crate) struct Events(BufReader<TcpStream>);

impl Client {
    pub(crate) fn to(url: &str) -> Self {
        let port = url.strip_prefix("http://127.0.0.1:").unwrap().parse().unwrap();
        Self { port, headers: String::new() }
    }

    pub(crate) fn with(&self, name: &str, value: &str) -> Self {
        Self { port: self.port, headers: format!("{}{name}: {value}\r\n", self.headers) }
    }

    /// With the token that this reply hands over.
    pub(crate) fn holding(&self, reply: &Reply) -> Self {
        self.with("Authorization", &format!("Bearer {}", reply.json()["token"].as_str().unwrap()))
    }

    pub(crate) fn join(&self, code: &str) -> Self {
        self.holding(&self.post("/api/join", serde_json::json!({ "code": code })))
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        Reply::from(self.start(&format!("GET {path}"), 0))
    }

    pub(crate) fn post(&self, path: &str, body: impl ToString) -> Reply {
        let body = body.to_string();
        let mut stream = self.start(&format!("POST {path}"), body.len());
        stream.write_all(body.as_bytes()).unwrap();
        Reply::from(stream)
    }

    pub(crate) fn state(&self) -> Value {
        self.get("/api/state").json()
    }

    pub(crate) fn events(&self) -> Events {
        Events(BufReader::new(self.start("GET /api/events", 0)))
    }

    pub(crate) fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Sends a request's head. In HTTP/1.0, whose replies come in one piece.
    pub(crate) fn start(&self, request: &str, length: usize) -> TcpStream {
        let Self { port, headers } = self;
        let host = if headers.contains("Host:") {
            String::new()
        } else {
            format!("Host: 127.0.0.1:{port}\r\n")
        };
        let head = format!("{request} HTTP/1.0\r\n{host}{headers}Content-Length: {length}\r\n\r\n");
        let mut stream = self.connect();
        stream.write_all(head.as_bytes()).unwrap();
        stream
    }
}

impl From<TcpStream> for Reply {
    fn from(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        // A refusal may be followed by a reset.
        let _ = stream.read_to_end(&mut bytes);
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self { status: head[9..12].parse().unwrap(), head: head.to_lowercase(), body: body.into() }
    }
}

impl Reply {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{}\n{}", self.head, self.body))
    }
}

impl Events {
    /// The first state that is as wanted, or `None` if the stream ends before.
    pub(crate) fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        const HEARTBEATS: usize = 12;
        let mut heartbeats = 0;
        for line in (&mut self.0).lines() {
            let line = line.ok()?;
            heartbeats += usize::from(line.starts_with(':'));
            assert!(heartbeats < HEARTBEATS, "the state never came");
            let state = line.strip_prefix("data:").map(|it| serde_json::from_str(it).unwrap());
            if state.as_ref().is_some_and(&is_wanted) {
                return state;
            }
        }
        None
    }

    pub(crate) fn stage(&mut self, stage: &str) -> Value {
        self.until(|state| state["stage"] == stage).unwrap()
    }

    pub(crate) fn ends(&mut self) -> bool {
        self.until(|_| false).is_none()
    }
}
