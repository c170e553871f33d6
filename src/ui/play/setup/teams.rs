//! The two teams before a lesson: made by the app, and then the teacher's to change and keep.

use eframe::egui::Ui;

use crate::duel::Seat;
use crate::gate::Member;
use crate::lesson::TeamMaking;
use crate::lesson::teams::Teams;
use crate::locale::{Language, tr};
use crate::office::teams::ClassRecord;
use crate::records::StudentId;
use crate::ui::Shared;
use crate::ui::play::roster::{self, Edit, Entry};
use crate::ui::roll::Roll;
use crate::ui::theme::{Type, icon, palette};
use crate::ui::widgets::{self, Button, Dialog, Field, text, worded};

const LONGEST_NAME: usize = 24;

#[derive(Default)]
pub(super) struct TeamsEditor {
    pub(super) teams: Teams,
    /// For later lessons.
    pub(super) is_kept: bool,
    is_splitting: bool,
}

impl TeamsEditor {
    pub(super) fn new(
        roll: &Roll,
        record: &ClassRecord,
        making: TeamMaking,
        shared: &mut Shared,
    ) -> Self {
        let mut editor = Self { is_kept: record.kept_teams.is_some(), ..Self::default() };
        match &record.kept_teams {
            Some(teams) => editor.teams.clone_from(teams),
            None => editor.make(roll, record, making, shared),
        }
        editor.teams.fit(&roll.students.iter().map(|student| student.id).collect::<Vec<_>>());
        editor
    }

    fn make(&mut self, roll: &Roll, record: &ClassRecord, making: TeamMaking, shared: &mut Shared) {
        let (present, absent) =
            roll.students.iter().map(|it| it.id).partition(|&id| roll.is_present(id));
        let strength = |student| record.mastery.strength(student);
        self.teams.split([present, absent], making, strength, &mut shared.chance);
    }

    pub(super) fn team_ui(&mut self, ui: &mut Ui, seat: Seat, roll: &mut Roll, language: Language) {
        let own =
            roll.students.iter().filter(|student| self.teams.seat_of(student.id) == Some(seat));
        let team: Vec<_> = own
            .map(|it| Entry { member: Member::from(it), is_here: roll.is_present(it.id) })
            .collect();
        ui.horizontal(|ui| {
            let (label, name) = (
                tr!(language, "teams-name", number = seat as usize + 1),
                &mut self.teams.names[seat],
            );
            ui.add(
                Field::new(label, name)
                    .hint(Teams::usual_name(seat, language))
                    .unlabelled()
                    .font(Type::Heading)
                    .width((ui.available_width() / 2.0).min(260.0)),
            );
            *name = name.chars().take(LONGEST_NAME).collect();
            let present = team.iter().filter(|entry| entry.is_here).count();
            let count = tr!(language, "roll-present", present = present, all = team.len());
            ui.label(Type::Heading.text(count).color(palette(ui).seats[seat as usize]));
        });
        match roster::ui(ui, seat, team, language) {
            Some(Edit::Arrived(member) | Edit::Left(member)) => roll.toggle(member.id),
            Some(Edit::Moved(member, seat)) => self.teams.put(member.id, seat),
            None => return,
        }
        ui.ctx().request_repaint();
    }

    pub(super) fn tools_ui(
        &mut self,
        ui: &mut Ui,
        roll: &Roll,
        record: &ClassRecord,
        making: &mut TeamMaking,
        shared: &mut Shared,
    ) {
        let language = shared.language;
        ui.horizontal_wrapped(|ui| {
            let again = Button::secondary(tr!(language, "setup-new-teams")).icon(icon::SHUFFLE);
            let ways = worded([TeamMaking::Balanced, TeamMaking::Random], language);
            if ui.add(again).clicked() | widgets::segmented(ui, making, ways) {
                self.make(roll, record, *making, shared);
            }
            if ui.add(Button::secondary(tr!(language, "teams-split")).icon(icon::CLASS)).clicked() {
                roll.students.iter().for_each(|student| self.teams.put(student.id, Seat::B));
                self.is_splitting = true;
            }
            widgets::toggle(ui, &mut self.is_kept, &tr!(language, "teams-keep"));
        });
        if self.is_splitting {
            self.split_ui(ui, roll, language);
        }
    }

    fn split_ui(&mut self, ui: &Ui, roll: &Roll, language: Language) {
        let shown = Dialog::new(tr!(language, "teams-split")).width(1000.0).show(ui, |ui| {
            let [first, second] = Seat::BOTH.map(|seat| self.teams.name(seat, language));
            text::muted(ui, tr!(language, "teams-split-advice", first = first, second = second));
            let is_first = |student: StudentId| self.teams.seat_of(student) == Some(Seat::A);
            if let Some(student) = roll.tick_list(ui, is_first) {
                let seat = if is_first(student) { Seat::B } else { Seat::A };
                self.teams.put(student, seat);
            }
            widgets::actions(ui, |ui| ui.add(Button::primary(tr!(language, "ui-done"))).clicked())
        });
        self.is_splitting = !shown.inner && !shown.dismissed;
    }
}
