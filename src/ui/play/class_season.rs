//! The class's pyramid and its teams' score, large enough for the back row.

use eframe::egui::{
    Align, Align2, Color32, Frame, Label, Layout, Rect, RichText, Role, Sense, Stroke, Ui,
    WidgetInfo, pos2, vec2,
};

use crate::duel::{PerSeat, Seat};
use crate::locale::{Language, Worded, dates, tr};
use crate::office::class_season::{ClassSeason, Pyramid};
use crate::records::ClassId;
use crate::ui::Shared;
use crate::ui::theme::{Type, icon, palette, radius, space};
use crate::ui::waiting::Reading;

const HEIGHT: f32 = 104.0;
const PYRAMID_WIDTH: f32 = 120.0;
const SCORE_WIDTH: f32 = 300.0;
const TODAY_WIDTH: f32 = 96.0;
const ROOM_FOR_BOTH: f32 = 800.0;
const BAR_HEIGHT: f32 = 14.0;

#[derive(Default)]
pub(super) struct SeasonPanel {
    season: Reading<ClassSeason, ClassId>,
}

impl SeasonPanel {
    /// With the names of the teams, if the class plays in teams.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        class: ClassId,
        teams: Option<PerSeat<String>>,
        shared: &Shared,
    ) {
        let (language, today) = (shared.language, dates::local(shared.host.now()).date());
        self.season
            .follow(shared, class, move |records, class| ClassSeason::read(records, class, today));
        let frame = Frame::new().fill(palette(ui).surface).corner_radius(radius::PANEL);
        let frame = frame.stroke(Stroke::new(1.0, palette(ui).line));
        frame.inner_margin(vec2(space::M, space::S)).show(ui, |ui| {
            // Nothing moves under the pointer when the figures come.
            ui.set_min_size(vec2(ui.available_width(), HEIGHT));
            ui.spacing_mut().interact_size.y = 0.0;
            ui.spacing_mut().item_spacing.y = 2.0;
            let Some(season) = self.season.ui(ui, language) else { return };
            let width = ui.available_width();
            match &teams {
                Some(teams) if width >= ROOM_FOR_BOTH => {
                    ui.horizontal_top(|ui| {
                        goal(ui, season, width - SCORE_WIDTH - space::L, language);
                        ui.add_space(space::S);
                        ui.vertical(|ui| score(ui, season, teams, language));
                    });
                }
                _ => {
                    goal(ui, season, width, language);
                    if let Some(teams) = &teams {
                        ui.add_space(space::S);
                        score(ui, season, teams, language);
                    }
                }
            }
        });
    }
}

fn goal(ui: &mut Ui, season: &ClassSeason, width: f32, language: Language) {
    let (now, before, palette) = (season.pyramid, season.pyramid_before, palette(ui));
    let (storeys, missing) = (now.storeys(), now.goal() - now.right);
    let figures = |ui: &mut Ui| {
        let name = tr!(language, "class-season-goal", term = season.stretch.words(language));
        line(ui, Type::Strong.text(name).color(palette.muted));
        ui.horizontal(|ui| {
            let right = tr!(language, "class-season-right", count = now.right);
            ui.label(Type::Title.text(right).color(palette.accent_ink));
            today(ui, season.right_today(), language);
        });
        bar(ui, now, before);
        let next = tr!(language, "class-season-next", missing = missing, storey = storeys + 1);
        if storeys > before.storeys() {
            let built = tr!(language, "class-season-built", storey = storeys);
            ui.label(Type::Heading.text(format!("{} {built} {next}", icon::STAR)));
        } else {
            line(ui, Type::Lead.text(next));
        }
    };
    ui.allocate_ui_with_layout(vec2(width, HEIGHT), Layout::left_to_right(Align::Min), |ui| {
        ui.set_width(width);
        pyramid(ui, now, before, language);
        ui.vertical(figures);
    });
}

