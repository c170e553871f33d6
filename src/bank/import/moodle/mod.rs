//! Moodle XML.

mod calculated;
mod element;
mod formula;
mod gaps;

use super::draft::{Credit, Draft, Found, Item, Key, Reply};
use super::markup::{Markup, Rich};
use super::remarks::Spot;
use super::{
    Format, ImportFault, MAX_QUESTIONS, Note, Place, Reason, Remark, numbers, original, typed,
};
use crate::bank::Order;
use crate::locale::Language;
use crate::sheet::text::{excerpt, plain_words};
use crate::sheet::{SheetFault, xml};
use element::Element;

pub(super) fn read(text: &str, language: Language) -> Result<Found, ImportFault> {
    let source = text.trim_start();
    let blank_lines = text[..text.len() - source.len()].matches('\n').count();
    let document = xml::parse(source).map_err(|fault| match fault {
        SheetFault::BrokenXml { line, detail } => {
            SheetFault::BrokenXml { line: line.saturating_add(blank_lines as u32), detail }
        }
        other => other,
    })?;
    let mut found =
        Found { remarks: vec![Remark::MoodleSettings], ..Found::new(Format::MoodleXml) };
    found.header = Element(document.root_element()).comments().find_map(original::unpack_header);
    let (mut category, mut line, mut counted) = (Vec::new(), blank_lines + 1, 0);
    for question in document.descendants().filter(|node| node.has_tag_name("question")).map(Element)
    {
        let start = question.0.range().start;
        line += source[counted..start].matches('\n').count();
        counted = start;
        if question.attribute("type") == "category" {
            category = category_path(&question.value("category"));
            continue;
        }
        if let Some(drafts) = gaps::drafts(question, language) {
            let item = |(shown, draft): (String, _)| Item {
                category: category.clone(),
                ..Item::new(Place::new(Spot::Line(line), &shown), draft)
            };
            found.items.extend(drafts.into_iter().map(item));
            if found.items.len() > MAX_QUESTIONS {
                break;
            }
            continue;
        }
        let prompt = question.prompt();
        let shown = if prompt.words().is_empty() {
            question.value("name")
        } else {
            prompt.words().to_owned()
        };
        let item =
            Item::new(Place::new(Spot::Line(line), &shown), draft(question, prompt, language));
        let original = question.comments().find_map(|comment| {
            original::unpack_question(comment, || question.source_after_comment())
        });
        found.items.push(Item { category: category.clone(), original, ..item });
    }
    Ok(found)
}

/// `$course$/top/Algebra/1//2` is Algebra, then 1/2.
pub(super) fn category_path(path: &str) -> Vec<String> {
    const MAX_LEVELS: usize = 12;
    const MAX_NAME_CHARS: usize = 255;
    let is_context = |name: &str| name == "top" || (name.starts_with('$') && name.ends_with('$'));
    let slashed = path.replace("//", "\0");
    let names = slashed
        .split('/')
        .map(str::trim)
        .skip_while(|name| is_context(name))
        .filter(|name| !name.is_empty());
    names
        .take(MAX_LEVELS)
        .map(|name| name.replace('\0', "/").chars().take(MAX_NAME_CHARS).collect())
        .collect()
}

