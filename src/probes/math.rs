//! The marker, for its benchmark and its fuzz target.

use std::hint::black_box;

use crate::draw::{self, Colour, Style};
use crate::locale::Language;
use crate::math::{self, Form, Key, Kind};

/// One for each language, with all that the marker looks for in a prompt.
const PROMPTS: [&str; 3] = [
    "Sales rise by 10% in 2 years. At most how many cars are not red? Give the pair (eggs, cups).",
    "O preço caiu 10% ao mês. Após quantos anos, com sinal? Dê o par (ovos; xícaras de farinha). ",
    "Am 10. Tag ist es teurer. Wie viele Kisten sind es höchstens? Gib $(a \\mid d)$ an.",
];

/// One answer to one key, with the verdicts that it may get.
#[derive(Debug, Clone)]
pub struct Case {
    pub(crate) key: Key,
    pub(crate) prompt: String,
    pub(crate) given: String,
    pub(crate) language: Language,
    pub allowed: String,
}

impl Case {
    /// Reads a file of `tests/inside/marker/cases`, which `docs/marker.md` describes.
    pub fn all_in(file: &str) -> Vec<Self> {
        let (mut cases, mut key, mut prompt) = (Vec::new(), Key::new(Kind::Text, ""), "");
        for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (head, rest) = line.split_once(": ").expect("a colon in each line");
            let words: Vec<&str> = head.split(' ').collect();
            if let Some(kind) = Kind::from_name(words[0]) {
                let after = |word| words.iter().skip_while(|it| **it != word).nth(1);
                key = Key {
                    form: words.iter().find_map(|word| Form::from_name(word)),
                    tolerance: after("within").map(|it| it.parse().expect("a tolerance")),
                    unit: after("in").map(|unit| (*unit).to_owned()),
                    ..Key::new(kind, rest)
                };
                prompt = "";
                continue;
            }
            if head == "asks" {
                prompt = rest;
                continue;
            }
            let language = Language::from_tag(words[1]).expect("a language after the verdicts");
            cases.extend(rest.split(" ¦ ").map(|given| Self {
                key: key.clone(),
                prompt: prompt.to_owned(),
                given: given.to_owned(),
                language,
                allowed: words[0].to_owned(),
            }));
        }
        cases
    }

    /// Answers that are made to cost as much as the limits let them, against each kind of key.
    pub fn costly() -> Vec<Self> {
        let repeated = |part: &str, joint: &str| {
            vec![part; 990 / (part.chars().count() + joint.len())].join(joint)
        };
        let answers = [
            "9^9^9^9".to_owned(),
            "(".repeat(10_000),
            format!("{}x{}", "(".repeat(18), "+1)^9".repeat(18)),
            "(x+y+z+1)^200".to_owned(),
            "9".repeat(999),
            format!("0.{}...", "12".repeat(490)),
            repeated("499!", "/"),
            repeated("7^999/3^999", "+"),
            repeated("1,2", ","),
            repeated("1/2x2", "+"),
            repeated("|x-1|", "+") + ">3",
            repeated("sin(x)", "+") + ">1",
            repeated("x=1", " or "),
            repeated("√99999989", "*"),
            repeated("1 m", " "),
            repeated("a", " "),
            repeated("1,5 ovos", " e "),
            repeated("x=1,2", " logo "),
            repeated("vinte", " e "),
            repeated("3 dias", " em "),
        ];
        let cases = answers.iter().flat_map(|given| {
            Kind::ALL.map(|kind| Self {
                key: Key { form: Some(Form::WorkedOut), ..usual_key(kind) },
                prompt: PROMPTS[1].repeat(40),
                given: given.clone(),
                language: Language::Portuguese,
                allowed: "wrong/retype".to_owned(),
            })
        });
        cases.collect()
    }

    pub fn verdict(&self) -> &'static str {
        self.key
            .mark_for(&self.prompt, &self.given, self.language)
            .map_or("faulty key", |verdict| verdict.name())
    }
}

pub(crate) fn usual_key(kind: Kind) -> Key {
    let expected = match kind {
        Kind::Number => "3/4",
        Kind::Expression => "x^2-x-2",
        Kind::Equation => "y = 2x-3",
        Kind::Inequality => "x > 3",
        Kind::Set => "{-1, 2}",
        Kind::Interval => "[-1, 3)",
        Kind::Tuple => "(3, -2)",
        Kind::Matrix => "[[1, 2], [3, 4]]",
        Kind::Text => "isósceles",
    };
    Key::new(kind, expected)
}

/// Puts any bytes through all that reads typed maths.
///
/// The first byte picks kind, language and prompt, the second the form. A tab sets a key before
/// the answer, and another a prompt after it.
pub fn read_anything(bytes: &[u8]) {
    let [first, second, text @ ..] = bytes else { return };
    let (first, second) = (usize::from(*first), usize::from(*second));
    let (kind, language) = (Kind::ALL[first % 9], Language::ALL[first / 9 % Language::ALL.len()]);
    let text = String::from_utf8_lossy(text);
    let (key, given) = match text.split_once('\t') {
        Some((expected, given)) => (Key::new(kind, expected), given),
        None => (usual_key(kind), &*text),
    };
    let usual_prompt = PROMPTS.get(first / 27 % 4).copied().unwrap_or_default();
    let (given, prompt) = given.split_once('\t').unwrap_or((given, usual_prompt));
    let key = Key {
        form: Form::ALL.get(second % 8).copied().filter(|_| first < 192),
        tolerance: (second & 8 != 0).then_some(0.01),
        unit: ["cm^2", "%", "°", "h", "R$"].get(second / 16 % 8).map(|unit| (*unit).to_owned()),
        ..key
    };
    black_box((
        key.mark_for(prompt, given, language).ok(),
        key.latex(language),
        key.finished_form(),
    ));
    black_box((Key::infer(given, language), math::solve(given, language).ok()));
    if let Ok(latex) = key.wanted().preview(given, prompt, language) {
        black_box(draw::maths(&latex, Style::new(20.0, Colour::BLACK), 600.0));
    }
}
