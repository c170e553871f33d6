//! A teacher's own questions as four choices.

use std::collections::BTreeSet;

use super::{bank_of, pose};
use crate::bank::{
    Bank, Key, Library, NoChoices, Posed, Question, Response, Selection, plain_text,
};
use crate::files::DataFolder;
use crate::locale::Language::{self, English, German, Portuguese};
use crate::math::Verdict;

/// Each choice, typed back as it is shown, gets from the typed question the verdict that it claims.
#[track_caller]
pub(super) fn assert_sound(typed: &Posed, posed: &Posed) {
    let texts = texts(posed);
    let context = format!("{}: {texts:?}", typed.plain_prompt());
    assert!(matches!(posed.key, Key::Choice(_)), "{context}");
    assert_eq!(texts.iter().collect::<BTreeSet<_>>().len(), 4, "{context}");
    assert_eq!(posed.choices().iter().filter(|it| it.right).count(), 1, "{context}");
    for (choice, text) in posed.choices().iter().zip(&texts).filter(|_| typed.choices().is_empty())
    {
        let verdict = typed.judge(&Response::Typed(text.clone())).verdict;
        assert_eq!(
            verdict.name(),
            if choice.right { "right" } else { "wrong" },
            "{text} {context}"
        );
    }
}

fn texts(posed: &Posed) -> Vec<String> {
    posed.choices().iter().map(|choice| plain_text(&choice.text)).collect()
}

fn typed_by_a_teacher(prompt: &str, answer: &str, language: Language) -> Posed {
    Bank::new("", "").pose(&Question::plain("one", prompt, answer, language), 0, language).unwrap()
}

/// The choices at each of some seeds.
fn offers(answer: &str, language: Language) -> Vec<Vec<String>> {
    let typed = typed_by_a_teacher("?", answer, language);
    let offer = |seed| {
        let posed = typed.as_choices(seed).unwrap_or_else(|why| panic!("{answer}: {why:?}"));
        assert_sound(&typed, &posed);
        texts(&posed)
    };
    (0..6).map(offer).collect()
}

#[test]
fn whatever_maths_a_teacher_types_as_the_key_gets_three_wrong_ones() {
    let english = "0 § 1 § -1 § 2024 § 1000000 § 0.001 § 2.50 § 1/2 § -7/3 § 2 1/2 § 0.333... § 15% § \
        45° § 12 cm § $4.50 § x = 3 § pi § 2pi/3 § sqrt(2) § 1 + sqrt(5) § 3 - 2i § 2i § 2^10 § 3.2*10^5 § \
        x § x + y § -x^2 § 2x + 1 § (x-1)(x+4) § (x+1)^2 § 1/x § cos(x) § e^x § ln(2) § y = 2x § y = x § \
        x^2 + y^2 = 25 § x > 0 § -1 <= x < 4 § x < 1 or x > 3 § [0, 1) § (-inf, 2] § {0} § {1, 2, 3} § \
        x = 2 or x = 5 § (0, 0) § (1, -2, 3) § [[1, 0], [0, 1]]";
    let local = "0,5 § R$ 1.250,00 § 12,5 € § 3,5 m² § {-1; 2,5} § ]2; 5] § (1,5; 2) § 1.200";
    let english = english.split(" § ").map(|answer| (answer, English));
    let local = local.split(" § ").flat_map(|answer| [(answer, Portuguese), (answer, German)]);
    for (answer, language) in english.chain(local) {
        println!("{answer}: {:?}", &offers(answer, language)[..2]);
    }
}

#[test]
fn wrong_choices_look_like_the_key() {
    let all = |answer, language| offers(answer, language).concat();
    assert!(all("36", English).iter().all(|it| it.parse::<u32>().is_ok()));
    assert!(all("2400", English).iter().all(|it| it.ends_with("00")));
    assert!(all("R$ 7,50", Portuguese).iter().all(|it| it.starts_with("R$ ")));
    assert!(all("85%", English).iter().all(|it| it.len() <= 3 && it.ends_with('%')));
    for chance in all("3/8", English) {
        let (top, bottom) = chance.split_once('/').unwrap();
        assert!(top.parse::<u32>().unwrap() < bottom.parse().unwrap(), "{chance}");
    }
    for interval in all("[2, 3)", English) {
        let (low, high) = interval[1..interval.len() - 1].split_once(", ").unwrap();
        assert!(low.parse::<i32>().unwrap() < high.parse().unwrap(), "{interval}");
    }
}

#[test]
fn a_named_mistake_is_offered_and_keeps_its_hint() {
    let typed = pose(
        r#"prompt: "?", answer: Number("12"),
        mistakes: [(answer: "7", hint: "Multiply."), (answer: "3/4", hint: "Do not divide.")]"#,
    );
    for seed in 0..10 {
        let posed = typed.as_choices(seed).unwrap();
        let texts = texts(&posed);
        let hint = |text| {
            let place = texts.iter().position(|it| it == text).unwrap();
            posed.judge(&Response::Picked(vec![place])).hint
        };
        assert_eq!([hint("7").unwrap(), hint("3/4").unwrap()], ["Multiply.", "Do not divide."]);
        assert_eq!(texts.iter().filter(|it| it.contains('/')).count(), 2, "{texts:?}");
        assert_eq!(typed.as_choices(seed), Ok(posed));
    }
}

