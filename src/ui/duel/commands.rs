//! The phase, and the choices that belong to no card: at most two buttons, always in one place.

use eframe::egui::{Align2, Id, Key, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::keys;
use super::stage::{Input, Intent, Stage};
use crate::duel::{Ask, Choice, Phase};
use crate::locale::{Worded, tr};
use crate::ui::theme::{Type, icon, paint, space};
use crate::ui::widgets::{Button, focus_if_free, text};

const PHASES: [Phase; 6] =
    [Phase::Draw, Phase::Standby, Phase::Main1, Phase::Battle, Phase::Main2, Phase::End];

struct Command {
    choice: Choice,
    text: String,
    icon: &'static str,
    key: Key,
}

pub(super) fn height(is_low: bool) -> f32 {
    if is_low { 98.0 } else { 146.0 }
}

pub(super) fn ui(ui: &mut Ui, stage: &Stage, is_low: bool, input: &mut Input) {
    ui.spacing_mut().item_spacing.y = if is_low { 2.0 } else { 6.0 };
    phases(ui, stage, if is_low { 30.0 } else { 40.0 });
    let commands = commands(stage);
    for (index, Command { choice, text, icon, key }) in commands.iter().enumerate() {
        let is_main = index == 0 && *choice != Choice::Cancel;
        let button = if is_main { Button::primary(text) } else { Button::secondary(text) };
        let button = match () {
            () if is_low => button.small(),
            () if is_main && text.chars().count() <= 16 => button.large(),
            () => button,
        };
        let response = ui.add(button.icon(icon).wide().id(Id::unique(("duel", choice))));
        if is_main
            && stage.offers.spots().next().is_none()
            && stage.offers.ask() != Some(&Ask::Move)
        {
            focus_if_free(&response);
        }
        input.on(response.clicked() || keys::pressed(ui, *key), Intent::Choose(*choice));
    }
    let in_first_main = stage.offers.ask() == Some(&Ask::Move) && stage.view.phase == Phase::Main1;
    let battle =
        stage.table.game.live().and_then(|board| board.why_not(Choice::GoTo(Phase::Battle)));
    if let Some(why) = battle.filter(|_| in_first_main) {
        text::small(ui, format!("{} {}", icon::LOCK, why.words(stage.language)));
    }
}

/// The likelier one first.
fn commands(stage: &Stage) -> Vec<Command> {
    let language = stage.language;
    let pass = match stage.offers.ask() {
        Some(Ask::Replay(_)) => tr!(language, "board-stop-attack"),
        Some(Ask::Trigger) => tr!(language, "board-no-effect"),
        Some(Ask::Position(_)) | None => return Vec::new(),
        Some(_) => tr!(language, "board-pass"),
    };
    let command = |choice, text, icon, key| Command { choice, text, icon, key };
    let mut commands = vec![
        command(Choice::GoTo(Phase::Battle), tr!(language, "board-to-battle"), icon::SWORD, Key::B),
        command(Choice::GoTo(Phase::End), tr!(language, "board-end-turn"), icon::END_TURN, Key::E),
        command(Choice::GoTo(Phase::Main2), Phase::Main2.words(language), icon::FORWARD, Key::M),
        command(Choice::Direct, tr!(language, "board-direct"), icon::SWORD, Key::D),
        command(Choice::Done, tr!(language, "board-done"), icon::CHECK, Key::D),
        command(Choice::Pass, pass, icon::FORWARD, Key::P),
        command(Choice::Cancel, tr!(language, "ui-cancel"), icon::CLOSE, Key::Backspace),
    ];
    commands.retain(|command| stage.offers.has(command.choice));
    commands
}

/// The turn, the name of the phase, and a track of all six.
fn phases(ui: &mut Ui, stage: &Stage, height: f32) {
    let (view, language, palette) = (stage.view, stage.language, stage.palette);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    if view.turn == 0 {
        return;
    }
    let (turn, phase) = (tr!(language, "board-turn", turn = view.turn), view.phase.words(language));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{turn}, {phase}")));
    let (painter, inner) = (ui.painter(), rect.shrink2(vec2(space::XS, 2.0)));
    let (words, track) = inner.split_top_bottom_at_y(inner.bottom() - height / 5.0);
    let taken = painter.text(
        words.right_center(),
        Align2::RIGHT_CENTER,
        turn,
        Type::Small.font(),
        palette.muted,
    );
    let font = Type::Strong.sized(height * 0.46);
    let name = paint::fitted(painter, &phase, font, words.width() - taken.width() - space::XS, 1);
    painter.galley(words.left_center() - vec2(0.0, name.size().y / 2.0), name, palette.text);
    let width = track.width() / PHASES.len() as f32;
    for (index, phase) in PHASES.into_iter().enumerate() {
        let corner = track.min + vec2(index as f32 * width, 0.0);
        let part = Rect::from_min_size(corner, vec2(width - 3.0, track.height()));
        if phase == view.phase {
            painter.rect_filled(part, 4.0, stage.colour(view.turn_player));
        } else {
            let colour = if phase < view.phase { palette.edge } else { palette.line };
            painter.rect_filled(part.shrink2(vec2(0.0, track.height() / 4.0)), 2.0, colour);
        }
    }
}
