//! What a question asks, and how it is solved.

use eframe::egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};
use kurbo::Size;

use super::{Scale, inks};
use crate::bank::{Figure, Posed};
use crate::draw::{self, Colour, Drawing, Statement, Style};
use crate::locale::tr;
use crate::ui::drawn::{Rendered, language, rendered};
use crate::ui::theme::{Type, icon, palette, space};

/// Where the caller sets no bound, a figure still needs one.
const TALLEST: f32 = 900.0;
/// On a shorter line, ordinary equations would be broken.
const EMS_A_LINE: f64 = 12.0;

/// Text and figure, as large as fits the width and this height.
///
/// For the projector it takes the whole height and stands in its middle.
pub(crate) fn prompt<'a>(ui: &mut Ui, posed: impl Into<Statement<'a>>, scale: Scale, height: f32) {
    let posed = posed.into();
    let room = vec2(ui.available_width(), height.min(TALLEST)).floor().max(vec2(60.0, 30.0));
    let inks = inks(ui);
    let measures = [room.x, room.y].map(f32::to_bits);
    let key = (posed.prompt, fingerprint(posed), posed.language, scale, measures, inks);
    let shown = rendered(ui.ctx(), key, || {
        let largest = (f64::from(room.x) / EMS_A_LINE).clamp(22.0, 54.0);
        let sizes = scale.pick([20.0, largest], [14.0, 22.0]);
        let mut spoken = draw::spoken(posed.prompt, posed.language);
        spoken.extend(
            posed.figure.iter().map(|it| format!(" {}", draw::described(it, posed.language))),
        );
        (
            draw::prompt_within(
                posed,
                inks,
                Size::new(room.x.into(), f64::from(room.y) * scale.pick(0.96, 1.0)),
                sizes,
            ),
            spoken,
        )
    });
    let (rect, response) = ui.allocate_exact_size(scale.pick(room, shown.size), Sense::hover());
    shown.paint(ui.painter(), Rect::from_center_size(rect.center(), shown.size).min);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &shown.spoken));
}

/// Tells figures apart, without reading a whole picture in every frame.
fn fingerprint(posed: Statement) -> Vec<u8> {
    match posed.figure {
        Some(Figure::Picture { data, description }) => {
            let sample = data.0.iter().copied().step_by(data.0.len() / 512 + 1);
            sample.chain(data.0.len().to_le_bytes()).chain(description.bytes()).collect()
        }
        figure => format!("{figure:?}").into_bytes(),
    }
}

/// The right answer and the worked solution.
pub(crate) fn solution(ui: &mut Ui, posed: &Posed, scale: Scale) {
    solution_within(ui, posed, scale, scale.pick(340.0, TALLEST));
}

/// The same, in letters as large as fit this height.
pub(crate) fn solution_within(ui: &mut Ui, posed: &Posed, scale: Scale, height: f32) {
    let (palette, language) = (palette(ui), language(ui.ctx()));
    let heading = |text: String| Type::Strong.text(text).size(scale.pick(19.0, 14.0));
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        let bottom = ui.cursor().top() + height;
        let title = format!("{} {}", icon::RIGHT, tr!(language, "pad-right-answer"));
        ui.label(heading(title).color(palette.good));
        let share = if posed.solution.is_empty() { 0.85 } else { 0.33 };
        let sizes = scale.pick([20.0, 44.0], [14.0, 21.0]);
        let answer = Fitted { posed, sizes, height: share * height, colour: palette.good.into() };
        answer.show(ui, ("answer", format!("{:?}", posed.key)), || posed.right_answer());
        if !posed.solution.is_empty() {
            ui.add_space(scale.pick(space::S, space::XS));
            let title = format!("{} {}", icon::IDEA, tr!(language, "pad-solution"));
            ui.label(heading(title).color(palette.muted));
            let sizes = scale.pick([17.0, 32.0], [13.0, 17.0]);
            let height = bottom - ui.cursor().top();
            let steps = Fitted { posed, sizes, height, colour: palette.text.into() };
            steps.show(ui, ("steps", posed.solution.clone()), || posed.solution.clone());
        }
    });
}

struct Fitted<'a> {
    posed: &'a Posed,
    sizes: [f64; 2],
    height: f32,
    colour: Colour,
}

impl Fitted<'_> {
    /// `source` tells one text from another, which is then put together only once.
    fn show(&self, ui: &mut Ui, source: (&str, String), text: impl FnOnce() -> String) {
        let language = self.posed.language;
        let [width, height] = [ui.available_width(), self.height].map(|it| it.floor().max(24.0));
        let measures = ([width, height].map(f32::to_bits), self.sizes.map(f64::to_bits));
        let shown: Rendered = rendered(ui.ctx(), (source, measures, self.colour, language), || {
            let text = text();
            let set = |size| -> Drawing {
                draw::typeset(&text, language, Style::new(size, self.colour), width.into())
            };
            (draw::largest_within(height.into(), self.sizes, set), draw::spoken(&text, language))
        });
        let (rect, response) = ui.allocate_exact_size(shown.size, Sense::hover());
        shown.paint(ui.painter(), rect.min);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &shown.spoken));
    }
}
