//! Measures what stands on the pages.

use kurbo::{Affine, Point, Rect};

use super::one_topic;
use crate::bank::Library;
use crate::cards::Collection;
use crate::draw::{Drawing, Face, Finish, Shape};
use crate::locale::Language;
use crate::print::{Kit, Paper, Pool, question_cards, worksheet};

const PAPERS: [(Paper, [f64; 2]); 2] =
    [(Paper::A4, [210.0, 297.0]), (Paper::Letter, [215.9, 279.4])];
const MM_A_POINT: f64 = 25.4 / 72.0;

/// Calls `visit` with each shape, and what takes it to millimetres on the page.
fn walk(shapes: &[Shape], place: Affine, visit: &mut impl FnMut(&Shape, Affine)) {
    for shape in shapes {
        visit(shape, place);
        if let Shape::Moved(further, inner) = shape {
            walk(inner, place * *further, visit);
        }
    }
}

/// Each word with where it starts.
pub(super) fn words_on(page: &Drawing) -> Vec<(String, Point)> {
    let mut words = Vec::new();
    walk(page.shapes(), Affine::scale(MM_A_POINT), &mut |shape, place| {
        if let Shape::Text(run) = shape {
            words.push((
                run.glyphs.iter().map(|glyph| glyph.character).collect(),
                place * Point::ZERO,
            ));
        }
    });
    words
}

/// With no spaces, since lines may break anywhere.
pub(super) fn text_of(page: &Drawing) -> String {
    words_on(page).into_iter().map(|(word, _)| word.replace(' ', "")).collect()
}

/// Where each of `faces` stands.
fn cards_on(page: &Drawing, faces: &[Drawing]) -> Vec<Rect> {
    let mut cards = Vec::new();
    walk(page.shapes(), Affine::scale(MM_A_POINT), &mut |shape, place| {
        if let Shape::Moved(further, inner) = shape
            && let Some(face) = faces.iter().find(|face| face.shapes() == inner)
        {
            cards.push((place * *further).transform_rect_bbox(face.bounds()));
        }
    });
    cards
}

fn is_near(one: f64, other: f64) -> bool {
    (one - other).abs() < 0.01
}

#[test]
fn the_kit_has_22_pages_with_100_cards_of_59_by_86_millimetres_on_each_paper() {
    let collection = Collection::built_in();
    let catalogue = &collection.catalogue;
    let decks: &Vec<_> = &collection.decks.iter().filter(|deck| deck.in_box).cloned().collect();
    let looks = [(Finish::Colour, Language::Portuguese), (Finish::InkSaving, Language::German)];
    for ((paper, [width, height]), (finish, language)) in PAPERS.into_iter().zip(looks) {
        let kit = Kit { collection: &collection, decks, paper, finish, language };
        let (document, mut cards) = (kit.document(), kit.cards());
        cards.dedup_by_key(|card| card.id.clone());
        let faces: Vec<_> = cards
            .iter()
            .map(|card| Face::Full { card, catalogue }.draw(language, finish))
            .collect();
        let printable = Rect::new(0.0, 0.0, width, height).inset(-6.0);
        assert_eq!(document.pages().len(), 22);
        let mut count = 0;
        for page in document.pages() {
            let size = page.size * MM_A_POINT;
            assert!(is_near(size.width, width) && is_near(size.height, height));
            assert!(words_on(page).iter().all(|(_, at)| printable.contains(*at)));
            assert!(!text_of(page).contains(char::REPLACEMENT_CHARACTER));
            let cards = cards_on(page, &faces);
            for (index, card) in cards.iter().enumerate() {
                assert!(is_near(card.width(), 59.0) && is_near(card.height(), 86.0), "{card:?}");
                assert!(printable.contains_rect(*card));
                assert!(cards[..index].iter().all(|other| other.intersect(*card).area() < 0.01));
            }
            count += cards.len();
        }
        assert_eq!(count, 100);
    }
}

#[test]
fn each_answer_lies_behind_its_question_when_the_sheet_is_turned_over() {
    let library = Library::built_in();
    let topics = one_topic(&library);
    for (paper, [width, _]) in PAPERS {
        let document =
            question_cards(Pool::new(&library, &topics, Language::English, 1), 11, paper).unwrap();
        assert_eq!(document.pages().len(), 4);
        // A card's number starts 5 mm inside its left edge, and the card is 88 mm wide.
        let middles = |page: &Drawing| -> Vec<(String, Point)> {
            let is_number =
                |at: &Point| [-83.0, 5.0].iter().any(|&x| is_near(at.x, width / 2.0 + x));
            let rows =
                |at: &Point| (at.y - (page.size.height * MM_A_POINT - 256.0) / 2.0) % 64.0 < 9.0;
            let numbers = words_on(page).into_iter().filter(|(_, at)| is_number(at) && rows(at));
            numbers.map(|(number, at)| (number, Point::new(at.x + 39.0, at.y))).collect()
        };
        let fronts: Vec<_> = document.pages().iter().step_by(2).flat_map(middles).collect();
        let backs: Vec<_> = document.pages()[1..].iter().step_by(2).flat_map(middles).collect();
        assert_eq!((fronts.len(), backs.len()), (11, 11));
        for ((front, at), (back, behind)) in fronts.iter().zip(&backs) {
            assert_eq!(front, back);
            assert!(is_near(at.x, width - behind.x) && is_near(at.y, behind.y));
        }
    }
}

#[test]
fn versions_of_a_worksheet_differ_and_their_key_has_pages_of_its_own() {
    let library = Library::built_in();
    let topics = one_topic(&library);
    let document =
        worksheet(Pool::new(&library, &topics, Language::English, 1), 3, 2, Paper::A4).unwrap();
    let pages: Vec<_> = document.pages().iter().map(text_of).collect();
    let questions = |page: &str| page.split_once("Date").unwrap().1.to_owned();
    assert!(pages[0].contains("(versionA)") && pages[1].contains("(versionB)"));
    assert_ne!(questions(&pages[0])[1..], questions(&pages[1])[1..]);
    assert_eq!(
        pages.iter().map(|page| page.contains("Key:")).collect::<Vec<_>>(),
        [false, false, true]
    );
}

#[test]
fn the_number_of_a_question_stands_on_the_baseline_of_a_tall_first_line() {
    use crate::bank::{Bank, Question};
    use crate::print::{Document, common_sheet};

    let prompt = r"Solve $\begin{cases} x = 2 \\ y = 3 \\ z = x \end{cases}$";
    let question = Question::plain("one", prompt, "2", Language::English);
    let posed = Bank::new("", "").pose(&question, 0, Language::English).unwrap();
    let mut document = Document::new("", Language::English, Paper::A4);
    common_sheet(&mut document, "Sheet", &[&posed], "", Language::English);
    let words = words_on(&document.pages()[0]);
    let level = |text: &str| words.iter().find(|(word, _)| word == text).unwrap().1.y;
    assert!(is_near(level("1."), level("Solve")));
}
