//! The last verdict, and the teacher's other one.

use eframe::egui::Ui;

use super::Order;
use crate::bank::{Expects, Shown};
use crate::gate::{Move, Solution, StageView};
use crate::lesson::{Command, GateView, ScreenView};
use crate::locale::{Language, Worded, tr};
use crate::records::{AnswerId, Setting, Verdict};
use crate::ui::drawn::Typeset;
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, text};

#[derive(Default)]
pub(super) struct Overruling {
    chosen: usize,
    accept: bool,
}

struct Judged<'a> {
    gate: &'a GateView,
    answer: AnswerId,
    /// Who gave it, or how many did.
    label: String,
    given: String,
    shown: String,
    verdict: Verdict,
}

impl Overruling {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        view: &ScreenView,
        language: Language,
    ) -> Option<Order> {
        let all: Vec<Judged> =
            view.judged.iter().flat_map(|gate| answers(gate, language)).collect();
        let judged = all.get(self.chosen).or(all.first())?;
        let heading = tr!(language, "desk-last-answer", name = &judged.label);
        widgets::section(ui, &heading, |ui| {
            if all.len() > 1 {
                let named = all.iter().map(|it| format!("{}: {}", it.label, it.shown)).enumerate();
                widgets::dropdown(ui, &tr!(language, "desk-which-answer"), &mut self.chosen, named);
            }
            self.verdicts(ui, judged, view.setting, language)
        })
    }

    fn verdicts(
        &mut self,
        ui: &mut Ui,
        judged: &Judged,
        setting: Setting,
        language: Language,
    ) -> Option<Order> {
        let question = question_of(judged.gate);
        if let Some(question) = &question {
            ui.add(Typeset::text(&question.prompt));
        }
        text::strong(ui, format!("{}  ·  {}", judged.shown, judged.verdict.words(language)));
        let is_typed = question.is_some_and(|it| {
            !it.origin.bank.is_empty() && matches!(it.expects, Expects::Typed(_))
        });
        // In practice it may be the student who has opened these controls.
        let can_accept = setting != Setting::Practice
            && is_typed
            && judged.verdict == Verdict::Wrong
            && !judged.given.is_empty();
        if can_accept {
            widgets::checkbox(ui, &mut self.accept, &tr!(language, "desk-accept"));
        }
        let verdicts = [
            (Verdict::Right, icon::RIGHT, tr!(language, "desk-count-right")),
            (Verdict::Wrong, icon::WRONG, tr!(language, "desk-count-wrong")),
            (Verdict::Void, icon::NEGATED, tr!(language, "desk-count-void")),
        ];
        let mut order = None;
        ui.horizontal_wrapped(|ui| {
            for (verdict, sign, name) in verdicts.into_iter().filter(|it| it.0 != judged.verdict) {
                if ui.add(Button::secondary(name).icon(sign)).clicked() {
                    let command =
                        Command::Gate(judged.gate.id, Move::Overrule(judged.answer, verdict));
                    order = Some(match can_accept && self.accept && verdict == Verdict::Right {
                        true => Order::Accept(command, judged.answer, judged.given.clone()),
                        false => Order::GoOn(Some(command)),
                    });
                }
            }
        });
        let advice = match judged.gate.answering.collects() {
            true => tr!(language, "desk-overrule-all"),
            false => tr!(language, "desk-overrule-advice"),
        };
        text::small(ui, advice);
        order
    }
}

/// The one that decided, a rebound, and the commonest wrong ones of a round.
fn answers(gate: &GateView, language: Language) -> Vec<Judged<'_>> {
    let results = if let StageView::Settled(results) = &gate.stage { Some(results) } else { None };
    let marks = gate.deciding.iter().chain(results.and_then(|it| it.rebound.as_ref()));
    let marked = marks.map(|mark| Judged {
        gate,
        answer: mark.answer,
        label: mark.name.clone().unwrap_or_else(|| gate.attackers.name().to_owned()),
        given: mark.given.clone(),
        shown: if mark.given.is_empty() { mark.ending.words(language) } else { mark.given.clone() },
        verdict: mark.verdict,
    });
    let common = results.into_iter().flat_map(|it| &it.wrong).filter_map(|wrong| {
        let (label, given) =
            (tr!(language, "round-students", count = wrong.count), wrong.given.clone()?);
        Some(Judged {
            gate,
            answer: wrong.answer,
            label,
            shown: given.clone(),
            given,
            verdict: Verdict::Wrong,
        })
    });
    marked.chain(common).collect()
}

fn question_of(gate: &GateView) -> Option<Shown> {
    match &gate.stage {
        StageView::Missed(asking, _) | StageView::Rebound(asking, _) => asking.shown().cloned(),
        StageView::Settled(results) => match &results.solution {
            Solution::Known(posed) | Solution::Corrected(posed, _) => Some(posed.shown()),
            Solution::Unchecked(shown, _) | Solution::Withdrawn(shown) => Some(shown.clone()),
            Solution::Spoken => None,
        },
        _ => None,
    }
}
