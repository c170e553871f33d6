//! One answer as the log shows it, and the parts of it that other views show too.

use eframe::egui::epaint::RectShape;
use eframe::egui::{
    Color32, CursorIcon, Frame, Label, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use super::summary;
use crate::locale::{Language, Worded, dates, tr};
use crate::records::{Answer, Asked, Ending, LoggedAnswer, Setting, Source, Verdict};
use crate::report::wording;
use crate::school::{Bearing, KeyStanding};
use crate::ui::Shared;
use crate::ui::drawn::Typeset;
use crate::ui::question::{self, Scale};
use crate::ui::theme::{Tone, Type, icon, paint, palette, radius, space};
use crate::ui::widgets::{self, text};

/// The share of a wide row that the question takes.
const QUESTION_SHARE: f32 = 0.62;
const SMALL_FIGURE_HEIGHT: f32 = 180.0;

pub(super) fn tone_and_icon(verdict: Verdict) -> (Tone, &'static str) {
    match verdict {
        Verdict::Right => (Tone::Good, icon::RIGHT),
        Verdict::Wrong => (Tone::Bad, icon::WRONG),
        Verdict::Void => (Tone::Neutral, icon::NEGATED),
    }
}

/// The whole row is a button, named after its verdict and its question.
pub(super) fn row(ui: &mut Ui, logged: &LoggedAnswer, shared: &Shared) -> Response {
    let (palette, language) = (palette(ui), shared.language);
    let ground = ui.painter().add(Shape::Noop);
    let (tone, mark) = tone_and_icon(logged.verdict());
    let content = Frame::new().inner_margin(12.0).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(12.0, space::XS);
        ui.horizontal_top(|ui| {
            ui.label(Type::Heading.text(mark).color(palette.ink(tone)));
            let is_wide = ui.available_width() >= summary::ROOM_FOR_TWO;
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() * if is_wide { QUESTION_SHARE } else { 1.0 });
                prompt(ui, &logged.answer.asked, language);
                if !is_wide {
                    answers(ui, logged, language);
                }
                ui.horizontal_wrapped(|ui| circumstances(ui, logged, shared));
            });
            if is_wide {
                ui.vertical(|ui| answers(ui, logged, language));
            }
        });
    });
    let rect = content.response.rect;
    let response = ui.interact(rect, ui.make_persistent_id("answer"), Sense::click());
    let name = || format!("{}: {}", logged.verdict().words(language), logged.answer.asked.prompt);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    let fill = if response.hovered() { palette.raised } else { palette.surface };
    let line = Stroke::new(1.0, palette.line);
    ui.painter().set(ground, RectShape::new(rect, radius::CONTROL, fill, line, StrokeKind::Inside));
    paint::focus_ring(ui, &response, radius::CONTROL);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

fn prompt(ui: &mut Ui, asked: &Asked, language: Language) {
    match &asked.posed {
        Some(posed) => ui.add(Typeset::text(&posed.prompt)),
        None if asked.prompt.is_empty() => text::muted(ui, tr!(language, "results-no-prompt")),
        None => ui.add(Label::new(&asked.prompt).wrap()),
    };
}

/// With its figure and its choices.
pub(super) fn whole_question(ui: &mut Ui, asked: &Asked, height: f32, language: Language) {
    let Some(posed) = &asked.posed else { return prompt(ui, asked, language) };
    ui.vertical(|ui| {
        question::prompt(ui, posed, Scale::Desk, height);
        question::choices(ui, &posed.shown(), Scale::Desk);
    });
}

/// A wrong answer beside the numbers that it was given to, and their key.
pub(super) fn wrongly_answered(ui: &mut Ui, asked: &Asked, answer: &str, language: Language) {
    match asked.posed.as_ref().filter(|posed| posed.figure.is_some()) {
        Some(posed) => question::prompt(ui, posed, Scale::Desk, SMALL_FIGURE_HEIGHT),
        None => prompt(ui, asked, language),
    }
    let ink = palette(ui).ink(Tone::Bad);
    captioned(ui, tr!(language, "results-given"), |ui| given(ui, asked, answer, ink));
    key(ui, asked, &KeyStanding::Sound, language);
}

fn answers(ui: &mut Ui, logged: &LoggedAnswer, language: Language) {
    response(ui, logged, language);
    if logged.verdict() != Verdict::Right || logged.key.is_struck() {
        key(ui, &logged.answer.asked, &logged.key, language);
    }
}

