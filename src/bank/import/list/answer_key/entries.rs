//! Reads the pairs of a number and an answer out of a line or a table.

use crate::bank::import::list::labels::{self, among};
use crate::bank::import::list::lines::{Line, table_cells};
use crate::bank::import::list::number;
use crate::bank::import::list::row::{self, Opening};
use crate::bank::import::list::{choice, key};
use crate::sheet::text::plain_words;

const HEADINGS: &str = "questao|questoes|resposta|respostas|gabarito|alternativa|correta|letra|no|n|q|\
    question|questions|answer|answers|key|aufgabe|frage|nr|losung|antwort|ergebnis";

#[derive(Debug)]
pub(super) struct Entry {
    pub(super) number: u32,
    pub(super) text: String,
}

/// Those that start on the first line, and how many lines they take.
pub(super) fn at(lines: &[Line]) -> (Vec<Entry>, usize) {
    let Some(line) = lines.first() else { return (Vec::new(), 1) };
    if let Some(rows) = table_cells(&line.text.replace("<br>", " ")) {
        return (in_table(&rows), 1);
    }
    let across = || across(&cells(&line.text), &cells(&lines.get(1)?.text));
    across().map_or_else(|| (in_line(&line.text), 1), |entries| (entries, 2))
}

/// `Questão | Resposta`
pub(super) fn is_header(text: &str) -> bool {
    text.len() < 200 && plain_words(text).split(' ').all(|word| among(HEADINGS, word))
}

fn cells(text: &str) -> Vec<String> {
    let text = text.trim_matches('|');
    let separator = ['\t', '|'].into_iter().find(|it| text.contains(*it));
    match separator {
        Some(separator) => text.split(separator).map(|cell| cell.trim().to_owned()).collect(),
        None => text.split_whitespace().map(str::to_owned).collect(),
    }
}

fn in_table(rows: &[Vec<String>]) -> Vec<Entry> {
    let (mut entries, mut rest) = (Vec::new(), rows);
    while let [row, below @ ..] = rest {
        if let Some(found) = below.first().and_then(|next| across(row, next)) {
            entries.extend(found);
            rest = &below[1..];
            continue;
        }
        let pairs = row.chunks_exact(2).map(|pair| Some((lone_number(&pair[0])?, &pair[1])));
        let pairs: Vec<_> = pairs.map_while(|pair| pair).collect();
        if pairs.is_empty() {
            entries.extend(row.iter().flat_map(|cell| in_line(cell)));
        }
        entries
            .extend(pairs.into_iter().map(|(number, text)| Entry { number, text: text.clone() }));
        rest = below;
    }
    entries
}

fn lone_number(cell: &str) -> Option<u32> {
    let (number, rest) = number::worded_number(cell).or_else(|| number::digits(cell))?;
    matches!(rest, "" | "." | ")" | "ª" | "º" | ":").then_some(number)
}

/// A row of numbers that count up, above a row of their answers.
fn across(numbers: &[String], answers: &[String]) -> Option<Vec<Entry>> {
    let unheaded = |row: &'_ [String]| {
        usize::from(row.first().is_some_and(|first| first.len() > 1 && is_header(first)))
    };
    let (numbers, answers) = (&numbers[unheaded(numbers)..], &answers[unheaded(answers)..]);
    let filled = numbers.iter().take_while(|cell| !cell.is_empty());
    let numbers = filled.map(|cell| lone_number(cell)).collect::<Option<Vec<_>>>()?;
    let counts = numbers.len() > 1 && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    // In two columns, `1 2` above `2 7` gives the first question the answer 2.
    let is_upright = numbers.len() == 2
        && answers.first().and_then(|it| lone_number(it)) == Some(numbers[0] + 1);
    let fits =
        answers.len() >= numbers.len() && answers[numbers.len()..].iter().all(String::is_empty);
    let entry = |(number, text): (u32, &String)| Entry { number, text: text.clone() };
    (counts && fits && !is_upright).then(|| numbers.into_iter().zip(answers).map(entry).collect())
}

pub(super) fn in_line(text: &str) -> Vec<Entry> {
    let text = text.strip_prefix(['-', '•', '|']).filter(|it| it.starts_with(' ')).unwrap_or(text);
    let text = text.trim_end_matches('|').trim();
    only_letters(text).unwrap_or_else(|| any_answers(text))
}

