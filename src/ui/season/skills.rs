//! The map of a student's skills: a gem for each, which fills as it is learnt.

use std::f32::consts::TAU;

use eframe::egui::{
    Align, Align2, CursorIcon, Label, Layout, Pos2, Rect, Response, Role, Sense, Shape, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::page::{Half, halves};
use super::portrait;
use crate::bank::SkillId;
use crate::draw::art::portrait::Mood;
use crate::lesson::Foe;
use crate::locale::{Language, Worded, tr};
use crate::mastery::{Grasp, SECURE_DAYS, Stage};
use crate::school::ENOUGH_ANSWERS;
use crate::season::{Character, Region, Rival, Season};
use crate::ui::Shared;
use crate::ui::theme::{Tone, Type, icon, paint, palette, radius, space};
use crate::ui::widgets::{self, Button, text};

const TILE: Vec2 = vec2(262.0, 78.0);
const GEM: f32 = 16.0;

#[derive(Default)]
pub(super) struct SkillMap {
    topic: Option<String>,
}

impl SkillMap {
    /// Gives the sparring partner, with the skills that the student wants to practise.
    pub(super) fn ui(&mut self, ui: &mut Ui, season: &Season, shared: &Shared) -> Option<Rival> {
        let found = season.map.iter().find(|it| Some(&it.topic) == self.topic.as_ref());
        let chosen = found.or(season.map.first())?;
        let mut skill = None;
        let partner = halves(ui, season, shared, |ui, half| match half {
            Half::Chosen => skill = widgets::panel(ui, |ui| details(ui, chosen, shared)),
            Half::Map => {
                let columns = ((ui.available_width() / TILE.x) as usize).max(1);
                for row in season.map.chunks(columns) {
                    ui.columns(columns, |places| {
                        for (ui, region) in places.iter_mut().zip(row) {
                            if tile(ui, region, region.topic == chosen.topic, shared).clicked() {
                                self.topic = Some(region.topic.clone());
                                ui.ctx().request_repaint();
                            }
                        }
                    });
                }
            }
        });
        let for_one =
            |it| Rival { skills: vec![it], unfinished: None, ..season.sparring_partner.clone() };
        partner.or(skill.map(for_one))
    }
}

fn tile(ui: &mut Ui, region: &Region, is_chosen: bool, shared: &Shared) -> Response {
    let language = shared.language;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), TILE.y), Sense::click());
    let name = shared.library.topic_name(&region.topic, language);
    let said = || format!("{name}: {}", secure(region, language));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, said()));
    let (palette, painter) = (palette(ui), ui.painter());
    let fill = if is_chosen || response.hovered() { palette.raised } else { palette.surface };
    let edge = Stroke::new(1.5, if is_chosen { palette.accent_ink } else { palette.line });
    painter.rect(rect, radius::PANEL, fill, edge, StrokeKind::Inside);
    let medal = Rect::from_min_size(rect.min + vec2(10.0, 13.0), Vec2::splat(52.0));
    portrait::paint(ui, medal, 26.0, Character::of(&Foe::Topic(region.topic.clone())), Mood::Ready);
    if !region.is_met() {
        painter.circle_filled(medal.center(), 27.0, fill.gamma_multiply(0.6));
    }
    let room = rect.shrink(10.0).with_min_x(medal.right() + 10.0);
    let ink = if region.is_met() { palette.text } else { palette.muted };
    painter.galley(
        room.min,
        paint::fitted(painter, &name, Type::Label.font(), room.width(), 1),
        ink,
    );
    let step = (room.width() / region.skills.len().max(1) as f32).min(2.0 * GEM);
    for (at, (_, grasp)) in region.skills.iter().enumerate() {
        gem(ui, room.left_bottom() + vec2((at as f32 + 0.5) * step, -GEM), step / 2.0, *grasp);
    }
    paint::focus_ring(ui, &response, radius::PANEL);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

fn secure(region: &Region, language: Language) -> String {
    tr!(language, "season-secure", secure = region.secure(), all = region.skills.len())
}

