//! Saved duels of every version resume and replay. Their students are made up.

use std::fs;

use tempfile::TempDir;

use super::classroom::{ROOTS, drill, typed};
use crate::bank::Library;
use crate::duel::{Seat, Viewer};
use crate::files::DataFolder;
use crate::gate::{Answering, Move, StageView};
use crate::host::{Host, replay};
use crate::lesson::{Actor, Command, GameView, Pace, Plan, Preset, ScreenView};
use crate::locale::Language;
use crate::office::teams::ClassRecord;
use crate::records::{Progress, Records, Verdict};
use crate::tests::project_path;

struct Resumed {
    host: Host,
    _place: TempDir,
}

impl Resumed {
    fn from(fixture: &str, title: &'static str) -> Self {
        let place = tempfile::tempdir().unwrap();
        let file = project_path(&format!("tests/fixtures/{fixture}/records.sqlite"));
        fs::copy(file, place.path().join("records.sqlite")).unwrap();
        let folder = DataFolder::open(place.path());
        let host = Host::start(move || Records::start(&folder));
        let running = host.wait_for(|records| records.saved_duels(Progress::Running)).unwrap();
        let saved = running.iter().find(|duel| duel.title.starts_with(title)).unwrap();
        host.set_time(saved.saved);
        host.wait(host.resume(saved.id, Library::load(&drill()), Language::English)).unwrap();
        Self { host, _place: place }
    }

    fn view(&self) -> ScreenView {
        self.host.lesson().unwrap().screen_view(Viewer::Public)
    }

    #[track_caller]
    fn make(&self, chosen: Move) {
        let command = Command::Gate(self.view().gate.unwrap().id, chosen);
        self.host.wait(self.host.give(Actor::Teacher, command)).unwrap();
    }
}

#[test]
fn a_team_lesson_of_version_1_resumes_in_its_rebound_with_its_timers_and_its_overrule() {
    let resumed = Resumed::from("lessons-1-teams", "Team Sigma");
    let (view, now) = (resumed.view(), resumed.host.now());
    let gate = view.gate.unwrap();
    assert!(matches!(gate.stage, StageView::Rebound(..)));
    assert_eq!(gate.attackers, view.teams.unwrap()[gate.seat]);
    assert_eq!(
        (gate.timer.unwrap().limit.as_secs(), view.bell.unwrap().left(now).as_secs() / 60),
        (330, 39)
    );
    resumed.make(typed(ROOTS));
    resumed.make(Move::Overrule(gate.deciding.unwrap().answer, Verdict::Right));
    let review = resumed.host.wait(resumed.host.review()).unwrap();
    assert_eq!((review.total.right, review.total.of, review.rebounds_won), (3, 3, 1));
}

#[test]
fn tables_of_version_1_resume_with_the_question_at_its_own_table() {
    let resumed = Resumed::from("lessons-1-teams", "Table mode");
    resumed.make(typed("7"));
    let GameView::Tables(tables, _) = resumed.view().game else { panic!() };
    assert_eq!(
        tables.iter().map(|table| table.life[Seat::B]).collect::<Vec<_>>(),
        [8000, 6500, 8000]
    );
}

#[test]
fn a_finished_duel_of_version_1_replays_from_a_merged_folder() {
    let records = Records::in_memory();
    records.merge(&[project_path("tests/fixtures/lessons-1-teams")]).unwrap();
    let saved = records.saved_duels(Progress::Finished).unwrap().remove(0);
    assert_eq!(saved.title, "Team Sigma × Team Delta · Made up");
    let replay = replay(&records, saved.id).unwrap().unwrap();
    assert!(replay.journal.steps().last().unwrap().view.outcome.is_some());
}

#[test]
fn a_plan_of_version_1_that_set_no_timer_still_has_none() {
    assert_eq!(Plan::load(&drill()).unwrap().unwrap().pace, Pace::Untimed);
}

#[test]
fn a_round_of_version_2_resumes_with_the_answers_that_were_in_and_the_insight_earned() {
    let resumed = Resumed::from("lessons-2", "Team Sigma");
    let StageView::Working(_, Some(progress)) = resumed.view().gate.unwrap().stage else {
        panic!()
    };
    assert_eq!((progress.0.len(), progress.0.iter().filter(|it| it.1).count()), (35, 20));
    let lesson = resumed.host.lesson().unwrap();
    let duel = &lesson.contest().unwrap().duel;
    assert_eq!([Seat::A, Seat::B].map(|seat| duel.insight(seat)), [10, 10]);
}

#[test]
fn a_plan_a_saved_lesson_and_kept_teams_of_version_2_open() {
    let folder = DataFolder::look_into(project_path("tests/fixtures/lessons-2"));
    let plan = Plan::load(&folder).unwrap().unwrap();
    assert_eq!(plan.answering, Answering::Devices);
    let records = Records::in_memory();
    records.merge(&[folder.root()]).unwrap();
    let preset = Preset::all(&records).unwrap().readable.remove(0);
    assert_eq!((preset.name.as_str(), &preset.plan), ("Fridays", &plan));
    let class = plan.class.unwrap();
    let teams = ClassRecord::read(&records, class).unwrap().kept_teams.unwrap();
    let students = records.students(class).unwrap();
    let first_team = students.iter().filter(|it| teams.seat_of(it.id) == Some(Seat::A));
    assert_eq!((teams.names[Seat::A].as_str(), first_team.count()), ("Window side", 16));
}
