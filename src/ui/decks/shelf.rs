//! Whose decks are shown, their decks, and the ready ones to start from.

use std::sync::Arc;

use eframe::egui::{
    CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use crate::cards::{Deck, DeckPart, RuleSet};
use crate::draw::{Face, Skin};
use crate::locale::{Language, Worded, tr};
use crate::office::{Register, SavedDeck};
use crate::records::{ClassId, Kept, StudentId};
use crate::season::rewards::Earned;
use crate::ui::Shared;
use crate::ui::drawn::{Look, paint_card};
use crate::ui::lock::{Identity, Proof};
use crate::ui::theme::{CONTROL_HEIGHT, Tone, Type, icon, paint, palette, radius, space};
use crate::ui::unread::{Saved, Unread};
use crate::ui::widgets::{self, Button, Confirmation, text};

const TILE_WIDTH: f32 = 400.0;
const TILE_HEIGHT: f32 = 148.0;

pub(super) struct Shelf {
    /// What `decks` were taken from.
    register: Arc<Register>,
    pub(super) class: Option<ClassId>,
    pub(super) student: Option<StudentId>,
    decks: Kept<SavedDeck>,
    deleting: Option<SavedDeck>,
    /// Whose decks are asked for.
    proving: Option<(StudentId, Proof)>,
    /// The teacher has given the PIN, and may look at anybody's.
    is_teachers: bool,
    unread: Unread,
}

pub(super) enum ShelfAction {
    Class(ClassId),
    Open(Box<SavedDeck>),
    Delete(Box<SavedDeck>),
}

impl Shelf {
    pub(super) fn new(shared: &Shared) -> Self {
        let register = Arc::clone(&shared.register);
        let decks = register.decks(None);
        Self {
            register,
            class: shared.class(),
            student: None,
            decks,
            deleting: None,
            proving: None,
            is_teachers: false,
            unread: Unread::default(),
        }
    }

    fn reload(&mut self, shared: &Shared) {
        self.register = Arc::clone(&shared.register);
        self.decks = self.register.decks(self.student);
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        earned: &Earned,
        shared: &mut Shared,
    ) -> Option<ShelfAction> {
        self.prove(ui, shared);
        self.unread.dialog(ui, shared);
        if !Arc::ptr_eq(&self.register, &shared.register) {
            self.reload(shared);
        }
        let action = widgets::scroll(ui, "shelf", |ui| {
            let owner = self.owner(ui, shared);
            let own = self.own_decks(ui, earned, shared);
            ui.add_space(space::S);
            self.ready_decks(ui, shared).or(own).or(owner)
        });
        self.confirm_deleting(ui, shared.language).or(action)
    }

    fn prove(&mut self, ui: &Ui, shared: &mut Shared) -> Option<()> {
        let identity = self.proving.as_mut()?.1.ui(ui, shared)?;
        let (student, _) = self.proving.take().filter(|_| identity != Identity::Unproven)?;
        (self.student, self.is_teachers) = (Some(student), identity == Identity::Teacher);
        self.reload(shared);
        Some(())
    }

    fn choose(&mut self, owner: Option<StudentId>, shared: &Shared) {
        match owner.filter(|_| !self.is_teachers) {
            Some(student) => self.proving = Some((student, Proof::of(shared, vec![student]))),
            None => {
                self.student = owner;
                self.reload(shared);
            }
        }
    }

    fn owner(&mut self, ui: &mut Ui, shared: &Shared) -> Option<ShelfAction> {
        let (language, mut action, mut owner) = (shared.language, None, self.student);
        ui.horizontal_wrapped(|ui| {
            ui.set_row_height(CONTROL_HEIGHT);
            text::heading(ui, tr!(language, "decks-own"));
            let mut class = self.class;
            let classes = self.register.classes().map(|class| (Some(class.id), class.name.clone()));
            if class.is_some()
                && widgets::dropdown(ui, &tr!(language, "decks-class"), &mut class, classes)
            {
                action = class.map(ShelfAction::Class);
            }
            let students = self.class.iter().flat_map(|&class| self.register.students(class));
            let students: Vec<_> = students.map(|one| (Some(one.id), one.label.clone())).collect();
            let has_students = !students.is_empty();
            let owners = [(None, tr!(language, "decks-guest"))].into_iter().chain(students);
            if has_students {
                widgets::dropdown(ui, &tr!(language, "decks-student"), &mut owner, owners);
            }
            if ui.add(Button::secondary(tr!(language, "decks-new")).icon(icon::ADD)).clicked() {
                action = Some(self.start(tr!(language, "decks-new-name"), language, None));
            }
        });
        if owner != self.student {
            self.choose(owner, shared);
        }
        action
    }

    fn start(&self, name: String, language: Language, model: Option<&Deck>) -> ShelfAction {
        ShelfAction::Open(Box::new(SavedDeck::new(self.student, name, language, model)))
    }

    fn own_decks(&mut self, ui: &mut Ui, earned: &Earned, shared: &Shared) -> Option<ShelfAction> {
        let (language, mut action) = (shared.language, None);
        self.unread.banner(ui, Saved::Deck, &self.decks.problems, language);
        if self.decks == Kept::default() {
            text::muted(ui, tr!(language, "decks-none"));
        }
        tiles(ui, &self.decks.readable, |ui, rect, saved| {
            let name = saved.deck.name.get(language);
            let counts = DeckPart::ALL
                .map(|part| format!("{}: {}", part.words(language), saved.deck.count(part)));
            let label = match earned.locked_in(&saved.deck, &shared.collection.catalogue).len() {
                0 => allowed_in(&shared.collection.offering(&saved.playable()), language),
                count => (Tone::Warning, tr!(language, "decks-to-earn", count = count)),
            };
            let (deck, about, skin) = (&saved.deck, &counts.join("\n"), earned.skin());
            if (Tile { deck, spoken: name, about, label, skin }).ui(ui, rect, shared).clicked() {
                action = Some(ShelfAction::Open(Box::new(saved.clone())));
            }
            let corner = Rect::from_min_size(rect.right_top() + vec2(-44.0, 6.0), vec2(38.0, 38.0));
            let delete = Button::symbol(icon::DELETE, tr!(language, "decks-delete", name = name));
            if ui.place(corner, delete).clicked() {
                self.deleting = Some(saved.clone());
            }
        });
        action
    }

    fn ready_decks(&self, ui: &mut Ui, shared: &Shared) -> Option<ShelfAction> {
        let (language, mut action) = (shared.language, None);
        text::heading(ui, tr!(language, "decks-ready"));
        tiles(ui, &shared.collection.decks, |ui, rect, deck| {
            let name = deck.name.get(language);
            let spoken = &tr!(language, "decks-copy", name = name);
            let label = allowed_in(&shared.collection.offering(deck), language);
            let tile = Tile { deck, spoken, about: deck.plan.get(language), label, skin: None };
            if tile.ui(ui, rect, shared).clicked() {
                let name = tr!(language, "decks-copy-name", name = name);
                action = Some(self.start(name, language, Some(deck)));
            }
        });
        action
    }

    fn confirm_deleting(&mut self, ui: &Ui, language: Language) -> Option<ShelfAction> {
        let name = self.deleting.as_ref()?.deck.name.get(language);
        let question = tr!(language, "decks-delete-question", name = name);
        let delete = Button::danger(tr!(language, "decks-delete-now")).icon(icon::DELETE);
        let consequence = tr!(language, "decks-delete-consequence");
        let answer = widgets::confirm(ui, language, &question, &consequence, delete)?;
        let deck = self.deleting.take()?;
        (answer == Confirmation::Confirmed).then_some(ShelfAction::Delete(Box::new(deck)))
    }
}

/// Rows of equal places that fill the width.
fn tiles<T>(ui: &mut Ui, items: &[T], mut show: impl FnMut(&mut Ui, Rect, &T)) {
    let width = ui.available_width();
    let columns = (width / TILE_WIDTH).floor().max(1.0);
    let pitch = (width + space::S) / columns;
    for row in items.chunks(columns as usize) {
        let (_, strip) = ui.allocate_space(vec2(width, TILE_HEIGHT));
        for (column, item) in row.iter().enumerate() {
            let corner = strip.min + vec2(pitch * column as f32, 0.0);
            show(ui, Rect::from_min_size(corner, vec2(pitch - space::S, TILE_HEIGHT)), item);
        }
    }
}

struct Tile<'a> {
    deck: &'a Deck,
    spoken: &'a str,
    about: &'a str,
    /// Where it can be played, or why nowhere.
    label: (Tone, String),
    skin: Option<Skin>,
}

