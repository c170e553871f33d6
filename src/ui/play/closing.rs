//! The closing screen for the class: what was learnt, what was missed, and who has improved.

use eframe::egui::{Frame, Ui, vec2};

use super::class_season::SeasonPanel;
use crate::duel::{PerSeat, Seat};
use crate::host::{Fault, Host, Pending};
use crate::lesson::{Closing, DuelView, GateView, Review, ScreenView};
use crate::locale::{Language, Worded, tr};
use crate::records::Setting;
use crate::ui::Shared;
use crate::ui::question::{self, Scale};
use crate::ui::theme::{Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Button, text};

const NARROWEST_SCORE: f32 = 180.0;

pub(super) struct ClosingScreen {
    reading: Pending<Result<Review, Fault>>,
    review: Option<Result<Review, Fault>>,
    /// Which of the missed questions is shown.
    missed: usize,
    season: SeasonPanel,
    /// The verdicts as they stood when the figures were read.
    judged: Option<Vec<GateView>>,
}

pub(super) enum Next {
    AnotherDuel,
    ExitTicket,
    Done,
}

impl ClosingScreen {
    pub(super) fn new(host: &Host) -> Self {
        let season = SeasonPanel::default();
        Self { reading: host.review(), review: None, missed: 0, season, judged: None }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        view: &ScreenView,
        duel: Option<&DuelView>,
        shared: &Shared,
    ) -> Option<Next> {
        let (language, closing) = (shared.language, view.closing?);
        if *self.judged.get_or_insert_with(|| view.judged.clone()) != view.judged {
            *self = Self { judged: Some(view.judged.clone()), ..Self::new(&shared.host) };
        }
        self.review = self.reading.take().or(self.review.take());
        let page = Frame::new().inner_margin(vec2(space::L, space::M)).show(ui, |ui| {
            let next = widgets::footer(ui, |ui| buttons(ui, closing, duel, language));
            ui.horizontal(|ui| {
                text::title(ui, tr!(language, "closing-title"));
                if let Some(bell) = super::bell(ui, view, shared.host.now(), language) {
                    widgets::badge(ui, Tone::Info, &format!("{} {bell}", icon::CLOCK));
                }
            });
            widgets::scroll(ui, "closing", |ui| match &self.review {
                Some(Ok(review)) if review.total.of > 0 => widgets::side_by_side(
                    ui,
                    0.42,
                    |ui| {
                        season(ui, &mut self.season, view, shared);
                        learnt(ui, review, shared);
                    },
                    |ui| missed(ui, review, &mut self.missed, language),
                ),
                Some(Ok(_)) => {
                    season(ui, &mut self.season, view, shared);
                    text::muted(ui, tr!(language, "closing-no-answers"));
                }
                Some(Err(fault)) => _ = widgets::banner(ui, Tone::Bad, &fault.words(language)),
                None => {}
            });
            next
        });
        page.inner
    }
}

fn buttons(
    ui: &mut Ui,
    closing: Closing,
    duel: Option<&DuelView>,
    language: Language,
) -> Option<Next> {
    let is_wide = widgets::has_room_for_two(ui);
    let done = ui.add(Button::primary(tr!(language, "closing-done")).icon(icon::CHECK).large());
    widgets::focus_if_free(&done);
    let mut next = (done.clicked() && !super::is_key_held(ui)).then_some(Next::Done);
    for (is_offered, name, sign, own) in [
        (closing.offers_duel, tr!(language, "closing-another"), icon::SWORD, Next::AnotherDuel),
        (
            closing.offers_round,
            tr!(language, "closing-exit-ticket"),
            icon::QUESTION,
            Next::ExitTicket,
        ),
    ] {
        let button = Button::secondary(name).icon(sign);
        if is_offered && ui.add(if is_wide { button.large() } else { button.small() }).clicked() {
            next = Some(own);
        }
    }
    let has_room = ui.available_size_before_wrap().x >= NARROWEST_SCORE;
    if let Some(DuelView { names, wins, .. }) = duel.filter(|duel| duel.is_decided && has_room) {
        let [a, b] = Seat::BOTH;
        let score =
            format!("{}  {}  {} : {}  {}", icon::TROPHY, names[a], wins[a], wins[b], names[b]);
        widgets::rest_of_row(ui, Type::Heading.text(score));
    }
    next
}

fn season(ui: &mut Ui, panel: &mut SeasonPanel, view: &ScreenView, shared: &Shared) {
    if let Some(class) = view.class.filter(|_| view.setting != Setting::Practice) {
        let teams = view.teams.as_ref();
        let names = teams.map(|teams| PerSeat::from_fn(|seat| teams[seat].name().to_owned()));
        panel.ui(ui, class, names, shared);
    }
}

fn learnt(ui: &mut Ui, review: &Review, shared: &Shared) {
    let language = shared.language;
    widgets::panel(ui, |ui| {
        let (right, asked) = (review.total.right, review.total.of);
        let total = tr!(language, "closing-total", right = right, asked = asked);
        ui.label(Type::Title.text(total).color(palette(ui).accent_ink));
        if review.rebounds_won > 0 {
            text::muted(ui, tr!(language, "closing-rebounds", count = review.rebounds_won));
        }
        for (origin, count) in &review.skills {
            let skill = shared.library.skill_name(&origin.skill_id(), language);
            ui.label(Type::Lead.text(format!("{skill}  ·  {}/{}", count.right, count.of)));
            let share = count.percent().unwrap_or_default() as f32 / 100.0;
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
            question::solution_in_steps(ui, posed, Scale::Projector, 340.0);
        }
    });
}
