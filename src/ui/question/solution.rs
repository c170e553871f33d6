//! The right answer, and the steps that lead to it.

use std::hash::Hash;

use eframe::egui::{
    Align, Id, Key, Label, Layout, Modifiers, RichText, Role, Sense, Ui, WidgetInfo, vec2,
};

use super::Scale;
use super::prompt::TALLEST;
use crate::bank::Posed;
use crate::draw::{self, Colour, Drawing, Style};
use crate::locale::tr;
use crate::ui::drawn::{language, rendered};
use crate::ui::theme::{CONTROL_HEIGHT, Type, icon, palette, space};
use crate::ui::widgets::Button;

/// The key of the hint, which is the first step, and the one that a presenter's clicker sends.
const NEXT_KEYS: [Key; 2] = [Key::F3, Key::PageDown];

#[derive(Clone, Copy, PartialEq)]
enum Pace {
    AtOnce,
    StepByStep,
}

/// All of it at once, for the teacher to look over.
pub(crate) fn solution(ui: &mut Ui, posed: &Posed, scale: Scale) {
    show(ui, posed, scale, scale.pick(340.0, TALLEST), Pace::AtOnce);
}

/// For teaching it: one step at a time, in letters as large as let all of them fit this height.
pub(crate) fn solution_in_steps(ui: &mut Ui, posed: &Posed, scale: Scale, height: f32) {
    show(ui, posed, scale, height, Pace::StepByStep);
}

fn show(ui: &mut Ui, posed: &Posed, scale: Scale, height: f32, pace: Pace) {
    let (palette, language, steps) = (palette(ui), language(ui.ctx()), posed.steps());
    let heading = |text: String| Type::Strong.text(text).size(scale.pick(19.0, 14.0));
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        let bottom = ui.cursor().top() + height;
        let title = format!("{} {}", icon::RIGHT, tr!(language, "pad-right-answer"));
        ui.label(heading(title).color(palette.good));
        answer(ui, posed, scale, height * if steps.is_empty() { 0.85 } else { 0.33 });
        if steps.is_empty() {
            return;
        }
        ui.add_space(scale.pick(space::S, space::XS));
        let title = format!("{} {}", icon::IDEA, tr!(language, "pad-solution"));
        let title = heading(title).color(palette.muted);
        let shown = if pace == Pace::StepByStep && steps.len() > 1 {
            revealed(ui, posed, steps.len(), title)
        } else {
            ui.label(title);
            steps.len()
        };
        working(ui, posed, &steps, shown, scale, bottom - ui.cursor().top());
    });
}

/// The heading, with the buttons that show more. Gives how many steps are shown.
fn revealed(ui: &mut Ui, posed: &Posed, count: usize, title: RichText) -> usize {
    let (id, language) =
        (Id::unique(("steps", &posed.prompt, &posed.solution)), language(ui.ctx()));
    // What was not on the screen a moment ago starts again from its first step.
    let pass = ui.ctx().cumulative_pass_nr();
    let kept = ui.data(|data| data.get_temp::<(usize, u64)>(id));
    let mut shown = kept.filter(|(_, seen)| seen + 1 >= pass).map_or(1, |(shown, _)| shown);
    let row = vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_height(CONTROL_HEIGHT);
        if shown < count {
            let next = tr!(language, "pad-next-step", next = shown + 1, count = count);
            let next = ui.add(Button::secondary(next).icon(icon::DOWN).small()).clicked();
            if ui.add(Button::quiet(tr!(language, "pad-all-steps")).small()).clicked() {
                shown = count;
            } else if next || is_next_pressed(ui) {
                shown += 1;
                ui.ctx().request_repaint();
            }
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(title).truncate())
        });
    });
    ui.data_mut(|data| data.insert_temp(id, (shown, pass)));
    shown
}

fn is_next_pressed(ui: &Ui) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && ui.input_mut(|input| NEXT_KEYS.iter().any(|&it| input.consume_key(Modifiers::NONE, it)))
}

fn answer(ui: &mut Ui, posed: &Posed, scale: Scale, height: f32) {
    let (colour, language): (Colour, _) = (palette(ui).good.into(), posed.language);
    let source = ("answer", format!("{:?}", posed.key), language, colour, scale);
    fitted(ui, source, height, |width, height| {
        let text = posed.right_answer();
        let set = |size| draw::typeset(&text, language, Style::new(size, colour), width);
        let sizes = scale.pick([20.0, 44.0], [14.0, 21.0]);
        (draw::largest_within(height, sizes, set), draw::spoken(&text, language))
    });
}

/// It takes the room of all the steps, so that nothing moves as they appear.
fn working(ui: &mut Ui, posed: &Posed, steps: &[&str], shown: usize, scale: Scale, height: f32) {
    let [ink, accent]: [Colour; 2] = [palette(ui).text.into(), palette(ui).accent_ink.into()];
    let language = posed.language;
    fitted(ui, (steps, shown, language, ink, scale), height, |width, height| {
        let last_size = std::cell::Cell::new(0.0);
        let set = |size| {
            last_size.set(size);
            draw::steps(steps, language, Style::new(size, ink), accent, width)
        };
        let whole = draw::largest_within(height, scale.pick([17.0, 32.0], [13.0, 17.0]), set);
        let spoken = steps[..shown].iter().map(|step| draw::spoken(step, language));
        let spoken = spoken.collect::<Vec<_>>().join("\n");
        if shown == steps.len() {
            return (whole, spoken);
        }
        let style = Style::new(last_size.get(), ink);
        let set = |steps| draw::numbered_steps(steps, language, style, accent, width);
        let mut part = set(&steps[..shown]);
        part.size = set(steps).size;
        (part.shrunk((f64::INFINITY, height)), spoken)
    });
}

/// `source` tells one text from another, which `set` then draws and words only once.
fn fitted(
    ui: &mut Ui,
    source: impl Hash + std::fmt::Debug,
    height: f32,
    set: impl FnOnce(f64, f64) -> (Drawing, String),
) {
    let [width, height] = [ui.available_width(), height].map(|it| it.floor().max(24.0));
    let key = (source, [width, height].map(f32::to_bits));
    let shown = rendered(ui.ctx(), key, || set(width.into(), height.into()));
    let (rect, response) = ui.allocate_exact_size(shown.size, Sense::hover());
    shown.paint(ui.painter(), rect.min);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &shown.spoken));
}
