//! What a device is shown and may do, in a round and at a table.

use serde_json::{Value, json};

use super::Classroom;
use super::client::Client;
use crate::bank::{Library, Selection};
use crate::cards::Collection;
use crate::duel::{PerSeat, Setup};
use crate::files::DataFolder;
use crate::gate::{Answering, Member};
use crate::host::{Entrants, Start};
use crate::lesson::teams::Teams;
use crate::lesson::{Actor, Command, Plan, Players, TableCommand};
use crate::locale::Language;
use crate::tests::lessons::arranged::arranged;
use crate::tests::project_path;

const RIGHT: &str = "-1, 2";

impl Classroom {
    fn members(&self) -> Vec<Member> {
        let class = self.class;
        self.host
            .wait_for(move |records| records.students(class))
            .unwrap()
            .iter()
            .map(Member::from)
            .collect()
    }

    /// Its only question asks for the roots of x² − x − 2.
    fn begin(&self, mut plan: Plan, entrants: Entrants) {
        let library = Library::load(&DataFolder::look_into(project_path("tests/fixtures/drill")));
        (plan.class, plan.topics) =
            (Some(self.class), Selection::of_topics(&library, &["drill".into()]));
        let start = Start { plan, entrants, seed: 1, library, language: Language::English };
        self.host.wait(self.host.begin(start)).unwrap();
    }

    fn begin_warm_up(&self) {
        let (mut plan, mut teams, cards) =
            (Plan::default(), Teams::default(), Collection::built_in());
        plan.seat(Players::Teams);
        plan.answering = Answering::Devices;
        teams.fit(&self.students);
        let lineup = teams.lineup(&self.members(), Language::English).unwrap();
        let deck = cards.decks_for(plan.rules).next().unwrap();
        let setup = Setup::new(&cards, [deck; 2], plan.rules, plan.format.format()).unwrap();
        self.begin(plan, Entrants::Teams(lineup, setup));
        self.give(Command::AskClass);
    }

    fn give(&self, command: Command) {
        self.host.wait(self.host.give(Actor::Teacher, command)).unwrap();
    }
}

fn send(device: &Client, route: &str, given: &str) -> Value {
    device.post(route, json!({ "round": device.state()["round"], "given": given })).json()
}

