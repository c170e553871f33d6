//! The duel's dialogs: the toss, a monster's position, the pause menu, the log and conceding.

use eframe::egui::{Align2, Grid, Rect, Sense, Stroke, Ui, vec2};

use super::card::Sprite;
use super::curtain::Patience;
use super::journal::Journal;
use super::layout::CARD;
use super::stage::{Input, Intent, Overlay, Stage};
use super::{Seating, keys};
use crate::cards::{CardNo, Position};
use crate::duel::{Ask, Choice, Seat};
use crate::locale::{Worded, tr};
use crate::ui::theme::{Tone, Type, icon, paint, space};
use crate::ui::widgets::{self, Button, Confirmation, Dialog, focus_if_free, text};

/// The prompts that are not answered on the mat.
pub(super) fn question(ui: &Ui, stage: &Stage, journal: &Journal, input: &mut Input) {
    let Some(prompt) = stage.offers.prompt else { return };
    let name = stage.name(prompt.seat);
    match prompt.ask {
        Ask::WhoStarts if journal.began_with_toss() => {
            who_starts(ui, stage, prompt.seat, tr!(stage.language, "log-toss", name = name), input);
        }
        Ask::WhoStarts => {
            who_starts(
                ui,
                stage,
                prompt.seat,
                tr!(stage.language, "board-decides", name = name),
                input,
            );
        }
        Ask::Position(card) => position(ui, stage, card, input),
        _ => {}
    }
}

/// Two buttons side by side, which the keys 1 and 2 press too. `above` adds a picture to each.
fn either(
    ui: &mut Ui,
    stage: &Stage,
    options: [(Choice, Button); 2],
    above: impl Fn(&mut Ui, Choice) -> bool,
    input: &mut Input,
) {
    let choices = [options[0].0, options[1].0];
    let typed = keys::numbered(ui, &choices);
    ui.columns(2, |columns| {
        for (ui, (choice, button)) in columns.iter_mut().zip(options) {
            let (pictured, offered) = (above(ui, choice), stage.offers.has(choice));
            let response = ui.add(button.wide().enabled(offered));
            focus_if_free(&response);
            let chosen = response.clicked() || pictured || typed == Some(choice);
            input.on(chosen && offered, Intent::Choose(choice));
        }
    });
}

fn who_starts(ui: &Ui, stage: &Stage, seat: Seat, title: String, input: &mut Input) {
    let language = stage.language;
    let shown = Dialog::new(title).show(ui, |ui| {
        coin(ui, stage, seat);
        text::muted(ui, tr!(language, "board-first-advice"));
        ui.add_space(space::S);
        let options = [
            (Choice::GoFirst, Button::primary(tr!(language, "board-go-first"))),
            (Choice::GoSecond, Button::secondary(tr!(language, "board-go-second"))),
        ];
        either(ui, stage, options, |_, _| false, input);
    });
    input.on(shown.dismissed, Intent::Open(Overlay::Pause));
}

/// It shows the initial of whoever won.
fn coin(ui: &mut Ui, stage: &Stage, seat: Seat) {
    let height = stage.layout.unit * 1.2;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (painter, palette, centre) = (ui.painter(), stage.palette, rect.center());
    paint::glow(painter, centre, rect.size() / 2.0, stage.colour(seat).gamma_multiply(0.5));
    let rim = palette.accent.lerp_to_gamma(palette.on_accent, 0.4);
    painter.circle(centre, height * 0.4, palette.accent, Stroke::new(4.0, rim));
    painter.circle_stroke(centre, height * 0.32, Stroke::new(1.5, rim));
    // The teams' names start with the same word.
    let (name, other) = (stage.name(seat), stage.name(seat.opponent()));
    let own_word = name.split(' ').find(|word| !other.split(' ').any(|theirs| theirs == *word));
    let initial: String = own_word.unwrap_or(name).chars().take(1).collect();
    let font = Type::Display.sized(height * 0.4);
    painter.text(centre, Align2::CENTER_CENTER, initial, font, palette.on_accent);
}

fn position(ui: &Ui, stage: &Stage, card: CardNo, input: &mut Input) {
    let language = stage.language;
    let title = tr!(language, "board-which-position", card = stage.card_name(card));
    let can_cancel = stage.offers.has(Choice::Cancel);
    let picture = |ui: &mut Ui, choice| {
        let height = stage.layout.unit * 1.5;
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let upright =
            Sprite::upright(Some(card), Rect::from_center_size(room.center(), CARD * height));
        let sideways = if choice == Choice::Position(Position::Defence) { 1.0 } else { 0.0 };
        Sprite { sideways, ..upright }.paint(ui.painter(), stage.cards, language);
        ui.rect_contains_pointer(room) && ui.input(|input| input.pointer.primary_clicked())
    };
    let option = |position: Position, sign| {
        (Choice::Position(position), Button::secondary(position.words(language)).icon(sign))
    };
    let shown = Dialog::new(title).show(ui, |ui| {
        let options =
            [option(Position::Attack, icon::SWORD), option(Position::Defence, icon::SHIELD)];
        either(ui, stage, options, picture, input);
        can_cancel && ui.add(Button::quiet(tr!(language, "ui-cancel")).wide()).clicked()
    });
    input.on(can_cancel && (shown.inner || shown.dismissed), Intent::Choose(Choice::Cancel));
}

