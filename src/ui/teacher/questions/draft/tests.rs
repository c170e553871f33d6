use std::path::Path;

use super::*;
use crate::bank::Library;

#[test]
fn a_question_that_goes_through_the_form_is_posed_as_before() {
    let fixture = include_str!("../../../../../tests/fixtures/banks/version-1.ron");
    let fixture = Bank::parse(Path::new("version-1.ron"), fixture).unwrap();
    let library = Library::built_in();
    for (bank, language) in library
        .banks()
        .zip(Language::ALL.into_iter().cycle())
        .chain(Language::ALL.map(|it| (&fixture, it)))
    {
        let mut saved = bank.clone();
        for (place, question) in bank.questions.iter().enumerate() {
            assert_eq!(Draft::of(bank, question, language).put_into(&mut saved, None), Ok(place));
            let [before, after] = [bank, &saved].map(|bank| {
                let mut posed = bank.pose(&bank.questions[place], 1, Language::German).unwrap();
                // `[1, 2)` may have become `[1, 2[`.
                if let crate::bank::Key::Typed(key) = &mut posed.key {
                    key.expected = key.marker().plain(Language::German);
                }
                posed
            });
            assert_eq!(after, before, "{language:?}");
        }
    }
}

#[test]
fn a_template_is_typed_in_the_teachers_notation_and_its_kind_is_inferred() {
    for (typed, answer) in [
        ("0,5*a", Answer::Number("0.5*a".into())),
        ("[[a + 1]]", Answer::Number("(a + 1)".into())),
        ("-a; a", Answer::Set(vec!["-a".into(), "a".into()])),
        ("(a; 1,5)", Answer::Tuple(vec!["a".into(), "1.5".into()])),
        ("a*x + 1", Answer::Expression("a*x + 1".into())),
        ("x > a", Answer::Inequality("x > a".into())),
        ("[[a; 0]; [0; a]]", Answer::typed(Kind::Matrix, "[[a, 0], [0, a]]")),
    ] {
        let mut draft = Draft::new("Metade: [[0,5*a]], ou 0,5", typed, Language::Portuguese);
        draft.variables.push(Variable::new("a"));
        let question = draft.question().unwrap();
        assert_eq!(question.answer, answer);
        assert_eq!(question.prompt, "Metade: [[0.5*a]], ou 0,5".into());
    }
}
