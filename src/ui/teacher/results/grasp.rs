//! The mastery of a topic or a skill as a row: its stage in words, a bar, and the counts.

use eframe::egui::{Align2, CursorIcon, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::Action;
use crate::locale::{Language, Worded, tr};
use crate::mastery::{Grasp, Stage, Survey};
use crate::report::wording;
use crate::ui::Shared;
use crate::ui::theme::{Tone, Type, icon, paint, palette, radius, space};
use crate::ui::widgets::text;

const HEIGHT: f32 = 50.0;
const COUNTS_WIDTH: f32 = 110.0;

pub(super) fn tone(stage: Stage) -> Tone {
    match stage {
        Stage::TooFewAnswers => Tone::Neutral,
        Stage::Weak => Tone::Bad,
        Stage::Faded => Tone::Info,
        Stage::Growing => Tone::Warning,
        Stage::Secure => Tone::Good,
    }
}

/// The weakest first. Each opens its skills.
pub(super) fn topics(ui: &mut Ui, survey: &Survey, shared: &Shared) -> Option<Action> {
    let (language, mut opened) = (shared.language, None);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (topic, whole) in survey.topics() {
            let name = wording::topic(&shared.library, topic, language);
            if row(ui, &name, Some(icon::COLLAPSED), whole, false, language).clicked() {
                opened = Some(Action::OpenTopic(topic.to_owned()));
            }
        }
    });
    text::small(ui, tr!(language, "mastery-bars"));
    opened
}

pub(super) fn row(
    ui: &mut Ui,
    name: &str,
    sign: Option<&str>,
    grasp: Grasp,
    is_open: bool,
    language: Language,
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click());
    let stage = grasp.stage.words(language);
    let said = || format!("{name}: {stage}, {}", wording::counts(grasp.tally, language));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, said()));
    let (palette, painter) = (palette(ui), ui.painter());
    if is_open || response.hovered() {
        painter.rect_filled(rect, radius::CONTROL, palette.raised);
    }
    let (mut room, ink) = (rect.shrink2(vec2(space::S, 5.0)), palette.ink(tone(grasp.stage)));
    if let Some(sign) = sign {
        painter.text(
            room.left_center(),
            Align2::LEFT_CENTER,
            sign,
            Type::Small.font(),
            palette.muted,
        );
        room.min.x += space::L;
    }
    let stage = painter.text(room.right_top(), Align2::RIGHT_TOP, stage, Type::Label.font(), ink);
    let counts = format!("{} ({})", wording::percent(grasp.tally), wording::fraction(grasp.tally));
    painter.text(
        room.right_bottom(),
        Align2::RIGHT_BOTTOM,
        counts,
        Type::Small.font(),
        palette.muted,
    );
    let width = stage.left() - room.left() - space::S;
    painter.galley(
        room.min,
        paint::fitted(painter, name, Type::Strong.font(), width, 1),
        palette.text,
    );
    let bar =
        Rect::from_min_size(room.min + vec2(0.0, 28.0), vec2(room.width() - COUNTS_WIDTH, 8.0));
    painter.rect_filled(bar, 4.0, palette.line);
    if grasp.stage != Stage::TooFewAnswers {
        painter.rect_filled(
            bar.with_max_x(bar.left() + bar.width() * grasp.chance as f32),
            4.0,
            ink,
        );
    }
    paint::focus_ring(ui, &response, radius::CONTROL);
    response.on_hover_cursor(CursorIcon::PointingHand)
}
