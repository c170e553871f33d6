//! A teacher's data folder after a made-up year, and what is done with it.

use std::fs;
use std::path::Path;

use jiff::{Timestamp, ToSpan};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::bank::Library;
use crate::cards::{Collection, Deck, FormatName, RuleSet};
use crate::duel::Setup;
use crate::files::DataFolder;
use crate::gate::{Member, Move};
use crate::lesson::teams::Teams;
use crate::lesson::{
    Actor, Command, Game, Lesson, Memory, Plan, Play, Players, Supplies, TeamMaking,
};
use crate::locale::Language;
use crate::locale::dates::today;
use crate::mastery::Basis;
use crate::office::class_season::ClassSeason;
use crate::office::grades::{GradeBook, Rules, Term};
use crate::office::{Register, Welcome};
use crate::records::{
    ClassId, DuelId, DuelSave, LessonId, LogFilter, NotReached, Period, Progress, Records, Result,
    Setting, Versioned, Write,
};

const LANGUAGE: Language = Language::Portuguese;
/// So many of a class's duels are really played, and then saved again under other ids.
const PLAYED: u32 = 10;
const MOST_COMMANDS: usize = 5000;

#[derive(Debug, Clone, Copy)]
pub struct Size {
    pub classes: u32,
    /// Of all classes together, each with 700 answers and two duels.
    pub lessons: u32,
}

/// Everything here panics on a failure.
pub struct Year {
    records: Records,
    folder: DataFolder,
    class: ClassId,
}

/// Each reads all that it needs, as if it were the first to be opened.
#[derive(Debug, Clone, Copy)]
pub enum Page {
    Overview,
    SkillsAndMistakes,
    HardestQuestions,
    WrittenByStudents,
    Student,
    StudentsLog,
    Grades,
    /// And its count once more, as if the term were the whole year.
    ClassSeason,
}

impl Year {
    /// In a folder that has no records yet.
    pub fn made_up(place: &Path, Size { classes, lessons }: Size) -> Self {
        let (folder, library) = (DataFolder::open(place), Library::built_in());
        let records = Records::open(&folder).expect("records");
        assert!(records.all_classes().expect("classes").is_empty(), "the folder is in use");
        let all = records.fill_a_year(classes, lessons, &library).expect("a year");
        let (collection, duels) = (Collection::load(&folder), 2 * lessons / classes);
        for (first_seed, &class) in (0..).step_by(PLAYED as usize).zip(&all) {
            let students = records.students(class).expect("students");
            let members = Vec::from_iter(students.iter().map(Member::from));
            let seeds = first_seed..first_seed + PLAYED.min(duels);
            let played =
                Vec::from_iter(seeds.map(|seed| play(&members, &collection, &library, seed)));
            for duel in played.iter().cycle().take(duels as usize) {
                let again = Write::Duel(DuelSave { id: DuelId::new(), ..duel.clone() });
                records.commit(&[again]).expect("a saved duel");
            }
        }
        records.back_up_as_over_a_year().expect("backups");
        Self { records, folder, class: all[0] }
    }

    /// How many answers, duels and backups there are.
    pub fn counts(&self) -> [usize; 3] {
        let count = || -> Result<_> {
            let (records, mut answers) = (&self.records, 0);
            for class in records.classes()? {
                for student in records.students(class.id)? {
                    answers += records.answer_count(student.id)? as usize;
                }
            }
            let duels = records.saved_duels(Progress::Finished)?.len();
            Ok([answers, duels, records.automatic_backups()?.len()])
        };
        count().expect("counts")
    }

    pub fn bytes(&self) -> u64 {
        fn under(path: &Path) -> u64 {
            match fs::read_dir(path) {
                Ok(entries) => entries.flatten().map(|entry| under(&entry.path())).sum(),
                Err(_) => fs::metadata(path).expect("a file").len(),
            }
        }
        under(self.folder.root())
    }

    /// What the host does at a start, while the window shows its first frames.
    pub fn open(&self) {
        let records = Records::start(&self.folder);
        assert_eq!((Register::read(&records).failure, records.refusal()), (None, None));
        assert!(Welcome::read(&records).unfinished.problems.is_empty());
    }

    pub fn show(&self, page: Page) {
        self.read(page).expect("a page");
    }

