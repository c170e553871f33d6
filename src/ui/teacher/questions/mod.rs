//! The bank editor: a `browser` for one bank, and a `form` for one question.

mod browser;
mod dialogs;
mod draft;
mod form;
mod keeper;
mod listing;
mod maths_buttons;
mod notation;
mod pasting;
mod picture;
mod preview;
mod quick;
mod variable;

use eframe::egui::Ui;

use super::{Page, Tab};
use crate::bank::{Bank, Library};
use crate::locale::{Worded, tr};
use crate::office::banks::{self, History, Order, Version};
use crate::ui::Shared;
use crate::ui::theme::Tone;
use crate::ui::waiting::Attempt;
use browser::{Browser, Shelf, Wanted};
use dialogs::{Asking, Decided};
use draft::Draft;
use form::{Ended, Form};
use keeper::{Found, Keeper, Unsaved};
use quick::Quickly;

pub(super) struct QuestionsPage {
    /// What was left unsaved last time, with which the editor opens.
    left: Attempt<Found>,
    editor: Option<Editor>,
}

/// What follows once a change is on the disk.
enum Afterwards {
    Show {
        selected: Option<usize>,
        news: Option<String>,
    },
    CloseForm(usize),
    /// What stood in the quick form comes back if it could not be saved.
    Quick {
        place: usize,
        prompt: String,
        answer: String,
    },
    Open(String),
    Undone(String),
}

struct Editor {
    unsaved: Unsaved,
    keeper: Keeper,
    /// Stands in for the open bank until its first question is saved.
    first_bank: Bank,
    history: History,
    browser: Browser,
    /// Open while there is a draft.
    form: Form,
    asking: Option<Asking>,
    /// Until it is done the list shows the bank as it was, so nothing else may be changed.
    saving: Option<(Attempt<Vec<Version>>, Afterwards)>,
}

impl QuestionsPage {
    pub(super) fn new(shared: &mut Shared) -> Self {
        Self { left: Keeper::look(shared), editor: None }
    }
}

impl Page for QuestionsPage {
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab> {
        if let Some(found) = self.left.success(shared) {
            self.editor = Some(Editor::new(found, shared));
        }
        self.editor.as_mut()?.ui(ui, shared);
        None
    }
}

impl Editor {
    fn new(found: Found, shared: &mut Shared) -> Self {
        let (keeper, unsaved) = Keeper::new(found, shared);
        let title = tr!(shared.language, "editor-first-bank");
        let mut page = Self {
            form: if unsaved.draft.is_some() { Form::resumed() } else { Form::default() },
            first_bank: Bank::new(shared.library.fresh_bank_id(&title), title),
            unsaved,
            keeper,
            history: History::default(),
            browser: Browser::default(),
            asking: None,
            saving: None,
        };
        page.open(page.unsaved.bank.clone(), shared);
        page
    }

    /// If there is no such bank, the first of the teacher's own.
    fn open(&mut self, id: String, shared: &Shared) {
        let library = &shared.library;
        let own = || library.banks().find(|bank| !library.has_original(&bank.id));
        let bank = library.bank(&id).or_else(own).unwrap_or(&self.first_bank);
        self.unsaved.bank = bank.id.clone();
        self.browser = Browser::default();
        self.browser.quick.takes_the_keyboard = true;
        self.browser.refresh(bank, None, shared.language);
    }

    fn bank<'a>(&'a self, library: &'a Library) -> &'a Bank {
        library.bank(&self.unsaved.bank).unwrap_or(&self.first_bank)
    }

    fn browse(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let bank = shared.library.bank(&self.unsaved.bank).unwrap_or(&self.first_bank);
        let shelf = Shelf { bank, shared, can_undo: !self.history.is_empty() };
        let wanted = self.browser.ui(ui, shelf, &mut self.unsaved);
        if self.saving.is_some() {
            return;
        }
        let asking = self.asking.as_mut();
        if let Some(decided) =
            asking.and_then(|it| it.ui(ui, bank, &shared.library, shared.language))
        {
            self.asking = None;
            self.decide(decided, shared);
        } else if let Some(wanted) = wanted {
            self.grant(wanted, shared);
        } else {
            return;
        }
        ui.ctx().request_repaint();
    }

    /// From the two quick fields it leads into the whole form.
    fn take_pasted_question(&mut self, ui: &Ui, shared: &Shared) {
        let unsaved = &mut self.unsaved;
        if let Some(draft) = &mut unsaved.draft {
            pasting::take_into(draft, ui);
            return;
        }
        let mut draft = Draft::new(&unsaved.prompt, &unsaved.answer, shared.language);
        if pasting::take_into(&mut draft, ui) {
            (self.form, unsaved.draft) = (Form::new(&draft), Some(draft));
            (unsaved.prompt, unsaved.answer) = Default::default();
        }
    }

