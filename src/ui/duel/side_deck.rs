//! Swapping cards with the Side Deck between the duels of a match (S5).

use eframe::egui::{Align2, Frame, Id, Label, Panel, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

use super::card::Sprite;
use super::layout::CARD;
use super::{marks, reading};
use crate::cards::{CardId, CardNo, Catalogue, Deck, DeckPart};
use crate::duel::{PerSeat, Seat, Siding};
use crate::locale::{Language, Worded, tr};
use crate::ui::held_input::{Awaited, Wait};
use crate::ui::theme::{Type, icon, paint, palette, space};
use crate::ui::widgets::{self, Button, focus_if_free, text};

const CARD_HEIGHT: f32 = 112.0;

/// Each player in turn, behind a curtain.
pub(crate) struct SideDecking {
    waiting: Vec<Seat>,
    seated: Option<Seat>,
    /// The first card of a swap.
    held: Option<(DeckPart, CardId)>,
    pointed: Option<CardNo>,
    /// For the seated player's deck, or for what follows `Done`.
    wait: Option<Wait>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum SideAction {
    Swap { seat: Seat, leaving: CardId, entering: CardId },
    Done,
}

impl SideDecking {
    /// For these seats: the computer swaps nothing.
    pub(crate) fn new(seats: Vec<Seat>) -> Self {
        Self { waiting: seats, seated: None, held: None, pointed: None, wait: None }
    }

    /// Whose deck it wants. Until it has that one, the curtain stays.
    pub(crate) fn seated(&self) -> Option<Seat> {
        self.seated
    }

    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        siding: &Siding,
        names: PerSeat<&str>,
        language: Language,
    ) -> Option<SideAction> {
        self.waiting.retain(|&seat| siding.has_side_deck[seat]);
        let Some(&seat) = self.waiting.first() else {
            let is_said = self.wait.is_some_and(|wait| !wait.is_over(ui));
            let wait = if is_said { self.wait? } else { *self.wait.insert(Wait::begin(ui)) };
            wait.hold_input(ui, Awaited::Viewer);
            return (!is_said).then_some(SideAction::Done);
        };
        let deck = siding.deck(seat).filter(|_| self.seated == Some(seat));
        let title = tr!(language, "side-title", name = names[seat]);
        let (swap, finished) = if let Some(deck) = deck {
            let page = Frame::new().inner_margin(space::M);
            page.show(ui, |ui| self.desk(ui, (siding.cards(), deck), seat, &title, language)).inner
        } else {
            let advice = tr!(language, "board-look-away", name = names[seat.opponent()]);
            let curtain = |ui: &mut Ui| {
                score(ui, siding, names);
                widgets::empty_state(ui, icon::CARDS, &title, &advice, |ui| {
                    self.curtain(ui, seat, language)
                })
            };
            (None, widgets::scroll(ui, "curtain", curtain))
        };
        if self.seated.is_some() && deck.is_none() {
            self.wait.get_or_insert_with(|| Wait::begin(ui)).hold_input(ui, Awaited::Viewer);
        }
        if finished {
            *self =
                Self::new(self.waiting.iter().copied().filter(|&other| other != seat).collect());
            ui.ctx().request_repaint();
        }
        swap
    }

    /// Says whether the player keeps their deck as it is.
    fn curtain(&mut self, ui: &mut Ui, seat: Seat, language: Language) -> bool {
        let open = ui.add(Button::primary(tr!(language, "side-open")).icon(icon::VISIBLE).large());
        focus_if_free(&open);
        if open.clicked() {
            self.seated = Some(seat);
        }
        ui.add(Button::secondary(tr!(language, "side-keep"))).clicked()
    }

    /// Gives a swap if one was made, and whether the player has finished.
    fn desk(
        &mut self,
        ui: &mut Ui,
        (cards, deck): (&Catalogue, &Deck),
        seat: Seat,
        title: &str,
        language: Language,
    ) -> (Option<SideAction>, bool) {
        let width = (ui.available_width() * 0.3).min(250.0);
        let side =
            Panel::right("side").resizable(false).exact_size(width).show_separator_line(false);
        let finished = side.frame(Frame::new()).show(ui, |ui| {
            let done = ui
                .add(Button::primary(tr!(language, "board-done")).icon(icon::CHECK).large().wide());
            widgets::scroll(ui, "card", |ui| {
                if let Some(card) = self.pointed {
                    reading::picture(ui, cards, Some(card), width * 1.28, language);
                    reading::words(ui, cards, card, &[], language);
                }
            });
            done.clicked()
        });
        text::title(ui, title);
        let advice = match &self.held {
            Some((_, card)) => tr!(language, "side-held", card = cards.name(card, language)),
            None => tr!(language, "side-advice"),
        };
        text::muted(ui, advice);
        let mut clicked = None;
        widgets::scroll(ui, "deck", |ui| {
            for part in [DeckPart::Side, DeckPart::Main, DeckPart::Extra] {
                let count = deck.count(part);
                if count > 0 {
                    text::heading(ui, format!("{} ({count})", part.words(language)));
                    clicked = self
                        .part(ui, cards, deck, part, language)
                        .map(|card| (part, card))
                        .or(clicked.take());
                }
            }
        });
        (clicked.and_then(|card| self.take(seat, card)), finished.inner)
    }

    fn part(
        &mut self,
        ui: &mut Ui,
        cards: &Catalogue,
        deck: &Deck,
        part: DeckPart,
        language: Language,
    ) -> Option<CardId> {
        let mut clicked = None;
        ui.horizontal_wrapped(|ui| {
            for (id, &copies) in deck.part(part) {
                let (_, cell) = ui.allocate_space(CARD * CARD_HEIGHT + Vec2::new(6.0, 26.0));
                let response =
                    ui.interact(cell, Id::unique(("side", part as u8, id)), Sense::click());
                let held =
                    self.held.as_ref().is_some_and(|(from, held)| (*from, held) == (part, id));
                let name =
                    format!("{}, {copies}, {}", cards.name(id, language), part.words(language));
                response.widget_info(|| WidgetInfo::selected(Role::Button, true, held, &name));
                let rect = Rect::from_min_size(cell.min + Vec2::splat(3.0), CARD * CARD_HEIGHT);
                Sprite::upright(cards.number(id), rect).paint(ui.painter(), cards, language);
                if held {
                    marks::outline(ui.painter(), rect, palette(ui).accent_ink);
                }
                let caption = format!("{} × {copies}", if held { icon::CHECK } else { "" });
                ui.painter().text(
                    cell.center_bottom(),
                    Align2::CENTER_BOTTOM,
                    caption,
                    Type::Label.font(),
                    palette(ui).text,
                );
                paint::focus_ring(ui, &response, 6.0);
                if response.hovered() || response.gained_focus() || response.clicked() {
                    self.pointed = cards.number(id);
                }
                clicked = response.clicked().then(|| id.clone()).or(clicked.take());
            }
        });
        clicked
    }

    /// Two clicks, one on each side, make a swap.
    fn take(&mut self, seat: Seat, clicked: (DeckPart, CardId)) -> Option<SideAction> {
        match (self.held.take(), clicked) {
            (Some((DeckPart::Side, entering)), (DeckPart::Main | DeckPart::Extra, leaving))
            | (Some((DeckPart::Main | DeckPart::Extra, leaving)), (DeckPart::Side, entering)) => {
                Some(SideAction::Swap { seat, leaving, entering })
            }
            (held, clicked) => {
                self.held = (held.as_ref() != Some(&clicked)).then_some(clicked);
                None
            }
        }
    }
}

/// The duels that each player has won so far.
fn score(ui: &mut Ui, siding: &Siding, names: PerSeat<&str>) {
    ui.add_space(ui.available_height() * 0.1);
    widgets::column(ui, 640.0, |ui| {
        ui.columns(2, |columns| {
            for (ui, seat) in columns.iter_mut().zip(Seat::BOTH) {
                let colour = palette(ui).seats[seat as usize];
                let wins = Type::Display.text(siding.wins[seat].to_string()).size(80.0);
                widgets::panel(ui, |ui| {
                    ui.vertical_centered(|ui| {
                        ui.add(
                            Label::new(Type::Heading.text(names[seat]).color(colour)).truncate(),
                        );
                        ui.label(wins.color(colour));
                    })
                });
            }
        });
    });
}