/// What the student handed in, or why they handed in nothing.
pub(super) fn response(ui: &mut Ui, logged: &LoggedAnswer, language: Language) {
    let Answer { asked, given: handed, ending, delivery, .. } = &logged.answer;
    let ink = palette(ui).ink(tone_and_icon(logged.verdict()).0);
    captioned(ui, tr!(language, "results-given"), |ui| {
        if !handed.is_empty() {
            given(ui, asked, handed, ink);
        }
        if handed.is_empty() || *ending != Ending::Answered {
            text::muted(ui, ending.words(language));
        }
        if !delivery.handed_back.is_empty() {
            let typed = delivery.handed_back.join("  |  ");
            text::small(ui, tr!(language, "results-handed-back", typed = typed));
        }
    });
}

/// A choice is typeset; what was typed stands exactly as it was typed.
pub(super) fn given(ui: &mut Ui, asked: &Asked, given: &str, ink: Color32) {
    match asked.choice(given) {
        Some(choice) => ui.add(Typeset::text(choice).colour(ink)),
        None => ui.add(Label::new(Type::Strong.text(given).color(ink)).wrap()),
    };
}

/// The right answer, as far as one is known.
pub(super) fn key(ui: &mut Ui, asked: &Asked, standing: &KeyStanding, language: Language) {
    let authors = asked.expected.as_str();
    if authors.is_empty() {
        return;
    }
    let caption = match standing {
        KeyStanding::Unchecked => tr!(language, "results-authors-key"),
        _ => tr!(language, "results-expected"),
    };
    captioned(ui, caption, |ui| {
        match (standing, &asked.posed) {
            (KeyStanding::Withdrawn, _) => {
                text::muted(ui, tr!(language, "results-key-withdrawn", key = authors))
            }
            (KeyStanding::Corrected(right), _) => {
                ui.add(Label::new(right).wrap());
                text::small(ui, tr!(language, "results-key-corrected", key = authors))
            }
            (_, Some(posed)) => ui.add(Typeset::text(&posed.right_answer())),
            (_, None) => ui.add(Label::new(authors).wrap()),
        };
    });
}

fn captioned(ui: &mut Ui, caption: String, content: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_min_width(72.0);
            ui.add_space(2.0);
            ui.add(Label::new(Type::Label.text(caption).color(palette(ui).muted)).extend());
        });
        ui.vertical(content);
    });
}

/// When, on what and how it was asked, and what happened to it.
pub(super) fn circumstances(ui: &mut Ui, logged: &LoggedAnswer, shared: &Shared) {
    let (answer, language) = (&logged.answer, shared.language);
    let has_figure = answer.asked.posed.as_ref().is_some_and(|posed| posed.figure.is_some());
    let bearing = answer.bearing();
    let facts = [
        Some(dates::moment(answer.at, language)),
        Some(wording::topic(&shared.library, &answer.asked.origin.topic, language)),
        answer.time.map(|time| wording::seconds(Some(time))),
        Some(answer.occasion.words(language)),
        (answer.source != Source::Bank).then(|| answer.source.words(language)),
        answer.channel().map(|channel| channel.words(language)),
        answer.manner().map(|manner| manner.words(language)),
        (bearing == Bearing::Alongside).then(|| bearing.words(language)),
        has_figure.then(|| format!("{} {}", icon::IMAGE, tr!(language, "results-with-figure"))),
    ];
    text::small(ui, facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    // Alone, a student decides each of their attacks.
    if bearing == Bearing::DecidedAttack && answer.setting == Setting::Team {
        widgets::badge(ui, Tone::Info, &format!("{} {}", icon::SWORD, bearing.words(language)));
    }
    if answer.delivery.after_hint {
        let hint = format!("{} {}", icon::IDEA, tr!(language, "report-after-hint"));
        widgets::badge(ui, Tone::Neutral, &hint);
    }
    if !logged.overrules.is_empty() {
        let first = answer.verdict.words(language);
        widgets::badge(ui, Tone::Info, &tr!(language, "results-overruled", first = first));
    }
    if logged.restarts > 0 {
        widgets::badge(
            ui,
            Tone::Warning,
            &tr!(language, "results-restarted", count = logged.restarts),
        );
    }
}
