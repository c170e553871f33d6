//! Before a lesson begins or goes on: who starts it, and whether today's date can be believed.

use eframe::egui::Ui;

use crate::host::Pending;
use crate::locale::{Worded, dates, tr};
use crate::records::DateDoubt;
use crate::ui::Shared;
use crate::ui::lock::{Identity, Proof};
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, Confirmation};

pub(in crate::ui) struct Admission {
    proof: Proof,
    looking: Option<Pending<Option<DateDoubt>>>,
    doubt: Option<DateDoubt>,
}

impl Admission {
    pub(in crate::ui) fn new(proof: Proof, shared: &Shared) -> Self {
        let now = shared.host.now();
        let look = || shared.host.ask(move |records| records.date_doubt(now));
        Self { proof, looking: (!shared.trusts_clock).then(look), doubt: None }
    }

    /// Gives who starts it. It is unproven if they have thought better of it.
    pub(in crate::ui) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Identity> {
        let (identity, language) = (self.proof.ui(ui, shared)?, shared.language);
        if let Some(looking) = self.looking.as_ref().filter(|_| identity != Identity::Unproven) {
            (self.doubt, self.looking) = (looking.take()?, None);
        }
        let Some(doubt) = self.doubt else { return Some(identity) };
        let today = dates::day(dates::local(doubt.now).date(), language);
        let title = tr!(language, "date-doubt-title", today = today);
        let go = Button::secondary(tr!(language, "date-doubt-go")).icon(icon::CALENDAR);
        match widgets::confirm(ui, language, &title, &doubt.words(language), go)? {
            Confirmation::Confirmed => {
                shared.trusts_clock = identity == Identity::Teacher;
                Some(identity)
            }
            Confirmation::Cancelled => Some(Identity::Unproven),
        }
    }
}
