//! Earned cards and skins, in the deck builder, at the set-up and on the board.

use eframe::egui::Key;

use super::Window;
use crate::draw::Skin;
use crate::locale::Language::English;
use crate::office::SavedDeck;
use crate::records::StudentId;
use crate::season::rewards::{Earned, LADDER};
use crate::tests::rewards::master;
use crate::ui::Route;
use crate::ui::teacher::Tab;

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

    fn name_of_a_prize(&mut self, skills: usize) -> String {
        let card = LADDER[skills - 1].cards(&self.shared().collection.catalogue)[0];
        card.name.get(English).to_owned()
    }

    fn first_player_is_offered(&mut self, deck: &str) -> bool {
        self.go(Route::Title);
        self.click("New duel");
        self.click("Deck of side 1");
        let is_offered = self.shows(deck);
        self.press(Key::Escape);
        is_offered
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
    let skin = |window: &mut Window| Earned::read(&window.records(), student).unwrap().skin();
    window.open_shelf();
    window.click("Copy Polygon Guard");
    window.click("Rewards");
    window.expect("Master 1 more skill and you get:");
    window.expect("The look “Neon”");
    let card = window.name_of_a_prize(4);
    window.expect(&card);
    window.look_at("rewards");
    window.click("Honeycomb");
    window.click("Golden: locked");
    window.expect("Master 7 more skills and you get:");
    assert_eq!(skin(&mut window.restart()), Some(Skin::Honeycomb));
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

#[test]
fn the_builder_takes_an_earned_card_and_says_how_to_earn_another() {
    let (mut window, _) = Window::with_mastered(1);
    let [own, locked] = [1, 3].map(|skills| window.name_of_a_prize(skills));
    window.open_shelf();
    window.click("Copy Polygon Guard");
    window.fill("Search", &own);
    window.click(&format!("Add {own} to the Deck"));
    window.expect(&format!("1 × {own}"));
    window.expect("Ready to play");
    window.fill("Search", &locked);
    window.click(&locked);
    window.expect("Master 2 more skills");
    assert!(!window.shows(&format!("Add {locked}")));
    window.fill("Search", "");
    window.look_at("builder");
}

#[test]
fn a_copy_of_a_campaign_deck_is_offered_once_it_is_earned_or_opened_and_the_ready_one_always() {
    let (mut window, student) = Window::with_mastered(4);
    let ready = window.shared().collection.deck(&"primes".into()).unwrap().clone();
    let copy = SavedDeck::new(Some(student), "My primes".to_owned(), English, Some(&ready));
    copy.save(&window.records()).unwrap();
    window.open_shelf();
    window.expect("Cards still to earn");
    window.keep_picture("shelf");
    assert!(window.first_player_is_offered(ready.name.get(English)));
    assert!(!window.first_player_is_offered("My primes"));
    for is_open in [true, false] {
        window.go(Route::Teacher(Tab::Classes));
        window.click("Open all campaign cards");
        window.keep_picture("switch");
        assert_eq!(window.first_player_is_offered("My primes"), is_open);
    }
    master(&window.records(), student, "one-more", 0);
    assert!(window.first_player_is_offered("My primes"));
}
