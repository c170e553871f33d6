//! Table mode: every table with its two players and their Life Points.

mod dialogs;

use eframe::egui::{Align, Layout, Ui};

use crate::duel::{PerSeat, Seat};
use crate::gate::{Aim, Answering};
use crate::lesson::{GameView, Place, ScreenView, TableCommand, TableGame};
use crate::locale::{Language, tr};
use crate::records::{ChallengeId, Verdict};
use crate::ui::roll::{self, Roll};
use crate::ui::teacher::Tab;
use crate::ui::theme::{Tone, Type, icon, space};
use crate::ui::widgets::{self, Button, ListRow, text};
use crate::ui::{Route, Shared};
use dialogs::Overlay;

const TABLE_WIDTH: f32 = 310.0;
/// With less left of the footer, the button for devices is only a sign.
const ROOM_FOR_WORDS: f32 = 420.0;

#[derive(Default)]
pub(super) struct TablesScreen {
    roll: Option<Roll>,
    overlay: Option<Overlay>,
}

pub(super) enum TablesAction {
    Command(TableCommand),
    Teacher,
    Devices,
    Leave(Route),
}

impl TablesScreen {
    /// A Trap may still stop a direct attack, so its damage is proposed and not taken.
    pub(super) fn after_gate(&mut self, view: &ScreenView, closed: ChallengeId) -> Option<()> {
        let gate = view.judged.iter().find(|gate| gate.id == closed)?;
        let attack = gate.purpose.attack().filter(|attack| attack.aim == Aim::Direct)?;
        gate.deciding.as_ref().filter(|mark| mark.verdict != Verdict::Wrong)?;
        let place = Place { table: gate.table?, seat: gate.seat.opponent() };
        self.overlay = Some(Overlay::Life(place, attack.atk.to_string()));
        None
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        view: &ScreenView,
        shared: &mut Shared,
    ) -> Option<TablesAction> {
        let (GameView::Tables(tables, asking), language) = (&view.game, shared.language) else {
            return None;
        };
        let roll = self.roll.get_or_insert_with(|| Roll::new(view.class, shared));
        let (action, back) = widgets::page(ui, language, &tr!(language, "title-tables"), |ui| {
            if roll.students.len() < 2 && tables.is_empty() {
                let route = Route::Teacher(Tab::Classes);
                return roll::no_class(ui, language).then_some(TablesAction::Leave(route));
            }
            let action = widgets::footer(ui, |ui| footer(ui, view, &mut self.overlay, language));
            widgets::scroll(ui, "tables", |ui| {
                grid(ui, tables, asking, &mut self.overlay, language)
            });
            action
        });
        let chosen =
            dialogs::ui(ui, &mut self.overlay, tables, roll, shared).map(TablesAction::Command);
        chosen.or(action).or(back.then_some(TablesAction::Leave(Route::Title)))
    }
}

fn footer(
    ui: &mut Ui,
    view: &ScreenView,
    overlay: &mut Option<Overlay>,
    language: Language,
) -> Option<TablesAction> {
    if ui.add(Button::primary(tr!(language, "tables-add")).icon(icon::ADD)).clicked() {
        *overlay = Some(Overlay::Pair(PerSeat::default()));
    }
    if ui.add(Button::secondary(tr!(language, "tables-seat-all")).icon(icon::CLASS)).clicked() {
        *overlay = Some(Overlay::Class);
    }
    let teacher = ui.add(Button::secondary(tr!(language, "title-teacher")).icon(icon::TEACHER));
    let devices = match ui.available_width() > ROOM_FOR_WORDS {
        true => Button::secondary(tr!(language, "devices-use")).icon(icon::PHONE),
        false => Button::symbol(icon::PHONE, tr!(language, "devices-use")),
    };
    let turns_on = view.answering != Answering::Devices && ui.add(devices).clicked();
    widgets::rest_of_row(ui, Type::Body.text(tr!(language, "tables-advice")));
    teacher.clicked().then_some(TablesAction::Teacher).or(turns_on.then_some(TablesAction::Devices))
}

fn grid(
    ui: &mut Ui,
    tables: &[TableGame],
    asking: &[u32],
    overlay: &mut Option<Overlay>,
    language: Language,
) {
    if tables.is_empty() {
        let (title, advice) = (tr!(language, "tables-none"), tr!(language, "tables-none-advice"));
        widgets::empty_state(ui, icon::TABLE, &title, &advice, |_| ());
    }
    let columns = ((ui.available_width() / TABLE_WIDTH) as usize).max(1);
    for row in tables.chunks(columns) {
        ui.columns(columns, |places| {
            for (ui, game) in places.iter_mut().zip(row) {
                let opened = widgets::panel(ui, |ui| {
                    table(ui, game, asking.contains(&game.number), language)
                });
                *overlay = opened.or(overlay.take());
            }
        });
    }
}

fn table(ui: &mut Ui, game: &TableGame, is_asking: bool, language: Language) -> Option<Overlay> {
    let mut opened = None;
    ui.spacing_mut().item_spacing = [space::XS, 2.0].into();
    let from_right = |ui: &mut Ui, height, content: &mut dyn FnMut(&mut Ui)| {
        let size = [ui.available_width(), height].into();
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), content);
    };
    from_right(ui, 24.0, &mut |ui| {
        let clear =
            Button::symbol(icon::CLOSE, tr!(language, "tables-clear", number = game.number));
        if ui.add(clear.small()).clicked() {
            opened = Some(Overlay::Clear(game.number));
        }
        if game.is_over() {
            widgets::badge(ui, Tone::Good, &tr!(language, "tables-over"));
        }
        let fetch = Button::quiet(tr!(language, "tables-fetch")).icon(icon::QUESTION).small();
        if is_asking && ui.add(fetch).clicked() {
            opened = Some(Overlay::Fetch(game.number));
        }
        let name = tr!(language, "tables-table", number = game.number);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| text::label(ui, name));
    });
    for seat in Seat::BOTH {
        let (place, name) = (Place { table: game.number, seat }, &game.players[seat].name);
        from_right(ui, ListRow::HEIGHT, &mut |ui| {
            let life = game.life[seat];
            let named = tr!(language, "tables-life-of", name = name, life = life);
            if ui.add(Button::secondary(life.to_string()).named(named).min_width(72.0)).clicked() {
                opened = Some(Overlay::Life(place, String::new()));
            }
            let sign = if game.is_over() && life > 0 { icon::TROPHY } else { icon::SWORD };
            if ui
                .add_enabled(!game.is_over() && !is_asking, ListRow::new(name).icon(sign))
                .clicked()
            {
                opened = Some(Overlay::Attack(place, String::new()));
            }
        });
    }
    opened
}