/// The last pyramid that is complete, and the stones that make the next of it, up its right side.
fn pyramid(ui: &mut Ui, now: Pyramid, before: Pyramid, language: Language) {
    let (rect, response) = ui.allocate_exact_size(vec2(PYRAMID_WIDTH, HEIGHT), Sense::hover());
    let (palette, height) = (palette(ui), now.storeys() + 1);
    // A small one is drawn small, so that it is seen to grow.
    let size = (rect.size() - vec2(0.0, space::S)) / height.max(3) as f32;
    let gap = (size.y / 10.0).min(1.5);
    let left = rect.center().x - size.x * height as f32 / 2.0;
    let places = (0..height).flat_map(|side| (0..=side).map(move |row| (side - row, row)));
    for (number, (column, row)) in (0..).zip(places) {
        let x = left + size.x * (column as f32 + row as f32 / 2.0);
        let corner = pos2(x, rect.bottom() - space::XS - size.y * (row + 1) as f32);
        let laid = |it: Pyramid| it.right as f32 / it.stone as f32 - number as f32;
        fill(ui, Rect::from_min_size(corner, size).shrink(gap), gap, [laid(now), laid(before)]);
    }
    let sample = Rect::from_min_size(rect.min + vec2(0.0, space::XS), vec2(11.0, 9.0));
    ui.painter().rect_filled(sample, 1.5, palette.accent);
    let (worth, font) = (format!(" = {}", now.stone), Type::Label.font());
    ui.painter().text(sample.right_center(), Align2::LEFT_CENTER, worth, font, palette.muted);
    let rule = tr!(language, "class-season-stone", count = now.stone);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &rule));
    response.on_hover_text(Type::Lead.text(rule).color(palette.text));
}

/// The way from the last storey to the next.
fn bar(ui: &mut Ui, now: Pyramid, before: Pyramid) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), BAR_HEIGHT), Sense::hover());
    let (from, to) = (now.needs(now.storeys()) as f32, now.goal() as f32);
    let share = |it: Pyramid| (it.right as f32 - from) / (to - from);
    fill(ui, rect, space::XS, [share(now), share(before)]);
}

/// From the left: gold as far as it stood before today, and green as far as it stands now.
fn fill(ui: &Ui, rect: Rect, rounding: f32, [now, before]: [f32; 2]) {
    let palette = palette(ui);
    let layers: [(f32, Color32); 3] =
        [(1.0, palette.line), (now, palette.good), (before, palette.accent)];
    for (share, colour) in layers.into_iter().filter(|(share, _)| *share > 0.0) {
        let part = rect.with_max_x(rect.left() + rect.width() * share.min(1.0));
        ui.painter().rect_filled(part, rounding, colour);
    }
}

fn score(ui: &mut Ui, season: &ClassSeason, teams: &PerSeat<String>, language: Language) {
    let palette = palette(ui);
    line(ui, Type::Strong.text(tr!(language, "class-season-wins")).color(palette.muted));
    for seat in Seat::BOTH {
        let (colour, wins) = (palette.seats[seat as usize], season.wins[seat]);
        ui.horizontal(|ui| {
            let won_today = season.wins_today[seat];
            let room = ui.available_width() - if won_today > 0 { TODAY_WIDTH } else { 0.0 };
            ui.scope(|ui| {
                ui.set_max_width(room);
                let words = Type::Title.text(format!("{wins}  {}", teams[seat]));
                line(ui, words.size(26.0).color(colour));
            });
            today(ui, won_today, language);
        });
    }
    line(ui, Type::Small.text(tr!(language, "class-season-sides")).color(palette.muted));
}

fn today(ui: &mut Ui, count: u32, language: Language) {
    if count > 0 {
        let words = tr!(language, "class-season-today", count = count);
        line(ui, Type::Heading.text(words).color(palette(ui).good));
    }
}

fn line(ui: &mut Ui, words: RichText) {
    ui.add(Label::new(words).truncate());
}
