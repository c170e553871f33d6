//! The dialogs of table mode: seating, an attack, and a change of Life Points.

use eframe::egui::Ui;
use rand::seq::SliceRandom;

use crate::duel::{PerSeat, Seat};
use crate::gate::{Aim, Attack, Member};
use crate::lesson::{Place, TableCommand, TableGame};
use crate::locale::{Language, tr};
use crate::records::StudentId;
use crate::ui::Shared;
use crate::ui::roll::Roll;
use crate::ui::theme::{Type, icon};
use crate::ui::widgets::{self, Button, Confirmation, Dialog, Field, text};

const MOST_POINTS: u32 = TableGame::MOST_POINTS;
/// For a whiteboard, which has no keyboard.
const STEPS: [u32; 4] = [1000, 500, 100, 50];

pub(super) enum Overlay {
    Pair(PerSeat<Option<StudentId>>),
    Class,
    Clear(u32),
    /// It asks nothing.
    Fetch(u32),
    /// Each with the number as it is typed.
    Attack(Place, String),
    Life(Place, String),
}

pub(super) fn ui(
    ui: &Ui,
    overlay: &mut Option<Overlay>,
    tables: &[TableGame],
    roll: &mut Roll,
    shared: &mut Shared,
) -> Option<TableCommand> {
    let language = shared.language;
    let game = |at: &Place| tables.iter().find(|game| game.number == at.table);
    let name = |at: &Place| game(at).map_or("", |game| &game.players[at.seat].name);
    let (action, is_dismissed) = match overlay.as_mut()? {
        Overlay::Fetch(table) => (Some(TableCommand::Fetch(*table)), true),
        Overlay::Clear(table) => {
            let (question, button) =
                (tr!(language, "tables-clear", number = *table), tr!(language, "tables-clear-yes"));
            let effect = tr!(language, "saved-delete-effect");
            let answer =
                widgets::confirm(ui, language, &question, &effect, Button::danger(button))?;
            ((answer == Confirmation::Confirmed).then_some(TableCommand::Clear(*table)), true)
        }
        Overlay::Pair(chosen) => dialog(ui, tr!(language, "tables-add"), 600.0, language, |ui| {
            roll.class_ui(ui, shared);
            pair(ui, chosen, &free(roll.present(), tables), language)
        }),
        Overlay::Class => dialog(ui, tr!(language, "tables-seat-all"), 1000.0, language, |ui| {
            roll.class_ui(ui, shared);
            roll.attendance_ui(ui, language);
            let seat =
                ui.add(Button::primary(tr!(language, "tables-draw-pairs")).icon(icon::SHUFFLE));
            seat.clicked().then(|| {
                roll.keep_attendance(shared);
                TableCommand::Seat(drawn_pairs(free(roll.present(), tables), shared))
            })
        }),
        Overlay::Attack(place, typed) => {
            let title = tr!(language, "tables-attacks", name = name(place));
            dialog(ui, title, 560.0, language, |ui| attack(ui, *place, typed, language))
        }
        Overlay::Life(place, typed) => {
            let title = tr!(language, "tables-life-title", name = name(place));
            dialog(ui, title, 560.0, language, |ui| {
                life(ui, *place, game(place)?.life[place.seat], typed, language)
            })
        }
    };
    overlay.take_if(|_| is_dismissed || action.is_some());
    action
}

fn dialog(
    ui: &Ui,
    title: String,
    width: f32,
    language: Language,
    content: impl FnOnce(&mut Ui) -> Option<TableCommand>,
) -> (Option<TableCommand>, bool) {
    let cancel = |ui: &mut Ui| ui.add(Button::quiet(tr!(language, "ui-cancel"))).clicked();
    let shown =
        Dialog::new(title).width(width).show(ui, |ui| (content(ui), widgets::actions(ui, cancel)));
    (shown.inner.0, shown.inner.1 || shown.dismissed)
}

/// Those who are in no duel that is still going on.
fn free(mut present: Vec<Member>, tables: &[TableGame]) -> Vec<Member> {
    let playing = || tables.iter().filter(|it| !it.is_over()).flat_map(|it| &it.players.0);
    present.retain(|member| playing().all(|player| player.id != member.id));
    present
}

