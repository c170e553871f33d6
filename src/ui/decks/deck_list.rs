//! The deck's name, its rule set, whether it is legal there, and its cards.

use eframe::egui::{
    Align, Align2, CursorIcon, Layout, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2,
};

use super::search::order;
use super::workbench::{Bench, Edit};
use crate::cards::{CardId, DeckPart, RuleSet};
use crate::draw::Face;
use crate::locale::{Worded, tr};
use crate::ui::drawn::paint_card;
use crate::ui::theme::{Tone, Type, icon, paint, palette, radius, space};
use crate::ui::widgets::{self, Button, Field, text};

const LONGEST_NAME: usize = 60;
const ROW_HEIGHT: f32 = 36.0;

pub(super) fn ui(ui: &mut Ui, bench: &Bench, name: &mut String) -> Option<Edit> {
    // In a low window the heading scrolls away with the cards.
    let is_low = ui.available_height() < 10.0 * ROW_HEIGHT;
    let edit = if is_low { None } else { heading(ui, bench, name) };
    widgets::scroll(ui, "deck", |ui| {
        let mut edit = if is_low { heading(ui, bench, name) } else { edit };
        for part in DeckPart::ALL {
            edit = cards(ui, bench, part).or(edit);
        }
        edit
    })
}

fn heading(ui: &mut Ui, bench: &Bench, name: &mut String) -> Option<Edit> {
    let (language, mut rule_set) = (bench.language, bench.rule_set);
    let field = Field::new(tr!(language, "decks-name"), name).font(Type::Strong).unlabelled();
    let renamed = ui.add(field).changed();
    if renamed {
        *name = name.chars().take(LONGEST_NAME).collect();
    }
    let options = RuleSet::ALL.map(|rules| (rules, rules.words(language)));
    let changed = widgets::segmented(ui, &mut rule_set, options);
    let locked = bench.earned.locked_in(bench.deck, &bench.collection.catalogue).into_iter();
    let locked =
        locked.map(|card| tr!(language, "decks-not-earned", card = card.name.get(language)));
    let faults = bench.collection.faults(bench.deck, bench.rule_set).into_iter();
    let faults: Vec<_> = faults.map(|fault| fault.words(language)).chain(locked).collect();
    match faults.as_slice() {
        [] => widgets::banner(ui, Tone::Good, &tr!(language, "decks-legal")),
        [fault] => widgets::banner(ui, Tone::Warning, fault),
        [fault, others @ ..] => {
            let count = others.len();
            let message = tr!(language, "decks-faults", fault = fault, count = count);
            widgets::banner(ui, Tone::Warning, &message)
        }
    };
    let tool = ui.horizontal_wrapped(|ui| tools(ui, bench)).inner;
    changed.then_some(Edit::Rules(rule_set)).or(renamed.then_some(Edit::Rename)).or(tool)
}

fn tools(ui: &mut Ui, bench: &Bench) -> Option<Edit> {
    let language = bench.language;
    let trial = Button::secondary(tr!(language, "trial-title")).icon(icon::CARDS).small();
    let trial = ui.add(trial.enabled(bench.deck.count(DeckPart::Main) > 0)).clicked();
    let rewards = Button::secondary(tr!(language, "earned-title")).icon(icon::STAR).small();
    let rewards = bench.earned.student.is_some() && ui.add(rewards).clicked();
    trial.then_some(Edit::TrialHand).or(rewards.then_some(Edit::Rewards))
}

fn cards(ui: &mut Ui, bench: &Bench, part: DeckPart) -> Option<Edit> {
    let (language, count, mut edit) = (bench.language, bench.deck.count(part), None);
    let (least, most) = part.size().into_inner();
    let tone = if part.size().contains(&count) { Tone::Neutral } else { Tone::Warning };
    ui.horizontal(|ui| {
        text::strong(ui, part.words(language));
        widgets::badge(ui, tone, &count.to_string());
        text::small(ui, tr!(language, "decks-size", least = least, most = most));
    });
    let mut ids: Vec<_> = bench.deck.part(part).keys().collect();
    let catalogue = &bench.collection.catalogue;
    ids.sort_by_cached_key(|id| catalogue.get(id).map(|card| order(card, language)));
    ui.spacing_mut().item_spacing = vec2(space::XS, 2.0);
    for id in ids {
        edit = ui.push_id((part as u8, id), |ui| row(ui, bench, part, id)).inner.or(edit);
    }
    ui.add_space(space::M);
    edit
}

fn row(ui: &mut Ui, bench: &Bench, part: DeckPart, id: &CardId) -> Option<Edit> {
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let shown = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let edits =
            [bench.plus(ui, part, id), bench.minus(ui, part, id), title(ui, bench, part, id)];
        edits.into_iter().flatten().next()
    });
    shown.inner
}

fn title(ui: &mut Ui, bench: &Bench, part: DeckPart, id: &CardId) -> Option<Edit> {
    let (language, catalogue, palette) = (bench.language, &bench.collection.catalogue, palette(ui));
    let (name, copies) = (catalogue.name(id, language), bench.copies(part, id));
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (painter, chosen) = (ui.painter(), bench.chosen == Some(id));
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, chosen, format!("{copies} × {name}"))
    });
    if chosen || response.hovered() {
        painter.rect_filled(rect, radius::CONTROL, palette.raised);
    }
    let at = |x: f32| pos2(rect.left() + x, rect.center().y);
    let face = catalogue.get(id).map_or(Face::Back, |card| Face::Board { card, stats: None });
    let small = Rect::from_center_size(at(15.0), vec2(22.0, 32.0));
    paint_card(painter, small, face, language, bench.look());
    let font = Type::Strong.font();
    let is_locked = catalogue.get(id).is_some_and(|card| bench.earned.lock_on(card).is_some());
    let sign = if is_locked { icon::LOCK.to_owned() } else { format!("{copies}×") };
    painter.text(at(32.0), Align2::LEFT_CENTER, sign, font, palette.accent_ink);
    let words = paint::fitted(painter, name, Type::Small.font(), rect.width() - 58.0, 2);
    painter.galley(at(56.0) - vec2(0.0, words.size().y / 2.0), words, palette.text);
    paint::focus_ring(ui, &response, radius::CONTROL);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked().then(|| Edit::Choose(id.clone()))
}
