//! A round on answer cards, from a folder of pictures that stands in for the camera.

use std::time::{Duration, Instant};
use std::{fs, thread};

use eframe::egui::Key;

use crate::gate::Answering;
use crate::lesson::Players;
use crate::records::Verdict;
use crate::scan::{Marker, Reading, Turns};
use crate::school::Channel;
use crate::tests::project_path;
use crate::tests::scan::held_up;
use crate::tests::ui::Window;
use crate::ui::Route;
use crate::ui::teacher::Tab;

impl Window {
    /// Cards 1, 2 and so on, with the letters of these places on top.
    fn hold_up(&self, places: &[usize]) {
        let card = |(marker, &place): (Marker, &usize)| {
            let readings = Turns::ALL.map(|turns| Reading { marker, turns });
            readings.into_iter().find(|it| it.letter() as usize == place).unwrap()
        };
        let (cards, camera) =
            (Marker::all().zip(places).map(card).collect::<Vec<_>>(), self.folder().join("camera"));
        fs::create_dir_all(&camera).unwrap();
        held_up(&cards).save(camera.join("class.png")).unwrap();
    }

    /// The camera has a thread and a pace of its own.
    #[track_caller]
    fn wait_to_see(&mut self, text: &str) {
        let patience = Instant::now() + Duration::from_secs(60);
        while !self.shows(text) && Instant::now() < patience {
            thread::sleep(Duration::from_millis(50));
            self.harness.step();
        }
        self.expect(text);
    }
}

#[test]
fn a_camera_reads_the_cards_of_those_present_and_the_teacher_keys_in_the_rest() {
    let mut window = Window::drill(|plan| {
        plan.seat(Players::Teams);
        plan.answering = Answering::Cards;
    });
    window.add_class(6);
    window.click("New duel");
    window.click("Student 02");
    window.click("Start the duel");
    window.play_to_question();
    let right = window.open_question().choices().iter().position(|choice| choice.right).unwrap();
    window.click("Read the cards");
    window.wait_to_see("No camera");
    window.hold_up(&[right, right, (right + 1) % 4, right, right]);
    window.wait_to_see("4 of 5 are in");
    window.click("Student 06 is still missing");
    window.press([Key::A, Key::B, Key::C, Key::D][right]);
    window.wait(5);
    assert!(window.shows("Right answer") && !window.shows("What the camera sees"));
    let logged: Vec<_> =
        window.log().iter().map(|it| (it.verdict(), it.answer.delivery.channel)).collect();
    let (read, misread) = ((Verdict::Right, Channel::Card), (Verdict::Wrong, Channel::Card));
    assert_eq!(logged, [read, misread, read, read, (Verdict::Right, Channel::Keyed)]);
}

#[test]
fn the_camera_is_tried_in_the_teacher_panel_even_if_the_one_in_the_settings_is_gone() {
    let settings = project_path("tests/fixtures/settings/settings-2.ron");
    let mut window = Window::open_with(|folder| {
        _ = fs::copy(settings, folder.root().join("settings.ron")).unwrap()
    });
    assert_eq!(window.shared().settings.camera.as_deref(), Some("Made-up webcam"));
    window.hold_up(&[2, 0]);
    window.go(Route::Teacher(Tab::Paper));
    window.click("Answer cards");
    window.click("Try the camera");
    window.wait_to_see("Card 1: C");
    window.expect("Card 2: A");
}