/// `1-A 2-B`, `1A, 2B`, `01 c | 02 d`
fn only_letters(text: &str) -> Option<Vec<Entry>> {
    let (mut entries, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let (number, _, after) = start(rest)?;
        let mut signs = after.trim_start_matches(['(', '[']).chars();
        let letter = signs.next().filter(|sign| choice::letter_index(*sign).is_some())?;
        rest = signs
            .as_str()
            .trim_start_matches([' ', '\t', ',', ';', '|', '/', '.', ')', ']', '-', '–', '•']);
        // `1a) 7` is a part's answer, and in `1) x 2) y` the letters are no choices.
        if rest.starts_with(char::is_lowercase)
            || choice::letter_index(letter) > Some(7) && !"VWTvw".contains(letter)
        {
            return None;
        }
        entries.push(Entry { number, text: letter.to_string() });
    }
    Some(entries)
}

fn any_answers(text: &str) -> Vec<Entry> {
    let Some((mut number, separator, mut rest)) = start(text) else { return Vec::new() };
    let mut entries = Vec::new();
    for Opening { at, is_wide, in_brackets } in row::openings(text) {
        let begun = text.len() - rest.len();
        let Some((next, own, after)) = start(&text[at..]).filter(|_| at > begun) else { continue };
        let answer = text[begun..at].trim_end();
        let is_set_off =
            is_wide || answer.ends_with([';', '|']) || (answer.ends_with(',') && separator != " ");
        let is_clear = matches!(separator, ")" | "." | ".)")
            || key::is_letter(answer)
            || text[at..].starts_with(char::is_alphabetic);
        let follows = next == number + 1 || (is_wide && next > number && separator != " ");
        let is_part = next == number && separator.is_empty();
        if (own == separator
            && follows
            && !after.is_empty()
            && (is_set_off || is_clear && !in_brackets))
            || (is_part && own.is_empty())
        {
            entries.push(Entry {
                number,
                text: answer.trim_end_matches([',', ';', '|', ' ']).to_owned(),
            });
            (number, rest) = (next, after);
        }
    }
    entries.push(Entry { number, text: rest.to_owned() });
    entries
}

/// The number, what separates it from its answer, and the text from there on.
fn start(text: &str) -> Option<(u32, &str, &str)> {
    let enclosed =
        || number::digits(text.strip_prefix('(')?).filter(|(_, rest)| rest.starts_with(')'));
    let (number, after) = number::worded_number(text)
        .or_else(|| number::digits(text))
        .or_else(enclosed)
        .or_else(|| labels::numbered_answer(text))?;
    let spaced = after.trim_start_matches(' ');
    let is_digit = |sign: char| sign.is_ascii_digit();
    let mark = [".)", ".-", ")", ".", ":", "->", "-", "–", "—", "=", "→", "|", "\t"]
        .into_iter()
        .find(|mark| spaced.starts_with(mark));
    let rest = &spaced[mark.map_or(0, str::len)..];
    let is_spaced = spaced.len() < after.len();
    match mark {
        // `1.5` is a number, and so is the `-3` of `1 -3`.
        Some(".") if rest.starts_with(is_digit) => None,
        Some("-" | "–") if is_spaced && rest.starts_with(is_digit) => Some((number, " ", spaced)),
        Some(mark) => {
            let rest = rest.trim_start();
            let undashed = rest
                .strip_prefix(['-', '–'])
                .map(str::trim_start)
                .filter(|it| key::starts_with_letter(it) && it.starts_with(char::is_uppercase));
            Some((number, mark, undashed.unwrap_or(rest)))
        }
        None if is_spaced || (rest.is_empty() && !text.starts_with(is_digit)) => {
            Some((number, " ", rest))
        }
        None => {
            let mut signs = rest.chars();
            let is_letter = signs
                .next()
                .is_some_and(|it| choice::letter_index(it).is_some_and(|it| it < 8) || it == 'V');
            (is_letter && signs.next().is_none_or(|next| " \t,;.)|/-".contains(next)))
                .then_some((number, "", rest))
        }
    }
}