fn drawn_pairs(mut students: Vec<Member>, shared: &mut Shared) -> Vec<PerSeat<Member>> {
    students.shuffle(&mut shared.chance);
    students.as_chunks().0.iter().cloned().map(PerSeat).collect()
}

fn pair(
    ui: &mut Ui,
    chosen: &mut PerSeat<Option<StudentId>>,
    free: &[Member],
    language: Language,
) -> Option<TableCommand> {
    ui.horizontal_wrapped(|ui| {
        for seat in Seat::BOTH {
            let other = chosen[seat.opponent()];
            let names =
                free.iter().map(|it| (Some(it.id), it.name.clone())).filter(|it| it.0 != other);
            let label = tr!(language, "setup-name", number = seat as usize + 1);
            widgets::dropdown(ui, &label, &mut chosen[seat], names);
        }
    });
    let [one, other] = chosen.0.map(|id| free.iter().find(|member| Some(member.id) == id).cloned());
    let players = one.zip(other).map(|(one, other)| PerSeat([one, other]));
    let seat = ui.add(Button::primary(tr!(language, "tables-seat")).enabled(players.is_some()));
    players.filter(|_| seat.clicked()).map(|players| TableCommand::Seat(vec![players]))
}

/// The number, if it is one, and whether Enter was pressed.
fn points(
    ui: &mut Ui,
    label: String,
    typed: &mut String,
    language: Language,
) -> (Option<u32>, bool) {
    let number = typed.trim().parse::<u32>().ok().filter(|&number| number <= MOST_POINTS);
    let is_faulty = number.is_none() && !typed.trim().is_empty();
    let problem = is_faulty.then(|| tr!(language, "tables-not-points", limit = MOST_POINTS));
    let field = ui.add(Field::new(label, typed).font(Type::Title).problem(problem));
    let is_entered = widgets::submitted(&field);
    widgets::focus_if_free(&field);
    ui.horizontal_wrapped(|ui| {
        for step in STEPS {
            if ui.add(Button::secondary(format!("+{step}"))).clicked() {
                *typed = (number.unwrap_or_default() + step).min(MOST_POINTS).to_string();
            }
        }
        if ui.add(Button::symbol(icon::DELETE, tr!(language, "ui-delete"))).clicked() {
            typed.clear();
        }
    });
    (number, is_entered)
}

fn attack(
    ui: &mut Ui,
    place: Place,
    typed: &mut String,
    language: Language,
) -> Option<TableCommand> {
    let (atk, _) = points(ui, tr!(language, "tables-atk"), typed, language);
    let direct = Button::primary(tr!(language, "tables-direct")).enabled(atk.is_some());
    let aims =
        [(Aim::Monster, Button::primary(tr!(language, "tables-monster"))), (Aim::Direct, direct)];
    let mut chosen = None;
    widgets::two_columns(ui, 0.5, aims, |ui, (aim, button)| {
        if ui.add(button.icon(icon::SWORD).large().wide()).clicked() {
            chosen = Some(Attack { aim, atk: atk.unwrap_or_default(), stars: None });
        }
    });
    text::small(ui, tr!(language, "tables-direct-advice"));
    chosen.map(|attack| TableCommand::Attack(place, attack))
}

fn life(
    ui: &mut Ui,
    place: Place,
    from: u32,
    typed: &mut String,
    language: Language,
) -> Option<TableCommand> {
    let (amount, is_entered) = points(ui, tr!(language, "tables-amount"), typed, language);
    let sign = ui.horizontal_wrapped(|ui| {
        let loses = Button::primary(tr!(language, "tables-loses")).icon(icon::MINUS).large();
        let loses = ui.add(loses.enabled(amount.is_some())).clicked() || is_entered;
        let gains = Button::secondary(tr!(language, "tables-gains")).icon(icon::ADD).large();
        loses.then_some(-1).or(ui.add(gains.enabled(amount.is_some())).clicked().then_some(1))
    });
    Some(TableCommand::ChangeLife { place, from, by: sign.inner? * i64::from(amount?) })
}