impl Tile<'_> {
    fn ui(self, ui: &Ui, rect: Rect, shared: &Shared) -> Response {
        let Self { deck, spoken, about, label: (tone, rules), skin } = self;
        let (language, collection) = (shared.language, &shared.collection);
        let (painter, palette) = (ui.painter(), palette(ui));
        let response = ui.interact(rect, ui.scope_id().with(deck.id.as_str()), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, spoken));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_description(format!("{about} {rules}"));
        });
        let fill = if response.hovered() { palette.raised } else { palette.surface };
        painter.rect(rect, radius::PANEL, fill, Stroke::new(1.0, palette.edge), StrokeKind::Inside);

        let cover = Rect::from_center_size(rect.left_center() + vec2(66.0, 0.0), vec2(82.0, 120.0));
        for turn in [-0.16, -0.07] {
            let (behind, look) = (vec2(turn * 60.0, 0.0), Look { turn, skin, ..Look::default() });
            paint_card(painter, cover.translate(behind), Face::Back, language, look);
        }
        let card = deck.cover_card(&collection.catalogue);
        let face = card.map_or(Face::Back, |card| Face::Board { card, stats: None });
        paint_card(painter, cover, face, language, Look { skin, ..Look::default() });

        let (left, width) = (cover.right() + 14.0, rect.right() - cover.right() - 26.0);
        let write = |top: f32, words: &str, font: Type, width, rows, ink| {
            let words = paint::fitted(painter, words, font.font(), width, rows);
            painter.galley(pos2(left, rect.top() + top), words, ink);
        };
        write(12.0, deck.name.get(language), Type::Heading, width - space::L, 1, palette.text);
        write(42.0, about, Type::Small, width, 4, palette.muted);
        write(120.0, &format!("{} {rules}", tone.icon()), Type::Label, width, 1, palette.ink(tone));
        paint::focus_ring(ui, &response, radius::PANEL);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}

fn allowed_in(rule_sets: &[RuleSet], language: Language) -> (Tone, String) {
    let names: Vec<_> = rule_sets.iter().map(|rules| rules.words(language)).collect();
    if names.is_empty() {
        (Tone::Warning, tr!(language, "decks-unfinished"))
    } else {
        (Tone::Good, names.join(" · "))
    }
}
