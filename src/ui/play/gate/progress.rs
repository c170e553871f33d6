//! Who has handed in, and who is still missing. It never shows what anybody chose.

use eframe::egui::{
    Align, Frame, Id, Key, Layout, Margin, Panel, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use super::Scene;
use crate::draw::choice_letter;
use crate::gate::{Answering, CardShown, Member, Progress, StageView};
use crate::locale::{Language, tr};
use crate::records::{StudentId, plain_letters};
use crate::ui::theme::{Tone, Type, icon, paint, palette, space};
use crate::ui::widgets::{self, Button, Dialog};

const LONGEST_NAME: f32 = 130.0;
const CHIP_HEIGHT: f32 = 26.0;

/// The student whose card the teacher is keying in.
#[derive(Default)]
pub(super) struct Keying(Option<Member>);

pub(super) fn count(ui: &mut Ui, Progress(students): &Progress, language: Language) {
    let (given, all) = (students.iter().filter(|(_, is_in)| *is_in).count(), students.len());
    ui.allocate_ui_with_layout(vec2(230.0, 50.0), Layout::top_down(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(Type::Title.text(tr!(language, "round-in", given = given, all = all)).size(26.0));
        widgets::meter(ui, Tone::Good, given as f32 / all.max(1) as f32, 210.0);
    });
}

/// Each name keeps its place, so that a student finds their own.
pub(super) fn names(
    ui: &mut Ui,
    scene: &Scene,
    Progress(students): &Progress,
    keying: &mut Keying,
) -> Option<Vec<(StudentId, CardShown)>> {
    let mut students: Vec<_> = students.iter().collect();
    students.sort_by_cached_key(|(member, _)| plain_letters(&member.name));
    let most = 0.45 * ui.available_height();
    let frame = Frame::new().inner_margin(Margin { top: 6, ..Margin::ZERO });
    Panel::bottom("names").resizable(false).show_separator_line(false).frame(frame).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
            ui.spacing_mut().interact_size.y = CHIP_HEIGHT;
            ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    for (member, is_in) in students {
                        if chip(ui, scene, member, *is_in) {
                            keying.0 = Some(member.clone());
                        }
                    }
                });
            });
        },
    );
    keying.ui(ui, scene)
}

fn chip(ui: &mut Ui, scene: &Scene, member: &Member, is_in: bool) -> bool {
    let palette = palette(ui);
    let is_keyable = scene.gate.answering == Answering::Cards;
    let number = scene.cards.number_of(member.id).filter(|_| is_keyable);
    let name =
        number.map_or_else(|| member.name.clone(), |number| format!("{number} {}", member.name));
    let words = paint::fitted(ui.painter(), &name, Type::Label.font(), LONGEST_NAME, 1);
    let (_, rect) = ui.allocate_space(vec2(words.size().x + 32.0, CHIP_HEIGHT));
    let response = ui.interact(
        rect,
        Id::unique(("chip", member.id)),
        if is_keyable { Sense::click() } else { Sense::hover() },
    );
    let label = match is_in {
        true => tr!(scene.language, "round-has-answered", name = &member.name),
        false => tr!(scene.language, "round-is-missing", name = &member.name),
    };
    response.widget_info(|| {
        WidgetInfo::labeled(if is_keyable { Role::Button } else { Role::Label }, true, &label)
    });
    let (fill, edge, ink, sign) = match is_in {
        true => (palette.wash(palette.good), palette.wash(palette.good), palette.good, icon::CHECK),
        false => (palette.surface, palette.edge, palette.text, icon::CLOCK),
    };
    let painter = ui.painter();
    painter.rect(rect, CHIP_HEIGHT / 2.0, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    painter.text(
        rect.left_center() + vec2(7.0, 0.0),
        eframe::egui::Align2::LEFT_CENTER,
        sign,
        Type::Label.font(),
        if is_in { ink } else { palette.muted },
    );
    painter.galley(rect.left_center() + vec2(24.0, -words.size().y / 2.0), words, ink);
    paint::focus_ring(ui, &response, CHIP_HEIGHT / 2.0);
    response.clicked()
}

impl Keying {
    /// A letter's key shows the class nothing, as a click on it would.
    fn ui(&mut self, ui: &Ui, scene: &Scene) -> Option<Vec<(StudentId, CardShown)>> {
        let (student, language) = (self.0.as_ref()?, scene.language);
        let StageView::Working(question, _) = &scene.gate.stage else { return None };
        let keys =
            [Key::A, Key::B, Key::C, Key::D].into_iter().take(question.shown()?.choices().len());
        let shown =
            Dialog::new(tr!(language, "round-key-in", name = &student.name)).show(ui, |ui| {
                widgets::text::muted(ui, tr!(language, "round-key-in-advice"));
                let picked = ui.horizontal(|ui| {
                    keys.enumerate().fold(None, |picked, (place, key)| {
                        let is_clicked = ui
                            .add(Button::secondary(choice_letter(place)).large().min_width(96.0))
                            .clicked();
                        (is_clicked || ui.input(|input| input.key_pressed(key)))
                            .then_some(place)
                            .or(picked)
                    })
                });
                (
                    picked.inner,
                    widgets::actions(ui, |ui| {
                        ui.add(Button::quiet(tr!(language, "ui-cancel"))).clicked()
                    }),
                )
            });
        let (picked, is_cancelled) = shown.inner;
        let student = self.0.take_if(|_| picked.is_some() || is_cancelled || shown.dismissed)?;
        Some(vec![(student.id, CardShown::Keyed(picked?))])
    }
}
