//! Devices in the window's lessons. The room listens on the loopback address.

use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use eframe::egui::Key;
use serde_json::json;

use super::ROOTS;
use crate::duel::Viewer;
use crate::gate::Answering;
use crate::lesson::Players;
use crate::records::Pass;
use crate::room::{Address, Link, Listen};
use crate::school::Channel;
use crate::tests::room::client::{Client, Events};
use crate::tests::ui::Window;
use crate::ui::Route;
use crate::ui::devices::Network;
use crate::ui::teacher::Tab;

const JOINING: &str = "Join on your phone or computer";
const PIN: &str = "2468";
/// Only a test that fails looks so often.
const MOST_LOOKS: usize = 2000;

/// A page that is open.
struct Phone {
    client: Client,
    _stream: Events,
}

fn class(size: usize, answering: Answering) -> Window {
    let mut window = Window::drill(|plan| {
        plan.seat(Players::Teams);
        (plan.answering, plan.question_seconds) = (answering, Some(90));
    });
    window.add_class(size);
    window
}

fn joining(size: usize) -> Window {
    let mut window = class(size, Answering::Devices);
    window.start_duel();
    window.await_text("QR code of the address");
    window
}

fn address(last: u8, adapter: &str, link: Link) -> Address {
    Address { ip: Ipv4Addr::new(127, 0, 0, last).into(), adapter: adapter.into(), link }
}

impl Window {
    /// The room has threads of its own, which no frame waits for.
    #[track_caller]
    fn await_text(&mut self, text: &str) {
        for _ in 0..MOST_LOOKS {
            self.settle();
            if self.shows(text) {
                return;
            }
            thread::sleep(Duration::from_millis(10));
        }
        self.expect(text);
    }

    fn stranger(&mut self) -> Client {
        let room = self.shared().doorway.room().unwrap();
        Client::to(&room.url(Ipv4Addr::LOCALHOST.into()))
    }

    fn passes(&mut self) -> Vec<Pass> {
        self.records().passes(self.shared().class().unwrap()).unwrap()
    }

    fn phone(&mut self, student: usize) -> Phone {
        let client = self.stranger().join(self.passes()[student].code.as_str());
        let mut stream = client.events();
        stream.until(|_| true).unwrap();
        self.settle();
        Phone { client, _stream: stream }
    }

    /// With the number on their screen.
    fn knock(&mut self, student: usize) -> (Client, u64) {
        let (stranger, id) = (self.stranger(), self.passes()[student].student);
        let client = stranger.holding(&stranger.post("/api/join/knock", json!({ "student": id })));
        self.settle();
        let number = client.state()["knock"]["number"].as_u64().unwrap();
        (client, number)
    }

    fn answer_by(&mut self, way: &str) {
        self.click("How the class answers");
        self.click(way);
    }

    fn give_pin(&mut self) {
        self.expect("Unlock");
        self.fill("PIN", PIN);
        self.press(Key::Enter);
    }

    fn is_held(&mut self) -> bool {
        self.lesson().screen_view(Viewer::Public).hold.is_some()
    }

    fn is_listening(&mut self) -> bool {
        self.shared().doorway.room().is_some()
    }
}

fn is_in(client: &Client) -> bool {
    client.get("/api/state").status == 200
}

fn hand_in(client: &Client, given: &str) {
    let answer = json!({ "round": client.state()["round"], "given": given });
    assert_eq!(client.post("/api/answer", answer).json()["status"], "stored");
}

#[test]
fn the_port_is_open_only_while_the_lesson_is_answered_on_devices() {
    let mut window = class(4, Answering::Hands);
    window.start_duel();
    window.play_to_question();
    window.press(Key::F6);
    assert!(!window.is_listening() && !window.shows("Devices"));
    for leaves in [false, true] {
        window.press(Key::F2);
        window.answer_by("Phones or computers");
        window.await_text("QR code of the address");
        let mut stream = window.phone(0).client.events();
        stream.until(|_| true).unwrap();
        window.press(Key::Enter);
        window.press(Key::F2);
        match leaves {
            true => window.click("Leave, and resume later"),
            false => window.answer_by("One drawn student"),
        }
        assert!(!window.is_listening() && stream.ends());
        window.press(Key::Escape);
    }
}

#[test]
fn names_are_ticked_as_they_connect_and_no_code_is_shown() {
    let mut window = joining(35);
    window.expect("0 of 35 connected");
    let _phones = [2, 30].map(|student| window.phone(student));
    for text in ["2 of 35 connected", "Student 03: connected", "Student 04: not joined"] {
        window.expect(text);
    }
    window.click("Student 03");
    window.click("Give a new code");
    for Pass { code, .. } in window.passes() {
        assert!(!window.shows(code.as_str()) && !window.shows(&code.to_string()));
    }
}

