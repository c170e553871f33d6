//! Earned cards and skins, in the deck builder, at the set-up and on the board.

use super::Window;
use crate::records::StudentId;
use crate::tests::rewards::master;
use crate::ui::Route;

impl Window {
    /// `Student 01` has mastered so many skills, and `Student 02` none.
    fn with_mastered(skills: usize) -> (Self, StudentId) {
        let mut window = Self::open();
        window.add_class(2);
        let (records, class) = (window.records(), window.shared().class().unwrap());
        let student = records.students(class).unwrap()[0].id;
        (0..skills).for_each(|skill| master(&records, student, &format!("own-{skill}"), 0));
        (window, student)
    }

    fn open_shelf(&mut self) {
        self.go(Route::Decks);
        self.click("Student");
        self.click("Student 01");
    }

    fn board_of_a_new_duel(&mut self) -> image::RgbImage {
        self.go(Route::Title);
        self.start_duel();
        self.click("Go first");
        self.click("Show my hand");
        self.picture()
    }
}

#[test]
fn a_student_sees_what_comes_next_and_wears_an_earned_skin_after_a_restart() {
    let (mut window, student) = Window::with_mastered(3);
    let skin = |window: &mut Window| {
        crate::season::rewards::Earned::read(&window.records(), student).unwrap().skin()
    };
    window.open_shelf();
    window.click("Copy Polygon Guard");
    window.look_at("builder");
    window.click("Rewards");
    window.expect("Master 1 more skill and you get:");
    window.expect("The look “Neon”");
    window.look_at("rewards");
    window.click("Honeycomb");
    window.click("Golden: locked");
    window.expect("Master 7 more skills and you get:");
    assert_eq!(skin(&mut window.restart()), Some(crate::draw::Skin::Honeycomb));
}

#[test]
fn a_students_skin_is_on_their_side_of_the_board_alone() {
    let plain = Window::with_mastered(0).0.board_of_a_new_duel();
    let (mut window, _) = Window::with_mastered(6);
    let dressed = window.board_of_a_new_duel();
    window.keep_picture("skin-on-the-board");
    // The middle of the mat, with the hands at its top and its bottom.
    let differs = |top: u32| {
        let mut hand = (450..900).flat_map(|x| (top..top + 100).map(move |y| (x, y)));
        hand.any(|(x, y)| plain.get_pixel(x, y) != dressed.get_pixel(x, y))
    };
    assert_ne!(differs(0), differs(668));
}
