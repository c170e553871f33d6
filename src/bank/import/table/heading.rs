//! What a column holds, by the words of its heading in any of the three languages.

use crate::bank::import::original::MARK;
use crate::locale::Language;
use crate::sheet::Cell;
use crate::sheet::text::plain_words;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Question,
    Answer,
    AlsoRight,
    Wrong,
    /// A choice that the answer names by this position, counted from 0.
    Numbered(usize),
    Lettered(usize),
    Kind,
    Topic,
    Level,
    Solution,
    Tolerance,
    Unit,
    Picture,
    /// What an export carries unseen.
    Original,
    /// The row's number, which tells nothing.
    Counter,
}

/// Each with its English, Portuguese and German names, in the order of `Language::ALL`.
const NAMES: [(Heading, [&str; Language::ALL.len()]); 11] = [
    (
        Heading::Question,
        [
            "question|questions|question text|prompt|problem|exercise|question stem|stem|task",
            "pergunta|perguntas|questao|questoes|enunciado|exercicio|problema|texto da pergunta|texto da questao|enunciado da questao|enunciado da pergunta|enunciados",
            "frage|fragen|aufgabe|aufgaben|fragetext|aufgabentext|aufgabenstellung|fragestellung|quizfrage",
        ],
    ),
    (
        Heading::Answer,
        [
            "answer|answers|correct|correct answer|correct answers|correct option|right answer|answer key|key|result|correct choice|right option|right choice|correct letter|correct response",
            "resposta|respostas|resposta correta|resposta certa|correta|alternativa correta|gabarito|resultado|opcao correta|opcao certa|alternativa certa|letra correta|respostas corretas|certa|resposta esperada|item correto",
            "antwort|antworten|richtige antwort|richtige antworten|korrekte antwort|richtig|ergebnis|richtige losung|korrekte losung|richtige option|korrekte option|korrekt|losungsbuchstabe",
        ],
    ),
    (
        Heading::AlsoRight,
        [
            "also right|also correct|also accepted|accepted|accept",
            "tambem certa|tambem correta|tambem aceita|aceita",
            "auch richtig|ebenfalls richtig",
        ],
    ),
    (
        Heading::Kind,
        [
            "type|question type|kind",
            "tipo|tipo de questao|tipo de pergunta",
            "typ|art|fragetyp|aufgabentyp",
        ],
    ),
    (
        Heading::Topic,
        [
            "topic|category|skill|subject",
            "topico|tema|assunto|conteudo|categoria|habilidade",
            "thema|kategorie|themengebiet",
        ],
    ),
    (Heading::Level, ["level|difficulty", "nivel|dificuldade", "niveau|stufe|schwierigkeit"]),
    (
        Heading::Solution,
        [
            "solution|worked solution|explanation|answer explanation|feedback",
            "solucao|resolucao|explicacao|comentario|justificativa",
            "losung|loesung|losungsweg|erklarung|musterlosung",
        ],
    ),
    (Heading::Tolerance, ["tolerance", "tolerancia", "toleranz"]),
    (Heading::Unit, ["unit", "unidade de medida", "einheit"]),
    (
        Heading::Picture,
        ["image|image link|image url|question image|picture", "imagem|figura", "bild"],
    ),
    (Heading::Counter, ["|no|number|id|question no|question number", "n|numero|num", "nr|nummer"]),
];
const WRONG: [&str; 6] = ["wrong", "incorre", "errad", "falsch", "distra", "fals"];
const CHOICE: &str = "answer|option|choice|resposta|alternativa|opcao|antwort|auswahl|antwortmoglichkeit|alternative|alt|letra|antwortoption|moglichkeit|answer option|answer choice|opcao de resposta";
const LONGEST: usize = 300;

/// With the language that its words are in, if they tell.
pub(super) fn heading(cell: &Cell) -> Option<(Heading, Option<Language>)> {
    let Cell::Text(text) = cell else { return None };
    if text.starts_with(MARK) {
        return Some((Heading::Original, None));
    }
    // Limits and advice follow the name: "Answer 1 - max 75 characters", "Correct Answer(s)".
    let name =
        Some(text).filter(|text| text.len() <= LONGEST)?.split(['(', '（', '–', '—']).next()?;
    let name = name.split(" -").next()?.trim();
    if name.ends_with('#') {
        return Some((Heading::Counter, None));
    }
    let words = plain_words(name);
    let words = [" max", " choose "]
        .iter()
        .fold(words.as_str(), |words, advice| words.split(advice).next().unwrap_or(words));
    let (stem, position) = split_position(words);
    for (heading, names) in
        NAMES.iter().filter(|(heading, _)| position.is_none() || *heading == Heading::AlsoRight)
    {
        if let Some(at) = names.iter().position(|names| names.split('|').any(|known| known == stem))
        {
            return Some((*heading, Some(Language::ALL[at])));
        }
    }
    let is_wrong = stem.split(' ').count() <= 3
        && stem.split(' ').any(|word| WRONG.iter().any(|start| word.starts_with(start)));
    match position {
        _ if is_wrong => Some((Heading::Wrong, None)),
        Some(choice) if stem.is_empty() || CHOICE.split('|').any(|known| known == stem) => {
            Some((choice, None))
        }
        Some(_)
            if ["correct answer", "resposta correta", "opcao correta", "richtige antwort"]
                .contains(&stem) =>
        {
            Some((Heading::AlsoRight, None))
        }
        _ => None,
    }
}

/// `option 2`, `option2`, `alternativa b` or `b`.
fn split_position(words: &str) -> (&str, Option<Heading>) {
    let stem = words.trim_end_matches(|sign: char| sign.is_ascii_digit());
    if let Ok(number @ 1..=26) = words[stem.len()..].parse::<usize>()
        && !stem.is_empty()
    {
        return (stem.trim_end(), Some(Heading::Numbered(number - 1)));
    }
    let (stem, last) = words.rsplit_once(' ').unwrap_or(("", words));
    match last.as_bytes() {
        [letter @ b'a'..=b'h'] => (stem, Some(Heading::Lettered(usize::from(letter - b'a')))),
        _ => (words, None),
    }
}
