//! A student's campaign, on the host's thread with real records and no window.

mod cast;
mod plans;
mod progress;
mod questions;

use crate::bank::{Country, Library, Posed};
use crate::cards::{Collection, FormatName};
use crate::duel::{Seat, Setup};
use crate::files::DataFolder;
use crate::gate::Move;
use crate::host::{Entrants, Fault, Host, Start};
use crate::lesson::{Actor, Command, Foe, Lesson, Outcome, Play};
use crate::locale::Language;
use crate::records::{Records, Student};
use crate::season::{RULES, Rival, Season};
use crate::tests::project_path;
use crate::tests::records::school::School;

/// The made-up Ana, who has a classmate.
struct Player {
    host: Host,
    school: School,
    student: Student,
}

fn foe(topic: &str) -> Foe {
    Foe::Topic(topic.to_owned())
}

fn season_in(records: &Records, student: &Student) -> Season {
    Season::read(records, student, &Library::built_in(), Country::Brazil).unwrap()
}

impl Player {
    fn new() -> Self {
        let school = School::of(&["Ana", "Bruno"]);
        let student = school.records.student(school.students[0]).unwrap().unwrap();
        let folder = school.folder.clone();
        Self { host: Host::start(move || Records::start(&folder)), school, student }
    }

    fn season(&self) -> Season {
        self.host.wait_for(|_| ());
        season_in(&self.school.records, &self.student)
    }

    fn rival(&self, topic: &str) -> Rival {
        self.season().rival(&foe(topic)).unwrap().clone()
    }

    /// Both play monsters of 3000 ATK, so that the duel goes the same way whatever is drawn.
    fn begin(&self, rival: &Rival) {
        let cards = Collection::load(&DataFolder::look_into(project_path("tests/fixtures/drill")));
        let (deck, library) = (cards.deck(&"drill".into()).unwrap(), Library::built_in());
        let setup = Setup::new(&cards, [deck; 2], RULES, FormatName::Quick.format()).unwrap();
        let (student, language) = (&self.student, Language::English);
        let lineup = rival.lineup(student.into(), deck, language, self.host.now());
        let (plan, entrants) = (rival.plan(student, &library), Entrants::Campaign(lineup, setup));
        let start = Start { plan, entrants, seed: 1, library, language };
        self.host.wait(self.host.begin(start)).unwrap();
    }

    fn lesson(&self) -> Lesson {
        self.host.lesson().unwrap()
    }

    fn give(&self, command: Command) -> Result<Outcome, Fault> {
        self.host.wait(self.host.give(Actor::Screen, command))
    }

    /// Plays on to the student's next question, answers it, and gives it.
    fn answer(&self, is_right: bool) -> Posed {
        self.host.play_cards();
        let gate = self.lesson().gate().unwrap().clone();
        let posed = gate.open_question().unwrap().posed().unwrap().clone();
        let reply = if is_right { Move::Answer(posed.right_response()) } else { Move::GiveUp };
        self.give(Command::Gate(gate.id, reply)).unwrap();
        self.give(Command::CloseGate(gate.id)).unwrap();
        posed
    }

    fn end(&self, loser: Seat) {
        for play in [Play::Concede(loser), Play::Finish] {
            self.give(Command::Play(self.lesson().contest().unwrap().number, play)).unwrap();
        }
    }

    fn duel(&self, topic: &str, loser: Seat) {
        self.begin(&self.rival(topic));
        self.end(loser);
    }
}
