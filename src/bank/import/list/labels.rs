//! The words with which a line says what it is.

use super::number::{QUESTION, digits, starts_with_word};
use crate::locale::Language;
use crate::sheet::text::plain_words;

/// In the order of `Language::ALL`.
const ANSWER: [&str; 3] = [
    "answer|ans|correct answer|correct answers|correct|right answer|correct option|correct choice|\
     key|final answer|the answer is|the correct answer is|correct answer is",
    "resposta|resposta correta|resposta certa|respostas corretas|resposta final|resp|r|correta|\
     alternativa correta|alternativas corretas|alternativa certa|opcao correta|letra correta|gab|\
     a resposta e|a resposta correta e|a alternativa correta e|resposta esperada",
    "antwort|richtige antwort|richtige antworten|korrekte antwort|richtig|richtig ist|richtig sind|\
     richtige losung|die richtige antwort ist|die antwort ist",
];
const ANSWERS: [&str; 3] = [
    "answers|answer key|answer sheet|solutions|mark scheme|answers and explanations",
    "gabarito|gabaritos|respostas|solucoes|resolucoes|folha de respostas|chave de respostas",
    "losungen|loesungen|antworten|ergebnisse|losungsschlussel|losungsblatt|musterlosung|\
     erwartungshorizont",
];
const OUTCOME: [&str; 3] = ["solution|result", "solucao|resultado", "losung|loesung|lsg|ergebnis"];
const EXPLANATION: [&str; 3] = [
    "feedback|explanation|working|worked solution|rationale",
    "explicacao|resolucao|comentario|justificativa|resolucao comentada",
    "erklarung|losungsweg|begrundung|rechenweg|rechnung|erlauterung",
];
const FILLER: &str = "options|choices|alternativas|opcoes|antwortmoglichkeiten|enunciado|question|\
    pergunta|questao|frage|aufgabe|q|f";
const LONGEST_LABEL: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Answer,
    /// One question's answer, or the heading over those of all.
    Answers,
    /// The answer, unless there is another: then it explains it.
    Outcome,
    Explanation,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Labelled<'a> {
    pub(super) role: Role,
    pub(super) language: Language,
    pub(super) rest: &'a str,
}

pub(super) fn among(list: &str, words: &str) -> bool {
    list.split('|').any(|known| known == words)
}

fn role(label: &str) -> Option<(Role, Language)> {
    let is_label = label.len() <= LONGEST_LABEL
        && !label.contains(|sign: char| sign.is_ascii_digit() || "/?=".contains(sign));
    let words = plain_words(Some(label).filter(|_| is_label)?);
    let words = words.strip_suffix(" s").unwrap_or(&words);
    let roles = [
        (Role::Answer, ANSWER),
        (Role::Answers, ANSWERS),
        (Role::Outcome, OUTCOME),
        (Role::Explanation, EXPLANATION),
    ];
    roles.into_iter().find_map(|(role, lists)| {
        Some((role, Language::ALL[lists.iter().position(|list| among(list, words))?]))
    })
}

/// `Resposta: B`, `Answer - 12`, `Gabarito letra B`, or a label alone.
pub(super) fn labelled(line: &str) -> Option<Labelled<'_>> {
    let found = |label: &str, rest| {
        let (role, language) = role(label)?;
        let rest = str::trim_matches(rest, [' ', '\t', '*']);
        Some(Labelled { role, language, rest })
    };
    let start = &line[..line.floor_char_boundary(LONGEST_LABEL + 3)];
    if let Some((at, colon)) = start.match_indices([':', '：']).next()
        && let Some(found) = found(&line[..at], &line[at + colon.len()..])
    {
        // `r: y = 2x + 1` names a straight line.
        let is_line = line[..at].trim() == "r" && found.rest.contains('=');
        return Some(found).filter(|_| !is_line);
    }
    let is_word = |label: &str| label.chars().filter(|sign| sign.is_alphabetic()).count() > 2;
    let dashed = [" - ", " – ", " — ", " = ", " → "].iter().find_map(|dash| {
        let at = start.find(dash).filter(|at| is_word(&line[..*at]))?;
        found(&line[..at], &line[at + dash.len()..])
            .filter(|it| it.role == Role::Answer || it.role == Role::Answers)
    });
    let before_letter = || {
        let mut spaces = start.rmatch_indices(' ').map(|(at, _)| line.split_at(at));
        spaces.find_map(|(label, rest)| {
            found(label, rest).filter(|it| is_word(label) && super::key::is_letter(it.rest))
        })
    };
    // "Richtig" and "Correct" alone are choices.
    let alone = || {
        let is_noun =
            || ["answer", "resposta", "antwort"].iter().any(|it| plain_words(line).contains(it));
        found(line, "").filter(|it| it.role != Role::Answer || is_noun())
    };
    dashed.or_else(alone).or_else(before_letter)
}

