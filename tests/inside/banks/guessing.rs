//! Every built-in question as four choices, before students who do no maths.
//! A full run draws each at 200 seeds, and `--nocapture` shows the figures.

use std::collections::BTreeSet;

use super::four_choices::assert_sound;
use crate::bank::{Library, Posed, Template, plain_text};
use crate::locale::Language;
use crate::math::Expr;
use crate::tests::is_full_run;

/// A choice as it stands on the screen.
struct Shown {
    place: usize,
    text: String,
    numbers: Vec<f64>,
    value: f64,
    echoes: usize,
}

/// Scores one choice. The student picks at random among those with the best score.
type Strategy = fn(&Shown, &[Shown]) -> f64;

const STRATEGIES: [(&str, Strategy); 22] = [
    ("always A", |it, _| f64::from(it.place == 0)),
    ("always B", |it, _| f64::from(it.place == 1)),
    ("always C", |it, _| f64::from(it.place == 2)),
    ("always D", |it, _| f64::from(it.place == 3)),
    ("smallest", |it, _| -it.value),
    ("second smallest", |it, all| f64::from(smaller(it, all) == 1)),
    ("second largest", |it, all| f64::from(smaller(it, all) == 2)),
    ("largest", |it, _| it.value),
    ("a middle value", |it, all| f64::from((1..3).contains(&smaller(it, all)))),
    ("nearest the mean", |it, all| -(4.0 * it.value - sum(all, |it| it.value)).abs()),
    ("shortest", |it, _| -(it.text.chars().count() as f64)),
    ("longest", |it, _| it.text.chars().count() as f64),
    ("most signs in common", |it, all| sum(all, |other| overlap(&it.text, &other.text))),
    ("the odd one out", |it, all| -sum(all, |other| overlap(&it.text, &other.text))),
    ("most parts in common", |it, all| sum(all, |other| same_parts(it, other))),
    ("fewest parts in common", |it, all| -sum(all, |other| same_parts(it, other))),
    ("has an opposite", |it, all| sum(all, |other| f64::from(other.value == -it.value))),
    ("has a double or half", |it, all| {
        sum(all, |other| f64::from(other.value == 2.0 * it.value || it.value == 2.0 * other.value))
    }),
    ("no minus", |it, _| f64::from(!it.text.contains('-'))),
    ("no fraction or decimal", |it, _| f64::from(!it.text.contains(['/', '.']))),
    ("ends in 0 or 5", |it, _| f64::from(it.numbers.iter().all(|number| number % 5.0 == 0.0))),
    ("not in the prompt", |it, _| -(it.echoes as f64)),
];

fn sum(all: &[Shown], of: impl Fn(&Shown) -> f64) -> f64 {
    all.iter().map(of).sum()
}

fn smaller(one: &Shown, all: &[Shown]) -> usize {
    all.iter().filter(|other| other.value < one.value).count()
}

fn overlap(one: &str, other: &str) -> f64 {
    let [one, other] = [one, other].map(|text| text.chars().collect::<BTreeSet<_>>());
    one.intersection(&other).count() as f64 / one.union(&other).count() as f64
}

fn parts(text: &str) -> Vec<&str> {
    text.split_inclusive(|sign: char| !sign.is_ascii_digit()).flat_map(split_off_sign).collect()
}

fn split_off_sign(part: &str) -> impl Iterator<Item = &str> {
    let (digits, sign) = part.split_at(part.find(|it: char| !it.is_ascii_digit()).unwrap_or(0));
    [digits, sign].into_iter().filter(|it| !it.is_empty())
}

/// Numbers and signs that stand in the same place, counted from the end.
fn same_parts(one: &Shown, other: &Shown) -> f64 {
    let (one, other) = (parts(&one.text), parts(&other.text));
    let same = one.iter().rev().zip(other.iter().rev()).filter(|(a, b)| a == b).count();
    same as f64 / one.len().max(other.len()) as f64
}

fn numbers_in(text: &str) -> Vec<f64> {
    let runs = text.split(|sign: char| !sign.is_ascii_digit() && sign != '.');
    runs.filter_map(|run| run.trim_end_matches('.').parse().ok()).collect()
}

fn on_screen(posed: &Posed) -> Vec<Shown> {
    let with_point = |text: &str| {
        let (text, mark) = (plain_text(text), posed.language.decimal_mark());
        let thousands = if mark == ',' { '.' } else { ',' };
        let is_money = text.contains(['$', '€']);
        if is_money { text.replace(thousands, "") } else { text }.replace(mark, ".")
    };
    let given = numbers_in(&with_point(&posed.prompt));
    let shown = |(place, text): (usize, String)| {
        let numbers = numbers_in(&text);
        let bare = text.split(' ').next().and_then(|it| Expr::parse(it).ok()?.real_value());
        let value =
            bare.filter(|it| it.is_finite()).or(numbers.first().copied()).unwrap_or_default();
        let echoes = numbers.iter().filter(|number| given.contains(number)).count();
        Shown { place, text, numbers, value, echoes }
    };
    posed.choices().iter().map(|choice| with_point(&choice.text)).enumerate().map(shown).collect()
}

fn chance_of(strategy: Strategy, all: &[Shown], right: usize) -> f64 {
    let scores: Vec<_> = all.iter().map(|it| strategy(it, all)).collect();
    let best = scores.iter().copied().fold(f64::MIN, f64::max);
    let is_best = |score: &&f64| **score >= best - 1e-9;
    f64::from(is_best(&&scores[right])) / scores.iter().filter(is_best).count() as f64
}

#[test]
fn built_in_questions_get_four_sound_choices_that_no_guesser_sees_through() {
    let library = Library::built_in();
    let all = library.banks().flat_map(|bank| bank.questions.iter().map(move |it| (bank, it)));
    let (mut questions, mut short) = (0, BTreeSet::new());
    let (mut asked, mut named, mut offered, mut scores) = (0, 0, 0, [0.0; STRATEGIES.len()]);
    for (bank, question) in all {
        questions += 1;
        let template = Template::new(question, bank.origin(question)).unwrap();
        let languages = Language::ALL.into_iter().cycle().skip(questions % 3);
        for (round, language) in (0..if is_full_run() { 200 } else { 3 }).zip(languages) {
            let seed = 1000 * questions as u64 + round;
            let typed = template.draw(seed, language).unwrap().posed;
            let Some(posed) = typed.as_choices(seed).ok().filter(|it| it.choices().len() == 4)
            else {
                short.insert(format!("{}/{}", bank.id, question.id));
                continue;
            };
            assert_sound(&typed, &posed);
            asked += 1;
            named += usize::from(!typed.mistakes.is_empty());
            offered += usize::from(!posed.mistakes.is_empty());
            let right = posed.choices().iter().position(|choice| choice.right).unwrap();
            let shown = on_screen(&posed);
            for (score, (_, strategy)) in scores.iter_mut().zip(STRATEGIES) {
                *score += chance_of(strategy, &shown, right);
            }
        }
    }
    let shares = STRATEGIES.iter().zip(scores).map(|((name, _), sum)| (name, sum / asked as f64));
    shares.clone().for_each(|(name, share)| println!("{:5.1}%  {name}", 100.0 * share));
    println!("{asked} draws; {offered} of {named} offer a named mistake");
    println!("{} of {questions} questions not always four: {short:?}", short.len());
    assert!(20 * short.len() <= questions);
    assert!(10 * offered >= 9 * named);
    assert_eq!(shares.filter(|(_, share)| !(0.0..0.35).contains(share)).collect::<Vec<_>>(), []);
}
