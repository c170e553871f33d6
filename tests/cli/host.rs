//! `mathduel host`, on the loopback address, and `mathduel print codes`.

#[path = "../inside/room/client.rs"]
#[allow(dead_code, reason = "shared with the library's tests")]
mod client;

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::thread;

use client::Client;
use serde_json::{Value, json};

use super::{Program, test_file};

struct Hosting {
    process: Child,
    stranger: Client,
    students: Value,
}

impl Hosting {
    fn start(program: &Program, pause: &str) -> Self {
        let options = ["--listen", "127.0.0.1:0", "--topics", "drill", "--pause", pause];
        let mut command = program.command(&["--json", "host", "--class", "1A"]);
        let mut process = command.args(options).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let opening: Value = serde_json::from_str(&line).unwrap();
        let stranger = Client::to(opening["url"].as_str().unwrap());
        Self { process, stranger, students: opening["students"].clone() }
    }

    fn join(&self, student: usize) -> Client {
        self.stranger.join(self.students[student]["code"].as_str().unwrap())
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn school(names: &str) -> Program {
    let program = Program::new();
    let bank = std::fs::read(test_file("fixtures/drill/question_banks/drill.ron")).unwrap();
    program.write("data/question_banks/drill.ron", bank);
    program.write("class.txt", names);
    assert_eq!(program.run(&["roster", "import", "class.txt", "--class", "1A"]).status, Some(0));
    program
}

fn hand_in(device: &Client, round: &Value, given: &str) -> Value {
    device.post("/api/answer", json!({ "round": round, "given": given })).json()["status"].clone()
}

fn logged(program: &Program) -> usize {
    program.run(&["report", "--class", "1A", "--answers", "--out", "log.csv"]);
    std::fs::read_to_string(program.path("log.csv")).unwrap().lines().count() - 1
}

#[test]
fn a_kill_in_an_open_round_keeps_the_round_the_codes_the_tokens_and_the_answers() {
    let program = school("Ana\nBia\nCaio\n");
    let first = Hosting::start(&program, "600");
    let [mut ana, mut bia] = [first.join(0), first.join(1)];
    let round = ana.events().stage("asked")["round"].clone();
    assert_eq!(hand_in(&ana, &round, "-1, 2"), "stored");
    let students = first.students.clone();
    drop(first);

    let second = Hosting::start(&program, "600");
    [ana.port, bia.port] = [second.stranger.port; 2];
    assert_eq!(second.students, students);
    assert_eq!((&ana.state()["round"], &ana.state()["stage"]), (&round, &json!("handed_in")));
    assert_eq!(hand_in(&ana, &round, "5"), "stored");
    assert_eq!(hand_in(&bia, &round, "5"), "stored");
    assert_eq!(ana.events().stage("marked")["news"]["tone"], "right");
    assert_eq!(bia.events().stage("marked")["news"]["tone"], "wrong");
    assert_eq!(logged(&program), 2);
}

#[test]
fn round_follows_round_and_answers_sent_together_are_each_logged_once_though_a_page_stalls() {
    let program = school("Ana\nBia\nCaio\nDora\nEva\nFelix\n");
    let hosting = Hosting::start(&program, "0");
    let devices: Vec<_> = (0..6).map(|student| hosting.join(student)).collect();
    let _never_read = devices[1].events();
    let (mut events, mut last) = (devices[0].events(), Value::Null);
    for _ in 0..30 {
        let next = events.until(|state| state["open"] == true && state["round"] != last);
        let round = next.unwrap()["round"].clone();
        assert_eq!(hand_in(&devices[0], &last, "-1, 2"), "closed");
        thread::scope(|scope| {
            for device in &devices {
                scope.spawn(|| assert_eq!(hand_in(device, &round, "-1, 2"), "stored"));
            }
        });
        last = round;
    }
    assert_eq!(logged(&program), 180);
}

#[test]
fn bad_options_are_named() {
    let program = school("Ana\n");
    let refusal = |options: &[&str]| {
        let run = program.run(&[&["host", "--listen", "127.0.0.1:0"], options].concat());
        assert_eq!(run.status, Some(2), "{}", run.err);
        run.err
    };
    assert!(refusal(&["--class", "9Z"]).contains("9Z"));
    assert!(refusal(&["--class", "1A", "--topics", "alchemy"]).contains("alchemy"));
    assert!(refusal(&["--class", "1A", "--pause", "NaN"]).contains("--pause"));
    assert!(refusal(&["--class", "1A"]).contains("two"));
}

#[test]
fn a_class_of_22_has_two_pages_of_slips() {
    let names: String = ('a'..='v').map(|letter| format!("Ana Lim{letter}\n")).collect();
    let run = school(&names).run(&["--json", "print", "codes", "--class", "1A", "--out", "a.pdf"]);
    assert_eq!(run.json()["pages"], 2);
}
