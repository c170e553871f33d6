//! A student's page, and the first duels of their campaign.

use eframe::egui::Key;

use super::Window;
use super::drill::copy_folder;
use crate::bank::Response;
use crate::duel::Seat;
use crate::gate::Move;
use crate::lesson::{Command, Play};
use crate::records::{Occasion, Setting};
use crate::tests::project_path;
use crate::ui::Route;

impl Window {
    fn open_page(&mut self, name: &str) {
        self.click("My season");
        self.click(name);
    }

    /// Typed into the window where the question allows it.
    fn reply(&mut self, is_right: bool) {
        let id = self.lesson().gate().unwrap().id;
        match self.open_question().right_response() {
            _ if !is_right => self.order(Command::Gate(id, Move::GiveUp)),
            Response::Typed(typed) => self.answer(&typed),
            other => self.order(Command::Gate(id, Move::Answer(other))),
        }
        self.press(Key::Enter);
    }

    fn win_by_answering(&mut self) {
        self.play_to_question();
        while self.lesson().gate().is_some() {
            self.reply(true);
            self.play_to_question();
        }
        self.click("Continue");
        self.expect("Victory!");
    }

    fn lose_after_a_miss(&mut self) {
        self.play_to_question();
        self.reply(false);
        self.play(Play::Concede(Seat::A)).unwrap();
        self.click("Continue");
    }
}

/// For the walk through the screens, whose class has an Ana Seno.
pub(super) fn tour(window: &mut Window, look: &mut dyn FnMut(&mut Window, &str)) {
    window.click("My season");
    look(window, "season-door");
    window.click("Ana Seno");
    look(window, "season");
    window.click("Challenge");
    window.lose_after_a_miss();
    look(window, "season-defeat");
    window.click("Not now");
    look(window, "season-review");
    for (tab, name) in [("My skills", "season-skills"), ("My duels", "season-duels")] {
        window.click(tab);
        look(window, name);
    }
}

#[test]
fn the_first_three_duels_of_a_campaign_are_played_with_a_restart_between_them() {
    let cards = project_path("tests/fixtures/drill/cards");
    let mut window = Window::open_with(|folder| copy_folder(&cards, &folder.cards()));
    window.click("My season");
    window.expect("There is no class here yet");
    window.look_at("season-guest");
    window.fill("Your name", "Ana");
    window.press(Key::Enter);
    window.expect("I give you about four turns");
    window.click("Your deck");
    window.click("Drill");
    window.click("Challenge");
    window.win_by_answering();
    window.expect("a whole order of magnitude");
    window.expect("1 of 3 stars");
    window.look_at("season-victory");
    window.press(Key::Enter);
    window.expect("in eight equal slices");

    let mut window = window.restart();
    window.open_page("Ana");
    window.control("Hopper the Guesser: Number sense, 1 of 3 stars");
    window.click("Challenge");
    window.play_to_question();
    let question = window.open_question();
    assert_eq!(question.origin.topic, "fractions");
    let mut window = window.restart();
    assert!(!window.shows("Resume"), "the title screen is everybody's");
    window.open_page("Ana");
    window.click("Go on with the duel");
    assert_eq!(window.open_question(), question);
    window.lose_after_a_miss();
    window.expect("hungry for the other half");
    window.click("Second try: 1 question");
    let again = window.open_question();
    assert!(again.origin == question.origin && again != question);
    window.reply(true);
    window.expect("At the second try: 1 of 1 right");

    let mut window = window.restart();
    window.open_page("Ana");
    window.click("Duchess Aurea");
    window.click("Challenge");
    window.win_by_answering();
    window.click("Back to the campaign");
    window.expect("★ 2 / ");
    window.keep_picture("season-campaign");
    window.click("My skills");
    window.expect("Just begun");
    window.keep_picture("season-map");
    window.click("My duels");
    let texts = window.texts();
    let fortunes = texts.iter().filter(|text| ["Victory!", "Defeat"].contains(&text.as_str()));
    let mut fortunes: Vec<_> = fortunes.collect();
    fortunes.dedup();
    assert_eq!(fortunes, ["Victory!", "Defeat", "Victory!"]);
    window.click("Watch: Chef Halfslice");
    window.control("Next turn");
    let log = window.log();
    assert!(log.iter().all(|logged| logged.answer.setting == Setting::Practice));
    assert_eq!(log.iter().filter(|it| it.answer.occasion == Occasion::SecondTry).count(), 1);
}

#[test]
fn second_tries_follow_each_other_and_a_duel_that_is_left_waits_on_the_page() {
    let cards = project_path("tests/fixtures/drill/cards");
    let mut window = Window::open_with(|folder| copy_folder(&cards, &folder.cards()));
    window.add_class(2);
    window.open_page("Student 01");
    window.click("Your deck");
    window.click("Drill");
    window.click("Challenge");
    window.play_to_question();
    window.reply(false);
    window.click("Teacher");
    window.click("Leave, and resume later");
    window.click("Go on with the duel");
    window.lose_after_a_miss();
    window.click("Second try: 2 questions");
    window.keep_picture("season-second-try");
    window.reply(false);
    window.reply(true);
    window.expect("At the second try: 1 of 2 right");
    window.keep_picture("season-tried");
    window.click("Back to the campaign");
    window.expect("Due for review");
    window.keep_picture("season-due");
    window.click("Rewards");
    window.keep_picture("season-rewards");
}

#[test]
fn a_page_opens_only_with_its_own_code_and_closes_when_it_is_left_alone() {
    let mut window = Window::open();
    window.add_class(2);
    window.shared().pin.set("2468").unwrap();
    window.open_page("Student 01");
    window.click("I am the teacher");
    window.fill("PIN", "2468");
    window.press(Key::Enter);
    let passes = window.records().passes(window.shared().class().unwrap()).unwrap();
    window.expect(&passes[0].code.to_string());
    window.click("I have noted it");
    window.click("Back");

    window.open_page("Student 01");
    for (pass, opens) in [(&passes[1], false), (&passes[0], true)] {
        window.fill("Your code", pass.code.as_str());
        window.press(Key::Enter);
        assert_eq!(window.shows("My skills"), opens);
    }
    for (seconds, is_open) in [(170.0, true), (20.0, false)] {
        window.harness.input_mut().time = Some(window.harness.ctx.time() + seconds);
        window.harness.step();
        window.settle();
        assert_eq!(window.shows("Student 01"), is_open);
    }
    window.control("New duel");
}

#[test]
fn a_miss_is_reviewed_in_one_click_and_the_teacher_chooses_the_opponents() {
    let mut window = Window::drill(|_| ());
    window.add_class(2);
    window.click("Teacher");
    window.click("Season");
    window.look_at("season-teacher");
    for name in ["Close all", "Logarithms", "Steps"] {
        window.click(name);
    }
    window.go(Route::Title);
    window.open_page("Student 02");
    window.expect("★ 0 / 3");
    window.expect("To me that is merely six");
    assert!(!window.shows("Due for review"));
    window.click("Challenge");
    window.play_to_question();
    let missed = window.open_question().origin.skill_id();
    window.lose_after_a_miss();
    window.click("Not now");
    window.click("Review now");
    window.play_to_question();
    assert_eq!(window.open_question().origin.skill_id(), missed);
    assert_eq!(window.lesson().contest().unwrap().names()[Seat::B], "Echo");
}