#[test]
fn a_page_that_was_open_before_the_lesson_is_waited_for_and_learns_nothing_until_all_are_in() {
    let classroom = Classroom::open();
    let [ana, bia] = [classroom.join(0), classroom.join(1)];
    let mut pages = [ana.events(), bia.events()];
    pages.iter_mut().for_each(|page| drop(page.stage("waiting")));
    classroom.begin_warm_up();
    let [asked, _] = pages.each_mut().map(|page| page.stage("asked"));
    assert_eq!(asked["question"]["text"], "Find the roots of x² - x - 2.");
    assert!(asked["clock"]["left_ms"].as_u64().unwrap() > 0);

    assert_eq!(send(&ana, "/api/answer", "777")["status"], "stored");
    assert_eq!(ana.state()["stage"], "handed_in");
    for (device, own) in [(&ana, true), (&bia, false)] {
        let state = device.state();
        let text = state.to_string();
        assert!(
            state["right_answer"].is_null() && !text.contains("factors") && !text.contains("wrong")
        );
        assert_eq!(
            text.contains(r#""spoken":"{ 777 }""#) || text.contains(r#""spoken":"777""#),
            own
        );
    }
    assert_eq!(send(&bia, "/api/answer", RIGHT)["status"], "stored");
    let [wrong, right] = pages.each_mut().map(|page| page.stage("marked"));
    assert_eq!([&wrong["news"]["tone"], &right["news"]["tone"]], ["wrong", "right"]);
    assert_eq!([&wrong["solution"][0], &wrong["steps"][0][0]], ["It factors as "; 2]);
    assert!(!right.to_string().contains("Ana"));
    assert_eq!(send(&classroom.join(2), "/api/answer", RIGHT)["status"], "closed");
}

#[test]
fn what_cannot_be_read_is_handed_back_and_the_preview_tells_right_from_wrong_in_no_way() {
    let classroom = Classroom::open();
    classroom.begin_warm_up();
    let ana = classroom.join(0);
    for given in ["", "2 +* (", &"1".repeat(301)] {
        let receipt = send(&ana, "/api/answer", given);
        assert_eq!((&receipt["status"], receipt["why"].is_string()), (&json!("retype"), true));
    }
    for given in [RIGHT, "3, 4"] {
        let preview = send(&ana, "/api/preview", given);
        assert!(preview["why"].is_null() && preview["reading"][0]["svg"].is_string());
    }
    for round in [json!(null), json!(7), json!("00000000-0000-0000-0000-000000000000")] {
        let late = ana.post("/api/answer", json!({ "round": round, "given": RIGHT }));
        assert_eq!(late.json()["status"], "closed");
    }
    assert_eq!(
        ana.post("/api/table", json!({ "close": { "round": ana.state()["round"] } })).status,
        409
    );
    assert_eq!(ana.state()["stage"], "asked");
}

#[test]
fn a_round_does_not_wait_for_a_device_that_was_removed_and_the_absent_see_no_question() {
    let classroom = Classroom::open();
    classroom.begin_warm_up();
    let [ana, _, caio] = [0, 1, 2].map(|student| classroom.join(student));
    classroom.give(Command::Excuse(classroom.students[2]));
    assert_eq!(
        (&caio.state()["stage"], &caio.state()["question"]),
        (&json!("absent"), &Value::Null)
    );
    send(&ana, "/api/answer", RIGHT);
    assert_eq!(ana.state()["stage"], "handed_in");
    classroom.room.remove_device(classroom.students[1]);
    assert_eq!(ana.events().stage("marked")["news"]["tone"], "right");
}

#[test]
fn at_a_table_a_student_attacks_answers_and_keeps_the_score() {
    let classroom = Classroom::open();
    classroom.begin(Plan::default(), Entrants::Tables);
    let pair = PerSeat(classroom.members().first_chunk().unwrap().clone());
    classroom.give(Command::Table(TableCommand::Seat(vec![pair])));
    let [ana, bia, caio] = [0, 1, 2].map(|student| classroom.join(student));
    let order = |device: &Client, order: &Value| device.post("/api/table", order).status;
    let life = || [0, 1].map(|seat| bia.state()["table"]["players"][seat]["life"].clone());

    let attack = json!({ "attack": { "is_direct": true, "atk": 1500 } });
    assert_eq!(
        [order(&caio, &attack), order(&ana, &attack), order(&bia, &attack)],
        [409, 200, 409]
    );
    let round = ana.state()["round"].clone();
    assert_eq!(
        bia.post("/api/answer", json!({ "round": round, "given": RIGHT })).json()["status"],
        "closed"
    );
    assert_eq!(send(&ana, "/api/answer", "5")["status"], "stored");
    assert_eq!(ana.state()["news"]["note"], "No attack, and Ana loses 1500 LP.");
    assert_eq!(order(&ana, &json!({ "close": { "round": round } })), 200);
    assert_eq!(life(), [6500, 8000]);

    let damage = json!({ "life": { "seat": 1, "from": 8000, "by": -700 } });
    assert_eq!(
        [order(&caio, &damage), order(&ana, &damage), order(&ana, &damage)],
        [409, 200, 409]
    );
    assert_eq!(order(&ana, &json!({ "life": { "seat": 0, "from": 6500, "by": i64::MAX } })), 409);
    assert_eq!(life(), [6500, 7300]);
}

#[test]
fn the_fuzz_target_reaches_the_parsers() {
    let request =
        b"127.0.0.1:1\nhttp://127.0.0.1:1\nBearer x\n{\"round\":1,\"given\":\"A\",\"code\":\"\"}";
    assert_eq!(crate::probes::room::request(request), 4);
    assert_eq!(crate::probes::room::request(b"\xff\n\n\n{"), 0);
}

#[test]
fn the_page_names_the_card_that_acts_and_tells_the_attackers_what_is_at_stake() {
    let classroom = Classroom::open();
    let (mut plan, mut teams) = (Plan::default(), Teams::default());
    plan.seat(Players::Teams);
    plan.answering = Answering::Devices;
    teams.fit(&classroom.students);
    let lineup = teams.lineup(&classroom.members(), Language::English).unwrap();
    let attacks = classroom.students.map(|student| lineup.sides.0[0].has(student));
    let position = r#"phase: Battle, a: (field: [Attack("drill-1"), Equipped("extra-credit")])"#;
    classroom.begin(plan, Entrants::Arranged(arranged(lineup, position)));
    classroom.host.play_cards();
    for (student, attacks) in attacks.into_iter().enumerate() {
        let state = classroom.join(student).events().stage("asked");
        assert_eq!(state["cards"][0]["name"], "Extra Credit");
        let stake = attacks.then_some("4000 ATK · A wrong answer costs you 4000 LP.");
        assert_eq!(state["stake"], json!(stake));
    }
}
