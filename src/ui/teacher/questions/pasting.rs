//! A question that is pasted with its A to E becomes multiple choice.

use eframe::egui::{Event, Ui};

use super::draft::{Draft, Mode, Statement};
use crate::bank::Order;
use crate::bank::import::PastedQuestion;

/// Takes the paste away from the fields, unless it would replace something that was typed.
pub(super) fn take_into(draft: &mut Draft, ui: &Ui) -> bool {
    let is_covered = ui.ctx().memory(|memory| memory.top_modal_layer().is_some());
    let is_answered = !draft.key.is_empty() || draft.choices.iter().any(|it| !it.text.is_empty());
    let read = |(at, event): (usize, &Event)| match event {
        Event::Paste(text) if !is_covered && !is_answered => {
            Some((at, PastedQuestion::read(text)?))
        }
        _ => None,
    };
    let Some((at, pasted)) = ui.input(|input| input.events.iter().enumerate().find_map(read))
    else {
        return false;
    };
    ui.input_mut(|input| input.events.remove(at));
    let question = &mut draft.question;
    let typed = question.prompt.get(draft.language).trim();
    question.prompt = format!("{typed}\n{}", pasted.prompt).trim().into();
    if question.solution.is_empty() {
        question.solution = pasted.solution.into();
    }
    if pasted.keeps_order {
        question.order = Order::AsWritten;
    }
    let rights = pasted.choices.iter().filter(|(_, is_right)| *is_right).count();
    draft.mode = if rights > 1 { Mode::Choices } else { Mode::Choice };
    let statement = |(text, is_right): (String, bool)| Statement {
        text: text.into(),
        is_right,
        ..Statement::default()
    };
    draft.choices = pasted.choices.into_iter().map(statement).collect();
    true
}
