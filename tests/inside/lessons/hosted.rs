//! Lessons on the host's thread, with real records and no window.

use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use jiff::Timestamp;
use tempfile::TempDir;

use super::classroom::{ROOTS, drill, lineup, setup, team_plan, typed};
use crate::bank::Library;
use crate::duel::Viewer;
use crate::files::DataFolder;
use crate::gate::{Answering, Gate, Member, Move, Stage};
use crate::host::{Entrants, Fault, Feed, Host, Start};
use crate::lesson::{Actor, Audience, Command, Lineup, Outcome, Plan, Play, View};
use crate::locale::Language;
use crate::records::{ClassId, Progress, Records};
use crate::school::Presence;

struct School {
    host: Host,
    class: ClassId,
    students: Vec<Member>,
    place: TempDir,
}

fn host_on(place: &TempDir) -> Host {
    let folder = DataFolder::open(place.path());
    let host = Host::start(move || Records::start(&folder));
    host.set_time(Timestamp::now());
    host
}

impl School {
    /// The first so many of the 35 made-up students have devices.
    fn begin(
        mut plan: Plan,
        devices: usize,
        entrants: fn(Lineup, crate::duel::Setup) -> Entrants,
    ) -> Self {
        let place = tempfile::tempdir().unwrap();
        let host = host_on(&place);
        let (class, students) = host.wait_for(|records| {
            let class = records.add_class("Made-up class").unwrap();
            let names: Vec<_> = (1..=35).map(|number| format!("Student {number:02}")).collect();
            records.add_students(class, &names).unwrap();
            (class, records.students(class).unwrap().iter().map(Member::from).collect::<Vec<_>>())
        });
        plan.class = Some(class);
        let entrants = entrants(lineup(&students, &[]), setup(&plan));
        let start = Start {
            plan,
            entrants,
            seed: 1,
            library: Library::load(&drill()),
            language: Language::English,
        };
        host.wait(host.begin(start)).unwrap();
        let school = Self { host, class, students, place };
        (0..devices).for_each(|student| _ = school.give_as(student, Command::Join).unwrap());
        school
    }

    fn restart(self) -> Self {
        drop(self.host);
        let host = host_on(&self.place);
        let saved =
            host.wait_for(|records| records.saved_duels(Progress::Running).unwrap().remove(0));
        assert_eq!(saved.title, "Team Sigma × Team Delta · Made-up class");
        host.wait(host.resume(saved.id, Library::load(&drill()), Language::English)).unwrap();
        Self { host, ..self }
    }

    fn give_as(&self, student: usize, command: Command) -> Result<Outcome, Fault> {
        self.host.wait(self.host.give(Actor::Student(self.students[student].id), command))
    }

    #[track_caller]
    fn order(&self, command: Command) {
        self.host.wait(self.host.give(Actor::Teacher, command)).unwrap();
    }

    fn gate(&self) -> Option<Gate> {
        self.host.lesson().unwrap().gate().cloned()
    }

    fn wait(&self, seconds: u64) {
        self.host.set_time(self.host.now() + Duration::from_secs(seconds));
    }

    /// Each student's answers in the log, and how many of all were drawn.
    fn logged(&self) -> (Vec<u32>, u32) {
        let (class, students) = (self.class, self.students.clone());
        self.host.wait_for(move |records| {
            let counts = students.iter().map(|it| records.answer_count(it.id).unwrap()).collect();
            (counts, records.times_drawn(class).unwrap().values().sum())
        })
    }
}

#[test]
fn a_lesson_of_35_is_played_to_its_closing_screen_and_outlasts_a_restart_in_an_open_round() {
    let mut school = School::begin(team_plan(Answering::Devices), 35, Entrants::Teams);
    let mut rounds = 0;
    school.host.play_cards();
    while let Some(Gate { id, .. }) = school.gate() {
        for student in 0..35 {
            if (rounds, student) == (1, 20) {
                school = school.restart();
                school.give_as(3, Command::Gate(id, typed("a second answer"))).unwrap();
            }
            let text = if (student + rounds) % 5 == 0 { "7" } else { ROOTS };
            assert_eq!(school.give_as(student, Command::Gate(id, typed(text))), Ok(Outcome::Done));
        }
        school.order(Command::CloseGate(id));
        school.host.play_cards();
        rounds += 1;
    }
    school.order(Command::Play(
        school.host.lesson().unwrap().contest().unwrap().number,
        Play::Finish,
    ));
    assert!(school.host.lesson().unwrap().screen_view(Viewer::Public).closing.is_some());
    let (review, rounds) = (school.host.wait(school.host.review()).unwrap(), rounds as u32);
    assert!(rounds > 3);
    assert_eq!((review.total.right, review.total.of), (28 * rounds, 35 * rounds));
    assert_eq!(school.logged(), (vec![rounds; 35], rounds));
    let replay = school.host.wait_for(|records| {
        crate::host::replay(records, records.saved_duels(Progress::Finished).unwrap()[0].id)
    });
    assert!(replay.unwrap().unwrap().journal.steps().last().unwrap().view.outcome.is_some());
}

#[test]
fn the_roll_is_kept_from_the_first_answer_on_with_who_comes_late_and_who_leaves() {
    let school = School::begin(team_plan(Answering::Devices), 35, Entrants::Teams);
    let (ids, today) =
        ([0, 1, 2, 3].map(|at| school.students[at].id), crate::locale::dates::today());
    let roll = || {
        school.host.wait_for(move |records| {
            let days = today.yesterday().unwrap()..=today;
            ids.map(|id| records.attendance(id, &days).unwrap().pop_first().map(|it| it.1.presence))
        })
    };
    ids[1..3].iter().for_each(|&id| school.order(Command::Excuse(id)));
    school.host.play_cards();
    assert_eq!(roll(), [None; 4]);
    school.give_as(0, Command::Gate(school.gate().unwrap().id, typed(ROOTS))).unwrap();
    school.order(Command::Admit(school.students[2].clone()));
    school.order(Command::Excuse(ids[3]));
    let expected = [Presence::Present, Presence::Absent, Presence::Late, Presence::Left];
    assert_eq!(roll(), expected.map(Some));
}

