//! Codes, one device a student, and what the teacher does about devices.

use std::sync::mpsc;

use serde_json::json;

use super::Classroom;
use super::client::Reply;
use crate::records::{Records, Status, TokenHash};
use crate::room::{Photos, Presence};

#[test]
fn a_code_stays_the_same_and_is_read_however_it_is_typed() {
    let classroom = Classroom::open();
    let code = classroom.code(0);
    let wide: String = code.chars().filter_map(|it| char::from_u32(it as u32 + 0xfee0)).collect();
    for typed in [code.to_lowercase(), format!(" {}-{} ", &code[..3], &code[3..]), wide] {
        assert_eq!(classroom.stranger.join(&typed).state()["name"], "Ana", "{typed}");
    }
    assert_eq!(classroom.reopened().code(0), code);
}

#[test]
fn another_classs_code_and_token_are_worth_nothing_here() {
    let classroom = Classroom::open();
    let code = classroom.host.wait_for(|records: &mut Records| {
        let class = records.add_class("2B").unwrap();
        let student = records.add_students(class, &["Zoe"]).unwrap()[0];
        records.keep_device(student, TokenHash::of("hers")).unwrap();
        records.passes(class).unwrap()[0].code.to_string()
    });
    let classroom = classroom.reopened();
    assert_eq!(classroom.stranger.post("/api/join", json!({ "code": code })).status, 403);
    assert_eq!(
        classroom.stranger.with("Authorization", "Bearer hers").get("/api/state").status,
        401
    );
}

#[test]
fn a_second_device_takes_the_place_of_the_first() {
    let classroom = Classroom::open();
    let first = classroom.join(0);
    let mut events = first.events();
    events.until(|_| true).unwrap();
    assert_eq!(
        classroom.presences(),
        [Presence::Connected, Presence::NoDevice, Presence::NoDevice]
    );
    let second = classroom.join(0);
    assert!(events.ends());
    assert_eq!(first.state()["standing"], "lapsed");
    assert_eq!(classroom.presences()[0], Presence::Away);
    assert_eq!(second.post("/api/leave", "").status, 200);
    assert_eq!(classroom.presences()[0], Presence::NoDevice);
}

#[test]
fn the_teacher_moves_and_removes_a_device_and_renews_a_code() {
    let classroom = Classroom::open();
    let (room, [ana, bia, _]) = (&classroom.room, classroom.students);
    let phone = classroom.join(0);
    room.move_device(ana, bia);
    assert_eq!(classroom.presences(), [Presence::NoDevice, Presence::Away, Presence::NoDevice]);
    assert_eq!(phone.state()["name"], "Bia");
    room.remove_device(bia);
    assert_eq!(classroom.presences(), [Presence::NoDevice; 3]);
    assert_eq!(phone.get("/api/state").status, 401);

    let (phone, old) = (classroom.join(0), classroom.code(0));
    room.renew_code(ana);
    assert_ne!(classroom.code(0), old);
    assert_eq!(phone.get("/api/state").status, 401);
    assert_eq!(classroom.stranger.post("/api/join", json!({ "code": old })).status, 403);
}

#[test]
fn a_student_who_is_archived_meanwhile_is_out() {
    let classroom = Classroom::open();
    let (mut events, ana) = (classroom.join(0).events(), classroom.students[0]);
    events.until(|_| true).unwrap();
    classroom
        .host
        .wait_for(move |records| records.set_student_status(ana, Status::Archived).unwrap());
    assert!(events.ends());
}

#[test]
fn who_picks_a_name_is_in_only_once_the_teacher_says_so() {
    let classroom = Classroom::open();
    let (room, stranger) = (&classroom.room, &classroom.stranger);
    let claim = json!({ "student": classroom.students[1] });
    assert_eq!(stranger.post("/api/join/knock", &claim).status, 403);
    let (wake, woken) = mpsc::channel();
    room.wake_with(move || wake.send(()).unwrap_or_default());
    room.offer_names(true);
    let offered = stranger.get("/api/join/names").json();
    assert_eq!(offered["students"][1], json!({ "id": claim["student"], "name": "Bia" }));

    let [bia, joker] =
        [(); 2].map(|()| stranger.holding(&stranger.post("/api/join/knock", &claim)));
    assert!(woken.try_recv().is_ok());
    let knocks = room.status().knocks;
    assert_ne!(knocks[0].number, knocks[1].number);
    assert_eq!(bia.state()["knock"], json!({ "name": "Bia", "number": knocks[0].number }));
    assert_eq!(bia.post("/api/answer", "{}").status, 401);
    room.refuse(knocks[1].id);
    room.let_in(knocks[0].id);
    room.let_in(knocks[1].id);
    assert_eq!(classroom.presences()[1], Presence::Away);
    assert_eq!(bia.state()["name"], "Bia");
    assert_eq!(joker.state()["standing"], "refused");
    assert_eq!(room.status().knocks, []);

    (0..70).for_each(|_| assert_eq!(stranger.post("/api/join/knock", &claim).status, 200));
    assert_eq!(room.status().knocks.len(), 64);
}

#[test]
fn only_the_first_phone_to_open_the_teachers_link_sends_photos() {
    let classroom = Classroom::open();
    let (room, stranger) = (&classroom.room, &classroom.stranger);
    let link = room.take_photos(room.likely_address(), |photo| match photo.len() {
        0 => Err("No picture".to_owned()),
        length => Ok(format!("{length} bytes")),
    });
    let secret = link.split_once("/photos#").unwrap().1;
    let claim = |secret| stranger.post("/api/photos/claim", json!({ "secret": secret }));
    assert_eq!((claim("guessed").status, room.status().photos), (403, Photos::Offered));
    let phone = stranger.holding(&claim(secret));
    assert_eq!((claim(secret).status, room.status().photos), (403, Photos::Claimed));
    for other in [classroom.join(0), stranger.with("Authorization", &format!("Bearer {secret}"))] {
        assert_eq!(other.post("/api/photos", "x").status, 403);
    }
    assert_eq!(phone.get("/api/state").status, 401);
    assert_eq!(phone.post("/api/photos", "x".repeat(6_000_000)).json()["news"], "6000000 bytes");
    assert_eq!(phone.post("/api/photos", "").json()["why"], "No picture");
    assert_eq!(Reply::from(phone.start("POST /api/photos", 30_000_000)).status, 413);
    room.stop_photos();
    assert_eq!(phone.post("/api/photos", "x").status, 403);
}