fn draft(question: Element, prompt: Rich, language: Language) -> Result<Draft, Reason> {
    let mut draft = Draft::new(prompt, Key::Truth(true));
    draft.solution = question.rich("generalfeedback");
    // Moodle too shuffles only where the file says so.
    if question.flag("shuffleanswers") != Some(true) && question.attribute("type").contains("multi")
    {
        draft.order = Order::AsWritten;
    }
    let kind = question.attribute("type");
    let answers = || question.children("answer");
    draft.key = match kind {
        "multichoice" | "calculatedmulti" | "multichoiceset" | "oumultiresponse" => {
            let replies =
                answers().map(|answer| reply(answer, answer.own_rich(question.markup()))).collect();
            let is_single = question
                .flag("single")
                .unwrap_or(!matches!(kind, "multichoiceset" | "oumultiresponse"));
            if is_single { Key::PickOne(replies) } else { Key::TickAll(replies) }
        }
        "truefalse" => truth(question, &mut draft.solution)?,
        "shortanswer" => {
            draft
                .notes
                .extend((question.flag("usecase") == Some(true)).then_some(Note::LetterCase));
            let typed = |answer: Element| {
                let written =
                    typed::without_wildcards(&answer.text(), credit(answer), &mut draft.notes);
                reply(answer, Rich::auto(&written))
            };
            Key::Typed(answers().map(typed).collect(), language)
        }
        "numerical" => Key::Numbers(answers().map(number).collect::<Result<_, _>>()?),
        "calculated" | "calculatedsimple" => Key::Numbers(
            answers().map(|answer| reply(answer, Rich::plain(&answer.text()))).collect(),
        ),
        "description" => return Err(Reason::Description),
        "essay" => return Err(Reason::Essay),
        "matching" | "match" | "ddmatch" | "randomsamatch" => return Err(Reason::Matching),
        other => return Err(Reason::OtherKind(excerpt(other))),
    };
    if matches!(draft.key, Key::Numbers(_)) {
        draft.unit = unit(question, &mut draft.notes);
    }
    if kind.starts_with("calculated") {
        calculated::make_template(question, &mut draft)?;
    }
    Ok(draft)
}

fn credit(answer: Element) -> Credit {
    // Before Moodle 1.6 it was an element, and a share of one.
    let share = || numbers::parse(&answer.value("fraction")).map(|share| share * 100.0);
    Credit::of_percent(
        numbers::parse(answer.attribute("fraction")).or_else(share).unwrap_or_default(),
    )
}

fn reply(answer: Element, text: Rich) -> Reply {
    Reply { feedback: answer.rich("feedback"), ..Reply::new(text, credit(answer)) }
}

fn number(answer: Element) -> Result<Reply, Reason> {
    let key = numbers::key(Rich::auto(&answer.text()).words())?;
    Ok(Reply {
        tolerance: numbers::tolerance(&answer.value("tolerance"))?,
        ..reply(answer, Rich::plain(&key))
    })
}

fn truth(question: Element, solution: &mut Rich) -> Result<Key, Reason> {
    let answers: Vec<_> = question.children("answer").collect();
    let right = answers
        .iter()
        .position(|answer| credit(*answer) == Credit::Full)
        .ok_or(Reason::NoRightAnswer)?;
    if let Some(wrong) = answers.iter().find(|answer| credit(**answer) != Credit::Full)
        && solution.words().is_empty()
    {
        *solution = wrong.rich("feedback");
    }
    // Old versions wrote the words in the site's language, with "true" first.
    Ok(Key::Truth(match plain_words(answers[right].own_rich(Markup::Auto).words()).as_str() {
        "true" | "verdadeiro" | "wahr" => true,
        "false" | "falso" | "falsch" => false,
        _ => right == 0,
    }))
}

/// The one that the answer is given in.
fn unit(question: Element, notes: &mut Vec<Note>) -> Option<String> {
    let units = question.children("units").flat_map(|units| units.children("unit"));
    let mut named: Vec<_> = units
        .map(|unit| (unit.value("unit_name"), numbers::parse(&unit.value("multiplier"))))
        .collect();
    named.retain(|(name, _)| !name.is_empty());
    let main = named
        .iter()
        .position(|(_, multiplier)| multiplier.is_none_or(|it| it == 1.0))
        .map(|at| named.remove(at).0);
    if !named.is_empty() {
        let names: Vec<_> = named.into_iter().map(|(name, _)| name).collect();
        notes.push(Note::OtherUnits(excerpt(&names.join(", "))));
    }
    main
}
