//! What is printed, and the results that come back on paper.

mod answer_cards;
mod assignment;
mod entering;
mod grid;
mod kit;
mod pile;
mod preview;
mod printing;
mod slips;

use eframe::egui::Ui;

use super::{Page, Tab};
use crate::locale::tr;
use crate::records::{Class, ClassId};
use crate::ui::{Shared, widgets};
use entering::Entering;
use pile::PileList;
use printing::Printing;
pub(crate) use slips::SlipsDialog;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Print,
    Results,
}

pub(super) struct PaperPage {
    side: Side,
    classes: Classes,
    printing: Printing,
    pile: PileList,
    entering: Option<Entering>,
}

/// The classes, and the one in use.
struct Classes {
    all: Vec<Class>,
    chosen: Option<ClassId>,
}

impl PaperPage {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let classes =
            Classes { chosen: shared.class(), all: shared.register.classes().cloned().collect() };
        let printing = Printing::new(shared);
        Self { side: Side::Print, classes, printing, pile: PileList::default(), entering: None }
    }
}

impl Page for PaperPage {
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab> {
        if let Some(entering) = &mut self.entering {
            if entering.ui(ui, shared) {
                (self.entering, self.pile) = (None, PileList::default());
                ui.ctx().request_repaint();
            }
            return None;
        }
        let language = shared.language;
        let sides = [
            (Side::Print, tr!(language, "paper-print")),
            (Side::Results, tr!(language, "paper-results")),
        ];
        if widgets::tabs(ui, &mut self.side, sides) {
            self.pile = PileList::default();
        }
        if self.side == Side::Print {
            self.printing.ui(ui, &mut self.classes, shared);
            return None;
        }
        if self.classes.picker(ui, shared) {
            self.pile = PileList::default();
        }
        let chosen = self.pile.ui(ui, self.classes.chosen, self.printing.paper(), shared);
        self.entering = chosen.map(Entering::new);
        None
    }
}

impl Classes {
    /// Whether another class was chosen.
    fn picker(&mut self, ui: &mut Ui, shared: &mut Shared) -> bool {
        let Some(class) = &mut self.chosen else { return false };
        let name = tr!(shared.language, "print-class");
        let options = self.all.iter().map(|class| (class.id, class.name.clone()));
        widgets::text::label(ui, &name);
        let changed = widgets::dropdown(ui, &name, class, options);
        if changed {
            shared.choose_class(*class);
        }
        changed
    }
}
