//! The campaign's tab: the road, the chosen opponent, and the way into the duel.

use eframe::egui::{Label, Role, Sense, Ui, WidgetInfo, vec2};

use super::page::{Half, halves};
use super::{path, portrait};
use crate::cards::{Deck, DeckId};
use crate::draw::Face;
use crate::draw::art::portrait::Mood;
use crate::lesson::Foe;
use crate::locale::{Language, Translated, tr};
use crate::season::{Rival, Season};
use crate::ui::Shared;
use crate::ui::drawn::{Look, paint_card};
use crate::ui::duel::reading;
use crate::ui::play::{is_key_held, strength_name};
use crate::ui::theme::{Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Button, text};

const KEY_CARDS: usize = 3;

#[derive(Default)]
pub(super) struct Campaign {
    /// Until the student chooses, the next opponent is proposed.
    chosen: Option<Foe>,
    /// The road has been scrolled to this one.
    seen: Option<Foe>,
}

/// The decks that may be played, and the student's choice.
type Decks<'a> = (&'a [Deck], &'a mut Option<DeckId>);

impl Campaign {
    pub(super) fn at(chosen: Option<Foe>) -> Self {
        Self { chosen, seen: None }
    }

    /// Gives the opponent who is challenged.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        season: &Season,
        decks: Decks,
        shared: &Shared,
    ) -> Option<Rival> {
        let language = shared.language;
        let chosen = self.chosen.as_ref().and_then(|foe| season.rival(foe));
        let Some(rival) = chosen.or_else(|| season.next_rival()) else {
            let (title, advice) =
                (tr!(language, "season-none"), tr!(language, "season-none-advice"));
            return widgets::empty_state(ui, icon::LOCK, &title, &advice, |_| None);
        };
        let is_challenged = widgets::footer(ui, |ui| footer(ui, rival, decks, language));
        let is_beside = widgets::has_room_for_two(ui);
        let partner = halves(ui, season, shared, |ui, half| match half {
            Half::Chosen => widgets::panel(ui, |ui| introduction(ui, rival, is_beside, shared)),
            Half::Map => {
                let stops = path::ui(ui, &season.rivals, &rival.foe, shared);
                for (stop, Rival { foe, .. }) in stops.iter().zip(&season.rivals) {
                    if stop.clicked() {
                        self.chosen = Some(foe.clone());
                        ui.ctx().request_repaint();
                    }
                    if is_beside && *foe == rival.foe && self.seen.as_ref() != Some(foe) {
                        self.seen = Some(foe.clone());
                        stop.scroll_to_me(None);
                    }
                }
            }
        });
        partner.or(is_challenged.then(|| rival.clone()))
    }
}

/// What an opponent asks about.
pub(super) fn subject(foe: &Foe, shared: &Shared) -> String {
    match foe {
        Foe::Topic(topic) => shared.library.topic_name(topic, shared.language),
        Foe::Review => tr!(shared.language, "season-review"),
    }
}

pub(super) fn quoted(line: &Translated, foe: &Foe, shared: &Shared) -> String {
    let line = line.get(shared.language).replace("{topic}", &subject(foe, shared));
    tr!(shared.language, "season-says", line = line)
}

fn footer(ui: &mut Ui, rival: &Rival, (decks, deck): Decks, language: Language) -> bool {
    let (name, sign) = match rival.unfinished {
        Some(_) => (tr!(language, "season-resume"), icon::PLAY),
        None => (tr!(language, "season-challenge"), icon::SWORD),
    };
    let go = ui.add(Button::primary(name).icon(sign).large().min_width(220.0));
    widgets::focus_if_free(&go);
    if rival.unfinished.is_none() {
        let named = |deck: &Deck| (Some(deck.id.clone()), deck.name.get(language).to_owned());
        let label = tr!(language, "season-your-deck");
        widgets::dropdown(ui, &label, deck, decks.iter().map(named));
        text::label(ui, label);
    }
    if ui.available_width() > 400.0 {
        let advice = Type::Small.text(tr!(language, "season-advice")).color(palette(ui).muted);
        ui.add_space(space::L);
        widgets::rest_of_row(ui, advice);
    }
    go.clicked() && !is_key_held(ui)
}

fn introduction(ui: &mut Ui, rival: &Rival, has_room: bool, shared: &Shared) {
    let (language, character) = (shared.language, rival.character);
    portrait::banner(ui, character, Mood::Ready, if has_room { 430.0 } else { 180.0 });
    ui.horizontal_wrapped(|ui| {
        ui.label(Type::Title.text(character.name.get(language)).size(26.0));
        portrait::stars(ui, rival.stars, 22.0, language);
    });
    ui.horizontal_wrapped(|ui| {
        widgets::badge(ui, Tone::Info, &subject(&rival.foe, shared));
        widgets::badge(ui, Tone::Warning, &strength_name(rival.strength, language));
    });
    let greeting = quoted(&character.greeting, &rival.foe, shared);
    ui.add(Label::new(Type::Body.text(greeting).color(palette(ui).accent_ink)).wrap());
    ui.separator();
    text::label(ui, tr!(language, "season-plan"));
    ui.add(Label::new(character.plan.get(language)).wrap());
    ui.horizontal_top(|ui| {
        key_cards(ui, rival, shared);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            text::label(ui, tr!(language, "season-key-cards"));
            text::small(ui, tr!(language, "season-key-cards-advice"));
        });
    });
}

/// Each is explained under the pointer.
fn key_cards(ui: &mut Ui, rival: &Rival, shared: &Shared) {
    let (cards, language) = (&shared.collection.catalogue, shared.language);
    let keys = rival.character.deck.keys.iter().filter_map(|(id, _)| cards.number(id));
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, space::XS);
    for number in keys.take(KEY_CARDS) {
        let card = &cards[number];
        let (rect, response) = ui.allocate_exact_size(vec2(70.0, 102.0), Sense::hover());
        paint_card(
            ui.painter(),
            rect,
            Face::Board { card, stats: None },
            language,
            Look::default(),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, card.name.get(language)));
        response.on_hover_ui(|ui| {
            ui.set_max_width(320.0);
            reading::words(ui, cards, number, &[], language);
        });
    }
    ui.spacing_mut().item_spacing.x = gap;
    ui.add_space(space::S);
}
