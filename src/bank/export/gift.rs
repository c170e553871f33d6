//! Writes GIFT.

use super::shown::{Reply, Shown, Typed, literal, one_line, share_of};
use super::{ExportFault, Painter, html};
use crate::bank::import::original;
use crate::bank::{Bank, Key, PosedChoice};
use crate::sheet::decimal;

pub(super) fn write(
    bank: &Bank,
    questions: &[Shown],
    paint: Painter,
) -> Result<String, ExportFault> {
    let mut blocks = vec![format!("// {}", original::pack_header(bank)?)];
    let mut category = String::new();
    for shown in questions {
        if shown.category() != category {
            category = shown.category();
            blocks.push(format!("$CATEGORY: {category}"));
        }
        let source = question(shown, paint);
        blocks.push(format!("// {}\n{source}", original::pack_question(shown.question, &source)?));
    }
    Ok(blocks.join("\n\n") + "\n")
}

fn question(shown: &Shown, paint: Painter) -> String {
    let picture = html::picture(&shown.posed, paint);
    let address = picture
        .as_ref()
        .map(|it| format!("data:{};base64,{}", it.format.to_mime_type(), it.base64));
    let mut prompt = html::prompt(&shown.posed, picture.as_ref().zip(address.as_deref()));
    // GIFT has no units, so the student is told which one the number is in.
    prompt.extend(shown.unit().map(|unit| format!("<p>({})</p>", html::escaped(&one_line(unit)))));
    let (opening, mut lines) = answers(shown);
    if !shown.posed.solution.is_empty() {
        lines.push(format!("####{}", rich(&shown.posed.solution)));
    }
    let title = escaped(&one_line(&shown.question.id));
    format!("::{title}::[html]{}{{{opening}\n\t{}\n}}", escaped(&prompt), lines.join("\n\t"))
}

/// What follows the brace at once, and the lines of answers.
fn answers(shown: &Shown) -> (&'static str, Vec<String>) {
    let typed = |replies: &[Reply], write: &dyn Fn(&str) -> String| {
        let line = |reply: &Reply| {
            format!(
                "=%{}%{}{}",
                if reply.is_right { 100 } else { 0 },
                write(&reply.text),
                feedback(&reply.hint)
            )
        };
        replies.iter().map(line).collect()
    };
    let chosen = |right: &str, wrong: &str| {
        let line = |choice: &PosedChoice| {
            format!(
                "{}{}{}",
                if choice.right { right } else { wrong },
                rich(&choice.text),
                feedback(shown.hint(choice))
            )
        };
        shown.posed.choices().iter().map(line).collect()
    };
    match (&shown.posed.key, shown.typed_in_moodle()) {
        (_, Some(Typed::Numbers(replies))) => {
            let tolerance = decimal(shown.tolerance().unwrap_or_default());
            ("#", typed(&replies, &|number| format!("{number}:{tolerance}")))
        }
        // With an arrow in it, Moodle would take it for pairs to match.
        (_, Some(Typed::Maths(replies) | Typed::Words(replies))) => {
            ("", typed(&replies, &|text| escaped(&literal(text).replace("->", "→"))))
        }
        (Key::Truth(truth), _) => ("", vec![if *truth { "TRUE" } else { "FALSE" }.to_owned()]),
        (Key::Choices(choices), _) => ("", chosen(&format!("~%{}%", share_of(choices)), "~%-100%")),
        _ => ("", chosen("=", "~")),
    }
}

fn feedback(hint: &str) -> String {
    if hint.is_empty() { String::new() } else { format!("#{}", rich(hint)) }
}

/// Named as HTML each time, so that a text may start with `%` or `[`.
fn rich(text: &str) -> String {
    format!("[html]{}", escaped(&html::text(text)))
}

fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|sign| "\\~=#{}:".contains(sign).then_some('\\').into_iter().chain([sign]))
        .collect()
}
