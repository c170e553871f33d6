//! A lesson that begins in the middle of a duel.

use super::classroom::{Classroom, drill, lineup, setup, students, team_plan};
use crate::bank::Selection;
use crate::bot::Strength;
use crate::cards::Collection;
use crate::duel::{Act, Choice, Duel, Pauses, PerSeat};
use crate::gate::Answering;
use crate::lesson::{Actor, Chooser, Command, Game, Lineup, Plan, Play, Players, Refusal};
use crate::locale::Language;

/// The position is a `Layout`, of the built-in cards and the drill's.
pub(crate) fn arranged(lineup: Lineup, position: &str) -> Game {
    let layout = ron::from_str(&format!("#![enable(implicit_some)] ({position})")).unwrap();
    let (cards, pauses) = (Collection::load(&drill()).catalogue, PerSeat([Pauses::WhenAble; 2]));
    let mut game = Game::on_screen(lineup, setup(&team_plan(Answering::Drawn)), 1);
    if let Game::OnScreen(contest) = &mut game {
        contest.rearrange(Duel::arranged(&layout, &cards, pauses, 1).unwrap());
    }
    game
}

impl Classroom {
    pub(super) fn pair_at(position: &str, change: impl FnOnce(&mut Plan)) -> Self {
        let (mut plan, students) = (team_plan(Answering::Drawn), students(2));
        plan.seat(Players::Pair);
        change(&mut plan);
        let pair = Lineup::pair([students[0].clone(), students[1].clone()], None);
        Self::begin(plan, arranged(pair, position), students, 1)
    }

    /// Six students. Where they answer on devices, all have joined.
    pub(super) fn teams_at(
        position: &str,
        answering: Answering,
        change: impl FnOnce(&mut Plan),
    ) -> Self {
        let (mut plan, students) = (team_plan(answering), students(6));
        change(&mut plan);
        let game = arranged(lineup(&students, &[]), position);
        let mut class = Self::begin(plan, game, students.clone(), 1);
        for student in students.iter().filter(|_| answering == Answering::Devices) {
            class.give(Actor::Student(student.id), Command::Join).unwrap();
        }
        class
    }

    /// The one question has the answer 7, and a hint.
    pub(super) fn practice_at(position: &str, seed: u64, change: impl FnOnce(&mut Plan)) -> Self {
        let (mut plan, students) = (team_plan(Answering::Drawn), students(1));
        plan.topics = Selection::of_bank("steps");
        change(&mut plan);
        let lineup = Lineup::practice(students[0].clone(), Strength::Fair, Language::English);
        let mut class = Self::begin(plan, arranged(lineup, position), students, seed);
        class.order(Command::Tick);
        class
    }

    pub(super) fn duel(&self) -> &Duel {
        &self.lesson.contest().unwrap().duel
    }

    pub(super) fn play(&mut self, play: Play) -> Result<(), Refusal> {
        let number = self.lesson.contest().unwrap().number;
        self.give(Actor::Screen, Command::Play(number, play)).map(drop)
    }

    /// As a player would, the first choice that fits.
    #[track_caller]
    pub(super) fn choose(&mut self, fits: impl Fn(Choice) -> bool) {
        let prompt = self.duel().prompt().unwrap();
        let choice = prompt.choices.iter().copied().find(|&choice| fits(choice));
        let choice = choice.unwrap_or_else(|| panic!("nothing fits {prompt:?}"));
        self.play(Play::Choose(choice, Chooser::Player)).unwrap();
    }

    #[track_caller]
    pub(super) fn activate(&mut self) {
        self.choose(|choice| matches!(choice, Choice::Act(_, Act::Activate(_))));
    }
}
