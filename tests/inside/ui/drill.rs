//! Takes a test into a duel, and through its questions.

use std::fs;
use std::path::Path;
use std::time::Duration;

use eframe::egui::Key;

use super::Window;
use crate::bank::{Posed, Response, Selection};
use crate::duel::{PerSeat, Viewer};
use crate::host::Fault;
use crate::lesson::{Actor, Command, Lesson, Outcome, Plan, Play};
use crate::records::{LogFilter, LoggedAnswer};
use crate::tests::project_path;

pub(super) fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}

impl Window {
    /// Every monster has 3000 ATK, and the one question has the roots −1 and 2.
    pub(super) fn drill(change: impl FnOnce(&mut Plan)) -> Self {
        let fixture = project_path("tests/fixtures/drill");
        let mut window = Self::open_with(|folder| copy_folder(&fixture, folder.root()));
        window.shared().change_plan(change);
        window
    }

    pub(super) fn tick_topic(&mut self, topic: &str) {
        let topics = Selection::of_topics(&self.shared().library, &[topic.to_owned()]);
        self.shared().choose_topics(topics);
    }

    /// The made-up students are `Student 01` and so on.
    pub(super) fn add_class(&mut self, size: usize) {
        let records = self.records();
        let names: Vec<_> = (1..=size).map(|number| format!("Student {number:02}")).collect();
        records.add_students(records.add_class("Made-up class").unwrap(), &names).unwrap();
        self.shared().settle();
    }

    /// From the title screen. With no class yet, the made-up Ana and Bruno play.
    pub(super) fn start_duel(&mut self) {
        self.click("New duel");
        if self.shared().class().is_none() {
            self.fill("Name of player 1", "Ana");
            self.fill("Name of player 2", "Bruno");
        }
        self.click("Start the duel");
    }

    #[track_caller]
    pub(super) fn lesson(&mut self) -> Lesson {
        let lesson = self.shared().host.lesson();
        lesson.unwrap_or_else(|| panic!("no lesson: {:#?}", self.texts()))
    }

    /// Behind the screen's back.
    pub(super) fn play(&mut self, play: Play) -> Result<Outcome, Fault> {
        let command = Command::Play(self.lesson().contest().unwrap().number, play);
        let host = &self.shared().host;
        let outcome = host.wait(host.give(Actor::Screen, command));
        self.settle();
        outcome
    }

    #[track_caller]
    pub(super) fn order(&mut self, command: Command) {
        let host = &self.shared().host;
        host.wait(host.give(Actor::Teacher, command)).unwrap();
        self.settle();
    }

    /// The limit of the open question, and what is left of it.
    pub(super) fn question_time(&mut self) -> Option<(Duration, Duration)> {
        let timer = self.lesson().screen_view(Viewer::Public).gate?.timer?;
        Some((timer.limit, timer.left.left(self.shared().host.now())))
    }

    /// Plays the cards for both sides until a gate opens or the duel ends.
    pub(super) fn play_to_question(&mut self) {
        self.shared().host.play_cards();
        self.settle();
    }

    pub(super) fn open_question(&mut self) -> Posed {
        self.lesson().gate().unwrap().open_question().unwrap().posed().unwrap().clone()
    }

    pub(super) fn answer(&mut self, typed: &str) {
        self.fill("Your answer", typed);
        self.press(Key::Enter);
    }

    pub(super) fn answer_rightly(&mut self) {
        let Response::Typed(typed) = self.open_question().right_response() else {
            panic!("the answer is not typed")
        };
        self.answer(&typed);
    }

    pub(super) fn life(&mut self) -> PerSeat<u32> {
        let view = self.lesson().contest().unwrap().duel.view(Viewer::Public);
        PerSeat(view.players.0.map(|player| player.life))
    }

    /// Lets time pass, with a frame each second as a running timer asks for.
    pub(super) fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.harness.input_mut().time = Some(self.harness.ctx.time() + 1.0);
            self.harness.step();
        }
        self.settle();
    }

    /// Of the whole class, the oldest first.
    pub(super) fn log(&mut self) -> Vec<LoggedAnswer> {
        let (records, shared) = (self.records(), self.shared());
        shared.settle();
        let students = records.students(shared.class().unwrap()).unwrap();
        let log = |id| records.log(id, &LogFilter::default(), None, 1000).unwrap();
        let mut answers: Vec<_> = students.iter().flat_map(|student| log(student.id)).collect();
        answers.sort_by_key(|logged| logged.answer.at);
        answers
    }
}
