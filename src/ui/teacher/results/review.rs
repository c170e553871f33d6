//! One answer in full, where the teacher can overrule its verdict.

use eframe::egui::Ui;

use super::entry;
use crate::bank::{Key, Posed};
use crate::locale::{Language, Worded, dates, tr};
use crate::office;
use crate::records::{Answer, Ending, LoggedAnswer, Verdict};
use crate::ui::Shared;
use crate::ui::question::{self, Scale};
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, Dialog, text};

const PROMPT_HEIGHT: f32 = 220.0;

pub(super) struct Review {
    logged: LoggedAnswer,
    overruling: Attempt<LoggedAnswer>,
    accepting: Attempt<()>,
    accepted: bool,
}

enum Reply {
    Overrule(Verdict),
    Accept,
    Close,
}

impl Review {
    pub(super) fn new(logged: LoggedAnswer) -> Self {
        Self {
            logged,
            overruling: Attempt::default(),
            accepting: Attempt::default(),
            accepted: false,
        }
    }

    pub(super) fn logged(&self) -> &LoggedAnswer {
        &self.logged
    }

    /// False once it is closed.
    pub(super) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        let was_overruling = self.overruling.is_running();
        if let Some(logged) = self.overruling.success(shared) {
            self.logged = logged;
            ui.ctx().request_repaint();
        }
        self.accepted |= self.accepting.success(shared).is_some();
        let dialog = Dialog::new(tr!(shared.language, "results-review")).width(860.0);
        let shown = dialog.show(ui, |ui| self.content(ui, shared));
        match shown.inner.or(shown.dismissed.then_some(Reply::Close)) {
            // The log behind it learns the new verdict from this dialog.
            Some(_) if was_overruling => return true,
            None => return true,
            Some(Reply::Close) => return false,
            Some(Reply::Overrule(verdict)) => self.overrule(verdict, shared),
            Some(Reply::Accept) => self.accept(shared),
        }
        ui.ctx().request_repaint();
        true
    }

    fn overrule(&mut self, verdict: Verdict, shared: &mut Shared) {
        let id = self.logged.answer.id;
        self.overruling = shared.attempt(move |records| office::overrule(records, id, verdict));
    }

    fn accept(&mut self, shared: &mut Shared) {
        if let Some(posed) = self.acceptable() {
            self.accepting = shared.accept_answer(posed.clone(), self.logged.answer.given.clone());
        }
    }

    /// The question, if its bank could learn this typed answer that the teacher has let count.
    fn acceptable(&self) -> Option<&Posed> {
        let Answer { asked, verdict, ending, given, .. } = &self.logged.answer;
        let was_let_count = (*verdict, self.logged.verdict()) == (Verdict::Wrong, Verdict::Right);
        let was_typed = *ending == Ending::Answered && !given.is_empty();
        let is_in_a_bank = !asked.origin.question.is_empty();
        let posed = asked.posed.as_ref().filter(|posed| matches!(posed.key, Key::Typed(_)));
        posed.filter(|_| was_let_count && was_typed && is_in_a_bank)
    }

    fn content(&self, ui: &mut Ui, shared: &Shared) -> Option<Reply> {
        let (asked, language) = (&self.logged.answer.asked, shared.language);
        ui.horizontal_wrapped(|ui| entry::circumstances(ui, &self.logged, shared));
        widgets::panel(ui, |ui| entry::whole_question(ui, asked, PROMPT_HEIGHT, language));
        ui.columns_const(|[student, key]| {
            student.vertical(|ui| {
                entry::response(ui, &self.logged, language);
                self.verdicts(ui, language);
            });
            match &asked.posed {
                Some(posed) => question::solution(key, posed, Scale::Desk),
                None => entry::right_answer(key, asked, language),
            }
        });
        self.acceptance(ui, language).or(widgets::actions(ui, |ui| self.buttons(ui, language)))
    }

    /// The first verdict and every later one.
    fn verdicts(&self, ui: &mut Ui, language: Language) {
        let first = (self.logged.answer.verdict, tr!(language, "results-first-verdict"));
        let later = self.logged.overrules.iter().map(|overrule| {
            let time = dates::moment(overrule.at, language);
            (overrule.verdict, tr!(language, "results-overruled-at", time = time))
        });
        for (verdict, when) in std::iter::once(first).chain(later) {
            let (tone, mark) = entry::tone_and_icon(verdict);
            ui.horizontal_wrapped(|ui| {
                widgets::badge(ui, tone, &format!("{mark} {}", verdict.words(language)));
                text::small(ui, when);
            });
        }
    }

    fn acceptance(&self, ui: &mut Ui, language: Language) -> Option<Reply> {
        self.acceptable()?;
        if self.accepted {
            widgets::banner(ui, Tone::Good, &tr!(language, "results-accepted"));
            return None;
        }
        let accept = Button::primary(tr!(language, "results-accept")).icon(icon::ADD).wide();
        ui.add(accept).clicked().then_some(Reply::Accept)
    }

    fn buttons(&self, ui: &mut Ui, language: Language) -> Option<Reply> {
        let close = ui.add(Button::secondary(tr!(language, "records-close")));
        widgets::focus_if_free(&close);
        let mut reply = close.clicked().then_some(Reply::Close);
        let offers = [
            (Verdict::Void, tr!(language, "results-count-not")),
            (Verdict::Wrong, tr!(language, "results-count-wrong")),
            (Verdict::Right, tr!(language, "results-count-right")),
        ];
        for (verdict, offer) in offers {
            let button = Button::secondary(offer).icon(entry::tone_and_icon(verdict).1);
            if ui.add(button.enabled(verdict != self.logged.verdict())).clicked() {
                reply = Some(Reply::Overrule(verdict));
            }
        }
        reply
    }
}