    fn read(&self, page: Page) -> Result<()> {
        let (records, class, period) = (&self.records, self.class, Period::default());
        let (students, basis) = (records.students(class)?, Basis::of(Setting::Team));
        let ids = Vec::from_iter(students.iter().map(|student| student.id));
        match page {
            Page::Overview | Page::SkillsAndMistakes | Page::HardestQuestions => {
                let results = records.class_results(class, period)?;
                records.class_rounds(class, period)?;
                let survey = records.survey(class, &ids, period, basis)?;
                match page {
                    Page::SkillsAndMistakes => {
                        records.mistakes_in(&survey.skills()[0].id, &ids, period, basis).map(drop)
                    }
                    Page::HardestQuestions => {
                        records.hardest_questions(&results, Setting::Team).map(drop)
                    }
                    _ => Ok(()),
                }
            }
            Page::WrittenByStudents => {
                records.authors(class)?;
                records.written_by(ids[0]).map(drop)
            }
            Page::Student => {
                records.results_of(students[..1].to_vec(), period)?;
                let survey = records.survey(class, &ids[..1], period, basis)?;
                records.mistakes_in(&survey.skills()[0].id, &ids[..1], period, basis).map(drop)
            }
            Page::Grades => {
                let year = [today().saturating_sub(1.year()), today()];
                let term = Term::new(String::new(), year, Rules::usual(LANGUAGE));
                GradeBook::read(records, records.classes()?.remove(0), term).map(drop)
            }
            Page::ClassSeason => {
                ClassSeason::read(records, class, today())?;
                records.right_answers(class, period).map(drop)
            }
            Page::StudentsLog => records.log(ids[0], &LogFilter::default(), None, 50).map(drop),
        }
    }

    pub fn delete_a_student(&self) {
        let student = self.records.students(self.class).expect("students")[0].id;
        assert_eq!(self.records.erase_student(student), Ok(NotReached::default()));
    }
}

/// A whole duel of two teams with ready decks, in which every answer is right.
fn play(members: &[Member], collection: &Collection, library: &Library, seed: u32) -> DuelSave {
    let (mut plan, mut teams) = (Plan::default(), Teams::default());
    plan.seat(Players::Teams);
    library.banks().for_each(|bank| plan.topics.set_bank(bank, true));
    let students = Vec::from_iter(members.iter().map(|member| member.id));
    let mut chance = ChaCha8Rng::seed_from_u64(seed.into());
    teams.split([students.clone(), Vec::new()], TeamMaking::Random, |_| 0.0, &mut chance);
    let decks: Vec<&Deck> = collection.decks_for(RuleSet::default()).collect();
    let decks = [1, 3].map(|step| decks[seed as usize / step % decks.len()]);
    let setup = Setup::new(collection, decks, RuleSet::default(), FormatName::Standard.format());
    let lineup = teams.lineup(members, LANGUAGE).expect("two teams");
    let game = Game::on_screen(lineup, setup.expect("ready decks").with_insight(), seed.into());
    let (now, memory) = (Timestamp::now(), Memory::default());
    let supplies = Supplies { library: library.clone(), language: LANGUAGE, memory, now };
    let mut lesson =
        Lesson::begin(LessonId::new(), plan, game, seed.into(), supplies).expect("a lesson");
    for _ in 0..MOST_COMMANDS {
        let mut commands = next_commands(&lesson).into_iter();
        if !commands.any(|command| lesson.apply(Actor::Teacher, command, now).is_ok()) {
            break;
        }
    }
    let board = lesson.contest().expect("a duel").number;
    lesson.apply(Actor::Teacher, Command::Play(board, Play::Finish), now).expect("an end");
    let snapshot = lesson.take_snapshot().expect("a snapshot");
    assert!(snapshot.is_over);
    DuelSave {
        id: snapshot.duel,
        lesson: Some(lesson.id()),
        title: snapshot.title,
        students,
        progress: Progress::Finished,
        snapshot: Versioned { version: Lesson::VERSION, text: snapshot.text },
        events_kept: 0,
        new_events: snapshot.new_steps,
    }
}

/// The first that is not refused is the one to give.
fn next_commands(lesson: &Lesson) -> Vec<Command> {
    let Some(gate) = lesson.gate() else { return Vec::from_iter(lesson.eager_move()) };
    let posed = gate.open_question().and_then(|question| question.posed());
    let answer = posed.map(|posed| Move::Answer(posed.right_response()));
    let moves = [Move::LeaveToBank, Move::DrawStudent].into_iter().chain(answer);
    let commands = moves.map(|one| Command::Gate(gate.id, one));
    if gate.is_settled() { vec![Command::CloseGate(gate.id)] } else { commands.collect() }
}
