//! The figures that a class and a student have in common: tiles, and a bar for each topic.

use eframe::egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::locale::{Language, Worded, tr};
use crate::records::{Results, Standing, Tally};
use crate::report::wording;
use crate::ui::Shared;
use crate::ui::theme::{Tone, Type, icon, paint, palette, radius, space};
use crate::ui::widgets;

/// Below this width, what would stand side by side stands one under the other.
pub(super) const ROOM_FOR_TWO: f32 = 800.0;
const TILE_HEIGHT: f32 = 92.0;
const TOPIC_HEIGHT: f32 = 47.0;

/// One figure, with the counts behind it.
pub(super) struct Tile {
    pub(super) icon: &'static str,
    pub(super) name: String,
    pub(super) figure: String,
    pub(super) counts: String,
    pub(super) tone: Tone,
}

pub(super) fn tone(tally: Tally) -> Tone {
    match tally.standing() {
        Standing::TooFewAnswers => Tone::Neutral,
        Standing::Weak => Tone::Bad,
        Standing::Fair => Tone::Warning,
        Standing::Strong => Tone::Good,
    }
}

/// A tally in full, for a screen reader.
pub(super) fn spoken(tally: Tally, language: Language) -> String {
    let (counts, standing) = (wording::counts(tally, language), tally.standing().words(language));
    format!("{}, {counts}, {standing}", wording::percent(tally))
}

pub(super) fn accuracy_and_time(total: Tally, language: Language) -> [Tile; 2] {
    let accuracy = Tile {
        icon: icon::TARGET,
        name: tr!(language, "report-accuracy"),
        figure: wording::percent(total),
        counts: wording::counts(total, language),
        tone: tone(total),
    };
    let time = Tile {
        icon: icon::TIMER,
        name: tr!(language, "results-mean-time"),
        figure: wording::seconds(total.mean_time()),
        counts: wording::answers(total.timed, language),
        tone: Tone::Info,
    };
    [accuracy, time]
}

pub(super) fn tiles(ui: &mut Ui, tiles: [Tile; 4]) {
    let across = if ui.available_width() < ROOM_FOR_TWO { 2 } else { 4 };
    for row in tiles.chunks(across) {
        ui.columns(across, |columns| {
            columns.iter_mut().zip(row).for_each(|(ui, tile)| tile.ui(ui));
        });
    }
}

pub(super) fn no_answers(ui: &mut Ui, language: Language) {
    let (title, advice) = (tr!(language, "results-none"), tr!(language, "results-none-advice"));
    widgets::empty_state(ui, icon::CHART, &title, &advice, |_| ());
}

/// The weakest first.
pub(super) fn topics(ui: &mut Ui, results: &Results, shared: &Shared) {
    let language = shared.language;
    for (topic, tally) in results.topics_by_need() {
        let name = wording::topic(&shared.library, topic, language);
        let size = vec2(ui.available_width(), TOPIC_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let time = wording::seconds(tally.mean_time());
        let said = || format!("{name}: {}, {time}", spoken(tally, language));
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, said()));
        if ui.is_rect_visible(rect) {
            let counts = match tally.timed {
                0 => wording::fraction(tally),
                _ => format!("{} · {} {time}", wording::fraction(tally), icon::TIMER),
            };
            paint_topic(ui, rect, [&name, &counts, &tally.standing().words(language)], tally);
        }
    }
}

fn paint_topic(ui: &Ui, rect: Rect, [name, counts, standing]: [&str; 3], tally: Tally) {
    let (palette, painter) = (palette(ui), ui.painter());
    let ink = palette.ink(tone(tally));
    let write = |at, text: &str, font: Type, ink| {
        painter.text(at, Align2::RIGHT_TOP, text, font.font(), ink)
    };
    write(rect.right_top() - vec2(0.0, 2.0), &wording::percent(tally), Type::Heading, ink);
    write(rect.right_top() + vec2(0.0, 22.0), standing, Type::Small, ink);
    let counts = write(rect.right_top() + vec2(-64.0, 3.0), counts, Type::Small, palette.muted);
    let room = counts.left() - rect.left() - space::S;
    let name = paint::fitted(painter, name, Type::Strong.font(), room, 1);
    painter.galley(rect.min + vec2(0.0, 1.0), name, palette.text);
    let bar = Rect::from_min_size(rect.min + vec2(0.0, 27.0), vec2(rect.width() - 150.0, 9.0));
    let share = tally.accuracy().unwrap_or_default() as f32;
    painter.rect_filled(bar, 4.5, palette.line);
    painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 4.5, ink);
}

impl Tile {
    fn ui(&self, ui: &mut Ui) {
        let size = vec2(ui.available_width(), TILE_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let said = || format!("{}: {}, {}", self.name, self.figure, self.counts);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, said()));
        let (palette, painter) = (palette(ui), ui.painter());
        let (ink, line) = (palette.ink(self.tone), Stroke::new(1.0, palette.line));
        painter.rect(rect, radius::PANEL, palette.surface, line, StrokeKind::Inside);
        let centre = pos2(rect.left() + 36.0, rect.center().y);
        painter.circle_filled(centre, 23.0, palette.wash(ink));
        painter.text(centre, Align2::CENTER_CENTER, self.icon, Type::Lead.sized(24.0), ink);
        let lines = [
            (&self.name, Type::Label, 9.0, palette.muted),
            (&self.figure, Type::Title, 26.0, palette.text),
            (&self.counts, Type::Small, 64.0, palette.muted),
        ];
        for (text, font, top, ink) in lines {
            let words = paint::fitted(painter, text, font.font(), rect.width() - 78.0, 1);
            painter.galley(rect.min + vec2(70.0, top), words, ink);
        }
    }
}
