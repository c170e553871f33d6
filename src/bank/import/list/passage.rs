//! What stands between questions: a title, an instruction, or a text that questions share.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::labels::among;
use super::lines::{Line, has_picture};
use crate::bank::import::parts::has_digit;
use crate::sheet::text::plain_words;

/// The first words of a title, and of the good wishes at the end.
const TITLES: &str = "escola|colegio|lista|prova|avaliacao|simulado|atividade|atividades|exercicios|parte|bloco|\
    secao|boa|bons|pagina|worksheet|quiz|test|exam|homework|part|section|good|page|arbeitsblatt|\
    klassenarbeit|klausur|schulaufgabe|teil|viel|seite";
/// The first words of a field in a test's heading. With a value, a question may start so too.
const FIELDS: &str = "nome|aluno|aluna|turma|data|professor|professora|prof|disciplina|serie|instrucoes|duracao|\
    nota|name|date|class|teacher|school|instructions|time|datum|klasse|hilfsmittel|\
    bearbeitungszeit|arbeitszeit|note";
/// What a bank of questions says about each.
const FILING: &str = "dificuldade|nivel|nivel de dificuldade|tema|assunto|conteudo|habilidade|descritor|competencia|\
    fonte|difficulty|level|topic|skill|source|points|marks|schwierigkeit|niveau|thema|kompetenz|quelle|punkte";
/// Words of the rules of a test, and of a chat's greetings.
const RULES: &str = "prova|caneta|calculadora|rasura|rasuras|pontos|aqui|segue|seguem|espero|calculator|\
    calculators|marks|pen|here|hope|taschenrechner|punkte|hier";
const TESTS: &str =
    "klassenarbeit|schulaufgabe|klausur|kurzarbeit|stegreifaufgabe|lernkontrolle|halbjahr";
const QUESTIONS: &str = "questoes|perguntas|exercicios|itens|questions|problems|aufgaben|fragen";
const SOURCES: &str = "texto|enunciado|informacoes|dados|tabela|grafico|figura|situacao|leia|responda|\
    responder|text|information|table|graph|diagram|figure|passage|data|refer|use|tabelle|abbildung|\
    angaben|diagramm|gilt|gelten|beziehen";
const VERBS: &str = "calcule|resolva|simplifique|fatore|determine|efetue|desenvolva|derive|escreva|\
    converta|calculate|solve|simplify|factor|factorise|factorize|expand|evaluate|find|work|write|\
    differentiate|convert|round|berechne|berechnen|lose|losen|vereinfache|bestimme|kurze|\
    faktorisiere|multipliziere|leite|runde|schreibe|wandle";
const FIGURES: &str = "figura abaixo|figura a seguir|figura acima|figura ao lado|figura seguinte|\
    na figura|figura mostra|observe a figura|grafico abaixo|grafico a seguir|grafico acima|\
    grafico ao lado|observe o grafico|imagem abaixo|imagem a seguir|figure below|figure above|\
    in the figure|figure shows|diagram below|diagram above|in the diagram|diagram shows|graph below|\
    graph above|picture below|in the picture|der abbildung|die abbildung zeigt|siehe abbildung|\
    abgebildete|abgebildeten|siehe skizze|der skizze|nebenstehende|nebenstehenden";
const LONGEST_TITLE: usize = 120;

#[derive(Debug, Default)]
pub(super) struct Passage {
    pub(super) topic: Option<String>,
    pub(super) instruction: Option<Rc<str>>,
    pub(super) shared: Option<(Rc<str>, Scope)>,
    /// How many questions have taken the shared text.
    pub(super) takers: usize,
    pub(super) unused: Vec<String>,
}

/// The questions that a text is for.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Scope {
    Next,
    Numbers(RangeInclusive<u32>),
    UntilAnother,
}