#[test]
fn the_clock_stands_while_the_joining_screen_is_up() {
    let mut window = joining(4);
    assert!(window.is_held());
    window.press(Key::Enter);
    window.play_to_question();
    window.expect("Join at 127.0.0.1:");
    for keys in [&[Key::F6][..], &[Key::F2, Key::F6]] {
        keys.iter().for_each(|&key| window.press(key));
        assert!(window.shows(JOINING) && !window.shows("roots"));
        let before = window.question_time().unwrap().1;
        window.wait(20);
        assert_eq!(window.question_time().unwrap().1, before);
        window.press(Key::Enter);
        window.wait(5);
        assert!(window.shows("Close the round") && window.question_time().unwrap().1 < before);
    }
}

#[test]
fn those_who_pick_their_name_are_let_in_or_refused_behind_the_pin() {
    let mut window = joining(4);
    window.shared().pin.set(PIN).unwrap();
    let [(real, number), (false_one, other), (second, _)] = [0, 0, 1].map(|it| window.knock(it));
    window.press(Key::L);
    window.click("Cancel");
    assert!(!is_in(&second));
    window.press(Key::L);
    window.give_pin();
    assert_eq!([&real, &false_one, &second].map(is_in), [false, false, true]);
    window.click(&format!("Refuse Student 01, number {other}"));
    window.click(&format!("Let Student 01 in, number {number}"));
    assert!(is_in(&real) && false_one.state()["standing"] == "refused");

    window.click("Go on");
    window.play_to_question();
    let (late, _) = window.knock(2);
    window.click("One waits to be let in");
    window.give_pin();
    window.click("Let one in");
    assert!(is_in(&late));
    window.click("Students without a slip");
    assert_ne!(window.stranger().get("/api/join/names").status, 200);
}

#[test]
fn a_round_waits_for_no_device_that_was_moved_removed_or_given_a_new_code() {
    let mut window = joining(6);
    let [moved, removed, renewed, second, third] = [0, 1, 2, 3, 4].map(|it| window.phone(it));
    let old_code = window.passes()[2].code.clone();
    window.click("Student 01");
    window.click("Whose is it?");
    window.click("Student 06");
    window.click("Move the device");
    window.click("Student 02");
    window.click("Remove the device");
    window.click("Student 03");
    window.click("Give a new code");
    window.click("Done");
    assert_eq!([&moved, &removed, &renewed].map(|it| is_in(&it.client)), [true, false, false]);
    assert_ne!(window.passes()[2].code, old_code);

    window.click("Go on");
    window.play_to_question();
    window.expect("Close the round");
    [moved, second, third].iter().for_each(|phone| hand_in(&phone.client, ROOTS));
    window.settle();
    assert!(!window.shows("Close the round"));
    let mut answered: Vec<_> = window.log().iter().map(|it| it.answer.student).collect();
    let mut wanted: Vec<_> = window.passes()[3..].iter().map(|it| it.student).collect();
    answered.sort();
    wanted.sort();
    assert_eq!(answered, wanted);
}

#[test]
fn after_a_crash_the_room_opens_again_and_knows_its_devices() {
    let mut window = joining(4);
    let mut client = window.phone(0).client;
    window.press(Key::Enter);
    window.play_to_question();
    let round = client.state()["round"].clone();
    let mut window = window.restart();
    assert!(!window.is_listening());
    window.click("Resume");
    window.await_text("Student 01: joined, but the page is not open");
    client.port = window.stranger().port;
    assert!(window.is_held() && round.is_string() && client.state()["round"] == round);
}

#[test]
fn at_tables_devices_are_turned_on_behind_the_pin_and_stay_on_with_that_lesson() {
    let mut window = class(4, Answering::Devices);
    window.click("Table mode");
    window.click("Seat the class");
    window.click("Draw the pairs");
    window.shared().pin.set(PIN).unwrap();
    window.click("Use devices");
    assert!(!window.shows(JOINING) && !window.is_listening());
    window.give_pin();
    window.await_text("0 of 4 connected");
    let mut client = window.phone(0).client;

    let mut window = window.restart();
    window.click("Resume: Table mode");
    window.give_pin();
    window.await_text("QR code of the address");
    window.press(Key::Enter);
    client.port = window.stranger().port;
    let attack = json!({ "attack": { "is_direct": true, "atk": 1500 } });
    assert_eq!(client.post("/api/table", attack).status, 200);
    hand_in(&client, "5");
    window.await_text("Life Points of Student 01: 6500");
    assert_eq!(window.log()[0].answer.delivery.channel, Channel::Device);

    window.click("Devices (F6)");
    window.give_pin();
    window.click("Turn devices off");
    assert!(window.shows("Use devices") && !window.is_listening() && !window.is_held());
}

