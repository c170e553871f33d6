//! The kinds of question whose text has gaps: cloze, and words to select or to drag.

use super::element::Element;
use crate::bank::Order;
use crate::bank::import::Reason;
use crate::bank::import::cloze::Gaps;
use crate::bank::import::draft::{Credit, Draft, Key, Reply};
use crate::bank::import::markup::Rich;
use crate::locale::Language;

/// More are refused as choices anyway.
const MOST_WORDS: usize = 250;

/// One for each gap, if the question is of such a kind.
pub(super) fn drafts(
    question: Element,
    language: Language,
) -> Option<Vec<(String, Result<Draft, Reason>)>> {
    let source = || question.value("questiontext");
    let gaps = match question.attribute("type") {
        "cloze" | "multianswer" => Gaps::embedded(&source(), language),
        "gapselect" => Gaps::numbered(&source(), |right| words(question, "selectoption", right)),
        "ddwtos" => Gaps::numbered(&source(), |right| words(question, "dragbox", right)),
        _ => return None,
    };
    let whole = question.as_prompt(&gaps.source);
    Some(gaps.drafts(&whole, &question.rich("generalfeedback")))
}

/// A gap names its word by a number from 1, and offers all the words of that one's group.
fn words(question: Element, name: &'static str, right: usize) -> Result<Draft, Reason> {
    let all = || (1..).zip(question.children(name).take(MOST_WORDS));
    let group =
        all().find(|(number, _)| *number == right).ok_or(Reason::NoRightAnswer)?.1.value("group");
    let reply = |(number, word): (usize, Element)| {
        Reply::new(Rich::auto(&word.text()), Credit::full_if(number == right))
    };
    let replies = all().filter(|(_, word)| word.value("group") == group).map(reply).collect();
    let order = if question.flag("shuffleanswers") == Some(true) {
        Order::Shuffled
    } else {
        Order::AsWritten
    };
    Ok(Draft { order, ..Draft::new(Rich::default(), Key::PickOne(replies)) })
}
