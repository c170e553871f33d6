//! Writes Moodle XML.

use super::shown::{Reply, Shown, Typed, literal, share_of};
use super::{ExportFault, Painter, html};
use crate::bank::import::original;
use crate::bank::{Bank, Key, Order, PosedChoice};
use crate::sheet::decimal;

pub(super) fn write(
    bank: &Bank,
    questions: &[Shown],
    paint: Painter,
) -> Result<String, ExportFault> {
    let mut lines =
        vec!["<?xml version=\"1.0\" encoding=\"UTF-8\"?>".to_owned(), "<quiz>".to_owned()];
    lines.push(format!("  <!-- {} -->", original::pack_header(bank)?));
    let mut category = String::new();
    for shown in questions {
        if shown.category() != category {
            category = shown.category();
            lines.push(format!(
                "  <question type=\"category\"><category>{}</category></question>",
                plain(&category)
            ));
        }
        let (kind, answers) = answers(shown);
        let content = [texts(shown, paint), answers].concat().join("\n    ");
        let packed = original::pack_question(shown.question, &format!("{kind} {content}"))?;
        lines.push(format!(
            "  <question type=\"{kind}\">\n    <!-- {packed} -->\n    {content}\n  </question>"
        ));
    }
    Ok(lines.join("\n") + "\n</quiz>\n")
}

fn texts(shown: &Shown, paint: Painter) -> Vec<String> {
    let picture = html::picture(&shown.posed, paint);
    let (address, file) = picture
        .as_ref()
        .map(|picture| {
            let name =
                format!("figure.{}", picture.format.extensions_str().first().unwrap_or(&"png"));
            let file = format!(
                "<file name=\"{name}\" path=\"/\" encoding=\"base64\">{}</file>",
                picture.base64
            );
            (format!("@@PLUGINFILE@@/{name}"), file)
        })
        .unzip();
    let prompt = data(&html::prompt(&shown.posed, picture.as_ref().zip(address.as_deref())));
    vec![
        format!("<name>{}</name>", plain(&shown.question.id)),
        format!(
            "<questiontext format=\"html\">{prompt}{}</questiontext>",
            file.unwrap_or_default()
        ),
        format!(
            "<generalfeedback format=\"html\">{}</generalfeedback>",
            rich(&shown.posed.solution)
        ),
        "<defaultgrade>1</defaultgrade>".to_owned(),
    ]
}

/// Moodle's name for the kind of question, and its elements.
fn answers(shown: &Shown) -> (&'static str, Vec<String>) {
    let fraction = |is_right: bool| if is_right { "100" } else { "0" };
    let typed = |reply: &Reply, text: &str, more: &str| {
        answer(fraction(reply.is_right), "moodle_auto_format", &(plain(text) + more), &reply.hint)
    };
    let chosen = |is_single: bool, right: &str, wrong: &str| {
        let choice = |choice: &PosedChoice| {
            answer(
                if choice.right { right } else { wrong },
                "html",
                &rich(&choice.text),
                shown.hint(choice),
            )
        };
        let settings = [
            format!("<single>{is_single}</single>"),
            format!("<shuffleanswers>{}</shuffleanswers>", shown.question.order == Order::Shuffled),
            "<answernumbering>ABCD</answernumbering>".to_owned(),
        ];
        (
            "multichoice",
            settings.into_iter().chain(shown.posed.choices().iter().map(choice)).collect(),
        )
    };
    match (&shown.posed.key, shown.typed_in_moodle()) {
        (_, Some(Typed::Numbers(replies))) => {
            let tolerance = format!(
                "<tolerance>{}</tolerance>",
                decimal(shown.tolerance().unwrap_or_default())
            );
            let numbers = replies.iter().map(|reply| typed(reply, &reply.text, &tolerance));
            ("numerical", numbers.chain(shown.unit().map(unit)).collect())
        }
        (_, Some(Typed::Maths(replies) | Typed::Words(replies))) => {
            let texts = replies.iter().map(|reply| typed(reply, &literal(&reply.text), ""));
            ("shortanswer", texts.chain(["<usecase>0</usecase>".to_owned()]).collect())
        }
        (Key::Truth(truth), _) => {
            let said = |said: bool| {
                answer(
                    fraction(said == *truth),
                    "moodle_auto_format",
                    &plain(&said.to_string()),
                    "",
                )
            };
            ("truefalse", vec![said(true), said(false)])
        }
        (Key::Choices(choices), _) => chosen(false, &share_of(choices), "-100"),
        _ => chosen(true, "100", "0"),
    }
}

fn answer(fraction: &str, format: &str, content: &str, hint: &str) -> String {
    let feedback = format!("<feedback format=\"html\">{}</feedback>", rich(hint));
    format!("<answer fraction=\"{fraction}\" format=\"{format}\">{content}{feedback}</answer>")
}

/// The student may type it or leave it out.
fn unit(name: &str) -> String {
    let unit = format!(
        "<unit><multiplier>1</multiplier><unit_name>{}</unit_name></unit>",
        html::escaped(name)
    );
    format!("<units>{unit}</units><unitgradingtype>0</unitgradingtype><showunits>0</showunits>")
}

fn plain(text: &str) -> String {
    format!("<text>{}</text>", html::escaped(text))
}

fn rich(text: &str) -> String {
    data(&html::text(text))
}

/// Our HTML escapes every `>` of a text, so it cannot end the section early.
fn data(html: &str) -> String {
    format!("<text><![CDATA[{html}]]></text>")
}
