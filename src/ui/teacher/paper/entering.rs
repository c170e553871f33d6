//! Enters the results of a handout, at one key an answer.

use std::collections::VecDeque;

use eframe::egui::{Event, EventFilter, Id, Key, Role, Sense, Ui, WidgetInfo};

use super::{grid, pile};
use crate::locale::{Language, tr};
use crate::office::{Cursor, Entry, HandoutKind, Marking};
use crate::print::key_text;
use crate::ui::Shared;
use crate::ui::drawn::Typeset;
use crate::ui::question::{self, Scale};
use crate::ui::theme::{Tone, Type, icon, palette, space};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, text};

const SIDE_WIDTH: f32 = 380.0;
const ROOM_FOR_SIDE: f32 = 880.0;

pub(super) struct Entering {
    marking: Marking,
    /// The letters of a name that were typed since the last entry.
    sought: String,
    /// Where the cursor was when the list last scrolled to it.
    followed: Option<Cursor>,
    /// The marks that are shown and not yet in the log, the oldest first.
    storing: VecDeque<(Cursor, Attempt<()>)>,
    /// What the log holds, after a mark could not be stored.
    reopening: Attempt<Marking>,
}

impl Entering {
    pub(super) fn new(marking: Marking) -> Self {
        Self {
            marking,
            sought: String::new(),
            followed: None,
            storing: VecDeque::new(),
            reopening: Attempt::default(),
        }
    }

    /// Whether the teacher is done.
    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> bool {
        let language = shared.language;
        self.check_stored(shared);
        match self.reopening.outcome().map(|reopened| shared.report(reopened)) {
            Some(Some(marking)) => self.marking = marking,
            Some(None) => return true,
            None => {}
        }
        let is_done = self.header(ui, language) | self.keyboard(ui, shared);
        let room = ui.available_size();
        let entry = if room.x < ROOM_FOR_SIDE {
            text::small(ui, self.keys(language).replace('\n', "  ·  "));
            self.buttons(ui, language).or(self.list(ui, language))
        } else {
            let both = ui.horizontal_top(|ui| {
                ui.set_height(room.y);
                let list = ui.vertical(|ui| {
                    ui.set_width(room.x - SIDE_WIDTH);
                    self.list(ui, language)
                });
                let side = |ui: &mut Ui| widgets::scroll(ui, "side", |ui| self.side(ui, language));
                list.inner.or(ui.vertical(side).inner)
            });
            both.inner
        };
        if let Some(entry) = entry {
            self.enter(entry, shared);
        }
        is_done
    }

    fn header(&self, ui: &mut Ui, language: Language) -> bool {
        let header = ui.horizontal_wrapped(|ui| {
            let done = ui.add(Button::primary(tr!(language, "paper-done")).icon(icon::CHECK));
            text::heading(ui, pile::title(&self.marking.handout, language));
            let (marked, students) = self.marking.progress();
            let progress = tr!(language, "paper-progress", marked = marked, students = students);
            widgets::badge(ui, if marked == students { Tone::Good } else { Tone::Info }, &progress);
            if !self.sought.is_empty() {
                let tone = self.marking.find(&self.sought).map_or(Tone::Bad, |_| Tone::Neutral);
                widgets::badge(ui, tone, &format!("{} {}", icon::SEARCH, self.sought));
            }
            done.clicked()
        });
        header.inner
    }