pub(super) fn pause(ui: &Ui, stage: &Stage, patience: &mut Patience, input: &mut Input) {
    let (language, seating) = (stage.language, stage.table.seating);
    let humans = Seat::BOTH.into_iter().filter(|&seat| seating != Seating::Computer(seat));
    let shown = Dialog::new(tr!(language, "board-menu")).width(620.0).show(ui, |ui| {
        let resume = ui.add(Button::primary(tr!(language, "board-resume")).icon(icon::PLAY).wide());
        focus_if_free(&resume);
        input.on(resume.clicked(), Intent::Close);
        let leave = Button::secondary(tr!(language, "board-leave")).icon(icon::BACK).wide();
        input.on(ui.add(leave).clicked(), Intent::Leave);
        ui.horizontal_wrapped(|ui| {
            for seat in humans.clone().filter(|_| stage.view.outcome.is_none()) {
                let button =
                    Button::danger(tr!(language, "board-concede-as", name = stage.name(seat)));
                input.on(
                    ui.add(button.icon(icon::FLAG)).clicked(),
                    Intent::Open(Overlay::Concede(seat)),
                );
            }
        });
        text::label(ui, tr!(language, "board-responses"));
        for seat in humans {
            let label = tr!(language, "board-stop-everywhere", name = stage.name(seat));
            let mut stops = stage.table.stops_everywhere[seat];
            widgets::toggle(ui, &mut stops, &label);
            let is_changed = stops != stage.table.stops_everywhere[seat];
            input.on(is_changed, Intent::StopEverywhere(seat, stops));
        }
        if !matches!(seating, Seating::Computer(_)) {
            let mut waits = *patience == Patience::UntilAnswered;
            widgets::toggle(ui, &mut waits, &tr!(language, "board-wait-for-answer"));
            *patience = if waits { Patience::UntilAnswered } else { Patience::Brief };
        }
        key_list(ui, stage);
    });
    input.on(shown.dismissed, Intent::Close);
}

fn key_list(ui: &mut Ui, stage: &Stage) {
    let language = stage.language;
    text::label(ui, tr!(language, "board-keys"));
    let keys = [
        ("1 – 9", tr!(language, "board-key-numbers")),
        ("← ↑ → ↓ ⏎", tr!(language, "board-key-arrows")),
        ("B · M · E", tr!(language, "board-key-phases")),
        ("R · P · D", tr!(language, "board-key-respond")),
        ("Z · H · L · Esc", tr!(language, "board-key-tools")),
        ("F9", tr!(language, "board-key-sound")),
    ];
    let buy = stage.view.insight.map(|_| ("I", tr!(language, "insight-key")));
    Grid::new("keys").spacing(vec2(space::S, space::XS)).show(ui, |ui| {
        for (keys, meaning) in keys.into_iter().chain(buy) {
            widgets::badge(ui, Tone::Info, keys);
            text::small(ui, meaning);
            ui.end_row();
        }
    });
}

pub(super) fn log(ui: &Ui, stage: &Stage, journal: &Journal, input: &mut Input) {
    let shown = Dialog::new(tr!(stage.language, "board-log")).width(560.0).show(ui, |ui| {
        let close = ui.add(Button::secondary(tr!(stage.language, "board-resume")).wide());
        focus_if_free(&close);
        journal.in_full(ui, stage);
        close.clicked()
    });
    input.on(shown.inner || shown.dismissed, Intent::Close);
}

pub(super) fn concede(ui: &Ui, stage: &Stage, seat: Seat, input: &mut Input) {
    let language = stage.language;
    let question = tr!(language, "board-concede-question", name = stage.name(seat));
    let consequence =
        tr!(language, "board-concede-consequence", name = stage.name(seat.opponent()));
    let action = Button::danger(tr!(language, "board-concede")).icon(icon::FLAG);
    match widgets::confirm(ui, language, &question, &consequence, action) {
        Some(Confirmation::Confirmed) => input.intent = Some(Intent::Concede(seat)),
        Some(Confirmation::Cancelled) => input.intent = Some(Intent::Close),
        None => {}
    }
}
