//! The bank editor: a `browser` for one bank, and a `form` for one question.

mod browser;
mod dialogs;
mod draft;
mod form;
mod history;
mod keeper;
mod listing;
mod notation;
mod order;
mod picture;
mod preview;
mod quick;
mod variable;

use eframe::egui::Ui;

use super::{Page, Tab};
use crate::bank::{Bank, Library};
use crate::locale::{Worded, tr};
use crate::ui::Shared;
use crate::ui::theme::Tone;
use browser::{Browser, Shelf, Wanted};
use dialogs::{Asking, Decided};
use draft::Draft;
use form::{Ended, Form};
use history::{History, Version};
use keeper::{Keeper, Unsaved};
use order::Order;
use quick::Quickly;

pub(super) struct QuestionsPage {
    unsaved: Unsaved,
    keeper: Keeper,
    /// Stands in for the open bank until its first question is saved.
    first_bank: Bank,
    history: History,
    browser: Browser,
    /// Open while there is a draft.
    form: Form,
    asking: Option<Asking>,
}

impl QuestionsPage {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let (keeper, left) = Keeper::open(&shared.folder);
        let unsaved = shared.report(left).unwrap_or_default();
        let title = tr!(shared.language, "editor-first-bank");
        let mut page = Self {
            form: if unsaved.draft.is_some() { Form::resumed() } else { Form::default() },
            first_bank: Bank::new(shared.library.fresh_bank_id(&title), title),
            unsaved,
            keeper,
            history: History::default(),
            browser: Browser::default(),
            asking: None,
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
                } else if !self.save(&draft, None, shared) {
                    return;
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
                let undone = self.history.undo(&mut shared.library, &shared.folder);
                match shared.report(undone).flatten() {
                    Some(id) if id != self.unsaved.bank => self.open(id, shared),
                    _ => self.refresh(None, shared),
                }
            }
            Wanted::Tick(on) => tick(&self.unsaved.bank, on, shared),
        }
    }

    fn decide(&mut self, decided: Decided, shared: &mut Shared) {
        match decided {
            Decided::Cancelled => {}
            Decided::Order(order) => self.obey(order, shared),
            Decided::NewBank(title) => {
                let id = shared.library.fresh_bank_id(&title);
                if self.change(vec![(id.clone(), Some(Bank::new(&id, title)))], None, shared) {
                    self.open(id, shared);
                }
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
        if let (true, Some(news)) = (self.change(changes, selected, shared), news) {
            self.browser.quick.news = Some(news);
        }
    }

    /// Says whether it was saved.
    fn save(&mut self, draft: &Draft, place: Option<usize>, shared: &mut Shared) -> bool {
        let mut bank = self.bank(&shared.library).clone();
        match draft.put_into(&mut bank, place) {
            Ok(place) => self.change(vec![(bank.id.clone(), Some(bank))], Some(place), shared),
            Err(fault) => {
                shared.toast(Tone::Warning, fault.words(shared.language));
                false
            }
        }
    }

    /// Saves the changes, and ticks every bank that is new for the next lesson.
    fn change(
        &mut self,
        changes: Vec<Version>,
        selected: Option<usize>,
        shared: &mut Shared,
    ) -> bool {
        let ids = changes.iter().map(|(id, _)| id.clone());
        let new: Vec<_> = ids.filter(|id| shared.library.bank(id).is_none()).collect();
        let changed = self.history.change(&mut shared.library, &shared.folder, changes);
        let is_saved = shared.report(changed).is_some();
        new.iter().for_each(|id| tick(id, true, shared));
        self.refresh(selected.filter(|_| is_saved), shared);
        is_saved
    }

    fn refresh(&mut self, selected: Option<usize>, shared: &Shared) {
        self.browser.quick.news = None;
        match shared.library.bank(&self.unsaved.bank) {
            Some(bank) => self.browser.refresh(bank, selected, shared.language),
            None => self.open(String::new(), shared),
        }
    }
}

fn tick(id: &str, on: bool, shared: &mut Shared) {
    let Some(bank) = shared.library.bank(id) else { return };
    let mut topics = shared.topics().clone();
    topics.set_bank(bank, on);
    shared.choose_topics(topics);
}

impl Page for QuestionsPage {
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab> {
        if let Some(mut draft) = self.unsaved.draft.take() {
            let ended = self.form.ui(ui, &mut draft, shared);
            let is_over = match ended {
                Some(Ended::Save(place)) => self.save(&draft, place, shared),
                ended => ended.is_some(),
            };
            self.unsaved.draft = (!is_over).then_some(draft);
            if is_over {
                ui.ctx().request_repaint();
            }
        } else {
            self.browse(ui, shared);
        }
        shared.report(self.keeper.keep(ui, &self.unsaved));
        None
    }
}
