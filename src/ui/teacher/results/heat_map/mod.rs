//! Students down, topics across, and in each cell how it went.

mod grid;

use eframe::egui::{Sense, Ui, vec2};

use super::Action;
use super::lazy::LazyRows;
use super::toolbar::{make_room, menu};
use crate::locale::{Language, Worded, tr};
use crate::records::{
    ClassResults, ENOUGH_ANSWERS, STRONG_FROM, Setting, Standing, StudentResults, WEAK_BELOW,
    plain_letters,
};
use crate::report::wording;
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon, space};
use crate::ui::widgets::{self, Button, Field, text};
use grid::{Column, Grid, ROW_HEIGHT, WEAK_MARK};

/// With less height than this in sight, the headings scroll away.
const ROOM_FOR_STICKY_HEAD: f32 = 400.0;
const LEGEND_WIDTH: f32 = 580.0;

#[derive(Default)]
pub(super) struct HeatMap {
    search: String,
    order: Order,
    /// Of the topics, where not all fit.
    first_column: usize,
    rows: LazyRows,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Order {
    #[default]
    Name,
    Need,
    Unasked,
}

impl HeatMap {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        class: &ClassResults,
        setting: Setting,
        shared: &Shared,
    ) -> Option<Action> {
        let language = shared.language;
        let column = |(topic, _): (&str, _)| Column {
            name: wording::topic(&shared.library, topic, language),
            topic: topic.to_owned(),
        };
        let topics: Vec<_> = class.of(setting).topics_by_need().into_iter().map(column).collect();
        widgets::panel(ui, |ui| {
            let fit = Grid::columns_that_fit(ui.available_width()).min(topics.len());
            ui.horizontal_wrapped(|ui| {
                self.controls(ui, fit, topics.len(), language);
                legend(ui, language);
            });
            self.first_column = self.first_column.min(topics.len() - fit);
            let grid =
                Grid::new(ui.available_width(), &topics[self.first_column..][..fit], language);
            self.table(ui, &grid, class, setting)
        })
    }

    fn controls(&mut self, ui: &mut Ui, fit: usize, topics: usize, language: Language) {
        ui.add(Field::search(tr!(language, "results-find"), &mut self.search).width(240.0));
        let orders = [
            (Order::Name, tr!(language, "results-by-name")),
            (Order::Need, tr!(language, "results-by-need")),
            (Order::Unasked, tr!(language, "results-by-wait")),
        ];
        menu(ui, &tr!(language, "results-order"), &mut self.order, orders);
        if fit < topics {
            let (first, last) = (self.first_column + 1, self.first_column + fit);
            let turn = |icon, name| Button::secondary("").icon(icon).named(name);
            if ui.add(turn(icon::BACK, tr!(language, "results-earlier-topics"))).clicked() {
                self.first_column = self.first_column.saturating_sub(fit);
            }
            if ui.add(turn(icon::FORWARD, tr!(language, "results-later-topics"))).clicked() {
                self.first_column += fit;
            }
            let shown =
                tr!(language, "results-topics-shown", first = first, last = last, all = topics);
            text::small(ui, shown);
        }
    }

    fn table(
        &mut self,
        ui: &mut Ui,
        grid: &Grid,
        class: &ClassResults,
        setting: Setting,
    ) -> Option<Action> {
        ui.spacing_mut().item_spacing.y = 0.0;
        let size = vec2(ui.available_width(), grid.head_height());
        let (head, sight) = (ui.allocate_exact_size(size, Sense::hover()).0, ui.clip_rect());
        let is_sticky = sight.height() >= ROOM_FOR_STICKY_HEAD;
        let head =
            head.translate(vec2(0.0, (sight.top() - head.top()).max(0.0) * f32::from(is_sticky)));
        grid.head(ui, head, class.of(setting));
        ui.shrink_clip_rect(sight.with_min_y(head.bottom()));
        let (students, mut opened) = (self.students(class, setting), None);
        self.rows.ui(ui, students.len(), ROW_HEIGHT, |ui, place| {
            let one = students[place];
            opened = grid.row(ui, &one.student, one.of(setting)).or(opened.take());
        });
        opened
    }

    fn students<'a>(&self, class: &'a ClassResults, setting: Setting) -> Vec<&'a StudentResults> {
        let mut students = match self.order {
            Order::Unasked => class.longest_unasked(),
            Order::Name | Order::Need => class.students.iter().collect(),
        };
        if self.order == Order::Need {
            students.sort_by_cached_key(|one| one.of(setting).total.need());
        }
        let wanted = plain_letters(self.search.trim());
        students
            .retain(|one| wanted.is_empty() || plain_letters(&one.student.label).contains(&wanted));
        students
    }
}

fn legend(ui: &mut Ui, language: Language) {
    let named = |standing: Standing| standing.words(language);
    let keys = [
        (Tone::Bad, format!("{WEAK_MARK} {} < {WEAK_BELOW}%", named(Standing::Weak))),
        (Tone::Warning, named(Standing::Fair)),
        (Tone::Good, format!("{} ≥ {STRONG_FROM}%", named(Standing::Strong))),
        (Tone::Neutral, format!("{} < {ENOUGH_ANSWERS}", named(Standing::TooFewAnswers))),
    ];
    make_room(ui, LEGEND_WIDTH);
    ui.spacing_mut().item_spacing.x = space::XS;
    for (tone, key) in keys {
        widgets::badge(ui, tone, &key);
    }
}
