//! The bouts of one round, and the dialog that takes a result from the tables.

use eframe::egui::{Align, Label, Layout, Ui, vec2};

use super::{Chosen, Errand, Shown};
use crate::duel::{PerSeat, Seat};
use crate::lesson::tournament::{Bout, Entrant, Score, System};
use crate::locale::{Language, tr};
use crate::records::StudentId;
use crate::ui::theme::{CONTROL_HEIGHT, Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Button, Dialog, text};

pub(super) enum Entered {
    /// With none, the bout is open again.
    Score(Option<Score>),
    Nothing,
}

pub(super) fn ui(ui: &mut Ui, shown: &mut Shown, language: Language) -> Option<Chosen> {
    widgets::panel(ui, |ui| {
        let (mut number, count) = (shown.round as u32 + 1, shown.rounds.len() as u32);
        let name = tr!(language, "cup-round");
        ui.horizontal(|ui| {
            text::heading(ui, &name);
            widgets::stepper(ui, &name, &mut number, 1..=count, 1, |at| format!("{at} / {count}"));
        });
        shown.round = number as usize - 1;
        ui.spacing_mut().item_spacing.y = space::XS;
        let bouts = shown.rounds.get(shown.round)?;
        let to_play = bouts.iter().filter(|bout| !bout.entrants.0.contains(&Entrant::Nobody));
        let chosen = to_play.filter_map(|bout| row(ui, shown, bout, language)).last();
        let byes = bouts.iter().filter(|bout| bout.entrants.0.contains(&Entrant::Nobody));
        let byes: Vec<_> = byes.filter_map(|it| Some(shown.name(it.winner().student()?))).collect();
        if !byes.is_empty() {
            ui.add_space(space::S);
            text::muted(ui, tr!(language, "cup-byes", names = byes.join(", ")));
        }
        chosen
    })
}

fn row(ui: &mut Ui, shown: &Shown, bout: &Bout, language: Language) -> Option<Chosen> {
    let names = bout.entrants.0.map(|entrant| entrant.student().map_or("…", |it| shown.name(it)));
    let title = names.join(" × ");
    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    let shown_row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let chosen = bout.players().and_then(|players| {
            let result = Button::symbol(icon::EDIT, tr!(language, "cup-result-of", bout = &title));
            let result =
                ui.add(result).clicked().then_some(Chosen::Errand(Errand::Result(players)));
            let play = Button::secondary(tr!(language, "cup-play")).icon(icon::PLAY).small();
            let play = play.named(tr!(language, "cup-play-bout", bout = &title));
            result.or((bout.is_open() && ui.add(play).clicked()).then_some(Chosen::Play(players)))
        });
        match bout.score {
            Some(Score::Drawn) => _ = widgets::badge(ui, Tone::Info, &tr!(language, "cup-drawn")),
            Some(Score::Walkover(_) | Score::BothAbsent) => {
                widgets::badge(ui, Tone::Neutral, &tr!(language, "cup-walkover"));
            }
            Some(Score::Won(_)) | None => {}
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let width = (ui.available_width() - space::XL) / 2.0;
            for (seat, name) in Seat::BOTH.into_iter().zip(names) {
                let words = match bout.score.is_some() && bout.winner() == bout.entrants[seat] {
                    true => Type::Strong
                        .text(format!("{} {name}", icon::TROPHY))
                        .color(palette(ui).good),
                    false => Type::Body.text(name),
                };
                ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
                    ui.add(Label::new(words).truncate())
                });
                if seat == Seat::A {
                    text::muted(ui, "×");
                }
            }
        });
        chosen
    });
    shown_row.inner
}

pub(super) fn result(
    ui: &Ui,
    shown: &Shown,
    players: PerSeat<StudentId>,
    language: Language,
) -> Option<Entered> {
    let name = |seat: Seat| shown.name(players[seat]);
    let won = |seat| (Some(Score::Won(seat)), tr!(language, "cup-won", name = name(seat)));
    let absent = |seat: Seat| {
        (Some(Score::Walkover(seat.opponent())), tr!(language, "cup-absent", name = name(seat)))
    };
    let mut scores = Vec::from(Seat::BOTH.map(won));
    if shown.tournament.system == System::RoundRobin {
        scores.push((Some(Score::Drawn), tr!(language, "cup-drawn")));
    }
    scores.extend(Seat::BOTH.map(absent));
    scores.push((Some(Score::BothAbsent), tr!(language, "cup-both-absent")));
    scores.push((None, tr!(language, "cup-not-played")));
    let dialog = Dialog::new(Seat::BOTH.map(name).join(" × ")).show(ui, |ui| {
        text::muted(ui, tr!(language, "cup-absent-advice"));
        let offer = |(score, name): (_, String)| {
            ui.add(Button::secondary(name).wide()).clicked().then_some(score)
        };
        scores.into_iter().filter_map(offer).last()
    });
    dialog.inner.map(Entered::Score).or(dialog.dismissed.then_some(Entered::Nothing))
}
