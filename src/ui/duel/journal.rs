//! The log of what both players saw happen, and the chain as a stack.

use eframe::egui::{Frame, Label, ScrollArea, Sense, Stroke, Ui};

use super::card::Sprite;
use super::layout::CARD;
use super::stage::{Inspected, Stage};
use crate::cards::text::effect_text;
use crate::duel::{Board, Cause, Event, LifeCause, LinkView, Matter, Spot, Window};
use crate::locale::tr;
use crate::ui::theme::{Type, icon, radius, space};
use crate::ui::widgets::text;

/// The side bar lays out only the newest lines, so a long duel costs no more than a short one.
const RECENT_LINES: usize = 40;

#[derive(Default)]
pub(super) struct Journal {
    events: Vec<Event>,
    /// So many have been played. The log must not run ahead of the mat.
    revealed: usize,
    /// So many have been put into words.
    told: usize,
    lines: Vec<(Event, String)>,
    featured: Option<Inspected>,
}

impl Journal {
    pub(super) fn record(&mut self, public: impl IntoIterator<Item = Event>) {
        self.events.extend(public);
    }

    pub(super) fn events(&self) -> &[Event] {
        &self.events
    }

    /// Says whether a card has newly been played for all to see.
    pub(super) fn reveal_all_but(&mut self, waiting: usize) -> bool {
        let revealed = self.events.len().saturating_sub(waiting);
        let fresh = self.events.get(self.revealed..revealed).unwrap_or_default();
        let played = fresh.iter().rev().find_map(|event| match *event {
            Event::Moved { card: Some(card), to: Some(Spot::Zone(zone)), .. }
            | Event::Turned { card, zone, .. } => Some(Inspected { card, zone: Some(zone) }),
            Event::Activated { card, .. } => Some(Inspected { card, zone: None }),
            _ => None,
        });
        (self.revealed, self.featured) = (revealed, played.or(self.featured));
        played.is_some()
    }

    pub(super) fn featured(&self) -> Option<Inspected> {
        self.featured
    }

    pub(super) fn began_with_toss(&self) -> bool {
        matches!(self.events.last(), Some(Event::TossWon(_)))
    }

    /// What a player is asked to respond to. A summon is not in the log until it has succeeded.
    pub(super) fn news(&self, stage: &Stage) -> String {
        let matter = stage.table.game.live().and_then(Board::decision).map(|it| it.matter);
        match (matter, self.featured) {
            (Some(Matter::Response(Window::Summoning, _)), Some(summoned))
                if stage.view.chain.is_empty() =>
            {
                tr!(stage.language, "board-offer-summon", card = stage.card_name(summoned.card))
            }
            _ => self.lines.last().map(|(_, line)| line.clone()).unwrap_or_default(),
        }
    }

    pub(super) fn catch_up(&mut self, stage: &Stage) {
        let narrator = stage.narrator();
        for event in self.events.get(self.told..self.revealed).unwrap_or_default() {
            let is_dealt =
                matches!(event, Event::Moved { cause: Cause::Drawn, .. } | Event::Shuffled(_))
                    && !self
                        .lines
                        .iter()
                        .any(|(event, _)| matches!(event, Event::TurnBegan { .. }));
            let line = narrator.tell(event).filter(|_| !is_dealt);
            self.lines.extend(line.map(|line| (event.clone(), line)));
        }
        self.told = self.revealed;
    }

    pub(super) fn ui(&self, ui: &mut Ui, stage: &Stage) {
        let area = ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true);
        let skipped = self.lines.len().saturating_sub(RECENT_LINES);
        area.show(ui, |ui| lines(ui, stage, self.lines.iter().skip(skipped)));
    }

    /// The whole duel, with the newest turn first.
    pub(super) fn in_full(&self, ui: &mut Ui, stage: &Stage) {
        let turns = self.lines.chunk_by(|_, (next, _)| !matches!(next, Event::TurnBegan { .. }));
        lines(ui, stage, turns.rev().flatten());
    }
}

fn lines<'a>(ui: &mut Ui, stage: &Stage, lines: impl Iterator<Item = &'a (Event, String)>) {
    let palette = stage.palette;
    ui.spacing_mut().item_spacing.y = space::XS;
    for (event, line) in lines {
        let (font, colour) = match *event {
            Event::TurnBegan { seat, .. } => {
                ui.add_space(space::XS);
                (Type::Strong, stage.colour(seat))
            }
            Event::Life { cause: LifeCause::Gained, .. } => (Type::Label, palette.good),
            Event::Insight { .. } => (Type::Label, palette.accent_ink),
            Event::Life { .. } => (Type::Label, palette.bad),
            Event::Worked { .. } | Event::DrawSpared { .. } | Event::WinWaits { .. } => {
                (Type::Label, palette.info)
            }
            Event::Challenged(..)
            | Event::Questioned { .. }
            | Event::QuestionSwapped { .. }
            | Event::Clash { .. }
            | Event::Ended(_) => (Type::Label, palette.text),
            Event::Summoned { .. } | Event::Activated { .. } => (Type::Small, palette.text),
            _ => (Type::Small, palette.muted),
        };
        ui.add(Label::new(font.text(line).color(colour)).wrap());
    }
}

/// The link that resolves first lies on top.
pub(super) fn chain(ui: &mut Ui, stage: &Stage) {
    let chain = &stage.view.chain;
    if !chain.is_empty() && !stage.layout.is_low {
        text::label(ui, format!("{} {}", icon::CHAIN, tr!(stage.language, "board-chain")));
    }
    for (index, link) in chain.iter().enumerate().rev() {
        let colour = stage.colour(link.seat);
        let width = if index + 1 == chain.len() { 2.0 } else { 1.0 };
        let frame =
            Frame::new().fill(stage.palette.wash(colour)).stroke(Stroke::new(width, colour));
        frame.corner_radius(radius::CONTROL).inner_margin(6.0).show(ui, |ui| {
            ui.set_width(ui.available_width());
            chain_link(ui, stage, index + 1, link);
        });
    }
}

fn chain_link(ui: &mut Ui, stage: &Stage, number: usize, link: &LinkView) {
    let (cards, language) = (stage.cards, stage.language);
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(CARD * 52.0, Sense::hover());
        Sprite::upright(Some(link.card), rect).paint(ui.painter(), cards, language);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let owner = format!("{number} · {}", stage.name(link.seat));
            ui.add(Label::new(Type::Label.text(owner).color(stage.colour(link.seat))).truncate());
            text::strong(ui, stage.card_name(link.card));
        });
    });
    if link.negated {
        let negated = format!("{} {}", icon::NEGATED, tr!(language, "board-negated"));
        ui.label(Type::Label.text(negated).color(stage.palette.text));
    } else {
        text::small(ui, effect_text(&cards[link.card], link.effect.into(), cards, language));
    }
}
