//! A campaign duel on screen. It leaves its closing screen to the student's page.

use eframe::egui::Ui;

use super::running::Running;
use crate::host::{Fault, Pending};
use crate::lesson::{Actor, Command, QuestView};
use crate::ui::Shared;
use crate::ui::lock::Identity;

pub(in crate::ui) struct QuestDuel {
    running: Running,
    /// How many second tries were left when the last was asked for.
    tried_at: Option<usize>,
}

pub(in crate::ui) enum QuestStage {
    Playing,
    Over(QuestView),
    Left,
}

impl QuestDuel {
    pub(in crate::ui) fn new(starting: Pending<Result<(), Fault>>, shared: &Shared) -> Self {
        Self { running: Running::new(Some(starting), Identity::Students, shared), tried_at: None }
    }

    pub(in crate::ui) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> QuestStage {
        if ui.push_id("running", |ui| self.running.ui(ui, shared)).inner.is_some() {
            return QuestStage::Left;
        }
        let link = self.running.link();
        let view = link.view().filter(|it| it.closing.is_some() && it.gate.is_none());
        let Some(quest) = view.filter(|_| !link.is_waiting()).and_then(|it| it.quest.clone())
        else {
            return QuestStage::Playing;
        };
        // Once begun, one second try follows the other.
        if self.tried_at.is_some_and(|before| (1..before).contains(&quest.second_tries_left)) {
            self.try_again(&quest);
            return QuestStage::Playing;
        }
        QuestStage::Over(quest)
    }

    pub(in crate::ui) fn try_again(&mut self, quest: &QuestView) {
        self.tried_at = Some(quest.second_tries_left);
        self.running.link().send(Actor::Screen, Command::TryAgain);
    }
}
