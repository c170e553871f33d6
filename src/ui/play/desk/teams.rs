//! The teams of a running lesson: who comes late, who leaves, and who changes sides.

use eframe::egui::Ui;

use crate::duel::{PerSeat, Seat};
use crate::gate::{Member, Party};
use crate::host::Candidate;
use crate::lesson::{Command, ScreenView};
use crate::locale::tr;
use crate::ui::Shared;
use crate::ui::play::roster::{self, Edit, Entry};
use crate::ui::theme::{Type, icon, palette};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, Field, text};

#[derive(Default)]
pub(super) struct TeamsPanel {
    new_name: String,
    enrolling: Attempt<Member>,
}

impl TeamsPanel {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        teams: &PerSeat<Party>,
        view: &ScreenView,
        shared: &mut Shared,
    ) -> Option<Command> {
        let (language, mut edit) = (shared.language, None);
        widgets::panel(ui, |ui| {
            ui.columns(2, |places| {
                for (ui, seat) in places.iter_mut().zip(Seat::BOTH) {
                    let heading =
                        format!("{}  ·  {}", teams[seat].name(), teams[seat].members().len());
                    ui.label(Type::Heading.text(heading).color(palette(ui).seats[seat as usize]));
                    edit = roster::ui(ui, seat, entries(teams, seat, view, shared), language)
                        .or(edit.take());
                }
            });
            text::small(ui, tr!(language, "desk-teams-advice"));
            self.newcomer(ui, view, shared);
        });
        let command = edit.map(|edit| match edit {
            Edit::Arrived(member) => Command::Admit(member),
            Edit::Left(member) => Command::Excuse(member.id),
            Edit::Moved(member, seat) => Command::MoveTo(member.id, seat),
        });
        command.or_else(|| self.enrolling.success(shared).map(Command::Admit))
    }

    fn newcomer(&mut self, ui: &mut Ui, view: &ScreenView, shared: &mut Shared) {
        let (language, Some(class)) = (shared.language, view.class) else { return };
        ui.horizontal(|ui| {
            let label = tr!(language, "desk-new-student");
            let field = ui.add(
                Field::new(&label, &mut self.new_name)
                    .of_name(language)
                    .hint(&label)
                    .unlabelled()
                    .width(300.0),
            );
            let has_name = !self.new_name.trim().is_empty();
            let add = ui.add(
                Button::secondary(tr!(language, "desk-add-student"))
                    .icon(icon::ADD)
                    .enabled(has_name),
            );
            if has_name && (add.clicked() || widgets::submitted(&field)) {
                let candidate = Candidate::Typed(std::mem::take(&mut self.new_name));
                self.enrolling = shared.attempt(move |records| candidate.enrol(class, records));
            }
        });
    }
}

/// The absent stand in the team that they would join.
fn entries(teams: &PerSeat<Party>, seat: Seat, view: &ScreenView, shared: &Shared) -> Vec<Entry> {
    let class = view.class.into_iter().flat_map(|class| shared.register.students(class));
    let [first, second] = teams.0.each_ref().map(|team| team.members().len());
    let smaller = if second < first { Seat::B } else { Seat::A };
    let absent = class.filter(|student| {
        let own =
            view.away.iter().find(|(id, _)| *id == student.id).map_or(smaller, |(_, own)| *own);
        own == seat && !teams.0.iter().any(|team| team.has(student.id))
    });
    let here =
        teams[seat].members().iter().map(|member| Entry { member: member.clone(), is_here: true });
    here.chain(absent.map(|student| Entry { member: student.into(), is_here: false })).collect()
}
