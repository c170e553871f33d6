//! What a written question turns out to be: one with choices, one to type, or several parts.

use super::choice::{Choice, Mark, Shape};
use super::outline::take_outcome;
use super::right::{right_choices, squeezed};
use super::written::{KeyText, Written};
use super::{PastedQuestion, key, lines, passage, words};
use crate::bank::import::draft::{Credit, Draft, Key, Reply};
use crate::bank::import::markup::{Files, Markup, Rich};
use crate::bank::import::parts::{has_words, needs_earlier};
use crate::bank::import::{MAX_TEXT_BYTES, Note, Reason, choices, typed};
use crate::locale::Language;
use crate::sheet::text::{excerpt, plain_words};

/// A draft, with the text that shows the teacher which question it is.
type Shown = (String, Result<Draft, Reason>);

struct Drafter<'a> {
    question: Written,
    files: &'a Files<'a>,
    language: Language,
}

pub(super) fn of(mut question: Written, files: &Files, language: Language) -> Vec<Shown> {
    settle(&mut question);
    let mut drafter = Drafter { question, files, language };
    let prompt = drafter.question.prompt.join("\n");
    let shown = words(&prompt[..prompt.floor_char_boundary(400)]);
    if let Some(fault) = drafter.question.fault.take() {
        return vec![(shown, Err(fault))];
    }
    if drafter.question.choices.iter().any(|choice| choice.answer.is_some()) {
        return drafter.parts(&prompt);
    }
    let draft = match drafter.question.choices.len() {
        0 => {
            let key = drafter.own_key();
            drafter.typed(&prompt, key.as_ref())
        }
        _ => drafter.choices(&prompt),
    };
    vec![(shown, draft)]
}

/// Decides what is the key, and whether the lettered lines are choices, parts or mere text.
fn settle(question: &mut Written) {
    question.choices.sort_by_key(|choice| choice.letter);
    question.listed_key.take_if(|key| key.text.is_empty());
    let is_marked = [Mark::Right, Mark::Perhaps].iter().any(|it| !question.marked(*it).is_empty());
    if question.key.is_none() && question.listed_key.is_none() && !is_marked {
        question.key = take_outcome(question);
    }
    let choices = &mut question.choices;
    if choices.iter().any(|choice| choice.answer.is_some()) {
        let is_only_last = choices.iter().rev().skip(1).all(|choice| choice.answer.is_none());
        let Some(last) = choices.last_mut() else { return };
        match &last.answer {
            Some(key) if is_only_last && key::starts_with_letter(&key.text) => {
                question.key = last.answer.take()
            }
            Some(_) => {}
            None => last.answer = question.key.take(),
        }
        return;
    }
    let key = question.key.clone().or_else(|| question.listed_key.clone());
    let truth =
        |is_true: bool| KeyText { text: is_true.to_string(), language: None, goes_on: false };
    let Some(key) = key else {
        for choice in choices {
            choice.answer = if let Mark::Truth(it) = choice.mark { Some(truth(it)) } else { None };
        }
        return;
    };
    let parts = key::parts(&key.text);
    let text_of = |letter| choices.iter().find(|it| it.letter == letter).map(|it| it.text.as_str());
    let repeats = |(letter, text): &(usize, &str)| {
        text_of(*letter).is_some_and(|own| squeezed(own) == squeezed(text))
    };
    let names_one = choices.iter().any(|choice| squeezed(&choice.text) == squeezed(&key.text));
    if let Some(truths) = key::truths(&key.text)
        .filter(|all| all.len() == choices.len() && all.len() > 1 && !names_one)
    {
        choices.iter_mut().zip(truths).for_each(|(choice, it)| choice.answer = Some(truth(it)));
    } else if key::letters_only(&key.text).is_some() || names_one {
    } else if (parts.len() > 1 || choices.len() == 1) && !parts.iter().all(repeats) {
        for (letter, text) in parts {
            if let Some(choice) = choices.iter_mut().find(|choice| choice.letter == letter) {
                let text =
                    key::truth(text, true).map_or_else(|| text.to_owned(), |it| it.to_string());
                choice.answer = Some(KeyText { text, goes_on: false, ..key.clone() });
            }
        }
    } else if question.style.is_some_and(|it| !it.is_sure() && it.shape != Shape::Box)
        && !key::starts_with_letter(&key.text)
    {
        question.fold_choices();
    }
}

