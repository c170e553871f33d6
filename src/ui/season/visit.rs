//! One student's time at the computer: their page, a duel, a replay or the puzzles.

use eframe::egui::Ui;

use super::code::{CodeDialog, CodeNotice};
use super::ending::{self, AfterDuel};
use super::idle::Idle;
use super::page::{Page, Wanted};
use crate::bank::Country;
use crate::cards::Deck;
use crate::host::{self, Entrants};
use crate::lesson::{Fortune, QuestView, Replay};
use crate::locale::tr;
use crate::records::Student;
use crate::season::{Rival, Season, thin_out_duels};
use crate::ui::learn::LearnScreen;
use crate::ui::play::{QuestDuel, QuestStage, ReplayScreen};
use crate::ui::theme::Tone;
use crate::ui::waiting::{Attempt, Reading};
use crate::ui::{Route, Shared, widgets};

const IDLE_SECONDS: f64 = 180.0;
/// A question may be worked out on paper.
const IDLE_SECONDS_IN_A_DUEL: f64 = 600.0;

pub(in crate::ui) struct Visit {
    student: Student,
    season: Reading<Season>,
    page: Page,
    place: Place,
    loading: Attempt<Option<Replay>>,
    code: CodeDialog,
    idle: Idle,
}

enum Place {
    Page,
    /// With its ending as it was last shown, while that is on the screen.
    Duel(Box<QuestDuel>, Option<QuestView>),
    Replay(Box<ReplayScreen>),
    Puzzles(Box<LearnScreen>),
}

impl Visit {
    pub(super) fn new(student: Student, notice: CodeNotice, shared: &mut Shared) -> Self {
        let mut code = CodeDialog::default();
        if notice == CodeNotice::AtOnce {
            code.open(&student, shared);
        }
        Self {
            student,
            season: Reading::default(),
            page: Page::default(),
            place: Place::Page,
            loading: Attempt::default(),
            code,
            idle: Idle::default(),
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let is_playing = matches!(self.place, Place::Duel(_, None) | Place::Puzzles(_));
        let patience = if is_playing { IDLE_SECONDS_IN_A_DUEL } else { IDLE_SECONDS };
        if self.idle.has_lasted(ui, patience) {
            shared.toast(Tone::Info, tr!(shared.language, "season-closed"));
            return Some(Route::Title);
        }
        if !is_playing {
            let (student, library) = (self.student.clone(), shared.library.clone());
            self.season.follow(shared, (), {
                let country = Country::of(shared.language);
                move |records, ()| Season::read(records, &student, &library, country)
            });
        }
        if let Some(replay) = self.loading.success(shared).flatten() {
            self.place = Place::Replay(Box::new(ReplayScreen::new(replay)));
        }
        let has_left = match &mut self.place {
            Place::Page => return self.page_ui(ui, shared),
            Place::Replay(replay) => replay.ui(ui, shared),
            Place::Puzzles(puzzles) => {
                ui.push_id("puzzles", |ui| puzzles.ui(ui, shared)).inner.is_some()
            }
            Place::Duel(..) => self.duel_ui(ui, shared),
        };
        if has_left {
            shared.host.end();
            // The page that was read before the duel would offer to begin it again.
            if is_playing {
                self.season = Reading::default();
            }
            self.place = Place::Page;
            ui.ctx().request_repaint();
        }
        None
    }

    fn page_ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let language = shared.language;
        let (wanted, back) = widgets::page(ui, language, &self.student.label, |ui| {
            let season = self.season.ui(ui, language)?;
            self.page.ui(ui, season, shared)
        });
        match wanted {
            Some(Wanted::Duel(rival, deck)) => {
                self.begin(&rival, &deck, shared).unwrap_or_default()
            }
            Some(Wanted::Replay(duel)) if !self.loading.is_running() => {
                self.loading = shared.fetch(move |records| host::replay(records, duel));
            }
            Some(Wanted::Puzzles(topics)) => {
                let puzzles = LearnScreen::of_student(self.student.id, topics, shared);
                self.place = Place::Puzzles(Box::new(puzzles));
                ui.ctx().request_repaint();
            }
            Some(Wanted::Code) => self.code.open(&self.student, shared),
            Some(Wanted::Replay(_)) | None => {}
        }
        self.code.ui(ui, shared);
        back.then_some(Route::Title)
    }

    fn begin(&mut self, rival: &Rival, deck: &Deck, shared: &mut Shared) -> Option<()> {
        let (student, language) = (&self.student, shared.language);
        let starting = match rival.unfinished {
            Some(duel) => shared.host.resume(duel, shared.library.clone(), language),
            None => {
                let setup = rival.setup(deck, &shared.collection);
                let setup = shared.report(setup)?;
                let lineup = rival.lineup(student.into(), deck, language, shared.host.now());
                let plan = rival.plan(student, &shared.library);
                let start = shared.start(plan, Entrants::Campaign(lineup, setup));
                shared.host.begin(start)
            }
        };
        self.place = Place::Duel(Box::new(QuestDuel::new(starting, shared)), None);
        self.loading = Attempt::default();
        let student = student.id;
        shared.change(move |records| thin_out_duels(records, student));
        Some(())
    }

    /// Says whether the student goes back to their page.
    fn duel_ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> bool {
        let Place::Duel(duel, shown) = &mut self.place else { return true };
        let quest = match duel.ui(ui, shared) {
            QuestStage::Left => return true,
            QuestStage::Playing => {
                *shown = None;
                return false;
            }
            QuestStage::Over(quest) => quest,
        };
        // The teacher has closed a duel that can still be resumed.
        let Some(fortune) = quest.fortune else { return true };
        if shown.replace(quest.clone()).is_none() {
            self.idle = Idle::default();
            shared.refresh();
            ui.ctx().request_repaint();
        }
        match ending::ui(ui, &quest, fortune, self.season.value(), shared) {
            Some(AfterDuel::SecondTry) => duel.try_again(&quest),
            Some(AfterDuel::Page) => {
                self.page.turn_to((fortune != Fortune::Won).then_some(quest.foe));
                return true;
            }
            None => {}
        }
        false
    }
}
