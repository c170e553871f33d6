//! The closing screen for the class: what was learnt, what was missed, and who has improved.

use eframe::egui::{Frame, Ui, vec2};

use crate::duel::Seat;
use crate::lesson::{Lesson, Review, Stand};
use crate::locale::{Language, tr};
use crate::ui::Shared;
use crate::ui::question::{self, Scale};
use crate::ui::theme::{Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Button, text};

pub(super) struct Closing {
    review: Option<Review>,
    /// Which of the missed questions is shown.
    missed: usize,
}

pub(super) enum Next {
    AnotherDuel,
    Done,
}

impl Closing {
    pub(super) fn new(lesson: &Lesson, shared: &mut Shared) -> Self {
        let review = shared.report(lesson.review(&shared.records));
        Self { review: review.filter(|review| review.total.asked > 0), missed: 0 }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, lesson: &Lesson, shared: &Shared) -> Option<Next> {
        let language = shared.language;
        let page = Frame::new().inner_margin(vec2(space::L, space::M)).show(ui, |ui| {
            let next = widgets::footer(ui, |ui| buttons(ui, lesson, language));
            text::title(ui, tr!(language, "closing-title"));
            widgets::scroll(ui, "closing", |ui| match &self.review {
                Some(review) => widgets::side_by_side(
                    ui,
                    0.42,
                    |ui| learnt(ui, review, shared),
                    |ui| missed(ui, review, &mut self.missed, language),
                ),
                None => _ = text::muted(ui, tr!(language, "closing-no-answers")),
            });
            next
        });
        page.inner
    }
}

fn buttons(ui: &mut Ui, lesson: &Lesson, language: Language) -> Option<Next> {
    let done = ui.add(Button::primary(tr!(language, "closing-done")).icon(icon::CHECK).large());
    widgets::focus_if_free(&done);
    let mut next = (done.clicked() && !super::is_key_held(ui)).then_some(Next::Done);
    let Some(contest) = lesson.contest().filter(|contest| contest.stand == Stand::Over) else {
        return next;
    };
    let again = Button::secondary(tr!(language, "closing-another")).icon(icon::SWORD).large();
    if lesson.has_time_for_another_duel() && ui.add(again).clicked() {
        next = Some(Next::AnotherDuel);
    }
    let (names, wins) = (contest.names(), contest.wins);
    let [a, b] = Seat::BOTH;
    let score = format!("{}  {}  {} : {}  {}", icon::TROPHY, names[a], wins[a], wins[b], names[b]);
    widgets::rest_of_row(ui, Type::Heading.text(score));
    next
}

fn learnt(ui: &mut Ui, review: &Review, shared: &Shared) {
    let language = shared.language;
    widgets::panel(ui, |ui| {
        let (right, asked) = (review.total.right, review.total.asked);
        let total = tr!(language, "closing-total", right = right, asked = asked);
        ui.label(Type::Title.text(total).color(palette(ui).accent_ink));
        if review.rebounds_won > 0 {
            text::muted(ui, tr!(language, "closing-rebounds", count = review.rebounds_won));
        }
        for (origin, tally) in &review.skills {
            let skill = shared.library.skill_name(origin, language);
            ui.label(Type::Lead.text(format!("{skill}  ·  {}/{}", tally.right, tally.asked)));
            let share = tally.accuracy().unwrap_or_default() as f32;
            widgets::meter(ui, Tone::Good, share, ui.available_width());
        }
    });
    if !review.improved.is_empty() {
        let heading = format!("{} {}", icon::STAR, tr!(language, "closing-praise"));
        widgets::section(ui, &heading, |ui| {
            text::muted(ui, tr!(language, "closing-praise-why"));
            ui.label(Type::Heading.text(review.improved.join(", ")).color(palette(ui).good));
        });
    }
}

fn missed(ui: &mut Ui, review: &Review, shown: &mut usize, language: Language) {
    if review.missed.is_empty() {
        let (title, advice) = (tr!(language, "closing-flawless"), tr!(language, "closing-harder"));
        return widgets::empty_state(ui, icon::TROPHY, &title, &advice, |_| ());
    }
    widgets::section(ui, &tr!(language, "closing-missed"), |ui| {
        let tab = |(at, (_, times)): (usize, &(_, u32))| {
            (at, tr!(language, "closing-missed-tab", number = at + 1, times = times))
        };
        widgets::tabs(ui, shown, review.missed.iter().enumerate().map(tab));
        if let Some((posed, _)) = review.missed.get(*shown) {
            question::prompt(ui, posed, Scale::Projector, 170.0);
            question::solution(ui, posed, Scale::Projector);
        }
    });
}
