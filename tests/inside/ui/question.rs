//! The prompt, the answer pad and the solution, by themselves.

use eframe::egui::{Event, Key as Press, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::bank::{Key, Posed, Response, TypedKey};
use crate::math::{Form, Kind};
use crate::tests::drawing::samples::{figures, options, posed, typed};
use crate::ui::question::{self, AnswerPad, Scale};
use crate::ui::theme;

#[derive(Default)]
struct Desk {
    pad: AnswerPad,
    handed_in: Vec<Response>,
    pad_height: f32,
}

struct Asked(Harness<'static, Desk>);

impl Asked {
    fn new(key: Key) -> Self {
        Self::in_room(posed("Find $x$.", key), Scale::Projector, Vec2::new(1240.0, 600.0))
    }

    fn in_room(posed: Posed, scale: Scale, room: Vec2) -> Self {
        let show = move |ui: &mut eframe::egui::Ui, desk: &mut Desk| {
            question::prompt(
                ui,
                &posed,
                scale,
                room.y - AnswerPad::height(&posed.shown(), scale) - 30.0,
            );
            let pad = ui.scope(|ui| desk.pad.ui(ui, &posed.shown(), scale));
            desk.handed_in.extend(pad.inner);
            desk.pad_height = pad.response.rect.height();
        };
        let builder = Harness::builder().with_size(room).with_context_setup(theme::install);
        let mut harness = builder.build_ui_state(show, Desk::default());
        harness.run();
        Self(harness)
    }

    fn write(&mut self, text: &str) {
        self.0.event(Event::Text(text.into()));
        self.0.run();
    }

    fn press(&mut self, key: Press) {
        self.0.key_press(key);
        self.0.run();
    }

    fn click(&mut self, names: &[&str]) {
        for name in names {
            self.0.get_by_label(name).click();
            self.0.run();
        }
    }

    fn texts(&self) -> Vec<String> {
        let nodes = self.0.query_all_by(|_| true).map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        assert!(self.texts().iter().any(|it| it.contains(text)), "{text}: {:?}", self.texts());
    }

    fn handed_in(&self) -> &[Response] {
        &self.0.state().handed_in
    }
}

fn number(expected: &str) -> Key {
    Key::Typed(typed(Kind::Number, expected))
}

#[test]
fn the_field_has_the_keyboard_at_once_and_enter_hands_in_what_is_not_empty() {
    let mut asked = Asked::new(number("3"));
    asked.expect("Your answer");
    asked.press(Press::Enter);
    asked.write("1/2");
    asked.expect("Read as: fraction 1 over 2");
    asked.press(Press::Enter);
    assert_eq!(asked.handed_in(), [Response::Typed("1/2".into())]);
}

#[test]
fn an_answer_that_is_handed_back_stays_with_its_reason_until_it_is_handed_in_again() {
    let mut asked = Asked::new(number("3"));
    asked.write("1+");
    asked.press(Press::Enter);
    asked.0.state_mut().pad.hand_back("Try once more.".into());
    asked.write("2");
    asked.expect("Try once more.");
    asked.click(&["Answer"]);
    assert_eq!(asked.handed_in()[1], Response::Typed("1+2".into()));
    assert!(!asked.texts().concat().contains("Try once more."));
}

#[test]
fn the_keypad_writes_at_the_cursor_and_leaves_the_field_its_keyboard() {
    let mut asked = Asked::new(number("3"));
    asked.click(&["Key 2", "Square root", "Key 3", "Key )", "Fraction", "Key 5", "Cursor left"]);
    asked.write("1");
    asked.click(&["Key π", "Erase", "Letters", "Key q"]);
    assert_eq!(asked.0.state().pad.typed(), "2√(3)/1q5");
}

#[test]
fn the_unit_the_precision_and_the_form_are_stated() {
    let asked = Asked::new(Key::Typed(TypedKey {
        unit: Some("cm^2".into()),
        tolerance: Some("0.01".into()),
        form: Some(Form::LowestTerms),
        ..typed(Kind::Number, "1/3")
    }));
    for demand in ["In square centimetres", "Within ±0.01", "In lowest terms"] {
        asked.expect(demand);
    }
}

#[test]
fn nothing_on_the_pad_tells_a_right_answer_from_a_wrong_one() {
    let [right, wrong] = ["{-1, 2}", "{5}"].map(|key| {
        let mut asked = Asked::new(Key::Typed(typed(Kind::Set, key)));
        asked.write("-1,2");
        asked.texts()
    });
    assert_eq!(right, wrong);
}

#[test]
fn a_choice_is_made_by_its_letter_its_number_or_a_click() {
    let mut asked = Asked::new(Key::Choice(options(&["one", "two", "$x^2$"])));
    [Press::Enter, Press::D, Press::B, Press::Num1].into_iter().for_each(|key| asked.press(key));
    asked.click(&["C: x squared"]);
    assert_eq!(asked.handed_in(), [1, 0, 2].map(|index| Response::Picked(vec![index])));
}

#[test]
fn several_choices_are_ticked_and_then_handed_in_together() {
    let mut asked = Asked::new(Key::Choices(options(&["one", "two", "three"])));
    [Press::Enter, Press::C, Press::B, Press::B].into_iter().for_each(|key| asked.press(key));
    asked.click(&["A: one"]);
    asked.press(Press::Enter);
    assert_eq!(asked.handed_in(), [Response::Picked(vec![0, 2])]);
}

#[test]
fn true_or_false_is_a_choice_of_two() {
    let mut asked = Asked::new(Key::Truth(true));
    asked.click(&["B: False", "A: True"]);
    assert_eq!(asked.handed_in(), [Response::Truth(false), Response::Truth(true)]);
}

#[test]
fn the_pad_takes_the_height_that_it_says() {
    let long = "a choice that goes on and on, ".repeat(4);
    let keys = [number("3"), Key::Truth(true), Key::Choices(options(&[long.as_str(); 5]))];
    for (key, figure) in keys.into_iter().zip(figures()) {
        let posed = Posed { figure: Some(figure), ..posed("Find $x$.", key) };
        for (scale, width) in [(Scale::Projector, 960.0), (Scale::Desk, 420.0)] {
            let asked = Asked::in_room(posed.clone(), scale, Vec2::new(width, 600.0));
            let (taken, said) =
                (asked.0.state().pad_height, AnswerPad::height(&posed.shown(), scale));
            assert!((taken - said).abs() < 1.0, "{taken} for {said} at {scale:?}");
        }
    }
}
