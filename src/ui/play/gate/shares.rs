//! How the class did in a round: each team's share and Insight, and the commonest mistakes.

use eframe::egui::{Align, Id, Label, Layout, Ui, vec2};

use super::Scene;
use crate::gate::{CommonAnswer, Results};
use crate::locale::{Language, tr};
use crate::ui::drawn::Typeset;
use crate::ui::theme::{Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Field, text};

pub(super) const WIDTH: f32 = 460.0;

/// The two counts of a show of hands, as they are typed.
#[derive(Default)]
pub(super) struct Counting {
    typed: [String; 2],
    has_begun: bool,
}

pub(super) fn teams(ui: &mut Ui, scene: &Scene, results: &Results) {
    let Scene { gate, language, .. } = *scene;
    let sides = [(&gate.attackers, gate.seat), (&gate.defenders, gate.seat.opponent())];
    ui.spacing_mut().item_spacing.y = 2.0;
    for (side, (party, seat)) in sides.into_iter().enumerate() {
        let (share, earned) = (results.shares.map(|shares| shares[side]), gate.earned[side]);
        if share.is_none() && earned == 0 {
            continue;
        }
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 30.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                if earned > 0 {
                    let words = tr!(language, "round-insight", amount = earned);
                    ui.label(
                        Type::Heading
                            .text(format!("{} {words}", icon::IDEA))
                            .color(palette(ui).accent_ink),
                    );
                }
                if let Some(share) = share {
                    ui.label(Type::Heading.text(tr!(
                        language,
                        "round-share",
                        right = share.right,
                        all = share.of
                    )));
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(
                        Label::new(
                            Type::Heading
                                .text(party.name())
                                .color(palette(ui).seats[seat as usize]),
                        )
                        .truncate(),
                    );
                });
            },
        );
        if let Some(percent) = share.and_then(|share| share.percent()) {
            let grown = (scene.seconds / super::seal::BURST_SECONDS).min(1.0);
            widgets::meter(ui, Tone::Good, grown * percent as f32 / 100.0, ui.available_width());
        }
    }
}

pub(super) fn common_answers(ui: &mut Ui, wrong: &[CommonAnswer], language: Language) {
    if !wrong.is_empty() {
        ui.label(
            Type::Heading.text(tr!(language, "round-common-answers")).color(palette(ui).muted),
        );
    }
    for CommonAnswer { given, hint, count, .. } in wrong {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal(|ui| {
                let students = tr!(language, "round-students", count = *count);
                ui.label(Type::Heading.text(students).color(palette(ui).bad));
                given
                    .iter()
                    .for_each(|given| _ = ui.add(Label::new(Type::Title.text(given)).truncate()));
            });
            if let Some(hint) = hint {
                ui.add(Typeset::text(hint).size(Type::Lead.size()).colour(palette(ui).accent_ink));
            }
        });
    }
}

impl Counting {
    /// In a row that is filled from the right. Gives the counts whenever they change and are sound.
    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene, results: &Results) -> Option<[u32; 2]> {
        let Scene { gate, language, .. } = *scene;
        let ids = [0, 1].map(|side| Id::unique(("count", side)));
        if !std::mem::replace(&mut self.has_begun, true) {
            match results.shares {
                Some(shares) => self.typed = shares.map(|share| share.right.to_string()),
                None => ui.memory_mut(|memory| memory.request_focus(ids[0])),
            }
        }
        let read = |typed: &str, side: usize| {
            typed.trim().parse().ok().filter(|it| *it <= results.team_sizes[side])
        };
        let (mut has_changed, mut moves_on) = (false, false);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            text::strong(ui, format!("{} {}", icon::HAND, tr!(language, "round-count")));
            for (side, party) in [&gate.attackers, &gate.defenders].into_iter().enumerate() {
                ui.add_space(space::XS);
                let is_faulty =
                    !self.typed[side].is_empty() && read(&self.typed[side], side).is_none();
                ui.label(Type::Body.text(party.name()));
                let field = Field::new(
                    tr!(language, "round-count-of", name = party.name()),
                    &mut self.typed[side],
                );
                let field = ui.add(field.unlabelled().font(Type::Lead).width(56.0).id(ids[side]));
                let ink = if is_faulty { palette(ui).bad } else { palette(ui).muted };
                ui.label(Type::Body.text(format!("/ {}", results.team_sizes[side])).color(ink));
                has_changed |= field.changed();
                moves_on |= side == 0 && widgets::submitted(&field);
            }
        });
        // Only now, or the second field would take the same Enter.
        if moves_on {
            ui.memory_mut(|memory| memory.request_focus(ids[1]));
        }
        Some([read(&self.typed[0], 0)?, read(&self.typed[1], 1)?]).filter(|_| has_changed)
    }
}
