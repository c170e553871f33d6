//! Several gates at once, one a table.

use super::classroom::{Classroom, ROOTS, students, team_plan, typed};
use crate::duel::{PerSeat, Seat};
use crate::gate::{Aim, Answering, Attack, Move};
use crate::lesson::{Actor, Command, GameView, Place, Refusal, TableCommand};
use crate::school::{ChallengeId, Channel, Verdict};

pub(super) fn three_tables() -> Classroom {
    let mut plan = team_plan(Answering::Drawn);
    plan.question_seconds = Some(60);
    let mut class = Classroom::at_tables(plan, students(6));
    let pairs = class.students.as_chunks().0.iter().cloned().map(PerSeat).collect();
    class.order(Command::Table(TableCommand::Seat(pairs)));
    class
}

fn attack(table: u32) -> Command {
    let attack = Attack { aim: Aim::Direct, atk: 1000 * table, stars: None };
    Command::Table(TableCommand::Attack(Place { table, seat: Seat::A }, attack))
}

impl Classroom {
    fn actor(&self, student: usize) -> Actor {
        Actor::Student(self.students[student].id)
    }

    fn round_of(&self, student: usize) -> ChallengeId {
        self.lesson.student_view(self.students[student].id).round.unwrap().id
    }

    fn first_players_life(&self) -> Vec<u32> {
        let GameView::Tables(tables, _) = self.screen().game else { panic!() };
        tables.iter().map(|table| table.life[Seat::A]).collect()
    }
}

#[test]
fn all_tables_are_asked_at_once_and_each_has_its_own_clock_and_overrule() {
    let mut class = three_tables();
    class.give(class.actor(0), attack(1)).unwrap();
    class.wait(30);
    class.give(class.actor(2), attack(2)).unwrap();
    class.give(Actor::Screen, attack(3)).unwrap();
    assert_eq!((class.lesson.open_challenges().len(), class.shown().table), (3, Some(3)));
    class.give(class.actor(2), Command::Gate(class.round_of(2), typed("7"))).unwrap();
    class.wait(30);
    class.make(typed(ROOTS));
    assert_eq!(class.first_players_life(), [7000, 6000, 8000]);
    assert_eq!(class.log[0].delivery.channel, Channel::Device);
    let second = class.round_of(2);
    class.give(class.actor(2), Command::CloseGate(second)).unwrap();
    class.order(Command::Gate(second, Move::Overrule(class.log[0].id, Verdict::Right)));
    assert_eq!(class.first_players_life(), [7000, 8000, 8000]);
}

#[test]
fn a_device_acts_only_for_its_own_student_and_table() {
    let mut class = three_tables();
    let cheat =
        TableCommand::ChangeLife { place: Place { table: 2, seat: Seat::A }, from: 8000, by: -500 };
    for command in
        [attack(1), attack(2), Command::Table(cheat), Command::Table(TableCommand::Clear(1))]
    {
        assert_eq!(class.give(class.actor(1), command).unwrap_err(), Refusal::NotAllowed);
    }
    class.give(class.actor(0), attack(1)).unwrap();
    let id = class.round_of(0);
    for command in
        [Command::Gate(id, typed("7")), Command::Gate(id, Move::GiveUp), Command::CloseGate(id)]
    {
        assert!(class.give(class.actor(1), command).is_err());
    }
    assert!(
        class.log.is_empty() && class.lesson.student_view(class.students[1].id).round.is_none()
    );
}

#[test]
fn a_question_on_a_dead_device_is_answered_at_the_computer() {
    let mut class = three_tables();
    class.give(class.actor(0), attack(1)).unwrap();
    let id = class.round_of(0);
    class.give(Actor::Screen, Command::Table(TableCommand::Fetch(1))).unwrap();
    class.give(Actor::Screen, Command::Gate(id, typed(ROOTS))).unwrap();
    assert_eq!(class.count(Verdict::Right), 1);
}