    /// The whole list is one stop for Tab, and keeps the arrows. Gives whether Escape was pressed.
    fn keyboard(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        let id = Id::unique("paper results");
        let response = ui.interact(ui.available_rect_before_wrap(), id, Sense::FOCUSABLE);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Label, true, self.whereabouts(shared.language))
        });
        widgets::focus_if_free(&response);
        if !response.has_focus() {
            return false;
        }
        let kept = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            tab: false,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, kept));
        for event in ui.input(|input| input.events.clone()) {
            match event {
                // After a name, these end the search: Enter must not skip who was just found.
                Event::Key { key: Key::Enter | Key::Escape, pressed: true, .. }
                    if !self.sought.is_empty() =>
                {
                    self.sought.clear();
                }
                Event::Key { key: Key::Escape, pressed: true, .. } => return true,
                Event::Key { key: Key::Backspace, pressed: true, .. }
                    if !self.sought.is_empty() =>
                {
                    self.sought.pop();
                    self.seek();
                }
                Event::Key { key, pressed: true, .. } => {
                    entry_of(key).into_iter().for_each(|entry| self.enter(entry, shared));
                }
                Event::Text(text) => text.chars().for_each(|sign| self.type_in(sign, shared)),
                _ => {}
            }
        }
        false
    }

    fn type_in(&mut self, sign: char, shared: &mut Shared) {
        // After a name that fits nobody, a mark would go to the wrong student.
        let is_lost = !self.sought.is_empty() && self.marking.find(&self.sought).is_none();
        match sign {
            _ if is_lost && !sign.is_alphabetic() => {}
            '1' | '+' => self.enter(Entry::Right, shared),
            '0' | '-' => self.enter(Entry::Wrong, shared),
            ' ' if self.sought.is_empty() => self.enter(Entry::NextStudent, shared),
            _ if sign.is_alphabetic() => {
                self.sought.push(sign);
                self.seek();
            }
            _ => {}
        }
    }

    fn seek(&mut self) {
        if let Some(found) = self.marking.find(&self.sought).filter(|_| !self.sought.is_empty()) {
            self.marking.go_to(found.row, found.column);
        }
    }

    fn enter(&mut self, entry: Entry, shared: &mut Shared) {
        self.sought.clear();
        if !self.reopening.is_running()
            && let Some(mark) = self.marking.enter(entry)
        {
            self.storing.push_back((mark.at, shared.attempt(|records| mark.store(records))));
        }
    }

    /// A mark that could not be stored disappears, and the cursor goes back to its box.
    fn check_stored(&mut self, shared: &mut Shared) {
        while let Some((at, storing)) = self.storing.front_mut()
            && let Some(stored) = storing.outcome()
        {
            let Cursor { row, column } = *at;
            self.storing.pop_front();
            if shared.report(stored).is_none() && !self.reopening.is_running() {
                let handout = self.marking.handout.clone();
                self.reopening = shared.fetch(move |records| {
                    Marking::open(handout, records).map(|mut marking| {
                        marking.go_to(row, column);
                        marking
                    })
                });
            }
        }
    }

    fn whereabouts(&self, language: Language) -> String {
        let Cursor { row, column } = self.marking.cursor();
        match self.marking.rows().nth(row) {
            Some((name, marks)) if column < marks.len() => {
                tr!(language, "paper-at", name = name, number = column + 1)
            }
            _ => tr!(language, "paper-at-end"),
        }
    }

    fn list(&mut self, ui: &mut Ui, language: Language) -> Option<Entry> {
        let cursor = self.marking.cursor();
        let follow = self.followed.replace(cursor) != Some(cursor);
        grid::ui(ui, &self.marking, follow, language).map(Entry::GoTo)
    }

    fn side(&self, ui: &mut Ui, language: Language) -> Option<Entry> {
        let entry = widgets::panel(ui, |ui| {
            text::strong(ui, self.whereabouts(language));
            let entry = self.buttons(ui, language);
            if let Some(posed) = self.marking.question() {
                text::label(ui, tr!(language, "paper-right-answer"));
                let answer = key_text(posed);
                ui.add(Typeset::text(&answer).size(Type::Title.size()).colour(palette(ui).good));
                question::prompt(ui, posed, Scale::Desk, 130.0);
            }
            entry
        });
        ui.spacing_mut().item_spacing.y = space::XS;
        for line in self.keys(language).lines() {
            text::small(ui, line);
        }
        entry
    }

    fn keys(&self, language: Language) -> String {
        let next = match self.marking.handout.kind {
            HandoutKind::ScoreSheet => tr!(language, "paper-key-next"),
            _ => tr!(language, "paper-key-absent"),
        };
        tr!(language, "paper-keys", next = next)
    }

    fn buttons(&self, ui: &mut Ui, language: Language) -> Option<Entry> {
        let buttons = [
            (Button::secondary(tr!(language, "paper-right")).icon(icon::CHECK), Entry::Right),
            (Button::secondary(tr!(language, "paper-wrong")).icon(icon::CLOSE), Entry::Wrong),
            (Button::symbol(icon::DELETE, tr!(language, "paper-clear")), Entry::Clear),
        ];
        let row = ui.horizontal_wrapped(|ui| {
            let clicked =
                |(button, entry): (Button, Entry)| ui.add(button).clicked().then_some(entry);
            buttons.map(clicked).into_iter().flatten().next()
        });
        row.inner
    }
}

fn entry_of(key: Key) -> Option<Entry> {
    Some(match key {
        Key::Enter | Key::ArrowDown => Entry::NextStudent,
        Key::ArrowUp => Entry::PreviousStudent,
        Key::ArrowRight => Entry::NextBox,
        Key::ArrowLeft => Entry::PreviousBox,
        Key::Backspace => Entry::Undo,
        Key::Delete => Entry::Clear,
        _ => return None,
    })
}