/// `Answer 3: 12`, `Lösung zu Aufgabe 3: 12`: the number, and what follows it.
pub(super) fn numbered_answer(line: &str) -> Option<(u32, &str)> {
    let start = &line[..line.floor_char_boundary(LONGEST_LABEL)];
    let (label, rest) = line.split_at(start.find(|sign: char| sign.is_ascii_digit())?);
    let (number, rest) =
        digits(rest).filter(|(_, rest)| rest.starts_with(':') && !label.contains(':'))?;
    let words = plain_words(label);
    let mut words = words.split(' ');
    let is_answer =
        among("answer|solution|resposta|gabarito|solucao|losung|antwort", words.next()?);
    (is_answer && words.all(|word| among(QUESTION, word) || among("to|for|da|do|zu|zur", word)))
        .then_some((number, rest))
}

/// `GABARITO COMENTADO`, `Lösungen zum Arbeitsblatt 3`
pub(super) fn heads_answers(line: &str) -> bool {
    let words = if line.len() <= 2 * LONGEST_LABEL { plain_words(line) } else { String::new() };
    let starts = |known: &str| {
        words.strip_prefix(known).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    };
    !line.ends_with(['?', '.'])
        && (words == "key" || ANSWERS.iter().flat_map(|list| list.split('|')).any(starts))
}

/// `Quanto é 3 + 4? (R: 7)`: what stands before the label, and the label.
pub(super) fn labelled_at_end(line: &str) -> Option<(&str, Labelled<'_>)> {
    line.match_indices(':').take(8).find_map(|(colon, _)| {
        let from = line.floor_char_boundary(colon.saturating_sub(LONGEST_LABEL));
        let mut starts = line[from..colon].match_indices([' ', '\t']).map(|(at, _)| from + at);
        starts.find_map(|start| {
            let (before, rest) = (line[..start].trim_end(), &line[start + 1..]);
            let bracketed = (rest.strip_prefix('(').and_then(|it| it.strip_suffix(')')))
                .or_else(|| rest.strip_prefix('[')?.strip_suffix(']'));
            let label = bracketed.unwrap_or(rest);
            role(label.split(':').next()?)?;
            let stands_apart = bracketed.is_some()
                || before.ends_with(['?', '.', '!', '=', ')', '_'])
                || line[before.len()..=start] != *" "
                || (label.starts_with(char::is_uppercase)
                    && !before.ends_with(char::is_alphabetic));
            let found = labelled(label).filter(|it| it.role != Role::Explanation)?;
            // `f: R → R: x ↦ 2x` and `R: x + y = 1` are maths.
            let is_maths = label.starts_with("R:")
                && (before.ends_with(['→', '∈', '>']) || found.rest.contains('?'));
            let is_sure = stands_apart && !is_maths && label.starts_with(char::is_uppercase)
                || bracketed.is_some();
            (is_sure && !before.is_empty() && !found.rest.is_empty()).then_some((before, found))
        })
    })
}

/// Without `Question:` or `Alternativas:`, which say nothing.
pub(super) fn without_filler(line: &str) -> &str {
    let (label, rest) = line.split_once(':').unwrap_or((line, ""));
    let is_filler = label.len() <= LONGEST_LABEL
        && label.starts_with(char::is_uppercase)
        && label.chars().all(char::is_alphabetic)
        && (label.len() > 1 || starts_with_word(rest))
        && among(FILLER, &plain_words(label));
    if is_filler { rest.trim_start() } else { line }
}