    fn grant(&mut self, wanted: Wanted, shared: &mut Shared) {
        let language = shared.language;
        match wanted {
            Wanted::Bank(id) => self.open(id, shared),
            Wanted::Ask(asking) => self.asking = Some(asking),
            Wanted::Quick(quickly) => {
                let mut draft =
                    Draft::new(self.unsaved.prompt.trim(), &self.unsaved.answer, language);
                draft.define_names();
                // Only the form can ask what the variables range over.
                if matches!(quickly, Quickly::More) || draft.is_template() {
                    (self.form, self.unsaved.draft) = (Form::new(&draft), Some(draft));
                } else {
                    let Unsaved { prompt, answer, .. } = self.unsaved.clone();
                    let afterwards = |place| Afterwards::Quick { place, prompt, answer };
                    if !self.save(&draft, None, afterwards, shared) {
                        return;
                    }
                }
                (self.unsaved.prompt, self.unsaved.answer) = Default::default();
                self.browser.quick.takes_the_keyboard = true;
            }
            Wanted::Edit(place) => {
                let bank = self.bank(&shared.library);
                let draft = Draft::of(bank, &bank.questions[place], language);
                (self.form, self.unsaved.draft) = (Form::editing(place, &draft), Some(draft));
            }
            Wanted::Order(order) => self.obey(order, shared),
            Wanted::Undo => {
                let Some(changes) = self.history.way_back() else { return };
                let id = changes.first().map(|(id, _)| id.clone()).unwrap_or_default();
                self.store(changes, Afterwards::Undone(id), shared);
            }
            Wanted::Tick(on) => {
                if let Some(bank) = shared.library.clone().bank(&self.unsaved.bank) {
                    tick(bank, on, shared);
                }
            }
        }
    }

    fn decide(&mut self, decided: Decided, shared: &mut Shared) {
        match decided {
            Decided::Cancelled => {}
            Decided::Order(order) => self.obey(order, shared),
            Decided::NewBank(title) => {
                let id = shared.library.fresh_bank_id(&title);
                let bank = Bank::new(&id, title);
                self.change(vec![(id.clone(), Some(bank))], Afterwards::Open(id), shared);
            }
        }
    }

    fn obey(&mut self, order: Order, shared: &mut Shared) {
        let language = shared.language;
        let news = match &order {
            Order::Delete(_) => Some(tr!(language, "editor-deleted")),
            Order::Send { to, .. } => {
                Some(tr!(language, "editor-sent", title = to.title.get(language)))
            }
            _ => None,
        };
        let (changes, selected) = order.carry_out(self.bank(&shared.library).clone(), language);
        self.change(changes, Afterwards::Show { selected, news }, shared);
    }

    /// Says whether the question is sound, and on its way to the disk.
    fn save(
        &mut self,
        draft: &Draft,
        place: Option<usize>,
        afterwards: impl FnOnce(usize) -> Afterwards,
        shared: &mut Shared,
    ) -> bool {
        let mut bank = self.bank(&shared.library).clone();
        match draft.put_into(&mut bank, place) {
            Ok(place) => {
                self.change(vec![(bank.id.clone(), Some(bank))], afterwards(place), shared)
            }
            Err(fault) => shared.toast(Tone::Warning, fault.words(shared.language)),
        }
        self.saving.is_some()
    }

    /// Saves the changes, and ticks every bank that is new for the next lesson.
    fn change(&mut self, changes: Vec<Version>, afterwards: Afterwards, shared: &mut Shared) {
        for bank in changes.iter().filter_map(|(_, bank)| bank.as_ref()) {
            if shared.library.bank(&bank.id).is_none() {
                tick(bank, true, shared);
            }
        }
        self.store(changes, afterwards, shared);
    }

    fn store(&mut self, changes: Vec<Version>, afterwards: Afterwards, shared: &mut Shared) {
        let saving = shared.edit_banks(|library, folder| banks::store(library, folder, changes));
        self.saving = Some((saving, afterwards));
    }

    fn check_saved(&mut self, shared: &mut Shared) -> Option<()> {
        let outcome = self.saving.as_mut()?.0.outcome()?;
        let (_, afterwards) = self.saving.take()?;
        let Some(way_back) = shared.report(outcome) else {
            if let Afterwards::Quick { prompt, answer, .. } = afterwards {
                (self.unsaved.prompt, self.unsaved.answer) = (prompt, answer);
            }
            self.refresh(None, shared);
            return None;
        };
        match afterwards {
            Afterwards::Undone(_) => self.history.pop(),
            _ => self.history.push(way_back),
        }
        match afterwards {
            Afterwards::Show { selected, news } => {
                self.refresh(selected, shared);
                self.browser.quick.news = news;
            }
            Afterwards::CloseForm(place) => {
                self.unsaved.draft = None;
                self.refresh(Some(place), shared);
            }
            Afterwards::Quick { place, .. } => self.refresh(Some(place), shared),
            Afterwards::Undone(id) if id == self.unsaved.bank => self.refresh(None, shared),
            Afterwards::Open(id) | Afterwards::Undone(id) => self.open(id, shared),
        }
        Some(())
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        self.check_saved(shared);
        self.take_pasted_question(ui, shared);
        if let Some(mut draft) = self.unsaved.draft.take() {
            let ended = self.form.ui(ui, &mut draft, shared).filter(|_| self.saving.is_none());
            if let Some(Ended::Save(place)) = ended {
                self.save(&draft, place, Afterwards::CloseForm, shared);
            }
            match ended {
                Some(Ended::Discard) => ui.ctx().request_repaint(),
                _ => self.unsaved.draft = Some(draft),
            }
        } else {
            self.browse(ui, shared);
        }
        self.keeper.keep(ui, &self.unsaved, shared);
    }

    fn refresh(&mut self, selected: Option<usize>, shared: &Shared) {
        self.browser.quick.news = None;
        match shared.library.bank(&self.unsaved.bank) {
            Some(bank) => self.browser.refresh(bank, selected, shared.language),
            None => self.open(String::new(), shared),
        }
    }
}

fn tick(bank: &Bank, on: bool, shared: &mut Shared) {
    shared.change_plan(|plan| plan.topics.set_bank(bank, on));
}
