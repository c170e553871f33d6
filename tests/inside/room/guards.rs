//! What the room refuses, and that the class goes on meanwhile.

use std::io::Write;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;

use serde_json::json;

use super::Classroom;
use super::client::Reply;
use crate::locale::{Language, Worded};
use crate::room::Room;

#[test]
fn no_route_but_joining_serves_a_stranger() {
    let classroom = Classroom::open();
    let forged = classroom.stranger.with("Authorization", "Bearer guessed");
    for client in [&classroom.stranger, &forged] {
        for path in ["/api/state", "/api/events", "/api/figure"] {
            assert_eq!(client.get(path).status, 401, "{path}");
        }
        for path in ["/api/answer", "/api/preview", "/api/table"] {
            assert_eq!(client.post(path, "{}").status, 401, "{path}");
        }
        assert_eq!(client.get("/api/join/names").status, 403);
        assert_eq!(client.post("/api/photos", "bytes").status, 403);
    }
    for path in ["/records.sqlite", "/../Cargo.toml", "/%2e%2e/icon.png", "/types.d.ts", "/api/x"] {
        assert_eq!(classroom.join(0).get(path).status, 404, "{path}");
    }
}

#[test]
fn a_request_for_another_host_or_from_another_site_is_refused_even_with_a_token() {
    let classroom = Classroom::open();
    let ana = classroom.join(0);
    let port = ana.port;
    for host in ["school.example", "127.0.0.1.school.example", "192.0.2.1", "x@127.0.0.1", ""] {
        assert_eq!(ana.with("Host", &format!("{host}:{port}")).get("/api/state").status, 403);
    }
    for origin in ["http://school.example", "null", "http://127.0.0.1:1"] {
        assert_eq!(ana.with("Origin", origin).post("/api/leave", "{}").status, 403, "{origin}");
    }
    let own = ana.with("Origin", &format!("http://127.0.0.1:{port}"));
    assert_eq!(own.get("/api/state").status, 200);
    assert_eq!(ana.with("Host", &format!("localhost:{port}")).get("/api/state").status, 200);
}

#[test]
fn every_reply_carries_the_policy_and_the_cookie_is_kept_from_scripts_and_other_sites() {
    let classroom = Classroom::open();
    let joined = classroom.stranger.post("/api/join", json!({ "code": classroom.code(0) }));
    assert!(joined.head.contains("httponly; samesite=strict"));
    let cookie = format!("other=1; mathduel={}", joined.json()["token"].as_str().unwrap());
    let ana = classroom.stranger.with("Cookie", &cookie);
    for (path, status) in [("/", 200), ("/page.js", 200), ("/api/state", 200), ("/none", 404)] {
        let reply = ana.get(path);
        assert_eq!(reply.status, status);
        assert!(
            reply.head.contains("content-security-policy: default-src 'none'; script-src 'self';")
        );
        assert!(reply.head.contains("x-content-type-options: nosniff"));
    }
}

#[test]
fn a_body_or_a_head_past_its_limit_is_refused_unread_and_nonsense_is_named() {
    let classroom = Classroom::open();
    let stranger = &classroom.stranger;
    assert_eq!(Reply::from(stranger.start("POST /api/join", 5000)).status, 413);
    assert_eq!(stranger.with("Padding", &"x".repeat(17_000)).get("/").status, 431);
    for body in ["", "{", "[]", r#"{"code": 5}"#, &"[".repeat(4000)] {
        let reply = stranger.post("/api/join", body);
        assert_eq!(reply.status, 400);
        assert!(reply.json()["why"].as_str().unwrap().contains("could not be read"));
    }
}

#[test]
fn wrong_codes_are_held_back_while_a_right_one_from_the_same_address_passes() {
    let classroom = Classroom::open();
    let guess = || {
        let start = std::time::Instant::now();
        assert_eq!(classroom.stranger.post("/api/join", json!({ "code": "AAAAAA" })).status, 403);
        start.elapsed()
    };
    let held = thread::scope(|scope| {
        let guesses: Vec<_> = (0..30).map(|_| scope.spawn(guess)).collect();
        assert_eq!(classroom.join(0).get("/api/state").status, 200);
        guesses.into_iter().map(|it| it.join().unwrap()).filter(|it| it.as_secs() >= 1).count()
    });
    assert!(held >= 20, "{held}");
}

#[test]
fn stalled_connections_hold_nobody_up_and_a_fourth_stream_ends_the_first() {
    let classroom = Classroom::open();
    let ana = classroom.join(0);
    let stall = |number| match number % 3 {
        0 => ana.connect(),
        1 => ana.start("POST /api/answer", 100),
        _ => {
            let mut stream = ana.connect();
            stream.write_all(b"GET / HT").unwrap();
            stream
        }
    };
    let _stalled: Vec<_> = (0..60).map(stall).collect();
    let open = |_| {
        let mut events = ana.events();
        events.until(|_| true).unwrap();
        events
    };
    let mut streams: Vec<_> = (0..4).map(open).collect();
    assert!(streams[0].ends());
    assert_eq!(classroom.join(1).state()["name"], "Bia");
}

#[test]
fn the_port_is_open_only_while_the_room_is_and_a_taken_one_is_passed_over_or_named() {
    let Classroom { room, host, class, stranger, .. } = Classroom::open();
    let at = (Ipv4Addr::LOCALHOST, stranger.port).into();
    let fault = Room::open_at(&host, class, at, Language::English).err().unwrap();
    assert!(fault.words(Language::English).starts_with("Another program already listens"));
    let mut kept_open: TcpStream = stranger.connect();
    assert_eq!(stranger.get("/").status, 200);
    drop(room);
    assert_eq!(std::io::Read::read(&mut kept_open, &mut [0]).unwrap(), 0);
    drop(TcpListener::bind(at).unwrap());

    let open = || Room::open(&host, class, Ipv4Addr::LOCALHOST.into(), Language::English).unwrap();
    let [first, second] = [open(), open()].map(|room| room.url(room.likely_address()));
    assert_ne!(first, second);
}
