//! One answer in full, where the teacher can overrule its verdict.

use eframe::egui::Ui;

use super::entry;
use crate::bank::{Key, Posed};
use crate::locale::{Language, Worded, dates, tr};
use crate::office::{self, Overruled, Reach};
use crate::records::{Answer, Ending, LoggedAnswer, RecordsError, Verdict};
use crate::school::KeyStanding;
use crate::ui::Shared;
use crate::ui::question::{self, Scale};
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::{Attempt, Reading};
use crate::ui::widgets::{self, Button, Confirmation, Dialog, text};

const PROMPT_HEIGHT: f32 = 220.0;
/// In the order of their buttons.
const VERDICTS: [Verdict; 3] = [Verdict::Void, Verdict::Wrong, Verdict::Right];

pub(super) struct Review {
    logged: LoggedAnswer,
    /// How many answers of its round each of `VERDICTS` would change.
    concerned: Reading<[usize; 3]>,
    is_for_student_only: bool,
    /// Voiding so many answers waits for a second word, since no one click undoes it.
    voiding: Option<usize>,
    overruling: Attempt<Overruled>,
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
            concerned: Reading::default(),
            is_for_student_only: false,
            voiding: None,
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
        if let Some(Overruled { logged, answers }) = self.overruling.success(shared) {
            self.logged = logged;
            if answers > 1 {
                shared.toast(Tone::Good, tr!(shared.language, "results-changed", count = answers));
            }
            ui.ctx().request_repaint();
        }
        self.accepted |= self.accepting.success(shared).is_some();
        self.follow_round(shared);
        if let Some(count) = self.voiding {
            self.confirm_voiding(ui, count, shared);
            return true;
        }
        let dialog = Dialog::new(tr!(shared.language, "results-review")).width(860.0);
        let shown = dialog.show(ui, |ui| self.content(ui, shared));
        match shown.inner.or(shown.dismissed.then_some(Reply::Close)) {
            // The log behind it learns the new verdict from this dialog.
            Some(_) if was_overruling => return true,
            None => return true,
            Some(Reply::Close) => return false,
            Some(Reply::Overrule(Verdict::Void)) if self.concerned(Verdict::Void) > 1 => {
                self.voiding = Some(self.concerned(Verdict::Void));
            }
            Some(Reply::Overrule(verdict)) => self.overrule(verdict, shared),
            Some(Reply::Accept) => self.accept(shared),
        }
        ui.ctx().request_repaint();
        true
    }

    fn follow_round(&mut self, shared: &Shared) {
        let id = self.logged.answer.id;
        self.concerned.follow(shared, (), move |records, ()| {
            let count = |verdict| office::overrules_of(records, id, verdict, Reach::Round);
            let [void, wrong, right] = VERDICTS.map(count);
            Ok::<_, RecordsError>([void?.len(), wrong?.len(), right?.len()])
        });
    }

    fn concerned(&self, verdict: Verdict) -> usize {
        let counts = self.concerned.value().filter(|_| !self.is_for_student_only);
        let mut counts = VERDICTS.iter().zip(counts.into_iter().flatten());
        counts.find(|(own, _)| **own == verdict).map_or(1, |(_, count)| *count)
    }

    fn confirm_voiding(&mut self, ui: &Ui, count: usize, shared: &mut Shared) {
        let language = shared.language;
        let question = tr!(language, "results-void-round");
        let effect = tr!(language, "results-void-round-effect", count = count);
        let button = Button::danger(tr!(language, "results-count-not"));
        if let Some(answer) = widgets::confirm(ui, language, &question, &effect, button) {
            self.voiding = None;
            if answer == Confirmation::Confirmed {
                self.overrule(Verdict::Void, shared);
            }
            ui.ctx().request_repaint();
        }
    }

    fn overrule(&mut self, verdict: Verdict, shared: &mut Shared) {
        let id = self.logged.answer.id;
        let reach = if self.is_for_student_only { Reach::Student } else { Reach::Round };
        self.overruling =
            shared.attempt(move |records| office::overrule(records, id, verdict, reach));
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

    fn content(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Reply> {
        let (asked, language) = (&self.logged.answer.asked, shared.language);
        ui.horizontal_wrapped(|ui| entry::circumstances(ui, &self.logged, shared));
        widgets::panel(ui, |ui| entry::whole_question(ui, asked, PROMPT_HEIGHT, language));
        ui.columns_const(|[student, key]| {
            student.vertical(|ui| {
                entry::response(ui, &self.logged, language);
                self.verdicts(ui, language);
            });
            match (&asked.posed, &self.logged.key) {
                (Some(posed), KeyStanding::Sound) => question::solution(key, posed, Scale::Desk),
                (_, standing) => entry::key(key, asked, standing, language),
            }
        });
        self.reach(ui, language);
        self.acceptance(ui, language).or(widgets::actions(ui, |ui| self.buttons(ui, language)))
    }

    fn reach(&mut self, ui: &mut Ui, language: Language) {
        let is_dispute = self.logged.marked().is_open_dispute();
        if is_dispute {
            widgets::banner(ui, Tone::Info, &tr!(language, "results-dispute-advice"));
        }
        if self.concerned.ui(ui, language).is_some_and(|counts| counts.iter().any(|&it| it > 1)) {
            if !is_dispute {
                text::small(ui, tr!(language, "results-round-advice"));
            }
            widgets::checkbox(
                ui,
                &mut self.is_for_student_only,
                &tr!(language, "results-student-only"),
            );
        }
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
            let is_change = verdict != self.logged.verdict();
            let offer = match self.concerned(verdict) {
                count @ 2.. if is_change => {
                    tr!(language, "results-for-many", offer = offer, count = count)
                }
                _ => offer,
            };
            let button = Button::secondary(offer).icon(entry::tone_and_icon(verdict).1);
            // Not before the teacher can see whom it concerns.
            if ui.add(button.enabled(is_change && self.concerned.value().is_some())).clicked() {
                reply = Some(Reply::Overrule(verdict));
            }
        }
        reply
    }
}