impl Drafter<'_> {
    fn rich(&self, text: &str) -> Rich {
        Rich::read(text, Markup::Auto, self.files)
    }

    fn draft(&self, own: &str, key: Key, reason: &str) -> Result<Draft, Reason> {
        let question = &self.question;
        let is_bare = !has_words(own)
            || (own.split(' ').count() <= 3 && !own.contains(['?', ':']) && !own.ends_with('.'));
        let instruction = question
            .instruction
            .as_deref()
            .filter(|it| is_bare && question.shared.as_deref() != Some(it));
        let texts = [question.shared.as_deref(), instruction, Some(own)];
        if texts
            .iter()
            .flatten()
            .any(|text| text.len() > 4 * MAX_TEXT_BYTES && !text.contains("data:"))
        {
            return Err(Reason::TooLong { limit: MAX_TEXT_BYTES });
        }
        let prompt = texts.into_iter().flatten().collect::<Vec<_>>().join("\n");
        let solution = question.solution.iter().flat_map(|it| &it.lines).map(String::as_str);
        let solution = [reason].into_iter().chain(solution).collect::<Vec<_>>().join("\n");
        let mut notes = question.notes.clone();
        notes.extend(passage::lacks_figure(&prompt).then_some(Note::FigureMentioned));
        Ok(Draft { solution: self.rich(&solution), notes, ..Draft::new(self.rich(&prompt), key) })
    }

    fn choices(&mut self, prompt: &str) -> Result<Draft, Reason> {
        let right = right_choices(&mut self.question)?;
        let (mut prompt, choices) = (prompt.to_owned(), &mut self.question.choices);
        // A picture that floats beside the choices is tied to one of them.
        let mut pictured = choices.iter_mut().filter(|choice| lines::has_picture(&choice.text));
        if let (Some(choice), None) = (pictured.next(), pictured.next())
            && let Some((before, rest)) = choice.text.split_once("<img class=floating")
            && let Some((picture, after)) = rest.split_once('>')
        {
            prompt.extend(["\n<img", picture, ">"]);
            choice.text = format!("{before}{after}");
        }
        let reply = |(at, choice): (usize, &Choice)| {
            Reply::new(self.rich(&choice.text), Credit::full_if(right.contains(&at)))
        };
        let replies = self.question.choices.iter().enumerate().map(reply).collect();
        self.draft(
            &prompt,
            if right.len() > 1 { Key::TickAll(replies) } else { Key::PickOne(replies) },
            "",
        )
    }

    fn own_key(&mut self) -> Option<KeyText> {
        let question = &mut self.question;
        if let (Some(one), Some(other)) = (&question.key, &question.listed_key)
            && squeezed(&one.text) != squeezed(&other.text)
        {
            question.notes.push(Note::UnsureKey(excerpt(&words(&other.text))));
        }
        question.key.take().or(question.listed_key.take())
    }

    fn typed(&self, prompt: &str, key: Option<&KeyText>) -> Result<Draft, Reason> {
        let key = key.ok_or(Reason::NoAnswer)?;
        let (text, reason) =
            key::without_remark(&key.text).unwrap_or_else(|| key::without_reason(&key.text));
        let (text, reason) =
            key::after_working(text).map_or((text, reason), |result| (result, &key.text));
        let asked = plain_words(&format!(
            "{} {prompt}",
            self.question.instruction.as_deref().unwrap_or_default()
        ));
        let is_asked = prompt.contains("( )")
            || ["verdadeir", "true", "wahr", "v ou f", "falsch"]
                .iter()
                .any(|word| asked.contains(word));
        if let Some(truth) = key::truth(text, is_asked) {
            return self.draft(prompt, Key::Truth(truth), reason);
        }
        let is_label = |line: &str| {
            super::choice::lettered(line).is_some_and(|it| {
                it.style.is_sure() && it.letter.is_some_and(|it| it != 8 && it < 20)
            })
        };
        let names_choice = key::letters(text).is_some_and(|all| {
            (all.iter().all(|letter| *letter < 5) && text != "e") || prompt.lines().any(is_label)
        });
        if names_choice {
            return Err(Reason::TooFewChoices);
        }
        let text = text
            .strip_suffix(['.', ';'])
            .filter(|it| !it.ends_with('.') && !it.contains('&'))
            .unwrap_or(text);
        let language = key.language.filter(|it| *it != Language::English).unwrap_or(self.language);
        let answer = self.rich(text);
        let is_unsure = key.goes_on || typed::is_sentence(answer.words(), language);
        let note = is_unsure.then(|| Note::UnsureKey(excerpt(answer.words())));
        let mut draft = self.draft(
            prompt,
            Key::Typed(vec![Reply::new(answer, Credit::Full)], language),
            reason,
        )?;
        draft.notes.extend(note);
        Ok(draft)
    }

    fn parts(&self, stem: &str) -> Vec<Shown> {
        let parts = &self.question.choices;
        let part = |(at, part): (usize, &Choice)| {
            let earlier = parts[..at].iter().filter(|it| needs_earlier(stem, &it.text, &part.text));
            let texts = earlier.chain([part]).map(|it| it.text.as_str());
            let prompt = [stem].into_iter().chain(texts).collect::<Vec<_>>().join("\n");
            (words(&part.text), self.typed(&prompt, part.answer.as_ref()))
        };
        parts.iter().enumerate().map(part).collect()
    }
}

/// `unused` are the lines around it, which stay in its text: nothing that was pasted is lost.
pub(super) fn pasted(mut question: Written, unused: &[String]) -> Option<PastedQuestion> {
    settle(&mut question);
    let are_choices = question.choices.len() > 1
        && question.choices.iter().all(|it| it.answer.is_none() && !it.text.is_empty());
    let right = match right_choices(&mut question) {
        Ok(right) if are_choices => right,
        Err(Reason::NoAnswer) if are_choices => Vec::new(),
        _ => return None,
    };
    let above = unused.iter().map(String::as_str).chain(question.shared.as_deref());
    let prompt: Vec<_> = above.chain(question.prompt.iter().map(String::as_str)).collect();
    let choice = |(at, choice): (usize, &Choice)| (words(&choice.text), right.contains(&at));
    let choices: Vec<_> = question.choices.iter().enumerate().map(choice).collect();
    let solution = words(&question.solution.map(|it| it.lines.join("\n")).unwrap_or_default());
    let texts: Vec<_> = choices.iter().map(|(text, _)| text.as_str()).collect();
    let keeps_order = choices::keep_order(&texts, &solution);
    Some(PastedQuestion { prompt: words(&prompt.join("\n")), choices, solution, keeps_order })
}