impl Passage {
    pub(super) fn of(lines: &[&Line]) -> Self {
        let mut passage = Self::default();
        let announced =
            lines.iter().enumerate().find_map(|(at, line)| Some((at, announces(line)?)));
        let start = match &announced {
            // "Use it for questions 3 and 4" may follow what it speaks of.
            Some((at, _)) => {
                lines[..*at].iter().rposition(|line| !is_content(line)).map_or(0, |at| at + 1)
            }
            None => lines.iter().rposition(|line| is_frame(line)).map_or(0, |at| at + 1),
        };
        let (around, mut own) = lines.split_at(start);
        let mut unused = around.to_vec();
        let has_data = |line: &&Line| {
            line.is_table() || line.text.contains(|sign: char| sign.is_ascii_digit() || sign == '=')
        };
        let is_text = own
            .iter()
            .any(|line| is_prose(line) && has_data(line) || line.is_table() && start < lines.len())
            || (own.len() > 1 || around.is_empty())
                && own
                    .iter()
                    .any(|line| has_data(line) && (line.is_picture() || line.text.contains('=')));
        if let [line] = own
            && is_instruction(line)
        {
            passage.instruction = Some(line.text.as_str().into());
        }
        if announced.is_some() || is_text {
            if announced.is_none() {
                let titles = own.iter().take_while(|line| !is_content(line)).count();
                unused.extend(&own[..titles]);
                own = &own[titles..];
            }
            let is_told =
                |line: &&&Line| announces(line).is_none() || line.text.len() > LONGEST_TITLE;
            let text: Vec<_> = own.iter().filter(is_told).map(|line| line.text.as_str()).collect();
            let scope = announced.map_or(Scope::Next, |(_, scope)| scope);
            passage.shared = (!text.is_empty()).then(|| (text.join("\n").into(), scope));
        } else {
            passage.instruction = own
                .last()
                .filter(|line| is_instruction(line))
                .map(|line| line.text.as_str().into());
            unused.extend(own);
        }
        passage.topic = unused
            .iter()
            .rfind(|line| {
                line.is_heading && line.text.len() <= LONGEST_TITLE && !is_instruction(line)
            })
            .map(|line| line.text.clone());
        passage.unused = unused.into_iter().map(|line| line.text.clone()).collect();
        passage
    }
}

fn words_of(line: &Line) -> String {
    plain_words(&line.text[..line.text.floor_char_boundary(400)])
}

fn starts_among(list: &str, line: &Line) -> bool {
    let start = plain_words(&line.text[..line.text.floor_char_boundary(30)]);
    start.split(' ').next().is_some_and(|first| among(list, first))
}

fn is_prose(line: &Line) -> bool {
    line.text.ends_with(['.', ':', '?', '!', ',', ';'])
        || lists_numbers(&line.text)
        || line.text.len() > LONGEST_TITLE
}

fn is_content(line: &Line) -> bool {
    !is_frame(line)
        && (is_prose(line) || line.is_table() || line.is_picture() || line.text.contains('='))
}

/// A title, a field for the student's name, or a rule of the test.
fn is_frame(line: &Line) -> bool {
    let words = words_of(line);
    let has = |list| words.split(' ').any(|word| among(list, word));
    let is_form = line.is_table()
        && has("nome|aluno|turma|name|klasse|datum|professor")
        && has("data|date|datum|turma|klasse|class")
        && line.text.contains(':');
    let is_field = starts_among(FIELDS, line)
        && line.text.split(' ').take(2).any(|word| word.contains(':'))
        && !lists_numbers(&line.text)
        && !line.text.contains('=');
    is_title(line)
        || is_field
        || is_form
        || (has(RULES)
            && !line.is_table()
            && announces(line).is_none()
            && (!has("pontos|punkte|marks|aqui|here|hier")
                || has(QUESTIONS)
                || has("questao|question|aufgabe|lista|quiz")))
}

