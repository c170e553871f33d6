//! Deals a trial hand from the deck that is being built.

use eframe::egui::{Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::cards::{CardNo, Deck, FormatName, Trial};
use crate::draw::{Face, Skin};
use crate::locale::tr;
use crate::ui::Shared;
use crate::ui::drawn::{Look, paint_card};
use crate::ui::duel::reading;
use crate::ui::theme::{icon, space};
use crate::ui::widgets::{self, Button, Dialog, text};

const CARD: Vec2 = vec2(106.0, 154.0);
const WIDTH: f32 = 8.0 * (CARD.x + space::S);

pub(super) struct TrialDialog {
    format: FormatName,
    trial: Trial,
}

impl TrialDialog {
    pub(super) fn new(deck: &Deck, format: FormatName, shared: &mut Shared) -> Self {
        let catalogue = &shared.collection.catalogue;
        Self { format, trial: Trial::deal(deck, catalogue, format.format(), &mut shared.chance) }
    }

    /// Says whether it was closed.
    pub(super) fn ui(
        &mut self,
        ui: &Ui,
        deck: &Deck,
        skin: Option<Skin>,
        shared: &mut Shared,
    ) -> bool {
        let language = shared.language;
        let shown = Dialog::new(tr!(language, "trial-title")).width(WIDTH).show(ui, |ui| {
            let formats = widgets::worded(FormatName::ALL, language);
            let mut again = widgets::segmented(ui, &mut self.format, formats);
            let Trial { field, hand, .. } = &self.trial;
            if !field.is_empty() {
                text::label(ui, tr!(language, "trial-field"));
                cards(ui, field, skin, shared);
            }
            let (held, left) = (hand.len(), self.trial.left());
            text::label(ui, tr!(language, "trial-hand", held = held, left = left));
            cards(ui, hand, skin, shared);
            let is_closed = widgets::actions(ui, |ui| {
                let draw = Button::primary(tr!(language, "trial-draw")).icon(icon::ADD);
                let draw = ui.add(draw.enabled(left > 0));
                widgets::focus_if_free(&draw);
                if draw.clicked() {
                    self.trial.draw();
                    ui.ctx().request_repaint();
                }
                let deal = Button::secondary(tr!(language, "trial-again")).icon(icon::SHUFFLE);
                again |= ui.add(deal).clicked();
                ui.add(Button::secondary(tr!(language, "decks-close"))).clicked()
            });
            if again {
                *self = Self::new(deck, self.format, shared);
                ui.ctx().request_repaint();
            }
            is_closed
        });
        shown.inner || shown.dismissed
    }
}

fn cards(ui: &mut Ui, cards: &[CardNo], skin: Option<Skin>, shared: &Shared) {
    let (language, catalogue) = (shared.language, &shared.collection.catalogue);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(space::S);
        for &number in cards {
            let (rect, response) = ui.allocate_exact_size(CARD, Sense::hover());
            let (card, look) = (&catalogue[number], Look { skin, ..Look::default() });
            let name = card.name.get(language);
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
            paint_card(ui.painter(), rect, Face::Board { card, stats: None }, language, look);
            response.on_hover_ui(|ui| reading::words(ui, catalogue, number, &[], language));
        }
    });
}
