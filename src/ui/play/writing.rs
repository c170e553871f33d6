//! The form in which a student writes a question and its hidden answer.

use eframe::egui::{Id, Ui};

use crate::gate::{Draft, DraftFault, Member};
use crate::locale::{Language, Worded, tr};
use crate::records::{DocumentId, StudentId};
use crate::ui::Shared;
use crate::ui::drawn::Typeset;
use crate::ui::theme::{Tone, Type, icon};
use crate::ui::widgets::{self, Button, Field, text};

pub(super) struct WritingForm {
    posing: Posing,
    authors: Vec<(Option<StudentId>, String)>,
    topics: Vec<(String, String)>,
    author: Option<StudentId>,
    topic: String,
    question: String,
    answer: String,
    preview: Option<Result<String, DraftFault>>,
    problem: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Posing {
    Now,
    Later,
}

impl WritingForm {
    pub(super) fn new(
        authors: &[Member],
        topics: &[String],
        posing: Posing,
        shared: &Shared,
    ) -> Self {
        let named =
            |topic: &String| (topic.clone(), shared.library.topic_name(topic, shared.language));
        Self {
            posing,
            author: authors.first().filter(|_| authors.len() == 1).map(|author| author.id),
            authors: authors.iter().map(|author| (Some(author.id), author.name.clone())).collect(),
            topic: topics.first().cloned().unwrap_or_default(),
            topics: topics.iter().map(named).collect(),
            question: String::new(),
            answer: String::new(),
            preview: None,
            problem: None,
        }
    }

    pub(super) fn hand_back(&mut self, reason: String) {
        self.problem = Some(reason);
    }

    /// Gives the question that is posed or kept.
    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Draft> {
        if !widgets::panel(ui, |ui| self.fields(ui, shared)) {
            return None;
        }
        self.problem = self.author.is_none().then(|| tr!(shared.language, "written-no-author"));
        self.author.map(|author| self.draft(author, shared))
    }

    fn draft(&self, author: StudentId, shared: &Shared) -> Draft {
        let (topic, question, answer) =
            (self.topic.clone(), self.question.clone(), self.answer.clone());
        Draft { author, topic, question, answer, language: shared.language }
    }

    fn fields(&mut self, ui: &mut Ui, shared: &Shared) -> bool {
        let (language, answer_id) = (shared.language, Id::unique("written answer"));
        ui.horizontal_wrapped(|ui| {
            if self.authors.len() > 1 {
                let authors = self.authors.iter().cloned();
                widgets::dropdown(ui, &tr!(language, "written-author"), &mut self.author, authors);
            }
            let topics = self.topics.iter().cloned();
            widgets::dropdown(ui, &tr!(language, "gate-topic"), &mut self.topic, topics);
        });
        let field = Field::new(tr!(language, "written-question"), &mut self.question);
        let question = ui.add(field.hint(tr!(language, "written-example")).font(Type::Lead));
        if widgets::submitted(&question) {
            ui.memory_mut(|memory| memory.request_focus(answer_id));
        } else {
            widgets::focus_if_free(&question);
        }
        if question.changed() {
            let preview = self.draft(StudentId::new(), shared).prompt();
            (self.preview, self.problem) =
                (Some(preview).filter(|_| !self.question.is_empty()), None);
        }
        match &self.preview {
            Some(Ok(prompt)) => _ = ui.add(Typeset::text(prompt).size(Type::Title.size())),
            Some(Err(fault)) => _ = widgets::banner(ui, Tone::Warning, &fault.words(language)),
            None => {}
        }
        let field = Field::new(tr!(language, "written-answer"), &mut self.answer).id(answer_id);
        let field = field.secret().font(Type::Lead).problem(self.problem.clone());
        let is_entered = widgets::submitted(&ui.add(field));
        let name = match self.posing {
            Posing::Now => tr!(language, "written-pose"),
            Posing::Later => tr!(language, "written-keep"),
        };
        widgets::actions(ui, |ui| {
            let is_clicked = ui.add(Button::primary(name).icon(icon::QUESTION)).clicked();
            widgets::rest_of_row(ui, Type::Small.text(tr!(language, "written-warning")));
            is_clicked || is_entered
        })
    }
}

/// The prompts of the questions that were written before the duel. Gives the one that is posed.
pub(super) fn prepared(
    ui: &mut Ui,
    prompts: &[(DocumentId, String)],
    language: Language,
) -> Option<DocumentId> {
    if !prompts.is_empty() {
        text::heading(ui, tr!(language, "written-prepared"));
    }
    let mut posed = None;
    for (number, (id, prompt)) in (1..).zip(prompts) {
        ui.horizontal(|ui| {
            if ui
                .add(Button::secondary(tr!(language, "written-pose-prepared", number = number)))
                .clicked()
            {
                posed = Some(*id);
            }
            ui.add(Typeset::text(prompt).size(Type::Lead.size()));
        });
    }
    posed
}