/// What surely ends the question before it.
pub(super) fn is_title(line: &Line) -> bool {
    let text = &line.text;
    if line.is_heading || !text.starts_with(char::is_uppercase) {
        return line.is_heading && !is_instruction(line) && !text.ends_with('?');
    }
    let value = text.split_once(':').map(|(_, value)| value);
    let is_named = text.len() <= LONGEST_TITLE / 2
        && !text.ends_with(['.', '?', ':'])
        && !text.contains('=')
        && !value.is_some_and(has_digit)
        && !lists_numbers(text);
    let is_blank_field =
        text.contains("___") || value.is_some_and(|it| it.contains(':') && it.ends_with(':'));
    (is_named && starts_among(TITLES, line))
        || (is_blank_field && value.is_some() && starts_among(FIELDS, line))
}

/// `3, 5, 7`
fn lists_numbers(text: &str) -> bool {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let is_between = |(at, _): &(usize, &str)| {
        text[..*at].ends_with(is_digit) && text[at + 2..].starts_with(is_digit)
    };
    text.match_indices(", ").chain(text.match_indices("; ")).filter(is_between).count() > 1
}

/// `Dificuldade: fácil`
pub(super) fn is_filing(line: &Line) -> bool {
    let label =
        line.text.split_once(':').filter(|(label, value)| label.len() < 30 && !value.is_empty());
    label.is_some_and(|(label, _)| among(FILING, &plain_words(label)))
}

/// A line that may be dropped from the top of a question that has no number.
pub(super) fn is_sure_title(line: &Line, next: &Line) -> bool {
    is_title(line) && (line.is_heading || next.after_blank || line.text.contains("__"))
}

/// `1. Klassenarbeit` is no question.
pub(super) fn names_a_test(after_number: &str) -> bool {
    let start = plain_words(&after_number[..after_number.floor_char_boundary(30)]);
    start.split(' ').next().is_some_and(|first| among(TESTS, first))
}

pub(super) fn is_instruction(line: &Line) -> bool {
    !line.is_table()
        && line.text.len() <= 2 * LONGEST_TITLE
        && (starts_among(VERBS, line)
            || (line.text.ends_with(':')
                && !starts_among(FIELDS, line)
                && !starts_among(TITLES, line)
                && !starts_among(QUESTIONS, line)
                && !starts_among(RULES, line)))
}

/// "Texto para as questões 3 e 4", "Questions 5–7 refer to the table".
pub(super) fn announces(line: &Line) -> Option<Scope> {
    let plain = words_of(line);
    let words: Vec<_> = plain.split(' ').collect();
    let at = words.iter().position(|word| among(QUESTIONS, word))?;
    let is_link = |word: &&&str| among("e|a|de|ate|and|to|through|und|bis|nr|no", word);
    let after = words[at + 1..].iter().filter(|word| !is_link(word));
    let numbers: Vec<u32> = after.map_while(|word| word.parse().ok()).collect();
    let names_source = words.iter().any(|word| among(SOURCES, word));
    let count = words[..at]
        .iter()
        .rev()
        .take(2)
        .any(|word| among("proximas|next|folgenden|nachsten|following|seguintes", word))
        || words[at + 1..].iter().take(2).any(|word| among("seguir|seguintes|abaixo|below", word));
    match numbers[..] {
        [first, .., last] if first < last => Some(Scope::Numbers(first..=last)),
        _ => (names_source
            && count
            && words
                .iter()
                .any(|word| among(SOURCES, word) && !among("leia|responda|responder|use", word)))
        .then_some(Scope::UntilAnother),
    }
}

/// Whether the text speaks of a picture that it does not hold.
pub(super) fn lacks_figure(text: &str) -> bool {
    let words = format!(" {} ", plain_words(text));
    let mut phrases = FIGURES.split('|');
    !has_picture(text)
        && !text.contains("<table")
        && phrases.any(|phrase| {
            words.match_indices(phrase).any(|(at, _)| {
                words[..at].ends_with(' ') && words[at + phrase.len()..].starts_with(' ')
            })
        })
}