#[test]
fn a_room_that_cannot_be_opened_says_why_and_can_be_tried_again() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let mut window = class(4, Answering::Devices);
    window.shared().doorway.network = Network::at(Listen::Exactly(taken.local_addr().unwrap()));
    window.start_duel();
    window.await_text("Another program already listens");
    window.look_at("devices-fault");
    window.expect("Go on with a drawn student");
    window.shared().doorway.network.listen = "127.0.0.1:0".parse().unwrap();
    window.click("Try again");
    window.await_text("QR code of the address");
}

#[test]
fn a_network_that_comes_and_goes_is_noticed_and_the_lesson_goes_on_with_a_drawn_student() {
    static IS_PLUGGED: AtomicBool = AtomicBool::new(false);
    let mut window = class(4, Answering::Devices);
    window.shared().doorway.network.survey = Some(|| match IS_PLUGGED.load(Ordering::SeqCst) {
        true => vec![address(1, "eth0", Link::Wired)],
        false => vec![address(1, "lo", Link::ThisComputer)],
    });
    window.start_duel();
    window.await_text("This computer is on no network");
    window.look_at("devices-no-network");
    IS_PLUGGED.store(true, Ordering::SeqCst);
    window.await_text("QR code of the address");
    window.press(Key::Enter);
    window.play_to_question();
    IS_PLUGGED.store(false, Ordering::SeqCst);
    window.await_text("This computer is on no network");
    window.press(Key::F6);
    window.click("Go on with a drawn student");
    assert!(!window.is_listening() && !window.is_held());
    window.click("Close the round");
    window.answer(ROOTS);
    assert_eq!((window.log().len(), window.lesson().plan().answering), (1, Answering::Drawn));
}

#[test]
fn the_connection_check_says_what_to_try_and_changes_the_address_that_is_shown() {
    let mut window = class(35, Answering::Devices);
    window.shared().doorway.network.survey = Some(|| {
        let links =
            [(1, "wlan0", Link::Wireless), (2, "eth0", Link::Wired), (3, "tun0", Link::Virtual)];
        links.map(|(last, adapter, link)| address(last, adapter, link)).into()
    });
    window.start_duel();
    window.await_text("127.0.0.1:");
    window.click("Connection check");
    window.look_at("devices-check");
    for text in ["No device has reached this computer", "keep devices apart", "Cable · eth0"] {
        window.expect(text);
    }
    window.click("127.0.0.2");
    window.click("Done");
    assert!(window.shows("127.0.0.2:") && !window.shows("127.0.0.1:"));
    assert_eq!(window.shared().doorway.address(), IpAddr::from([127, 0, 0, 2]));
}

#[test]
fn slips_are_saved_from_the_joining_screen_and_from_the_page_for_paper() {
    let save = |window: &mut Window, name: &str| {
        let file = window.folder().join(name);
        window.fill("File", &file.display().to_string());
        window.press(Key::Enter);
        assert!(std::fs::read(&file).unwrap().starts_with(b"%PDF"));
        window.texts().into_iter().find(|text| text.contains(name)).unwrap()
    };
    let mut window = joining(35);
    window.click("Print the slips");
    assert!(save(&mut window, "all.pdf").contains("pages: 2"));
    window.click("Student 07");
    window.click("Print this slip");
    assert!(save(&mut window, "one.pdf").contains("pages: 1"));

    let mut window = class(35, Answering::Drawn);
    window.go(Route::Teacher(Tab::Paper));
    window.click("Codes for devices");
    window.look_at("devices-slips");
    window.click("Save as PDF");
    assert!(save(&mut window, "panel.pdf").contains("pages: 2"));
}

#[test]
fn the_screens_for_devices_hold_a_class_of_35() {
    let mut window = class(33, Answering::Devices);
    let names = ["Maria Eduarda dos Santos Albuquerque", "João Ñandú-Müller"];
    window.records().add_students(window.shared().class().unwrap(), &names).unwrap();
    window.go(Route::Title);
    window.start_duel();
    window.await_text("QR code of the address");
    let _phones: Vec<_> = (0..35).step_by(3).map(|student| window.phone(student)).collect();
    let _knocks = [1, 7, 7, 20].map(|student| window.knock(student));
    window.look_at("devices-joining");
    window.click("João");
    window.look_at("devices-student");
    window.click("Done");
    window.click("Go on");
    window.play_to_question();
    window.expect("4 wait to be let in");
    window.look_at("devices-round");
    window.press(Key::F2);
    window.look_at("devices-desk");
    window.go(Route::Title);
    window.click("Table mode");
    window.click("Seat the class");
    window.click("Draw the pairs");
    window.click("Use devices");
    window.await_text("QR code of the address");
    window.click("Go on");
    window.look_at("devices-tables");
}