/// Each stage has a sign, so that none rests on its colour. At first it counts the right answers.
fn look(grasp: Grasp) -> (Tone, String) {
    match grasp.stage {
        Stage::TooFewAnswers => (Tone::Info, grasp.tally.right.to_string()),
        Stage::Weak => (Tone::Bad, "!".to_owned()),
        Stage::Faded => (Tone::Neutral, icon::REFRESH.to_owned()),
        Stage::Growing => (Tone::Warning, icon::UP.to_owned()),
        Stage::Secure => (Tone::Good, icon::CHECK.to_owned()),
    }
}

fn stage_name(grasp: Option<Grasp>, language: Language) -> String {
    match grasp.map(|grasp| grasp.stage) {
        None => tr!(language, "season-unmet"),
        Some(Stage::TooFewAnswers) => tr!(language, "season-begun"),
        Some(Stage::Weak) => tr!(language, "season-weak"),
        Some(stage) => stage.words(language),
    }
}

fn gem(ui: &Ui, centre: Pos2, size: f32, grasp: Option<Grasp>) {
    let (palette, painter) = (palette(ui), ui.painter());
    let corner = |at: u8| centre + size * Vec2::angled(TAU * (f32::from(at) + 0.5) / 6.0);
    let corners: Vec<Pos2> = (0..6).map(corner).collect();
    let Some(grasp) = grasp else {
        painter.add(Shape::convex_polygon(corners, palette.sunken, Stroke::new(1.0, palette.line)));
        return;
    };
    let (tone, sign) = look(grasp);
    let ink = palette.ink(tone);
    let (fill, on_fill) = match grasp.stage {
        Stage::Secure => {
            paint::glow(painter, centre, Vec2::splat(1.8 * size), ink.gamma_multiply(0.6));
            (ink, palette.backdrop)
        }
        _ => (palette.sunken.lerp_to_gamma(ink, 0.3 * grasp.chance as f32), ink),
    };
    painter.add(Shape::convex_polygon(corners, fill, Stroke::new(2.0, ink)));
    painter.text(centre, Align2::CENTER_CENTER, sign, Type::Strong.sized(size), on_fill);
}

/// Gives the skill that is to be practised.
fn details(ui: &mut Ui, region: &Region, shared: &Shared) -> Option<SkillId> {
    let (language, mut wanted) = (shared.language, None);
    text::heading(ui, shared.library.topic_name(&region.topic, language));
    text::muted(ui, secure(region, language));
    for (skill, grasp) in &region.skills {
        ui.separator();
        let name = shared.library.skill_name(skill, language);
        let (size, layout) =
            (vec2(ui.available_width(), 48.0), Layout::right_to_left(Align::Center));
        ui.allocate_ui_with_layout(size, layout, |ui| {
            let practise = Button::secondary(tr!(language, "season-practise")).small();
            let named = tr!(language, "season-practise-skill", skill = &name);
            if region.is_open && ui.add(practise.named(named)).clicked() {
                wanted = Some(skill.clone());
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(40.0), Sense::hover());
                gem(ui, rect.center(), 20.0, *grasp);
                ui.vertical(|ui| standing(ui, &name, *grasp, language));
            });
        });
    }
    ui.separator();
    text::small(
        ui,
        tr!(language, "season-secure-rule", answers = ENOUGH_ANSWERS, days = SECURE_DAYS),
    );
    wanted
}

fn standing(ui: &mut Ui, name: &str, grasp: Option<Grasp>, language: Language) {
    ui.spacing_mut().item_spacing.y = space::XS;
    ui.add(Label::new(Type::Strong.text(name)).wrap());
    let stage = stage_name(grasp, language);
    let Some(grasp @ Grasp { tally, .. }) = grasp else {
        text::small(ui, stage);
        return;
    };
    let counts = tr!(language, "closing-total", right = tally.right, asked = tally.asked);
    text::small(ui, format!("{stage}  ·  {counts}"));
    if grasp.stage != Stage::TooFewAnswers {
        widgets::meter(ui, look(grasp).0, grasp.chance as f32, ui.available_width());
    }
}