#[test]
fn the_lesson_goes_on_while_nobody_looks_and_every_reader_gets_its_view() {
    let mut plan = team_plan(Answering::Drawn);
    plan.question_seconds = Some(30);
    let school = School::begin(plan, 0, Entrants::Teams);
    let feeds = [(); 2].map(|()| Feed::new(&school.host, Audience::Screen(Viewer::Public)));
    school.host.play_cards();
    school.wait(61);
    assert_eq!(school.logged().1, 1);
    let [one, other] = feeds.each_ref().map(Feed::take);
    assert_eq!(one, other);
    assert!(
        matches!(one, Some(View::Screen(view)) if view.gate.as_ref().unwrap().deciding.is_some())
    );
    school.wait(600);
    assert_eq!(feeds[0].take(), None);
}

#[test]
fn answers_that_arrive_together_share_a_commit_and_are_on_disk_before_anyone_is_told() {
    let school = School::begin(team_plan(Answering::Devices), 35, Entrants::Teams);
    school.host.play_cards();
    let (id, (release, held), seen) =
        (school.gate().unwrap().id, mpsc::channel::<()>(), Arc::new(Mutex::new(Vec::new())));
    school.host.ask_then(move |_| _ = held.recv());
    for student in &school.students[..30] {
        let (folder, seen) = (DataFolder::look_into(school.place.path()), Arc::clone(&seen));
        school.host.give_then(
            Actor::Student(student.id),
            Command::Gate(id, typed(ROOTS)),
            move |_| {
                seen.lock()
                    .unwrap()
                    .push(Records::open(&folder).unwrap().round_answers(id).unwrap().len());
            },
        );
    }
    drop(release);
    school.host.wait_for(|_| ());
    assert_eq!(*seen.lock().unwrap(), [30; 30]);
}

#[test]
fn an_answer_that_cannot_be_written_is_refused_and_can_be_given_again() {
    let school = School::begin(team_plan(Answering::Drawn), 0, Entrants::Teams);
    school.host.play_cards();
    let id = school.gate().unwrap().id;
    school.order(Command::Gate(id, Move::DrawStudent));
    let alter = |sql| {
        rusqlite::Connection::open(school.place.path().join("records.sqlite"))
            .unwrap()
            .execute_batch(sql)
            .unwrap()
    };
    alter("CREATE TRIGGER broken BEFORE UPDATE ON duels BEGIN SELECT raise(ABORT, 'broken'); END");
    let refused =
        school.host.wait(school.host.give(Actor::Screen, Command::Gate(id, typed(ROOTS))));
    assert!(matches!(refused, Err(Fault::Records(_))));
    assert!(matches!(school.gate().unwrap().stage, Stage::Answering(..)) && school.logged().1 == 0);
    alter("DROP TRIGGER broken");
    school.order(Command::Gate(id, typed(ROOTS)));
    assert_eq!(school.logged().1, 1);
}

#[test]
fn an_unattended_lesson_goes_from_round_to_round_and_from_duel_to_duel() {
    let unattended = |lineup, setup| Entrants::Unattended(lineup, setup, Duration::from_secs(5));
    // The computer sees no point in attacking with the drill's monsters, which are all alike.
    let mut plan = team_plan(Answering::Drawn);
    plan.decks = vec!["numbers".into()];
    let school = School::begin(plan, 1, unattended);
    for _ in 0..60 {
        let id = school.gate().unwrap().id;
        school.give_as(0, Command::Gate(id, typed(ROOTS))).unwrap();
        school.wait(4);
        assert!(school.gate().is_some_and(|gate| gate.id == id && gate.is_settled()));
        school.wait(1);
    }
    assert_eq!(school.logged().0[..2], [60, 0]);
    assert!(
        !school
            .host
            .wait_for(|records| records.saved_duels(Progress::Finished))
            .unwrap()
            .is_empty()
    );
}

#[test]
fn over_ten_lessons_nobody_is_asked_twice_as_often_as_a_teammate() {
    let school = School::begin(team_plan(Answering::Drawn), 0, Entrants::Teams);
    for seed in 0..10 {
        let (mut plan, library) = (team_plan(Answering::Drawn), Library::load(&drill()));
        plan.class = Some(school.class);
        let entrants = Entrants::Teams(lineup(&school.students, &[]), setup(&plan));
        let start = Start { plan, entrants, seed, library, language: Language::English };
        school.host.wait(school.host.begin(start)).unwrap();
        for _ in 0..30 {
            school.host.play_cards();
            while school.gate().is_none() {
                let lesson = school.host.lesson().unwrap();
                let is_over = lesson.screen_view(Viewer::Public).closing.is_some();
                school.order(Command::Play(
                    lesson.contest().unwrap().number,
                    if is_over { Play::NextDuel } else { Play::Finish },
                ));
                school.host.play_cards();
            }
            let id = school.gate().unwrap().id;
            school.order(Command::Gate(id, Move::DrawStudent));
            school.order(Command::Gate(id, typed(ROOTS)));
            school.order(Command::CloseGate(id));
        }
    }
    let (mut asked, all) = school.logged();
    asked.sort_unstable();
    assert!(all == 300 && asked[34] < 2 * asked[0], "{asked:?}");
}
