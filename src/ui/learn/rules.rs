//! The rules: by chapter, or by what is typed.

use eframe::egui::Ui;
use strum::IntoEnumIterator;

use super::{Unit, Wish};
use crate::learn::Course;
use crate::learn::rulebook::{self, Chapter, Rule};
use crate::locale::{Language, Worded, tr};
use crate::ui::theme::{Type, icon, palette, space};
use crate::ui::widgets::{self, Button, Field, ListRow, text};

const ROOM_FOR_CHAPTERS: f32 = 860.0;

pub(super) struct Rules {
    query: String,
    chapter: Chapter,
    shown: Vec<Entry>,
}

struct Entry {
    rule: Rule,
    title: String,
    text: String,
}

impl Rules {
    pub(super) fn new(language: Language) -> Self {
        let mut rules = Self { query: String::new(), chapter: Chapter::Duel, shown: Vec::new() };
        rules.look_up(language);
        rules
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, course: &Course, language: Language) -> Option<Wish> {
        widgets::column(ui, 1180.0, |ui| {
            if ui.available_width() < ROOM_FOR_CHAPTERS {
                ui.horizontal(|ui| {
                    self.chapter_menu(ui, language);
                    self.search(ui, language);
                });
                return self.entries(ui, course, language);
            }
            let height = ui.available_height();
            let both = ui.horizontal_top(|ui| {
                ui.set_height(height);
                ui.vertical(|ui| {
                    ui.set_width(290.0);
                    self.search(ui, language);
                    widgets::scroll(ui, "chapters", |ui| self.chapter_list(ui, language));
                });
                ui.add_space(space::S);
                ui.vertical(|ui| self.entries(ui, course, language)).inner
            });
            both.inner
        })
    }

    fn is_searching(&self) -> bool {
        !self.query.trim().is_empty()
    }

    fn look_up(&mut self, language: Language) {
        let rules = match self.is_searching() {
            true => rulebook::search(&self.query, language),
            false => self.chapter.rules(),
        };
        let entry =
            |rule: Rule| Entry { rule, title: rule.title(language), text: rule.text(language) };
        self.shown = rules.into_iter().map(entry).collect();
    }

    fn open(&mut self, chapter: Chapter, language: Language) {
        (self.chapter, self.query) = (chapter, String::new());
        self.look_up(language);
    }

    fn search(&mut self, ui: &mut Ui, language: Language) {
        let field = ui.add(Field::search(tr!(language, "learn-search"), &mut self.query));
        widgets::focus_if_free(&field);
        if field.changed() {
            self.look_up(language);
        }
    }

    fn chapter_menu(&mut self, ui: &mut Ui, language: Language) {
        let chapters = Chapter::iter().map(|chapter| (chapter, chapter.words(language)));
        if widgets::dropdown(ui, &tr!(language, "learn-chapter"), &mut self.chapter, chapters) {
            self.open(self.chapter, language);
        }
    }

    fn chapter_list(&mut self, ui: &mut Ui, language: Language) {
        ui.spacing_mut().item_spacing.y = space::XS;
        for chapter in Chapter::iter() {
            let row = ListRow::new(chapter.words(language)).icon(sign(chapter));
            if ui.add(row.selected(chapter == self.chapter && !self.is_searching())).clicked() {
                self.open(chapter, language);
            }
        }
    }

    fn entries(&self, ui: &mut Ui, course: &Course, language: Language) -> Option<Wish> {
        // Each result has a scroll position of its own, and so starts at its top.
        widgets::scroll(ui, &format!("{:?} {}", self.chapter, self.query), |ui| {
            if self.shown.is_empty() {
                let (nothing, advice) =
                    (tr!(language, "learn-not-found"), tr!(language, "learn-not-found-advice"));
                widgets::empty_state(ui, icon::SEARCH, &nothing, &advice, |_| ());
            }
            let mut wish = None;
            for entry in &self.shown {
                wish = wish.or(widgets::panel(ui, |ui| self.entry(ui, entry, course, language)));
            }
            wish
        })
    }

    fn entry(
        &self,
        ui: &mut Ui,
        entry: &Entry,
        course: &Course,
        language: Language,
    ) -> Option<Wish> {
        let Entry { rule, title, text } = entry;
        ui.spacing_mut().item_spacing.y = 6.0;
        if self.is_searching() {
            text::label(ui, format!("{} {}", sign(rule.chapter), rule.chapter.words(language)));
        }
        ui.label(Type::Heading.text(title).color(palette(ui).accent_ink));
        for line in text.lines() {
            ui.label(Type::Body.text(line).font(Type::Body.sized(18.0)));
        }
        let summon = rule.summon?;
        let puzzle = course.puzzles.iter().position(|puzzle| puzzle.summon == Some(summon))?;
        let try_it = tr!(language, "learn-try-it");
        let button = Button::secondary(&try_it).named(format!("{try_it}: {title}"));
        ui.add(button.icon(icon::PLAY).small()).clicked().then(|| Unit::Puzzle(puzzle).start())
    }
}

fn sign(chapter: Chapter) -> &'static str {
    match chapter {
        Chapter::Duel => icon::TROPHY,
        Chapter::Gate => icon::QUESTION,
        Chapter::Turn => icon::END_TURN,
        Chapter::Summoning => icon::SUMMON,
        Chapter::Battle => icon::SWORD,
        Chapter::Spells => icon::SPELL,
        Chapter::Chains => icon::CHAIN,
        Chapter::Monsters => icon::STAR,
        Chapter::Decks => icon::CARDS,
    }
}
