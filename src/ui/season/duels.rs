//! The duels that a student has finished, each with its replay where that is kept.

use eframe::egui::{Align, Layout, Ui, vec2};

use super::campaign::subject;
use super::ending::headline;
use super::portrait;
use crate::locale::{dates, tr};
use crate::records::DuelId;
use crate::season::{Character, PastDuel};
use crate::ui::Shared;
use crate::ui::theme::{Type, icon, palette};
use crate::ui::widgets::{self, Button, text};

const MOST_LISTED: usize = 60;
const ROW: f32 = 52.0;

/// Gives the duel that is to be watched.
pub(super) fn ui(ui: &mut Ui, duels: &[PastDuel], shared: &Shared) -> Option<DuelId> {
    let language = shared.language;
    if duels.is_empty() {
        let (title, advice) =
            (tr!(language, "season-no-duels"), tr!(language, "season-no-duels-advice"));
        return widgets::empty_state(ui, icon::SWORD, &title, &advice, |_| None);
    }
    widgets::scroll(ui, "duels", |ui| {
        widgets::column(ui, 820.0, |ui| {
            let listed = duels.iter().take(MOST_LISTED);
            listed.fold(None, |wanted, duel| {
                widgets::panel(ui, |ui| row(ui, duel, shared)).or(wanted)
            })
        })
    })
}

fn row(ui: &mut Ui, duel: &PastDuel, shared: &Shared) -> Option<DuelId> {
    let (language, when) = (shared.language, dates::moment(duel.at(), shared.language));
    let (character, title, detail, fortune, replay) = match duel {
        PastDuel::Other(duel) => (None, duel.title.as_str(), when, None, Some(duel.id)),
        PastDuel::Campaign { encounter, has_replay } => {
            let (character, answers) = (Character::of(&encounter.foe), encounter.answers);
            let counts = tr!(language, "closing-total", right = answers.right, asked = answers.of);
            let detail = [subject(&encounter.foe, shared), counts, when].join("  ·  ");
            let replay = has_replay.then_some(encounter.duel);
            (Some(character), character.name.get(language), detail, encounter.fortune, replay)
        }
    };
    let (size, layout) = (vec2(ui.available_width(), ROW), Layout::right_to_left(Align::Center));
    let shown = ui.allocate_ui_with_layout(size, layout, |ui| {
        let watch = Button::secondary(tr!(language, "season-watch")).icon(icon::VISIBLE);
        let watch = watch.named(tr!(language, "season-watch-duel", title = title));
        let wanted = replay.filter(|_| ui.add(watch).clicked());
        if let Some((tone, words)) = fortune.map(|it| headline(it, language)) {
            widgets::badge(ui, tone, &words);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            match character {
                Some(character) => portrait::medal(ui, character, ROW),
                None => {
                    _ = ui.label(Type::Title.text(icon::CLASS).size(ROW).color(palette(ui).edge))
                }
            }
            ui.vertical(|ui| {
                text::strong(ui, title);
                text::small(ui, detail);
            });
        });
        wanted
    });
    shown.inner
}