#[test]
fn a_named_mistake_is_written_as_the_key_is() {
    for (key, mistake, shown) in [
        (r#"Number("5000"), unit: "money""#, "60000/11", "$5,454.55"),
        (r#"Number("15.5")"#, "27/2", "13.5"),
        (r#"Number("2.4*10^5")"#, "24000", "2.4 · 10^4"),
    ] {
        let named = format!(r#"mistakes: [(answer: "{mistake}", hint: "No.")]"#);
        let posed = pose(&format!(r#"prompt: "?", answer: {key}, {named}"#)).as_choices(0).unwrap();
        assert_eq!(plain_text(&posed.mistakes[0].answer), shown);
    }
}

#[test]
fn nothing_that_the_question_accepts_is_offered_as_wrong() {
    let typed = pose(r#"prompt: "?", answer: Number("20"), tolerance: "5", accept: ["30", "10"]"#);
    for seed in 0..20 {
        assert_sound(&typed, &typed.as_choices(seed).unwrap());
    }
}

#[test]
fn five_choices_lose_a_wrong_one_without_a_hint_and_keep_their_order() {
    let five = pose(
        r#"prompt: "?", order: AsWritten, mistakes: [(answer: "5", hint: "No.")],
        answer: Choice([Wrong("1"), Wrong("2"), Right("3"), Wrong("4"), Wrong("5")])"#,
    );
    let offers: BTreeSet<_> =
        (0..30).map(|it| texts(&five.as_choices(it).unwrap()).concat()).collect();
    assert_eq!(Vec::from_iter(offers), ["1235", "1345", "2345"]);
}

#[test]
fn choices_that_name_letters_keep_their_meaning() {
    let with = |last: &str| {
        pose(&format!(
            r#"prompt: "?", order: AsWritten,
            answer: Choice([Wrong("1"), Wrong("2"), Wrong("Both A and B"), {last}])"#
        ))
    };
    for seed in 0..10 {
        let posed = with(r#"Right("4"), Wrong("5")"#).as_choices(seed).unwrap();
        assert_eq!(texts(&posed), ["1", "2", "Both A and B", "4"]);
    }
    assert_eq!(with(r#"Wrong("4"), Right("5")"#).as_choices(0), Err(NoChoices::NamesLetters));
}

#[test]
fn true_or_false_is_two_choices() {
    let truth = pose(r#"prompt: "?", answer: False, mistakes: [(answer: "", hint: "Try 0.")]"#);
    let posed = truth.as_choices(0).unwrap();
    assert_eq!(texts(&posed), ["True", "False"]);
    assert_eq!(posed.judge(&Response::Picked(vec![1])).verdict, Verdict::Right);
    assert_eq!(posed.judge(&Response::Picked(vec![0])).hint.unwrap(), "Try 0.");
}

#[test]
fn what_cannot_be_asked_so_says_why_and_is_counted_beforehand() {
    let named = r#"mistakes: [(answer: "cone", hint: "1"), (answer: "cube", hint: "2"),
        (answer: "prism", hint: "3")]"#;
    let bank = bank_of(
        "own",
        &format!(
            r#"(id: "a", prompt: "?", answer: Choices([Right("1"), Right("2"), Wrong("3")])),
            (id: "b", prompt: "?", answer: Text("sphere")),
            (id: "c", prompt: "?", answer: Set([])),
            (id: "d", prompt: "?", answer: Text("sphere"), {named}),
            (id: "e", prompt: "?", answer: Choices([Right("1"), Wrong("2"), Wrong("3")])),
            (id: "f", prompt: "?", answer: Number("3"))"#
        ),
    );
    let count = |it| bank.pose(it, 0, English).unwrap().as_choices(0).map(|it| it.choices().len());
    let refused = [NoChoices::SeveralRight, NoChoices::Words, NoChoices::NothingAlike].map(Err);
    let counts: Vec<_> = bank.questions.iter().map(count).collect();
    assert_eq!(counts, [refused, [Ok(4), Ok(3), Ok(4)]].concat());

    let folder = tempfile::tempdir().unwrap();
    let folder = DataFolder::open(folder.path());
    let mut library = Library::load(&folder);
    let mut selection = Selection::default();
    selection.set_bank(&bank, true);
    library.save(&folder, bank.clone()).unwrap();
    assert_eq!(selection.count_without_choices(&library, English), 3);
}

#[test]
fn a_prompt_loses_only_what_it_says_about_typing() {
    let asked = |prompt| typed_by_a_teacher(prompt, "4", English).as_choices(0).unwrap().prompt;
    for (typed, picked) in [
        ("Solve $x^2 = 4$. Separate the roots with a comma.", "Solve $x^2 = 4$."),
        ("Type the roots of x^2 - 1, separated by commas.", "Choose the roots of x^2 - 1."),
        ("Find the area. Type pi for π.", "Find the area."),
        ("Digite o valor de $x$ (separe com ponto e vírgula).", "Escolha o valor de $x$."),
        ("Resolva. Separe as raízes por vírgula.", "Resolva."),
        ("Gib die Lösungen ein. Trenne sie mit einem Semikolon.", "Gib die Lösungen an."),
        ("Tippe das Ergebnis ein.", "Wähle das Ergebnis aus."),
    ] {
        assert_eq!(asked(typed), picked);
    }
    for untouched in [
        "Type A blood is found in 40 of 100 people. How many lack it?",
        "Separate 12 pens into 3 equal groups. How many are in each?",
        "Type the number 16 into a calculator and press √. What does it show?",
        "Two towns, separated by a river, are 4 km apart. How far is that? ",
        "Use π = 3. Give a fraction in lowest terms.",
    ] {
        assert_eq!(asked(untouched), untouched);
    }
}
