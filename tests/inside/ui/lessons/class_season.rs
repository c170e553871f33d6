//! The class's pyramid and its teams' score, at the start and the close of a lesson.

use eframe::egui::Key;
use jiff::SignedDuration;

use crate::duel::Seat;
use crate::gate::Move;
use crate::lesson::{Command, Play, Players};
use crate::locale::{Language, dates};
use crate::office::class_season::TeamWin;
use crate::office::grades::{Rules, Term};
use crate::records::{Answer, Period, Progress, Verdict};
use crate::tests::records::school::answers;
use crate::tests::ui::Window;
use crate::ui::Route;

/// With 734 right answers from earlier lessons: one short of the sixth storey.
fn class_in_mid_term() -> Window {
    let mut window = Window::drill(|plan| plan.seat(Players::Teams));
    window.add_class(35);
    let (records, class) = (window.records(), window.shared().class().unwrap());
    let week = SignedDuration::from_hours(7 * 24);
    let days = [dates::today().saturating_sub(2 * week), dates::today().saturating_add(week)];
    Term::new("2º bimestre".to_owned(), days, Rules::usual(Language::English))
        .save(&records)
        .unwrap();
    let earlier = answers(records.students(class).unwrap()[0].id, "sets", 734, 9);
    let earlier = Vec::from_iter(earlier.into_iter().map(|it| Answer { at: it.at - week, ..it }));
    records.record_answers(&earlier, None).unwrap();
    window
}

/// For the walk through the screens, whose day is frozen. It adds a made-up month to the log.
pub(in crate::tests::ui) fn tour(window: &mut Window, look: &mut dyn FnMut(&mut Window, &str)) {
    let (records, class) = (window.records(), window.shared().class().unwrap());
    let at = Period::of_days(dates::today().yesterday().ok(), None).from.unwrap();
    let earlier = answers(records.students(class).unwrap()[0].id, "sets", 640, 0);
    let earlier = Vec::from_iter(earlier.into_iter().map(|it| Answer { at, ..it }));
    records.record_answers(&earlier, None).unwrap();
    for seat in [Seat::A, Seat::B, Seat::B, Seat::A, Seat::B] {
        records.put_document(&TeamWin { seat, at }.document(class).unwrap()).unwrap();
    }
    window.shared().change_plan(|plan| plan.seat(Players::Teams));
    window.click("New duel");
    window.expect("640 right answers");
    look(window, "class-season");
}

fn concede(window: &mut Window, seat: Seat) {
    window.play(Play::Concede(seat)).unwrap();
    window.click("Continue");
}

#[test]
fn the_season_shows_before_a_lesson_and_after_it_with_todays_part_and_outlasts_its_saved_duel() {
    let mut window = class_in_mid_term();
    window.click("New duel");
    for shown in ["2º bimestre", "734 right answers", "1 more to finish storey 6", "0  Team Delta"]
    {
        window.expect(shown);
    }
    assert!(!window.shows("today"));
    window.click("Start the duel");
    window.play_to_question();
    window.press(Key::Enter);
    window.answer_rightly();
    window.press(Key::Enter);
    concede(&mut window, Seat::A);
    for shown in ["735 right answers", "+1 today", "Storey 6 built!", "1  Team Delta"] {
        window.expect(shown);
    }
    window.look_at("class-season-closing");
    window.click("Finish");
    let records = window.records();
    let saved = records.saved_duels(Progress::Finished).unwrap();
    records.delete_duel(saved[0].id).unwrap();
    window.go(Route::Title);
    window.click("New duel");
    assert!(window.shows("1  Team Delta") && window.shows("0  Team Sigma"));
    window.look_at("class-season-start");
}

#[test]
fn a_duel_in_which_nobody_was_asked_scores_nothing() {
    let mut window = class_in_mid_term();
    window.start_duel();
    concede(&mut window, Seat::A);
    assert!(window.shows("0  Team Delta") && !window.shows("+1 today"));
}

#[test]
fn an_overruling_at_the_close_of_a_lesson_shows_at_once() {
    let mut window = class_in_mid_term();
    window.start_duel();
    window.play_to_question();
    window.click("Draw who answers");
    window.answer_rightly();
    let gate = window.lesson().gate().unwrap().clone();
    window.press(Key::Enter);
    window.click("Teacher");
    window.click("Close the lesson");
    window.expect("735 right answers");
    let answer = gate.deciding().unwrap().answer;
    window.order(Command::Gate(gate.id, Move::Overrule(answer, Verdict::Wrong)));
    assert!(window.shows("734 right answers") && window.shows("0 of 1 right"));
}
